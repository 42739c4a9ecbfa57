"""Figures by period: several measures on one axis of time, and a card's small line."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from core.stats.rates import Estimate, Range
from core.text import amount
from reporting.charts.axes import TICK_SIZE, Scale, round_step
from reporting.document import Chart
from reporting.palette import Ink, Tint
from reporting.sketch import CENTRE, RIGHT, Box, Line, Point, Sketch, Spot

_TITLES = 118  # their width
_TICKS = 42
_ROW = 74
_LOW_ROW = 58
_HEADROOM = 17  # for the figures over the highest points
_FOOTROOM = 9
_COUNTS = 46
_FIGURE_SIZE = 11.5
_FIGURE_HEIGHT = 16
_NARROWEST_SCALE = 0.08  # so that a steady figure looks steady
_NAME_GAP = 12
_SMALL_HEIGHT = 46
_BAND = Tint(Ink.BAR, 0.25)


class Moment(NamedTuple):
    """A period on the axis."""

    name: str
    short_name: str
    position: int
    cases: int = 0
    is_provisional: bool = False
    key: Hashable = None


class Track(NamedTuple):
    """One measure, with an entry for each period."""

    title: str
    estimates: Sequence[Estimate]
    figures: Sequence[str]
    ranges: Sequence[str] = ()
    worse: range = range(0)  # the periods to mark
    target: float | None = None
    is_percentage: bool = True

    def write(self, value: float) -> str:
        return f"{amount(100 * value)}%" if self.is_percentage else amount(value)

    def words(self, place: int) -> str:
        likely = f" (likely {self.ranges[place]})" if self.ranges and self.ranges[place] else ""
        return f"{self.title} {self.figures[place]}{likely}"


@dataclass(frozen=True)
class _TimeAxis:
    sketch: Sketch
    moments: Sequence[Moment]
    left: float
    right: float

    @property
    def step(self) -> float:
        periods = self.moments[-1].position - self.moments[0].position + 1
        return (self.right - self.left) / periods

    def x(self, place: int) -> float:
        offset = self.moments[place].position - self.moments[0].position
        return self.left + (offset + 0.5) * self.step

    def has_room_for(self, texts: Sequence[str]) -> bool:
        return max(self.sketch.measure(text, _FIGURE_SIZE, True) for text in texts) + 4 <= self.step

    def write_names(self, top: float, size: float = TICK_SIZE) -> list[float]:
        """Work back from the latest, skipping each name that would run into the one after it.

        Return where the periods that were named lie.
        """
        sketch = self.sketch
        named = []
        free_until = math.inf
        for place in reversed(range(len(self.moments))):
            name = self.moments[place].short_name
            width = min(sketch.measure(name, size, False) + 1, max(self.step - _NAME_GAP, 90))
            centre = min(max(self.x(place), width / 2), sketch.width - width / 2)
            if centre + width / 2 <= free_until:
                sketch.text(centre, top, name, size, Ink.QUIET, align=CENTRE, width=width, lines=1)
                free_until = centre - width / 2 - _NAME_GAP
                named.append(self.x(place))
        return named


def measures_by_period(
    moments: Sequence[Moment], tracks: Sequence[Track], counted: str, is_low: bool = False
) -> Chart:
    """`counted` is the title of the number of cases. A low chart suits a slide."""
    row = _LOW_ROW if is_low else _ROW
    tips = [
        f"{moment.name}: {counted} {moment.cases:,}; "
        + "; ".join(track.words(place) for track in tracks)
        for place, moment in enumerate(moments)
    ]

    def draw(sketch: Sketch) -> None:
        axis = _TimeAxis(sketch, moments, min(_TITLES, sketch.width / 5) + _TICKS, sketch.width)
        foot = row * len(tracks) + _COUNTS
        for place, moment in enumerate(moments):
            area = (axis.x(place) - axis.step / 2, 0, axis.step, foot + 22)
            sketch.spots.append(Spot(*area, tips[place], moment.key))
            if moment.key is not None and moment.key == sketch.selected:
                sketch.add(Box(*area, Ink.PANEL))
        for index, track in enumerate(tracks):
            _draw_track(axis, track, index * row, row)
        _draw_counts(axis, counted, foot)
        for x in axis.write_names(foot + 4):
            sketch.add(Line([(x, foot), (x, foot + 4)], Ink.EDGE))
        sketch.reach(foot + 22)

    return Chart(draw, f"The figures over time. {'. '.join(tips)}.")


def _scale_of(values: Sequence[float]) -> Scale:
    low, high = min(values, default=0), max(values, default=1)
    spare = max(_NARROWEST_SCALE - (high - low), 0)
    low = max(min(low - spare / 2, 1 - _NARROWEST_SCALE), 0)
    high = min(max(high + spare / 2, _NARROWEST_SCALE), 1)
    step = round_step(high - low, 8)
    return Scale(step * math.floor(low / step + 1e-9), step * math.ceil(high / step - 1e-9))


def _draw_track(axis: _TimeAxis, track: Track, top: float, height: float) -> None:
    sketch = axis.sketch
    ends = [end for each in track.estimates for end in (each.low, each.value, each.high)]
    scale = _scale_of([value for value in (*ends, track.target) if value is not None])

    def y(value: float) -> float:
        return top + height - _FOOTROOM - scale.share(value) * (height - _FOOTROOM - _HEADROOM)

    sketch.rule(top)
    room = axis.left - _TICKS
    under = sketch.text(0, top + 9, track.title, 13.5, bold=True, width=room, lines=2)
    for tick in (scale.low, scale.high):
        sketch.text(axis.left - 6, y(tick) - 8, track.write(tick), 11, Ink.QUIET, align=RIGHT)
        sketch.add(Line([(axis.left - 3, y(tick)), (axis.left, y(tick))], Ink.EDGE))
    sketch.add(Line([(axis.left, y(scale.low)), (axis.left, y(scale.high))], Ink.EDGE))
    if track.target is not None:
        level = y(track.target)
        sketch.add(Line([(axis.left, level), (axis.right, level)], Ink.TEXT, 1.2, dashed=True))
        sketch.text(0, under, f"target {track.write(track.target)}", TICK_SIZE, Ink.QUIET)
    for place, estimate in enumerate(track.estimates):
        if estimate.low is not None and estimate.high is not None:
            width = min(8, 0.6 * axis.step)
            ink = Tint(Ink.WRONG, 0.4) if place in track.worse else Tint(Ink.BAR, 0.45)
            length = max(y(estimate.low) - y(estimate.high), 1)
            sketch.add(Box(axis.x(place) - width / 2, y(estimate.high), width, length, ink))
    points = [None if each.value is None else y(each.value) for each in track.estimates]
    _draw_line(axis, points, track.worse)
    _write_figures(axis, track, y)
    if all(level is None for level in points):
        sketch.text(axis.left + 12, top + height / 2 - 6, track.figures[0], TICK_SIZE, Ink.QUIET)


def _write_figures(axis: _TimeAxis, track: Track, y: Callable[[float], float]) -> None:
    """Each stands above its range, and clear of the target's line."""
    tops = {
        place: min(y(each.high or each.value), y(each.value) - 4)
        for place, each in enumerate(track.estimates)
        if each.value is not None
    }
    if not tops or not axis.has_room_for([track.figures[place] for place in tops]):
        return
    for place, foot in tops.items():
        is_crossed = track.target is not None and 0 < foot - y(track.target) < _FIGURE_HEIGHT
        top = (y(track.target or 0) if is_crossed else foot) - _FIGURE_HEIGHT
        is_worse = place in track.worse
        ink = Ink.WARNING if is_worse else Ink.TEXT
        text = track.figures[place]
        axis.sketch.text(axis.x(place), top, text, _FIGURE_SIZE, ink, bold=is_worse, align=CENTRE)


