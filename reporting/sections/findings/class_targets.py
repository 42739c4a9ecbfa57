"""The targets for every class, as a card."""

from collections.abc import Iterator

from core.analysis.class_targets import ClassTargets
from core.analysis.targets import Outcome
from core.review import Review
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.sections.findings.targets import OUTCOME_INKS
from reporting.wording import class_targets as words
from reporting.wording.estimates import figure
from reporting.wording.voice import Voice

_MOST_BARS = 3


def missed(review: Review, voice: Voice) -> Iterator[Finding]:
    targets = review.class_targets
    if targets and targets.is_missed_beyond_chance:
        short = f"{words.kind_of(targets).count(targets.counts[Outcome.MISSED])} off target"
        in_full = words.in_full(targets, voice)
        yield Finding("class_target", _card(targets, voice), Place.WHAT_IF, short, in_full)


def not_missed(review: Review) -> list[Card]:
    """Answer the user's own question even when the answer is no finding."""
    targets = review.class_targets
    if not targets or targets.is_missed_beyond_chance:
        return []
    return [_card(targets, Voice.of(review))]


def _card(targets: ClassTargets, voice: Voice) -> Card:
    """Its bars are the worst classes, on the one measure that the very worst falls short of."""
    measure = targets.results[0].worst.measure
    bars = []
    for result in [each for each in targets.results if each.worst.measure is measure][:_MOST_BARS]:
        check = result.worst
        name = words.names_in(targets, voice)[result.index]
        shown = figure(measure, check.estimate.value)
        bars.append(CardBar(name, check.estimate, shown, OUTCOME_INKS[check.outcome], check.wanted))
    text = words.tally(targets, voice)
    if not targets.is_missed_beyond_chance:
        text = words.in_full(targets, voice).text
    if len(targets.results[0].checks) > 1:
        text += f" The bars show {measure.noun}."
    link = Link(f"See each {words.kind_of(targets).one}", Place.WHAT_IF)
    return Card(words.claim(targets), text, card_bars(bars), link, "targets")
