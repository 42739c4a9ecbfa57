"""Words for the core's notes: a module for each stage, with one function for each note."""

from core.notes import Doubt, Note
from reporting.document import Caution, Paragraph
from reporting.wording.notes import (  # noqa: F401
    columns,
    dataset,
    labels,
    periods,
    rows,
    samples,
    shapes,
    tables,
    tags,
    worth,
)
from reporting.wording.notes.words import words_for


def worded(note: Note) -> Paragraph:
    """Return a doubt as a caution with a bold lead, and any other note as a plain paragraph."""
    words = words_for(note)
    links = tuple(link for link in (words.link, words.other_link) if link)
    if isinstance(note, Doubt):
        return Caution(words.text, words.lead, links=links)
    return Paragraph(f"{words.lead} {words.text}".strip(), links=links)
