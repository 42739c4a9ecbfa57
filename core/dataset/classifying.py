"""Turning the labels of some cases into classes, and leaving out the rows that cannot be judged."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.labels.classes import Classes
from core.reading.categories import category_sizes, labelled
from core.shapes.cases import TAGS, TRUTH, Cases, Cause, LeftOut, Model, Origin, Reason
from core.stats.arrays import Ints, Mask
from core.text import quoted


class _Fault(NamedTuple):
    cause: Cause
    rows: Mask


def classified(cases: Cases, classes: Classes) -> Cases:
    """Return the cases with the classes as their categories, and no truth or answer missing."""
    frame = cases.frame.copy(deep=False)
    frame[TRUTH] = _as_classes(cases.truth, classes.of_truth, classes)
    models = []
    for model in cases.models:
        if model.answers is not None:
            model = replace(model, answers=_as_classes(model.answers, classes.of_answer, classes))
        models.append(model)
    return _without_faulty_rows(replace(cases, frame=frame, models=tuple(models)))


def without_rows(cases: Cases, rows: Mask, cause: Cause) -> Cases:
    """Leave out some more of the cases that `classified` gave."""
    if not rows.any():
        return cases
    left_out = (*cases.left_out, *_left_out(cases.take(rows), cause))
    return replace(cases.take(~rows), left_out=left_out)


def lacks_score(model: Model) -> Mask:
    """Return the rows in which any of a model's scores is missing. It must have some."""
    missing = [np.isnan(column.to_numpy()) for _, column in model.scores.items()]
    rows: Mask = np.logical_or.reduce(missing)
    return rows


def _as_classes(
    column: pd.Categorical, indices: dict[str, int], classes: Classes
) -> pd.Categorical:
    names = [
        classes.names[indices[each]] if each in indices else None for each in column.categories
    ]
    return labelled(column.codes, names, classes.names)


def _faults(cases: Cases) -> Iterator[_Fault]:
    """Yield every cause for leaving rows out. A row is put down to the first that it has."""
    yield _Fault(Cause(Reason.NO_TRUTH), cases.truth.isna())
    for origin in cases.origins:
        if origin.is_joined:
            yield _Fault(Cause(Reason.NO_MATCH, origin.table.place), origin.rows == 0)
    for model in cases.models:
        subject = quoted(model.name) if len(cases.models) > 1 else "the model"
        if model.answers is None:
            yield _Fault(Cause(Reason.NO_SCORE, subject), lacks_score(model))
        else:
            yield _Fault(Cause(Reason.NO_ANSWER, subject), model.answers.isna())


def _without_faulty_rows(cases: Cases) -> Cases:
    kept = np.ones(len(cases.frame), bool)
    left_out = list(cases.left_out)
    for fault in _faults(cases):
        if fault.rows.any() and (fault.rows & kept).any():
            left_out += _left_out(cases.take(fault.rows & kept), fault.cause)
            kept &= ~fault.rows
    return cases if kept.all() else replace(cases.take(kept), left_out=tuple(left_out))


def _left_out(cases: Cases, cause: Cause) -> list[LeftOut]:
    """Return a record for each table that holds some cases. The first one counts them."""
    total = len(cases.frame) if cases.counts is None else int(cases.counts.sum())
    by_class = _class_sizes(cases.truth, cases.counts)
    by_answer = {
        model.name: _class_sizes(model.answers, cases.counts)
        for model in cases.models
        if model.answers is not None
    }
    first, *others = (
        Origin(origin.table, np.unique(origin.rows))
        for origin in cases.origins
        if not origin.is_joined
    )
    counted = LeftOut(first, cause, total, by_class, by_answer, _tag_set_sizes(cases))
    return [counted, *(LeftOut(each, cause, 0) for each in others)]


def _tag_set_sizes(cases: Cases) -> dict[int, int]:
    if TAGS not in cases.frame:
        return {}
    sizes = np.bincount(cases.frame[TAGS].to_numpy() + 1, cases.counts)[1:]
    return {code: int(sizes[code]) for code in np.flatnonzero(sizes).tolist()}


def _class_sizes(column: pd.Categorical, counts: Ints | None) -> dict[int, int]:
    """Count the cases in each class, as far as it is known."""
    known = ~column.isna()
    sizes = category_sizes(column[known], None if counts is None else counts[known])
    return {index: sizes[name] for index, name in enumerate(column.categories) if sizes.get(name)}
