"""The worded two-by-two matrix, and its small marked copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.analysis.selection import Selection
from core.stats.binary import Binary, Cell
from core.stats.measures import Measure
from core.stats.rates import Rate
from core.text import listed
from reporting.charts.cells import (
    CELL_ROWS,
    TruthRow,
    cell_count,
    cell_fill,
    outline_cell,
    truth_rows,
)
from reporting.document import Chart
from reporting.palette import Colour, Ink, On, unsure_shade
from reporting.sketch import CENTRE, Box, Sketch, Spot
from reporting.wording.numbers import percent
from reporting.wording.phrases import cell_word, counts_of
from reporting.wording.voice import Voice

_GAP = 5
_CELL_HEIGHT = 88
_LOW_CELL_HEIGHT = 54
_SMALL_CELL_HEIGHT = 50
_MARGIN_GAP = 9  # between the cells and the headings beside them
_COLUMN_INSET = 3
_MARGIN_SIZE = 13
_HEADING_SIZE = 14
_LONG_HEADING_SIZE = 12
_SMALLEST_HEADING_SIZE = 11
_UNSURE_SHARE = 0.27  # of the width of the cells
_LONG_HEADING = 20  # characters


def worded_matrix(
    voice: Voice, markable: Sequence[Measure] = (), group: int | None = None, low: bool = False
) -> Chart:
    """A click on a cell selects its cases in `group`. A `low` matrix has two lines a cell.

    When one of `markable` is the sketch's selection, the cells that it uses stand out.
    """
    binary = voice.card.binary
    low = low and max(map(len, voice.headings)) < _LONG_HEADING  # a long one needs a tall row
    unsure = _UnsureColumn.of(voice)
    matrix = _WordedMatrix(binary, voice, markable, group, low, unsure)
    counts = ", ".join(cell_count(binary, cell) for cell in Cell)
    sentences = [f"Confusion matrix, looking for {voice.sought_words}: {counts}."]
    sentences += [_row_described(binary, row) for row in truth_rows(voice)]
    for heading, total in zip(voice.headings, (binary.flagged, binary.unflagged), strict=True):
        sentences.append(f"Model said {heading}: {total:,} of {binary.total:,}.")
    if unsure:
        sentences += [f"{unsure.tip(row)}." for row in truth_rows(voice)]
    return Chart(matrix.draw, " ".join(sentences))


def _row_described(binary: Binary, row: TruthRow) -> str:
    if not row.total:
        return f"Actually {row.heading}: none in this file."
    shares = [
        f"{cell_count(binary, cell)} ({percent(binary.row_share(cell))})" for cell in row.cells
    ]
    return f"Actually {row.heading}: {row.total:,}, with {' and '.join(shares)}."


class _UnsureColumn(NamedTuple):
    heading: str
    of_positives: Rate
    of_negatives: Rate

    @staticmethod
    def of(voice: Voice) -> "_UnsureColumn | None":
        if not voice.card.abstains:
            return None
        confusion = voice.card.confusion
        positives = confusion.unsure_rate(voice.card.sought)
        return _UnsureColumn(voice.unsure_name, positives, confusion.unsure_rate() - positives)

    def rate(self, row: TruthRow) -> Rate:
        return self.of_positives if row.cells[0].is_positive else self.of_negatives

    def tip(self, row: TruthRow) -> str:
        return f"Actually {row.heading}, model said {self.heading}: {counts_of(self.rate(row))}"


@dataclass(frozen=True)
class _Layout:
    left_margin: float
    cell_width: float
    row_headings_fit: bool  # on one line

    @staticmethod
    def of(sketch: Sketch, headings: tuple[str, ...], has_unsure: bool) -> "_Layout":
        widest = max(sketch.measure(heading, _HEADING_SIZE, True) for heading in headings)
        left = min(max(widest, 52), max(sketch.width * 0.21, 66)) + _MARGIN_GAP
        cells = (sketch.width - left) * (1 - _UNSURE_SHARE if has_unsure else 1)
        return _Layout(left, (cells - _GAP) / 2, row_headings_fit=widest <= left)

    @property
    def column_lefts(self) -> tuple[float, float]:
        return self.left_margin, self.left_margin + self.cell_width + _GAP

    @property
    def unsure_left(self) -> float:
        return self.left_margin + 2 * (self.cell_width + _GAP) + _COLUMN_INSET


def draw_frame(
    sketch: Sketch, voice: Voice, cell_height: float = _CELL_HEIGHT, unsure: str | None = None
) -> list[list[Box]]:
    """Draw the headings, and return each row's boxes. `unsure` heads a third column."""
    layout = _Layout.of(sketch, voice.headings, unsure is not None)
    columns = [
        (left, layout.cell_width, heading)
        for left, heading in zip(layout.column_lefts, voice.headings, strict=True)
    ]
    if unsure is not None:
        columns.append((layout.unsure_left, sketch.width - layout.unsure_left, unsure))
    top = 4 + max(
        _draw_heading(sketch, left + _COLUMN_INSET, 0, "Model said", heading, width - 8)
        for left, width, heading in columns
    )
    rows = []
    for heading in voice.headings:
        heading_top = top + (cell_height / 2 - 20 if layout.row_headings_fit else 4)
        _draw_heading(sketch, 0, heading_top, "Actually", heading, layout.left_margin - 8)
        rows.append([Box(left, top, width, cell_height, radius=8) for left, width, _ in columns])
        top += cell_height + _GAP
    return rows


