"""How much room text takes on the reader's computer.

A deck carries no fonts, so it is set in Arial: every system has that or a twin of the same widths.
Helvetica is one, and ReportLab knows its widths. Other scripts get a generous estimate.
"""

import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import stringWidth

from reporting.line_breaking import LineBreaker

TYPEFACE = "Arial"
LINE_HEIGHT = 1.2  # as a multiple of the text's size
_SURE_SHARE = 0.97  # of a box's width: programs differ a little in where they break a line
_WITHOUT_WIDTH = ("Mn", "Me", "Cf", "Cc")
_WIDE = 1.15  # more than a square, since the spaces and quotation marks beside them widen too
_BOLD_WIDENING = 1.08


def width_in_arial(text: str, size: float, bold: bool) -> float:
    return size * sum(_character_width(character, bold) for character in text)


def line_count(text: str, size: float, bold: bool, width: float, lead: str = "") -> int:
    """Return the most lines that the text will take, after any lead in bold."""
    room = width * _SURE_SHARE
    breaker = LineBreaker(width_in_arial, size, bold, room)
    if not lead:
        return len(breaker.wrapped(text))
    *full, last = LineBreaker(width_in_arial, size, True, room).wrapped(lead)
    return len(full) + len(breaker.lines(text, width_in_arial(f"{last} ", size, True)))


def width_on_one_line(text: str, size: float, bold: bool) -> float:
    """Return the width of a box in which the text is sure not to wrap."""
    return width_in_arial(text, size, bold) / _SURE_SHARE + 1


@cache
def _character_width(character: str, bold: bool) -> float:
    if unicodedata.category(character) in _WITHOUT_WIDTH:
        return 0
    if character.encode("cp1252", "ignore"):
        return float(stringWidth(character, "Helvetica-Bold" if bold else "Helvetica", 1))
    return _estimated_width(character) * (_BOLD_WIDENING if bold else 1)


def _estimated_width(character: str) -> float:
    category = unicodedata.category(character)
    if unicodedata.east_asian_width(character) in ("W", "F") or category.startswith("S"):
        return _WIDE
    if category == "Lu":
        return 0.76
    if category == "Ll" or unicodedata.bidirectional(character) in ("R", "AL"):
        return 0.6
    return 0.8
