"""The user's targets, as a card."""

from collections.abc import Iterator

from core.analysis.targets import Outcome, TargetCheck, check_targets
from core.review import Review
from core.stats.measures import ACCURACY
from core.text import counted, listed
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.palette import Ink
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.sections.over_time import target_missed_lately
from reporting.sections.targets import why
from reporting.wording.estimates import figure, target_figure
from reporting.wording.tags import TagWords
from reporting.wording.targets import answer_that_meets_it_alone, target_finding, target_name
from reporting.wording.voice import Voice

_MOST_BARS = 3
OUTCOME_INKS = {Outcome.MET: Ink.BAR, Outcome.MISSED: Ink.WRONG, Outcome.UNCLEAR: Ink.NEUTRAL}


def missed(review: Review, voice: Voice) -> Iterator[Finding]:
    words = target_finding(review, voice)
    if not words:
        return
    checks = _checks(review, Outcome.MISSED)
    sentences = [_range_sentence(checks, "is under")]
    for outcome, state in ((Outcome.MET, "met"), (Outcome.UNCLEAR, "not settled")):
        if others := _checks(review, outcome):
            sentences.append(f"{_claim(others, state)}.")
    if review.cutoff_for_targets is not None:
        sentences.append("Another cut-off would meet every target here.")
    card = _card(_claim(checks, "missed"), " ".join(sentences), checks)
    short = f"{counted(len(checks), 'target', 'targets')} missed"
    yield Finding("target", card, Place.WHAT_IF, short, words)


def not_missed(review: Review) -> list[Card]:
    """Answer the user's own question even when the answer is no finding."""
    if review.knows_only_precision or _checks(review, Outcome.MISSED):
        return []
    if unclear := _checks(review, Outcome.UNCLEAR):
        text = f"This file cannot tell whether it reaches {_wanted(unclear)}."
        if len(unclear) == 1:
            text += f" {why(unclear[0], review)}"
        return [_card(_claim(unclear, "not settled"), text, unclear)]
    met = _checks(review, Outcome.MET)
    if not met:
        return []
    text = _range_sentence(met, "is at or above")
    for check in met:
        if answer := answer_that_meets_it_alone(check, Voice.of(review)):
            text += f" Always saying {answer} would meet the accuracy target too."
    if review.dataset.holds_decisions and any(check.measure is ACCURACY for check in met):
        text += f" {TagWords(Voice.of(review)).what_accuracy_counts()}"
    if lately := target_missed_lately(review):
        return [_card(_claim(met, "met only overall"), f"{text} {lately}", met)]
    return [_card(_claim(met, "met"), text, met)]


def _checks(review: Review, outcome: Outcome) -> list[TargetCheck]:
    checks = check_targets(review.focus, review.choices.scenario)
    return [check for check in checks if check.outcome is outcome]


def _claim(checks: list[TargetCheck], outcome: str) -> str:
    if len(checks) == 1:
        return f"The {checks[0].measure.noun} target is {outcome}"
    return f"The {listed(check.measure.noun for check in checks)} targets are {outcome}"


def _wanted(checks: list[TargetCheck]) -> str:
    names = []
    for check in checks:
        name = target_name(check)
        names.append(f"{name} in real use" if check.is_in_real_use else name)
    return listed(names)


def _range_sentence(checks: list[TargetCheck], lies: str) -> str:
    """The card's title has named the measures."""
    if len(checks) > 1:
        return f"Each one’s whole likely range {lies} its target: {_wanted(checks)}."
    (check,) = checks
    where = "In real use, the" if check.is_in_real_use else "The"
    wanted = target_figure(check.measure, check.wanted)
    return f"{where} whole likely range {lies} your target of {wanted}."


def _card(title: str, text: str, checks: list[TargetCheck]) -> Card:
    bars = [
        CardBar(
            check.measure.name,
            check.estimate,
            figure(check.measure, check.estimate.value),
            OUTCOME_INKS[check.outcome],
            target=check.wanted,
        )
        for check in checks[:_MOST_BARS]
    ]
    return Card(title, text, card_bars(bars), Link("See the targets", Place.WHAT_IF), "targets")
