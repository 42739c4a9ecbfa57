"""The rows whose truth nobody gave: it is blank, or they are absent from the truth's file."""

from dataclasses import replace

import numpy as np
import pandas as pd

from core.labels.classes import Classes
from core.reading.categories import categorical, labelled
from core.shapes.cases import Cases, LeftOut, Model, Reason, Unchecked
from core.shapes.rows import load_plan, models_in
from core.stats.arrays import Mask

WITHOUT_TRUTH = (Reason.NO_TRUTH, Reason.UNKNOWN_ID)
UNCHECKED = (*WITHOUT_TRUTH, Reason.NOT_CHECKED)  # once the checking is settled
UNANSWERED = (Reason.NO_ANSWER, Reason.NO_SCORE)


def lacks_truth(as_read: Cases, classes: Classes) -> Mask:
    """`as_read` are the cases before any were left out for what they lack."""
    is_missing = [spelling not in classes.of_truth for spelling in as_read.truth.categories]
    rows: Mask = np.array([*is_missing, True])[as_read.truth.codes]
    return rows


def unchecked_in(as_read: Cases, cases: Cases, classes: Classes) -> Unchecked | None:
    left_out = [rows for rows in cases.left_out if rows.cause.reason in WITHOUT_TRUTH]
    if not left_out or cases.tallied:
        return None
    blank = as_read.take(lacks_truth(as_read, classes))
    models = [_in_classes(model, classes) for model in blank.models]
    unmatched = next((rows for rows in left_out if rows.cause.reason is Reason.UNKNOWN_ID), None)
    if unmatched:
        models = _with_unmatched(models, unmatched, as_read, classes)
    return Unchecked(tuple(models), blank.counts) if models else None


def _with_unmatched(
    models: list[Model], unmatched: LeftOut, as_read: Cases, classes: Classes
) -> list[Model]:
    """Return the models of one joined table, with their rows that the truth's table lacks."""
    table = unmatched.origin.table
    plan = next(plan for plan in as_read.plans if plan.table is table)
    try:
        loaded = load_plan(replace(plan, id=""))
    finally:
        table.held.release()
    positions = loaded.rows.searchsorted(unmatched.origin.rows)
    by_columns = {model.columns: model for model in models_in(plan, loaded)}
    return [
        _stacked(model, _in_classes(by_columns[model.columns].take(positions), classes))
        for model in models
        if as_read.origins[model.origin].table is table
    ]


def _in_classes(model: Model, classes: Classes) -> Model:
    """An answer that no checked row has may still be the name of a class."""
    if model.answers is None:
        return model
    names = []
    for spelling in model.answers.categories:
        index = classes.of_answer.get(spelling)
        if index is None and spelling.strip():
            index = classes.find(spelling)
        names.append(None if index is None else classes.names[index])
    return replace(model, answers=labelled(model.answers.codes, names, classes.names))


def _stacked(first: Model, second: Model) -> Model:
    answers = None
    if first.answers is not None and second.answers is not None:
        codes = np.concatenate([first.answers.codes, second.answers.codes])
        answers = categorical(codes, first.answers.categories.tolist())
    scores = pd.concat([first.scores, second.scores], ignore_index=True)
    return replace(first, answers=answers, scores=scores)
