"""The five overall figures of many classes, as a row of tiles."""

from typing import NamedTuple

from core.stats.measures import FIVE, Measure
from core.text import capital
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import LEADING, RIGHT, Box, Sketch, Spot
from reporting.wording.estimates import figure, over_classes, range_of
from reporting.wording.voice import Voice

_GAP = 10
_PADDING = 11
_TOP = 7
_SMALL = 12.5
_FIGURE = 22
_RADIUS = 8


class Tile(NamedTuple):
    measure: Measure
    name: str
    shown: str
    note: str  # the range, or the classes that a mean covers


def tiles_of(voice: Voice) -> list[Tile]:
    tiles = []
    for measure in FIVE:
        estimate = voice.card.estimate(measure)
        name = f"mean {measure.noun}" if voice.card.task.is_mean(measure) else measure.noun
        if estimate.low is not None:
            note = f"likely {range_of(measure, estimate)}"
        elif estimate.skips_classes:
            note = over_classes(estimate)
        else:
            note = "" if measure.is_percentage else "1 is best"
        tiles.append(Tile(measure, capital(name), figure(measure, estimate.value), note))
    return tiles


def overall_tiles(voice: Voice, with_questions: bool = False) -> Chart:
    """Each tile's key is its measure. Where none can be opened, ask for their questions."""
    tiles = tiles_of(voice)
    questions = [voice.question(tile.measure) for tile in tiles]

    def draw(sketch: Sketch) -> None:
        width = (sketch.width - _GAP * (len(tiles) - 1)) / len(tiles)
        room = width - 2 * _PADDING
        name_top: float = _TOP
        if with_questions:
            name_top += _height_of(sketch, questions, True, room) + 3
        figure_top = name_top + _SMALL * LEADING
        note_top = figure_top + _FIGURE * LEADING
        has_note_line = not all(_note_fits_beside(sketch, tile, room) for tile in tiles)
        height = note_top + _TOP - 2
        if has_note_line:
            height += _height_of(sketch, [tile.note for tile in tiles], False, room)
        for position, tile in enumerate(tiles):
            left = position * (width + _GAP)
            _draw_ground(sketch, tile, Box(left, 0, width, height))
            x = left + _PADDING
            if with_questions:
                sketch.text(x, _TOP, questions[position], _SMALL, bold=True, width=room)
            sketch.text(x, name_top, tile.name, _SMALL, Ink.QUIET)
            size = sketch.fitted_size(tile.shown, _FIGURE, True, room)
            sketch.text(x, figure_top + _FIGURE - size, tile.shown, size, bold=True)
            if has_note_line:
                sketch.text(x, note_top - 2, tile.note, _SMALL, Ink.QUIET, width=room)
            else:
                y = figure_top + _FIGURE - _SMALL
                sketch.text(x + room, y, tile.note, _SMALL, Ink.QUIET, align=RIGHT)

    return Chart(draw, f"The five measures: {', '.join(map(_in_words, tiles))}.")


def _in_words(tile: Tile) -> str:
    return f"{tile.name} {tile.shown} ({tile.note})" if tile.note else f"{tile.name} {tile.shown}"


def _height_of(sketch: Sketch, texts: list[str], bold: bool, room: float) -> float:
    return _SMALL * LEADING * max(len(sketch.wrapped(text, _SMALL, bold, room)) for text in texts)


def _note_fits_beside(sketch: Sketch, tile: Tile, room: float) -> bool:
    used = sketch.measure(tile.shown, _FIGURE, True) + sketch.measure(tile.note, _SMALL, False)
    return used + 6 <= room


def _draw_ground(sketch: Sketch, tile: Tile, area: Box) -> None:
    is_open = sketch.selected == tile.measure
    fill = Ink.PANEL if is_open else Ink.CHROME
    edge = Ink.ACCENT if is_open else None
    sketch.add(Box(area.x, area.y, area.width, area.height, fill, edge, _RADIUS))
    tip = f"{tile.name}: {tile.shown}. {tile.measure.meaning}"
    sketch.spots.append(Spot(area.x, area.y, area.width, area.height, tip, tile.measure))
