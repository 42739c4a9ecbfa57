"""The Cut-off page. The slider works from the counted scores; the review follows when it rests."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy

from core.analysis import cutoffs
from core.analysis.evaluation import Evaluation
from core.analysis.what_if import prices_in_use
from core.choices.edits import SetCutoff
from core.choices.model import Cutoff
from core.names import typed_numbers
from core.review import Review
from core.stats.curve import ScoreCurve
from gui.pages.automating import AutomationPanel
from gui.pages.page import Desk, Page
from gui.pages.unlocking import ways_to_scores
from gui.widgets import dialogs
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import Slider, button
from gui.widgets.flow import Flow
from gui.widgets.invitation import Invitation
from gui.widgets.layouts import STRETCH, framed, hbox, phrase, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.charts.axes import LEFT_MARGIN, RIGHT_MARGIN, Scale, round_step
from reporting.charts.bars import five_measures
from reporting.charts.curves import score_scale
from reporting.charts.matrix import worded_matrix
from reporting.places import FindingPlace, Place
from reporting.sections import cutoff, examples
from reporting.sections.scores import worth_of_scores
from reporting.wording.numbers import cutoff_text
from reporting.wording.voice import Voice

_HALF_HANDLE = 10
_SLIDER_STEPS = 100  # roughly: a step is a round number


class CutoffPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._scale = Scale()
        self._step = 1 / _SLIDER_STEPS
        self._headline = BlockStack(desk.follow)
        # The headline keeps its height, so that the slider does not move under the hand.
        self._headline.setMinimumHeight(px(84))
        self._spread = BlockStack(desk.follow)
        self._figures = BlockStack(desk.follow)
        self._curves = BlockStack(desk.follow)
        self._automation = AutomationPanel(desk)
        self.finding_parts = {"calibration": self._curves, "automation": self._automation}
        self._refusal = refusal_line()
        self._slider = Slider("Cut-off", 0, _SLIDER_STEPS, self._slid)
        self._slider.sliderReleased.connect(self.session.end_run)
        self._track = hbox(self._slider)
        self._box = NumberField("Cut-off", typed_numbers.number, self._refusal, self._typed, 100)
        self._fixed = QCheckBox("It was fixed before anyone saw this file")
        self._fixed.clicked.connect(self._fixed_clicked)
        self._share = self._build_share_field()
        self._budget = self._build_budget_field()
        self._reset = button("The model’s own answers", lambda: self._set(None))
        self._controls = self._build_controls()
        self._invitation = Invitation(examples.cutoffs())
        self._top = framed(vbox(self._headline, self._controls, spacing=4))
        self.fill(self._top, self._automation, self._invitation, self._curves, STRETCH, spacing=18)

    def _build_share_field(self) -> NumberField[float]:
        field = NumberField("Share to find", typed_numbers.percentage, self._refusal, width=58)
        field.show_value(0.9, "90")
        field.returnPressed.connect(self._find_at_least)
        return field

    def _build_budget_field(self) -> NumberField[int]:
        field = NumberField("Cases that we can check", typed_numbers.whole, self._refusal, width=80)
        field.returnPressed.connect(self._check_only)
        return field

    def _build_controls(self) -> QFrame:
        presets = Flow(
            self._reset,
            button("The best F1", lambda: self._pick(cutoffs.best_f1)),
            button("The lowest cost", self._lowest_cost),
            phrase(button("Find at least", self._find_at_least), self._share, "%"),
            phrase(button("We can check only", self._check_only), self._budget),
        )
        left = framed(
            vbox(
                self._spread,
                self._track,
                Flow(phrase("Cut-off", self._box), self._fixed, gap=16),
                presets,
                self._refusal,
                STRETCH,
                spacing=10,
            )
        )
        # Side by side, so that the figures are in view while the slider moves.
        halves = hbox(left, self._figures, spacing=28)
        for half, share in ((left, 3), (self._figures, 2)):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            halves.setStretchFactor(half, share)
        return framed(vbox(halves))

    @property
    def _curve(self) -> ScoreCurve | None:
        return cutoff.usable_curve(self.session.review.focus) if self.session.review else None

    def display(self, review: Review) -> None:
        curve = self._curve
        self._top.setVisible(bool(curve))
        self._curves.setVisible(bool(curve))
        has_only_confidence = review.grounds and not review.focus.predictions.scoring.by_class
        self._invitation.setVisible(not curve and not has_only_confidence)
        if not curve:
            self._invitation.display(cutoff.locked(review), *ways_to_scores(self.desk, review))
            self._automation.display(review)
            return
        self._fit_slider(curve)
        if review.focus.predictions.own_confusion:
            self._reset.setText("The model’s own answers")
        else:
            self._reset.setText("The starting cut-off")
        if self._budget.value is None and not self._budget.text():
            tenth = max(review.focus.confusion.total // 10, 1)
            self._budget.show_value(tenth, f"{tenth:,}")
        live = self._at_latest_cutoff(review)
        self._show_live(live, curve)
        self.later(
            lambda: self._automation.display(review),
            lambda: self._curves.display(worth_of_scores(live, curve)),
        )

    def follow_search(self, review: Review) -> None:
        self._automation.display(review)

    def _fit_slider(self, curve: ScoreCurve) -> None:
        """Give the slider the scale of the chart above it, and line their ends up."""
        self._scale = score_scale(curve)
        self._step = round_step(self._scale.high - self._scale.low, _SLIDER_STEPS)
        left = px(LEFT_MARGIN) - _HALF_HANDLE + 1
        right = px(RIGHT_MARGIN) - _HALF_HANDLE + 1
        self._track.setContentsMargins(left, 0, right, 0)

    def _at_latest_cutoff(self, review: Review) -> Review:
        latest = self.session.choices.cutoff_for(review.focus.name)
        return review.about(review.focus.at(latest))

    def _show_live(self, live: Review, curve: ScoreCurve) -> None:
        voice = Voice.of(live)
        self._headline.display([cutoff.change_headline(live)])
        self._spread.display([cutoff.spread(live, curve)])
        matrix = worded_matrix(voice)
        measures = five_measures(voice, compact=True)
        self._figures.display([matrix, measures])
        self._move_slider(live.focus, curve)
        self._show_chosen(live.focus.cutoff)

    def _move_slider(self, model: Evaluation, curve: ScoreCurve) -> None:
        """Without a cut-off, stand where as many are flagged as the model itself flags."""
        if model.cutoff:
            value = model.cutoff.value
        else:
            value = curve.cutoff_at(cutoffs.flagging_at_most(curve, model.binary.flagged))
        steps = round((self._scale.high - self._scale.low) / self._step)
        self._slider.show_value(round(self._scale.share(value) * steps), steps)

    def _show_chosen(self, chosen: Cutoff | None) -> None:
        self._fixed.setEnabled(chosen is not None)
        self._fixed.setChecked(chosen is not None and not chosen.tuned)
        half_typed = self._box.hasFocus() and self._box.isModified() and self._box.value is None
        if half_typed:
            return
        if chosen:
            self._box.show_value(chosen.value, cutoff_text(chosen.value))
        else:
            self._box.show_value(None, "")

    def _set(self, value: float | None, tuned: bool = True, in_run: bool = False) -> None:
        review = self.session.review
        curve = self._curve
        if not review or not curve:
            return
        name = review.focus.name if review.comparison else ""
        others = tuple(model.name for model in review.models if model is not review.focus)
        chosen = None if value is None else Cutoff(value, tuned, name)
        # Naming the model stops another from taking the lead, and the page, in mid-drag.
        self.session.change(SetCutoff(chosen, others, name), settle=True, in_run=in_run)
        self._show_live(self._at_latest_cutoff(review), curve)

    def _typed(self, value: float | None) -> None:
        if value is not None:
            self._set(value, in_run=True)

    def _fixed_clicked(self) -> None:
        if self._box.value is not None:
            self._set(self._box.value, tuned=not self._fixed.isChecked())

    def _slid(self, steps: int) -> None:
        value = self._scale.low + steps * self._step
        # Shed the floating-point dust of the sum, which around zero is all that there is.
        self._set(float(f"{value:.12g}") if abs(value) > self._step / 2 else 0.0, in_run=True)

    def _pick(self, point_of: Callable[[ScoreCurve], int]) -> None:
        if curve := self._curve:
            self._set(curve.cutoff_at(point_of(curve)))

    def _find_at_least(self) -> None:
        share = self._share.value
        if share is not None:
            self._pick(lambda curve: cutoffs.finding_at_least(curve, share))

    def _check_only(self) -> None:
        budget = self._budget.value
        if budget is not None:
            self._pick(lambda curve: cutoffs.flagging_at_most(curve, budget))

    def _lowest_cost(self) -> None:
        scenario = self.session.choices.scenario
        if self._curve and (prices := prices_in_use(self._curve.binary(0), scenario)):
            self._pick(lambda curve: cutoffs.lowest_cost(curve, prices))
        else:
            costs = FindingPlace(Place.WHAT_IF, "cost")
            actions = {"Go to What if": lambda: self.desk.follow(costs), "Cancel": None}
            dialogs.tell(
                self,
                "What do the mistakes cost?",
                "Type the cost of a miss and of a false alarm first.",
                actions,
            )
