"""Breaking text into lines of a given width, the same way in the window and on paper."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from core.text import shortened

Measurer = Callable[[str, float, bool], float]  # (text, size, bold) to width

JOINERS = "\u200c\u200d"  # invisible, but they decide whether letters join
_UNSPACED = r"\u3000-\u9fff\uff00-\uffef"  # Chinese and Japanese put no spaces between words
_WORD = re.compile(
    rf"""
      [{_UNSPACED}] [、。，”]*      # one such character, with marks that may not start a line
    | [^ …{_UNSPACED}]+             # a word,
      (?: … (?: ” [.,:?]? )? )?     # with the ellipsis that cuts it short and any closing quote,
      [ ]*                          # and the spaces after it
    | …
    | [ ]+
    """,
    re.VERBOSE,
)
_SHORTEST_CUT = 3  # characters: one from each end, and the ellipsis


@dataclass(frozen=True)
class LineBreaker:
    """Breaks text of one size and weight to one width."""

    measure: Measurer
    size: float
    bold: bool
    width: float

    def wrapped(self, text: str, most_lines: int | None = None) -> list[str]:
        """Break text that may hold newlines, cutting out its middle to keep to `most_lines`."""
        lines = []
        for paragraph in text.split("\n"):
            lines += self.lines(paragraph)
        length = len(text)
        while most_lines and len(lines) > most_lines and length > _SHORTEST_CUT:
            # Aim one line too long, so as not to cut more than is needed.
            estimate = length * (most_lines + 1) // len(lines)
            length = min(length - 1, estimate)
            lines = self.lines(shortened(text.replace("\n", " "), length))
        return lines

    def lines(self, text: str, indent: float = 0) -> list[str]:
        """Break one paragraph, whose first line starts `indent` from the left."""
        if indent + self._width_of(text) <= self.width:
            return [text]
        lines = [""]
        used = indent
        for piece in self._unbreakable_pieces(text):
            if used and used + self._width_of(piece.rstrip()) > self.width:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += self._width_of(piece)
        return [line.rstrip() for line in lines]

    def _unbreakable_pieces(self, text: str) -> Iterator[str]:
        """Yield words, or the letters of a word that is wider than a line."""
        for word in _WORD.findall(text):
            if self._width_of(word.rstrip()) <= self.width:
                yield word
            else:
                yield from letters_of(word)

    def _width_of(self, text: str) -> float:
        return self.measure(text, self.size, self.bold)


def letters_of(word: str) -> list[str]:
    """Split a word into letters, each with its accents, other combining marks and joiners."""
    letters: list[str] = []
    for character in word:
        is_mark = unicodedata.category(character).startswith("M")
        if (is_mark or character in JOINERS) and letters:
            letters[-1] += character
        else:
            letters.append(character)
    return letters
