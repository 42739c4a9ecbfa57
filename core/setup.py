"""The likeliest whole reading of some files, for the user to confirm or change.

A question's first reply is its likeliest. So the reading is found by taking the user's own reply
where there is one, and else the first, until the review succeeds or is refused.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core.choices.design_edits import ChooseChecked
from core.choices.edits import ChooseDateOrder, Edit, SeekClass
from core.choices.label_edits import PairLabels, PointScoresTo
from core.choices.model import Choices, Pairing, Roles, Source
from core.choices.role_edits import AssignRole, ChooseColumns, ChooseTruthFile, Role, RolesInUse
from core.columns import notes
from core.columns.plan import Plan
from core.columns.planner import Planner
from core.labels.unknown import PairingQuestion, mentioned_classes
from core.names.headers import Header, TruthStrength
from core.problems import Problem
from core.questions import ColumnQuestion, Preview, Question
from core.reading.table import Table
from core.review import Review, Reviewer
from core.setup_roles import ModelRoles, is_tally, roles_in, roles_in_use, roles_reviewed

_MOST_REPLIES_AS_BUTTONS = 4


@dataclass(frozen=True)
class Draft:
    """What the user has settled. Replies stand apart from the choices, so that each can change."""

    choices: Choices
    replies: frozenset[Edit] = frozenset()
    pairings: tuple[Pairing, ...] = ()  # the last for each answer holds
    sought: str | None = None  # empty: every class
    kept_guesses: frozenset[str] = frozenset()  # columns in `choices` that the user never chose

    @property
    def has_replies(self) -> bool:
        return bool(self.replies or self.pairings)


class Settled(NamedTuple):
    """A question that was met, and the reply that was taken."""

    question: Question
    edit: Edit
    is_guessed: bool

    @property
    def columns(self) -> list[str]:
        """The columns among which the question chooses, if that is all that it does."""
        if not isinstance(self.question, ColumnQuestion):
            return []
        edits = [reply.edit for reply in self.question.replies]
        names = [name for each in edits if isinstance(each, ChooseColumns) for name in each.columns]
        return names if len(set(names)) == len(edits) else []


class MarkedTable(NamedTuple):
    table: Table
    preview: Preview
    roles: dict[str, Role]
    is_tally: bool = False


@dataclass(frozen=True, eq=False)
class Setup:
    """A reading: it has either a review or a refusal. Each change gives a draft to work out."""

    draft: Draft
    choices: Choices  # with the guesses
    settled: tuple[Settled, ...]
    tables: tuple[MarkedTable, ...]
    unread: tuple[Source, ...]  # the files that gave no table
    review: Review | None
    refusal: Problem | None

    @cached_property
    def in_use(self) -> RolesInUse:
        if self.review:
            return roles_in_use(self.review)
        return RolesInUse.of(
            {name: each.roles[name] for each in self.tables for name in each.roles}
        )

    @cached_property
    def models(self) -> list[ModelRoles]:
        """Stacked models share their columns, and so count as one."""
        if self.review:
            return list(dict.fromkeys(map(ModelRoles.of, self.review.models)))
        return [ModelRoles(self.in_use.answers, self.in_use.scores)]

    @cached_property
    def guessed_columns(self) -> frozenset[str]:
        guessed = set(self.draft.kept_guesses)
        for each in self.settled:
            if each.is_guessed and isinstance(each.edit, ChooseColumns):
                guessed.update(each.edit.columns)
            elif each.is_guessed and isinstance(each.edit, ChooseTruthFile):
                guessed.update((self.in_use.truth, *self.in_use.answers))
        if self.review:
            guessed.update(_doubted_columns(self.review))
        return frozenset(guessed)

    @property
    def has_guesses(self) -> bool:
        return bool(self.guessed_columns) or any(each.is_guessed for each in self.settled)

    @property
    def may_lack_truth(self) -> bool:
        """Whether the truth is a mere guess, and has none of the labels that the model gives."""
        guesses = [each for each in self.settled if each.is_guessed]
        edits = [each.edit for each in guesses]
        if not any(isinstance(each, ChooseColumns) and each.role is Role.TRUTH for each in edits):
            return False
        return any(
            isinstance(question, PairingQuestion)
            and not any(mentioned_classes(own.label, question.classes) for own in question.answers)
            for question, *_ in guesses
        )

    @property
    def has_only_answers(self) -> bool:
        """Whether a model's column is there, and no column is named as a truth and holds any."""
        headers = {
            Header(name): any(map(str.strip, cells))
            for each in self.tables
            for name, cells in each.table.sample.items()
        }
        has_model = any(header.predicts or header.scores for header in headers)
        has_truth = any(
            is_filled and header.truth_strength >= TruthStrength.LIKELY
            for header, is_filled in headers.items()
        )
        is_open = self.refusal is not None or self.in_use.truth in self.guessed_columns
        return has_model and is_open and not has_truth

    @property
    def chosen_predictions(self) -> Roles:
        """The models' columns that the user chose, and that no guess at the truth led to."""
        roles = self.draft.choices.roles
        return Roles(answers=roles.answers, scores=roles.scores)

    @property
    def lone_question(self) -> Question | None:
        """The only question, if no reply to it changes how the file is read."""
        if self.review is None or len(self.settled) != 1 or not self.settled[0].is_guessed:
            return None
        question = self.settled[0].question
        is_short = len(question.replies) <= _MOST_REPLIES_AS_BUTTONS
        keeps_reading = question.is_settled_by(SeekClass, ChooseDateOrder, ChooseChecked)
        return question if is_short and keeps_reading else None

    def replying(self, question: Question, edit: Edit) -> Draft:
        return replace(self.draft, replies=self.draft.replies - question.edits | {edit})

    def pairing(self, pairing: Pairing) -> Draft:
        return replace(self.draft, pairings=(*self.draft.pairings, pairing))

    def seeking(self, label: str) -> Draft:
        return replace(self.draft, choices=SeekClass("").apply(self.draft.choices), sought=label)

    def with_sources(self, edit: Edit) -> Draft:
        """Other files, or the same read another way, raise other questions."""
        choices = edit.apply(self.draft.choices)
        return Draft(choices, kept_guesses=self.draft.kept_guesses & set(choices.roles.columns))

    def assigning(self, edit: AssignRole) -> Draft:
        """The other columns keep their roles, unless they were guessed to suit another truth."""
        now = self.in_use
        guessed = self.guessed_columns - {edit.column}
        choices = edit.apply(self.draft.choices)
        roles = choices.roles
        is_new_truth = edit.role in (Role.TRUTH, Role.RIGHT) and edit.column != now.truth
        if is_new_truth and guessed.issuperset(now.answers + now.scores):
            choices = replace(choices, roles=replace(roles, answers=(), scores=()))
        kept_guesses = guessed.intersection(choices.roles.columns)
        draft = replace(self.draft, choices=choices, kept_guesses=kept_guesses)
        if not set(roles.answers) & set(now.answers) and edit.role is Role.ANSWER:
            draft = replace(draft, pairings=())
        if roles.scores != now.scores:
            replies = {each for each in draft.replies if not isinstance(each, PointScoresTo)}
            draft = replace(draft, replies=frozenset(replies))
        return draft

    def doing_without(self, lacking: Role, column: str, stand_in: Role) -> Draft:
        """Let a column stand in for the truth or the answers, whatever was taken for those."""
        in_use = replace(self.in_use, answers=()) if lacking is Role.ANSWER else self.in_use
        return self.assigning(AssignRole(in_use, column, stand_in))


