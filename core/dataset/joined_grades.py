"""The cases as "moderate or worse" and the rest.

This comes after their weights are settled, since a sample may have been drawn grade by grade.
"""

from collections import Counter
from dataclasses import replace

import pandas as pd

from core.dataset.dataset import Dataset
from core.labels.classes import Classes
from core.labels.grades import joined_from
from core.reading.categories import labelled
from core.shapes.cases import TRUTH, Cases, LeftOut, Model


def with_grades_joined(dataset: Dataset, at_least: str) -> Dataset:
    if not at_least:
        return dataset
    classes = joined_from(dataset.classes, at_least)
    joiner = _Joiner(classes)
    case_sets = tuple(map(joiner.cases, dataset.case_sets))
    notes = (*dataset.notes, *classes.notes)
    return replace(dataset, classes=classes, case_sets=case_sets, notes=notes)


class _Joiner:
    def __init__(self, classes: Classes) -> None:
        assert classes.joining
        self._names = classes.names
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
        return replace(rows, by_class=self._sizes(rows.by_class), by_answer=by_answer)

    def _sizes(self, sizes: dict[int, int]) -> dict[int, int]:
        joined: Counter[int] = Counter()
        for index, cases in sizes.items():
            joined[self._moves[index]] += cases
        return dict(joined)
