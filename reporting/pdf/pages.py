"""A document to pages: page one fitted to its sheet, and the sections flowing after it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from core import progress
from reporting.document import Document, Section
from reporting.pdf.first_page import FirstPage
from reporting.pdf.fonts import text_width
from reporting.pdf.frame import FOOTER_HEIGHT, page_footer, running_header, title_header
from reporting.pdf.layout import strips_of
from reporting.pdf.page_breaking import PageFiller, shrunk_to_one_page
from reporting.pdf.printed_page import WIDTH, PrintedPage
from reporting.pdf.strip import Strip
from reporting.pdf.tags import Tag, TagRole
from reporting.sketch import Sketch

_APPENDIX_SMALLEST_ZOOM = 0.86
_WELL_FILLED = 0.6  # of a page's room
_ZOOMS = (1, 0.95)  # the second may save a last page of a few lines
_SHARES_OF_ROOM = (0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)  # ending pages early fills the last
_MOST_SPACE_UNDER_TITLE = 10


def paginate(document: Document, height: float) -> list[PrintedPage]:
    """Lay a document out on pages of `WIDTH` by `height`, headers and footers included."""
    first_header = title_header(document)
    later_header = running_header(document)
    first_room = height - first_header.height - FOOTER_HEIGHT
    later_room = height - later_header.height - FOOTER_HEIGHT
    keys = [section.key for section in document.sections]
    first = FirstPage(document.first_page, first_room, dict.fromkeys(keys, 1))
    sections = [*first.version.overleaf, *document.sections]

    later = _evenly_flowed([each for each in sections if not each.own_page], later_room)
    for appendix in (each for each in sections if each.own_page):
        later += _appendix(appendix, later_room)
    if first.runs_over:
        filler = PageFiller(min(first_room, later_room))
        first.run_on(filler)
        pages = filler.pages + later
    elif whole := _on_one_sheet(first, sections, later, first_room):
        pages = [whole]
    else:
        pages = [first.printed(_page_numbers(sections, later)), *later]

    for number, page in enumerate(pages, start=1):
        header = first_header if number == 1 else later_header
        footer = page_footer(document, number, len(pages))
        page.top = header.height
        page.frame.place(header, 0, 0)
        page.frame.place(footer, 0, height - FOOTER_HEIGHT + footer.space_above)
    return pages


def _on_one_sheet(
    first: FirstPage, sections: Sequence[Section], later: list[PrintedPage], room: float
) -> PrintedPage | None:
    """Rather than two half-empty pages, return one that holds the whole report, if one can."""
    if len(later) != 1 or later[0].body.height > first.spare:
        return None
    if first.version.overleaf or any(section.own_page for section in sections):
        return None
    filler = PageFiller(room)
    first.run_on(filler)
    for section in sections:
        filler.add(_section_strips(section, WIDTH))
    return filler.pages[0] if len(filler.pages) == 1 else None


def _page_numbers(sections: Sequence[Section], later: list[PrintedPage]) -> dict[str, int]:
    """Return the page on which each section starts, by its key."""
    keys = {section.title: section.key for section in sections if section.key}
    return {
        keys[bookmark.title]: number
        for number, page in enumerate(later, start=2)
        for bookmark in page.bookmarks
        if bookmark.title in keys
    }


def _evenly_flowed(sections: Sequence[Section], room: float) -> list[PrintedPage]:
    """Take the first way of breaking the pages that fills each well, or else the best way."""
    if not sections:
        return []

    def emptiest(pages: list[PrintedPage]) -> float:
        return min(page.body.height * page.zoom for page in pages) / room

    tried = []
    for pages in _ways_to_break(sections, room):
        if emptiest(pages) >= _WELL_FILLED:
            return pages
        tried.append(pages)
    return max(tried, key=emptiest)


def _ways_to_break(sections: Sequence[Section], room: float) -> Iterator[list[PrintedPage]]:
    """Yield the plain way first. No other way takes more pages than it."""
    laid_out = {}
    most_pages = None
    for share, zoom in product((1, *_SHARES_OF_ROOM), _ZOOMS):
        if zoom not in laid_out:
            laid_out[zoom] = [_section_strips(section, WIDTH / zoom) for section in sections]
        filler = PageFiller(room / zoom, share)
        for strips in laid_out[zoom]:
            filler.add(strips)
        most_pages = most_pages or len(filler.pages)
        if len(filler.pages) <= most_pages:
            yield [replace(page, zoom=page.zoom * zoom) for page in filler.pages]


def _appendix(section: Section, room: float) -> list[PrintedPage]:
    page = shrunk_to_one_page(
        partial(_section_strips, section),
        WIDTH,
        room,
        smallest_zoom=_APPENDIX_SMALLEST_ZOOM,
        bookmark=section.title,
    )
    return [page] if page else _evenly_flowed([section], room)


def _section_strips(section: Section, width: float) -> list[Strip]:
    progress.report()
    sketch = Sketch(width, text_width)
    sketch.text(0, 0, section.title, size=22, bold=True)
    title = Strip.of(sketch, space_above=32, keep_with_next=True).tagged(Tag(TagRole.SECTION_TITLE))
    title.bookmark = section.title
    body = strips_of(section.blocks, width)
    body[0].space_above = min(body[0].space_above, _MOST_SPACE_UNDER_TITLE)
    return [title, *body]
