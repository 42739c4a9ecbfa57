"""Whether what all the periods would promise has stopped holding in the latest of them."""

from collections.abc import Iterator
from typing import NamedTuple

from core import progress
from core.stats.ladder import AccuracyLadder
from core.stats.ranked import Ranked
from core.stats.significance import fisher_p

_LEVEL = 0.01  # as for change over time
_ACCURACIES = (0.7, 0.8, 0.9, 0.95, 0.99)


class Pledge(NamedTuple):
    """The cases from this level up would be left to the model."""

    ranked: Ranked
    level: float


def promises_of(ranked: Ranked, ladder: AccuracyLadder) -> list[Pledge]:
    rungs = [ladder.reach(wanted) for wanted in _ACCURACIES]
    return [Pledge(ranked, level) for level in {rung.level for rung in rungs if rung}]


def slipped_since(families: list[list[Pledge]], periods: int) -> int:
    """Return the start of the shortest run of latest periods that is clearly worse, or else 0.

    Each family has an equal part of the level, so that many classes do not drown the whole.
    """
    starts = list(_starts(periods))
    for start in starts:
        for promises in families:
            tests = len(starts) * len(families) * len(promises)
            if any(_chance_of_fall(each, start) < _LEVEL / tests for each in promises):
                return start
    return 0


def _starts(periods: int) -> Iterator[int]:
    length = 1
    while length < periods:
        yield periods - length
        length *= 2


def _chance_of_fall(promise: Pledge, start: int) -> float:
    progress.report()
    ranked = promise.ranked
    taken = ranked.from_level(promise.level)
    recent = ranked.since(start)
    now = ranked.accuracy(taken & recent)
    before = ranked.accuracy(taken & ranked.since(0) & ~recent)
    if not (now.whole and before.whole) or now.value >= before.value:
        return 1.0
    return fisher_p(now, before)
