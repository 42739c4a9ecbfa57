"""A line of text in any script, as runs of one font each."""

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from core.text import RIGHT_TO_LEFT, reads_leftwards
from reporting import typeface
from reporting.line_breaking import JOINERS, letters_of
from reporting.pdf.font_fallback import Region, font_with, region_of
from reporting.pdf.shaping import ShapedRun, shaped

# The bidirectional algorithm would drop joiners, so they pass through it as marks.
_JOINERS_AS_MARKS = "\ufe00\ufe01"
_LEFTWARD_WORD = re.compile(
    # Hebrew, Arabic and their neighbours, without Arabic digits, which run from the left.
    rf"[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc{JOINERS}]+"
)
_NEEDS_NO_SHAPING = re.compile(r"[ -\u058f\u10a0-\u10ff\u1e00-\u2bff]")  # Latin to symbols
_PLAIN_TEXT = re.compile(r"[ -~“”’·…–−÷×]*")  # nearly every line, and all in our own typeface
_VARIATION_SELECTORS = re.compile(r"[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_DIRECTION_ISOLATES = re.compile(r"[\u2066-\u2069]")
_CONTROL_CATEGORIES = ("Cc", "Cf")
_STAND_IN = "?"


@dataclass(frozen=True)
class PlainRun:
    """Text that ReportLab can print by itself, in our own typeface."""

    font: str
    text: str
    width: float  # at size 1
    stands_for: str = ""  # characters that no font has


Run = PlainRun | ShapedRun


def own_font_name(bold: bool) -> str:
    """Return the name of the report's own typeface, registered with ReportLab."""
    return str(_own_font(bold).fontName)


def text_width(text: str, size: float, bold: bool) -> float:
    return size * sum(run.width for run in runs(text, bold))


def prints_as_typed(text: str) -> bool:
    """Whether every character is printed, and from left to right."""
    if RIGHT_TO_LEFT.search(text):
        return False
    if _PLAIN_TEXT.fullmatch(text):
        return True
    return not any(isinstance(run, PlainRun) and run.stands_for for run in runs(text, False))


@lru_cache(8192)
def runs(text: str, bold: bool) -> tuple[Run, ...]:
    """Split a line into runs, from left to right as they are printed."""
    if _PLAIN_TEXT.fullmatch(text):
        return (_plain_run(text, bold),)
    return tuple(_mixed_runs(text, bold))


def spaced_runs(text: str, bold: bool) -> tuple[Run, ...]:
    """Return a line's runs and a space, without which a screen reader joins it to the next line."""
    if _PLAIN_TEXT.fullmatch(text):
        return runs(f"{text} ", bold)
    return (*runs(text, bold), *runs(" ", bold))


@cache
def _own_font(bold: bool) -> TTFont:
    name = "FiraGO-Bold" if bold else "FiraGO"
    font = TTFont(name, io.BytesIO(typeface.file_of(bold)))
    pdfmetrics.registerFont(font)
    return font


def _mixed_runs(text: str, bold: bool) -> Iterator[Run]:
    typed = _VARIATION_SELECTORS.sub("", unicodedata.normalize("NFC", text))
    line = _without_controls(_words_in_printing_order(typed))
    region = region_of(line)
    for script, letters in groupby(letters_of(line), _script_of):
        stretch = "".join(letters)
        if script is None:
            yield _plain_run(stretch, bold)
        elif _LEFTWARD_WORD.match(stretch):
            yield from reversed(_shaped_runs(stretch, bold, region, leftward=True))
        else:
            yield from _shaped_runs(stretch, bold, region, leftward=False)


def _words_in_printing_order(text: str) -> str:
    """Put words in order from left to right. Each stays spelled as typed, as the shaper needs."""
    if not RIGHT_TO_LEFT.search(text):
        return text
    from bidi.algorithm import get_display  # few reports need it

    direction = "R" if reads_leftwards(text) else "L"
    typed = _DIRECTION_ISOLATES.sub("", text).translate(str.maketrans(JOINERS, _JOINERS_AS_MARKS))
    printed = str(get_display(typed, base_dir=direction))
    printed = printed.translate(str.maketrans(_JOINERS_AS_MARKS, JOINERS))
    return _LEFTWARD_WORD.sub(lambda word: "".join(reversed(letters_of(word.group()))), printed)


def _without_controls(text: str) -> str:
    return "".join(
        character
        for character in text
        if character in JOINERS or unicodedata.category(character) not in _CONTROL_CATEGORIES
    )


@lru_cache(8192)
def _script_of(letter: str) -> str | None:
    """Return what a letter shares with those that it is shaped with, or None if it is plain."""
    if _NEEDS_NO_SHAPING.fullmatch(letter) and ord(letter) in _own_font(False).face.charToGlyph:
        return None
    if _LEFTWARD_WORD.match(letter):
        return "leftward"
    from fontTools.unicodedata import script  # few reports need it

    return str(script(letter[0]))


def _shaped_runs(word: str, bold: bool, region: Region, leftward: bool) -> list[Run]:
    """Set a word in one font if any has all of it, and otherwise each letter in its own."""
    font = font_with(_visible(word), bold, region)
    if font is not None:
        return [shaped(word, font, leftward)]
    found: list[Run] = []
    by_font = groupby(letters_of(word), lambda letter: font_with(_visible(letter), bold, region))
    for font, letters in by_font:
        if font is not None:
            found.append(shaped("".join(letters), font, leftward))
        else:
            for character in _visible("".join(letters)):
                found.append(_lone_character(character, bold, region))
    return found


def _lone_character(character: str, bold: bool, region: Region) -> Run:
    font = font_with(character, bold, region)
    if font is None:
        return replace(_plain_run(_STAND_IN, bold), stands_for=character)
    return shaped(character, font, leftward=False)


def _visible(text: str) -> str:
    return "".join(character for character in text if character not in JOINERS)


def _plain_run(text: str, bold: bool) -> PlainRun:
    font = own_font_name(bold)
    return PlainRun(font, text, pdfmetrics.stringWidth(text, font, 1))
