"""The reviewer's own words: notes, the recommendation, and what was decided."""

from typing import NamedTuple

from core.choices.model import ReportDetails
from core.review import Review
from core.text import tidy
from reporting.document import Block, Chart, Heading, Panel, Paragraph
from reporting.palette import Ink
from reporting.sketch import LEADING, Line, Sketch

_SHORTEST_PARAGRAPH = 100  # characters: a paragraph takes a whole line however short it is
_ROOM_TO_WRITE = 26
_GAP_BETWEEN_LINES = 16
_ENTRY_SIZE = 14


class Recommendation(NamedTuple):
    opening: list[Block]  # for page one, with the decision
    rest: list[Block]


class _Blank(NamedTuple):
    """A line to write on, and what is written there already."""

    label: str
    entry: str
    width: float  # in proportion to the others


def notes(review: Review) -> list[Block]:
    lines = _lines(review.choices.report.notes)
    return [Heading("Notes"), *map(Paragraph, lines)] if lines else []


def recommendation(review: Review, most: int | None = None) -> Recommendation:
    """Divide it so that the opening has at most about `most` characters."""
    report = review.choices.report
    lines = _lines(report.recommendation)
    blanks = _blanks(report)
    if not lines and not report.signature and not any(blank.entry for blank in blanks):
        return Recommendation([], [])
    opening, rest = (lines, []) if most is None else _divided(lines, most)
    blocks: list[Block] = [Heading("Recommendation" if lines else "The decision")]
    blocks += map(Paragraph, opening)
    continued: list[Block] = []
    if rest:
        blocks.append(Paragraph("Continued overleaf.", quiet=True))
        continued = [Heading("Recommendation, continued"), *map(Paragraph, rest)]
    return Recommendation([Panel([*blocks, _lines_to_write_on(blanks)], stressed=True)], continued)


def _lines(text: str) -> list[str]:
    return [line for line in map(tidy, text.splitlines()) if line]


def _divided(lines: list[str], most: int) -> tuple[list[str], list[str]]:
    """Break between paragraphs, unless the first alone is too long."""
    if lines and len(lines[0]) > most:
        cut = _end_of_opening(lines[0], most)
        return [lines[0][:cut]], [lines[0][cut:].lstrip(), *lines[1:]]
    used = 0
    for position, line in enumerate(lines):
        used += max(len(line), _SHORTEST_PARAGRAPH)
        if used > most:
            return lines[:position], lines[position:]
    return lines, []


def _end_of_opening(text: str, most: int) -> int:
    """Prefer the end of a sentence, and then of a word."""
    sentence = max(text.rfind(stop, 0, most) for stop in (". ", "! ", "? ", "。"))
    if sentence > 0:
        return sentence + 1
    word = text.rfind(" ", 0, most)
    return word if word > 0 else most


def _blanks(report: ReportDetails) -> list[_Blank]:
    blanks = [
        _Blank("Decision", tidy(report.decision), 3),
        _Blank("Owner", tidy(report.owner), 1.5),
    ]
    if report.signature:
        blanks.append(_Blank("Signature", "", 1.5))
    return [*blanks, _Blank("Date", tidy(report.decision_date), 1.1)]


def _lines_to_write_on(blanks: list[_Blank]) -> Chart:
    def draw(sketch: Sketch) -> None:
        unit = (sketch.width + _GAP_BETWEEN_LINES) / sum(blank.width for blank in blanks)
        widths = [unit * blank.width - _GAP_BETWEEN_LINES for blank in blanks]
        heights = [
            len(sketch.wrapped(blank.entry, _ENTRY_SIZE, True, width)) * _ENTRY_SIZE * LEADING + 3
            for blank, width in zip(blanks, widths, strict=True)
        ]
        y = max(_ROOM_TO_WRITE, *heights)
        left = 0.0
        for blank, width, height in zip(blanks, widths, heights, strict=True):
            if blank.entry:
                sketch.text(left, y - height, blank.entry, _ENTRY_SIZE, bold=True, width=width)
            sketch.add(Line([(left, y), (left + width, y)], Ink.EDGE))
            sketch.text(left, y + 2, blank.label, 12.5, Ink.QUIET)
            left += width + _GAP_BETWEEN_LINES

    said = (f"{blank.label}: {blank.entry or 'a line to write on'}." for blank in blanks)
    return Chart(draw, " ".join(said))
