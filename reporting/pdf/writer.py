"""Pages of shapes to PDF bytes."""

import io
import threading
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from core import progress
from core.text import listed
from reporting.document import Document
from reporting.logo import read_logo
from reporting.pdf.fonts import own_font_name
from reporting.pdf.frame import LOGO_HEIGHT, LOGO_WIDTH
from reporting.pdf.metadata import describe
from reporting.pdf.object_store import ObjectStore
from reporting.pdf.pages import paginate
from reporting.pdf.pen import Pen
from reporting.pdf.printed_page import WIDTH, PrintedPage
from reporting.pdf.tags import FURNITURE
from reporting.sketch import Box

# In points.
_SIDE_MARGIN = 40
_TOP_MARGIN = 36
_BOTTOM_MARGIN = 26

_LOGO_BOX = Box(WIDTH - LOGO_WIDTH, 0, LOGO_WIDTH, LOGO_HEIGHT)
_LOGO_DESCRIPTION = "Logo of the organisation that this report comes from."
_one_at_a_time = threading.Lock()  # builds that share a font are not thread-safe
rl_config.useA85 = 0  # binary streams are smaller and quicker than ASCII85


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int
    unprintable: frozenset[str]  # the characters that no font has

    @property
    def warning(self) -> str:
        """What to tell the user about unprintable characters, or "" if there are none."""
        if not self.unprintable:
            return ""
        characters = listed(
            f"{character} (U+{ord(character):04X})" for character in sorted(self.unprintable)
        )
        return (
            f"The PDF has no font for {characters}, "
            "and shows a question mark in place of each such character. "
            "For letters, install a font that has them and start Plainscore again."
        )


@dataclass(frozen=True)
class _PaperSize:
    """In points."""

    width: float
    height: float

    @property
    def points_per_unit(self) -> float:
        return (self.width - 2 * _SIDE_MARGIN) / WIDTH

    @property
    def units_between_margins(self) -> float:
        """The height that a page can use, in a sketch's units."""
        return (self.height - _TOP_MARGIN - _BOTTOM_MARGIN) / self.points_per_unit


def render(document: Document) -> Pdf:
    """Lay a document out and draw it. Raise a `Problem` if its logo cannot be read."""
    paper = _PaperSize(*LETTER) if document.letter else _PaperSize(*A4)
    stream = io.BytesIO()
    with _one_at_a_time:
        pages = paginate(document, paper.units_between_margins)
        canvas = _new_canvas(stream, paper)
        store = ObjectStore(canvas)
        describe(document, canvas, store)
        pen = Pen(canvas, store)
        for index, page in enumerate(pages):
            progress.report(index / len(pages))
            _add_bookmarks(canvas, page, paper)
            _use_sketch_units(canvas, paper)
            _draw_page(pen, page, logo=document.logo if index == 0 else "")
            canvas.showPage()
        pen.finish()
        canvas.save()
    return Pdf(stream.getvalue(), len(pages), frozenset(pen.unprintable))


def _draw_page(pen: Pen, page: PrintedPage, logo: str) -> None:
    """Draw a page in the order in which it is read."""
    pen.start_page()
    pen.draw([piece for piece in page.frame.pieces if FURNITURE not in piece.tags])
    if logo:
        pen.draw_picture(ImageReader(read_logo(logo)), _LOGO_BOX, _LOGO_DESCRIPTION)
    pen.draw(page.body.pieces, page.top, page.zoom)
    pen.draw([piece for piece in page.frame.pieces if FURNITURE in piece.tags])


def _new_canvas(stream: io.BytesIO, paper: _PaperSize) -> Canvas:
    return Canvas(
        stream,
        (paper.width, paper.height),
        pageCompression=1,
        lang="en",
        initialFontName=own_font_name(bold=False),  # the default, Helvetica, is not embedded
    )


def _add_bookmarks(canvas: Canvas, page: PrintedPage, paper: _PaperSize) -> None:
    for bookmark in page.bookmarks:
        # A bookmark at the start of the body shows the page from its very top.
        depth = 0 if bookmark.y == 0 else page.top + bookmark.y * page.zoom
        top = paper.height - depth * paper.points_per_unit
        canvas.bookmarkPage(bookmark.title, fit="XYZ", left=0, top=top)
        canvas.addOutlineEntry(bookmark.title, key=bookmark.title)


def _use_sketch_units(canvas: Canvas, paper: _PaperSize) -> None:
    """Scale this page to a sketch's units, with the origin where the top and left margins meet."""
    scale = paper.points_per_unit
    canvas.transform(scale, 0, 0, scale, _SIDE_MARGIN, paper.height - _TOP_MARGIN)
