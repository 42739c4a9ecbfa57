"""The pages of a review, in the order of the side bar. A new page is one entry here.

Classes are given by name and imported on first use, so that the window opens before pandas loads.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from gui.pages.page import Page
from gui.shell import page_notes
from gui.shell.page_notes import PageNote, Readiness
from reporting.places import Place

if TYPE_CHECKING:
    from core.review import Review


class Chapter(StrEnum):
    """A heading in the side bar."""

    NONE = ""
    LOOK_CLOSER = "Look closer"
    DECIDE = "Decide"
    PREPARE = "Prepare"


@dataclass(frozen=True)
class PageEntry:
    place: Place
    chapter: Chapter
    page: str  # as "module:Class", under gui.pages
    note: Callable[[Review], PageNote] | None = None  # runs off the UI thread; a finding wins
    stand_in: str = ""  # the class in gui.pages.precision_only, for when only that can be known

    def page_class(self, review: Review | None) -> type[Page]:
        stands_in = self.stand_in and review and review.knows_only_precision
        name = f"precision_only:{self.stand_in}" if stands_in else self.page
        kind: type[Page] = resolve_name(f"gui.pages.{name}")
        return kind


_LOOK = Chapter.LOOK_CLOSER
_DECIDE = Chapter.DECIDE
_ENTRIES = (
    PageEntry(Place.SUMMARY, Chapter.NONE, "summary:SummaryPage", None, "PrecisionSummaryPage"),
    PageEntry(Place.CASES, _LOOK, "cases:CasesPage", page_notes.cases),
    PageEntry(Place.GROUPS, _LOOK, "groups:GroupsPage", page_notes.groups, "UnknowablePage"),
    PageEntry(
        Place.OVER_TIME, _LOOK, "over_time:OverTimePage", page_notes.over_time, "UnknowablePage"
    ),
    PageEntry(Place.MODELS, _LOOK, "models:ModelsPage", page_notes.models, "PrecisionModelsPage"),
    PageEntry(Place.CUT_OFF, _DECIDE, "cutoff:CutoffPage", page_notes.cutoff, "UnknowablePage"),
    PageEntry(
        Place.WHAT_IF, _DECIDE, "what_if:WhatIfPage", page_notes.what_if, "PrecisionTargetsPage"
    ),
    PageEntry(Place.DATA, Chapter.PREPARE, "data:DataPage", page_notes.data),
    PageEntry(Place.REPORT, Chapter.PREPARE, "report:ReportPage", page_notes.report),
    PageEntry(Place.LEARN, Chapter.NONE, "learn:LearnPage"),
)
PAGES = {entry.place: entry for entry in _ENTRIES}


def notes_on(review: Review) -> dict[Place, PageNote]:
    """Return for each page its weightiest finding, or else what it holds or needs."""
    from reporting.sections.findings import findings

    notes: dict[Place, PageNote] = {}
    for finding in findings(review):
        notes.setdefault(finding.place, PageNote(finding.short, Readiness.FINDING))
    for entry in _ENTRIES:
        if entry.note and entry.place not in notes:
            notes[entry.place] = entry.note(review)
    return notes
