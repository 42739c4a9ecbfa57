"""A document to pages: page one fitted to its sheet, and the sections flowing after it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from core import progress
from reporting.document import Block, Document, Section
from reporting.pdf.fonts import text_width
from reporting.pdf.frame import FOOTER_HEIGHT, page_footer, running_header, title_header
from reporting.pdf.layout import strips_of
from reporting.pdf.page_breaking import PageFiller, shrunk_to_one_page
from reporting.pdf.printed_page import WIDTH, PrintedPage
from reporting.pdf.strip import Strip
from reporting.pdf.tags import Tag, TagRole
from reporting.sketch import Sketch

_FIRST_PAGE_LARGEST_ZOOM = 1.07
_FIRST_PAGE_SMALLEST_ZOOM = 0.92  # below this, a tighter version of the page is taken
_OVERRUN_LARGEST_ZOOM = 0.97
_OVERRUN_SMALLEST_ZOOM = 0.86
_STUB_SAVING_ZOOM = 0.94
_STUB = 0.3  # a last page that is less full than this is worth saving
_LONG_REPORT = 7  # pages
_MOST_SPACE_UNDER_TITLE = 10


def paginate(document: Document, height: float) -> list[PrintedPage]:
    """Lay a document out on pages of `WIDTH` by `height`, headers and footers included."""
    first_header = title_header(document)
    later_header = running_header(document)
    first_room = height - first_header.height - FOOTER_HEIGHT
    later_room = height - later_header.height - FOOTER_HEIGHT
    main_sections = [section for section in document.sections if not section.own_page]
    appendices = [section for section in document.sections if section.own_page]

    pages = [_first_page(document.first_page, first_room)]
    pages += _flowed_without_stub(main_sections, later_room)
    for appendix in appendices:
        pages += _flowed([appendix], WIDTH, later_room)

    for number, page in enumerate(pages, start=1):
        header = first_header if number == 1 else later_header
        footer = page_footer(document, number, len(pages))
        page.top = header.height
        page.frame.place(header, 0, 0)
        page.frame.place(footer, 0, height - FOOTER_HEIGHT + footer.space_above)
    return pages


def _first_page(versions: Sequence[Sequence[Block]], room: float) -> PrintedPage:
    """Take the roomiest version that fits. The tightest shrinks as far as it must."""
    *roomier, tightest = versions
    for blocks in roomier:
        page = _summary_page(blocks, room, _FIRST_PAGE_SMALLEST_ZOOM)
        if page is not None:
            return page
    page = _summary_page(tightest, room, smallest_zoom=0)
    assert page is not None
    return page


def _summary_page(blocks: Sequence[Block], room: float, smallest_zoom: float) -> PrintedPage | None:
    return shrunk_to_one_page(
        partial(strips_of, blocks),
        WIDTH,
        room,
        largest_zoom=_FIRST_PAGE_LARGEST_ZOOM,
        smallest_zoom=smallest_zoom,
        bookmark="Summary",
    )


def _flowed_without_stub(sections: Sequence[Section], room: float) -> list[PrintedPage]:
    """Set a short report slightly smaller, if that saves a last page of only a few lines."""
    pages = _flowed(sections, WIDTH, room)
    if 1 < len(pages) < _LONG_REPORT and pages[-1].body.height < room * _STUB:
        tighter = _flowed(sections, WIDTH / _STUB_SAVING_ZOOM, room / _STUB_SAVING_ZOOM)
        if len(tighter) < len(pages):
            return [replace(page, zoom=page.zoom * _STUB_SAVING_ZOOM) for page in tighter]
    return pages


def _flowed(sections: Sequence[Section], width: float, room: float) -> list[PrintedPage]:
    """Run sections on, page after page. One that starts a page and just overruns it is shrunk."""
    filler = PageFiller(room)
    for section in sections:
        strips = _section_strips(section, width)
        shrunk = None
        if filler.is_between_pages and _just_overruns(strips, room):
            shrunk = _section_on_one_page(section, width, room)
        if shrunk is None:
            filler.add(strips)
        else:
            filler.add_whole_page(shrunk)
    return filler.pages


def _just_overruns(strips: list[Strip], room: float) -> bool:
    return room < Strip.joined(strips).height < room / _OVERRUN_SMALLEST_ZOOM


def _section_on_one_page(section: Section, width: float, room: float) -> PrintedPage | None:
    return shrunk_to_one_page(
        partial(_section_strips, section),
        width,
        room,
        largest_zoom=_OVERRUN_LARGEST_ZOOM,
        smallest_zoom=_OVERRUN_SMALLEST_ZOOM,
        bookmark=section.title,
    )


def _section_strips(section: Section, width: float) -> list[Strip]:
    progress.report()
    sketch = Sketch(width, text_width)
    sketch.text(0, 0, section.title, size=22, bold=True)
    title = Strip.of(sketch, space_above=32, keep_with_next=True).tagged(Tag(TagRole.SECTION_TITLE))
    title.bookmark = section.title
    body = strips_of(section.blocks, width)
    body[0].space_above = min(body[0].space_above, _MOST_SPACE_UNDER_TITLE)
    return [title, *body]
