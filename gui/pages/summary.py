"""The Summary page: the verdict, the matrix and the five measures, then the findings."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from core.analysis.targets import Outcome, check_targets
from core.review import Review
from core.stats.measures import RECALL, Measure
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.layouts import STRETCH, put_before
from reporting.document import Block, Card, Cards, Heading, Link, Paragraph
from reporting.places import FindingPlace
from reporting.sections import explained, models, summary
from reporting.sections.findings import CARDS_HEADING, MOST_CARDS, findings
from reporting.sections.targets import targets
from reporting.task_views import view_of
from reporting.task_views.view import ClassListPlace
from reporting.wording.cautions import cautions
from reporting.wording.ordinary_limits import ordinary_limits
from reporting.wording.sampling import design_sentence
from reporting.wording.voice import Voice
from reporting.wording.which_rows import which_rows

if TYPE_CHECKING:
    from gui.pages.class_explorer import ClassExplorer
    from gui.pages.tag_list import TagList

_CAUTIONS_AT_FIRST = 2
_MOST_MODELS_SHOWN = 3


class _Unfold(Enum):
    """The keys of links that show more of this page."""

    CAUTIONS = auto()


def _findings(review: Review) -> list[Block]:
    cards: list[Card] = []
    others = []
    for finding in findings(review):
        card = finding.card
        target = FindingPlace(finding.place, finding.kind)
        if len(cards) < MOST_CARDS:
            label = card.link.label if card.link else finding.place.value
            cards.append(replace(card, link=Link(label, target)))
        else:
            others.append(Link(card.title, target))
    if not cards:
        return []
    blocks: list[Block] = [Heading(CARDS_HEADING), Cards(cards)]
    if others:
        blocks.append(Paragraph("", "Further findings:", links=tuple(others)))
    return blocks


def _findings_in_a_line(review: Review) -> list[Block]:
    """Name the findings on the first screen, where a list of classes pushes their cards off it."""
    links = [Link(f.card.title, FindingPlace(f.place, f.kind)) for f in findings(review)]
    return [Paragraph("", f"{CARDS_HEADING}:", links=tuple(links[:MOST_CARDS]))] if links else []


def _comparison(review: Review) -> list[Block]:
    if not review.comparison:
        return []
    return [
        Heading("The models side by side"),
        models.side_by_side(review, review.comparison, _MOST_MODELS_SHOWN),
        *models.rankings_differ(review, review.comparison),
    ]


def _targets(review: Review) -> list[Block]:
    """Targets that are all missed have their card, and need no table."""
    checks = check_targets(review.focus, review.choices.scenario)
    if all(check.outcome is Outcome.MISSED for check in checks):
        return []
    return [Heading("Does it meet the targets?"), *targets(review)]


class SummaryPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._chosen: Measure | None = None
        self._shows_all_cautions = False
        self._is_full = False
        self._top = BlockStack(self._follow)
        self._classes: ClassExplorer | None = None  # made when first needed
        self._tags: TagList | None = None  # likewise
        self._figures = BlockStack(self._follow)
        self._explanation = BlockStack(self._follow)
        self._findings = BlockStack(self._follow)
        self._closing = BlockStack(self._follow)
        self.fill(
            self._top,
            self._figures,
            self._explanation,
            self._findings,
            self._closing,
            STRETCH,
            spacing=12,
        )

    def display(self, review: Review) -> None:
        voice = Voice.of(review)
        view = view_of(voice)
        verdict = summary.headlines(review)[0]
        top = [verdict, *which_rows(review), *design_sentence(review), *self._cautions(review)]
        if view.class_list is ClassListPlace.UNDER_MEASURES:
            top += _findings_in_a_line(review)
        self._top.display([*top, *view.summary_opening()])
        found = [*_comparison(review), *_findings(review)]
        may_fill = bool(found) or review.is_searching
        self._is_full = may_fill or view.class_list is not ClassListPlace.NOWHERE
        self.later(
            lambda: self._show_figures(voice),
            lambda: self._show_classes(review, view.class_list),
            lambda: self._show_tags(review, view.class_list),
            lambda: self._show_findings(review, found),
            lambda: self._show_closing([*_targets(review), *view.summary_closing(review)]),
        )

    def follow_search(self, review: Review) -> None:
        self.display(review)

    def _cautions(self, review: Review) -> list[Block]:
        warnings = cautions(review)
        if self._shows_all_cautions or len(warnings) <= _CAUTIONS_AT_FIRST + 1:
            return [*warnings]
        link = Link(f"Show all {len(warnings)} cautions", _Unfold.CAUTIONS)
        return [*warnings[:_CAUTIONS_AT_FIRST], Paragraph("", links=(link,))]

    def _show_figures(self, voice: Voice) -> None:
        """With nothing else to fill the room, an explanation stands open, but greys no cell."""
        self._figures.display(view_of(voice).summary_measures(), self._chosen)
        measure = self._chosen or (None if self._is_full else RECALL)
        self._explanation.display([explained.linked_panel(voice, measure)] if measure else [])
        self._explanation.setVisible(measure is not None)

    def _show_classes(self, review: Review, place: ClassListPlace) -> None:
        if place in (ClassListPlace.NOWHERE, ClassListPlace.AS_TAGS):
            if self._classes:
                self._classes.hide()
            return
        from gui.pages.class_explorer import ClassExplorer

        self._classes = self._classes or ClassExplorer(self, self._follow)
        below = self._findings if place is ClassListPlace.UNDER_MEASURES else self._closing
        put_before(self._classes, below)
        self._classes.display(review)
        self._classes.show()

    def _show_tags(self, review: Review, place: ClassListPlace) -> None:
        if place is not ClassListPlace.AS_TAGS:
            if self._tags:
                self._tags.hide()
            return
        from gui.pages.tag_list import TagList

        self._tags = self._tags or TagList(self._follow)
        put_before(self._tags, self._findings)
        self._tags.display(review)
        self._tags.show()

    def _show_findings(self, review: Review, found: list[Block]) -> None:
        blocks = [*found, *ordinary_limits(review)]
        self._findings.display(blocks, models.describing(review.focus))
        self._findings.setVisible(bool(blocks))

    def _show_closing(self, blocks: list[Block]) -> None:
        self._closing.display(blocks)
        self._closing.setVisible(bool(blocks))

    def _choose(self, measure: Measure, review: Review) -> None:
        """Choosing the same measure again puts its explanation away."""
        self._chosen = None if measure is self._chosen else measure
        self._show_figures(Voice.of(review))
        if self._chosen:
            self.bring_into_view(self._explanation)

    def _follow(self, key: Hashable) -> None:
        review = self.session.review
        if isinstance(key, Measure) and review:
            self._choose(key, review)
        elif key is _Unfold.CAUTIONS and review:
            self._shows_all_cautions = True
            self.display(review)
        else:
            self.desk.follow(key)
            if not review or review.choices != self.session.choices:
                self.verticalScrollBar().setValue(0)
