"""The role of every column in one table: the user's choice where there is one, else a guess."""

from dataclasses import replace
from functools import cached_property

from core.choices.model import Roles
from core.columns.arranging import ModelsGuess, chosen_models
from core.columns.counts import CountGuess, guess_count
from core.columns.derived import unpacked, with_one_hot_joined
from core.columns.lookup import find_column
from core.columns.marks import holds_marks, truth_from_marks, truth_or_marks, which_answer_is_marked
from core.columns.models import guess_models
from core.columns.not_classes import check_holds_classes
from core.columns.notes import OneHotColumnsJoined
from core.columns.plan import Plan
from core.columns.profile import ZERO_AND_ONE, Profile
from core.columns.stacks import column_that_recounts, guess_model_column, is_called_model
from core.columns.survey import loaded_whole, survey
from core.columns.tag_columns import tag_columns
from core.columns.truth import TruthGuess, guess_truth
from core.columns.unused import unused_notes
from core.names import vocabulary
from core.problems import Problem
from core.questions import ColumnQuestion
from core.reading.fingerprints import count_distinct
from core.reading.held import IDS, VECTORS
from core.reading.table import Table
from core.text import quoted


def _with_recorded(table: Table, roles: Roles) -> Roles:
    """A sample that Plainscore drew knows its own columns."""
    if table.grid.returned is None:
        return roles
    recorded = table.grid.returned.roles
    if not roles.answers and not roles.scores:
        roles = replace(roles, answers=recorded.answers, scores=recorded.scores)
    return replace(roles, truth=recorded.truth, right="")


