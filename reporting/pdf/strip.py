"""A strip: shapes that stay together on a page."""

from dataclasses import dataclass, field
from typing import NamedTuple

from reporting.pdf.tags import Tag
from reporting.sketch import Shape, Sketch

_FEWEST_ROWS_TO_SPLIT = 9


class PlacedShapes(NamedTuple):
    """Shapes, with the place of their origin within a strip."""

    x: float
    y: float
    shapes: list[Shape]
    tags: tuple[Tag, ...] = ()  # outermost first. Words with none are read as a paragraph.


@dataclass
class Strip:
    space_above: float = 0  # dropped when it starts a page
    keep_with_next: bool = False
    height: float = 0
    pieces: list[PlacedShapes] = field(default_factory=list)
    header: "Strip | None" = None  # repeated above it when it starts a page
    bookmark: str = ""

    @staticmethod
    def of(sketch: Sketch, space_above: float = 0, keep_with_next: bool = False) -> "Strip":
        return Strip(
            space_above, keep_with_next, sketch.height, [PlacedShapes(0, 0, sketch.shapes)]
        )

    @staticmethod
    def joined(strips: list["Strip"]) -> "Strip":
        """Stack strips into one, with no space above the first."""
        whole = Strip()
        for index, strip in enumerate(strips):
            gap = 0 if index == 0 else strip.space_above
            whole.place(strip, 0, whole.height + gap)
        return whole

    def place(self, other: "Strip", x: float, y: float) -> None:
        """Add another strip's shapes with its top left corner at a point, and grow to hold them."""
        for piece in other.pieces:
            self.pieces.append(PlacedShapes(x + piece.x, y + piece.y, piece.shapes, piece.tags))
        self.height = max(self.height, y + other.height)

    def tagged(self, tag: Tag) -> "Strip":
        """Put all that the strip now holds inside a tag, and return the strip."""
        self.pieces = [
            PlacedShapes(piece.x, piece.y, piece.shapes, (tag, *piece.tags))
            for piece in self.pieces
        ]
        return self


def tagged_together(strips: list[Strip], tag: Tag) -> list[Strip]:
    """Make strips one element, however the pages divide them."""
    return [strip.tagged(tag) for strip in strips]


def keep_ends_together(strips: list[Strip]) -> None:
    """Tie the first two strips and the last two, so that none stands alone on a page."""
    if len(strips) > 1:
        strips[0].keep_with_next = True
        strips[-2].keep_with_next = True


def under_header(header: Strip | None, rows: list[Strip]) -> list[Strip]:
    """Return a header and its rows. A few rows stay on one page, and many repeat the header."""
    if len(rows) < _FEWEST_ROWS_TO_SPLIT:
        for row in rows[:-1]:
            row.keep_with_next = True
    else:
        keep_ends_together(rows)
    if header is None:
        return rows
    header.keep_with_next = True
    for row in rows:
        row.header = header
    return [header, *rows]
