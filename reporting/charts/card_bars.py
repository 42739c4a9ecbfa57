"""A card's small chart: two or three named bars."""

from collections.abc import Sequence
from typing import NamedTuple

from core.stats.rates import Estimate
from reporting.charts.bars import range_bar
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import CENTRE, RIGHT, Line, Sketch

_ROW = 22
_SIZE = 12.5
_GAP = 8
_WIDEST_NAME = 0.42  # as a share of the width
_TARGET_TITLE = 15  # its height
_TARGET_MARK = 10  # above and below the middle of a bar


class CardBar(NamedTuple):
    name: str
    estimate: Estimate
    shown: str
    ink: Ink = Ink.BAR
    target: float | None = None


def card_bars(bars: Sequence[CardBar], top: float = 1) -> Chart:
    """A full track stands for `top`."""

    def draw(sketch: Sketch) -> None:
        names = max(sketch.measure(bar.name, _SIZE, False) for bar in bars) + 1
        names = min(names, _WIDEST_NAME * sketch.width)
        figures = max(sketch.measure(bar.shown, _SIZE, True) for bar in bars)
        left = names + _GAP
        track = max(sketch.width - left - figures - _GAP, 1)
        y = 0.0
        if (target := bars[0].target) is not None:
            sketch.text(left + track * target / top, 0, "target", 11.5, Ink.QUIET, align=CENTRE)
            y = _TARGET_TITLE
        for bar in bars:
            middle = y + _ROW / 2
            sketch.text(0, middle - 8.5, bar.name, _SIZE, Ink.QUIET, width=names, lines=1)
            range_bar(sketch, left, middle, track, bar.estimate, bar.ink, top)
            if bar.target is not None:
                x = left + track * bar.target / top
                mark = [(x, middle - _TARGET_MARK), (x, middle + _TARGET_MARK)]
                sketch.add(Line(mark, Ink.TEXT, weight=2.5))
            sketch.text(sketch.width, middle - 8.5, bar.shown, _SIZE, bold=True, align=RIGHT)
            y += _ROW
        sketch.reach(y)

    return Chart(draw, "; ".join(f"{bar.name}: {bar.shown}" for bar in bars) + ".")
