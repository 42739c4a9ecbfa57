"""The whole report: which sections it has, in which order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.choices.model import Paper
from core.review import Review
from core.text import isolated, tidy
from reporting.document import Block, Document, Heading, Section
from reporting.sections import (
    classes,
    cutoff,
    explained,
    groups,
    marbles,
    method,
    models,
    precision_only,
    questions,
    reviewer,
    summary,
    what_if,
)
from reporting.sections.findings import findings
from reporting.sections.targets import targets
from reporting.task_views import view_of
from reporting.wording.cautions import cautions
from reporting.wording.numbers import cutoff_text
from reporting.wording.ordinary_limits import ordinary_limits
from reporting.wording.voice import Voice

_CAUTIONS_ON_PAGE_ONE = 3
_FINDINGS_ON_PAGE_ONE = 3


class OptionalSection(NamedTuple):
    name: str  # beside its tick box
    build: Callable[[Review], Section | None]
    needs_the_misses: bool = True


# The sections that the user may switch off, by the key that a saved review stores.
OPTIONAL_SECTIONS = {
    "measures": OptionalSection("Each measure explained", explained.section),
    "questions": OptionalSection("Questions the meeting will ask", questions.section),
    "classes": OptionalSection("Class by class", classes.section),
    "cutoff": OptionalSection("The cut-off", cutoff.section),
    "models": OptionalSection("Comparing the models", models.section),
    "groups": OptionalSection("Groups", groups.section),
    "what_if": OptionalSection("What if", what_if.section),
    "method": OptionalSection("Data and method", method.section, needs_the_misses=False),
}


def build_document(review: Review) -> Document:
    report = review.choices.report
    voice = Voice.of(review)
    warnings = cautions(review)
    shown = len(warnings) if report.brief else _CAUTIONS_ON_PAGE_ONE
    found = summary.loose_findings(review)
    told = len(found) if report.brief else _FINDINGS_ON_PAGE_ONE
    top = [*summary.lead(review), *warnings[:shown], *found[:told], *ordinary_limits(review)]
    bottom = _targets(review)
    sections = [
        Section("Further cautions", warnings[shown:]),
        Section("Further findings", found[told:]),
    ]
    if report.brief and reviewer.fits_on_page_one(review):
        bottom += reviewer.own_words(review)
    else:
        sections.append(Section("From the reviewer", reviewer.own_words(review)))
    sections += _chosen_sections(review)
    author = tidy(report.author)
    cases = voice.rows_behind(review.focus.confusion.accuracy_rate)
    return Document(
        title=tidy(report.title) or "Model review",
        byline=_dotted(isolated(author), method.report_date(review)),
        subject=_dotted(isolated(cases), *_context(review)),
        footer=status_line(review),
        author=author,
        first_page=[[*top, *body, *bottom] for body in _page_one_bodies(review)],
        sections=[section for section in sections if section.blocks],
        logo=report.logo,
        letter=report.paper is Paper.LETTER,
        findings=[finding.card for finding in findings(review)],
    )


def status_line(review: Review) -> str:
    return _dotted(method.files_line(review), method.rows_line(review), *_context(review))


def _dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def _context(review: Review) -> list[str]:
    """Return what every page must name: the model, the class sought and the cut-off."""
    voice = Voice.of(review)
    parts = []
    if voice.name:
        parts.append(f"describing {voice.model}")
    parts.append(view_of(voice).aim())
    if review.focus.cutoff:
        parts.append(f"cut-off {cutoff_text(review.focus.cutoff.value)}")
    return parts


def _page_one_bodies(review: Review) -> Sequence[Sequence[Block]]:
    if review.knows_only_precision:
        return [precision_only.page_one_body(review)]
    return view_of(Voice.of(review)).page_one_bodies()


def _targets(review: Review) -> list[Block]:
    table = precision_only.targets(review) if review.knows_only_precision else targets(review)
    return [Heading("Does it meet the targets?"), *table] if table else []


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
