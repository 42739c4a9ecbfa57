"""The user's word for a case, in the singular and the plural."""

import re
from dataclasses import dataclass

from core.text import counted, shared_start, tidy

# Nouns that follow the rules in `_plural`. Working back from a plural is not safe ("caches",
# "coaches"), so a singular is used only when it was typed or is listed here.
_REGULAR = """
    account address alert animal answer applicant application article batch biopsy booking box
    branch cache call candidate case cell chat claim client comment company complaint contract
    conversation customer defect delivery device document donor e-mail email employee entry event
    exam example failure file frame fraud household image incident inspection invoice item job lead
    lens lesion letter loan machine marble match member message movie order page parcel part
    participant patient payment photo picture pixel plant plot point policy post product pupil query
    question record report request respondent response review row sample scan sentence session
    shipment site slide specimen status student study subject subscriber test text ticket
    transaction tree tweet unit user vehicle video virus visit visitor word x-ray
""".split()  # noqa: SIM905
_IRREGULAR = {
    "aircraft": "aircraft",
    "analysis": "analyses",
    "child": "children",
    "diagnosis": "diagnoses",
    "fish": "fish",
    "knife": "knives",
    "leaf": "leaves",
    "man": "men",
    "mouse": "mice",
    "person": "people",
    "series": "series",
    "sheep": "sheep",
    "species": "species",
    "woman": "women",
}


def _plural(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    if word.endswith(("s", "sh", "ch", "x")):
        return f"{word}es"
    return f"{word}s"


_PLURALS = {word: _plural(word) for word in _REGULAR} | _IRREGULAR
_SINGULARS = {many: one for one, many in _PLURALS.items()}


def _cased_like(typed: str, other_form: str) -> str:
    """Give a word's other form the capitals that the user typed."""
    if typed.isupper():
        return other_form.upper()
    stem = len(shared_start([typed.lower(), other_form]))
    return typed[:stem] + other_form[stem:]


@dataclass(frozen=True)
class Noun:
    one: str
    many: str

    @staticmethod
    def typed(text: str, one_of_unknown: str = "case") -> "Noun":
        """Take "invoices", "invoice" or "mouse/mice". One of an unknown plural is a "case"."""
        phrase = tidy(text).strip("/ ") or "cases"
        if "/" in phrase:
            one, many = phrase.split("/", 1)
            return Noun(one.strip(), many.strip())
        word = phrase.split()[-1]
        start = phrase.removesuffix(word)
        if plural := _PLURALS.get(word.lower()):
            return Noun(phrase, start + _cased_like(word, plural))
        if singular := _SINGULARS.get(word.lower()):
            return Noun(start + _cased_like(word, singular), phrase)
        if not phrase.isascii():
            return Noun(phrase, phrase)
        if re.search(r"[^su]s$", word):
            return Noun(one_of_unknown, phrase)
        return Noun(phrase, _plural(phrase))

    def count(self, count: int) -> str:
        return counted(count, self.one, self.many)
