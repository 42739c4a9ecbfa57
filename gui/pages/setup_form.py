"""The set-up screen's form: the main roles, and all else that the file leaves open."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from core.choices.edits import Edit, SeekClass
from core.choices.label_edits import PairLabels
from core.choices.model import Pairing
from core.choices.role_edits import AssignRole, ChooseColumns, Role
from core.labels.unknown import PairingQuestion
from core.review import Review
from core.setup import Draft, Settled, Setup
from gui.widgets.answer_list import AnswerList
from gui.widgets.controls import button, plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.layouts import STRETCH, discard, hbox, vbox
from gui.widgets.role_rows import offer_columns
from reporting.wording.setup import ROLE_FIELDS, SOUGHT_FIELD, Explained, pairing_words

Revision = Callable[[Setup], Draft]
_WIDEST_BOX = 160  # a drop-down asks for no more, and is then stretched
_MOST_MODELS_LISTED = 3


class _Field(QFrame):
    """A title, what it means, and the controls that settle it."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.controls = controls
        self.guessed = plain_label("guessed", "guessed", wrap=False)
        self.guessed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class _MainField(_Field):
    """One of those that stand side by side at the top."""

    def __init__(self, words: Explained, *controls: QWidget, link: QWidget | None = None) -> None:
        super().__init__(*controls)
        top = hbox(plain_label(words.title, "strong", wrap=False), self.guessed, STRETCH)
        box = vbox(top, plain_label(words.detail, "quiet"), *controls, spacing=3)
        if link:
            box.addLayout(hbox(link, STRETCH))
        box.addStretch(1)
        self.setLayout(box)


class _QuestionField(_Field):
    """A line of its own, with the question at the left."""

    def __init__(self, words: Explained, control: QWidget) -> None:
        super().__init__(control)
        self.setProperty("role", "question")
        title = plain_label(words.title, "strong")
        asked = vbox(title, plain_label(words.detail, "quiet"), STRETCH, spacing=3)
        line = hbox(spacing=12)
        line.addLayout(asked, stretch=4)
        line.addWidget(self.guessed, alignment=Qt.AlignmentFlag.AlignTop)
        line.addLayout(vbox(control, STRETCH), stretch=5)
        line.setContentsMargins(0, 10, 0, 0)
        self.setLayout(line)
        keeps_its_room = self.guessed.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)
        self.guessed.setSizePolicy(keeps_its_room)


