"""Which column says how sure a model is of whichever answer it gave, and what it holds."""

from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np
import pyarrow as pa

from core.analysis.evaluation import Predictions
from core.choices.automation_edits import ChooseConfidence
from core.choices.model import Choices
from core.columns.notes import ColumnsUnused
from core.dataset.notes import ScoresUnused
from core.design.spare_columns import CaseColumn, column_named
from core.names.confidence import degree_of, is_any_models, names_confidence, whose_confidence
from core.names.headers import Header
from core.names.numbers import looks_numeric
from core.notes import Note
from core.problems import Problem
from core.questions import offering_to_forget
from core.stats.arrays import Floats
from core.text import quoted, tidy

_CELLS_GLANCED_AT = 200


@dataclass(frozen=True, eq=False)
class Sureness:
    values: Floats  # NaN where there is none
    words: dict[float, str] = field(default_factory=dict)  # for a column of high, medium and low


def confidence_columns(models: tuple[Predictions, ...], choices: Choices) -> dict[str, CaseColumn]:
    """Return, by model, the user's choice or else a guess. This reads no file."""
    columns = {each.model.name: _column_of(each, choices) for each in models}
    return {name: column for name, column in columns.items() if column}


def _column_of(predictions: Predictions, choices: Choices) -> CaseColumn | None:
    if predictions.dataset.tagging:
        return None  # one confidence cannot speak for several tags
    chosen = choices.confidence_for(predictions.model.name)
    if chosen is not None:
        return _chosen(predictions, chosen) if chosen else None
    if predictions.scoring.answers is None or predictions.cases.tallied:
        return None
    if predictions.scoring.by_class and predictions.dataset.class_pair:
        return None  # the scores say more
    for column in _free_columns(predictions):
        if _is_named_as_own(column.header, predictions) and _could_be_confidence(column):
            return column
    for note in predictions.scoring.notes:
        if isinstance(note, ScoresUnused):
            return column_named(predictions.cases, note.column)
    return None


def possible_columns(predictions: Predictions) -> list[CaseColumn]:
    """Return the columns of numbers or of degrees that have no other use."""
    if predictions.dataset.tagging:
        return []
    return [column for column in _free_columns(predictions) if _could_be_confidence(column)]


def _free_columns(predictions: Predictions) -> list[CaseColumn]:
    cases = predictions.cases
    if predictions.scoring.answers is None or cases.tallied:
        return []
    origin = cases.origins[predictions.model.origin]
    design = predictions.dataset.design
    taken = {design.weight, design.cluster}
    for plan in cases.plans:
        if plan.table is origin.table:
            taken.update(plan.roles)
    scores = predictions.model.columns.scores
    if len(scores) == 1:
        taken.discard(scores[0])
    return [CaseColumn(name, origin) for name in origin.table.names if name not in taken]


def read_sureness(predictions: Predictions, column: CaseColumn) -> Sureness:
    """This may read the file again."""
    if not _holds_degrees(column):
        scores = predictions.model.scores
        return Sureness(
            scores[column.name].to_numpy() if column.name in scores else column.numbers()
        )
    cells = column.cells().cast(pa.large_string()).fill_null("").combine_chunks()
    encoded = cells.dictionary_encode()
    words: dict[float, str] = {}
    degrees = []
    for cell in encoded.dictionary.to_pylist():
        degree = degree_of(cell)
        degrees.append(np.nan if degree is None else degree)
        if degree is not None:
            words.setdefault(degree, tidy(cell))
    return Sureness(np.array(degrees, float)[encoded.indices.to_numpy()], words)


def without_unused(notes: list[Note], used: set[str]) -> list[Note]:
    """Take back what was noted of columns that have found a use as a confidence."""
    kept: list[Note] = []
    for note in notes:
        if isinstance(note, ColumnsUnused):
            if columns := tuple(name for name in note.columns if name not in used):
                kept.append(replace(note, columns=columns))
        elif not (isinstance(note, ScoresUnused) and note.column in used):
            kept.append(note)
    return kept


def _chosen(predictions: Predictions, name: str) -> CaseColumn:
    cases = predictions.cases
    own_first = (cases.origins[predictions.model.origin], *cases.origins)
    column = column_named(replace(cases, origins=own_first), name)
    forget = ChooseConfidence(None)
    with offering_to_forget(forget, '--confidence COLUMN, or --confidence "" for none'):
        if column is None:
            raise Problem(
                f"There is no column {quoted(name)} to take the confidence from.",
                "Choose another column, or none.",
            )
        if predictions.scoring.answers is None:
            raise Problem(
                f"A confidence goes with an answer, and {quoted(predictions.model.name)} has none.",
                "Choose the column of the model’s answers as well.",
            )
        if not _could_be_confidence(column):
            raise Problem(
                f"The column {quoted(column.name)} does not hold a confidence.",
                "It needs numbers, or the words high, medium and low.",
            )
    return column


def _is_named_as_own(header: Header, predictions: Predictions) -> bool:
    """A reviewer's confidence, or another model's, is not this model's."""
    if not names_confidence(header):
        return False
    model = predictions.model
    whose = whose_confidence(header)
    is_own = whose <= set(Header(model.columns.answer).words)
    rivals = [
        each.columns.answer
        for each in predictions.cases.models
        if each.origin == model.origin and each.columns.answer != model.columns.answer
    ]
    if rivals:
        return is_own and not any(whose <= set(Header(name).words) for name in rivals)
    return is_own or is_any_models(header)


def _glance(column: CaseColumn) -> list[str]:
    return list(islice(filter(str.strip, column.sample), _CELLS_GLANCED_AT))


def _holds_degrees(column: CaseColumn) -> bool:
    cells = _glance(column)
    return 2 * sum(degree_of(cell) is not None for cell in cells) > len(cells)


def _could_be_confidence(column: CaseColumn) -> bool:
    cells = _glance(column)
    return 2 * sum(map(looks_numeric, cells)) > len(cells) or _holds_degrees(column)
