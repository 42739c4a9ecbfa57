"""Blocks set as large as their room allows. PowerPoint itself fits nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.text import reads_leftwards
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
from reporting.sketch import LEFT, RIGHT
from reporting.slides.charts import drawn, heightened
from reporting.slides.items import Area, Drawing, Passage, Placed, Prose, SetTable, height_of
from reporting.slides.tables import set_table, stretched

_GAP = 14
_WIDEST_GAP = 36
_COLUMN_GAP = 36
_PANEL_PADDING = 24
_CAUTION_PADDING = 10
_PARAGRAPH_SPACE = 0.6  # of the text's size
_LARGEST_HEADING = 20
_SMALLEST_HEADING = 16
_SMALLEST_TEXT = 14
_TABLE_SIZE = 14  # in a sketch's units
_NARROW = 400
_LARGEST_IN_NARROW_COLUMN = 22


class TypeScale(NamedTuple):
    prose: float  # the size of ordinary text
    zoom: float  # points for each unit of a chart


# From roomiest to tightest.
COMFORTABLE = (
    *(TypeScale(24, zoom) for zoom in (2.05, 1.9)),
    *(TypeScale(22, zoom) for zoom in (1.8, 1.65)),
    *(TypeScale(20, zoom) for zoom in (1.55, 1.45, 1.37, 1.3)),
    *(TypeScale(18, zoom) for zoom in (1.25, 1.2, 1.15)),
)
TIGHT = TypeScale(16, 1)
SCALES = (*COMFORTABLE, TypeScale(16, 1.1), TypeScale(16, 1.05), TIGHT, TypeScale(16, 0.92))


@dataclass(frozen=True)
class Pile:
    """Items in reading order, placed from the pile's own top left corner."""

    items: Sequence[Placed]
    height: float

    @staticmethod
    def of(item: Placed) -> "Pile":
        return Pile([item], item.area.height)

    def at(self, x: float, y: float) -> list[Placed]:
        return [item.moved(x, y) for item in self.items]


@dataclass
class _Words:
    """Consecutive paragraphs, which share one text box."""

    blocks: list[Headline | Heading | Paragraph]
    are_cautions: bool


_Unit = _Words | Chart | TableBlock | Columns | Panel


def fits(blocks: Sequence[Block], width: float, room: float, scale: TypeScale) -> bool:
    return _total(_piles(_units(blocks), width, scale)) <= room


def fitted(
    blocks: Sequence[Block], width: float, room: float, scales: Sequence[TypeScale] = SCALES
) -> Pile:
    """Set blocks at the largest scale that fits, or else at the smallest, and use the room left."""
    units = _units(blocks)
    for scale in scales:
        piles = _piles(units, width, scale)
        if _total(piles) <= room:
            break
    figures = [index for index, unit in enumerate(units) if _can_grow(unit)]
    for done, index in enumerate(figures):
        share = (room - _total(piles)) / (len(figures) - done)
        if share > 0:
            piles[index] = _grown(units[index], piles[index], width, share)
    gap = min(_GAP + max(room - _total(piles), 0) / (len(piles) + 1), _WIDEST_GAP)
    return _stacked(units, piles, gap)


def _units(blocks: Sequence[Block]) -> list[_Unit]:
    units: list[_Unit] = []
    for block in blocks:
        last = units[-1] if units else None
        if isinstance(block, Cards):
            units.append(_as_panels(block))
        elif not isinstance(block, Headline | Heading | Paragraph):
            units.append(block)
        elif isinstance(last, _Words) and last.are_cautions == isinstance(block, Caution):
            last.blocks.append(block)
        else:
            units.append(_Words([block], isinstance(block, Caution)))
    return units


def _as_panels(cards: Cards) -> Columns:
    columns = []
    for card in cards.cards:
        chart = [card.chart] if card.chart else []
        columns.append([Panel([Heading(card.title), Paragraph(card.text), *chart])])
    return Columns(tuple(columns), (1,) * len(columns))


def _piles(units: list[_Unit], width: float, scale: TypeScale) -> list[Pile]:
    return [_set(unit, width, scale) for unit in units]


def _total(piles: list[Pile]) -> float:
    return sum(pile.height for pile in piles) + _GAP * max(len(piles) - 1, 0)


def _stacked(units: list[_Unit], piles: list[Pile], gap: float) -> Pile:
    items: list[Placed] = []
    top = bottom = 0.0
    for unit, pile in zip(units, piles, strict=True):
        items += pile.at(0, top)
        bottom = top + pile.height
        ends_in_heading = isinstance(unit, _Words) and isinstance(unit.blocks[-1], Heading)
        top = bottom + (_GAP if ends_in_heading else gap)
    return Pile(items, bottom)


