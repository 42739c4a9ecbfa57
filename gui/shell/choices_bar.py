"""The main choices, as a sentence to edit: what is sought, among what, and in which columns."""

from PySide6.QtWidgets import QLineEdit, QWidget

from core.choices.edits import DescribeModel, SeekClass, SetNoun
from core.choices.label_edits import SeekGrades
from core.choices.model import ALL_PERIODS
from core.choices.role_edits import AssignRole, Role
from core.review import Review
from core.setup_roles import ModelRoles
from core.text import capital
from gui.shell.seeking import things_to_seek
from gui.state.session import Session
from gui.widgets.controls import named, plain_label
from gui.widgets.drop_down import DropDown, ListItem, items_named
from gui.widgets.flow import Flow
from gui.widgets.layouts import phrase
from gui.widgets.role_rows import offer_columns
from gui.widgets.theme import px
from reporting.wording.nouns import Noun
from reporting.wording.periods import all_of


def _truth_role(review: Review) -> Role:
    return Role.RIGHT if review.dataset.roles_in_use.right else Role.TRUTH


class ChoicesBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._sought_now = SeekGrades("")
        self._sought = DropDown("Looking for", self._seek)
        self._noun = self._build_noun_box()
        self._truth = DropDown("The truth is in", self._choose_truth)
        self._answer = DropDown("The model’s answer is in", self._choose_answer)
        self._answer_words = plain_label(wrap=False)
        self._model = DropDown("Describing", self._describe)
        self._period = DropDown("Period", self._describe_period, widest=260)
        self._period_phrase = phrase("Period", self._period)
        self._truth_words = plain_label(wrap=False)
        self._truth_phrase = phrase(self._truth_words, self._truth)
        self._answer_phrase = phrase(self._answer_words, self._answer)
        self._model_phrase = phrase("Describing", self._model)
        opening_words = phrase("Looking for", self._sought, "among", self._noun)
        self.setLayout(
            Flow(
                opening_words,
                self._period_phrase,
                self._truth_phrase,
                self._answer_phrase,
                self._model_phrase,
                gap=12,
            )
        )

    def _build_noun_box(self) -> QLineEdit:
        box = named("Your word for the cases", QLineEdit(maxLength=40, placeholderText="cases"))
        box.setToolTip(
            "Your word for the cases, such as invoices or patients. For an odd plural: mouse/mice."
        )
        box.textEdited.connect(self._set_noun)
        box.editingFinished.connect(self._settle_noun)
        box.textChanged.connect(self._fit_noun)
        return box

    def display(self, review: Review) -> None:
        self._show_sought(review)
        self._show_noun(Noun.typed(review.choices.noun))
        self._show_columns(review)
        self._show_periods(review)
        self._model.offer(items_named(model.name for model in review.models), review.focus.name)
        has_columns = not review.focus.cases.tallied
        several_models = len(review.models) > 1
        self._truth_phrase.setVisible(has_columns)
        self._answer_phrase.setVisible(has_columns and not several_models)
        self._model_phrase.setVisible(several_models)

    def _show_sought(self, review: Review) -> None:
        items, self._sought_now = things_to_seek(review)
        self._sought.offer(items, self._sought_now)

    def _show_periods(self, review: Review) -> None:
        self._period_phrase.setVisible(review.history is not None)
        if review.history:
            periods = review.history.periods
            items = [ListItem(capital(all_of(periods)), ALL_PERIODS)]
            items += [ListItem(period.name, period.key) for period in reversed(periods.each)]
            self._period.offer(items, review.period.key if review.period else ALL_PERIODS)

    def _show_noun(self, noun: Noun) -> None:
        being_typed = self._noun.isModified() and Noun.typed(self._noun.text()) == noun
        if not being_typed:
            self._noun.setText(noun.many)
        self._fit_noun()

    def _show_columns(self, review: Review) -> None:
        focus = review.focus
        plan = focus.cases.plans[0]
        is_marked = _truth_role(review) is Role.RIGHT
        self._truth_words.setText("Right or wrong" if is_marked else "Truth")
        offer_columns(self._truth, plan.table.names, tuple(plan.in_file(plan.truth)))
        own = ModelRoles.of(focus)
        names = focus.cases.origins[focus.predictions.model.origin].table.names
        offer_columns(self._answer, names, own.answers or own.scores)
        self._answer_words.setText("Model’s answer" if own.answers else "Model’s score")

    def _fit_noun(self) -> None:
        text_width = self._noun.fontMetrics().horizontalAdvance(self._noun.text())
        width = max(text_width, px(44)) + 24
        self._noun.setFixedWidth(min(width, px(220)))

    def _set_noun(self, noun: str) -> None:
        self._session.change(SetNoun(noun.strip() or "cases"), in_run=True)

    def _settle_noun(self) -> None:
        """Show the plural that the sentences use."""
        self._noun.setText(Noun.typed(self._session.choices.noun).many)

    def _seek(self, edit: SeekGrades) -> None:
        if edit == self._sought_now:
            return
        has_grades = edit.at_least or self._sought_now.at_least
        self._session.change(edit if has_grades else SeekClass(edit.single))

    def _describe(self, name: str) -> None:
        self._session.change(DescribeModel(name))

    def _describe_period(self, key: str) -> None:
        if history := self._session.review and self._session.review.history:
            self._session.change(history.periods.describing(key))

    def _choose_truth(self, name: str | None) -> None:
        review = self._session.review
        if review is None or name is None:
            return
        plan = review.focus.cases.plans[0]
        if plan.in_file(plan.truth) != [name]:
            self._session.change(AssignRole(review.dataset.roles_in_use, name, _truth_role(review)))

    def _choose_answer(self, name: str | None) -> None:
        review = self._session.review
        if review is None or name is None:
            return
        own = ModelRoles.of(review.focus)
        if (own.answers or own.scores) != (name,):
            role = Role.ANSWER if own.answers else Role.SCORE
            self._session.change(AssignRole(review.dataset.roles_in_use, name, role))
