"""Page one on its sheet: the roomiest version that fits, at full size."""

from collections.abc import Mapping, Sequence

from reporting.document import Block, Cards, Columns, Heading, PageOne, Panel
from reporting.pdf.cards import cards_strip
from reporting.pdf.layout import strips_of
from reporting.pdf.page_breaking import PageFiller
from reporting.pdf.printed_page import WIDTH, Bookmark, PrintedPage
from reporting.pdf.strip import Strip

_BOOKMARK = "Summary"
_LEAST_GAP = 14  # between two parts
_MOST_GAP = 40
_ABOVE_FOOT = 10


class FirstPage:
    def __init__(self, versions: Sequence[PageOne], room: float, pages: Mapping[str, int]) -> None:
        """`pages` may be a guess at the sections' pages, since their numbers take no room."""
        self._room = room
        self._laid_out: dict[int, list[Strip]] = {}  # versions share most of their blocks
        fitting = (version for version in versions if self._spare(version, pages) >= 0)
        self.version = next(fitting, versions[-1])
        self.spare = self._spare(self.version, pages)
        self.runs_over = self.spare < 0

    def printed(self, pages: Mapping[str, int]) -> PrintedPage:
        """Share the spare room among the gaps between the parts, and set the foot at the foot."""
        parts = self._parts(self.version.blocks, pages)
        extra = self._spare(self.version, pages) / len(parts)
        body = Strip()
        for position, part in enumerate(parts):
            gap = min(_LEAST_GAP + extra, _MOST_GAP) if position else 0
            body.place(part, 0, body.height + gap)
        foot = self._foot(self.version)
        body.place(foot, 0, self._room - foot.height if foot.height else 0)
        return PrintedPage(body, bookmarks=[Bookmark(_BOOKMARK)])

    def run_on(self, filler: PageFiller) -> None:
        """Let it flow like any section: it is too long for its sheet, or will share it."""
        strips = strips_of([*self.version.blocks, *self.version.foot], WIDTH)
        strips[0].bookmark = _BOOKMARK
        filler.add(strips)

    def _spare(self, version: PageOne, pages: Mapping[str, int]) -> float:
        parts = self._parts(version.blocks, pages)
        used = sum(part.height for part in parts) + _LEAST_GAP * (len(parts) - 1)
        if version.foot:
            used += _ABOVE_FOOT + self._foot(version).height
        return self._room - used

    def _foot(self, version: PageOne) -> Strip:
        return Strip.joined(strips_of(version.foot, WIDTH))

    def _parts(self, blocks: Sequence[Block], pages: Mapping[str, int]) -> list[Strip]:
        parts: list[list[Strip]] = []
        for block in blocks:
            if not parts or isinstance(block, Heading | Columns | Panel):
                parts.append([])
            parts[-1] += self._strips(block, pages)
        return [Strip.joined(part) for part in parts]

    def _strips(self, block: Block, pages: Mapping[str, int]) -> list[Strip]:
        if isinstance(block, Cards):
            return [cards_strip(block, WIDTH, pages)]
        if id(block) not in self._laid_out:
            self._laid_out[id(block)] = strips_of([block], WIDTH)
        return self._laid_out[id(block)]
