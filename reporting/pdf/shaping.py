"""Letters to glyphs, joined, ordered and placed as their script requires."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from reporting.pdf.font_fallback import EM, OutlineFont


class PlacedGlyph(NamedTuple):
    glyph: int
    x: int
    y: int


class Syllable(NamedTuple):
    """The fewest glyphs that stand for a stretch of text. `EM` units make the text's size."""

    text: str  # from left to right, as PDF readers expect to find it
    glyphs: tuple[PlacedGlyph, ...]
    width: int


@dataclass(frozen=True)
class ShapedRun:
    font: OutlineFont
    text: str
    syllables: tuple[Syllable, ...]  # from left to right
    width: float  # at size 1


def shaped(text: str, font: OutlineFont, leftward: bool) -> ShapedRun:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if leftward else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)

    starts = sorted({info.cluster for info in buffer.glyph_infos})
    spelling = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
    placed = zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
    syllables = []
    for start, members in groupby(placed, lambda member: member[0].cluster):
        glyphs = []
        x = 0
        for info, position in members:
            glyphs.append(PlacedGlyph(info.codepoint, x + position.x_offset, position.y_offset))
            x += position.x_advance
        letters = spelling[start][::-1] if leftward else spelling[start]
        syllables.append(Syllable(letters, tuple(glyphs), max(x, 0)))
    width = sum(syllable.width for syllable in syllables) / EM
    return ShapedRun(font, text, tuple(syllables), width)
