"""The five measures as bars with ranges."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from core.stats.measures import ACCURACY, F1, FIVE, RECALL, Measure
from core.stats.rates import Estimate
from core.text import capital
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import RIGHT, Box, Line, Sketch, Spot
from reporting.wording.estimates import RANGE_LEVEL, figure, over_classes, range_of
from reporting.wording.voice import Voice

_BAR_HEIGHT = 13
_BAR_RADIUS = 3
_SHORTEST_FILL = 1.5
_WHISKER_WEIGHT = 1.3
_WHISKER_CAP = 5  # above and below the whisker

_NARROWEST_WITH_COLUMNS = 590
_ROOMY_WIDTH = 720
_FIGURE_COLUMN = 84
_SHORTEST_BAR = 50
_RANGE_COLUMN = 116
_INSET = 6
_TITLE_SIZE = 14.4
_TITLE_LINE = 19
_SMALL_SIZE = 12.4
_SMALL_LINE = 16.4
_SIDE_SIZE = 13.4  # of the range and the shortcut's figure
_LONGEST_LARGE_FIGURE = 6  # characters


def range_bar(
    sketch: Sketch,
    x: float,
    middle: float,
    width: float,
    estimate: Estimate,
    ink: Ink,
    top: float = 1,
) -> None:
    """Draw a figure along a track, with a whisker for its range. A full track stands for `top`."""
    y = middle - _BAR_HEIGHT / 2
    sketch.add(Box(x, y, width, _BAR_HEIGHT, Ink.TRACK, radius=_BAR_RADIUS))
    if estimate.value:
        filled = max(width * estimate.value / top, _SHORTEST_FILL)
        sketch.add(Box(x, y, filled, _BAR_HEIGHT, ink, radius=min(_BAR_RADIUS, filled / 2)))
    if estimate.low is None or estimate.high is None:
        return
    low = x + width * min(estimate.low / top, 1)
    high = x + width * min(estimate.high / top, 1)
    sketch.add(Line([(low, middle), (high, middle)], Ink.TEXT, _WHISKER_WEIGHT))
    for end in (low, high):
        cap = [(end, middle - _WHISKER_CAP), (end, middle + _WHISKER_CAP)]
        sketch.add(Line(cap, Ink.TEXT, _WHISKER_WEIGHT))


def shortcut_figure(voice: Voice, measure: Measure) -> str:
    """Write the shortcut's figure. A mean that skips classes counts as not defined."""
    estimate = voice.card.shortcut_card.estimate(measure)
    return figure(measure, None if estimate.skips_classes else estimate.value)


def five_measures(voice: Voice, compact: bool = False) -> Chart:
    """With `compact`, the technical names stand alone, without ranges in words or the shortcut."""
    estimates = {measure: voice.card.estimate(measure) for measure in FIVE}

    def draw(sketch: Sketch) -> None:
        layout = _Layout.of(sketch, voice, compact)
        y = _column_titles(sketch, voice, layout) if layout.form is _Form.WIDE else 0
        for measure, estimate in estimates.items():
            y = _MeasureRow(voice, measure, estimate).draw(sketch, layout, y)
        sketch.reach(y)

    rows = [_MeasureRow(voice, measure, estimate) for measure, estimate in estimates.items()]
    description = " ".join(["The five measures.", *(row.described() for row in rows)])
    return Chart(draw, description, 0 if compact else _ROOMY_WIDTH)


class _Form(Enum):
    COMPACT = auto()
    NARROW = auto()  # the range and the shortcut are written under the question
    WIDE = auto()  # they have columns of their own


@dataclass(frozen=True)
class _Layout:
    form: _Form
    figure_right: float
    range_left: float  # beyond the edge when there is no such column
    shortcut_left: float
    padding: float = 5

    @staticmethod
    def of(sketch: Sketch, voice: Voice, compact: bool) -> "_Layout":
        width = sketch.width
        if compact:
            return _Layout(_Form.COMPACT, width * 0.62, width + 12, width, padding=4)
        if width < _NARROWEST_WITH_COLUMNS:
            return _Layout(_Form.NARROW, width * 0.82, width + 12, width, padding=4)
        shortcut_left = width - max(84, width * 0.125)
        range_left = shortcut_left - _RANGE_COLUMN
        widest = max(sketch.measure(voice.question(each), _TITLE_SIZE, True) for each in FIVE)
        wanted = max(widest + _FIGURE_COLUMN, width * 0.46)
        figure_right = min(wanted, range_left - _SHORTEST_BAR - 26)
        return _Layout(_Form.WIDE, figure_right, range_left, shortcut_left)


def _column_titles(sketch: Sketch, voice: Voice, layout: _Layout) -> float:
    """Return where the first row starts."""
    shortcut = capital(voice.shortcut)
    room = sketch.width - layout.shortcut_left
    if len(sketch.wrapped(shortcut, _SMALL_SIZE, False, room)) > 2:
        shortcut = "Always the commonest class"
    bottom = sketch.text(layout.shortcut_left, 0, shortcut, _SMALL_SIZE, Ink.QUIET, width=room)
    last_line = bottom - _SMALL_LINE
    sketch.text(
        layout.range_left, last_line, f"Likely range ({RANGE_LEVEL})", _SMALL_SIZE, Ink.QUIET
    )
    sketch.text(_INSET, last_line, "Question", _SMALL_SIZE, Ink.QUIET)
    return bottom + 4


