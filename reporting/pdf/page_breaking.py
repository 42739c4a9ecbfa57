"""Strips to pages: flowing over as many as they need, or set smaller to fit on one."""

from collections.abc import Callable

from reporting.pdf.printed_page import Bookmark, PrintedPage
from reporting.pdf.strip import Strip

_GENTLEST_SHRINK = 0.985
# Smaller text also takes fewer lines, so the zoom need not fall by the whole of the overrun.
_SHRINK_DAMPING = 0.8


def shrunk_to_one_page(
    lay_out: Callable[[float], list[Strip]],
    width: float,
    room: float,
    *,
    smallest_zoom: float,
    bookmark: str,
) -> PrintedPage | None:
    """Zoom out until the strips are no taller than `room`, or return None if they never are.

    `lay_out` makes the strips for a given width.
    """
    zoom = 1.0
    while zoom >= smallest_zoom:
        body = Strip.joined(lay_out(width / zoom))
        height = body.height * zoom
        if height <= room:
            return PrintedPage(body, zoom, bookmarks=[Bookmark(bookmark)])
        zoom *= min(_GENTLEST_SHRINK, (room / height) ** _SHRINK_DAMPING)
    return None


class PageFiller:
    """Fills pages one after another, each with a body no taller than `room`."""

    def __init__(self, room: float, share_to_fill: float = 1) -> None:
        self.room = room
        self._depth = room * share_to_fill
        self.pages: list[PrintedPage] = []
        self._open_page: PrintedPage | None = None

    def add(self, strips: list[Strip]) -> None:
        for strip, needed in zip(strips, self._room_needed(strips), strict=True):
            page = self._open_page
            if page is not None and page.body.height + needed <= self._depth:
                y = page.body.height + strip.space_above
            else:
                page = self._start_page(strip.header)
                y = page.body.height
            page.body.place(strip, 0, y)
            page.zoom = min(1, self.room / page.body.height)  # for a strip taller than a page
            if strip.bookmark:
                page.bookmarks.append(Bookmark(strip.bookmark, y))

    def _start_page(self, repeated_header: Strip | None) -> PrintedPage:
        page = PrintedPage()
        if repeated_header is not None:
            page.body.place(repeated_header, 0, 0)
        self.pages.append(page)
        self._open_page = page
        return page

    def _room_needed(self, strips: list[Strip]) -> list[float]:
        """Return each strip's height with those that it is kept with, if a page can hold them."""
        needed = []
        together = 0.0
        for strip in reversed(strips):
            alone = strip.space_above + strip.height
            together = alone + together if strip.keep_with_next else alone
            needed.append(together if together < self.room else alone)
        needed.reverse()
        return needed
