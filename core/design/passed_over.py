"""Whether the cases of a drawn sample that got no truth were left by chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean
from typing import NamedTuple

from core.names.headers import Header
from core.names.spelling import natural_order
from core.reading.returned.record import Returned
from core.stats.rates import Rate
from core.stats.significance import fisher_p

_NOTICEABLE = 0.05  # of the cases that the checker got to
_TOO_MANY = 0.2
_STEADY_RUN = 5  # truths in a row, on average
_LONG_GAP = 10  # chance all but never leaves one between such runs
_BANDS = 4
_MOST_VALUES = 12
_LEVEL = 0.001  # for all the columns together


class PassedOver(NamedTuple):
    skipped: int
    reached: int
    by_column: str | None  # in which the checked cases clearly differ from the others

    @property
    def spoils_the_sample(self) -> bool:
        return self.by_column is not None and self.skipped > _TOO_MANY * self.reached


def passed_over(returned: Returned) -> PassedOver | None:
    """None if hardly any were, as when the checker worked down the list and then stopped."""
    skipped = _skipped(returned.has_truth)
    reached = sum(returned.has_truth) + skipped
    if skipped <= _NOTICEABLE * reached:
        return None
    return PassedOver(skipped, reached, _column_gone_by(returned))


def _skipped(has_truth: Sequence[bool]) -> int:
    """The order is random, so leaving a whole stretch, as two who share the work do, is no harm."""
    runs = [(is_filled, len(list(run))) for is_filled, run in groupby(has_truth)]
    gaps = [length for is_filled, length in runs[:-1] if not is_filled]
    is_steady = mean(length for is_filled, length in runs if is_filled) >= _STEADY_RUN
    return sum(gap for gap in gaps if gap < _LONG_GAP or not is_steady)


def _column_gone_by(returned: Returned) -> str | None:
    """An id says nothing of its case, so going by one does no harm that can be shown."""
    tests = [
        (p_value, name)
        for name, cells in returned.columns.items()
        if not Header(name).identifies
        for p_value in _bands_against_the_rest(cells, returned.has_truth)
    ]
    if not tests:
        return None
    p_value, name = min(tests)
    return name if p_value < _LEVEL / len(tests) else None


def _bands_against_the_rest(cells: list[str], has_truth: Sequence[bool]) -> Iterator[float]:
    cases = [pair for pair in zip(cells, has_truth, strict=True) if pair[0].strip()]
    band_of = _bands(Counter(cell for cell, _ in cases))
    sizes = Counter(band_of[cell] for cell, _ in cases)
    checked = Counter(band_of[cell] for cell, is_checked in cases if is_checked)
    if len(sizes) > 1:
        for band, size in sizes.items():
            rest = Rate(checked.total() - checked[band], len(cases) - size)
            yield fisher_p(Rate(checked[band], size), rest)


def _bands(sizes: Counter[str]) -> dict[str, int]:
    """A few values are a band each. More are cut into quarters, as a spreadsheet sorts them."""
    bands = {}
    total, before = sizes.total(), 0
    for place, cell in enumerate(sorted(sizes, key=natural_order)):
        bands[cell] = place if len(sizes) <= _MOST_VALUES else _BANDS * before // total
        before += sizes[cell]
    return bands