class _Footing(NamedTuple):
    """A figure's technical name, and the counts or the classes that it rests on."""

    name: str
    detail: str


class _RowHeading(NamedTuple):
    title: str
    small_print: str


@dataclass(frozen=True)
class _MeasureRow:
    voice: Voice
    measure: Measure
    estimate: Estimate

    def draw(self, sketch: Sketch, layout: _Layout, top: float) -> float:
        """Return the row's bottom."""
        shown = figure(self.measure, self.estimate.value)
        is_large = self.estimate.value is not None and len(shown) <= _LONGEST_LARGE_FIGURE
        size = 19 if is_large else 14
        heading = self._heading(layout.form)
        room = layout.figure_right - sketch.measure(shown, size, True) - 18
        height = _height_of(sketch, heading, room) + 2 * layout.padding - 1
        middle = top + height / 2

        if sketch.selected == self.measure:
            sketch.add(Box(0, top, sketch.width, height, Ink.PANEL))
        sketch.rule(top)
        _draw_heading(sketch, heading, top + layout.padding, room)
        sketch.text(layout.figure_right, middle - size * 0.66, shown, size, bold=True, align=RIGHT)
        self._draw_bar(sketch, layout, middle)
        if layout.form is _Form.WIDE:
            self._draw_side_columns(sketch, layout, middle - 9)

        tip = f"{self.measure.name}: {shown}. {self.measure.meaning}"
        key = None if layout.form is _Form.COMPACT else self.measure
        sketch.spots.append(Spot(0, top, sketch.width, height, tip, key))
        return top + height

    def described(self) -> str:
        footing = self._footing()
        facts = [footing.detail]
        if likely := range_of(self.measure, self.estimate):
            facts.append(f"likely {likely}")
        return (
            f"{self.voice.question(self.measure)} "
            f"{footing.name}: {figure(self.measure, self.estimate.value)} ({'; '.join(facts)}). "
            f"{capital(self.voice.shortcut)}: {shortcut_figure(self.voice, self.measure)}."
        )

    def _heading(self, form: _Form) -> _RowHeading:
        footing = self._footing()
        if form is _Form.COMPACT:
            return _RowHeading(self.measure.name, capital(footing.detail))
        question = self.voice.question(self.measure)
        facts = [footing.name, footing.detail]
        if form is _Form.WIDE:
            return _RowHeading(question, " · ".join(facts))
        if likely := range_of(self.measure, self.estimate):
            facts.append(f"likely {likely}")
        shortcut = f"{capital(self.voice.shortcut)}: {shortcut_figure(self.voice, self.measure)}"
        return _RowHeading(question, f"{' · '.join(facts)}\n{shortcut}")

    def _footing(self) -> _Footing:
        measure = self.measure
        estimate = self.estimate
        name = "Recall, or sensitivity" if measure is RECALL else measure.name
        if estimate.value is None:
            return _Footing(name, estimate.reason)
        is_mean = self.voice.card.task.is_mean(measure)
        if is_mean and not measure.is_percentage:
            return _Footing(f"Mean {measure.noun}", f"{over_classes(estimate)} · 1 is best")
        if is_mean:
            return _Footing(f"Mean {measure.noun}", over_classes(estimate))
        if not measure.is_percentage:
            return _Footing("F1 score" if measure is F1 else name, "1 is best")
        if estimate.rate and estimate.rate.is_estimated:
            return _Footing(name, f"estimated from {self.voice.rows_behind(estimate.rate)}")
        return _Footing(name, f"{estimate.part:,} of {estimate.whole:,}")

    def _draw_bar(self, sketch: Sketch, layout: _Layout, middle: float) -> None:
        if self.estimate.value is None:
            return
        ink = Ink.NEUTRAL if self.measure is ACCURACY else Ink.BAR
        width = layout.range_left - layout.figure_right - 26
        range_bar(sketch, layout.figure_right + 10, middle, width, self.estimate, ink)

    def _draw_side_columns(self, sketch: Sketch, layout: _Layout, y: float) -> None:
        likely = range_of(self.measure, self.estimate)
        size = sketch.fitted_size(likely, _SIDE_SIZE, False, _RANGE_COLUMN - 8)
        sketch.text(layout.range_left, y, likely, size, Ink.QUIET)
        shortcut = shortcut_figure(self.voice, self.measure)
        sketch.text(layout.shortcut_left, y, shortcut, _SIDE_SIZE, Ink.QUIET)


def _height_of(sketch: Sketch, heading: _RowHeading, room: float) -> float:
    title = sketch.wrapped(heading.title, _TITLE_SIZE, True, room)
    small_print = sketch.wrapped(heading.small_print, _SMALL_SIZE, False, room)
    return _TITLE_LINE * len(title) + _SMALL_LINE * len(small_print)


def _draw_heading(sketch: Sketch, heading: _RowHeading, top: float, room: float) -> None:
    below = sketch.text(_INSET, top, heading.title, _TITLE_SIZE, bold=True, width=room)
    sketch.text(_INSET, below - 1, heading.small_print, _SMALL_SIZE, Ink.QUIET, width=room)
