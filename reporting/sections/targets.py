"""Whether the model meets the user's targets."""

from core.analysis.targets import Outcome, TargetCheck, check_targets
from core.review import Review
from core.stats.rates import Estimate
from core.text import capital, counted, quoted
from reporting.document import Block, Entry, Paragraph, Section, TableBlock, TableRow
from reporting.palette import shade
from reporting.sections.class_targets import MOST_ON_PAPER, class_targets
from reporting.sections.over_time import target_missed_lately
from reporting.wording.estimates import figure, figure_with_range
from reporting.wording.targets import answer_that_meets_it_alone, other_ways_to_meet, target_name
from reporting.wording.terms import OUTCOME_NAMES
from reporting.wording.voice import Voice, noun_of

_TINT = 0.3


def section(review: Review) -> Section | None:
    blocks = [*targets(review), *class_targets(review, MOST_ON_PAPER)]
    return Section("Does it meet the targets?", blocks) if blocks else None


def targets(review: Review) -> list[Block]:
    checks = check_targets(review.focus, review.choices.scenario)
    if not checks:
        return []
    header = ["Target", "Outcome", "Result (likely range)", "Why"]
    rows = [_row(check, review) for check in checks]
    blocks: list[Block] = [TableBlock.of(header, rows, "Targets", prose=True)]
    is_any_met = any(check.outcome is Outcome.MET for check in checks)
    if is_any_met and (lately := target_missed_lately(review)):
        blocks.append(Paragraph(lately, lead="These outcomes are for all the periods together."))
    return [*blocks, *other_ways_to_meet(review, checks)]


def _row(check: TargetCheck, review: Review) -> TableRow:
    measure = check.measure
    result = figure_with_range(measure, check.estimate)
    fill = None if check.outcome is Outcome.UNCLEAR else shade(check.outcome is Outcome.MET, _TINT)
    return [
        Entry(capital(target_name(check)), bold=True),
        Entry(capital(OUTCOME_NAMES[check.outcome]), fill=fill, bold=True),
        f"{result} in real use" if check.is_in_real_use else result,
        why(check, review),
    ]


def why(check: TargetCheck, review: Review) -> str:
    if check.outcome is Outcome.MET:
        if answer := answer_that_meets_it_alone(check, Voice.of(review)):
            return f"The whole range reaches the target, but so would always saying {answer}."
        return "The whole range is at or above the target."
    if check.outcome is Outcome.MISSED:
        return "The whole range is below the target."
    if check.estimate.value is None:
        return f"{capital(check.estimate.reason)}."
    if check.estimate.low is None:
        return "A mean over classes has no range. Choose a class, or set it for every class."
    if check.at_worst and check.hangs_on_rows_left_out:
        return _left_out(check, check.at_worst)
    more = check.more_cases
    if not more:
        return "The figure is exactly on the target, so no sample would settle it."
    return f"About {_further_cases(more, review)} would probably settle it, if the figure holds."


def _further_cases(more: int, review: Review) -> str:
    """More rows of the same patients, or of a kind that is already well known, would not help."""
    if review.focus.cases.clusters is not None:
        rows = counted(more, "more row", "more rows")
        return f"{rows}, with new values of {quoted(review.dataset.design.cluster)},"
    if review.focus.confusion.is_estimated:
        return f"{counted(more, 'more row', 'more rows')}, chosen the same way,"
    noun = noun_of(review)
    return f"{counted(more, f'more {noun.one}', f'more {noun.many}')} like these"


def _left_out(check: TargetCheck, at_worst: Estimate) -> str:
    if (at_worst.value or 0) < check.wanted:
        return f"The rows left out could bring it down to {figure(check.measure, at_worst.value)}."
    return "The rows left out could bring part of the range below the target."
