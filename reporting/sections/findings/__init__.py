"""What could change the decision, and is unlikely to be chance.

A new kind is a function that yields its `Finding`s, and a line in the list.
"""

from collections.abc import Callable, Iterator

from core.review import Review
from reporting.document import Card
from reporting.sections.findings import (
    automation,
    calibration,
    change,
    class_targets,
    costs,
    groups,
    real_use,
    targets,
    weak_spots,
)
from reporting.sections.findings.finding import Finding
from reporting.wording.voice import Voice

__all__ = ["CARDS_HEADING", "MOST_CARDS", "Finding", "cards", "findings"]

CARDS_HEADING = "Also worth knowing"
MOST_CARDS = 3  # side by side

_WEIGHTIEST_FIRST: list[Callable[[Review, Voice], Iterator[Finding]]] = [
    change.for_the_worse,
    targets.missed,
    class_targets.missed,
    automation.share_left_to_it,
    costs.dearer_than_doing_without,
    groups.that_fare_worse,
    weak_spots.clearest,
    real_use.precision_moves,
    calibration.misleading_probabilities,
    weak_spots.further,
    change.for_the_better,
]


def findings(review: Review) -> list[Finding]:
    """Return those about the model that is described, weightiest first."""
    if review.knows_only_precision:
        return []
    voice = Voice.of(review)
    return [finding for find in _WEIGHTIEST_FIRST for finding in find(review, voice)]


def cards(review: Review) -> list[Card]:
    """Return the findings' cards, and then how the targets stand if none is missed."""
    return [
        *(finding.card for finding in findings(review)),
        *targets.not_missed(review),
        *class_targets.not_missed(review),
    ]
