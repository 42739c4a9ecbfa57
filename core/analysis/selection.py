"""The cases behind a figure, whose rows are fetched from the files on demand."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from core.analysis.evaluation import CaseCodes, Evaluation
from core.analysis.spots.search import WeakSpot
from core.analysis.task import TaskKind
from core.dataset.dataset import Dataset
from core.dataset.group_column import GroupColumn
from core.reading.layout import unique_names
from core.reading.loading import fetch_rows
from core.reading.text_rows import TextRows
from core.shapes.cases import TAGS, Origin
from core.stats.arrays import Ints, Mask
from core.stats.binary import Cell
from core.stats.grading import FAR_OUT, Distance, distances


@dataclass(frozen=True)
class Selection:
    """Which cases to show. Every part that is given must hold."""

    cell: Cell | None = None
    truth: int | None = None
    answer: int | None = None
    mistakes: bool = False
    group: int | None = None
    left_out: bool = False
    spot: WeakSpot | None = None
    distance: Distance | None = None  # from the true grade
    far_out: bool = False  # by two grades or more, either way
    unsure: bool = False  # left as "unsure"
    positives: bool | None = None  # whether they truly are of the class sought

    @property
    def distances(self) -> tuple[Distance, ...]:
        if self.distance:
            return (self.distance,)
        return FAR_OUT if self.far_out else ()


def rows_behind(model: Evaluation, groups: GroupColumn | None, selection: Selection) -> TextRows:
    if selection.left_out:
        return _left_out_rows(model.predictions.dataset)
    codes = model.codes()
    selected = _selected(codes, model, selection)
    if model.grading and selection.distances:
        wanted = [each.value for each in selection.distances]
        selected &= np.isin(distances(model.grading.places, *codes), wanted)
    if selection.group is not None and groups:
        selected &= groups.groups.codes == selection.group
    if model.task.kind is TaskKind.TAGS:
        selected = _once_for_each_row(model, selected)
    columns: list[_Column] = []
    row_numbers = []
    for origin in _own_origins(model):
        rows = origin.rows[selected]
        if model.cases.tallied:
            rows = np.unique(rows)
        row_numbers.append(rows)
        names = origin.table.names
        columns += map(_Column, names, fetch_rows(origin.table, names, rows))
    if (table := model.cases.origins[0].table).parts:
        places, row_numbers[0] = table.find_rows(row_numbers[0])
        titles = pa.array([part.title for part in table.originals])
        columns.insert(0, _Column("File", pa.chunked_array([titles.take(places)])))
    if model.cases.tallied:
        return _numbered(row_numbers[0], columns)
    if model.task.kind is TaskKind.TAGS:
        return _numbered(row_numbers[0], _tag_mistakes(model, selected) + columns)
    labels = pa.array(model.confusion.whole.labels)
    own = model.predictions.model.columns
    truth = _Column("Actually", pa.chunked_array([labels.take(codes.truth[selected])]))
    answer_name = "Answer at the cut-off" if model.cutoff else "Model said"
    answer = _Column(answer_name, pa.chunked_array([labels.take(codes.answers[selected])]))
    first = [_take_twin(columns, truth, model.cases.plans[0].truth)]
    first.append(answer if model.cutoff else _take_twin(columns, answer, own.answer))
    columns.sort(key=lambda column: not (model.score and column.name == model.score.column))
    return replace(_numbered(row_numbers[0], first + columns), classes=model.confusion.whole.labels)


class _Column(NamedTuple):
    name: str
    cells: pa.ChunkedArray


def _once_for_each_row(model: Evaluation, selected: Mask) -> Mask:
    """A row of the file has several tag decisions."""
    places = np.flatnonzero(selected)
    _, first = np.unique(model.cases.origins[0].rows[places], return_index=True)
    once = np.zeros(len(selected), bool)
    once[places[first]] = True
    return once


def _tag_mistakes(model: Evaluation, selected: Mask) -> list[_Column]:
    figures, said = model.tag_figures, model.predictions.model.tags
    assert figures is not None and said is not None
    truth = model.cases.frame[TAGS].to_numpy()

    @cache
    def beyond(first: int, second: int) -> str:
        tags = set(figures.sets.members(first)).difference(figures.sets.members(second))
        return "; ".join(figures.names[tag] for tag in sorted(tags))

    pairs = list(zip(truth[selected].tolist(), said[selected].tolist(), strict=True))
    missed = [beyond(true, given) for true, given in pairs]
    wrong = [beyond(given, true) for true, given in pairs]
    return [
        _Column("Tags missed", pa.chunked_array([missed], pa.string())),
        _Column("Tags wrongly given", pa.chunked_array([wrong], pa.string())),
    ]


def _numbered(rows: Ints, columns: list[_Column]) -> TextRows:
    names = [column.name for column in columns]
    return TextRows.numbered(rows, names, [column.cells for column in columns])


def _take_twin(columns: list[_Column], classes: _Column, name: str) -> _Column:
    """Take out the file's own column if it says just what the classes do, so as not to repeat."""
    for position, column in enumerate(columns):
        if column.name == name and column.cells.cast(pa.string()).equals(classes.cells):
            return columns.pop(position)
    return classes


def _selected(codes: CaseCodes, model: Evaluation, selection: Selection) -> Mask:
    sought = model.sought
    selected = np.ones(len(codes.truth), bool)
    if selection.unsure:
        selected &= ~model.is_answered(codes.answers)
    elif selection.mistakes or selection.cell or selection.distance:
        selected &= model.is_answered(codes.answers)
    if selection.positives is not None:
        selected &= (codes.truth == sought) == selection.positives
    if selection.spot:
        selected &= selection.spot.inside
    if selection.mistakes:
        selected &= codes.truth != codes.answers
    if selection.cell:
        selected &= (codes.truth == sought) == selection.cell.is_positive
        selected &= (codes.answers == sought) == selection.cell.is_flagged
    if selection.truth is not None:
        selected &= codes.truth == selection.truth
    if selection.answer is not None:
        selected &= codes.answers == selection.answer
    return selected


def _own_origins(model: Evaluation) -> list[Origin]:
    """Return the tables that hold the truth and this model, without those of other models."""
    own = model.cases.origins[model.predictions.model.origin]
    return [model.cases.origins[0], own] if own.is_joined else [own]


def _left_out_rows(dataset: Dataset) -> TextRows:
    pieces = []
    for left_out in dataset.left_out:
        table = left_out.origin.table
        rows = left_out.origin.rows
        first_columns = {"Row": rows}
        if len(dataset.tables) > 1:
            first_columns["File"] = pa.repeat(table.title, len(rows))
        first_columns["Left out because"] = pa.repeat(left_out.cause.clause, len(rows))
        columns = [*first_columns.values(), *fetch_rows(table, table.names, rows)]
        pieces.append(pa.table(columns, names=list(unique_names([*first_columns, *table.names]))))
    if not pieces:
        return TextRows.numbered(np.zeros(0, np.int32), [], [])
    joined = pa.concat_tables(pieces, promote_options="permissive")
    numbers, *others = joined.columns
    return TextRows(tuple(joined.column_names), (numbers, *(each.fill_null("") for each in others)))
