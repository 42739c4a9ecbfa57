"""The set-up screen: the likeliest reading of a file, to confirm or to change in place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QSizePolicy

from core.choices.edits import Edit
from core.choices.role_edits import AssignRole, Role
from core.questions import Question
from core.setup import Setup
from core.setup_roles import role_edits
from gui.actions.drawing import DRAW_A_SAMPLE, SampleDrawer
from gui.pages.lacking import WaysOn, explain_lack
from gui.pages.page import Desk, Page
from gui.pages.setup_form import Revision, SetupForm
from gui.pages.setup_rows import SetupRows
from gui.state.attempts import Opening
from gui.widgets.controls import button, plain_label
from gui.widgets.flow import Flow
from gui.widgets.layouts import discard, framed, hbox, vbox
from gui.widgets.role_rows import RoleOffers
from reporting.places import ClaimPart
from reporting.wording.setup import NO_TRUTH_YET, Explained, opening_words, outcome, role_offer


class SetupPage(Page):
    """Nothing here touches the open review until it is confirmed."""

    def __init__(
        self, desk: Desk, setup: Setup, opening: Opening, leave: Callable[[], None]
    ) -> None:
        super().__init__(desk)
        self.setup = setup
        self.opening = opening
        self._revisions: list[Revision] = []  # those that the screen does not show yet
        self._is_dismissed = False
        self._lone_question = setup.lone_question  # asked outright, until something is changed
        self._headline = plain_label(role="headline")
        self._detail = plain_label(role="detail")
        self._refusal = plain_label(role="caution")
        self._replies = self._build_replies(self._lone_question)
        self._reply_line = framed(Flow(*self._replies), margins=(0, 4))
        self._draw = button(DRAW_A_SAMPLE, self._draw_sample, "primary")
        self._no_truth = self._build_no_truth()
        self._form = SetupForm(self._revise, self._explain_lack)
        self._rows = SetupRows(setup, self._offers_for, self._edit_sources)
        self._outcome = plain_label(role="strong")
        self._back = button("Back", leave)
        self._confirm = button("Show the results", self._confirm_reading, "primary")
        self.fill(self._build_body(), self._build_footer(), spacing=0, margins=(0, 0))
        self._show(setup)

    def _build_replies(self, question: Question | None) -> list[QPushButton]:
        replies = question.replies if question else ()
        return [
            button(each.label, partial(self._reply, each.edit), "" if place else "primary")
            for place, each in enumerate(replies)
        ]

    def _build_no_truth(self) -> QFrame:
        words = vbox(
            plain_label(NO_TRUTH_YET.title, "strong"), plain_label(NO_TRUTH_YET.detail), spacing=2
        )
        line = hbox(words, self._draw, spacing=16)
        line.setStretchFactor(words, 1)
        return framed(line, "panel", margins=(16, 10))

    def _build_body(self) -> QScrollArea:
        """The body scrolls by itself, so that the ways on and back stay in view."""
        words = vbox(self._headline, self._detail, spacing=3)
        box = vbox(
            words,
            self._no_truth,
            self._reply_line,
            self._refusal,
            self._form,
            self._rows,
            spacing=12,
        )
        box.setStretchFactor(self._rows, 1)
        body = QScrollArea(widgetResizable=True)
        body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        body.setWidget(framed(box, margins=(24, 14)))
        return body

    def _build_footer(self) -> QFrame:
        add_file = button("Add another file…", self._add_file)
        line = hbox(self._back, add_file, self._outcome, self._confirm, spacing=12)
        line.setStretchFactor(self._outcome, 1)
        self._outcome.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        footer = framed(line, "footer", margins=(24, 10))
        footer.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        return footer

    def take_focus(self) -> None:
        """Enter then takes the likeliest way on."""
        if self._replies:
            self._replies[0].setFocus()
        elif self.setup.has_only_answers and self.setup.may_lack_truth:
            self._draw.setFocus()
        elif self.setup.review:
            self._confirm.setFocus()
        else:
            self.setFocus()

    def dismiss(self) -> None:
        self._is_dismissed = True
        self.desk.setting_up.leave()
        discard(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._confirm_reading()

    def _show(self, setup: Setup) -> None:
        self.setup = setup
        self._revisions = []
        question = self._lone_question
        words = Explained(question.what, question.advice) if question else opening_words(setup)
        self._headline.setText(words.title)
        self._detail.setText(words.detail)
        self._reply_line.setVisible(question is not None)
        self._no_truth.setVisible(setup.has_only_answers)
        self._refusal.setText(str(setup.refusal or ""))
        self._refusal.setVisible(setup.refusal is not None)
        self._form.display(setup, with_questions=question is None)
        self._rows.display(setup)
        self._outcome.setText(outcome(setup.review) if setup.review else "")
        self._confirm.setVisible(question is None)
        self._confirm.setEnabled(setup.review is not None)

    def _revise(self, change: Revision) -> None:
        """A change that comes while the last is being worked out waits for it."""
        if self._is_dismissed:
            return
        if self.focusWidget() is self._draw:
            self.setFocus()  # whoever changes the reading means Enter to confirm it
        self._revisions.append(change)
        self._lone_question = None
        self._reply_line.setEnabled(False)
        self._confirm.setEnabled(False)
        self._outcome.setText("Working it out…")
        if len(self._revisions) == 1:
            self._rework(self.setup)

    def _rework(self, setup: Setup) -> None:
        draft = self._revisions[0](setup)
        self.desk.setting_up.rework(
            self.opening, draft, self._reworked, lambda: self._show(self.setup)
        )

    def _reworked(self, setup: Setup) -> None:
        del self._revisions[0]
        if self._revisions:
            self._rework(setup)
        else:
            self._show(setup)

    def _offers_for(self, column: str) -> RoleOffers:
        edits = role_edits(column, self.setup.in_use, self.setup.models[0])
        return {role_offer(edit): partial(self._assign, edit) for edit in edits}

    def _assign(self, edit: AssignRole) -> None:
        self._revise(lambda setup: setup.assigning(replace(edit, in_use=setup.in_use)))

    def _edit_sources(self, edit: Edit) -> None:
        self._revise(lambda setup: setup.with_sources(edit))

    def _add_file(self) -> None:
        self.desk.opener.choose_more(self._edit_sources)

    def _draw_sample(self) -> None:
        tables = [each.table for each in self.setup.tables]
        SampleDrawer(self, self.desk.session).from_tables(tables, self.setup.chosen_predictions)

    def _explain_lack(self, role: Role) -> None:
        def use_instead(column: str, stand_in: Role) -> None:
            self._revise(lambda setup: setup.doing_without(role, column, stand_in))

        names = dict.fromkeys(name for each in self.setup.tables for name in each.table.names)
        type_counts = partial(self.desk.follow, ClaimPart.FOUR_COUNTS)
        ways = WaysOn(self._add_file, use_instead, type_counts, self._draw_sample)
        explain_lack(self, role, list(names), ways)

    def _reply(self, edit: Edit) -> None:
        self.desk.setting_up.reply(self.opening, self.setup, edit)

    def _confirm_reading(self) -> None:
        if self.setup.review and not self._revisions:
            self.desk.setting_up.confirm(self.opening, self.setup)
