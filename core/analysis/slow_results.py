"""Where the slow findings are kept from one review to the next, and for how long."""

from typing import NamedTuple

from core.analysis.evaluation import Evaluation
from core.analysis.history import History
from core.choices.model import Choices
from core.dataset.dataset import Dataset
from core.memo import Memo, Stage


class SlowResults(NamedTuple):
    spare_columns: Memo  # kept while the cases are
    candidates: Memo  # kept while the models' answers are
    weak_spots: Memo  # the same
    changes: Memo  # kept whichever period is described
    outlooks: Memo  # kept at any cut-off


class KeepingSlowResults:
    """Starts a memo afresh when something that its results rest on has changed."""

    def __init__(self) -> None:
        self._spare_columns = Stage[Memo]()
        self._candidates = Stage[Memo]()
        self._weak_spots = Stage[Memo]()
        self._changes = Stage[Memo]()
        self._outlooks = Stage[Memo]()

    def results_for(
        self,
        dataset: Dataset,
        models: tuple[Evaluation, ...],
        history: History | None,
        choices: Choices,
    ) -> SlowResults:
        barred_columns = (choices.kept_out, choices.confidence)
        over_time = (history.periods, history.models) if history else ()
        return SlowResults(
            self._spare_columns.get((dataset, choices.kept_out), Memo),
            self._candidates.get((models, barred_columns), Memo),
            self._weak_spots.get((models, barred_columns), Memo),
            self._changes.get((over_time, barred_columns), Memo),
            self._outlooks.get(tuple(model.predictions for model in models), Memo),
        )
