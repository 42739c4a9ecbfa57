"""How far out the grades are: a column for each distance, from too low to too high."""

from core.analysis.selection import Selection
from core.stats.grading import Distance
from core.stats.rates import Rate
from reporting.document import Chart
from reporting.palette import Ink, Tint, shade_by_distance
from reporting.sketch import CENTRE, Box, Sketch, Spot
from reporting.wording.estimates import share_range
from reporting.wording.grades import DISTANCE_NAMES, DISTANCE_TITLES, grading_of
from reporting.wording.numbers import percent
from reporting.wording.phrases import counts_of
from reporting.wording.voice import Voice

_GAP = 10
_FIGURE = 15
_SMALL = 12
_FIGURE_LINE = 21


def distance_columns(voice: Voice, height: float) -> Chart:
    """`height` is that of the tallest column."""
    grading = grading_of(voice)
    rates = {kind: grading.share(kind) for kind in Distance}
    if not rates[Distance.UNGRADED].part:
        del rates[Distance.UNGRADED]
    tallest = max(rate.value for rate in rates.values())
    tips = {kind: _in_words(kind, rate) for kind, rate in rates.items()}

    def draw(sketch: Sketch) -> None:
        step = (sketch.width + _GAP) / len(rates)
        width = step - _GAP
        floor = _FIGURE_LINE + height
        names = {kind: name.replace("\n", " ") for kind, name in DISTANCE_NAMES.items()}
        if any(sketch.measure(name, _SMALL, False) > width for name in names.values()):
            names = DISTANCE_NAMES
        for position, (kind, rate) in enumerate(rates.items()):
            left = position * step
            centre = left + width / 2
            top = floor - (max(height * rate.value / tallest, 2) if rate.part else 0)
            if rate.part:
                sketch.add(Box(left, top, width, floor - top, _fill(kind), radius=2))
            shown = percent(rate.value, 0)
            sketch.text(centre, top - _FIGURE_LINE, shown, _FIGURE, bold=True, align=CENTRE)
            count = f"{rate.part:,}"
            size = sketch.fitted_size(count, _SMALL, True, width)
            y = sketch.text(centre, floor + 4, count, size, bold=True, align=CENTRE)
            name = names[kind]
            bottom = sketch.text(centre, y, name, _SMALL, Ink.QUIET, align=CENTRE, width=width + 6)
            key = Selection(distance=kind) if rate.part else None
            sketch.spots.append(Spot(left, 0, width, bottom, tips[kind], key))
        sketch.rule(floor, Ink.EDGE)

    return Chart(draw, f"How far out the grades are. {'. '.join(tips.values())}.")


def _fill(kind: Distance) -> Ink | Tint:
    if kind is Distance.EXACT:
        return Ink.BAR
    return Ink.NEUTRAL if kind is Distance.UNGRADED else shade_by_distance(abs(kind.value))


def _in_words(kind: Distance, rate: Rate) -> str:
    likely = share_range(rate.estimate())
    return f"{DISTANCE_TITLES[kind]}: {counts_of(rate)} ({percent(rate.value)}; likely {likely})"
