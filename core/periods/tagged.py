"""The stages that tags add to a scope: before the design, and after the periods."""

from dataclasses import replace
from typing import NamedTuple

from core.choices.fit_edits import ForgetClass
from core.choices.model import LabelRules
from core.dataset.dataset import Dataset
from core.dataset.periods import Periods
from core.dataset.tagging import Tagging
from core.design.kept_rows import KeptRows
from core.memo import Stage
from core.periods.file_dates import FileRun
from core.problems import Problem
from core.questions import offering_to_forget
from core.tags.reading import read_tags
from core.tags.two_classes import InTwoClasses, in_two_classes, with_figures
from core.text import capital


def check_each_gives_tags(run: FileRun) -> None:
    """Scores cannot stand in for tags, so such a file would leave its period without a model."""
    for file in run.files:
        shaped = file.kept.shaped
        if all(model.answers is None for cases in shaped.case_sets for model in cases.models):
            raise Problem(
                f"{capital(shaped.first.table.place)} has none of the tags that the model gave.",
                "Add them, or leave this file out.",
            )


class TaggedRows(NamedTuple):
    kept: KeptRows
    tagging: Tagging | None


class _Judged:
    """One dataset in two classes. Its tags are counted once, whichever is sought."""

    def __init__(self) -> None:
        self._figures = Stage[Tagging]()
        self._two = Stage[InTwoClasses]()

    def of(self, dataset: Dataset, tagging: Tagging, sought: int | None) -> InTwoClasses:
        own = self._figures.get((dataset, tagging), lambda: with_figures(dataset, tagging))
        return self._two.get((own, sought), lambda: in_two_classes(dataset, own, sought))


class TagStages:
    def __init__(self) -> None:
        self._read = Stage[TaggedRows]()
        self._whole = _Judged()
        self._period = _Judged()
        self._periods = Stage[Periods | None]()

    def read(self, kept: KeptRows, rules: LabelRules) -> TaggedRows:
        def tagged() -> TaggedRows:
            found = read_tags(kept.shaped, rules)
            if found is None:
                return TaggedRows(kept, None)
            return TaggedRows(replace(kept, shaped=found.shaped, training=None), found.tagging)

        return self._read.get((kept, rules), tagged)

    def judged(
        self,
        whole: Dataset,
        described: Dataset,
        periods: Periods | None,
        tagging: Tagging,
        tag: str,
    ) -> tuple[Dataset, Dataset, Periods | None]:
        """Return the first three in two classes."""
        with offering_to_forget(ForgetClass(tag), "--positive LABEL"):
            sought = tagging.classes.require(tag, "--positive LABEL") if tag else None
        two = self._whole.of(whole, tagging, sought)
        own = two if described is whole else self._period.of(described, tagging, sought)
        periods = self._periods.get(
            (two.dataset, periods), lambda: periods and two.periods(whole, periods)
        )
        return two.dataset, own.dataset, periods
