"""Each class as a row of two bars with ranges: how much of it is found, and how often it is right.

A `BarList` draws any one row alone, so a list of thousands costs only the rows in view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.analysis.selection import Selection
from core.analysis.targets import Outcome
from core.stats.measures import PRECISION, RECALL, Measure
from core.stats.rates import Estimate
from core.text import capital, isolated
from reporting.charts.bars import range_bar
from reporting.document import Chart
from reporting.palette import Colour, Ink, On, shade
from reporting.sketch import LEADING, RIGHT, Box, Line, Sketch, Spot
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent
from reporting.wording.phrases import counts_of
from reporting.wording.terms import OUTCOME_NAMES
from reporting.wording.voice import Voice

_SIZE = 13.5
_TWO_LINE_SIZE = 11.5
_SMALL = 12
_INSET = 6
_GAP = 12
_FIGURE_WIDTH = 40
_NAME_SHARES = (0.18, 0.38)  # the least and the most of the width
_MEASURED_NAMES = 60
_ROW_HEIGHT = 26
_TWO_LINE_ROW = 33
_OUTCOME_WIDTH = 54
_OUTCOME_TINT = 0.3


class RowBar(NamedTuple):
    estimate: Estimate
    is_behind: bool
    lacking: str  # stands in place of a figure that is not defined
    target: float | None = None


class ListedRow(NamedTuple):
    name: str
    bars: tuple[RowBar, ...]
    size: int
    tip: str
    outcome: Outcome | None = None  # of the targets for every class


class _BarColumns(NamedTuple):
    name_width: float
    lefts: list[float]
    width: float  # of a figure and its bar
    outcome_left: float


@dataclass(frozen=True)
class BarList:
    names: Sequence[str]  # of the first rows, which settle the width of their column
    titles: Sequence[str]  # of the bars
    size_title: str
    largest_size: int
    row: Callable[[int], ListedRow]  # by class
    key: str  # what the colour of a row that is behind means, if there is one
    has_outcomes: bool = field(default=False, kw_only=True)

    def columns(self, sketch: Sketch) -> _BarColumns:
        least, most = (share * sketch.width for share in _NAME_SHARES)
        wanted = max(sketch.measure(name, _SIZE, True) for name in self.names) + 1
        name_width = min(max(wanted, least), most)
        sizes = max(
            sketch.measure(f"{self.largest_size:,}", _SIZE, False),
            min(sketch.measure(self.size_title, _SMALL, False), 70),
        )
        left = _INSET + name_width + _GAP / 2
        right = (
            sketch.width - sizes - _INSET - (_OUTCOME_WIDTH + _GAP / 2 if self.has_outcomes else 0)
        )
        step = (right - left) / len(self.titles)
        lefts = [left + step * position for position in range(len(self.titles))]
        return _BarColumns(name_width, lefts, step - _GAP / 2, right)

    def draw_header(self, sketch: Sketch, columns: _BarColumns) -> float:
        """Return its bottom."""
        room = columns.width - 6
        lines = [len(sketch.wrapped(title, _SMALL, False, room)) for title in self.titles]
        for left, title, own_lines in zip(columns.lefts, self.titles, lines, strict=True):
            top = (max(lines) - own_lines) * _SMALL * LEADING
            sketch.text(left + 6, top, title, _SMALL, Ink.QUIET, width=room)
        last_line = (max(lines) - 1) * _SMALL * LEADING
        right = sketch.width - _INSET
        sketch.text(
            right, last_line, self.size_title, _SMALL, Ink.QUIET, align=RIGHT, width=70, lines=1
        )
        if self.has_outcomes:
            sketch.text(columns.outcome_left + 5, last_line, "Target", _SMALL, Ink.QUIET)
        if self.key:
            sketch.add(Box(_INSET, last_line + 3, 10, 10, Ink.WRONG, radius=2))
            size = sketch.fitted_size(self.key, _SMALL, False, columns.name_width - 8)
            sketch.text(_INSET + 14, last_line, self.key, size, Ink.QUIET)
        sketch.reach(sketch.height + 4)
        return sketch.height

    def draw_row(
        self, sketch: Sketch, columns: _BarColumns, index: int, top: float, height: float
    ) -> None:
        row = self.row(index)
        key = Selection(truth=index)
        middle = top + height / 2
        if sketch.selected == key:
            sketch.add(Box(0, top, sketch.width, height, Ink.PANEL, radius=5))
        sketch.rule(top)
        _draw_name(sketch, row, middle, columns.name_width)
        for left, bar in zip(columns.lefts, row.bars, strict=True):
            _draw_bar(sketch, bar, left, middle, columns.width)
        if row.outcome:
            _draw_outcome(sketch, row.outcome, columns.outcome_left, middle)
        y = middle - _SIZE * 0.66
        sketch.text(sketch.width - _INSET, y, f"{row.size:,}", _SIZE, Ink.QUIET, align=RIGHT)
        sketch.spots.append(Spot(0, top, sketch.width, height, row.tip, key))
        sketch.reach(top + height)


def _draw_name(sketch: Sketch, row: ListedRow, middle: float, width: float) -> None:
    bold = any(bar.is_behind for bar in row.bars)
    size = _SIZE if sketch.measure(row.name, _SIZE, bold) <= width else _TWO_LINE_SIZE
    lines = sketch.wrapped(row.name, size, bold, width, 2)
    top = middle - len(lines) * size * LEADING / 2
    sketch.text(_INSET, top, row.name, size, bold=bold, width=width, lines=2)


def _draw_outcome(sketch: Sketch, outcome: Outcome, left: float, middle: float) -> None:
    ink: Colour = Ink.QUIET
    if outcome is not Outcome.UNCLEAR:
        fill = shade(outcome is Outcome.MET, _OUTCOME_TINT)
        sketch.add(Box(left, middle - 9, _OUTCOME_WIDTH, 18, fill, radius=4))
        ink = On(fill)
    name = capital(OUTCOME_NAMES[outcome])
    size = sketch.fitted_size(name, _SMALL, False, _OUTCOME_WIDTH - 8)
    sketch.text(left + 5, middle - size * 0.66, name, size, ink)


def _draw_bar(sketch: Sketch, bar: RowBar, left: float, middle: float, width: float) -> None:
    if bar.estimate.value is None:
        sketch.text(left + 6, middle - _SMALL * 0.66, bar.lacking, _SMALL, Ink.QUIET)
        return
    shown = percent(bar.estimate.value, 0)
    size = sketch.fitted_size(shown, _SIZE, True, _FIGURE_WIDTH)
    sketch.text(left + _FIGURE_WIDTH - 2, middle - size * 0.66, shown, size, bold=True, align=RIGHT)
    start = left + _FIGURE_WIDTH + 4
    ink = Ink.WRONG if bar.is_behind else Ink.BAR
    range_bar(sketch, start, middle, left + width - start, bar.estimate, ink)
    if bar.target is not None:
        x = start + bar.target * (left + width - start)
        sketch.add(Line([(x, middle - 10), (x, middle + 10)], Ink.TEXT, weight=2))


def class_list(voice: Voice) -> BarList:
    card = voice.card
    confusion = card.confusion
    behind = {(each.class_index, each.measure) for each in card.clear_laggards}
    results = voice.class_targets.by_class if voice.class_targets else {}

    def bar(index: int, measure: Measure, lacking: str) -> RowBar:
        estimate = measure.of(confusion.binary(index))
        checks = results[index].checks if index in results else []
        # A target that counts "unsure" answers is for another figure than the bar's.
        marks = [
            each.wanted for each in checks if each.measure is measure and not each.counts_unsure
        ]
        return RowBar(estimate, (index, measure) in behind, lacking, marks[0] if marks else None)

    def row(index: int) -> ListedRow:
        bars = (bar(index, RECALL, "never true"), bar(index, PRECISION, "never said"))
        name = voice.labels[index]
        tip = row_in_words(name, *bars)
        outcome = results[index].outcome if index in results else None
        if outcome:
            tip += f" Target: {OUTCOME_NAMES[outcome]}."
        return ListedRow(name, bars, confusion.actual[index], tip, outcome)

    return BarList(
        [voice.labels[index] for index in card.weakest_first[:_MEASURED_NAMES]],
        ("Found (recall)", "Right when said (precision)"),
        _size_title(voice),
        max(confusion.actual),
        row,
        "Clearly behind" if behind else "",
        has_outcomes=bool(results),
    )


def _size_title(voice: Voice) -> str:
    if voice.card.abstains:
        return "Answered"
    return "Estimated" if voice.card.confusion.is_estimated else capital(voice.noun.many)


def row_in_words(name: str, recall: RowBar, precision: RowBar) -> str:
    figures = f"{_bar_in_words('found', recall)}; {_bar_in_words('right when said', precision)}"
    behind = " Clearly behind." if recall.is_behind or precision.is_behind else ""
    return f"{isolated(name)}: {figures}.{behind}"


def _bar_in_words(title: str, bar: RowBar) -> str:
    rate = bar.estimate.rate
    if rate is None:
        return bar.lacking
    likely = share_range(bar.estimate, 0)
    return f"{title} {percent(rate.value, 0)} ({counts_of(rate)}, likely {likely})"


def class_bars(voice: Voice, most: int) -> Chart:
    """The weakest classes, weakest first."""
    order = "in order" if voice.lists_by_grade(most) else "weakest first"
    return bars_chart(class_list(voice), voice.listed_classes(most), f"classes as bars, {order}")


def bars_chart(bars: BarList, classes: Sequence[int], called: str) -> Chart:
    def draw(sketch: Sketch) -> None:
        columns = bars.columns(sketch)
        top = bars.draw_header(sketch, columns)
        for index in classes:
            name_width = sketch.measure(bars.row(index).name, _TWO_LINE_SIZE, True)
            height = _TWO_LINE_ROW if name_width > columns.name_width else _ROW_HEIGHT
            bars.draw_row(sketch, columns, index, top, height)
            top += height

    described = " ".join(bars.row(index).tip for index in classes)
    return Chart(draw, f"The {called}. {described}")