def _natural(blocks: Sequence[Block], width: float, scale: TypeScale) -> Pile:
    units = _units(blocks)
    return _stacked(units, _piles(units, width, scale), _GAP)


def _set_words(words: _Words, width: float, scale: TypeScale) -> Pile:
    size = min(scale.prose, _LARGEST_IN_NARROW_COLUMN) if width < _NARROW else scale.prose
    if words.are_cautions:
        size -= 2
    first, *others = (_passage(block, size) for block in words.blocks)
    passages = [first, *(replace(each, space_above=size * _PARAGRAPH_SPACE) for each in others)]
    fill, padding = (Ink.CAUTION, _CAUTION_PADDING) if words.are_cautions else (None, 0)
    height = height_of(passages, width - 2 * padding) + 2 * padding
    return Pile.of(Prose(Area(0, 0, width, height), passages, fill, padding))


def _passage(block: Headline | Heading | Paragraph, size: float) -> Passage:
    if isinstance(block, Heading):
        return Passage(
            block.text,
            min(max(size - 2, _SMALLEST_HEADING), _LARGEST_HEADING),
            Ink.ACCENT,
            bold=True,
        )
    if isinstance(block, Headline):
        block = block.as_paragraph()
    if block.quiet:
        return Passage(block.text, max(size - 5, _SMALLEST_TEXT), Ink.QUIET, lead=block.lead)
    align = RIGHT if reads_leftwards(str(block)) else LEFT
    return Passage(block.text, size, lead=block.lead, align=align)


def _set(unit: _Unit, width: float, scale: TypeScale) -> Pile:
    match unit:
        case _Words():
            return _set_words(unit, width, scale)
        case Chart():
            return Pile.of(drawn(unit, width, scale.zoom))
        case TableBlock():
            return Pile.of(set_table(unit, width, _TABLE_SIZE * scale.zoom))
        case Columns():
            widths = _column_widths(unit, width)
            columns = zip(unit.columns, widths, strict=True)
            return _side_by_side([_natural(column, own, scale) for column, own in columns], widths)
        case Panel():
            padding = 2 * _PANEL_PADDING
            inside = _natural(unit.blocks, width - padding, scale)
            return _on_ground(inside, width, inside.height + padding)


def _can_grow(unit: _Unit) -> bool:
    return not isinstance(unit, _Words) or unit.are_cautions


def _grown(unit: _Unit, pile: Pile, width: float, spare: float) -> Pile:
    """Let a figure take up spare height. Each column finds its own scale."""
    room = pile.height + spare
    match unit:
        case Columns():
            widths = _column_widths(unit, width)
            columns = zip(unit.columns, widths, strict=True)
            return _side_by_side([fitted(column, own, room) for column, own in columns], widths)
        case Panel():
            padding = 2 * _PANEL_PADDING
            return _on_ground(fitted(unit.blocks, width - padding, room - padding), width, room)
        case Chart():
            (drawing,) = pile.items
            assert isinstance(drawing, Drawing)
            return Pile.of(heightened(drawing, spare))
        case _Words():
            (box,) = pile.items
            height = pile.height + min(spare, pile.height)
            return Pile.of(replace(box, area=box.area._replace(height=height)))
        case TableBlock():
            (table,) = pile.items
            assert isinstance(table, SetTable)
            return Pile.of(stretched(table, spare))


def _column_widths(columns: Columns, width: float) -> list[float]:
    shared = width - _COLUMN_GAP * (len(columns.shares) - 1)
    return [shared * share / sum(columns.shares) for share in columns.shares]


def _side_by_side(piles: list[Pile], widths: list[float]) -> Pile:
    """Words on their own stand level with the middle of what is beside them."""
    height = max(pile.height for pile in piles)
    items: list[Placed] = []
    left = 0.0
    for pile, width in zip(piles, widths, strict=True):
        only_words = all(isinstance(item, Prose) for item in pile.items)
        items += pile.at(left, (height - pile.height) / 2 if only_words else 0)
        left += width + _COLUMN_GAP
    return Pile(items, height)


def _on_ground(inside: Pile, width: float, height: float) -> Pile:
    ground = Prose(Area(0, 0, width, height), [], Ink.CHROME)
    return Pile([ground, *inside.at(_PANEL_PADDING, (height - inside.height) / 2)], height)
