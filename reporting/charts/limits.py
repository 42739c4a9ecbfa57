"""The limits that a claim sets on each measure, as stretches of a track."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.analysis.claims.region import Extremes
from reporting.document import Chart
from reporting.palette import Colour, Ink, Tint
from reporting.sketch import RIGHT, Box, Sketch

_BAR_HEIGHT = 13
_SHORTEST_BAR = 4
_FIGURE_COLUMN = 128
_GAP = 14
_ONE_LINE_FROM = 720  # wide enough for the name to stand beside the question
_NAME_COLUMN = 190


@dataclass(frozen=True)
class LimitRow:
    question: str
    name: str
    standing: str  # whether it was given, follows or is unknown
    shown: str
    limits: Extremes | None
    is_open: bool


def limit_bars(rows: Sequence[LimitRow]) -> Chart:
    def draw(sketch: Sketch) -> None:
        y = 0.0
        for row in rows:
            y = _draw_row(sketch, row, y)
        sketch.rule(y)

    described = [f"{row.question} {row.name}, {row.standing}: {row.shown}." for row in rows]
    return Chart(draw, " ".join(["The limits on each measure.", *described]))


def _draw_row(sketch: Sketch, row: LimitRow, top: float) -> float:
    """Return the row's bottom."""
    is_one_line = sketch.width >= _ONE_LINE_FROM
    room = sketch.width * (0.33 if is_one_line else 0.44)
    ink = Ink.WARNING if row.is_open else Ink.QUIET
    small_print = f"{row.name} · {row.standing}"
    sketch.rule(top)
    below = sketch.text(0, top + 5, row.question, 14.4, bold=True, width=room)
    if is_one_line:
        beside = sketch.text(room + _GAP, top + 6, small_print, 13, ink, width=_NAME_COLUMN)
        bottom = max(below, beside) + 6
        room += _GAP + _NAME_COLUMN
    else:
        bottom = sketch.text(0, below - 1, small_print, 12.4, ink, width=room) + 3
    middle = (top + bottom) / 2
    right = room + _FIGURE_COLUMN
    size = sketch.fitted_size(row.shown, 16, True, _FIGURE_COLUMN - 6)
    sketch.text(right, middle - size * 0.66, row.shown, size, bold=True, align=RIGHT)
    if row.limits:
        fill = Tint(Ink.WRONG, 0.55) if row.is_open else Ink.ACCENT
        _draw_bar(sketch, row.limits, right + _GAP, middle - _BAR_HEIGHT / 2, fill)
    return bottom


def _draw_bar(sketch: Sketch, limits: Extremes, left: float, y: float, fill: Colour) -> None:
    width = sketch.width - left
    length = max(width * (limits.high - limits.low), _SHORTEST_BAR)
    start = min(width * limits.low, width - length)
    sketch.add(Box(left, y, width, _BAR_HEIGHT, Ink.TRACK, radius=3))
    sketch.add(Box(left + start, y, length, _BAR_HEIGHT, fill, radius=2))
