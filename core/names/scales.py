"""Names that have an order of their own: bands of a number, and the words of a known scale."""

import re
from collections.abc import Mapping, Sequence

from core.names.degrees import words_of_degree

_CALENDAR = (
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday",
    "mon|tue|wed|thu|fri|sat|sun",
    "january|february|march|april|may|june|july|august|september|october|november|december",
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec",
)
_UPPER_BOUND = re.compile(r"\b(?:under|below|less than|up to)\b|<=?|≤")
_LOWER_BOUND = re.compile(r"\b(?:over|above|more than|from)\b|>=?|≥")
_FIRST_NUMBER = re.compile(
    r"(?P<stem>\D*?)(?P<number>(?:(?<!\w)-)?\d+(?:,\d{3})*(?:\.\d+)?)(?P<unit>[km]\b)?"
)
_UNITS = {"k": 1e3, "m": 1e6}
_SHARE_ON_THE_SCALE = 2 / 3  # the rest are such as "Unknown"

_Places = Mapping[str, tuple[float, int]]


def in_own_order(names: Sequence[str]) -> list[str] | None:
    """Return None where the names have none. Any that are off the scale come last."""
    calendar = [{word: at for at, word in enumerate(each.split("|"))} for each in _CALENDAR]
    readings = [_bands(names), *(_words(names, scale) for scale in (*words_of_degree(), *calendar))]
    places = max(readings, key=len)
    if len(places) < max(2, _SHARE_ON_THE_SCALE * len(names)):
        return None
    return [*sorted(places, key=places.__getitem__), *(n for n in names if n not in places)]


def _words(names: Sequence[str], scale: Mapping[str, int]) -> _Places:
    return {name: (scale[name.lower()], 0) for name in names if name.lower() in scale}


def _bands(names: Sequence[str]) -> _Places:
    """Place names by their first number, if the same words lead up to it: "Tier 2", "Tier 10"."""
    by_stem: dict[str, dict[str, tuple[float, int]]] = {}
    for name in names:
        text, ends_there = _UPPER_BOUND.subn("", name.lower())
        text, starts_there = _LOWER_BOUND.subn("", text)
        if found := _FIRST_NUMBER.match(text):
            value = float(found["number"].replace(",", "")) * _UNITS.get(found["unit"], 1)
            stem = "".join(filter(str.isalpha, found["stem"]))
            by_stem.setdefault(stem, {})[name] = (value, starts_there - ends_there)
    return max(by_stem.values(), key=len, default={})
