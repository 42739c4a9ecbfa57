"""Numbers, names and lists as sentences need them."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]")
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_MOST_DECIMALS = 13
_IRREGULAR = {"people": "person", "children": "child", "women": "woman", "men": "man", "mice": "mouse",
              "analyses": "analysis", "diagnoses": "diagnosis", "movies": "movie", "series": "series", "fish": "fish",
              "sheep": "sheep", "species": "species", "aircraft": "aircraft", "leaves": "leaf"}  # fmt: skip


def tidy(text: str) -> str:
    """Return the text on one line, without padding or invisible characters."""
    return " ".join(_CONTROL.sub("", text).split())


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2].rstrip()}…{text[-((most - 1) // 2) :].lstrip()}"


def quoted(name: str) -> str:
    """Set the user's word as a name, so that a sentence reads well whatever the word is."""
    # The mark keeps a right-to-left name from pulling the numbers after it into its own direction.
    return f"“{shortened(tidy(name), 90)}”" + ("\u200e" if RIGHT_TO_LEFT.search(name) else "")


def listed(items: Iterable[str], most: int = 8, last: str = "and") -> str:
    shown = list(items)
    if len(shown) > most + 1:
        shown = [*shown[:most], f"{len(shown) - most:,} more"]
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def names(items: Iterable[str], most: int = 8, last: str = "and") -> str:
    return listed(map(quoted, items), most, last)


def agree(count: int, one: str, many: str) -> str:
    return one if count == 1 else many


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {agree(count, one, many or one + 's')}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rounded(value: float, top: int, decimals: int) -> str:
    """Round a share of `top`, adding decimals sooner than showing 0 or `top` when it is not exact."""
    if value in (0, 1):
        return str(round(value * top))
    exact = Decimal(repr(float(value))) * top
    for places in range(decimals, _MOST_DECIMALS + 1):
        shown = exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
        if shown not in (0, top):
            break
    return f"{shown:f}"


def percent(share: float, decimals: int = 1) -> str:
    return f"{_rounded(share, 100, decimals)}%"


def decimal(value: float, decimals: int = 2) -> str:
    return _rounded(value, 1, decimals).replace("-", "−")


def percents_apart(first: float, second: float, decimals: int = 0) -> tuple[str, str]:
    """Return two percentages with enough decimals that they look equal only when they are."""
    for places in range(decimals, _MOST_DECIMALS + 1):
        shown = percent(first, places), percent(second, places)
        if first == second or Decimal(shown[0][:-1]) != Decimal(shown[1][:-1]):
            break
    return shown


def exact(value: float) -> str:
    """Write a score or a cut-off in full, without an exponent."""
    return f"{Decimal(repr(float(value) + 0.0)).normalize():f}"


def amount(value: float, digits: int = 3) -> str:
    """Write a quantity with its whole part in full, and decimals only to make up `digits` digits."""
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    text = f"{value:,.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


@dataclass(frozen=True)
class Noun:
    """The user's word for a case."""

    one: str
    many: str

    @staticmethod
    def typed(text: str) -> "Noun":
        """Take "invoices", "invoice" or, where English rules fail, "mouse/mice"."""
        word = tidy(text).strip("/ ") or "cases"
        if "/" in word:
            one, many = word.split("/", 1)
            return Noun(one.strip(), many.strip())
        start, space, end = word.rpartition(" ")
        for many, one in _IRREGULAR.items():
            if end in (one, many):
                return Noun(start + space + one, start + space + many)
        if not word.isascii():
            return Noun(word, word)
        if re.search(r"[^su]s$", word):
            return Noun(re.sub(r"(?<=..)ies$", "y", re.sub(r"(?<=ss|sh|ch|.x)es$|(?<!ie)s$", "", word)), word)
        stem = re.sub(r"(?<=[^aeiou])y$", "ie", word)
        return Noun(word, stem + ("es" if re.search(r"(s|sh|ch|x)$", word) else "s"))

    def count(self, count: int) -> str:
        return counted(count, self.one, self.many)
