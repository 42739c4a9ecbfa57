"""Which font prints a word: our own typeface, or else the most fitting one that is installed."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from reporting import typeface

EM = 2000  # the units to which every font is scaled

_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/run/host/fonts",
    "$XDG_DATA_HOME/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700
_NORMAL_WIDTH = 100
_LIKE_OUR_TYPEFACE = re.compile(r"Sans|Gothic|Hei|UI|PingFang|Meiryo|Sangam|Thonburi")
_EMOJI = range(0x1F000, 0x1FB00)
_NO_AGREED_LOOK = ("Co", "Cs")  # private use, and halves of a character
_KANA = re.compile(r"[\u3040-\u30ff]")
_HANGUL = re.compile(r"[\uac00-\ud7af]")

# Fields of a font's tables.
_EMBEDDING_RIGHTS = slice(8, 10)  # in OS/2
_USE_BITS = 0x000E
_RESTRICTED = 0x0002
_WHOLE_OR_BITMAP_ONLY = 0x0300
_HEAD_FLAGS = slice(16, 18)
_DRAWS_PLACEHOLDERS = 0x4000


class Region(Enum):
    """The three draw their shared characters differently. A value matches their fonts' names."""

    CHINA = r"CJKsc|SC\b|GB\b|CN\b|YaHei|WenQuanYi"
    JAPAN = r"CJKjp|JP\b|YuGothic|Meiryo|HiraginoSans-|HiraKaku|IPA"
    KOREA = r"CJKkr|KR\b|Malgun|AppleSDGothic|Nanum"


@dataclass(frozen=True, eq=False)
class OutlineFont:
    """A font at one weight, whatever the kind of its file and its outlines."""

    name: str
    shaper: hb.Font

    def has(self, character: str) -> bool:
        glyph = self.shaper.get_nominal_glyph(ord(character))
        if not glyph:
            return False
        # Some fonts list characters that they leave blank.
        extents = self.shaper.get_glyph_extents(glyph)
        return character.isspace() or bool(extents and extents.width)


def region_of(line: str) -> Region:
    if _KANA.search(line):
        return Region.JAPAN
    if _HANGUL.search(line):
        return Region.KOREA
    return Region.CHINA


@lru_cache(8192)
def font_with(characters: str, bold: bool, region: Region) -> OutlineFont | None:
    """Return the most fitting font that has all the characters, or None if none has."""
    if any(_is_never_printed(character) for character in characters):
        return None
    for font in _candidates(bold, region):
        if all(font.has(character) for character in characters):
            return font
    return None


def _is_never_printed(character: str) -> bool:
    # A few text fonts have outlines of some emoji, but never the pictures that were typed.
    return ord(character) in _EMOJI or unicodedata.category(character) in _NO_AGREED_LOOK


def _candidates(bold: bool, region: Region) -> Iterator[OutlineFont]:
    """Yield our own typeface first, so that most reports never look for another."""
    yield _own_font(bold)
    yield from _installed_fonts(bold, region)


@cache
def _own_font(bold: bool) -> OutlineFont:
    return _at_weight(hb.Face(hb.Blob(typeface.file_of(bold))), bold)


@cache
def _installed_fonts(bold: bool, region: Region) -> list[OutlineFont]:
    """Return upright fonts first, then the region's, then those most like our own."""
    weight = _BOLD_WEIGHT if bold else _REGULAR_WEIGHT

    def unfitness(font: OutlineFont) -> tuple[bool, bool, bool, float, float, int]:
        style = font.shaper.get_style_value
        return (
            bool(style(hb.StyleTag.ITALIC)),
            not _LIKE_OUR_TYPEFACE.search(font.name),
            not re.search(region.value, font.name),
            abs(style(hb.StyleTag.WIDTH) - _NORMAL_WIDTH),
            abs(style(hb.StyleTag.WEIGHT) - weight),
            len(font.name),  # a family's special cuts have longer names
        )

    return sorted(_fonts_at_weight(bold), key=unfitness)


@cache
def _fonts_at_weight(bold: bool) -> list[OutlineFont]:
    fonts = []
    for path in _installed_paths():
        try:
            blob = hb.Blob.from_file_path(path)
        except (hb.HarfBuzzError, OSError, UnicodeError):
            continue
        for index in range(hb.Face(blob).count):
            face = hb.Face(blob, index)
            if _may_embed(face) and _draws_letters(face):
                fonts.append(_at_weight(face, bold))
    return fonts


def _installed_paths() -> list[Path]:
    paths = []
    for folder in _FONT_FOLDERS:
        # Path.expanduser would raise for a user who has no home folder.
        expanded = os.path.expandvars(os.path.expanduser(folder))  # noqa: PTH111
        for parent, _, names in os.walk(expanded):
            paths += [Path(parent, name) for name in names if name.lower().endswith(_FONT_SUFFIXES)]
    return sorted(paths)


def _may_embed(face: hb.Face) -> bool:
    rights = int.from_bytes(face.reference_table("OS/2").data[_EMBEDDING_RIGHTS])
    return rights & _USE_BITS != _RESTRICTED and not rights & _WHOLE_OR_BITMAP_ONLY


def _draws_letters(face: hb.Face) -> bool:
    """Whether its glyphs are outlines, and not pictures or the boxes of a font of last resort."""
    if int.from_bytes(face.reference_table("head").data[_HEAD_FLAGS]) & _DRAWS_PLACEHOLDERS:
        return False
    tables = set(face.table_tags)
    has_outlines = not tables.isdisjoint({"glyf", "CFF ", "CFF2"})
    return has_outlines and tables.isdisjoint({"sbix", "CBDT", "COLR"})


def _at_weight(face: hb.Face, bold: bool) -> OutlineFont:
    shaper = hb.Font(face)
    shaper.scale = (EM, EM)
    if face.has_var_data:
        shaper.set_variations({"wght": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT})
    name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Unnamed"
    return OutlineFont(re.sub(r"[^A-Za-z0-9-]", "", name), shaper)
