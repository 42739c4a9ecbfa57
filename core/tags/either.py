"""Where a case has several true tags and the model gives one, any of them is right."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core.labels.classes import Classes
from core.reading.categories import labelled
from core.shapes.cases import TRUTH, Cases

_Tags = Mapping[str, list[str]]  # each cell's tags, as spelt


class _Row(NamedTuple):
    truth: str
    answers: list[str]  # one for each model that gives any


def held_to_one(cases: Cases, tags: _Tags, classes: Classes) -> Cases:
    """Leave each case one true tag, which all the models share."""
    truths = np.asarray(cases.truth, object)
    said = [np.asarray(m.answers, object) for m in cases.models if m.answers is not None]
    answers = np.array(said, object).reshape(len(said), len(truths))
    lists = [cell for cell in cases.truth.categories if len(tags.get(cell, ())) > 1]
    for at in np.flatnonzero(cases.truth.isin(lists)):
        truths[at], answers[:, at] = _settled(_Row(truths[at], list(answers[:, at])), tags, classes)

    frame = cases.frame.copy(deep=False)
    frame[TRUTH] = _column(truths, tags)
    columns = (_column(own, tags) for own in answers)
    models = tuple(
        model if model.answers is None else replace(model, answers=next(columns))
        for model in cases.models
    )
    return replace(cases, frame=frame, models=models)


def _settled(row: _Row, tags: _Tags, classes: Classes) -> _Row:
    """The truth is the first of its tags that a model gave, or else its first tag.

    A model that gave another of the true tags is credited with that one.
    """
    true_tags = {classes.of_truth[tag]: tag for tag in tags[row.truth] if tag in classes.of_truth}
    given = [classes.of_answer.get(_bare(cell, tags)) for cell in row.answers]
    for index, tag in true_tags.items():
        if index in given:
            right_answer = row.answers[given.index(index)]
            credited = [
                right_answer if own in true_tags else cell
                for cell, own in zip(row.answers, given, strict=True)
            ]
            return _Row(tag, credited)
    return _Row(next(iter(true_tags.values()), ""), row.answers)


def _bare(cell: str, tags: _Tags) -> str:
    """A list of one tag is that tag."""
    own = tags.get(cell, ())
    return own[0] if len(own) == 1 else cell


def _column(cells: NDArray[np.object_], tags: _Tags) -> pd.Categorical:
    codes, distinct = pd.factorize(cells)
    return labelled(codes, [_bare(cell, tags) for cell in distinct])