def _draw_line(axis: _TimeAxis, levels: Sequence[float | None], worse: range) -> None:
    """The line breaks where a figure is not defined. A hollow dot is provisional."""
    sketch = axis.sketch
    for _, places in groupby(range(len(levels)), lambda place: levels[place] is None):
        run: list[Point] = [(axis.x(at), y) for at in places if (y := levels[at]) is not None]
        if len(run) > 1:
            sketch.add(Line(run, Ink.ACCENT, 1.5))
    radius = min(max(axis.step / 5, 1.4), 3.5)
    for place, level in enumerate(levels):
        if level is None:
            continue
        ink = Ink.WRONG if place in worse else Ink.ACCENT
        if axis.moments[place].is_provisional:
            sketch.dot(axis.x(place), level, max(radius, 2.5), Ink.PAPER, ink)
        else:
            sketch.dot(axis.x(place), level, radius + (place in worse), ink)


def _draw_counts(axis: _TimeAxis, title: str, foot: float) -> None:
    sketch = axis.sketch
    top = foot - _COUNTS
    sketch.rule(top)
    sketch.text(0, top + 6, title, 13.5, bold=True, width=axis.left - _TICKS, lines=2)
    most = max(moment.cases for moment in axis.moments)
    counts = [f"{moment.cases:,}" for moment in axis.moments]
    are_written = axis.has_room_for(counts)
    tallest = _COUNTS - 22
    if not are_written:
        size = sketch.fitted_size(f"{most:,}", 11, False, _TICKS - 6)
        sketch.text(axis.left - 6, foot - tallest - 6, f"{most:,}", size, Ink.QUIET, align=RIGHT)
    width = min(0.7 * axis.step, 36)
    for place, moment in enumerate(axis.moments):
        x = axis.x(place)
        height = max(tallest * moment.cases / most, 1)
        sketch.add(Box(x - width / 2, foot - height, width, height, Tint(Ink.NEUTRAL, 0.6)))
        if are_written:
            sketch.text(x, foot - height - 16, counts[place], _FIGURE_SIZE, align=CENTRE)
    sketch.add(Line([(axis.left, foot), (axis.right, foot)], Ink.EDGE))


