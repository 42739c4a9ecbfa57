"""Colours by role.

Blue and orange differ without red-green vision, and words say the same for greyscale.
"""

import math
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

_GAMMA = 2.2
_DARK_FILL = 0.2  # the luminance below which white text reads better than dark
_PURE_WHITE = "#ffffff"


class Ink(Enum):
    """A role, with its light and its dark colour."""

    TEXT = "#1a2330", "#e9edf3"
    QUIET = "#4d5a6c", "#aab4c3"
    DIMMED = "#667285", "#8793a5"
    PAPER = "#ffffff", "#171c24"
    CHROME = "#f4f6fa", "#1f2630"
    RULE = "#d9dfe8", "#394352"
    EDGE = "#8793a5", "#76839a"
    TRACK = "#eceff4", "#2a3340"
    PANEL = "#e9f1fb", "#1e2d41"
    ACCENT = "#1f65ad", "#7db4f0"
    BAR = "#6ea8dd", "#4c8fd0"
    NEUTRAL = "#a3acb9", "#6f7b8c"
    RIGHT = "#1d63ab", "#2f74bd"
    WRONG = "#e9812c", "#b85c10"
    WARNING = "#a84e00", "#f3a862"
    CAUTION = "#fff6e3", "#382e19"
    REFUSAL = "#b3261e", "#ff9c94"
    BLACK = "#14181f", "#000000"
    WHITE = "#fefefe", "#f2f2f2"

    def __init__(self, light: str, dark: str) -> None:
        self.light = light
        self.dark = dark


@dataclass(frozen=True)
class Tint:
    """An ink thinned with the paper's colour."""

    ink: Ink
    strength: float  # from 0, the paper alone, to 1, the ink alone


@dataclass(frozen=True)
class On:
    """Whichever of dark and white text reads best on a fill."""

    fill: Ink | Tint


Colour = Ink | Tint | On


def unsure_shade(share: float) -> Tint:
    """Neither right nor wrong, so neither blue nor orange."""
    return Tint(Ink.NEUTRAL, 0.25 + 0.5 * share)


def shade(right: bool, share: float) -> Tint:
    """Return the fill of a cell of right or of wrong answers, by its share of its row."""
    if not right:
        return Tint(Ink.WRONG, round(0.1 + 0.9 * share, 2))
    # The jump skips the middle blues, on which neither dark nor white text reads well.
    if share < 0.7:
        return Tint(Ink.RIGHT, round(0.1 + 0.7 * share, 2))
    return Tint(Ink.RIGHT, round(0.53 + 0.47 * share, 2))


def shade_by_distance(grades: int) -> Tint:
    """Return the fill of answers that are so many grades out."""
    return Tint(Ink.WRONG, {1: 0.28, 2: 0.7}.get(grades, 1.0))


@lru_cache(1024)
def hex_of(colour: Colour, dark: bool = False) -> str:
    """Return a colour as "#rrggbb", in the light or the dark theme."""
    if isinstance(colour, Ink):
        return colour.dark if dark else colour.light
    if isinstance(colour, Tint):
        return _thinned(colour, dark)
    if _luminance(colour.fill, dark) < _DARK_FILL:
        return _PURE_WHITE
    return Ink.TEXT.light


def channels_of(colour: Colour, dark: bool = False) -> list[int]:
    """Return a colour's red, green and blue, each from 0 to 255."""
    return list(bytes.fromhex(hex_of(colour, dark).removeprefix("#")))


def _thinned(tint: Tint, dark: bool) -> str:
    pairs = zip(channels_of(tint.ink, dark), channels_of(Ink.PAPER, dark), strict=True)
    mixed = [round(paper + (ink - paper) * tint.strength) for ink, paper in pairs]
    return "#" + bytes(mixed).hex()


def _luminance(colour: Colour, dark: bool) -> float:
    """Return how bright a colour looks, from 0 to 1, by the weights of sRGB."""
    red, green, blue = channels_of(colour, dark)
    return 0.2126 * _linear(red) + 0.7152 * _linear(green) + 0.0722 * _linear(blue)


def _linear(channel: int) -> float:
    return math.pow(channel / 255, _GAMMA)
