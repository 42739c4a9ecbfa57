"""What stands on a slide, once it has its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from reporting.palette import Colour, Ink
from reporting.sketch import LEFT, Shape
from reporting.slides.metrics import LINE_HEIGHT, line_count

SLIDE_WIDTH = 960
SLIDE_HEIGHT = 540
MARGIN = 48
BODY_WIDTH = SLIDE_WIDTH - 2 * MARGIN


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Passage:
    """One paragraph, as it is set."""

    text: str
    size: float
    ink: Colour = Ink.TEXT
    bold: bool = False
    lead: str = ""  # in bold, before the text
    align: float = LEFT
    space_above: float = 0

    def height(self, width: float) -> float:
        lines = line_count(self.text, self.size, self.bold, width, self.lead)
        return self.space_above + lines * self.size * LINE_HEIGHT


def height_of(passages: Sequence[Passage], width: float) -> float:
    return sum(passage.height(width) for passage in passages)


@dataclass(frozen=True)
class Placed:
    area: Area

    def moved(self, right: float, down: float) -> Self:
        x, y, width, height = self.area
        return replace(self, area=Area(x + right, y + down, width, height))


@dataclass(frozen=True)
class Prose(Placed):
    """A text box. Without passages, it is the ground of a panel."""

    passages: Sequence[Passage]
    fill: Colour | None = None
    padding: float = 0


@dataclass(frozen=True)
class Drawing(Placed):
    shapes: Sequence[Shape]
    zoom: float  # points for each of the sketch's units
    description: str


class SetCell(NamedTuple):
    passages: Sequence[Passage]
    fill: Colour | None


@dataclass(frozen=True)
class SetTable(Placed):
    rows: Sequence[Sequence[SetCell]]
    widths: Sequence[float]
    heights: Sequence[float]
    has_header: bool
    description: str
