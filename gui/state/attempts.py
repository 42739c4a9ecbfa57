"""An opening of some files, and the choices that are tried on it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from core.choices.carrying import carried_over, with_next_period
from core.choices.model import Choices, Source
from core.choices.own_words import has_words

if TYPE_CHECKING:
    from core.choices.saved import SavedReview
    from core.reading.table import Table
    from core.review import Review, Reviewer

SET_UP = "set-up"


@dataclass(eq=False)
class Opening:
    """One opening of some files."""

    saved_as: Path | None = None
    saved_choices: Choices | None = None
    data_differs: bool = False  # from what the saved review was made with
    # Choices that nobody would miss: the files as they were dropped, with the guesses accepted.
    effortless: list[Choices] = field(default_factory=list)
    remembered: Choices | None = None  # taken from the history, where they still are
    lineage: object = field(default_factory=object)  # shared with the openings made `afresh`
    carried_from: str = ""  # the data whose words were left out, until the user has taken note

    @cached_property
    def reviewer(self) -> Reviewer:
        from core.review import Reviewer

        return Reviewer(ask=True)

    def review(self, choices: Choices) -> Review:
        review = replace(self.reviewer.review(choices), waits=False)
        review.prepare()
        return review

    def afresh(self) -> Opening:
        """Return another opening of the same review, which reads the files again."""
        return replace(self)

    def note_effortless(self, choices: Choices, following: Choices) -> None:
        if self.is_effortless(following):
            self.effortless.append(choices)

    def would_lose(self, choices: Choices) -> bool:
        """Whether closing would lose more than the reply to "which class"."""
        if self.data_differs:
            return True
        if self.saved_choices:
            return choices != self.saved_choices
        if choices.is_pasted:
            return True
        return choices != self.remembered and not self.is_effortless(choices)

    def is_effortless(self, choices: Choices) -> bool:
        return any(replace(each, sought=choices.sought) == choices for each in self.effortless)

    def note_saved(self, path: Path, choices: Choices) -> None:
        self.saved_as = path
        self.saved_choices = choices
        self.data_differs = False


@dataclass(frozen=True)
class Attempt:
    """Choices to try on an opening. They become the session's if they give a review."""

    opening: Opening
    choices: Choices
    called: str = SET_UP  # the step that it makes, for Undo

    @staticmethod
    def carrying(old: SavedReview, sources: tuple[Source, ...], opening: Opening) -> Attempt:
        """Take an earlier review to what some files hold now. This reads them."""
        choices = carried_over(old.choices, old.checksums, sources)
        is_cleared = has_words(old.choices.report) and not has_words(choices.report)
        carried_from = old.choices.sources[0].name if is_cleared else ""
        return Attempt(replace(opening, carried_from=carried_from), choices)

    @staticmethod
    def extending(old: Review, added: tuple[Source, ...], described: str) -> Attempt:
        """Add later periods, as a review that is yet to be saved. This reads the files."""
        choices = with_next_period(old.choices, old.checksums, added, described)
        return Attempt(
            Opening(carried_from=described if has_words(old.choices.report) else ""), choices
        )

    @property
    def first_tables(self) -> list[Table]:
        """The tables of the first file, if the attempt got as far as opening it."""
        return self.opening.reviewer.tables_of(self.choices.sources[0])
