"""The figures that a claim may quote. Most are a count of some cells, or a ratio of two."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from core.names.printed_shares import PrintedShare
from core.stats import measures
from core.stats.binary import Cell
from core.stats.measures import Measure

# How many times each counts: found, missed, false alarms, rightly ruled out.
CellSum = tuple[int, ...]
Shares = float | NDArray[np.float64]


@dataclass(frozen=True)
class QuotedCount:
    key: str
    name: str
    cells: CellSum


@dataclass(frozen=True)
class QuotedRatio:
    key: str
    name: str
    other_names: tuple[str, ...]
    part: CellSum
    whole: CellSum


@dataclass(frozen=True)
class QuotedSummary:
    """It has limits that follow from recall and specificity alike, and rise with both."""

    key: str
    name: str
    other_names: tuple[str, ...]
    least: Callable[[Shares, Shares], Shares]
    most: Callable[[Shares, Shares], Shares]


def _mean(recall: Shares, specificity: Shares) -> Shares:
    return (recall + specificity) / 2


def _ratio_of(measure: Measure, *other_names: str) -> QuotedRatio:
    part = tuple(measure.good_weight * (cell in measure.good) for cell in Cell)
    whole = tuple(times + (cell in measure.bad) for cell, times in zip(Cell, part, strict=True))
    return QuotedRatio(measure.key, measure.name, other_names, part, whole)


def _opposite(ratio: QuotedRatio, key: str, name: str, *other_names: str) -> QuotedRatio:
    rest = tuple(whole - part for part, whole in zip(ratio.part, ratio.whole, strict=True))
    return QuotedRatio(key, name, other_names, rest, ratio.whole)


CASES = QuotedCount("cases", "Cases tested", (1, 1, 1, 1))
SOUGHT = QuotedCount("sought", "Number sought", (1, 1, 0, 0))
FOUR_COUNTS = (
    QuotedCount("tp", "Found", (1, 0, 0, 0)),
    QuotedCount("fn", "Missed", (0, 1, 0, 0)),
    QuotedCount("fp", "False alarms", (0, 0, 1, 0)),
    QuotedCount("tn", "Rightly ruled out", (0, 0, 0, 1)),
)
COUNTS = (CASES, SOUGHT, *FOUR_COUNTS)

ACCURACY = _ratio_of(measures.ACCURACY, "share correct")
RECALL = _ratio_of(
    measures.RECALL, "sensitivity", "hit rate", "detection rate", "true-positive rate", "TPR"
)
PRECISION = _ratio_of(measures.PRECISION, "PPV", "positive predictive value")
SPECIFICITY = _ratio_of(measures.SPECIFICITY, "true-negative rate", "TNR", "selectivity")
F1 = _ratio_of(measures.F1, "F-score", "F-measure", "Dice")
NPV = _ratio_of(measures.NPV, "NPV")
FALSE_POSITIVE_RATE = _opposite(
    SPECIFICITY, "false_positive_rate", "False-positive rate", "FPR", "fall-out"
)
PREVALENCE = QuotedRatio(
    "prevalence", "Share sought", ("prevalence", "base rate"), SOUGHT.cells, CASES.cells
)
FLAGGED = QuotedRatio("flagged", "Share flagged", ("alert rate",), (1, 0, 1, 0), CASES.cells)
RATIOS = (
    ACCURACY,
    RECALL,
    PRECISION,
    SPECIFICITY,
    FALSE_POSITIVE_RATE,
    F1,
    NPV,
    _opposite(RECALL, "miss_rate", "Miss rate", "false-negative rate", "FNR"),
    _opposite(ACCURACY, "error_rate", "Error rate", "misclassification rate"),
    _opposite(PRECISION, "false_discovery_rate", "False-discovery rate", "FDR"),
    FLAGGED,
    PREVALENCE,
)

BALANCED_ACCURACY = QuotedSummary(
    "balanced_accuracy", "Balanced accuracy", ("mean recall",), _mean, _mean
)
# The ROC curve passes through the model's own point, and never falls.
AUC = QuotedSummary(
    "auc",
    "AUC",
    ("AUROC", "ROC AUC", "C-statistic"),
    least=lambda recall, specificity: recall * specificity,
    most=lambda recall, specificity: 1 - (1 - recall) * (1 - specificity),
)

QuotedShare = QuotedRatio | QuotedSummary
Quoted = QuotedShare | QuotedCount
SHARES: tuple[QuotedShare, ...] = (*RATIOS[:-1], BALANCED_ACCURACY, AUC, PREVALENCE)
Summaries = Mapping[QuotedSummary, PrintedShare]


@dataclass(frozen=True)
class QuotedClaim:
    shares: Mapping[QuotedShare, PrintedShare] = field(default_factory=dict)
    counts: Mapping[QuotedCount, int] = field(default_factory=dict)

    @property
    def figures(self) -> list[Quoted]:
        """Those that were given, in a fixed order."""
        shares = [figure for figure in SHARES if figure in self.shares]
        return [*shares, *(count for count in COUNTS if count in self.counts)]

    @property
    def ratios(self) -> dict[QuotedRatio, PrintedShare]:
        return {key: share for key, share in self.shares.items() if isinstance(key, QuotedRatio)}

    @property
    def summaries(self) -> Summaries:
        return {key: share for key, share in self.shares.items() if isinstance(key, QuotedSummary)}

    @property
    def about_the_model(self) -> list[Quoted]:
        """The given figures, apart from those that describe only the test."""
        return [figure for figure in self.figures if figure not in (CASES, SOUGHT, PREVALENCE)]

    def without(self, figure: Quoted) -> "QuotedClaim":
        return QuotedClaim(
            {ratio: share for ratio, share in self.shares.items() if ratio != figure},
            {count: number for count, number in self.counts.items() if count != figure},
        )
