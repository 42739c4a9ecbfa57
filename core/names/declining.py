"""The words by which a model declines to answer, or anyone to give a grade."""

import re

from core.names.headers import tokens
from core.names.wrapping import unwrapped

# These may be a truth too, so none is a word such as "refer", which could be a real grade.
_UNGRADED = frozenset(
    {"ungradable", "ungradeable", "ungraded", "notgradable", "unreadable", "unrated", "unknown"}
    | {"unsure", "uncertain", "indeterminate", "inconclusive"}
)
_WORDS = re.compile(
    r"unsure|not sure|uncertain|undecided|undetermined|indeterminate|inconclusive|equivocal"
    r"|ambiguous|unclear|ungrade?able|low confidence|maybe|idk|(i )?(don ?t|do not) know"
    r"|(can ?t|cannot|can not|unable to) (tell|say|decide|determine|classify|answer)"
    r"|abstain(s|ed)?|abstention|defer(red)?|escalated?|refer(red)?( to (a )?human)?"
    r"|(needs? )?(manual|human) review|needs? review|no decision"
    r"|unsicher|incertain|incierto|incerto|onzeker"
)


def sounds_unsure(label: str) -> bool:
    words = re.findall(r"[^\W_]+", unwrapped(label).casefold())
    return bool(_WORDS.fullmatch(" ".join(words)))


def says_ungraded(label: str) -> bool:
    return "".join(tokens(label)) in _UNGRADED
