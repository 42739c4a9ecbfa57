"""Accuracy against the share of the cases that is left to the model."""

import math
from collections.abc import Sequence

from core.stats.ladder import AccuracyLadder, Rung
from reporting.charts.axes import LEFT_MARGIN, TICK_SIZE, Axes, Scale, as_percent
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import Point, Sketch

_PLOT_TOP = 34
_PLOT_HEIGHT = 190
_LEAST_SHARE_ON_SCALE = 0.1  # the first few cases swing too widely to set the scale
_FEW_POINTS = 12


def accuracy_by_share(
    ladder: AccuracyLadder, wanted: float, reached: Rung | None, cases: str, description: str
) -> Chart:
    seen = [(rung.share.value or 0, rung.accuracy.value or 0) for rung in ladder.rungs]
    lows = [(rung.share.value or 0, rung.accuracy.low or 0) for rung in ladder.rungs]
    settled = [low for share, low in lows if share >= _LEAST_SHARE_ON_SCALE]
    floor = min(wanted, lows[-1][1], *settled, *(value for _, value in seen[1:]))
    scale = Scale(max(math.floor(floor * 20 - 0.2) / 20, 0), 1)

    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT, up=scale)
        axes.grid("How often it is right (thin line: low end of the likely range)")
        axes.line([point for point in lows if point[1] >= scale.low], Ink.BAR, 1.2)
        _curve(axes, seen)
        axes.line([(0, wanted), (1, wanted)], Ink.TEXT, 1.2, dashed=True)
        label = f"{as_percent(wanted)} wanted"
        sketch.text(LEFT_MARGIN + 4, axes.y(wanted) + 2, label, TICK_SIZE, bold=True)
        if reached:
            share, accuracy = reached.share.value or 0, reached.accuracy.value or 0
            axes.guide((share, scale.low), (share, accuracy))
            axes.mark(share, accuracy)
        axes.foot(f"Share of the {cases} left to the model, surest first")

    return Chart(draw, description)


def share_by_accuracy(
    points: Sequence[Point], chosen: Point, cases: str, description: str
) -> Chart:
    """Each point is a share, and the accuracy wanted that allows it."""
    scale = Scale(min(chosen[1], points[0][1]), 1)

    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT, up=scale)
        axes.grid("How right it must be")
        axes.line(points, Ink.ACCENT)
        axes.guide((0, chosen[1]), chosen)
        axes.guide((chosen[0], scale.low), chosen)
        axes.mark(*chosen)
        axes.foot(f"Share of the {cases} that it can clear or flag")

    return Chart(draw, description)


def _curve(axes: Axes, points: Sequence[Point]) -> None:
    """With few levels, dots show that no share between them can be chosen."""
    axes.line(points, Ink.ACCENT)
    if len(points) <= _FEW_POINTS:
        for x, y in points:
            axes.sketch.dot(axes.x(x), axes.y(y), 3.5, Ink.ACCENT)
