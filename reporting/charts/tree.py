"""The count tree: all cases, split by the truth and then by the model's answer."""

from dataclasses import dataclass
from enum import IntEnum

from core.analysis.selection import Selection
from core.stats.binary import Binary, Cell
from core.text import agree
from reporting.charts.cells import cell_count, cell_fill, truth_rows
from reporting.document import Chart
from reporting.palette import Ink, On, Tint
from reporting.sketch import CENTRE, Box, Line, Sketch, Spot
from reporting.wording.phrases import cell_word
from reporting.wording.voice import Voice

_NODE_HEIGHT = 52  # with one line of words
_EXTRA_LINE = 13
_LEVEL_STEP = 92
_FLAT_NODE_HEIGHT = 28
_FLAT_LEVEL_STEP = 46
_LEAF_GAP = 6
_WORDS_SIZE = 12.5


class _Level(IntEnum):
    ROOT = 0
    TRUTH = 1
    LEAF = 2


@dataclass(frozen=True)
class _Node:
    level: _Level
    centre: float
    width: float
    count: int
    words: str
    fill: Ink | Tint = Ink.TRACK
    flat: bool = False  # the count and the words share a line

    @property
    def height(self) -> float:
        return _FLAT_NODE_HEIGHT if self.flat else _NODE_HEIGHT

    @property
    def left(self) -> float:
        return self.centre - self.width / 2

    @property
    def top(self) -> float:
        return self.level * (_FLAT_LEVEL_STEP if self.flat else _LEVEL_STEP)


def count_tree(voice: Voice, flat: bool = False) -> Chart:
    """A `flat` tree is half as tall, and needs the width of a page."""
    binary = voice.card.binary
    noun = agree(binary.total, voice.noun.one, voice.noun.many)

    def draw(sketch: Sketch) -> None:
        quarter = (sketch.width + _LEAF_GAP) / 4  # from one leaf to the next
        root = _Node(_Level.ROOT, sketch.width / 2, 1.5 * quarter, binary.total, noun, flat=flat)
        for quarters, row in zip((1, 3), truth_rows(voice), strict=True):
            centre = quarters * quarter - _LEAF_GAP / 2
            truth = _Node(
                _Level.TRUTH,
                centre,
                1.75 * quarter,
                row.total,
                f"actually {row.heading}",
                flat=flat,
            )
            _draw_branch(sketch, root, truth)
            left_cell, right_cell = row.cells
            _draw_leaf(sketch, binary, left_cell, truth, centre - quarter / 2, quarter - _LEAF_GAP)
            _draw_leaf(sketch, binary, right_cell, truth, centre + quarter / 2, quarter - _LEAF_GAP)
            _draw_node(sketch, truth)
        _draw_node(sketch, root)

    description = (
        f"Of {voice.the_cases(binary.total)}, {binary.positives:,} actually {voice.sought_words}, "
        f"of which {binary.true_positives:,} found "
        f"and {cell_count(binary, Cell.FALSE_NEGATIVE)}. Among the other {binary.negatives:,}: "
        f"{cell_count(binary, Cell.FALSE_POSITIVE)} and {cell_count(binary, Cell.TRUE_NEGATIVE)}."
    )
    return Chart(draw, description)


def _draw_leaf(
    sketch: Sketch, binary: Binary, cell: Cell, parent: _Node, centre: float, width: float
) -> None:
    count = binary[cell]
    leaf = _Node(
        _Level.LEAF,
        centre,
        width,
        count,
        cell_word(cell, count),
        cell_fill(binary, cell),
        parent.flat,
    )
    _draw_branch(sketch, parent, leaf)
    _draw_node(sketch, leaf)
    height = leaf.height if leaf.flat else leaf.height + _EXTRA_LINE
    tip = cell_count(binary, cell)
    sketch.spots.append(Spot(leaf.left, leaf.top, width, height, tip, Selection(cell)))


def _draw_branch(sketch: Sketch, parent: _Node, child: _Node) -> None:
    fork = child.top - 10
    corners = [
        (parent.centre, parent.top + parent.height),
        (parent.centre, fork),
        (child.centre, fork),
        (child.centre, child.top),
    ]
    sketch.add(Line(corners, Ink.EDGE))


def _draw_flat_node(sketch: Sketch, node: _Node) -> None:
    sketch.add(Box(node.left, node.top, node.width, node.height, node.fill, radius=7))
    text = f"{node.count:,} {node.words}"
    ink = On(node.fill)
    room = node.width - 8
    sketch.text(
        node.centre, node.top + 5, text, 13, ink, bold=True, align=CENTRE, width=room, lines=1
    )


def _draw_node(sketch: Sketch, node: _Node) -> None:
    if node.flat:
        _draw_flat_node(sketch, node)
        return
    lines = sketch.wrapped(node.words, _WORDS_SIZE, False, node.width - 6, most=3)
    extra_lines = len(lines) - 1
    if node.level is _Level.LEAF:
        extra_lines = max(extra_lines, 1)  # so that the leaves are alike when only some wrap
    height = _NODE_HEIGHT + _EXTRA_LINE * extra_lines
    sketch.add(Box(node.left, node.top, node.width, height, node.fill, radius=8))

    ink = On(node.fill)
    count = f"{node.count:,}"
    size = sketch.fitted_size(count, 17, True, node.width - 8)
    sketch.text(node.centre, node.top + 5, count, size, ink, bold=True, align=CENTRE)
    for number, line in enumerate(lines):
        sketch.text(node.centre, node.top + 27 + 14 * number, line, _WORDS_SIZE, ink, align=CENTRE)
