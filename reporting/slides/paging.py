"""A slide's title and body in their places. What cannot fit runs on to further slides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reporting.deck import Slide
from reporting.document import Block, Chart, Columns, Heading, Panel, Paragraph, TableBlock
from reporting.slides.charts import shrunk
from reporting.slides.items import BODY_WIDTH, MARGIN, Area, Passage, Placed, Prose
from reporting.slides.layout import COMFORTABLE, SCALES, TIGHT, Pile, TypeScale, fits, fitted
from reporting.slides.metrics import line_count

TITLE_TOP = 32
TITLE_SIZE = 28
BODY_BOTTOM = 488
_TITLE_FORMS = ((TITLE_SIZE, 1), (26, 1), (TITLE_SIZE, 2), (26, 2), (24, 3), (20, 4))  # size, lines
_UNDER_TITLE = 20
_SPARE_ABOVE = 0.3  # the share of any spare height that goes above the body
_RUNNING_ON = SCALES[len(COMFORTABLE) - 1 :]  # so that all the parts have one size of type
_WIDEST_COUNTER = " (10/10)"


@dataclass(frozen=True)
class SetSlide:
    title: Prose
    body: Sequence[Placed]
    notes: Sequence[str]


def set_slides(slide: Slide) -> list[SetSlide]:
    room = _room_under(_title(slide.title))
    if slide.if_crowded and not fits(slide.blocks, BODY_WIDTH, room, TIGHT):
        return [part for other in slide.if_crowded for part in set_slides(other)]
    if fits(slide.blocks, BODY_WIDTH, room, SCALES[-1]):
        return [_set(slide)]
    room = _room_under(_title(slide.title + _WIDEST_COUNTER))
    parts = _parts([piece for block in slide.blocks for piece in _pieces(block, room)], room)
    if len(parts) == 1:
        return [_set(replace(slide, blocks=parts[0]))]
    return [
        _set(Slide(f"{slide.title} ({number}/{len(parts)})", part, slide.notes), _RUNNING_ON)
        for number, part in enumerate(parts, start=1)
    ]


def _set(slide: Slide, scales: Sequence[TypeScale] = SCALES) -> SetSlide:
    title = _title(slide.title)
    room = _room_under(title)
    body = fitted(slide.blocks, BODY_WIDTH, room, scales)
    if body.height > room and isinstance(slide.blocks[0], Chart):
        body = Pile.of(shrunk(slide.blocks[0], BODY_WIDTH, room))
    top = BODY_BOTTOM - room + max(room - body.height, 0) * _SPARE_ABOVE
    return SetSlide(title, body.at(MARGIN, top), slide.notes)


def _title(text: str) -> Prose:
    for size, most_lines in _TITLE_FORMS:
        if line_count(text, size, True, BODY_WIDTH) <= most_lines:
            break
    passage = Passage(text, size, bold=True)
    return Prose(Area(MARGIN, TITLE_TOP, BODY_WIDTH, passage.height(BODY_WIDTH)), [passage])


def _room_under(title: Prose) -> float:
    return BODY_BOTTOM - TITLE_TOP - title.area.height - _UNDER_TITLE


def _pieces(block: Block, room: float) -> Iterator[Block]:
    """Divide a block until each piece fits a slide, or cannot be divided."""
    scale = SCALES[-1] if isinstance(block, Columns) else COMFORTABLE[-1]
    smaller = [] if fits([block], BODY_WIDTH, room, scale) else _divided(block)
    if not smaller:
        yield block
    for piece in smaller:
        yield from _pieces(piece, room)


def _divided(block: Block) -> Sequence[Block]:
    match block:
        case Columns():
            return [inner for column in block.columns for inner in column]
        case Panel():
            return block.blocks
        case TableBlock() if block.rows > 1:
            half = block.rows // 2
            lower = replace(
                block,
                rows=block.rows - half,
                entry=lambda row, column: block.entry(half + row, column),
            )
            return [replace(block, rows=half), lower]
        case Paragraph() if len(block.text) > 1:
            cut = _middle_break(block.text)
            rest = replace(block, text=block.text[cut:], lead="")
            return [replace(block, text=block.text[:cut].rstrip()), rest]
    return []


def _middle_break(text: str) -> int:
    """Return a place near the middle: after a sentence if possible, or else after a word."""
    middle = len(text) // 2
    for ending in (". ", " "):
        found = text.rfind(ending, middle // 2, middle)
        if found >= 0:
            return found + len(ending)
    return middle


def _parts(pieces: list[Block], room: float) -> list[list[Block]]:
    """Fill slides in turn. A heading goes along with what follows it, where both fit."""
    parts: list[list[Block]] = [[]]
    for piece in pieces:
        last = parts[-1]
        if not last or _is_comfortable([*last, piece], room):
            last.append(piece)
        elif isinstance(last[-1], Heading):
            heading = last.pop()
            with_heading = [heading, piece]
            has_room = fits(with_heading, BODY_WIDTH, room, SCALES[-1])
            parts.append(with_heading if has_room else [piece])
        else:
            parts.append([piece])
    return [part for part in parts if part]


def _is_comfortable(blocks: Sequence[Block], room: float) -> bool:
    return fits(blocks, BODY_WIDTH, room, COMFORTABLE[-1])
