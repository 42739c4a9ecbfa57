"""The most harm that the rows left out could do to a model's figures."""

from collections import Counter
from typing import NamedTuple

from core.analysis.evaluation import Evaluation
from core.shapes.cases import LeftOut
from core.stats.binary import Cell
from core.stats.measures import ACCURACY, Measure
from core.stats.tag_sets import TagFigures


class Unseen(NamedTuple):
    """The cases left out, and how many of them could be each kind of error."""

    cases: float = 0
    misses: float = 0
    false_alarms: float = 0

    def against(self, measure: Measure) -> float:
        """Return how many of them could count against a measure."""
        if measure is ACCURACY:
            return self.cases
        harm = self.misses if Cell.FALSE_NEGATIVE in measure.bad else 0
        harm += self.false_alarms if Cell.FALSE_POSITIVE in measure.bad else 0
        return min(harm, self.cases)


def unseen_by(model: Evaluation) -> Unseen:
    """Rows set aside on purpose do not count. With weights, each may be as heavy as any."""
    each = [_possible(model, rows) for rows in model.cases.left_out if not rows.is_on_purpose]
    weight = model.confusion.heaviest
    return Unseen(*(weight * sum(counts) for counts in zip(*each, strict=True)))


def unseen_by_tag(model: Evaluation, figures: TagFigures) -> list[Unseen]:
    """Return the same for each tag, as if it were the one sought."""
    lost = [rows for rows in model.cases.left_out if not rows.is_on_purpose]
    cases = sum(rows.cases for rows in lost) / model.predictions.dataset.counted_for_a_case
    sizes = sum((Counter(rows.by_tags) for rows in lost), Counter[int]())
    unknown = cases - sizes.total()
    present = figures.sets.tally(sizes)
    weight = model.confusion.heaviest
    return [
        Unseen(weight * cases, weight * (unknown + present[tag]), weight * (cases - present[tag]))
        for tag in range(len(figures.names))
    ]


def _possible(model: Evaluation, rows: LeftOut) -> Unseen:
    """A known truth rules out one kind of error, and so does a known answer."""
    positives = rows.by_class.get(model.sought_class, 0) if model.sought_class is not None else 0
    negatives = sum(rows.by_class.values()) - positives
    answers = {} if model.cutoff else rows.by_answer.get(model.name, {})
    flagged = answers.get(model.sought_class, 0) if model.sought_class is not None else 0
    unflagged = sum(answers.values()) - flagged
    return Unseen(
        rows.cases, rows.cases - max(negatives, flagged), rows.cases - max(positives, unflagged)
    )
