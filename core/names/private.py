"""Telling a category, which a report may print, from what belongs to one case or one person."""

import re
from collections.abc import Collection
from typing import NamedTuple

from core.names import vocabulary
from core.names.headers import Header

FEWEST_IN_A_CATEGORY = 5  # cases; a value that so many share is no single case's own

_ADDRESS = re.compile(r"[^\s@]@[^\s@.]+\.\w")
_IDENTIFIER = re.compile(rf"{_ADDRESS.pattern}|://|\d{{4}}|\d{{3}}[- ]\d{{3}}")
_LETTERS_IN_A_WORD = 10  # at most, on average: it measures scripts that have no spaces
_MOST_KINDS_OF_PEOPLE = 12
_ID_WORDS = vocabulary.NUMBERING - {"code"}  # a "customer code" may be a kind of customer


def _length(text: str) -> float:
    return max(len(text.split()), len(text) / _LETTERS_IN_A_WORD)


class UsualValues(NamedTuple):
    """What a column's categories look like."""

    longest: float  # in words
    are_coded: bool

    @staticmethod
    def of(values: Collection[str]) -> "UsualValues":
        longest = max(map(_length, values), default=0)
        return UsualValues(longest, any(map(_IDENTIFIER.search, values)))

    def are_unlike(self, text: str, most_words: int) -> bool:
        """Whether a rare value is an id or free text, rather than one more category."""
        if _ADDRESS.search(text) or (_IDENTIFIER.search(text) and not self.are_coded):
            return True
        return _length(text) > max(most_words, 2 * self.longest)


def names_people(column: str, values: Collection[str]) -> bool:
    """Whether each value stands for a person, as in "patient_id", and not for a kind of person."""
    if any(map(_ADDRESS.search, values)):
        return True
    words = set(Header(column).words)
    if not words & vocabulary.PEOPLE or words - vocabulary.PEOPLE - _ID_WORDS:
        return False
    if words & _ID_WORDS or len(values) > _MOST_KINDS_OF_PEOPLE:
        return True
    return all(re.search(r"\d\d|\D\d", value) for value in values)


def header_names_people(header: Header) -> bool:
    """Whether a header alone says so: "reviewer" and "customer name" do, "product name" not."""
    words = [word for word in header.words if not word.isdigit()]
    subject = [word for word in words if word not in vocabulary.NUMBERING]
    if subject and (subject[-1] in vocabulary.STAFF or subject == ["assigned", "to"]):
        return True
    return "name" in words and set(subject) <= vocabulary.PEOPLE | vocabulary.PARTS_OF_A_NAME
