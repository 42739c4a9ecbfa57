"""The pages that stand in for the usual ones when only precision can be known."""

from collections.abc import Callable
from functools import partial

from core.design.returned import returned_as
from core.review import Review
from gui.actions.drawing import DRAW_A_SAMPLE, SampleDrawer
from gui.pages.page import Desk, Page
from gui.pages.what_if import TargetsForm
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button, plain_label
from gui.widgets.invitation import Invitation
from gui.widgets.layouts import STRETCH, framed, hbox
from reporting.document import Block, Heading, Headline, Link, Paragraph
from reporting.places import DataPart
from reporting.sections import examples, precision_only, summary
from reporting.wording.cautions import cautions
from reporting.wording.precision_only import how_to_find_out

_NEEDS_THE_MISSES = Headline(
    "This page needs to know what the model misses.",
    "The checked cases do not stand for the others, so recall and accuracy cannot be known. "
    "The Summary gives what can.",
)
_NO_COSTS = Headline(
    "Costs and real use need to know what the model misses.",
    "The checked cases do not stand for the others, so only a target for precision can be judged.",
)
_HOW_TO_FIND_OUT = Heading("How to find out")
_TO_DATA = Paragraph(
    "", links=(Link("Change how the checked cases were picked", DataPart.HOW_CHOSEN),)
)


def _draw_sample(page: Page) -> None:
    session = page.desk.session
    session.when_current(SampleDrawer(page, session).from_review)


def _can_be_drawn_from(review: Review) -> bool:
    """A sample with gaps only needs more filling in."""
    returned = returned_as(review.focus.cases)
    return returned is None or not returned.only_needs_filling_in


class PrecisionSummaryPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._verdict = BlockStack(desk.follow)
        self._blocks = BlockStack(desk.follow)
        draw = button(DRAW_A_SAMPLE, partial(_draw_sample, self), "primary")
        why = plain_label("A few hundred cases, picked at random, can show what it misses.")
        line = hbox(draw, why, spacing=12)
        line.setStretchFactor(why, 1)
        self._offer = framed(line)
        self.fill(self._verdict, self._offer, self._blocks, STRETCH, spacing=16)

    def display(self, review: Review) -> None:
        self._verdict.display(summary.headlines(review))
        self._offer.setVisible(_can_be_drawn_from(review))
        blocks: list[Block] = [*cautions(review)]
        blocks += summary.quiet_line(review)
        blocks += [*precision_only.targets(review), *precision_only.page_one_body(review)]
        self._blocks.display([*blocks, _TO_DATA])


def _next_steps(review: Review) -> list[Block]:
    return [_HOW_TO_FIND_OUT, *how_to_find_out(review), _TO_DATA]


class UnknowablePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._invitation = Invitation(examples.random_check())
        self._blocks = BlockStack(desk.follow)
        self.fill(self._invitation, self._blocks, STRETCH, spacing=16)

    def display(self, review: Review) -> None:
        offers: dict[str, Callable[[], object]] = {}
        if _can_be_drawn_from(review):
            offers[DRAW_A_SAMPLE] = partial(_draw_sample, self)
        offers["Say how the cases were checked"] = partial(self.desk.follow, DataPart.HOW_CHOSEN)
        self._invitation.display(_NEEDS_THE_MISSES, offers)
        self._blocks.display([_HOW_TO_FIND_OUT, *how_to_find_out(review)])


class PrecisionModelsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._blocks = BlockStack(desk.follow)
        self.fill(self._blocks, STRETCH, spacing=16)

    def display(self, review: Review) -> None:
        known = precision_only.each_model(review)
        self._blocks.display([_NEEDS_THE_MISSES, *known, *_next_steps(review)])


class PrecisionTargetsPage(Page):
    """Of the What if page, only a target for the precision can be judged."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._targets = TargetsForm(desk)
        self._blocks = BlockStack(desk.follow)
        self.fill(self._targets.build_layout(), self._blocks, STRETCH, spacing=26)

    def display(self, review: Review) -> None:
        self._targets.display(review)
        self._blocks.display([_NO_COSTS, *_next_steps(review)])
