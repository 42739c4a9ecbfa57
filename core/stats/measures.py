"""The measures of one class against the rest. A new one is a definition and a place in MEASURES.

That brings it to the exports, the glossary and, unless it is among the five, the method page.

In the sentences, {sought} and {cases} are the user's words; {rest} follows "are", and {other}
follows "says".
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from core.stats.binary import Binary, Cell
from core.stats.confusion import Confusion
from core.stats.rates import Estimate, Rate
from core.text import quoted

_FLOAT_NOISE = 1e-15  # what subtracting sums of weights can leave of nothing


@dataclass(frozen=True)
class Measure:
    key: str
    name: str
    synonyms: str
    good: tuple[Cell, ...]  # counted above and below the line
    bad: tuple[Cell, ...]  # counted below the line only
    question: str
    mean_question: str  # the question when no class is sought
    meaning: str
    watch: str  # completes "Watch it"
    blind_spot: str  # completes "It does not show"
    undefined: str = ""  # completes "not defined, because"
    good_weight: int = 1  # how many times the good cells count
    is_percentage: bool = True  # else it is written as a decimal from 0 to 1
    keeps_capital: bool = False  # in the middle of a sentence

    def of(self, binary: Binary, label: str = "") -> Estimate:
        """`label` names the positive class, for the reason why a figure is not defined."""
        rate = self.rate(binary)
        if not rate.whole:
            return Estimate(None, reason=self.undefined.format(sought=quoted(label)))
        estimate = rate.estimate()
        if self.good_weight == 1:
            return estimate
        low, high = rate.range()
        good: float = rate.part
        bad: float = rate.whole - rate.part
        if rate.basis:
            good, bad = rate.basis.part.total, rate.basis.rest.total
        return replace(
            estimate,
            value=self.good_weight * good / (self.good_weight * good + bad),
            low=self.figure_for(low),
            high=self.figure_for(high),
        )

    def rate(self, binary: Binary) -> Rate:
        """Return the share of the good cells among good and bad. For all but F1, the figure."""
        return binary.rate(self.good, self.bad)

    def rate_for(self, figure: float) -> float:
        """Return the plain rate, of good cells among good and bad, that gives a figure."""
        return figure / (self.good_weight - (self.good_weight - 1) * figure)

    def of_shares(self, cells: Mapping[Cell, float]) -> float | None:
        """Return the figure for expected, rather than counted, cells."""
        good = self.good_weight * sum(cells[cell] for cell in self.good)
        bad = sum(cells[cell] for cell in self.bad)
        return good / (good + bad) if good + bad else None

    def of_matrix(self, confusion: Confusion, sought: int | None) -> Estimate:
        """Return the figure for the class sought, else its plain mean over the true classes.

        Accuracy is always the whole matrix's. A mean skips the classes where it is not defined.
        """
        if self is ACCURACY:
            return confusion.accuracy_rate.estimate()
        if sought is not None:
            return self.of(confusion.binary(sought), confusion.labels[sought])
        each = self.of_each_class(confusion)
        if not each:
            return Estimate(None, reason="it is not defined for any class")
        return Estimate(
            sum(each.values()) / len(each),
            classes_averaged=len(each),
            classes=len(confusion.true_classes),
        )

    def of_each_class(self, confusion: Confusion) -> dict[int, float]:
        """Return the figure for each true class for which it is defined."""
        cells = confusion.cells_by_class
        good = self.good_weight * np.sum([cells[cell] for cell in self.good], axis=0)
        whole = good + np.sum([cells[cell] for cell in self.bad], axis=0)
        is_filled = whole > _FLOAT_NOISE * confusion.total
        defined = np.flatnonzero(is_filled & (np.array(confusion.actual) > 0))
        figures = good[defined] / whole[defined]
        return dict(zip(defined.tolist(), figures.tolist(), strict=True))

    def figure_for(self, rate: float) -> float:
        """Undo `rate_for`. Only for F1 do the two differ."""
        return self.good_weight * rate / (1 + (self.good_weight - 1) * rate)

    @property
    def noun(self) -> str:
        """The name in the middle of a sentence."""
        return self.name if self.keeps_capital else self.name.lower()


ACCURACY = Measure(
    "accuracy",
    "Accuracy",
    "share correct, agreement",
    good=(Cell.TRUE_POSITIVE, Cell.TRUE_NEGATIVE),
    bad=(Cell.FALSE_NEGATIVE, Cell.FALSE_POSITIVE),
    question="How often is the model right?",
    mean_question="How often is the model right?",
    meaning="The share of all cases that the model gets right.",
    watch="when the classes are of similar size and all mistakes cost about the same.",
    blind_spot="which mistakes the model makes: a rare class hardly moves it.",
)
RECALL = Measure(
    "recall",
    "Recall",
    "sensitivity, hit rate, true positive rate",
    good=(Cell.TRUE_POSITIVE,),
    bad=(Cell.FALSE_NEGATIVE,),
    question="Does it find {those}?",
    mean_question="How much of each class does it find?",
    meaning="Of the cases that you are looking for, the share that the model finds.",
    watch="when a miss is costly.",
    blind_spot="false alarms: saying {sought} every time scores 100%.",
    undefined="nothing here is actually {sought}",
)
PRECISION = Measure(
    "precision",
    "Precision",
    "positive predictive value, PPV",
    good=(Cell.TRUE_POSITIVE,),
    bad=(Cell.FALSE_POSITIVE,),
    question="When it says {sought}, is it right?",
    mean_question="When it names a class, is it right?",
    meaning=(
        "Of the cases that the model flags, the share that really are what you are looking for."
    ),
    watch="when acting on a false alarm is costly.",
    blind_spot="misses: a model that says {sought} just once, rightly, scores 100%.",
    undefined="the model never says {sought}",
)
SPECIFICITY = Measure(
    "specificity",
    "Specificity",
    "true negative rate, selectivity",
    good=(Cell.TRUE_NEGATIVE,),
    bad=(Cell.FALSE_POSITIVE,),
    question="Does it rule out those that are {rest}?",
    mean_question="Does it keep other cases out of a class?",
    meaning=(
        "Of the cases that you are not looking for, "
        "the share that the model rightly leaves unflagged."
    ),
    watch="when many {cases} are {rest}, and each false alarm does harm.",
    blind_spot="misses: a model that never says {sought} scores 100%.",
    undefined="everything here is actually {sought}",
)
F1 = Measure(
    "f1",
    "F1",
    "F1 score, F-measure, Dice coefficient",
    good=(Cell.TRUE_POSITIVE,),
    bad=(Cell.FALSE_NEGATIVE, Cell.FALSE_POSITIVE),
    question="Are recall and precision both high?",
    mean_question="Are recall and precision both high?",
    meaning="The harmonic mean of recall and precision, from 0 to 1: the weaker one pulls it down.",
    watch="when misses and false alarms both matter and you need one figure.",
    blind_spot="the {cases} rightly ruled out, so it can flatter when {sought} is common.",
    undefined="neither the truth nor the model ever says {sought}",
    good_weight=2,
    is_percentage=False,
    keeps_capital=True,
)
NPV = Measure(
    "npv",
    "Negative predictive value",
    "NPV",
    good=(Cell.TRUE_NEGATIVE,),
    bad=(Cell.FALSE_NEGATIVE,),
    question="When it says {other}, is it right?",
    mean_question="When it rules a class out, is it right?",
    meaning="Of the cases that the model does not flag, the share that it was right to leave.",
    watch="when nobody looks again at what the model rules out.",
    blind_spot="skill: it is high for any model when {sought} is rare.",
    undefined="the model always says {sought}",
)

FIVE = (ACCURACY, RECALL, PRECISION, SPECIFICITY, F1)
PER_CLASS = FIVE[1:]
MEASURES = {measure.key: measure for measure in (*FIVE, NPV)}
