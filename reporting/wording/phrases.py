"""The noun phrases that fill the blanks of many sentences, and what is said of a class found."""

from core.stats.binary import Binary, Cell
from core.stats.measures import RECALL
from core.stats.rates import Rate
from core.text import Estimated, agree, counted, number, the_number
from reporting.wording.class_words import Members
from reporting.wording.numbers import percent

_CELL_WORDS = {
    Cell.TRUE_POSITIVE: "found",
    Cell.FALSE_NEGATIVE: "missed",
    Cell.FALSE_POSITIVE: "false alarms",
    Cell.TRUE_NEGATIVE: "rightly ruled out",
}


def cell_word(cell: Cell, count: int = 0) -> str:
    if cell is Cell.FALSE_POSITIVE and count == 1:
        return "false alarm"
    return _CELL_WORDS[cell]


def counts_of(rate: Rate) -> str:
    """Write "20 of 50"."""
    return f"{number(rate.part)} of {rate.whole:,}"


def share_of_the_time(rate: Rate, decimals: int = 1) -> str:
    """Write "40.0% of the time (20 of 50)"."""
    return f"{percent(rate.value, decimals)} of the time ({counts_of(rate)})"


def more_or_fewer(change: int) -> str:
    return f"{number(change)} more" if change > 0 else f"{number(-change)} fewer"


def false_alarms(count: int) -> str:
    return counted(count, "false alarm", "false alarms") if count else "no false alarms"


def alarms_change(change: int) -> str:
    """Write "3 more false alarms"."""
    if not change:
        return "as many false alarms"
    return f"{more_or_fewer(change)} {agree(abs(change), 'false alarm', 'false alarms')}"


def some_of(part: int, whole: int, members: Members) -> str:
    """Write "20 of the 50 frauds". With a single case, `part` must be 1."""
    if whole == 1:
        return f"the only {members.one}"
    if part == whole == 2:
        return f"both {members.many}"
    if part == whole and isinstance(whole, Estimated):
        return f"all of {the_number(whole)} {members.many}"
    if part == whole:
        return f"all {whole:,} {members.many}"
    if not part:
        return f"none of {the_number(whole)} {members.many}"
    return f"{number(part)} of {the_number(whole)} {members.many}"


def finds_clause(recall: Rate, members: Members) -> str:
    """Write "finds 20 of the 50 that are X". A single case that is not found, it "misses"."""
    verb = "misses" if recall == Rate(0, 1) else "finds"
    return f"{verb} {some_of(recall.part, recall.whole, members)}"


def finds_and_raises(subject: str, binary: Binary, members: Members) -> str:
    """Write the sentence that sums up one class against the rest."""
    finds = finds_clause(Rate(binary.true_positives, binary.positives), members)
    return f"{subject} {finds}, and raises {false_alarms(binary.false_positives)}."


def unseen_misses(binary: Binary, members: Members) -> str:
    """Say how many misses a weighted sample that holds none leaves room for, if it is one."""
    misses = RECALL.rate(binary).complement
    if misses.part or not misses.whole or not misses.is_estimated:
        return ""
    return (
        f"No miss turned up in the sample, but it could miss up to "
        f"{percent(misses.range().high, 0)} of {members.those}."
    )
