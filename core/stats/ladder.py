"""Accuracy against the share of cases taken, from the surest down, and how far down is safe."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from core.stats.arrays import Floats
from core.stats.rates import Estimate

_FEWEST_TO_SEEM = 20  # any class's surest few answers may all be right


class Rung(NamedTuple):
    """The cases that are at least this sure."""

    level: float
    share: Estimate  # of all the cases
    accuracy: Estimate
    rows: int  # in the file, whatever their weights

    @property
    def mistakes(self) -> int:
        return self.accuracy.whole - self.accuracy.part


class Telling(Enum):
    """How the surer half of the cases fares against the other."""

    BETTER = auto()
    NO_SIGN = auto()
    WORSE = auto()
    ALL_ALIKE = auto()  # there is only one level


@dataclass(frozen=True, eq=False)
class AccuracyLadder:
    rungs: tuple[Rung, ...]
    lows: Floats  # the low end of each rung's likely range
    strict_lows: Floats  # the same, allowing for the many rungs that are tried

    def reach(self, wanted: float) -> Rung | None:
        """Return the largest share whose range stays at or above `wanted`.

        Among many rungs one would pass by luck. So some rung must pass strictly, and from the
        last that does, the share grows only until the first rung that fails.
        """
        footholds = np.flatnonzero(self.strict_lows >= wanted)
        if not len(footholds):
            return None
        start = int(footholds[-1])
        failures = np.flatnonzero(self.lows[start:] < wanted)
        return self.rungs[start + int(failures[0]) - 1 if len(failures) else -1]

    def seems_to_reach(self, wanted: float) -> bool:
        """Whether some rung is right that often in this file, whatever its range."""
        fewest = min(_FEWEST_TO_SEEM, self.rungs[-1].rows) if self.rungs else 0
        return any(
            rung.rows >= fewest and (rung.accuracy.value or 0) >= wanted for rung in self.rungs
        )

    @property
    def most_promised(self) -> float:
        return float(self.strict_lows.max(initial=0))
