"""Rows of bars side by side, for comparing models, groups or costs; and a trend over time."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.stats.rates import Estimate
from reporting.charts.axes import TICK_SIZE, Axes, Scale, round_step
from reporting.charts.bars import range_bar
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import RIGHT, Box, Sketch, Spot
from reporting.wording.estimates import RANGE_LEVEL

_SHORTEST_BAR = 12
_TEXT_SIZE = 13
_NAME_LINE = 17
_MOST_NAME_LINES = 3
_PERIOD_NAME_GAP = 14


@dataclass(frozen=True)
class Bar:
    estimate: Estimate
    text: str  # the figure, or what stands in place of one that is not defined
    ink: Ink = Ink.BAR
    bold: bool = False
    likely: str = ""  # the range in words, for screen readers

    def __str__(self) -> str:
        return f"{self.text} (likely {self.likely})" if self.likely else self.text


@dataclass(frozen=True)
class BarRow:
    name: str
    bars: Sequence[Bar]  # one for each panel
    key: Hashable = None  # what a click on the row chooses


def round_top(rows: Sequence[BarRow], column: int) -> float:
    """Return a round number that no figure or range in a column exceeds."""
    estimates = [row.bars[column].estimate for row in rows]
    highest = max((estimate.high or estimate.value or 0 for estimate in estimates), default=0)
    return round_step(highest, 1) if highest else 1


def bar_panels(
    titles: Sequence[str], rows: Sequence[BarRow], description: str, tops: Sequence[float] = ()
) -> Chart:
    """`tops` gives what a full bar stands for under each title. Without it, that is 1."""

    def draw(sketch: Sketch) -> None:
        layout = _Layout.of(sketch, titles, rows, tops)
        y = _draw_titles(sketch, layout) + 4
        for row in rows:
            sketch.may_break(y)
            y = _draw_row(sketch, layout, row, y)
        sketch.reach(y)

    sentences = [description]
    for row in rows:
        figures = [f"{title} {bar}" for title, bar in zip(titles, row.bars, strict=True)]
        sentences.append(f"{row.name}: {', '.join(figures)}.")
    return Chart(draw, " ".join(sentences))


class _BarColumn(NamedTuple):
    title: str
    left: float
    full_value: float


@dataclass(frozen=True)
class _Layout:
    name_width: float
    column_width: float
    figure_width: float  # at the left of each column
    columns: list[_BarColumn]

    @staticmethod
    def of(
        sketch: Sketch, titles: Sequence[str], rows: Sequence[BarRow], tops: Sequence[float]
    ) -> "_Layout":
        widest_name = max(sketch.measure(row.name, 13.5, True) for row in rows)
        margin = min(widest_name + 18, sketch.width * 0.24)
        width = (sketch.width - margin) / len(titles)
        columns = [
            _BarColumn(title, margin + index * width, tops[index] if tops else 1)
            for index, title in enumerate(titles)
        ]
        figures = [bar.text for row in rows for bar in row.bars if bar.estimate.value is not None]
        widest_figure = max((sketch.measure(text, _TEXT_SIZE, True) for text in figures), default=0)
        return _Layout(margin - 14, width, widest_figure + 4, columns)


def _draw_titles(sketch: Sketch, layout: _Layout) -> float:
    """Return their bottom."""
    bottom = 0.0
    room = layout.column_width - 8
    for column in layout.columns:
        own_bottom = sketch.text(column.left, 0, column.title, _TEXT_SIZE, bold=True, width=room)
        bottom = max(bottom, own_bottom)
    return bottom


def _draw_row(sketch: Sketch, layout: _Layout, row: BarRow, top: float) -> float:
    """Return the row's bottom."""
    room = layout.name_width
    height = 9 + _NAME_LINE * len(
        sketch.wrapped(row.name, _TEXT_SIZE, True, room, _MOST_NAME_LINES)
    )
    if row.key is not None and row.key == sketch.selected:
        sketch.add(Box(0, top, sketch.width, height, Ink.PANEL))
    sketch.rule(top)
    sketch.text(4, top + 4, row.name, _TEXT_SIZE, bold=True, width=room, lines=_MOST_NAME_LINES)
    figures = []
    for column, bar in zip(layout.columns, row.bars, strict=True):
        _draw_bar(sketch, layout, column, bar, middle=top + height / 2)
        figures.append(f"{column.title} {bar.text}")
    tip = f"{row.name}: {', '.join(figures)}"
    sketch.spots.append(Spot(0, top, sketch.width, height, tip, row.key))
    return top + height


def _draw_bar(sketch: Sketch, layout: _Layout, column: _BarColumn, bar: Bar, middle: float) -> None:
    text_top = middle - 9
    if bar.estimate.value is None:
        size = sketch.fitted_size(bar.text, 12.5, False, layout.column_width - 4)
        sketch.text(column.left, text_top, bar.text, size, Ink.QUIET)
        return
    divide = column.left + layout.figure_width  # between the figure and its bar
    sketch.text(divide - 4, text_top, bar.text, _TEXT_SIZE, bold=bar.bold, align=RIGHT)
    room = layout.column_width - layout.figure_width - 16
    if room > _SHORTEST_BAR:
        range_bar(sketch, divide + 2, middle, room, bar.estimate, bar.ink, column.full_value)


class _TrendPoint(NamedTuple):
    place: int  # along the axis of time
    value: float
    row: BarRow
    bar: Bar


def trend(title: str, rows: Sequence[BarRow], column: int) -> Chart:
    """One column of the rows as a line, where each row is a period."""
    points = []
    for place, row in enumerate(rows):
        bar = row.bars[column]
        if bar.estimate.value is not None:
            points.append(_TrendPoint(place, bar.estimate.value, row, bar))

    def draw(sketch: Sketch) -> None:
        periods = Scale(-0.5, len(rows) - 0.5)
        values = Scale(0, round_top(rows, column))
        axes = Axes(sketch, top=30, height=150, across=periods, up=values)
        axes.grid(f"{title}, with its {RANGE_LEVEL} range")
        axes.line([(point.place, point.value) for point in points], Ink.ACCENT, 1.6)
        for point in points:
            _draw_trend_point(axes, point)
        _draw_period_names(axes, [row.name for row in rows])

    figures = [f"{point.row.name}: {point.bar}." for point in points]
    return Chart(draw, " ".join([f"{title} over time.", *figures]))


def _draw_trend_point(axes: Axes, point: _TrendPoint) -> None:
    bar = point.bar
    whisker = [(point.place, bar.estimate.low or 0), (point.place, bar.estimate.high or 0)]
    axes.line(whisker, Ink.BAR, 1.5)
    x = axes.x(point.place)
    y = axes.y(point.value)
    radius = 5 if bar.bold else 3.5
    axes.sketch.dot(x, y, radius, Ink.WRONG if bar.ink is Ink.WRONG else Ink.ACCENT)
    tip = f"{point.row.name}: {bar.text}"
    axes.sketch.spots.append(Spot(x - 7, y - 7, 14, 14, tip, point.row.key))


def _draw_period_names(axes: Axes, names: list[str]) -> None:
    """Skip each name that would run into the one before it, or off the edge."""
    free_from = 0.0
    for place, name in enumerate(names):
        centre = axes.x(place)
        half = axes.sketch.measure(name, TICK_SIZE, False) / 2
        if free_from <= centre - half and centre + half <= axes.sketch.width:
            axes.tick_label(centre, name)
            free_from = centre + half + _PERIOD_NAME_GAP
