"""Edits to which column holds what."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.choices.edits import Edit
from core.choices.model import Axis, Choices, LabelRules, Roles
from core.names.headers import Header


class Role(Enum):
    TRUTH = auto()
    ANSWER = auto()
    SCORE = auto()
    OTHER_ANSWER = auto()  # beside those of the models that there are
    OTHER_SCORE = auto()
    RIGHT = auto()  # marks each answer right or wrong, in place of a truth
    COUNT = auto()
    ID = auto()
    MODEL = auto()  # names stacked models
    UNUSED = auto()


class ChooseColumns(Edit):
    """Settle one role, and leave the others to be guessed. No columns means "there is none"."""

    called = "choice of column"
    role: Role
    columns: tuple[str, ...] = ()

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, roles=self._settled(choices.roles))

    def _settled(self, roles: Roles) -> Roles:
        column = self.columns[0] if self.columns else ""
        match self.role:
            case Role.TRUTH:
                return replace(roles, truth=column, right="")
            case Role.RIGHT:
                return replace(roles, truth="", right=column)
            case Role.ANSWER:
                return replace(roles, answers=self.columns)
            case Role.SCORE:
                return replace(roles, scores=self.columns)
            case Role.COUNT:
                return replace(roles, count=column)
            case Role.ID:
                return replace(roles, id=column)
            case Role.MODEL:
                return replace(roles, model_column=column)
        raise ValueError(f"{self.role} is given with AssignRole")


class ChooseModels(Edit):
    called = "choice of models"
    answers: tuple[str, ...]
    scores: tuple[str, ...]

    def apply(self, choices: Choices) -> Choices:
        roles = replace(choices.roles, answers=self.answers, scores=self.scores)
        return replace(choices, roles=roles)


class ChooseTruthFile(Edit):
    called = "choice of truth file"
    index: int

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, roles=replace(choices.roles, truth_file=self.index))


class ChooseMatrix(Edit):
    called = "choice of matrix"
    index: int | None  # None: be asked again

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, roles=replace(choices.roles, matrix=self.index))


class ChooseMatrixRows(Edit):
    called = "meaning of the rows"
    axis: Axis

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, roles=replace(choices.roles, matrix_rows=self.axis))


class SetRoles(Edit):
    called = "choice of columns"
    roles: Roles

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, roles=self.roles)


@dataclass(frozen=True)
class RolesInUse:
    """The columns that have each role now, chosen or guessed, over all the tables."""

    truth: str  # empty when it is worked out from other columns
    right: str
    answers: tuple[str, ...]
    scores: tuple[str, ...]
    counts: tuple[str, ...]
    ids: tuple[str, ...]
    model_columns: tuple[str, ...]

    @staticmethod
    def of(roles: Mapping[str, Role]) -> "RolesInUse":
        """Take the role of each column."""

        def holders(role: Role) -> tuple[str, ...]:
            return tuple(name for name in roles if roles[name] is role)

        truths = holders(Role.TRUTH)
        return RolesInUse(
            truth=truths[0] if len(truths) == 1 else "",
            right=next(iter(holders(Role.RIGHT)), ""),
            answers=holders(Role.ANSWER),
            scores=holders(Role.SCORE),
            counts=holders(Role.COUNT),
            ids=holders(Role.ID),
            model_columns=holders(Role.MODEL),
        )


class AssignRole(Edit):
    """Give a column a role, and let the other columns keep those that they have now."""

    called = "choice of column"
    in_use: RolesInUse
    column: str  # empty: `instead_of` lose their role to no other column
    role: Role
    instead_of: tuple[str, ...] | None = None  # one model's answers or scores; None: all models'

    def apply(self, choices: Choices) -> Choices:
        before = choices.roles
        now = self.in_use
        roles = replace(
            self._swapped(before) or self._assigned(before),
            count=self._holder(Role.COUNT, before.count, now.counts),
            id=self._holder(Role.ID, before.id, now.ids),
            model_column=self._holder(Role.MODEL, before.model_column, now.model_columns),
        )
        choices = self._without_what_rested_on_others(choices, roles)
        if now.truth in now.answers:
            roles = self._told_apart_by_file(roles)
        return replace(choices, roles=roles)

    def _without_what_rested_on_others(self, choices: Choices, roles: Roles) -> Choices:
        """Give up the choices that were made for the columns which `roles` replace."""
        now = self.in_use
        has_new_answers = roles.answers != now.answers
        has_new_scores = roles.scores != now.scores
        has_new_truth = (roles.truth, roles.right) != (now.truth, now.right)
        if has_new_truth or (roles.right and has_new_answers):
            return replace(choices, labels=LabelRules(), sought="", model="", cutoffs=())
        labels = choices.labels
        if not set(roles.answers) & set(now.answers) and has_new_answers:
            labels = replace(labels, same=())
        if has_new_scores:
            labels = replace(labels, score_for="")
        if has_new_answers or has_new_scores or roles.model_column != choices.roles.model_column:
            return replace(choices, labels=labels, model="", cutoffs=())
        return choices

    def _told_apart_by_file(self, roles: Roles) -> Roles:
        """Where two files give the truth and the answer one name, naming either would name both."""
        if roles.truth not in roles.answers:
            return roles
        return replace(roles, truth="", answers=())

    def _swapped(self, roles: Roles) -> Roles | None:
        """Exchange the truth and an answer, when the one is given the other's role."""
        now = self.in_use
        replaced = now.answers if self.instead_of is None else self.instead_of
        if self.role is Role.TRUTH and self.column in now.answers and now.truth:
            truth = self.column
        elif self.role is Role.ANSWER and self.column == now.truth != "" and len(replaced) == 1:
            truth = replaced[0]
        else:
            return None
        answers = tuple(now.truth if name == truth else name for name in now.answers)
        return replace(
            roles, truth=truth, right="", answers=answers, scores=now.scores, truth_file=None
        )

    def _assigned(self, roles: Roles) -> Roles:
        now = self.in_use
        truth = "" if self.column == now.truth else now.truth
        right = "" if self.column == now.right else now.right
        answers = tuple(name for name in now.answers if name != self.column)
        scores = tuple(name for name in now.scores if name != self.column)
        match self.role:
            case Role.TRUTH:
                truth = self.column
                right = ""
            case Role.RIGHT:
                truth = ""
                right = self.column
            case Role.ANSWER:
                answers = self._put_among(now.answers)
            case Role.SCORE:
                scores = self._put_among(now.scores)
            case Role.OTHER_ANSWER:
                answers += (self.column,)
            case Role.OTHER_SCORE:
                scores += (self.column,)
        if truth != now.truth and self.role is Role.TRUTH and self._are_for_old_truth(roles):
            answers = scores = ()
        return replace(roles, truth=truth, right=right, answers=answers, scores=scores)

    def _are_for_old_truth(self, roles: Roles) -> bool:
        """Whether the models' columns suit that truth alone, as type_pred does type_true."""
        now = self.in_use
        if not now.truth:  # one-hot columns, beside which the answers may be one-hot too
            return not (now.right or roles.answers or roles.scores)
        truth = Header(now.truth)
        subjects = {Header(name).subject for name in now.answers + now.scores} - {()}
        return truth.words in subjects or truth.truth_subject in subjects

    def _put_among(self, columns: tuple[str, ...]) -> tuple[str, ...]:
        """Keep the order, by which answers and scores find each other."""
        replaced = columns if self.instead_of is None else self.instead_of
        names = [self.column if name in replaced else name for name in columns]
        return tuple(name for name in dict.fromkeys([*names, self.column]) if name)

    def _holder(self, role: Role, chosen: str | None, in_use: tuple[str, ...]) -> str | None:
        """Return the choice for a role that one column at most can have."""
        if self.role is role:
            return self.column
        return "" if self.column and self.column in in_use else chosen