class Planner:
    def __init__(self, table: Table, roles: Roles) -> None:
        self.table = table
        self.roles = roles = _with_recorded(table, roles)
        self._tags = tag_columns(table, roles)
        flags = {name for column in self._tags for name in column.sources}
        self.columns = self._with_derived(survey(table, roles, flags)) + self._tags
        self.chosen_answers = self._tags[1:] or self._named(*roles.answers)
        self.chosen_scores = self._named(*roles.scores)
        self.chosen_predictions = self.chosen_answers + self.chosen_scores
        taken = self._named(*roles.columns)
        self.free = [column for column in self.columns if column not in taken]

    def plan(self) -> Plan:
        """Plan a table that holds both the truth and the predictions."""
        truth = self._truth_or_marks()
        if truth.marked_answer and truth.marked_answer not in self.predictions:
            models = chosen_models([truth.marked_answer], self.chosen_scores, truth.column)
        else:
            models = self.models(truth.column)
        in_use = {name for model in models.models for name in (model.answer, *model.scores)}
        predictions = [column for column in self.columns if column.name in in_use]
        in_use.update([truth.column.name, *truth.column.sources])
        unused = [column for column in self.free if column.name not in in_use]
        count = self._count(unused, [truth.column, *predictions])
        unused = [column for column in unused if column.name != count.column]
        model_column = self._model_column(unused, truth.column, count.column)
        notes = truth.notes + models.notes + count.notes
        if not self.chosen_predictions:
            notes += unused_notes(unused, predictions, truth.column)
        for column in (truth.column, *predictions):
            if len(column.sources) > 1 and column not in self._tags:
                notes += (OneHotColumnsJoined(column.sources),)
        return Plan(
            self.table,
            truth.column.name,
            models.models,
            count.column,
            self.id,
            model_column.name if model_column else "",
            notes,
            sources=self.sources_of(truth.column, *predictions),
            filled_down=count.filled_down,
            models_are_named=bool(model_column and is_called_model(model_column)),
        )

    @property
    def predictions(self) -> list[Profile]:
        """The columns that are a model's, by choice or else by their headers."""
        return self.chosen_predictions or [each for each in self.free if each.header.predicts]

    def column(self, name: str) -> str:
        """Return this table's spelling of a name, or "" if it has no such column."""
        return find_column(self.table, name) or ""

    @staticmethod
    def sources_of(*columns: Profile) -> dict[str, tuple[str, ...]]:
        return {column.name: column.sources for column in columns if column.sources}

    def truth(self, predictions_elsewhere: list[Profile] | None = None) -> TruthGuess:
        predictions = predictions_elsewhere or self.predictions
        if chosen := self._tags or self._named(self.roles.truth):
            truth = TruthGuess(chosen[0])
        else:
            truth = guess_truth(self.table, self.free, predictions)
        if truth.column in self.chosen_predictions:
            raise Problem(
                f"The column {quoted(truth.column.name)} cannot be both the truth and the "
                "model’s answer.",
                "Choose two different columns.",
                "--actual COLUMN and --predicted COLUMN",
            )
        check_holds_classes(self.table, truth.column, predictions)
        return truth

    def models(self, truth: Profile) -> ModelsGuess:
        if self.chosen_predictions:
            return chosen_models(self.chosen_answers, self.chosen_scores, truth)
        others = [
            each for each in self.free if each is not truth and each.name not in truth.sources
        ]
        return guess_models(self.table, others, truth)

    @cached_property
    def id(self) -> str:
        """Of several columns named as ids, the one that tells most rows apart."""
        if self.roles.id is not None:
            return self.column(self.roles.id)
        candidates = {}
        for column in self.free:
            header = column.header
            is_class_id = header.truth_strength and not column.all_different
            is_count = bool(header.words) and header.words[0] in vocabulary.COUNT
            ids = self.table.held.get(IDS, column.name)
            if ids is not None and not (header.predicts or is_class_id or is_count):
                candidates[column.name] = ids
        if len(candidates) < 2:
            return next(iter(candidates), "")
        return max(candidates, key=lambda name: (count_distinct(candidates[name]), -len(name)))

    def _with_derived(self, columns: list[Profile]) -> list[Profile]:
        chosen = {self.column(name) for name in (*self.roles.answers, *self.roles.scores)}
        result = []
        for column in columns:
            is_loaded = self.table.held.get(VECTORS, column.name) is not None
            if column.packed and (is_loaded or column.name in chosen):
                result += unpacked(self.table, column)
            else:
                result.append(column)
        joined = with_one_hot_joined(self.table, result)
        # To choose some members of a set, and not all, is to ask about those alone.
        named = {self.column(name) for name in self.roles.columns}
        for column in joined:
            members = set(column.sources)
            if members & named and not members <= named:
                return result
        return joined

    def _named(self, *names: str) -> list[Profile]:
        """Return those of some columns that this table has, or what is worked out from them."""
        found = []
        for name in map(self.column, names):
            found += [each for each in self.columns if name in (each.name, *each.sources)]
        return list(dict.fromkeys(found))

    def _truth_or_marks(self) -> TruthGuess:
        """Marks of right and wrong serve where no column holds the truth."""
        chosen = self._named(self.roles.right)
        if chosen and not self.roles.truth:
            (marks,) = loaded_whole(self.table, chosen[:1])
            return truth_from_marks(self.table, marks, self._marked_answer(marks))
        candidates = [column for column in self.free if holds_marks(column)]
        if self.roles.truth or len(candidates) != 1:
            return self.truth()
        (marks,) = loaded_whole(self.table, candidates)
        try:
            truth = self.truth()
        except ColumnQuestion:
            if not self._only_marks_could_tell(marks):
                raise
        else:
            if truth.column.name != marks.name or not self._could_be_marked(marks):
                return truth
        answer = self._marked_answer(marks)
        if answer.labels <= marks.labels | ZERO_AND_ONE and marks.labels & answer.labels:
            raise truth_or_marks(self.table, marks)
        return truth_from_marks(self.table, marks, answer)

    def _only_marks_could_tell(self, marks: Profile) -> bool:
        """Whether there is one column of answers, and no other that has the same labels."""
        answers = self._could_be_marked(marks)
        if len(answers) != 1:
            return False
        others = [each for each in self.free if each.name not in (marks.name, answers[0].name)]
        return not any(other.shares_labels_with(answers[0]) for other in others)

    def _could_be_marked(self, marks: Profile) -> list[Profile]:
        others = [each for each in self.free if each.name != marks.name and each.could_be_labels]
        hinted = [column for column in others if column.header.has(vocabulary.WEAK_PREDICTED)]
        named = [column for column in self.predictions if column.could_be_labels]
        return (
            named
            or hinted
            or [each for each in others if not each.numeric or len(each.labels) == 2]
        )

    def _marked_answer(self, marks: Profile) -> Profile:
        candidates = self._could_be_marked(marks)
        if len(candidates) != 1:
            raise which_answer_is_marked(self.table, marks, candidates)
        return loaded_whole(self.table, candidates)[0]

    def _count(self, unused: list[Profile], used: list[Profile]) -> CountGuess:
        if self.roles.count is not None:
            return CountGuess(self.column(self.roles.count))
        return guess_count(unused, used + self._named(self.roles.model_column or ""))

    def _model_column(self, unused: list[Profile], truth: Profile, count: str) -> Profile | None:
        if self.roles.model_column is not None:
            return next(iter(self._named(self.roles.model_column)), None)
        others = [column for column in unused if column.name != self.id]
        column = guess_model_column(self.table, others, truth, self.table.held.get(IDS, self.id))
        if count and not column and not truth.sources:
            return column_that_recounts(self.table, others, truth, self._named(count)[0])
        return column
