"""The pages that stand in for the usual ones when only precision can be known."""

from functools import partial

from core.review import Review
from gui.pages.page import Desk, Page
from gui.pages.what_if import TargetsForm
from gui.widgets.blocks import BlockStack
from gui.widgets.invitation import Invitation
from gui.widgets.layouts import STRETCH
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


class _BlocksPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._blocks = BlockStack(desk.follow)
        self.fill(self._blocks, STRETCH, spacing=16)


class PrecisionSummaryPage(_BlocksPage):
    def display(self, review: Review) -> None:
        blocks: list[Block] = [*summary.headlines(review), *cautions(review)]
        blocks += summary.quiet_line(review)
        blocks += [*precision_only.targets(review), *precision_only.page_one_body(review)]
        self._blocks.display([*blocks, _TO_DATA])


def _next_steps(review: Review) -> list[Block]:
    return [_HOW_TO_FIND_OUT, *how_to_find_out(review), _TO_DATA]


class UnknowablePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        invitation = Invitation(examples.random_check())
        to_data = partial(desk.follow, DataPart.HOW_CHOSEN)
        invitation.display(_NEEDS_THE_MISSES, {"Say how the cases were checked": to_data})
        self._blocks = BlockStack(desk.follow)
        self.fill(invitation, self._blocks, STRETCH, spacing=16)

    def display(self, review: Review) -> None:
        self._blocks.display([_HOW_TO_FIND_OUT, *how_to_find_out(review)])


class PrecisionModelsPage(_BlocksPage):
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