@dataclass(frozen=True)
class _WordedMatrix:
    binary: Binary
    voice: Voice
    markable: Sequence[Measure]
    group: int | None
    low: bool
    unsure: _UnsureColumn | None

    @property
    def cell_height(self) -> float:
        return _LOW_CELL_HEIGHT if self.low else _CELL_HEIGHT

    def draw(self, sketch: Sketch) -> None:
        unsure = self.unsure
        frame = draw_frame(sketch, self.voice, self.cell_height, unsure.heading if unsure else None)
        for row, boxes in zip(truth_rows(self.voice), frame, strict=True):
            for cell, box in zip(row.cells, boxes[:2], strict=True):
                self._draw_cell(sketch, box, cell, row.total)
            if unsure:
                self._draw_unsure(sketch, boxes[2], unsure, row)

    def _draw_unsure(self, sketch: Sketch, box: Box, column: _UnsureColumn, row: TruthRow) -> None:
        rate = column.rate(row)
        fill = unsure_shade(rate.value if rate.whole else 0)
        sketch.add(replace(box, fill=fill))
        lines = [(f"{rate.part:,}", 6, 17 if self.low else 25, True)]
        if not self.low:
            lines.append(("no answer", 41, 14, True))
        if rate.whole:
            lines.append((f"of all {rate.whole:,}", 30 if self.low else 62, 13, False))
        for text, down, size, bold in lines:
            fitted = sketch.fitted_size(text, size, bold, box.width - 14)
            sketch.text(box.x + 8, box.y + down, text, fitted, On(fill), bold=bold)
        key = Selection(unsure=True, positives=row.cells[0].is_positive, group=self.group)
        sketch.spots.append(Spot(box.x, box.y, box.width, box.height, column.tip(row), key))

    def _draw_cell(self, sketch: Sketch, box: Box, cell: Cell, row_total: int) -> None:
        marked = next((each for each in self.markable if each == sketch.selected), None)
        ink = _draw_cell_box(sketch, box, self.binary, cell, marked)

        def write(text: str, down: float, size: float, bold: bool) -> None:
            fitted = sketch.fitted_size(text, size, bold, box.width - 18)
            sketch.text(box.x + 10, box.y + down, text, fitted, ink, bold=bold)

        count = self.binary[cell]
        if row_total:
            share = f"{percent(self.binary.row_share(cell))} of the {row_total:,}"
        else:
            share = "none answered" if self.unsure else "none in this file"
        if self.low:
            write(cell_count(self.binary, cell), down=6, size=17, bold=True)
            write(share, down=30, size=13, bold=False)
        else:
            write(f"{count:,}", down=6, size=25, bold=True)
            write(cell_word(cell, count), down=38, size=17, bold=True)
            write(share, down=62, size=13, bold=False)

        tip = f"{cell_count(self.binary, cell)}: {share}"
        selection = Selection(cell, group=self.group)
        sketch.spots.append(Spot(box.x, box.y, box.width, box.height, tip, selection))


def _draw_heading(sketch: Sketch, x: float, y: float, lead: str, label: str, room: float) -> float:
    """Write a label under its quiet lead, and return its bottom."""
    below = sketch.text(x, y, lead, _MARGIN_SIZE, Ink.QUIET)
    size: float = _HEADING_SIZE if len(label) < _LONG_HEADING else _LONG_HEADING_SIZE
    fitting = [sketch.fitted_size(word, size, True, room) for word in label.split()]
    size = max(min(fitting, default=size), _SMALLEST_HEADING_SIZE)
    return sketch.text(x, below - 1, label, size, bold=True, width=room, lines=4)


def _uses(measure: Measure, cell: Cell) -> bool:
    return cell in measure.good + measure.bad


def _draw_cell_box(
    sketch: Sketch, box: Box, binary: Binary, cell: Cell, marked: Measure | None
) -> Colour:
    """Return the ink for the cell's text. A cell that the marked measure does not use is grey."""
    if marked and not _uses(marked, cell):
        sketch.add(replace(box, fill=Ink.TRACK))
        return Ink.QUIET
    fill = cell_fill(binary, cell)
    sketch.add(replace(box, fill=fill))
    if marked:
        outline_cell(sketch, box, cell, marked)
    return On(fill)


def small_matrix(voice: Voice, measure: Measure) -> Chart:
    binary = voice.card.binary

    def draw(sketch: Sketch) -> None:
        width = (sketch.width - _GAP - 4) / 2
        for row, cells in enumerate(CELL_ROWS):
            top = 4 + row * (_SMALL_CELL_HEIGHT + _GAP)
            for column, cell in enumerate(cells):
                box = Box(2 + column * (width + _GAP), top, width, _SMALL_CELL_HEIGHT, radius=6)
                _draw_small_cell(sketch, box, binary, cell, measure)

    good = listed(cell_count(binary, cell) for cell in measure.good)
    bad = listed(cell_count(binary, cell) for cell in measure.bad)
    return Chart(
        draw, f"The cells that {measure.noun} uses. In its favour: {good}. Against it: {bad}."
    )


def _draw_small_cell(
    sketch: Sketch, box: Box, binary: Binary, cell: Cell, measure: Measure
) -> None:
    ink = _draw_cell_box(sketch, box, binary, cell, measure)

    def write(text: str, down: float, size: float, bold: bool) -> None:
        fitted = sketch.fitted_size(text, size, True, box.width - 10)
        sketch.text(box.x + box.width / 2, box.y + down, text, fitted, ink, bold=bold, align=CENTRE)

    write(f"{binary[cell]:,}", down=6, size=16, bold=_uses(measure, cell))
    write(cell_word(cell, binary[cell]), down=27, size=12, bold=False)
