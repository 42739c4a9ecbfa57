"""What can we automate? The slider works from the counted ladders; the review follows at rest."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QSizePolicy

from core.choices.automation_edits import WantAccuracy
from core.choices.edits import SetScenario
from core.names import typed_numbers
from core.review import Review
from gui.pages.page import Desk
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import Slider, button, plain_label
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, framed, hbox, phrase, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.document import Paragraph
from reporting.sections import automation
from reporting.sections.automation import ACCURACIES
from reporting.wording.automation import TITLE, Handover, wanted_text


def _typed_accuracy(text: str) -> float:
    return typed_numbers.accuracy_wanted(f"{text}%")


class AutomationPanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._session = desk.session
        self._headline = BlockStack(desk.follow)
        # The headline keeps its height, so that the slider does not move under the hand.
        self._headline.setMinimumHeight(px(104))
        self._chart = BlockStack(desk.follow)
        self._glance = BlockStack(desk.follow)
        self._details = BlockStack(desk.follow)
        refusal = refusal_line()
        self._slider = Slider("How right it must be", 0, len(ACCURACIES) - 1, self._slid)
        self._slider.sliderReleased.connect(self._session.end_run)
        self._box = NumberField("Accuracy wanted", _typed_accuracy, refusal, self._typed, 64)
        self._volume = NumberField(
            "Workload a month", typed_numbers.volume, refusal, self._set_volume, 90
        )
        self._on_page_one = button("", self._switch_card)
        monthly = phrase("We see", self._volume, "a month")
        right = framed(vbox(self._glance, Flow(monthly), STRETCH, spacing=12))
        halves = hbox(self._chart, right, spacing=28)
        line = hbox(phrase("It must be right on", self._box, "%"), self._slider, spacing=18)
        line.addWidget(self._on_page_one)
        line.setStretchFactor(self._slider, 1)
        self._controls = framed(vbox(line, refusal, halves, self._details, spacing=12))
        self._chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        right.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        self.setLayout(vbox(plain_label(TITLE, "heading"), self._headline, self._controls))

    def display(self, review: Review) -> None:
        self.setVisible(review.grounds is not None)
        if review.grounds is None:
            return
        live = self._at_latest_accuracy(review)
        handover = Handover.of(live)
        self._controls.setVisible(handover is not None)
        if handover:
            self._show_live(handover)
            volume = self._session.choices.scenario.volume
            self._volume.show_value(volume, f"{volume:,}" if volume else "")
            self._details.display(automation.details(live, handover))
        elif review.outlook is None:
            self._headline.display([Paragraph("Working it out…", quiet=True)])
        else:
            self._headline.display([automation.headline(live)])

    def _at_latest_accuracy(self, review: Review) -> Review:
        wanted = self._session.choices.automate
        return replace(review, choices=replace(review.choices, automate=wanted))

    def _show_live(self, handover: Handover) -> None:
        wanted = handover.wanted
        self._headline.display([handover.headline()])
        self._chart.display(automation.chart(handover))
        self._glance.display([automation.at_a_glance(handover)])
        nearest = min(ACCURACIES, key=lambda stop: abs(stop - wanted))
        self._slider.show_value(ACCURACIES.index(nearest))
        if not (self._box.hasFocus() and self._box.isModified() and self._box.value is None):
            self._box.show_value(wanted, wanted_text(wanted).removesuffix("%"))
        is_set = self._session.choices.automate is not None
        self._on_page_one.setText("Take off page one" if is_set else "Put on page one")

    def _set(self, wanted: float | None, in_run: bool = False) -> None:
        self._session.change(WantAccuracy(wanted), settle=True, in_run=in_run)
        review = self._session.review
        if review and (handover := Handover.of(self._at_latest_accuracy(review))):
            self._show_live(handover)

    def _slid(self, stop: int) -> None:
        self._set(ACCURACIES[stop], in_run=True)

    def _typed(self, wanted: float | None) -> None:
        if wanted is not None:
            self._set(wanted, in_run=True)

    def _set_volume(self, volume: int | None) -> None:
        scenario = replace(self._session.choices.scenario, volume=volume)
        self._session.change(SetScenario(scenario), in_run=True)

    def _switch_card(self) -> None:
        self._set(None if self._session.choices.automate else self._box.value)
