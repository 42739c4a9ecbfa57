"""Pictures of scores: their spread, measures by cut-off, ROC, precision-recall and calibration."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.analysis.calibration import Promise
from core.stats.arrays import Ints
from core.stats.binary import Binary, Cell
from core.stats.curve import ScoreCurve
from core.stats.measures import PRECISION, RECALL, SPECIFICITY, Measure
from core.text import amount
from reporting.charts.axes import LEFT_MARGIN, Axes, Scale, round_step
from reporting.document import Chart
from reporting.palette import Colour, Ink, shade
from reporting.sketch import LEFT, RIGHT, Box, Line, Point, Sketch, Spot
from reporting.wording import curve_descriptions
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.numbers import cutoff_text, percent
from reporting.wording.phrases import counts_of
from reporting.wording.voice import Voice

_PLOT_TOP = 30
_PLOT_HEIGHT = 190
_CUTOFF_STEPS = 250
_BINS = 50
_FAR_OFF = 0.015  # the share of a class, at each end, that may lie beyond the scale
_FEWEST_TO_TRIM = 10
_TALLEST_BIN = 73
_SHORTEST_BIN = 1.5


def score_scale(curve: ScoreCurve) -> Scale:
    """Return a round range that holds both classes, and that no far-off value stretches."""
    if curve.probability:
        return Scale(0.0, 1.0, _score_text)
    ends = _usual_ends(curve, curve.true_positives) + _usual_ends(curve, curve.false_positives)
    low = min(ends)
    high = max(ends)
    can_be_divided = 1e-9 * max(abs(high), 1e-200) < high - low < 1e300
    if not can_be_divided:
        margin = max(abs(low) / 10, 1)
        high = low + margin
        low -= margin
    step = round_step(high - low, 10)
    return Scale(math.floor(low / step) * step, (math.floor(high / step) + 1) * step, _score_text)


def _score_text(score: float) -> str:
    return amount(score, 6)


def _usual_ends(curve: ScoreCurve, flagged: Ints) -> list[float]:
    """Return the ends of one class's scores, given how many of it each point flags."""
    cases = int(flagged[-1] - flagged[0])
    if not cases:
        return []
    trimmed = math.ceil(_FAR_OFF * cases) if cases >= _FEWEST_TO_TRIM else 0
    steps = flagged[1:].searchsorted([flagged[0] + trimmed + 1, flagged[-1] - trimmed])
    return [curve.score_reached_at(int(step) + 1) for step in steps]


class _Bin(NamedTuple):
    start: float
    stop: float
    cases: int


class _Histogram(NamedTuple):
    """The scores of the positives, or of the negatives."""

    is_positive: bool
    name: str
    bins: list[_Bin]


def score_spread(curve: ScoreCurve, voice: Voice, column: str, cutoff: float | None) -> Chart:
    """The class sought above the line and the rest below it, each scaled to its own tallest bar."""
    scale = score_scale(curve)
    histograms = _histograms(curve, voice, scale)
    key = (
        f"Above the line: actually {voice.sought_words} ({curve.positives:,}). "
        f"Below: actually {voice.rest_after_is} ({curve.negatives:,})."
    )

    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, top=22, height=150, across=scale)
        for histogram in histograms:
            _draw_histogram(axes, histogram, cutoff, curve.rising)
        axes.line([(scale.low, 0.5), (scale.high, 0.5)], Ink.EDGE, 1)
        sketch.text(LEFT_MARGIN, 0, key, 12.5, Ink.QUIET, width=sketch.width - 60, lines=1)
        if cutoff is None:
            axes.foot(f"The model’s score ({column})")
        else:
            _draw_labelled_cutoff(axes, cutoff)
            axes.foot(f"The model’s score ({column}). Orange bars are mistakes.")

    return Chart(draw, curve_descriptions.spread_described(curve, voice, cutoff))


