"""What the user's targets come to."""

from core.analysis.real_use import in_real_use
from core.analysis.targets import (
    Outcome,
    TargetCheck,
    check_targets,
    meets_all,
)
from core.choices.model import Cutoff
from core.review import Review
from core.stats.measures import ACCURACY, PRECISION, RECALL
from core.text import listed
from reporting.document import Paragraph
from reporting.wording.estimates import figure, measure_at
from reporting.wording.numbers import cutoff_text
from reporting.wording.voice import Voice

_MOST_NAMED = 3
_SLIGHT_LOSS = 0.01


def target_name(check: TargetCheck) -> str:
    name = measure_at(check.measure, check.wanted)
    return f"{name} over all cases" if check.counts_unsure else name


def target_finding(review: Review, voice: Voice) -> Paragraph | None:
    checks = check_targets(review.focus, review.choices.scenario)
    missed = [check for check in checks if check.outcome is Outcome.MISSED]
    if not missed:
        return None
    targets = "target" if len(missed) == 1 else "targets"
    lead = f"{voice.subject} misses your {targets}: {listed(map(target_name, missed))}."
    return Paragraph(f"It reaches {listed(map(_reached, missed))}.", lead)


def other_ways_to_meet(review: Review, checks: list[TargetCheck]) -> list[Paragraph]:
    """Where the model described falls short, say what else would or might meet the targets."""
    if all(check.outcome is Outcome.MET for check in checks):
        return []
    scenario = review.choices.scenario
    cutoff = review.cutoff_for_targets
    if cutoff is not None:
        text = (
            f"At a cut-off of {cutoff_text(cutoff)}, {Voice.of(review).model} would meet every "
            f"target on this file{_price_of(review, cutoff)}. Confirm that on new cases."
        )
        return [Paragraph(text)]
    names = [Voice.of(review, each).model for each in review.models if meets_all(each, scenario)]
    return [Paragraph(f"Every target is met by {listed(names, _MOST_NAMED)}.")] if names else []


def _price_of(review: Review, cutoff: float) -> str:
    """Say what a cut-off gives up: one that finds more is less often right, and the reverse."""
    share = review.choices.scenario.prevalence
    moved = review.focus.at(Cutoff(cutoff, tuned=True))
    for measure in (RECALL, PRECISION):
        now, then = (in_real_use(model, measure, share).value for model in (review.focus, moved))
        if now is not None and then is not None and then < now - _SLIGHT_LOSS:
            fall = f"from {figure(measure, now)} to {figure(measure, then)}"
            return f", but its {measure.key} would fall {fall}"
    return ""


def answer_that_meets_it_alone(check: TargetCheck, voice: Voice) -> str:
    """Name the answer that, given every time, would meet a target for accuracy; else ""."""
    if check.measure is not ACCURACY:
        return ""
    card = voice.card
    share = voice.scenario.prevalence
    if not share or not check.is_in_real_use:
        is_enough = card.by_flags.shortcut_card.confusion.accuracy >= check.wanted
        return voice.label(card.by_flags.shortcut) if is_enough else ""
    if share >= check.wanted:
        return voice.sought_words
    return voice.rest_after_says if len(voice.labels) == 2 and 1 - share >= check.wanted else ""


def _reached(check: TargetCheck) -> str:
    shown = figure(check.measure, check.estimate.value)
    return f"{shown} in real use" if check.is_in_real_use else shown
