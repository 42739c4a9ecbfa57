"""Refusing a truth that holds no classes."""

from core.columns.profile import Profile
from core.columns.relations import agreement
from core.problems import ColumnsNotFound, Problem
from core.reading.table import Table
from core.text import quoted

_MOST_NUMBERED_CLASSES_UNCHECKED = 50
_HARDLY_EVER = 0.05


def _holds_amounts(truth: Profile, predictions: list[Profile]) -> bool:
    """Whole numbers are amounts, not numbered classes, if the model hardly ever hits one."""
    if truth.continuous:
        return True
    if not truth.numeric or len(truth.labels) <= 2:
        return False
    estimates = [each for each in predictions if each.continuous and not each.within_0_and_1]
    if len(predictions) == 1 and estimates and not estimates[0].header.scores:
        return True
    if len(truth.values) <= _MOST_NUMBERED_CLASSES_UNCHECKED:
        return False
    answers = [each for each in predictions if each.could_be_labels and each.rows == truth.rows]
    return bool(answers) and all(agreement(truth, each).share < _HARDLY_EVER for each in answers)


def check_holds_classes(table: Table, truth: Profile, predictions: list[Profile]) -> None:
    """Refuse a truth that holds amounts, or a list of them for each case."""
    place = f"The column {quoted(truth.name)} of {table.place}"
    if _holds_amounts(truth, predictions):
        raise ColumnsNotFound(
            f"{place} holds continuous numbers, such as {truth.values[0]}, rather than classes.",
            "Plainscore reviews models that sort cases into classes, not ones that predict an "
            "amount (regression). If another column holds the true classes, choose that one.",
            "--actual COLUMN",
        )
    if truth.packed:
        raise Problem(
            f"{place} lists several scores for each case, rather than its class or its tags.",
            "Choose the column that holds the true classes.",
            "--actual COLUMN",
        )
