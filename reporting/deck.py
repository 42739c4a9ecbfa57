"""A talk, ready for a renderer. Its slides hold the same blocks as the document."""

from collections.abc import Sequence
from dataclasses import dataclass

from reporting.document import Block, Columns, Document


@dataclass(frozen=True)
class Slide:
    title: str  # its one message
    blocks: Sequence[Block]
    notes: Sequence[str] = ()  # paragraphs for the speaker
    if_crowded: Sequence["Slide"] = ()  # these take its place if it does not fit


@dataclass(frozen=True)
class Deck:
    document: Document  # gives the cover and the footer
    slides: Sequence[Slide]


def beside(words: list[Block], figure: list[Block], share: float = 1.9) -> list[Block]:
    """Set any words to the left of a figure, which is `share` times as wide as they are."""
    return [Columns((words, figure), (1, share))] if words else figure