def _histograms(curve: ScoreCurve, voice: Voice, scale: Scale) -> list[_Histogram]:
    edges = [round(edge, 12) for edge in scale.divided(_BINS)]
    # The outer bins also take the scores that lie beyond the scale.
    points = [curve.point_at(edge) for edge in (-math.inf, *edges[1:-1], math.inf)]

    def binned(running_totals: list[int]) -> list[_Bin]:
        counts = [abs(after - before) for before, after in pairwise(running_totals)]
        return [_Bin(*ends, count) for ends, count in zip(pairwise(edges), counts, strict=True)]

    sought, rest = voice.sides
    return [
        _Histogram(
            is_positive=True, name=sought, bins=binned(curve.true_positives[points].tolist())
        ),
        _Histogram(
            is_positive=False, name=rest, bins=binned(curve.false_positives[points].tolist())
        ),
    ]


def _draw_histogram(axes: Axes, histogram: _Histogram, cutoff: float | None, rising: bool) -> None:
    middle = axes.y(0.5)
    most_cases = max(each.cases for each in histogram.bins)
    for start, stop, cases in histogram.bins:
        if not cases:
            continue
        x = axes.x(start)
        width = axes.x(stop) - x
        height = max(_TALLEST_BIN * cases / most_cases, _SHORTEST_BIN)
        top = middle - height - 1 if histogram.is_positive else middle + 1
        fill = _bin_fill(histogram, stop, cutoff, rising)
        axes.sketch.add(Box(x + 0.5, top, width - 1, height, fill))

        spot_top = middle - _TALLEST_BIN if histogram.is_positive else middle
        tip = f"{_score_text(start)} to {_score_text(stop)}: {cases:,} actually {histogram.name}"
        axes.sketch.spots.append(Spot(x, spot_top, width, _TALLEST_BIN, tip))


def _bin_fill(histogram: _Histogram, stop: float, cutoff: float | None, rising: bool) -> Colour:
    if cutoff is None:
        return Ink.BAR if histogram.is_positive else Ink.NEUTRAL
    is_flagged = stop > cutoff if rising else stop <= cutoff
    return shade(right=is_flagged == histogram.is_positive, share=0.8)


def _draw_labelled_cutoff(axes: Axes, cutoff: float) -> None:
    axes.line([(cutoff, 0), (cutoff, 1)], Ink.TEXT, 2)
    label = f"cut-off {cutoff_text(cutoff)}"
    y = axes.bottom - 20
    is_near_right_edge = axes.across.share(cutoff) > 0.6
    if is_near_right_edge:
        axes.sketch.text(axes.x(cutoff) - 6, y, label, 13, bold=True, align=RIGHT)
    else:
        axes.sketch.text(axes.x(cutoff) + 6, y, label, 13, bold=True, align=LEFT)


class _Series(NamedTuple):
    measure: Measure
    ink: Ink
    weight: float
    dashed: bool = False


_SERIES = (
    _Series(RECALL, Ink.ACCENT, 2.6),
    _Series(PRECISION, Ink.WARNING, 2.2, dashed=True),
    _Series(SPECIFICITY, Ink.QUIET, 1.2),
)


def measures_by_cutoff(curve: ScoreCurve, cutoff: float | None) -> Chart:
    scale = score_scale(curve)

    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT, scale)
        axes.grid("")
        _draw_legend(sketch)
        samples = _samples(curve, axes.across)
        for series in _SERIES:
            axes.line(_figures(series.measure, samples), series.ink, series.weight, series.dashed)
        if cutoff is not None:
            axes.line([(cutoff, 0), (cutoff, 1)], Ink.TEXT, 1.2, dashed=True)
        axes.foot("Cut-off")

    return Chart(draw, curve_descriptions.cutoffs_described(curve, scale.divided(5)[1:-1]))


class _Sample(NamedTuple):
    cutoff: float
    cells: dict[Cell, int]


def _samples(curve: ScoreCurve, scale: Scale) -> list[_Sample]:
    samples = []
    for cutoff in scale.divided(_CUTOFF_STEPS):
        binary = curve.binary(curve.point_at(cutoff))
        samples.append(_Sample(cutoff, {cell: binary[cell] for cell in Cell}))
    return samples