def work_out(reviewer: Reviewer, draft: Draft) -> Setup:
    """This reads the files, so keep it off the UI thread."""
    choices = draft.choices
    settled: list[Settled] = []
    review = None
    refusal = None
    while not review and not refusal:
        try:
            review = reviewer.review(choices)
        except Problem as problem:
            taken = _settle(problem, draft, settled)
            if taken:
                settled.append(taken)
                choices = _applied(taken.edit, choices, draft)
            else:
                refusal = problem.with_traceback(None)
        if review and _is_still_to_seek(draft.sought, review, settled):
            choices = replace(choices, sought=draft.sought or "")
            review = None
    tables = _marked(review) if review else _marked_so_far(reviewer, choices)
    unread = tuple(source for source in choices.sources if not reviewer.tables_of(source))
    return Setup(draft, choices, tuple(settled), tables, unread, review, refusal)


def _settle(problem: Problem, draft: Draft, earlier: list[Settled]) -> Settled | None:
    """Return None for a refusal, and for a question that comes back after its reply."""
    if not isinstance(problem, Question) or not problem.replies:
        return None
    if any(each.question.edits == problem.edits for each in earlier):
        return None
    question = problem.with_traceback(None)  # whose frames hold whole columns
    if isinstance(question, PairingQuestion):
        return _paired(question, dict(draft.pairings))
    for reply in question.replies:
        if reply.edit in draft.replies or reply.edit == SeekClass(draft.sought or ""):
            return Settled(question, reply.edit, is_guessed=False)
    return Settled(question, question.replies[0].edit, is_guessed=True)


