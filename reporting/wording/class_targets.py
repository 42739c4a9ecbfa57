"""What the targets for every class come to."""

from core.analysis.class_targets import ClassTargets
from core.analysis.targets import Outcome
from core.text import listed, quoted
from reporting.document import Paragraph
from reporting.wording.estimates import measure_at
from reporting.wording.nouns import Noun
from reporting.wording.short_names import short_names
from reporting.wording.voice import Voice

_MOST_NAMED = 3


def kind_of(targets: ClassTargets) -> Noun:
    return Noun("tag", "tags") if targets.are_tags else Noun("class", "classes")


def names_in(targets: ClassTargets, voice: Voice) -> tuple[str, ...]:
    return short_names(targets.names) if targets.are_tags else voice.labels


def _wanted(targets: ClassTargets, voice: Voice) -> str:
    checks = targets.results[0].checks
    names = listed(measure_at(check.measure, check.wanted) for check in checks)
    counts_unsure = any(check.counts_unsure for each in targets.results for check in each.checks)
    if counts_unsure:
        return f"{names} in each class, with {voice.unsure_words} as not right"
    return f"{names} in each {kind_of(targets).one}"


def claim(targets: ClassTargets) -> str:
    """Give the weightiest outcome, without a full stop."""
    classes = len(targets.results)
    kind = kind_of(targets)
    aim = "target" if len(targets.results[0].checks) == 1 else "targets"
    missed, met = targets.counts[Outcome.MISSED], targets.counts[Outcome.MET]
    if met == classes:
        return f"Every {kind.one} meets the {aim}"
    if not targets.is_missed_beyond_chance:
        return f"Not every {kind.one} is shown to meet the {aim}"
    if missed == classes:
        return f"Every {kind.one} falls short of the {aim}"
    return f"{missed:,} of the {classes:,} {kind.many} {'falls' if missed == 1 else 'fall'} short"


def tally(targets: ClassTargets, voice: Voice) -> str:
    met, missed, unclear = (targets.counts[each] for each in Outcome)
    return f"For {_wanted(targets, voice)}: {met:,} met, {missed:,} missed and {unclear:,} unclear."


def who_misses(targets: ClassTargets, voice: Voice) -> str:
    missing = [each for each in targets.results if each.outcome is Outcome.MISSED]
    if not missing:
        return ""
    labels = names_in(targets, voice)
    names = listed((quoted(labels[each.index]) for each in missing), _MOST_NAMED)
    if targets.is_missed_beyond_chance:
        return f"Missed by {names}."
    return f"Missed by {names}, but with this many {kind_of(targets).many} that could be chance."


def in_full(targets: ClassTargets, voice: Voice) -> Paragraph:
    text = f"{tally(targets, voice)} {who_misses(targets, voice)}".strip()
    return Paragraph(text, f"{claim(targets)}.")


def about_chance(targets: ClassTargets) -> Paragraph:
    kind = kind_of(targets)
    text = (
        f"Each {kind.one} is judged by its own likely range: met if all of it reaches the target, "
        "and missed if none does. A figure that is truly on the target still gets each of those "
        "outcomes about 1 time in 40, so a narrow result among many may be chance."
    )
    if targets.counts[Outcome.MISSED]:
        text += f" A “clear miss” holds even allowing for the {kind.count(len(targets.results))}."
    return Paragraph(text, quiet=True)
