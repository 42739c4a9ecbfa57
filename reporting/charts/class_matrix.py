"""The whole matrix of a few classes."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.analysis.selection import Selection
from core.text import isolated
from reporting.charts.class_fill import class_fill
from reporting.charts.mix_ups import cell_in_words
from reporting.document import Chart
from reporting.palette import Ink, On, Tint, unsure_shade
from reporting.sketch import CENTRE, RIGHT, Box, Sketch, Spot
from reporting.wording.unsure import cell_tip
from reporting.wording.voice import Voice

_KEY_TO_GRADES = "The deeper the orange, the further out."
_HEADINGS_TOP = 18
_CELLS_TOP = 38
_GAP = 2
_NAME_SIZE = 12
_NAME_LINE = 16
_NAME_GAP = 9  # between a row's name and its cells
_LOWEST_ROW = 22
_TALLEST_ROW = 72
_MOST_NAME_LINES = 3
_MOST_WITH_ZEROS = 8  # among more classes, zeros would hide the mix-ups
_USUAL_HEIGHT = 190  # of all the rows together


def compact_matrix(voice: Voice, classes: Sequence[int], height: float = _USUAL_HEIGHT) -> Chart:
    """A whole matrix with its counts. Long names are numbered across the top.

    A selection of one true class outlines its row.
    """

    def draw(sketch: Sketch) -> None:
        unsure = [voice.unsure_name] if voice.card.abstains else []
        layout = _Layout.of(sketch, [voice.labels[index] for index in classes], unsure, height)
        _draw_column_headings(sketch, layout)
        if unsure and layout.column_names[-1] != voice.unsure_name:
            key_words = f"? is {voice.unsure_words}"
            sketch.text(sketch.width, 0, key_words, 13, Ink.QUIET, align=RIGHT)
        for row, truth in enumerate(classes):
            _draw_row_name(sketch, layout, row)
            for column, answer in enumerate(classes):
                count = _Count.of(voice, truth, answer)
                cell = _draw_cell(sketch, layout, count, row, column)
                if count.cases:
                    tip = cell_in_words(voice, truth, answer, count.cases)
                    key = Selection(truth=truth, answer=answer)
                    sketch.spots.append(Spot(cell.x, cell.y, cell.width, cell.height, tip, key))
            if unsure:
                _draw_unsure(sketch, layout, voice, truth, row)
            if sketch.selected == Selection(truth=truth):
                _outline_row(sketch, layout, row)
        if voice.card.task.scale:
            top = layout.row_top(len(classes)) + 1
            sketch.text(sketch.width, top, _KEY_TO_GRADES, 11.5, Ink.QUIET, align=RIGHT)

    return Chart(draw, _described(voice, classes))


def _draw_unsure(sketch: Sketch, layout: "_Layout", voice: Voice, truth: int, row: int) -> None:
    confusion = voice.card.confusion
    cases = confusion.unsure[truth]
    fill = unsure_shade(cases / confusion.whole.actual[truth]) if cases else Ink.CHROME
    count = _Count(cases, fill, is_right=False)
    cell = _draw_cell(sketch, layout, count, row, len(layout.row_names))
    if count.cases:
        key = Selection(truth=truth, unsure=True)
        tip = cell_tip(voice, truth)
        sketch.spots.append(Spot(cell.x, cell.y, cell.width, cell.height, tip, key))


def _described(voice: Voice, classes: Sequence[int]) -> str:
    """Read the matrix out row by row, without its empty cells."""
    confusion = voice.card.confusion
    sentences = ["Confusion matrix: rows are the truth and columns are the model’s answers."]
    for truth in classes:
        answers = [
            f"{voice.label(answer)} for {confusion.cell(truth, answer):,}"
            for answer in classes
            if confusion.cell(truth, answer)
        ]
        if answers:
            row = f"Actually {voice.label(truth)} ({confusion.actual[truth]:,})"
            sentences.append(f"{row}: the model said {', '.join(answers)}.")
        if confusion.unsure[truth]:
            sentences.append(f"{cell_tip(voice, truth)}.")
    return " ".join(sentences)


@dataclass(frozen=True)
class _Count:
    cases: int
    fill: Ink | Tint
    is_right: bool

    @staticmethod
    def of(voice: Voice, truth: int, answer: int) -> "_Count":
        cases = voice.card.confusion.cell(truth, answer)
        fill = class_fill(voice.card, truth, answer, cases) if cases else Ink.CHROME
        return _Count(cases, fill, truth == answer)


@dataclass(frozen=True)
class _Layout:
    row_names: list[str]
    column_names: list[str]
    left_margin: float
    column_width: float
    row_height: float

    @staticmethod
    def of(sketch: Sketch, labels: list[str], unsure: list[str], height: float) -> "_Layout":
        room = (sketch.width * 0.72) / len(labels + unsure) - 4
        if all(sketch.measure(label, 11, True) <= room for label in labels + unsure):
            return _Layout._with_names(sketch, labels, labels + unsure, sketch.width * 0.28, height)
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        numbered = [f"{number}. {isolated(label)}" for number, label in enumerate(labels, 1)]
        return _Layout._with_names(
            sketch, numbered, numbers + ["?"] * len(unsure), sketch.width * 0.39, height
        )

    @staticmethod
    def _with_names(
        sketch: Sketch,
        row_names: list[str],
        column_names: list[str],
        widest_margin: float,
        all_rows: float,
    ) -> "_Layout":
        wanted = max(sketch.measure(name, 12.5, True) for name in row_names) + 10
        margin = min(max(56, wanted), widest_margin)
        width = (sketch.width - margin) / len(column_names)
        height = min(_TALLEST_ROW, max(_LOWEST_ROW, all_rows / len(row_names)))
        # Cutting a long name again could make it like another.
        room = margin - _NAME_GAP
        lines = max(len(sketch.wrapped(name, _NAME_SIZE, True, room)) for name in row_names)
        height = max(height, min(lines, _MOST_NAME_LINES) * _NAME_LINE + _GAP)
        return _Layout(row_names, column_names, margin, width, height)

    @property
    def names_right(self) -> float:
        return self.left_margin - 8

    def row_top(self, row: int) -> float:
        return _CELLS_TOP + row * self.row_height

    def column_left(self, column: int) -> float:
        return self.left_margin + column * self.column_width

    def column_centre(self, column: int) -> float:
        return self.left_margin + (column + 0.5) * self.column_width


def _draw_column_headings(sketch: Sketch, layout: _Layout) -> None:
    sketch.text(layout.left_margin + 2, 0, "Model said", 13, Ink.QUIET)
    sketch.text(layout.names_right, _HEADINGS_TOP, "Actually", 13, Ink.QUIET, align=RIGHT)
    for column, name in enumerate(layout.column_names):
        size = sketch.fitted_size(name, 13, True, layout.column_width - 4)
        centre = layout.column_centre(column)
        sketch.text(centre, _HEADINGS_TOP, name, size, bold=True, align=CENTRE)


def _draw_row_name(sketch: Sketch, layout: _Layout, row: int) -> None:
    most_lines = max(int(layout.row_height // _NAME_LINE), 1)
    margin = layout.left_margin
    lines = sketch.wrapped(layout.row_names[row], _NAME_SIZE, True, margin - _NAME_GAP, most_lines)
    space_above = (layout.row_height - _NAME_LINE * len(lines)) / 2 - 1
    top = layout.row_top(row) + space_above
    name = "\n".join(lines)
    sketch.text(layout.names_right, top, name, _NAME_SIZE, bold=True, align=RIGHT, width=margin)


def _draw_cell(sketch: Sketch, layout: _Layout, count: _Count, row: int, column: int) -> Box:
    top = layout.row_top(row)
    width = layout.column_width
    height = layout.row_height
    fill = count.fill
    cell = Box(layout.column_left(column), top, width - _GAP, height - _GAP, fill, radius=3)
    sketch.add(cell)

    if not count.cases and len(layout.row_names) > _MOST_WITH_ZEROS:
        return cell
    text = f"{count.cases:,}"
    size = sketch.fitted_size(text, min(max(min(height, width) / 2.6, 12), 19), True, width - 6)
    ink = On(fill) if count.cases else Ink.EDGE
    x = layout.column_centre(column) - _GAP / 2
    y = top + height / 2 - size * 0.72
    sketch.text(x, y, text, size, ink, bold=count.is_right, align=CENTRE)
    return cell


def _outline_row(sketch: Sketch, layout: _Layout, row: int) -> None:
    left = layout.left_margin - _GAP / 2
    top = layout.row_top(row) - _GAP / 2
    width = sketch.width - layout.left_margin
    sketch.add(Box(left, top, width, layout.row_height, None, Ink.TEXT, radius=4, weight=1.5))
