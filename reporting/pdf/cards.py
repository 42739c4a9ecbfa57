"""Cards on paper, side by side. Each gives the page that has more."""

from collections.abc import Mapping

from reporting.document import Card, Cards, Chart
from reporting.palette import Ink
from reporting.pdf.fonts import text_width
from reporting.pdf.strip import Strip
from reporting.pdf.tags import Tag, TagRole
from reporting.sketch import RIGHT, Box, Sketch

_GAP = 12
_PADDING = 12
_PADDING_TOP = 9  # and bottom
_TITLE_SIZE = 14.5
_TEXT_SIZE = 13.5
_PAGE_SIZE = 12
_PAGE_HEIGHT = 17
_PAGE_WIDTH = 50
_WIDE = 520  # from here a chart stands beside the words
_BESIDE_GAP = 28


def cards_strip(block: Cards, width: float, pages: Mapping[str, int]) -> Strip:
    """Set each card on a ground as tall as the tallest. `pages` goes by a section's key."""
    card_width = (width + _GAP) / len(block.cards) - _GAP
    room = card_width - 2 * _PADDING
    faces = [_Face(card, room, pages.get(card.section)) for card in block.cards]
    height = max(face.least_height for face in faces)
    strip = Strip(space_above=7)
    for position, face in enumerate(faces):
        left = position * (card_width + _GAP)
        ground = Sketch(card_width, text_width)
        ground.add(Box(0, 0, card_width, height + 2 * _PADDING_TOP, Ink.CHROME, radius=8))
        strip.place(Strip.of(ground), left, 0)
        strip.place(face.at_height(height), left + _PADDING, _PADDING_TOP)
    return strip


class _Face:
    """The words stand at the top and the chart at the foot, so that neighbours line up."""

    def __init__(self, card: Card, width: float, page: int | None) -> None:
        self._width = width
        self._page = page
        is_title_alone = not card.text and not card.chart
        self._is_wide = card.chart is not None and width >= _WIDE
        words_width = (width - _BESIDE_GAP) / 2 if self._is_wide else width
        if is_title_alone and page:
            words_width -= _PAGE_WIDTH
        self._words = _words(card, words_width)
        self._chart = _chart(card.chart, words_width) if card.chart else Strip()
        self._foot = _PAGE_HEIGHT if page and not is_title_alone else 0

    @property
    def least_height(self) -> float:
        if self._is_wide:
            return max(self._words.height, self._chart.height + self._foot)
        return self._words.height + self._chart.space_above + self._chart.height + self._foot

    def at_height(self, height: float) -> Strip:
        strip = Strip()
        strip.place(self._words, 0, 0)
        left = (self._width + _BESIDE_GAP) / 2 if self._is_wide else 0
        strip.place(self._chart, left, height - self._foot - self._chart.height)
        if self._page:
            sketch = Sketch(self._width, text_width)
            sketch.text(self._width, 0, f"page {self._page}", _PAGE_SIZE, Ink.QUIET, align=RIGHT)
            strip.place(Strip.of(sketch), 0, height - sketch.height)
        return strip


def _words(card: Card, width: float) -> Strip:
    title = Sketch(width, text_width)
    title.text(0, 0, card.title, _TITLE_SIZE, bold=True, width=width)
    strip = Strip.of(title).tagged(Tag(TagRole.HEADING))
    if card.text:
        text = Sketch(width, text_width)
        text.text(0, 0, card.text, _TEXT_SIZE, width=width)
        strip.place(Strip.of(text).tagged(Tag(TagRole.PARAGRAPH)), 0, title.height + 2)
    return strip


def _chart(chart: Chart, width: float) -> Strip:
    sketch = Sketch(width, text_width)
    chart.draw(sketch)
    figure = Tag(TagRole.FIGURE, chart.description, size=(width, sketch.height))
    return Strip.of(sketch, space_above=5).tagged(figure)
