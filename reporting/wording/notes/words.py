"""What every note is turned into. Each stage's module registers the functions for its notes."""

from functools import singledispatch
from typing import NamedTuple

from core.notes import Note
from reporting.document import Link


class NoteWords(NamedTuple):
    lead: str
    text: str = ""
    link: Link | None = None  # to an edit that confirms or undoes the reading
    other_link: Link | None = None


@singledispatch
def words_for(note: Note) -> NoteWords:
    raise NotImplementedError(f"{type(note).__name__} has no words")
