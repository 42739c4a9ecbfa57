"""The cases of every period, whichever period the review describes."""

from dataclasses import dataclass

from core.analysis.evaluation import Evaluation
from core.dataset.dataset import Dataset
from core.dataset.periods import Period, Periods
from core.stats.arrays import Ints


@dataclass(frozen=True, eq=False)
class History:
    periods: Periods
    dataset: Dataset
    models: tuple[Evaluation, ...]  # over all the periods, at the cut-offs of the review's models
    described: Period | None  # None: the review describes them all together

    def model(self, name: str) -> Evaluation:
        return next(model for model in self.models if model.name == name)

    def codes(self, model: Evaluation) -> Ints:
        """Return the period of each case of one of `models`, in the order of its `codes()`."""
        return self.periods.codes[model.cases]
