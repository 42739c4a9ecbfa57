"""The matrix and the five measures when only the flagged cases were checked."""

from itertools import chain

from core.analysis.selection import Selection
from core.stats.binary import Binary, Cell
from core.stats.measures import FIVE, PRECISION
from core.stats.rates import Estimate
from reporting.charts.bars import range_bar
from reporting.charts.cells import CELL_ROWS, cell_count
from reporting.charts.matrix import draw_frame
from reporting.document import Chart
from reporting.palette import Colour, Ink, On, shade
from reporting.sketch import RIGHT, Box, Sketch, Spot
from reporting.wording.estimates import figure, range_of
from reporting.wording.phrases import cell_word
from reporting.wording.precision_only import CANNOT_BE_KNOWN
from reporting.wording.voice import Voice

_KNOWN = (Cell.TRUE_POSITIVE, Cell.FALSE_POSITIVE)
_TINT = 0.5
_INSET = 6
_QUESTION_SHARE = 0.6  # of the width
_FIGURE_WIDTH = 68


def flagged_cells(voice: Voice, checked: Binary) -> Chart:
    """The usual four cells, with a question mark in the two that no check reached."""

    def draw(sketch: Sketch) -> None:
        for cell, box in zip(chain(*CELL_ROWS), chain(*draw_frame(sketch, voice)), strict=True):
            if cell not in _KNOWN:
                _draw_cell(sketch, box, Ink.TRACK, Ink.QUIET, "?", cell_word(cell), "not known")
                continue
            count, fill = checked[cell], shade(cell.is_positive, _TINT)
            whole = f"of the {checked.flagged:,} checked"
            _draw_cell(sketch, box, fill, On(fill), f"{count:,}", cell_word(cell, count), whole)
            tip = cell_count(checked, cell)
            sketch.spots.append(Spot(box.x, box.y, box.width, box.height, tip, Selection(cell)))

    known = " and ".join(cell_count(checked, cell) for cell in _KNOWN)
    return Chart(
        draw,
        f"The matrix, as far as it is known. Model said {voice.sought_words}: {known}. "
        f"How many were missed or rightly ruled out {CANNOT_BE_KNOWN}.",
    )


def _draw_cell(sketch: Sketch, box: Box, fill: Colour, ink: Colour, *lines: str) -> None:
    sketch.add(Box(box.x, box.y, box.width, box.height, fill, radius=box.radius))
    forms = ((6, 25, True), (38, 17, True), (62, 13, False))
    for text, (down, size, bold) in zip(lines, forms, strict=True):
        fitted = sketch.fitted_size(text, size, bold, box.width - 18)
        sketch.text(box.x + 10, box.y + down, text, fitted, ink, bold=bold)


def precision_alone(voice: Voice, precision: Estimate, is_of_some: bool) -> Chart:
    """The five measures, of which only precision has a bar. `is_of_some`: not all were checked."""
    shown = figure(PRECISION, precision.value)
    whose = " of those checked" if is_of_some else ""
    likely = f"likely {range_of(PRECISION, precision)}"

    def draw(sketch: Sketch) -> None:
        left = sketch.width * _QUESTION_SHARE
        room = left - 2 * _INSET
        top = 0.0
        for measure in FIVE:
            name = f"{measure.name}{whose} · {likely}" if measure is PRECISION else measure.name
            sketch.rule(top)
            y = sketch.text(_INSET, top + 5, voice.question(measure), 14.4, bold=True, width=room)
            bottom = sketch.text(_INSET, y - 1, name, 12.4, Ink.QUIET, width=room) + 5
            middle = (top + bottom) / 2
            if measure is PRECISION:
                bar_left = left + _FIGURE_WIDTH
                sketch.text(bar_left - 10, middle - 12.5, shown, 19, bold=True, align=RIGHT)
                range_bar(sketch, bar_left, middle, sketch.width - bar_left, precision, Ink.BAR)
            else:
                sketch.text(left, middle - 9, CANNOT_BE_KNOWN, 13.4, Ink.QUIET)
            top = bottom
        sketch.reach(top)

    return Chart(
        draw,
        f"The five measures. Precision{whose}: {shown}, {likely}. "
        f"Accuracy, recall, specificity and F1 {CANNOT_BE_KNOWN}.",
    )
