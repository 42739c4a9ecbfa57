"""The What if page: targets, costs and real use. Each is a form above what follows from it."""

from dataclasses import replace

from PySide6.QtWidgets import QLayout, QLineEdit, QSizePolicy

from core.choices.edits import SetScenario
from core.choices.model import Scenario, Target
from core.names import typed_numbers
from core.review import Review
from core.stats.measures import FIVE, PER_CLASS, Measure
from core.text import amount
from gui.pages.page import Desk, Page
from gui.pages.unlocking import classes_to_seek
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import named, plain_label
from gui.widgets.flow import Flow
from gui.widgets.invitation import example_frame
from gui.widgets.layouts import STRETCH, framed, hbox, phrase, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.document import Block, Paragraph
from reporting.sections import costs, examples, precision_only, real_use, targets
from reporting.sections.class_targets import class_targets
from reporting.wording.voice import Voice

_NO_TARGETS = Paragraph(
    "Only your own targets make a figure good enough. "
    "Type one above, and it is judged by the figure’s whole likely range."
)
_NO_CLASS_TARGETS = Paragraph(
    "Type what each class must reach, to see which classes meet it, miss it or are unclear."
)


def _written(value: float | None, scale: float = 1) -> str:
    return "" if value is None else amount(value * scale, 10)


class _ScenarioForm:
    """What the three forms share. Each changes its own part of the scenario."""

    def __init__(self, desk: Desk, example: list[Block]) -> None:
        self._session = desk.session
        self._refusal = refusal_line()
        self._findings = BlockStack(desk.follow)
        self._example = example_frame(example)

    @property
    def _scenario(self) -> Scenario:
        return self._session.choices.scenario

    def _set(self, scenario: Scenario, called: str) -> None:
        self._session.change(SetScenario(scenario), called=called, in_run=True)

    def _laid_out(self, title: str, fields: Flow) -> QLayout:
        panel = framed(vbox(fields, self._refusal), "panel", (16, 8))
        results = hbox(self._findings, self._example, spacing=28)
        for half in (self._findings, self._example):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            results.setStretchFactor(half, 1)
        return vbox(plain_label(title, "headline"), panel, results)

    def _show(self, blocks: list[Block], needs_no_example: bool) -> None:
        self._findings.display(blocks)
        self._example.setVisible(not needs_no_example)

    def _show_for_class_sought(
        self, review: Review, blocks: list[Block], needs_no_example: bool
    ) -> None:
        if review.focus.task.seeks_class:
            self._show(blocks, needs_no_example)
        else:
            self._show([*blocks, Paragraph("", links=tuple(classes_to_seek(review)))], False)


class _CostsForm(_ScenarioForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, examples.costs())
        self._miss = NumberField(
            "Cost of a miss", typed_numbers.cost, self._refusal, self._set_miss, width=110
        )
        self._alarm = NumberField(
            "Cost of a false alarm", typed_numbers.cost, self._refusal, self._set_alarm, width=110
        )
        self._unit = named("Unit of cost", QLineEdit(placeholderText="€, $, hours", maxLength=20))
        self._unit.setFixedWidth(px(110))
        self._unit.textEdited.connect(self._set_unit)

    def build_layout(self) -> QLayout:
        fields = Flow(
            phrase("A miss costs", self._miss),
            phrase("and a false alarm", self._alarm),
            phrase("counted in", self._unit),
        )
        return self._laid_out("What do the mistakes cost?", fields)

    def display(self, review: Review) -> None:
        scenario = review.choices.scenario
        self._miss.show_value(scenario.cost_miss, _written(scenario.cost_miss))
        self._alarm.show_value(scenario.cost_false_alarm, _written(scenario.cost_false_alarm))
        if self._unit.text() != scenario.unit:
            self._unit.setText(scenario.unit)
        self._show_for_class_sought(review, costs.costs(review), bool(scenario.prices))

    def _set_miss(self, cost: float | None) -> None:
        self._set(replace(self._scenario, cost_miss=cost), "cost of a miss")

    def _set_alarm(self, cost: float | None) -> None:
        self._set(replace(self._scenario, cost_false_alarm=cost), "cost of a false alarm")

    def _set_unit(self, unit: str) -> None:
        self._set(replace(self._scenario, unit=unit), "unit of cost")