class SetupForm(QFrame):
    """A field lasts as long as its question does, and so keeps the focus through a change."""

    def __init__(self, revise: Callable[[Revision], None], lacks: Callable[[Role], None]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._revise = revise
        self._lacks = lacks
        self._fields: dict[Hashable, _Field] = {}
        self._shown: list[Hashable] = []
        self._main = hbox(spacing=18)
        self._questions = vbox(spacing=10)
        box = vbox(self._main, self._questions, spacing=8)
        box.setContentsMargins(16, 12, 16, 12)
        self.setLayout(box)

    def display(self, setup: Setup, with_questions: bool) -> None:
        self._shown = []
        is_tally = setup.review and setup.review.focus.cases.tallied
        if setup.tables and not is_tally:
            self._show_roles(setup)
        if with_questions:
            self._show_questions(setup)
        for key in set(self._fields).difference(self._shown):
            discard(self._fields.pop(key))
        self.setHidden(not self._shown)

    def _field(self, key: Hashable, build: Callable[[], _Field], is_guessed: bool) -> _Field:
        """Return the next field, which is built if it is new."""
        if key not in self._fields:
            field = self._fields[key] = build()
            box = self._main if isinstance(field, _MainField) else self._questions
            earlier = [box.indexOf(self._fields[shown]) for shown in self._shown]
            box.insertWidget(max(earlier, default=-1) + 1, field, 1 if box is self._main else 0)
        self._shown.append(key)
        self._fields[key].guessed.setVisible(is_guessed)
        return self._fields[key]

    def _show_roles(self, setup: Setup) -> None:
        truth_role = Role.RIGHT if setup.in_use.right else Role.TRUTH
        roles = setup.tables[0].roles
        truth = tuple(name for name in roles if roles[name] is truth_role)
        self._show_role(setup, truth_role, [truth or _some(setup.in_use.truth)])
        for role in (Role.ANSWER, Role.SCORE):
            slots = list(dict.fromkeys(model.holding(role) for model in setup.models))
            slots = [slot for slot in slots if slot] or [()]
            if len(slots) > _MOST_MODELS_LISTED:
                slots = [tuple(name for slot in slots for name in slot)]
            self._show_role(setup, role, slots)

    def _show_role(self, setup: Setup, role: Role, slots: list[tuple[str, ...]]) -> None:
        """Each slot holds one model's columns."""
        is_guessed = any(setup.guessed_columns.intersection(slot) for slot in slots)
        field = self._field((role, len(slots)), partial(self._build_role, role, slots), is_guessed)
        names = _likeliest_first(setup, role)
        predictions = setup.in_use.answers + setup.in_use.scores
        for box, slot in zip(field.controls, slots, strict=True):
            assert isinstance(box, _ColumnBox)
            box.slot = slot
            is_spare = role in (Role.ANSWER, Role.SCORE) and set(predictions) != set(slot)
            if is_spare or (role is Role.SCORE and not slot):
                offer_columns(box, names, slot, none="None")
            else:
                offer_columns(box, names, slot)

    def _build_role(self, role: Role, slots: list[tuple[str, ...]]) -> _Field:
        words = ROLE_FIELDS[role]
        boxes = [_ColumnBox(words.title, partial(self._assign, role)) for _ in slots]
        if role not in (Role.TRUTH, Role.ANSWER):
            return _MainField(words, *boxes)
        lacking = button("I don’t have this", partial(self._lacks, role), "link")
        lacking.setAccessibleName(f"I don’t have this: {words.title}")
        return _MainField(words, *boxes, link=lacking)

    def _assign(self, role: Role, column: str, slot: tuple[str, ...]) -> None:
        self._revise(lambda setup: setup.assigning(AssignRole(setup.in_use, column, role, slot)))

    def _show_questions(self, setup: Setup) -> None:
        asked = [each for each in setup.settled if not each.columns]
        sought = next((each for each in asked if isinstance(each.edit, SeekClass)), None)
        if sought:
            items = [ListItem(each.label, each.edit) for each in sought.question.replies]
            self._show_sought(items, sought.edit, sought.is_guessed)
        elif setup.review:
            self._show_sought(*_classes_to_seek(setup.review), is_guessed=False)
        for each in asked:
            if isinstance(each.question, PairingQuestion):
                self._show_pairings(each, each.question)
            elif each is not sought:
                self._show_replies(each)

    def _show_replies(self, settled: Settled) -> None:
        question = settled.question

        def reply(edit: Edit) -> None:
            self._revise(lambda setup: setup.replying(question, edit))

        def build() -> _Field:
            return _QuestionField(
                Explained(question.what, question.advice),
                DropDown(question.what, reply, _WIDEST_BOX),
            )

        (box,) = self._field((str(question), question.edits), build, settled.is_guessed).controls
        assert isinstance(box, DropDown)
        box.offer([ListItem(each.label, each.edit) for each in question.replies], settled.edit)

    def _show_sought(self, items: list[ListItem[Edit]], current: Edit, is_guessed: bool) -> None:
        def seek(edit: SeekClass) -> None:
            self._revise(lambda setup: setup.seeking(edit.label))

        def build() -> _Field:
            return _MainField(SOUGHT_FIELD, DropDown(SOUGHT_FIELD.title, seek, _WIDEST_BOX))

        (box,) = self._field(SeekClass, build, is_guessed).controls
        assert isinstance(box, DropDown)
        box.offer(items, current)

    def _show_pairings(self, settled: Settled, question: PairingQuestion) -> None:
        def pair(pairing: Pairing) -> None:
            self._revise(lambda setup: setup.pairing(pairing))

        def build() -> _Field:
            classes = {label: label for label in question.classes}
            return _QuestionField(
                pairing_words(question), AnswerList(question.answers, classes, pair)
            )

        key = (question.answers, question.classes)
        (answers,) = self._field(key, build, settled.is_guessed).controls
        assert isinstance(answers, AnswerList) and isinstance(settled.edit, PairLabels)
        answers.display(settled.edit.pairings)


class _ColumnBox(DropDown[str | None]):
    """Picks a column in the place of those in its slot."""

    def __init__(self, name: str, picked: Callable[[str, tuple[str, ...]], None]) -> None:
        def pick(column: str | None) -> None:
            if column is not None and (column or self.slot):
                picked(column, self.slot)

        super().__init__(name, pick, _WIDEST_BOX)
        self.slot: tuple[str, ...] = ()
        self.setPlaceholderText("Choose a column")


def _some(name: str) -> tuple[str, ...]:
    return (name,) if name else ()


def _likeliest_first(setup: Setup, role: Role) -> list[str]:
    names = []
    for each in setup.settled:
        if isinstance(each.edit, ChooseColumns) and each.edit.role is role:
            names += each.columns
    names += [name for each in setup.tables for name in each.table.names]
    return list(dict.fromkeys(names))


def _classes_to_seek(review: Review) -> tuple[list[ListItem[Edit]], Edit]:
    """Return the items, and the one in use."""
    members = review.dataset.seekable.proper
    items: list[ListItem[Edit]] = [ListItem(each.name, SeekClass(each.label)) for each in members]
    index = review.focus.sought_class
    if tagging := review.dataset.tagging:
        items.insert(0, ListItem("Every tag", SeekClass("")))
        index = tagging.sought
    elif len(members) > 1 and not review.dataset.class_pair:
        items.insert(0, ListItem("Every class alike", SeekClass("")))
    return items, SeekClass("" if index is None else members[index].label)
