"""A document to pages: page one fitted to its sheet, and the sections flowing after it."""

from dataclasses import dataclass, field

from core import progress
from reporting.document import Document, Section
from reporting.palette import Ink
from reporting.pdf.fonts import text_width
from reporting.pdf.layout import stacked, strips_of
from reporting.pdf.strip import Strip
from reporting.sketch import RIGHT, Sketch

WIDTH = 800
LOGO_BOX = (130, 46)
_FOOTER = 46
_SMALLEST_ROOMY = 0.93


@dataclass
class Page:
    body: Strip = field(default_factory=Strip)
    zoom: float = 1
    frame: Strip = field(default_factory=Strip)  # header and footer, never zoomed
    top: float = 0
    bookmarks: list[tuple[str, float]] = field(default_factory=list)


def paginate(document: Document, height: float) -> list[Page]:
    first_header, header = _header(document, first=True), _header(document, first=False)
    pages = [_first_page(document, height - first_header.height - _FOOTER)]
    strips = [strip for section in document.sections for strip in _section(section)]
    pages += _flow(strips, height - header.height - _FOOTER)
    for number, page in enumerate(pages, 1):
        own = header if number > 1 else first_header
        page.top = own.height
        page.frame.place(own, 0, 0).place(_footer(document, number, len(pages)), 0, height - _FOOTER + 14)
    return pages


def _header(document: Document, first: bool) -> Strip:
    sketch = Sketch(WIDTH, text_width)
    if not first:
        sketch.text(0, 0, document.title, 12.5, Ink.QUIET, width=WIDTH, lines=1)
        sketch.reach(34)
        return Strip.of(sketch)
    room = WIDTH - (LOGO_BOX[0] + 16 if document.logo else 0)
    y = sketch.text(0, 0, document.title, 17, bold=True, width=room, lines=3)
    y = sketch.text(0, y, f"{document.subject} · {document.byline}", 13, Ink.QUIET, width=room, lines=3)
    y = max(y, LOGO_BOX[1] * bool(document.logo)) + 7
    sketch.rule(y, Ink.TEXT, 1.5)
    sketch.reach(y + 18)
    return Strip.of(sketch)


def _footer(document: Document, number: int, pages: int) -> Strip:
    sketch = Sketch(WIDTH, text_width)
    sketch.rule(0)
    sketch.text(0, 6, document.footer, 11.5, Ink.QUIET, width=WIDTH - 90, lines=3)
    sketch.text(WIDTH, 6, f"Page {number} of {pages}", 11.5, Ink.QUIET, align=RIGHT)
    return Strip.of(sketch)


def _first_page(document: Document, room: float) -> Page:
    """Take the roomiest version that fits. The tightest is set smaller until it does, so it never spills over."""
    versions, zoom = list(document.first_page), 1.0
    while (body := stacked(versions[0], WIDTH / zoom)).height * zoom > room:
        zoom *= min(0.98, (room / (body.height * zoom)) ** 0.8)
        if zoom < _SMALLEST_ROOMY and len(versions) > 1:
            versions, zoom = versions[1:], 1.0
    return Page(body, zoom, bookmarks=[("Summary", 0)])


def _section(section: Section) -> list[Strip]:
    progress.report()
    sketch = Sketch(WIDTH, text_width)
    sketch.text(0, 0, section.title, 22, bold=True)
    title = Strip.of(sketch, above=32, keep=True)
    title.bookmark, title.new_page = section.title, section.own_page
    first, *others = strips_of(section.blocks, WIDTH)
    first.above = min(first.above, 10)
    return [title, first, *others]


def _flow(strips: list[Strip], room: float) -> list[Page]:
    pages: list[Page] = []
    needed = [0.0] * (len(strips) + 1)  # for each strip, with those that it must stay with
    for at in reversed(range(len(strips))):
        needed[at] = strips[at].above + strips[at].height + (needed[at + 1] if strips[at].keep else 0)
    for strip, need in zip(strips, needed, strict=False):
        y = pages[-1].body.height + strip.above if pages else 0
        if (
            not pages
            or strip.new_page
            or y - strip.above + (need if need < room else strip.above + strip.height) > room
        ):
            pages.append(Page())
            y = pages[-1].body.place(strip.header, 0, 0).height if strip.header else 0
        page = pages[-1]
        page.body.place(strip, 0, y)
        page.zoom = min(1, room / page.body.height)
        if strip.bookmark:
            page.bookmarks.append((strip.bookmark, y))
    return pages