class _RealUseForm(_ScenarioForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, examples.real_use())
        self._one_in = NumberField(
            "1 in how many", typed_numbers.one_in, self._refusal, self._set_prevalence
        )
        self._volume = NumberField(
            "Cases a month", typed_numbers.volume, self._refusal, self._set_volume, width=120
        )
        self._sought_words = plain_label(wrap=False)
        self._volume_words = plain_label(wrap=False)

    def build_layout(self) -> QLayout:
        fields = Flow(
            phrase("In real use, 1 in", self._one_in, self._sought_words),
            phrase("and we see", self._volume, self._volume_words),
        )
        return self._laid_out("What should we expect in real use?", fields)

    def display(self, review: Review) -> None:
        scenario = review.choices.scenario
        voice = Voice.of(review)
        one_in = 1 / scenario.prevalence if scenario.prevalence else scenario.prevalence
        self._one_in.show_value(scenario.prevalence, _written(one_in))
        self._volume.show_value(scenario.volume, _written(scenario.volume))
        if not review.focus.task.seeks_class:
            self._sought_words.setText("is the class sought,")
        else:
            self._sought_words.setText(f"is {voice.sought_words},")
        self._volume_words.setText(f"{voice.case.many} a month.")
        needs_no_example = bool(scenario.prevalence or scenario.volume)
        self._show_for_class_sought(review, real_use.real_use(review), needs_no_example)

    def _set_prevalence(self, prevalence: float | None) -> None:
        self._set(replace(self._scenario, prevalence=prevalence), "share in real use")

    def _set_volume(self, volume: int | None) -> None:
        self._set(replace(self._scenario, volume=volume), "cases a month")


class TargetsForm(_ScenarioForm):
    _TITLE = "Is it good enough?"
    _MEASURES: tuple[Measure, ...] = FIVE
    _FIELD_NAME = "{} target"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, examples.targets())
        self._fields = {measure: self._build_field(measure) for measure in self._MEASURES}

    def _build_field(self, measure: Measure) -> NumberField[float]:
        parse = typed_numbers.percentage if measure.is_percentage else typed_numbers.share
        name = self._FIELD_NAME.format(measure.name)
        return NumberField(name, parse, self._refusal, lambda _: self._set_targets(), width=56)

    def build_layout(self) -> QLayout:
        phrases = [
            phrase(measure.name, field, "%" if measure.is_percentage else "(0 to 1)")
            for measure, field in self._fields.items()
        ]
        return self._laid_out(self._TITLE, Flow(*phrases, gap=16))

    def _show_typed(self, typed: tuple[Target, ...]) -> None:
        wanted_by_key = dict(typed)
        for measure, field in self._fields.items():
            wanted = wanted_by_key.get(measure.key)
            field.show_value(wanted, _written(wanted, scale=100 if measure.is_percentage else 1))

    def display(self, review: Review) -> None:
        self._show_typed(review.choices.scenario.targets)
        judge = precision_only.targets if review.knows_only_precision else targets.targets
        # The example is of recall, which cannot be judged where only precision is known.
        needs_no_example = bool(review.choices.scenario.targets) or review.knows_only_precision
        self._show(judge(review) or [_NO_TARGETS], needs_no_example)

    def _typed(self) -> tuple[Target, ...]:
        return tuple(
            Target(measure.key, field.value)
            for measure, field in self._fields.items()
            if field.value is not None
        )

    def _set_targets(self) -> None:
        self._set(replace(self._scenario, targets=self._typed()), "target")


class _ClassTargetsForm(TargetsForm):
    _TITLE = "Is every class good enough?"
    _MEASURES = PER_CLASS
    _FIELD_NAME = "{} target for every class"

    @staticmethod
    def applies_to(review: Review) -> bool:
        has_many = not review.focus.task.seeks_class and not review.knows_only_precision
        has_tags = review.dataset.holds_decisions
        return has_many or has_tags or bool(review.choices.scenario.class_targets)

    def display(self, review: Review) -> None:
        self._show_typed(review.choices.scenario.class_targets)
        self._show(class_targets(review) or [_NO_CLASS_TARGETS], needs_no_example=True)

    def _set_targets(self) -> None:
        self._set(replace(self._scenario, class_targets=self._typed()), "target for every class")


class WhatIfPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._targets = TargetsForm(desk)
        self._forms = (self._targets, _CostsForm(desk), _RealUseForm(desk))
        judged, priced, forecast = (framed(form.build_layout()) for form in self._forms)
        self.finding_parts = {"cost": priced, "real_use": forecast}
        self._each_class = _ClassTargetsForm(desk)
        self._each_class_part = framed(self._each_class.build_layout())
        self.fill(self._each_class_part, judged, priced, forecast, STRETCH, spacing=18)

    def display(self, review: Review) -> None:
        self._each_class_part.setVisible(self._each_class.applies_to(review))
        for form in (self._each_class, *self._forms):
            form.display(review)

    def follow_search(self, review: Review) -> None:
        """A change over time can qualify a target that is met."""
        self._targets.display(review)
