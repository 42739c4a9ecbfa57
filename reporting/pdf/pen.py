"""Drawing strips of shapes on a ReportLab canvas, each within its tags."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from reporting.pdf import fonts, operators
from reporting.pdf.object_store import ObjectStore
from reporting.pdf.strip import PlacedShapes
from reporting.pdf.structure import Bounds, StructureTree
from reporting.pdf.tags import FURNITURE, Tag, TagRole
from reporting.sketch import Box, Line, Shape, Text

if TYPE_CHECKING:
    from reporting.pdf.embedding import ShapedFonts

_ROUND_JOIN = 1
_DECORATION = "/Artifact BMC"
_PAGINATION = "/Artifact <</Type/Pagination>> BDC"
_END_OF_MARK = "EMC"


class Pen:
    """Draws shapes, whose y runs down the page, on a canvas, whose y runs up it."""

    def __init__(self, canvas: Canvas, store: ObjectStore) -> None:
        self.canvas = canvas
        self.unprintable: set[str] = set()  # the characters met so far that no font has
        self._store = store
        self._tree = StructureTree(store)
        self._shaped_fonts: ShapedFonts | None = None
        self._drawn: set[int] = set()  # the identities of lists of shapes

    def start_page(self) -> None:
        self._tree.start_page()

    def finish(self) -> None:
        """Add the structure tree and the fonts to the file, after its last page."""
        self._tree.write()
        if self._shaped_fonts is not None:
            self._shaped_fonts.write(self._store)

    def draw(self, pieces: Sequence[PlacedShapes], top: float = 0, zoom: float = 1) -> None:
        """Draw pieces `top` below the canvas's origin. They are read out in this order."""
        self.canvas.saveState()
        self.canvas.transform(zoom, 0, 0, zoom, 0, -top)
        self.canvas.setLineJoin(_ROUND_JOIN)
        for piece in pieces:
            self._draw_piece(piece)
        self.canvas.restoreState()

    def draw_picture(self, picture: ImageReader, box: Box, description: str) -> None:
        """Fit a picture into the top right corner of a box."""
        figure = self._tree.element([Tag(TagRole.FIGURE, description)])
        figure.bounds = self._bounds(box.x, box.y, box.width, box.height)
        self.canvas.addLiteral(self._tree.mark(figure))
        self.canvas.drawImage(
            picture,
            x=box.x,
            y=-box.bottom,
            width=box.width,
            height=box.height,
            mask="auto",
            preserveAspectRatio=True,
            anchor="ne",
        )
        self.canvas.addLiteral(_END_OF_MARK)

    def _draw_piece(self, piece: PlacedShapes) -> None:
        is_repeated = id(piece.shapes) in self._drawn  # such as a table's header on a new page
        self._drawn.add(id(piece.shapes))
        if is_repeated or FURNITURE in piece.tags:
            self._draw_marked(_PAGINATION, piece.shapes, piece)
        elif piece.tags and piece.tags[-1].role is TagRole.FIGURE:
            self._draw_figure(piece)
        else:
            self._draw_words(piece)

    def _draw_figure(self, piece: PlacedShapes) -> None:
        figure = self._tree.element(piece.tags)
        if figure.tag.size:
            figure.bounds = self._bounds(piece.x, piece.y, *figure.tag.size)
        self._draw_marked(self._tree.mark(figure), piece.shapes, piece)

    def _draw_words(self, piece: PlacedShapes) -> None:
        """Draw a piece whose text is read out, and whose boxes and lines are not."""
        tags = piece.tags or (Tag(TagRole.PARAGRAPH),)
        if tags[-1].role in (TagRole.CELL, TagRole.HEADER_CELL):
            self._tree.element(tags)  # an empty cell still holds its place
        for shape in piece.shapes:
            if not isinstance(shape, Text):
                self._draw_marked(_DECORATION, [shape], piece)
            elif shape.text.strip():
                element = self._tree.element([*tags, *_span_for(shape.text)])
                self._draw_marked(self._tree.mark(element), [shape], piece)

    def _draw_marked(self, mark: str, shapes: Sequence[Shape], piece: PlacedShapes) -> None:
        self.canvas.addLiteral(mark)
        for shape in shapes:
            match shape:
                case Text():
                    self._draw_text(shape, piece.x, piece.y)
                case Box():
                    self.canvas.addLiteral(operators.painted_box(shape, piece.x, piece.y))
                case Line():
                    self.canvas.addLiteral(operators.painted_line(shape, piece.x, piece.y))
        self.canvas.addLiteral(_END_OF_MARK)

    def _draw_text(self, text: Text, x: float, y: float) -> None:
        if not text.text:
            return
        self.canvas.addLiteral(operators.fill_colour(text.ink))
        left = x + text.x
        baseline = -y - text.baseline
        for run in fonts.spaced_runs(text.text, text.bold):
            if isinstance(run, fonts.PlainRun):
                self.unprintable.update(run.stands_for)
                glyphs = self.canvas.beginText(left, baseline)
                glyphs.setFont(run.font, text.size)
                glyphs.textLine(run.text)
                self.canvas.drawText(glyphs)
            else:
                self.canvas.addLiteral(self._fonts().operators(run, left, baseline, text.size))
            left += run.width * text.size

    def _fonts(self) -> "ShapedFonts":
        if self._shaped_fonts is None:
            from reporting.pdf.embedding import ShapedFonts  # few reports need it

            self._shaped_fonts = ShapedFonts()
        return self._shaped_fonts

    def _bounds(self, x: float, y: float, width: float, height: float) -> Bounds:
        left, bottom = self.canvas.absolutePosition(x, -y - height)
        right, top = self.canvas.absolutePosition(x + width, -y)
        return left, bottom, right, top


def _span_for(line: str) -> list[Tag]:
    """Give a screen reader the line as it was typed, if it is not printed that way."""
    if fonts.prints_as_typed(line):
        return []
    return [Tag(TagRole.SPAN, wording=f"{line} ")]