class Level(NamedTuple):
    """The figure for some periods, taken together."""

    periods: range
    value: float
    likely: Range
    figure: str


def small_line(moments: Sequence[Moment], track: Track, then: Level, now: Level) -> Chart:
    """The earlier level's likely range is shaded."""
    usual = then.likely

    def draw(sketch: Sketch) -> None:
        room = max(sketch.measure(each.figure, 12.5, True) for each in (then, now)) + 8
        axis = _TimeAxis(sketch, moments, 0, sketch.width - room)
        values = [each.value for each in track.estimates if each.value is not None]
        scale = Scale(min(*values, usual.low), max(*values, usual.high) + 1e-9)

        def y(value: float) -> float:
            return 6 + (1 - scale.share(value)) * (_SMALL_HEIGHT - 12)

        height = max(y(usual.low) - y(usual.high), 2)
        sketch.add(Box(0, y(usual.high), axis.right, height, _BAND, radius=2))
        levels = [None if each.value is None else y(each.value) for each in track.estimates]
        _draw_line(axis, levels, track.worse)
        ink = Ink.WARNING if track.worse else Ink.ACCENT
        if len(now.periods) > 1:
            ends = (axis.x(now.periods[0]) - 4, axis.x(-1) + 4)
            sketch.add(Line([(x, y(now.value)) for x in ends], ink, 2))
        sketch.text(axis.x(-1) + 8, y(now.value) - 9, now.figure, 12.5, ink, bold=True)
        if abs(y(then.value) - y(now.value)) >= _FIGURE_HEIGHT - 3:
            left = max(axis.x(-1) + 8, axis.right + 4)
            sketch.text(left, y(then.value) - 8, then.figure, TICK_SIZE, Ink.QUIET)
        axis.write_names(_SMALL_HEIGHT, 11)

    figures = [f"{each.name}: {text}" for each, text in zip(moments, track.figures, strict=True)]
    return Chart(draw, f"{track.title} over time. {'; '.join(figures)}.")
