"""A measure's sum in this file's counts, and F1 on a line beside the ordinary average."""

from dataclasses import dataclass

from core.stats.binary import Binary, Cell
from core.stats.measures import Measure
from reporting.charts.cells import cell_fill, outline_cell
from reporting.document import Chart
from reporting.palette import Ink, On
from reporting.sketch import CENTRE, Box, Line, Sketch
from reporting.wording.estimates import figure
from reporting.wording.numbers import decimal
from reporting.wording.phrases import cell_word
from reporting.wording.voice import Voice

_SUM_LEFT = 2.0
_SUM_TOP = 3.0
_SUM_LINE = 36
_TERM_SIZE = 14.5
_TERM_HEIGHT = 28
_TERM_GAP = 6
_CELL_PADDING = 8

_AXIS_Y = 34
_AXIS_MARGIN = 18
_MARK_SIZE = 13


@dataclass(frozen=True)
class _Term:
    text: str
    cell: Cell | None = None  # the one whose count this is
    bold: bool = False


def measure_sum(voice: Voice, measure: Measure) -> Chart:
    binary = voice.card.binary
    terms = _terms(binary, measure)

    def draw(sketch: Sketch) -> None:
        x = _SUM_LEFT
        y = _SUM_TOP
        for term in terms:
            padding = _CELL_PADDING if term.cell else 0
            width = sketch.measure(term.text, _TERM_SIZE, term.bold) + 2 * padding
            if x + width > sketch.width:
                x = _SUM_LEFT
                y += _SUM_LINE
            if term.cell:
                fill = cell_fill(binary, term.cell)
                box = Box(x, y, width, _TERM_HEIGHT, fill, radius=6)
                sketch.add(box)
                outline_cell(sketch, box, term.cell, measure)
                sketch.text(x + padding, y + 4, term.text, _TERM_SIZE, On(fill))
            else:
                sketch.text(x, y + 4, term.text, _TERM_SIZE, bold=term.bold)
            x += width + _TERM_GAP
        sketch.reach(y + (_TERM_HEIGHT + _SUM_TOP))

    return Chart(draw, " ".join(term.text for term in terms))


def _terms(binary: Binary, measure: Measure) -> list[_Term]:
    good = _added(binary, measure.good)
    if measure.good_weight != 1:
        good = [_Term(f"{measure.good_weight} ×"), *good]
    if len(measure.good) == 1:
        numerator = good
        denominator = _bracketed([*good, _Term("+"), *_added(binary, measure.bad)])
    else:
        numerator = _bracketed(good)
        denominator = [_Term(f"all {binary.total:,}")]
    result = _Term(f"= {figure(measure, measure.of(binary).value)}", bold=True)
    return [*numerator, _Term("÷"), *denominator, result]


def _added(binary: Binary, cells: tuple[Cell, ...]) -> list[_Term]:
    terms: list[_Term] = []
    for cell in cells:
        if terms:
            terms.append(_Term("+"))
        terms.append(_Term(f"{binary[cell]:,} {cell_word(cell, binary[cell])}", cell))
    return terms


def _bracketed(terms: list[_Term]) -> list[_Term]:
    return [_Term("("), *terms, _Term(")")]


@dataclass(frozen=True)
class _Mark:
    name: str
    value: float
    stands_out: bool = False

    @property
    def text(self) -> str:
        return f"{self.name} {decimal(self.value)}"

    def x(self, sketch: Sketch) -> float:
        return _AXIS_MARGIN + self.value * (sketch.width - 2 * _AXIS_MARGIN)


def harmonic_line(precision: float, recall: float) -> Chart:
    """Precision and recall are labelled above the line, and their two means below it."""
    mean = (precision + recall) / 2
    average = _Mark("ordinary average", mean)
    f1 = _Mark("F1", precision * recall / mean if mean else 0.0, stands_out=True)
    lower, higher = sorted(
        [_Mark("precision", precision), _Mark("recall", recall)], key=lambda mark: mark.value
    )

    def draw(sketch: Sketch) -> None:
        _draw_axis(sketch)
        _draw_labels(sketch, lower, higher, top=0, leader_end=19)
        _draw_labels(sketch, f1, average, top=50, leader_end=49)
        sketch.dot(lower.x(sketch), _AXIS_Y, 5, Ink.TEXT)
        sketch.dot(higher.x(sketch), _AXIS_Y, 5, Ink.TEXT)
        sketch.dot(average.x(sketch), _AXIS_Y, 5, Ink.PAPER, Ink.TEXT)
        sketch.dot(f1.x(sketch), _AXIS_Y, 6.5, Ink.ACCENT)

    marks = ", ".join(mark.text for mark in (lower, higher, f1, average))
    return Chart(draw, f"{marks}, on a line from 0 to 1.")


def _draw_axis(sketch: Sketch) -> None:
    ends = [(_AXIS_MARGIN, _AXIS_Y), (sketch.width - _AXIS_MARGIN, _AXIS_Y)]
    sketch.add(Line(ends, Ink.RULE, 4))
    sketch.text(2, _AXIS_Y - 9, "0", 12.5, Ink.QUIET)
    sketch.text(sketch.width - 8, _AXIS_Y - 9, "1", 12.5, Ink.QUIET)


def _draw_labels(sketch: Sketch, left: _Mark, right: _Mark, top: float, leader_end: float) -> None:
    """Label two marks, with a leader from each mark to its label."""
    for mark, centre in zip((left, right), _label_centres(sketch, left, right), strict=True):
        ink = Ink.ACCENT if mark.stands_out else Ink.QUIET
        sketch.add(Line([(mark.x(sketch), _AXIS_Y), (centre, leader_end)], Ink.EDGE))
        sketch.text(centre, top, mark.text, _MARK_SIZE, ink, bold=mark.stands_out, align=CENTRE)


def _label_centres(sketch: Sketch, left: _Mark, right: _Mark) -> tuple[float, float]:
    """Push two labels apart until they do not overlap, and keep both within the sketch."""
    left_half = sketch.measure(left.text, _MARK_SIZE, True) / 2 + 5
    right_half = sketch.measure(right.text, _MARK_SIZE, True) / 2 + 5
    least_distance = left_half + right_half
    push = max(0, least_distance - (right.x(sketch) - left.x(sketch))) / 2

    right_centre = max(right.x(sketch) + push, 2 * left_half + right_half)
    right_centre = min(right_centre, sketch.width - right_half)
    left_centre = max(left.x(sketch) - push, left_half)
    left_centre = min(left_centre, right_centre - least_distance)
    return left_centre, right_centre
