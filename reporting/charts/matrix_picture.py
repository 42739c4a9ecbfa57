"""The whole matrix of any number of classes as one picture, without numbers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from core.analysis.selection import Selection
from reporting.charts.mix_ups import cell_in_words
from reporting.document import Chart
from reporting.palette import Ink, Tint, unsure_shade
from reporting.sketch import LEADING, RIGHT, Box, Line, Sketch, Spot
from reporting.wording.unsure import cell_tip
from reporting.wording.voice import Voice

_MOST_SINGLE_CLASSES = 100  # past this, a square holds several classes each way
_SQUARES_WHEN_POOLED = 50
_TOP = 19
_SMALL = 12
_NAME_GAP = 8
_NARROWEST_MARGIN = 84
_LOWEST_NAMED_ROW = 14
_SMALLEST_RULED_SQUARE = 5
_SHADES = 10
_UNSURE_WIDTH = 9
_UNSURE_GAP = 4
_SMALLEST_NAME = 10.5
_SMALLEST_MARK = 3.2  # smaller squares overlap, so as to be seen
_BESIDE_NAMES = 0.58  # the most of the width that the squares then take


class _Square(NamedTuple):
    """The right answers, or the mistakes, that fall in one square."""

    is_right: bool
    row: int
    column: int
    fill: Tint
    tip: str
    key: Selection


@dataclass(frozen=True)
class _Frame:
    left: float
    side: float
    squares: int

    @property
    def step(self) -> float:
        return self.side / self.squares

    def x(self, column: float) -> float:
        return self.left + column * self.step

    def y(self, row: float) -> float:
        return _TOP + row * self.step


def matrix_picture(
    voice: Voice, classes: Sequence[int], marked: int | None = None, side: float = 260
) -> Chart:
    """Draw the classes in that order, at most `side` across, with one row outlined and named.

    A selection of one true class takes the place of `marked`.
    """
    pooled = 1
    if len(classes) > _MOST_SINGLE_CLASSES:
        pooled = math.ceil(len(classes) / _SQUARES_WHEN_POOLED)
    count = math.ceil(len(classes) / pooled)
    squares = cache(lambda: _squares(voice, classes, pooled, count))  # many are never drawn
    key = "Blue is right; orange is a mix-up."
    aside = _UNSURE_WIDTH + _UNSURE_GAP if voice.card.abstains else 0
    if aside:
        key += f"\nThe grey column is {voice.unsure_words}."
    if pooled > 1:
        key += f"\nEach square spans {pooled} classes."

    def draw(sketch: Sketch) -> None:
        names_all = _has_room_for_names(
            sketch, voice.labels, min(side, _BESIDE_NAMES * sketch.width) - aside
        )
        across = min(
            side, _BESIDE_NAMES * sketch.width if names_all else sketch.width - _NARROWEST_MARGIN
        )
        frame = _Frame(sketch.width - across - 2, across - aside, count)
        chosen = sketch.selected.truth if isinstance(sketch.selected, Selection) else marked
        sketch.text(frame.left, 0, "Model said", _SMALL, Ink.QUIET)
        sketch.text(frame.left - _NAME_GAP, 0, "Actually ↓", _SMALL, Ink.QUIET, align=RIGHT)
        _draw_squares(sketch, frame, squares(), is_pooled=pooled > 1)
        if aside:
            _draw_unsure(sketch, frame, voice, classes, pooled)
        for place, index in enumerate(classes):
            if index == chosen:
                _outline_row(sketch, frame, place // pooled)
            if index == chosen or names_all:
                lines = 1 if names_all else 6
                _name_row(
                    sketch, frame, place // pooled, voice.labels[index], index == chosen, lines
                )
        bottom = frame.y(count) + 4
        sketch.text(sketch.width, bottom, key, 11.5, Ink.QUIET, align=RIGHT, width=sketch.width)

    confusion = voice.card.confusion
    return Chart(
        draw,
        f"Confusion matrix of {len(classes):,} classes as a picture: rows are the truth and "
        f"columns are the model’s answers. The diagonal holds the right answers, "
        f"{confusion.right:,} of {confusion.total:,}.",
    )


def _has_room_for_names(sketch: Sketch, names: Sequence[str], side: float) -> bool:
    """A name that is cut again could pass for another, so all must fit whole."""
    if side / len(names) < _LOWEST_NAMED_ROW:
        return False
    room = sketch.width - side - _NAME_GAP - 2
    return all(sketch.measure(name, _SMALLEST_NAME, True) <= room for name in names)


def _squares(voice: Voice, classes: Sequence[int], pooled: int, count: int) -> list[_Square]:
    """Return the mistakes row by row, and then the right answers."""
    confusion = voice.card.confusion
    place = np.argsort(classes) // pooled
    row_sizes = np.bincount(place, confusion.actual).tolist()
    is_right = confusion.truths == confusion.answers
    codes = (is_right * count + place[confusion.truths]) * count + place[confusion.answers]
    by_square = np.lexsort((-confusion.counts, codes))  # within each, the fullest cell first
    filled, starts = np.unique(codes[by_square], return_index=True)
    totals = np.add.reduceat(confusion.counts[by_square], starts).tolist()
    fullest = by_square[starts]
    cells = zip(
        confusion.truths[fullest].tolist(), confusion.answers[fullest].tolist(), strict=True
    )
    squares = []
    for code, total, (truth, answer) in zip(filled.tolist(), totals, cells, strict=True):
        row, column = divmod(code % count**2, count)
        cases = confusion.cell(truth, answer)
        tip = cell_in_words(voice, truth, answer, cases)
        if cases < total:
            tip += ". No cell in this square holds more."
        fill = _fill(truth == answer, total / row_sizes[row])
        key = Selection(truth=truth, answer=answer)
        squares.append(_Square(truth == answer, row, column, fill, tip, key))
    return squares


def _fill(is_right: bool, share: float) -> Tint:
    """A mix-up is seldom much of its row, so small shares are spread over more of the scale."""
    if is_right:
        return Tint(Ink.RIGHT, max(round(share * _SHADES), 2) / _SHADES)
    return Tint(Ink.WRONG, min(math.ceil(1.5 * math.sqrt(share) * _SHADES) / _SHADES, 1))


def _draw_squares(sketch: Sketch, frame: _Frame, squares: list[_Square], is_pooled: bool) -> None:
    step = frame.step
    spill = max(_SMALLEST_MARK - step, 0)
    sketch.add(Box(frame.left, _TOP, frame.side, frame.side, Ink.CHROME))
    for first, length in _runs(squares):
        x, y = frame.x(first.column), frame.y(first.row)
        if is_pooled and first.is_right:  # leave the corners to the mix-ups among these classes
            sketch.add(Line([(x, y), (x + step, y + step)], first.fill, step / 2.5))
        else:
            sketch.add(
                Box(x - spill / 2, y - spill / 2, length * step + spill, step + spill, first.fill)
            )
    for square in squares:
        x, y = frame.x(square.column), frame.y(square.row)
        sketch.spots.append(Spot(x, y, step, step, square.tip, square.key))
    if is_pooled or step < _SMALLEST_RULED_SQUARE:
        return
    for line in range(1, frame.squares):
        x, y = frame.x(line), frame.y(line)
        sketch.add(Line([(x, _TOP), (x, _TOP + frame.side)], Ink.PAPER))
        sketch.add(Line([(frame.left, y), (frame.left + frame.side, y)], Ink.PAPER))


def _draw_unsure(
    sketch: Sketch, frame: _Frame, voice: Voice, classes: Sequence[int], pooled: int
) -> None:
    confusion = voice.card.confusion
    x = frame.left + frame.side + _UNSURE_GAP
    sketch.add(Box(x, _TOP, _UNSURE_WIDTH, frame.side, Ink.CHROME))
    for row in range(frame.squares):
        own = classes[row * pooled : (row + 1) * pooled]
        if unsure := sum(confusion.unsure[index] for index in own):
            share = unsure / sum(confusion.whole.actual[index] for index in own)
            y = frame.y(row)
            sketch.add(Box(x, y, _UNSURE_WIDTH, frame.step, unsure_shade(math.sqrt(share))))
            fullest = max(own, key=lambda index: confusion.unsure[index])
            key = Selection(truth=fullest, unsure=True)
            tip = cell_tip(voice, fullest)
            sketch.spots.append(Spot(x, y, _UNSURE_WIDTH, frame.step, tip, key))


def _runs(squares: list[_Square]) -> list[tuple[_Square, int]]:
    """Join neighbours of one colour, so that a full matrix is not thousands of shapes."""
    runs: list[tuple[_Square, int]] = []
    for square in squares:
        if runs:
            first, length = runs[-1]
            if (first.row, first.column + length) == (square.row, square.column) and (
                first.fill == square.fill
            ):
                runs[-1] = (first, length + 1)
                continue
        runs.append((square, 1))
    return runs


def _outline_row(sketch: Sketch, frame: _Frame, row: int) -> None:
    top = frame.y(row) - 1
    sketch.add(Box(frame.left - 1, top, frame.side + 2, frame.step + 2, None, Ink.TEXT, 2, 1.2))


def _name_row(sketch: Sketch, frame: _Frame, row: int, name: str, bold: bool, most: int) -> None:
    right = frame.left - _NAME_GAP
    size = max(sketch.fitted_size(name, _SMALL, bold, most * (right - 6)), _SMALLEST_NAME)
    height = len(sketch.wrapped(name, size, bold, right, most)) * size * LEADING
    top = min(frame.y(row + 0.5) - height / 2, _TOP + frame.side + 2 - height)
    sketch.text(
        right, max(top, _TOP - 3), name, size, bold=bold, align=RIGHT, width=right, lines=most
    )