def _paired(question: PairingQuestion, chosen: dict[str, str]) -> Settled:
    pairings = []
    is_guessed = False
    for answer in question.answers:
        truth = chosen.get(answer.label)
        if truth and (truth == answer.label or truth in question.classes):
            pairings.append(Pairing(answer.label, truth))
        else:
            pairings.append(answer.pairing)
            is_guessed = True
    return Settled(question, PairLabels(tuple(pairings)), is_guessed)


def _applied(edit: Edit, choices: Choices, draft: Draft) -> Choices:
    """A cut-off that the draft still holds was chosen for the class that it still seeks."""
    if isinstance(edit, SeekClass) and edit.label == draft.sought:
        return SeekClass(edit.label, keeps_cutoffs=True).apply(choices)
    return edit.apply(choices)


def _is_still_to_seek(label: str | None, review: Review, settled: list[Settled]) -> bool:
    """Whether the user chose a class that no question asked for, and that the reading has."""
    if not label or label == review.choices.sought:
        return False
    was_asked = any(isinstance(each.edit, SeekClass) for each in settled)
    return not was_asked and review.dataset.seekable.find(label) is not None


def _doubted_columns(review: Review) -> Iterator[str]:
    for note in review.notes:
        match note:
            case notes.TruthAssumed() | notes.ScoreAssumed() | notes.CountsAssumed():
                yield note.column
            case notes.AnswersAssumed():
                yield from note.columns + note.scores
            case notes.LabelIsTheAnswer():
                yield from (note.truth, note.label)


def _marked(review: Review) -> tuple[MarkedTable, ...]:
    return tuple(
        MarkedTable(table, table.preview, roles_reviewed(table, review), is_tally(table, review))
        for table in review.dataset.tables
    )


def _marked_so_far(reviewer: Reviewer, choices: Choices) -> tuple[MarkedTable, ...]:
    """Without a review, take each file's likeliest sheet, and what can be told of its columns."""
    named = set(choices.roles.columns)

    def promise(table: Table) -> tuple[int, int]:
        return len(named.intersection(table.names)), len(table.grid.head)

    marked = []
    for tables in filter(None, map(reviewer.tables_of, choices.sources)):
        table = max(tables, key=promise)
        roles = roles_in(table, _plans_so_far(table, choices.roles))
        roles |= {name: role for name, role in _named(choices.roles) if name in table.names}
        marked.append(MarkedTable(table, table.preview, roles))
    return tuple(marked)


def _plans_so_far(table: Table, roles: Roles) -> list[Plan]:
    plans: list[Plan] = []
    if roles.right and roles.right not in table.names:
        return plans
    try:
        planner = Planner(table, roles)
        plans = [Plan(table, planner.truth().column.name, id=planner.id)]
        return [planner.plan()]
    except Problem:
        return plans
    finally:
        table.held.release()


def _named(roles: Roles) -> Iterator[tuple[str, Role]]:
    yield from ((name, Role.SCORE) for name in roles.scores)
    yield from ((name, Role.ANSWER) for name in roles.answers)
    yield roles.count or "", Role.COUNT
    yield roles.id or "", Role.ID
    yield roles.model_column or "", Role.MODEL
    yield roles.right, Role.RIGHT
    yield roles.truth, Role.TRUTH
