"""The five overall figures of many classes, as a row of tiles."""

from typing import NamedTuple

from core.stats.measures import FIVE, Measure
from core.text import capital
from reporting.charts.bars import shortcut_figure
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
_TEMPTING_ACCURACY = 0.2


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
        if voice.card.abstains and not estimate.skips_classes:
            note = "of those answered"
        elif estimate.low is not None:
            note = f"likely {range_of(measure, estimate)}"
        elif estimate.skips_classes:
            note = over_classes(estimate)
        else:
            note = "" if measure.is_percentage else "1 is best"
        tiles.append(Tile(measure, capital(name), figure(measure, estimate.value), note))
    return tiles


def overall_tiles(voice: Voice, on_paper: bool = False) -> Chart:
    """Each tile's key is its measure.

    On paper none can be opened, so each has its question, and the shortcut's figure if it tempts.
    """
    tiles = tiles_of(voice)
    questions = [voice.question(tile.measure) for tile in tiles]
    shortcut_tempts = voice.card.shortcut_card.confusion.accuracy >= _TEMPTING_ACCURACY

    def draw(sketch: Sketch) -> None:
        width = (sketch.width - _GAP * (len(tiles) - 1)) / len(tiles)
        room = width - 2 * _PADDING
        name_top: float = _TOP
        if on_paper:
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
            if on_paper:
                sketch.text(x, _TOP, questions[position], _SMALL, bold=True, width=room)
            sketch.text(x, name_top, tile.name, _SMALL, Ink.QUIET)
            size = sketch.fitted_size(tile.shown, _FIGURE, True, room)
            sketch.text(x, figure_top + _FIGURE - size, tile.shown, size, bold=True)
            if has_note_line:
                sketch.text(x, note_top - 2, tile.note, _SMALL, Ink.QUIET, width=room)
            else:
                y = figure_top + _FIGURE - _SMALL
                sketch.text(x + room, y, tile.note, _SMALL, Ink.QUIET, align=RIGHT)
        if on_paper and shortcut_tempts:
            _draw_shortcut(sketch, voice, width + _GAP)

    description = f"The five measures: {', '.join(map(_in_words, tiles))}."
    if on_paper and shortcut_tempts:
        scores = ", ".join(f"{tile.name} {shortcut_figure(voice, tile.measure)}" for tile in tiles)
        description += f" {capital(voice.shortcut)} would score: {scores}."
    return Chart(draw, description)


def _draw_shortcut(sketch: Sketch, voice: Voice, step: float) -> None:
    title = f"{capital(voice.shortcut)} would score:"
    top = sketch.text(
        _PADDING, sketch.height + 4, title, _SMALL, Ink.QUIET, width=sketch.width - _PADDING
    )
    for position, measure in enumerate(FIVE):
        shown = shortcut_figure(voice, measure)
        sketch.text(position * step + _PADDING, top, shown, _SMALL, Ink.QUIET, bold=True)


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
