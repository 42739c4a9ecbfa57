"""The whole report: which sections it has, in which order."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from core.choices.model import Paper
from core.review import Review
from core.text import isolated, tidy
from reporting import page_one
from reporting.document import Document, Section
from reporting.sections import (
    automation,
    classes,
    cutoff,
    explained,
    groups,
    marbles,
    method,
    models,
    over_time,
    questions,
    targets,
    weak_spots,
    what_if,
)
from reporting.sections.findings import cards
from reporting.task_views import view_of
from reporting.wording.numbers import cutoff_text
from reporting.wording.periods import files_in_short
from reporting.wording.voice import Voice


class OptionalSection(NamedTuple):
    name: str  # beside its tick box
    build: Callable[[Review], Section | None]
    needs_the_misses: bool = True


# The sections that the user may switch off, by the key that a saved review stores.
# Those that hold findings come first, in the order of the findings' weight.
OPTIONAL_SECTIONS = {
    "models": OptionalSection("Comparing the models", models.section),
    "over_time": OptionalSection("Over time", over_time.section),
    "targets": OptionalSection("Targets", targets.section),
    "automation": OptionalSection("What can we automate?", automation.section),
    "what_if": OptionalSection("What if", what_if.section),
    "groups": OptionalSection("Groups", groups.section),
    "weak_spots": OptionalSection("Weak spots", weak_spots.section),
    "classes": OptionalSection("Class by class", classes.section),
    "cutoff": OptionalSection("The cut-off", cutoff.section),
    "questions": OptionalSection("Questions the meeting will ask", questions.section),
    "measures": OptionalSection("Each measure explained", explained.section),
    "method": OptionalSection("Data and method", method.section, needs_the_misses=False),
}


def build_document(review: Review) -> Document:
    review = review.in_full()
    report = review.choices.report
    voice = Voice.of(review)
    author = tidy(report.author)
    cases = voice.rows_behind(review.focus.confusion.whole.accuracy_rate)
    return Document(
        title=tidy(report.title) or "Model review",
        byline=_dotted(isolated(author), method.report_date(review)),
        subject=_dotted(isolated(cases), *_context(review)),
        footer=status_line(review),
        author=author,
        first_page=page_one.versions(review),
        sections=_chosen_sections(review),
        logo=report.logo,
        letter=report.paper is Paper.LETTER,
        findings=cards(review),
    )


def status_line(review: Review) -> str:
    return _dotted(files_in_short(review), method.rows_line(review), *_context(review))


def _dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def _context(review: Review) -> list[str]:
    """Return what every page must name: the period, the model, the class sought and the cut-off."""
    voice = Voice.of(review)
    parts = [isolated(voice.period)] if voice.period else []
    if voice.name:
        parts.append(f"describing {voice.model}")
    parts.append(view_of(voice).aim())
    if review.focus.cutoff:
        parts.append(f"cut-off {cutoff_text(review.focus.cutoff.value)}")
    return parts


def _chosen_sections(review: Review) -> list[Section]:
    report = review.choices.report
    sections = []
    for key, optional in OPTIONAL_SECTIONS.items():
        if report.brief or key in report.omitted:
            continue
        if optional.needs_the_misses and review.knows_only_precision:
            continue
        if section := optional.build(review):
            sections.append(replace(section, key=key))
    if report.marbles:
        sections.append(marbles.section())
    return sections
