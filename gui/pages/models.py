"""The Models page."""

from core.review import Review
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button
from gui.widgets.invitation import Invitation, Offers
from gui.widgets.layouts import STRETCH, framed, hbox
from reporting.document import Headline, Paragraph
from reporting.places import Place
from reporting.sections import examples, models
from reporting.wording.comparison import comparison_headline
from reporting.wording.periods import AS_PERIODS, could_be_periods

_ALONE = Headline(
    "Is another model better?",
    "Add its file to see them side by side. "
    "If its answers are in another column of this file, "
    "give that column its role on the Data page.",
)


def _as_periods(review: Review) -> list[Paragraph]:
    if not could_be_periods(review):
        return []
    question = "Are these one model’s results at different times?"
    return [Paragraph(question, quiet=True, links=(AS_PERIODS,))]


class ModelsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._blocks = BlockStack(desk.follow)
        self._invitation = Invitation(examples.models())
        offers: Offers = {
            "Add a file to compare…": desk.opener.add_files,
            "Choose columns": lambda: desk.follow(Place.DATA),
        }
        self._invitation.display(_ALONE, offers)
        self._ways = framed(hbox(*(button(*offer) for offer in offers.items()), STRETCH))
        self.fill(self._invitation, self._blocks, self._ways, STRETCH, spacing=16)

    def display(self, review: Review) -> None:
        self._invitation.setVisible(not review.comparison)
        for widget in (self._blocks, self._ways):
            widget.setVisible(bool(review.comparison))
        if not review.comparison:
            return
        hint = Paragraph(
            "Choose a model’s bars to have the other pages and the PDF describe that model.",
            quiet=True,
        )
        blocks = [
            comparison_headline(review, review.comparison),
            *_as_periods(review),
            hint,
            *models.details(review, review.comparison),
        ]
        self._blocks.display(blocks, models.describing(review.focus))