def _figures(measure: Measure, samples: list[_Sample]) -> list[Point]:
    """Return a point for each cut-off at which the measure is defined."""
    points = []
    for sample in samples:
        value = measure.of_shares(sample.cells)
        if value is not None:
            points.append((sample.cutoff, value))
    return points


def _draw_legend(sketch: Sketch) -> None:
    x: float = LEFT_MARGIN
    for series in _SERIES:
        sketch.add(Line([(x, 9), (x + 24, 9)], series.ink, series.weight, series.dashed))
        sketch.text(x + 29, 0, series.measure.name, 12.5)
        x += sketch.measure(series.measure.name, 12.5, False) + 44


class _Flagged(NamedTuple):
    true_positives: int
    false_positives: int


def _flagged_along(curve: ScoreCurve) -> list[_Flagged]:
    """Return the counts at enough cut-offs to draw a curve. The first flags nothing."""
    points = curve.thinned()
    true_positives = curve.true_positives[points].tolist()
    false_positives = curve.false_positives[points].tolist()
    return list(map(_Flagged, true_positives, false_positives))


def roc_curve(curve: ScoreCurve, now: Binary) -> Chart:
    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT)
        axes.grid("Share found (recall)")
        axes.guide((0, 0), (1, 1))
        points = [
            (flagged.false_positives / curve.negatives, flagged.true_positives / curve.positives)
            for flagged in _flagged_along(curve)
        ]
        axes.line(points, Ink.ACCENT)
        axes.mark(now.false_positives / now.negatives, now.true_positives / now.positives)
        axes.foot("Share of the rest wrongly flagged")

    return Chart(draw, curve_descriptions.roc_described(curve, now))


def precision_recall_curve(curve: ScoreCurve, now: Binary) -> Chart:
    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT)
        axes.grid("Share of flags that are right (precision)")
        prevalence = curve.positives / (curve.positives + curve.negatives)
        axes.guide((0, prevalence), (1, prevalence))
        axes.line(_precision_steps(curve), Ink.ACCENT)
        if now.flagged:
            axes.mark(now.true_positives / now.positives, now.true_positives / now.flagged)
        axes.foot("Share found (recall)")

    return Chart(draw, curve_descriptions.precision_recall_described(curve, now))


def _precision_steps(curve: ScoreCurve) -> list[Point]:
    """Return the corners of a staircase, on which each precision holds from the last recall on."""
    corners = []
    last_recall = 0.0
    for flagged in _flagged_along(curve)[1:]:
        recall = flagged.true_positives / curve.positives
        precision = flagged.true_positives / (flagged.true_positives + flagged.false_positives)
        corners += [(last_recall, precision), (recall, precision)]
        last_recall = recall
    return corners


def calibration_chart(bands: Sequence[Promise]) -> Chart:
    # The bands of a rare class would crowd into one corner of the whole scale.
    highest = max(max(band.promised, band.observed.range().high) for band in bands)
    scale = Scale(0, round_step(highest, 1))

    def draw(sketch: Sketch) -> None:
        axes = Axes(sketch, _PLOT_TOP, _PLOT_HEIGHT, scale, scale)
        axes.grid(f"How often it was so, with its {RANGE_LEVEL} range")
        axes.guide((0, 0), (scale.high, scale.high))
        for band in bands:
            _draw_band(axes, band)
        axes.foot("The probability that the model gave")

    return Chart(draw, curve_descriptions.calibration_described(bands))


def _draw_band(axes: Axes, band: Promise) -> None:
    observed = band.observed
    axes.line([(band.promised, end) for end in observed.range()], Ink.BAR, 2)
    x = axes.x(band.promised)
    y = axes.y(observed.value)
    axes.sketch.dot(x, y, 4.5, Ink.ACCENT)
    said = percent(band.promised, 0)
    tip = f"Said {said}; it was so for {counts_of(observed)}"
    axes.sketch.spots.append(Spot(x - 8, y - 8, 16, 16, tip))
