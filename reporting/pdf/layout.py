"""Blocks to strips of shapes, between which a page may break."""

from collections.abc import Sequence
from itertools import pairwise

from reporting.document import (
    Block,
    Cards,
    Caution,
    Chart,
    Columns,
    Heading,
    Headline,
    Panel,
    Paragraph,
    TableBlock,
)
from reporting.palette import Ink
from reporting.pdf.cards import cards_strip
from reporting.pdf.fonts import text_width
from reporting.pdf.paragraphs import paragraph_strips
from reporting.pdf.strip import PlacedShapes, Strip, tagged_together, under_header
from reporting.pdf.tables import table_strips
from reporting.pdf.tags import Tag, TagRole
from reporting.sketch import Box, BreakPoint, Sketch

_BODY_SIZE = 14.5
_QUIET_SIZE = 13
_LONG_HEADLINE = 130  # characters
_GUTTER = 26

_CAUTION_STRIPE = 3.5
_CAUTION_PADDING_LEFT = 15
_CAUTION_PADDING_RIGHT = 11
_CAUTION_PADDING_TOP = 7  # and bottom


def strips_of(blocks: Sequence[Block], width: float) -> list[Strip]:
    strips: list[Strip] = []
    previous = None
    for block in blocks:
        if previous is not None and _belong_together(previous, block):
            strips[-1].keep_with_next = True
        strips += _block_strips(block, width)
        previous = block
    return strips


def _belong_together(first: Block, second: Block) -> bool:
    """Keep a figure with the words that introduce it and the quiet key that follows."""
    if isinstance(first, Paragraph):
        is_key = first.quiet and isinstance(second, Panel)
        return is_key or isinstance(second, Chart | TableBlock | Columns)
    if isinstance(first, Chart | TableBlock):
        return isinstance(second, Paragraph) and second.quiet
    return False


def _stacked(blocks: Sequence[Block], width: float) -> Strip:
    """Return blocks as one strip that no page break divides."""
    return Strip.joined(strips_of(blocks, width))


def _block_strips(block: Block, width: float) -> list[Strip]:
    match block:
        case Headline():
            return [_headline(block, width)]
        case Heading():
            return [_heading(block, width)]
        case Caution():
            return [_caution(block, width)]
        case Paragraph():
            size = _QUIET_SIZE if block.quiet else _BODY_SIZE
            return paragraph_strips(block, width, size)
        case Chart():
            return _chart_strips(block, width)
        case TableBlock():
            return table_strips(block, width)
        case Columns():
            return [_side_by_side(block, width)]
        case Panel():
            return [_stressed_panel(block, width) if block.stressed else _panel(block, width)]
        case Cards():
            return [cards_strip(block, width, pages={})]


def _headline(headline: Headline, width: float) -> Strip:
    sketch = Sketch(width, text_width)
    detail = Sketch(width, text_width)
    if headline.minor:
        bottom = sketch.text(0, 0, headline.text, size=17, bold=True, width=width)
        detail.text(0, bottom + 2, headline.detail, size=_BODY_SIZE, width=width)
    else:
        size = 27 if len(headline.text) < _LONG_HEADLINE else 23
        bottom = sketch.text(0, 0, headline.text, size=size, bold=True, width=width)
        detail.text(0, bottom + 6, headline.detail, size=16, width=width)
    role = TagRole.HEADING if headline.minor else TagRole.SECTION_TITLE
    strip = Strip.of(sketch, space_above=14).tagged(Tag(role))
    strip.place(Strip.of(detail), 0, 0)
    return strip


def _heading(heading: Heading, width: float) -> Strip:
    sketch = Sketch(width, text_width)
    sketch.text(0, 0, heading.text, size=16, bold=True, width=width)
    return Strip.of(sketch, space_above=20, keep_with_next=True).tagged(Tag(TagRole.HEADING))


def _caution(caution: Caution, width: float) -> Strip:
    """Set the words on a tinted ground with a stripe down its left side."""
    room = width - (_CAUTION_PADDING_LEFT + _CAUTION_PADDING_RIGHT)
    words = Strip.joined(paragraph_strips(caution, room, size=14))
    height = words.height + 2 * _CAUTION_PADDING_TOP
    ground = Sketch(width, text_width)
    ground.add(Box(0, 0, width, height, Ink.CAUTION))
    ground.add(Box(0, 0, _CAUTION_STRIPE, height, Ink.WARNING))
    strip = Strip.of(ground, space_above=8)
    strip.place(words, _CAUTION_PADDING_LEFT, _CAUTION_PADDING_TOP)
    return strip


def _chart_strips(chart: Chart, width: float) -> list[Strip]:
    """Draw a chart and cut it at its break points. The first part is the header of the others."""
    sketch = Sketch(width, text_width)
    chart.draw(sketch)
    start = BreakPoint(0.0, shapes_above=0)
    end = BreakPoint(sketch.height, shapes_above=len(sketch.shapes))
    parts = []
    for top, bottom in pairwise([start, *sketch.breaks, end]):
        shapes = sketch.shapes[top.shapes_above : bottom.shapes_above]
        parts.append(Strip(height=bottom.y - top.y, pieces=[PlacedShapes(0, -top.y, shapes)]))
    size = None if sketch.breaks else (width, sketch.height)
    first, *rows = tagged_together(parts, Tag(TagRole.FIGURE, chart.description, size=size))
    first.space_above = 8
    if not rows:
        return [first]
    return under_header(first, rows)


def _side_by_side(block: Columns, width: float) -> Strip:
    room = width - _GUTTER * (len(block.columns) - 1)
    strip = Strip(space_above=18)
    left = 0.0
    for blocks, share in zip(block.columns, block.shares, strict=True):
        column_width = room * share / sum(block.shares)
        strip.place(_stacked(blocks, column_width), left, 0)
        left += column_width + _GUTTER
    return strip


def _panel(panel: Panel, width: float) -> Strip:
    """Set a rule, then the panel's heading, then the rest of it."""
    heading = _stacked(panel.blocks[:1], width)
    body = _stacked(panel.blocks[1:], width)
    sketch = Sketch(width, text_width)
    sketch.rule(0)
    strip = Strip.of(sketch, space_above=14)
    strip.place(heading, 0, 11)
    strip.place(body, 0, heading.height + 16)
    return strip


def _stressed_panel(panel: Panel, width: float) -> Strip:
    """Set the blocks beside a stripe."""
    blocks = _stacked(panel.blocks, width - _CAUTION_PADDING_LEFT)
    stripe = Sketch(width, text_width)
    stripe.add(Box(0, 0, _CAUTION_STRIPE, blocks.height, Ink.ACCENT))
    strip = Strip.of(stripe, space_above=20)
    strip.place(blocks, _CAUTION_PADDING_LEFT, 0)
    return strip
