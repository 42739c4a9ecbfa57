"""A changed mix of classes, which moves accuracy and precision while the model stays the same."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.analysis.change.ledger import Ledger
from core.analysis.change.shifts import CHANGE_LEVEL, TimeContrast
from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.stats.binary import Cell
from core.stats.measures import ACCURACY, PRECISION, Measure

_LEAST_EFFECT = 0.02
_MOST_UNEXPLAINED = 0.5  # of the move


class MixEffect(NamedTuple):
    measure: Measure
    earlier: float
    expected: float  # at the later mix, had the model stayed the same
    later: float

    @property
    def explains_the_move(self) -> bool:
        return abs(self.later - self.expected) < _MOST_UNEXPLAINED * abs(self.later - self.earlier)


class ClassMix(NamedTuple):
    contrast: TimeContrast
    class_index: int  # the class sought, else the one whose share matters most
    earlier_share: float
    later_share: float
    effects: list[MixEffect]  # the largest first


def changed_mix(ledger: Ledger, contrasts: Sequence[TimeContrast]) -> ClassMix | None:
    """Return the clearest change in the mix, of those that move a measure enough to matter."""
    found: dict[float, ClassMix] = {}
    for contrast in contrasts:
        own = ledger.during(contrast.span)
        earlier, later = own.card(contrast.earlier), own.card(contrast.later)
        if not earlier.confusion.total or not later.confusion.total:
            continue
        index = own.task.sought
        tests = len(contrasts)
        if index is None:
            index = _class_that_matters(earlier, later)
            tests *= len(own.labels)
        marked = own.truths == index
        drift = own.timed_share(marked).drift(contrast.scores)
        before, after = own.share(marked, contrast.earlier), own.share(marked, contrast.later)
        if drift.p >= CHANGE_LEVEL / tests or drift.z * (after - before) <= 0:
            continue
        if effects := _effects(own, contrast, after):
            found[abs(drift.z)] = ClassMix(contrast, index, before, after, effects)
    return found[max(found)] if found else None


def _class_that_matters(earlier: Scorecard, later: Scorecard) -> int:
    before, after = (np.array(card.confusion.margins.actual) for card in (earlier, later))
    hits = np.add(earlier.confusion.margins.hits, later.confusion.margins.hits)
    recalls = hits / np.maximum(before + after, 1)
    moves = after / after.sum() - before / before.sum()
    return int(np.argmax(np.abs(moves * (recalls - earlier.confusion.accuracy))))


def _effects(ledger: Ledger, contrast: TimeContrast, later_share: float) -> list[MixEffect]:
    earlier, later = ledger.card(contrast.earlier), ledger.card(contrast.later)
    mistakes = ledger.timed_errors(ErrorKind.MISTAKES)
    expected = {ACCURACY: 1 - mistakes.at_mix_of(contrast.later, contrast.earlier)}
    if ledger.task.seeks_class and (precision := _precision_at(earlier, later_share)):
        expected[PRECISION] = precision
    effects = []
    for measure, value in expected.items():
        before, after = earlier.estimate(measure).value, later.estimate(measure).value
        if before is not None and after is not None and abs(value - before) >= _LEAST_EFFECT:
            effects.append(MixEffect(measure, before, value, after))
    return sorted(effects, key=lambda effect: -abs(effect.expected - effect.earlier))


def _precision_at(card: Scorecard, share: float) -> float | None:
    binary = card.binary
    if not binary.positives or not binary.negatives:
        return None
    sizes = {cell: share if cell.is_positive else 1 - share for cell in Cell}
    return PRECISION.of_shares({cell: sizes[cell] * binary.row_share(cell) for cell in Cell})
