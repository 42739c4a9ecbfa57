"""The cases as "moderate or worse" and the rest.

This comes after their weights are settled, since a sample may have been drawn grade by grade.
"""

from collections import Counter
from dataclasses import replace

import pandas as pd

from core.choices.model import LabelRules
from core.dataset.dataset import Dataset
from core.design.setting_aside import account_of
from core.labels.classes import Classes
from core.labels.grades import joined_from, ungraded_as_unsure
from core.problems import Problem
from core.reading.categories import labelled
from core.shapes.cases import TRUTH, Cases, Cause, LeftOut, Model, Reason


def with_grades_joined(dataset: Dataset, rules: LabelRules) -> Dataset:
    if not rules.at_least:
        return dataset
    classes = joined_from(dataset.classes, rules.at_least)
    if rules.unsure != ():
        classes = ungraded_as_unsure(classes)
    joiner = _Joiner(classes)
    case_sets = tuple(_with_true_grades(joiner.cases(each), classes) for each in dataset.case_sets)
    notes = (*dataset.notes, *classes.notes)
    return replace(dataset, classes=classes, case_sets=case_sets, notes=notes)


def _with_true_grades(cases: Cases, classes: Classes) -> Cases:
    """A case that nobody could grade is on neither side of the line."""
    if classes.unsure is None:
        return cases
    ungraded = cases.truth.codes == classes.unsure
    if not ungraded.any():
        return cases
    if ungraded.all():
        raise Problem(
            f"No case in {cases.table.place} has a true grade.",
            "Leave that file out, or look at every grade.",
        )
    account = account_of(cases.take(ungraded), Cause(Reason.NO_TRUE_GRADE))
    return replace(cases.take(~ungraded), left_out=(*cases.left_out, account))


class _Joiner:
    def __init__(self, classes: Classes) -> None:
        assert classes.joining
        self._names = classes.names
        self._unsure = classes.unsure
        self._moves = classes.joining.moves
        self._new_names = {
            name: classes.names[move]
            for name, move in zip(classes.joining.grades.names, self._moves, strict=True)
        }

    def cases(self, cases: Cases) -> Cases:
        frame = cases.frame.copy(deep=False)
        frame[TRUTH] = self._column(cases.truth)
        unchecked = cases.unchecked
        if unchecked:
            unchecked = replace(unchecked, models=tuple(map(self._model, unchecked.models)))
        return replace(
            cases,
            frame=frame,
            models=tuple(map(self._model, cases.models)),
            left_out=tuple(map(self._left_out, cases.left_out)),
            unchecked=unchecked,
        )

    def _model(self, model: Model) -> Model:
        if model.answers is None:
            return model
        return replace(model, answers=self._column(model.answers))

    def _column(self, column: pd.Categorical) -> pd.Categorical:
        names = [self._new_names.get(name) for name in column.categories]
        return labelled(column.codes, names, self._names)

    def _left_out(self, rows: LeftOut) -> LeftOut:
        by_answer = {name: self._sizes(sizes) for name, sizes in rows.by_answer.items()}
        by_class = {
            at: size for at, size in self._sizes(rows.by_class).items() if at != self._unsure
        }
        return replace(rows, by_class=by_class, by_answer=by_answer)

    def _sizes(self, sizes: dict[int, int]) -> dict[int, int]:
        joined: Counter[int] = Counter()
        for index, cases in sizes.items():
            joined[self._moves[index]] += cases
        return dict(joined)
