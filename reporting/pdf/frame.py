"""What surrounds a page's body: its header and its footer."""

from reporting.document import Document
from reporting.palette import Ink
from reporting.pdf.fonts import text_width
from reporting.pdf.printed_page import WIDTH
from reporting.pdf.strip import Strip
from reporting.pdf.tags import FURNITURE, Tag, TagRole
from reporting.sketch import RIGHT, Sketch

LOGO_WIDTH = 130
LOGO_HEIGHT = 46
FOOTER_HEIGHT = 46  # with the space above it
_LOGO_GAP = 16
_RUNNING_HEADER_HEIGHT = 34
_FOOTER_SIZE = 11.5
_PAGE_NUMBER_WIDTH = 90


def title_header(document: Document) -> Strip:
    """Return the header of page one, which leaves its right corner free for any logo."""
    title = Sketch(WIDTH, text_width)
    sketch = Sketch(WIDTH, text_width)
    room = WIDTH
    if document.logo:
        room -= LOGO_WIDTH + _LOGO_GAP
        sketch.reach(LOGO_HEIGHT)
    title_bottom = title.text(0, 0, document.title, size=17, bold=True, width=room, lines=3)
    subtitle = f"{document.subject} · {document.byline}"
    sketch.text(0, title_bottom, subtitle, size=13, ink=Ink.QUIET, width=room, lines=3)
    rule_y = sketch.height + 7
    sketch.rule(rule_y, Ink.TEXT, weight=1.5)
    sketch.reach(rule_y + 18)
    header = Strip.of(title).tagged(Tag(TagRole.TITLE))
    header.place(Strip.of(sketch), 0, 0)
    return header


def running_header(document: Document) -> Strip:
    """Return the header of every page after the first."""
    sketch = Sketch(WIDTH, text_width)
    sketch.text(0, 0, document.title, size=12.5, ink=Ink.QUIET, width=WIDTH, lines=1)
    sketch.reach(_RUNNING_HEADER_HEIGHT)
    return Strip.of(sketch).tagged(FURNITURE)


def page_footer(document: Document, number: int, page_count: int) -> Strip:
    sketch = Sketch(WIDTH, text_width)
    sketch.rule(0)
    room = WIDTH - _PAGE_NUMBER_WIDTH
    sketch.text(0, 6, document.footer, _FOOTER_SIZE, Ink.QUIET, width=room, lines=3)
    sketch.text(WIDTH, 6, f"Page {number} of {page_count}", _FOOTER_SIZE, Ink.QUIET, align=RIGHT)
    return Strip.of(sketch, space_above=14).tagged(FURNITURE)
