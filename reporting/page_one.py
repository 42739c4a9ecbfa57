"""Page one. It is never set smaller to fit: what weighs least gives way, a step at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from core.review import Review
from core.text import counted
from reporting.document import (
    Block,
    Card,
    Cards,
    Caution,
    Columns,
    Heading,
    Headline,
    PageOne,
    Panel,
    Paragraph,
    Section,
)
from reporting.sections import models, precision_only, reviewer, summary
from reporting.sections.findings import CARDS_HEADING, MOST_CARDS, cards, findings
from reporting.sections.last_time import last_time
from reporting.task_views import view_of
from reporting.wording.cautions import cautions
from reporting.wording.comparison import comparison_words
from reporting.wording.voice import Voice

_MOST_CAUTIONS = 3
_MOST_WORDS = 230  # in sentences: headings and charts bring that to about 300
_SHORT_NOTES = 35  # words
# In characters.
_LONG_RECOMMENDATION = 450
_SHORT_RECOMMENDATION = 200


class _CardForm(Enum):
    WHOLE = auto()
    WITHOUT_CHART = auto()
    TITLE = auto()
    IN_A_LINE = auto()


@dataclass(frozen=True)
class _Plan:
    """How much of each part the page holds. The defaults are the whole of it."""

    filler: int = 0  # which of the fillers, from the roomiest; past the last there is none
    body: int = 0  # likewise, but the last one stays
    note_words: float = math.inf  # notes with more go overleaf, whole
    has_asides: bool = True  # under a comparison's headline
    has_advice: bool = True  # on finding the misses, where they are unknown
    recommendation: int | None = None  # the most characters of it
    cards: _CardForm = _CardForm.WHOLE
    whole_cautions: bool = True
    cautions_named: int = _MOST_CAUTIONS
    has_limits: bool = True


class _Step(NamedTuple):
    take: Callable[[_Plan], _Plan]
    goes_overleaf: bool = False


_LIGHTEST_FIRST = (
    _Step(lambda plan: replace(plan, filler=1)),
    _Step(lambda plan: replace(plan, filler=2)),
    _Step(lambda plan: replace(plan, note_words=_SHORT_NOTES), goes_overleaf=True),
    _Step(lambda plan: replace(plan, recommendation=_LONG_RECOMMENDATION), goes_overleaf=True),
    _Step(lambda plan: replace(plan, has_asides=False), goes_overleaf=True),
    _Step(lambda plan: replace(plan, body=1)),
    _Step(lambda plan: replace(plan, body=2)),
    _Step(lambda plan: replace(plan, note_words=0), goes_overleaf=True),
    _Step(lambda plan: replace(plan, has_advice=False), goes_overleaf=True),
    _Step(lambda plan: replace(plan, body=3)),
    _Step(lambda plan: replace(plan, cards=_CardForm.WITHOUT_CHART)),
    _Step(lambda plan: replace(plan, body=4)),
    _Step(lambda plan: replace(plan, cards=_CardForm.TITLE)),
    _Step(lambda plan: replace(plan, cards=_CardForm.IN_A_LINE)),
    _Step(lambda plan: replace(plan, recommendation=_SHORT_RECOMMENDATION), goes_overleaf=True),
    _Step(lambda plan: replace(plan, whole_cautions=False), goes_overleaf=True),
    _Step(lambda plan: replace(plan, has_limits=False), goes_overleaf=True),
    _Step(lambda plan: replace(plan, cautions_named=1), goes_overleaf=True),
)


def versions(review: Review) -> list[PageOne]:
    """Return the page from its roomiest to its tightest. A brief tries to stay one page first.

    Too many words make a page give way as too little room does, but never at a caution's cost.
    """
    plans = _plans(_Plan(), _LIGHTEST_FIRST)
    parts = _Parts(review)
    if review.choices.report.brief:
        on_the_page = [step for step in _LIGHTEST_FIRST if not step.goes_overleaf]
        plans = _plans(_Plan(cautions_named=len(parts.cautions)), on_the_page) + plans
        return [parts.page(plan) for plan in plans]
    pages = []
    for plan in plans:
        page = parts.page(plan)
        is_wordy = _words_in([*page.blocks, *page.foot]) > _MOST_WORDS
        if not is_wordy or plan.cards in (_CardForm.TITLE, _CardForm.IN_A_LINE):
            pages.append(page)
    return pages


def _words_in(blocks: Sequence[Block]) -> int:
    words = 0
    for block in blocks:
        match block:
            case Headline() | Paragraph():
                words += len(str(block).split())
            case Cards():
                words += sum(len(str(card).split()) for card in block.cards)
            case Panel():
                words += _words_in(block.blocks)
            case Columns():
                words += sum(map(_words_in, block.columns))
    return words


def _plans(first: _Plan, steps: Sequence[_Step]) -> list[_Plan]:
    plans = [first]
    for step in steps:
        plans.append(step.take(plans[-1]))
    return plans


def _titles(named: Sequence[Card]) -> str:
    return " ".join(f"{card.title}." for card in named)


def _in_short(caution: Caution) -> str:
    """A lead may be only the start of its sentence."""
    words = caution.lead or caution.text
    return words if words.endswith((".", "?", "!")) else f"{words.rstrip(',:;')}."


class _Parts:
    """Each part is worded once, however many versions hold it."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._voice = Voice.of(review)
        self._verdict = self._short_verdict = summary.headlines(review)[0]
        self._asides: list[Block] = []
        if review.comparison and not review.knows_only_precision:
            words = comparison_words(review, review.comparison)
            self._short_verdict = words.short
            self._asides = [Paragraph(words.asides)] if words.asides else []
        self._cards = cards(review)
        self._limits = summary.quiet_line(review)
        self._notes = [*reviewer.notes(review), *last_time(review)]
        self._advice = precision_only.advice(review) if review.knows_only_precision else None
        self.cautions = cautions(review)

    def page(self, plan: _Plan) -> PageOne:
        recommendation = reviewer.recommendation(self._review, plan.recommendation)
        has_notes = _words_in(self._notes) <= plan.note_words
        advice = self._advice
        blocks = [
            self._verdict if plan.has_asides else self._short_verdict,
            *self._cautions(plan),
            *self._bodies[min(plan.body, len(self._bodies) - 1)],
            *(self._fillers[plan.filler] if plan.filler < len(self._fillers) else []),
            *self._findings(plan.cards),
            *([Heading(advice.title), *advice.blocks] if advice and plan.has_advice else []),
            *(self._notes if has_notes else []),
            *recommendation.opening,
        ]
        own_words = [*recommendation.rest, *([] if has_notes else self._notes)]
        overleaf = [
            Section("Before relying on the figures", self._doubts_overleaf(plan)),
            Section("From the reviewer", own_words),
            Section("More on the verdict", [] if plan.has_asides else self._asides),
        ]
        if advice and not plan.has_advice:
            overleaf.append(advice)
        foot = self._limits
        if foot and not plan.has_limits:
            foot = [Paragraph("The limits of these figures are on page 2.", quiet=True)]
        return PageOne(blocks, foot, [section for section in overleaf if section.blocks])

    @cached_property
    def _bodies(self) -> Sequence[Sequence[Block]]:
        review = self._review
        if review.knows_only_precision:
            return [[*precision_only.what_is_known(review), *precision_only.targets_judged(review)]]
        view = view_of(self._voice)
        if not review.comparison:
            return view.page_one_bodies()
        side_by_side = models.on_page_one(review, review.comparison)
        return [[*side_by_side, *body] for body in view.page_one_under_models()]

    @cached_property
    def _fillers(self) -> Sequence[Sequence[Block]]:
        if self._review.knows_only_precision or findings(self._review):
            return []
        return view_of(self._voice).page_one_fillers()

    def _cautions(self, plan: _Plan) -> list[Caution]:
        """Whatever is not printed in full here is owned up to, in the same yellow."""
        named = self.cautions[: plan.cautions_named]
        others = len(self.cautions) - len(named)
        more = f"Page 2 has {counted(others, 'more caution', 'more cautions')}."
        if plan.whole_cautions:
            return [*named, Caution("", more)] if others else named
        if not named:
            return []
        leads = " ".join(map(_in_short, named))
        return [Caution(more if others else "Page 2 says more.", leads)]

    def _doubts_overleaf(self, plan: _Plan) -> list[Block]:
        moved = self.cautions[plan.cautions_named :] if plan.whole_cautions else self.cautions
        return [*moved, *([] if plan.has_limits else self._limits)]

    def _findings(self, form: _CardForm) -> list[Block]:
        shown = self._cards[:MOST_CARDS]
        if not shown:
            return []
        about = f" about {self._voice.model}" if self._review.comparison else ""
        if form is _CardForm.IN_A_LINE:
            return [Paragraph(_titles(self._cards), f"{CARDS_HEADING}{about}:")]
        if form is _CardForm.WITHOUT_CHART:
            shown = [replace(card, chart=None) for card in shown]
        elif form is _CardForm.TITLE:
            shown = [replace(card, chart=None, text="") for card in shown]
        blocks: list[Block] = [Heading(CARDS_HEADING + about), Cards(shown)]
        if others := self._cards[MOST_CARDS:]:
            blocks.append(Paragraph(_titles(others), "Also:", quiet=True))
        return blocks
