"""What could change the decision, and is unlikely to be chance."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from core.review import Review
from reporting.document import Card, Link, Paragraph
from reporting.places import Place
from reporting.wording.calibration import calibration_finding
from reporting.wording.costs import does_not_pay
from reporting.wording.groups import gap_finding
from reporting.wording.ranking import is_backward
from reporting.wording.real_use import real_use_finding
from reporting.wording.targets import target_finding
from reporting.wording.voice import Voice


class FindingKind(StrEnum):
    """The values are those of the command's JSON."""

    TARGET = "target"
    COST = "cost"
    GROUP = "group"
    REAL_USE = "real_use"
    CALIBRATION = "calibration"


class Finding(NamedTuple):
    kind: FindingKind
    card: Card
    place: Place  # the page of the window that has more
    short: str  # for the side bar
    words: Paragraph  # the whole statement, for a reader who has no chart


def _finding(kind: FindingKind, words: Paragraph, link: Link, section: str, short: str) -> Finding:
    assert isinstance(link.key, Place)
    card = Card(words.lead.removesuffix("."), words.text, None, link, section)
    return Finding(kind, card, link.key, short, replace(words, links=(link,)))


def _missed_targets(review: Review, voice: Voice) -> Iterator[Finding]:
    if words := target_finding(review, voice):
        link = Link("See the targets", Place.WHAT_IF)
        yield _finding(FindingKind.TARGET, words, link, "targets", "Target missed")


def _dearer_than_doing_without(review: Review, voice: Voice) -> Iterator[Finding]:
    if words := does_not_pay(review, voice):
        link = Link("See the costs", Place.WHAT_IF)
        yield _finding(FindingKind.COST, words, link, "what_if", "Does not pay")


def _groups_that_fare_worse(review: Review, voice: Voice) -> Iterator[Finding]:
    if groups := review.groups:
        for gap in groups.widest:
            words = gap_finding(groups, gap, voice)
            link = Link("See the groups", Place.GROUPS)
            yield _finding(FindingKind.GROUP, words, link, "groups", "A clear gap")


def _precision_in_real_use(_: Review, voice: Voice) -> Iterator[Finding]:
    if words := real_use_finding(voice):
        link = Link("See real use", Place.WHAT_IF)
        yield _finding(FindingKind.REAL_USE, words, link, "what_if", "Real use differs")


def _misleading_probabilities(review: Review, voice: Voice) -> Iterator[Finding]:
    model = review.focus
    if not model.curve or not model.calibration or is_backward(model.curve.auc):
        return
    if words := calibration_finding(model.calibration, voice):
        link = Link("See the scores", Place.CUT_OFF)
        yield _finding(FindingKind.CALIBRATION, words, link, "cutoff", "Scores mislead")


_WEIGHTIEST_FIRST: list[Callable[[Review, Voice], Iterator[Finding]]] = [
    _missed_targets,
    _dearer_than_doing_without,
    _groups_that_fare_worse,
    _precision_in_real_use,
    _misleading_probabilities,
]


def findings(review: Review) -> list[Finding]:
    """Return those about the model that is described, weightiest first."""
    if review.knows_only_precision:
        return []
    voice = Voice.of(review)
    return [finding for find in _WEIGHTIEST_FIRST for finding in find(review, voice)]
