"""Everything that was read: the classes, the cases, and what was repaired or left out."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from core import limits
from core.choices.model import Checked, LabelRules, RowFilter
from core.choices.role_edits import Role, RolesInUse
from core.columns.plan import Plan
from core.dataset.classifying import classified, lacks_score
from core.dataset.notes import RowsWithoutScore
from core.dataset.tagging import Tagging
from core.labels.classes import Classes, LabelCounts, find_classes
from core.labels.convention import conventional
from core.labels.grades import with_scale
from core.labels.notes import FreeTextNamed
from core.labels.unknown import Together, UnknownAnswer, suggest_by_words
from core.notes import Note
from core.problems import Problem
from core.reading.categories import category_sizes, pair_sizes
from core.reading.table import Table
from core.shapes.cases import Cases, LeftOut, Reason, Shaped
from core.text import counted, listed

_ROWS_NAMED = 8


class ClassPair(NamedTuple):
    first: int
    second: int

    def other(self, index: int) -> int:
        return self.second if index == self.first else self.first


@dataclass(frozen=True)
class DesignInUse:
    """How the cases were taken to have been chosen, by the user's word or by a guess."""

    only: tuple[RowFilter, ...] = ()
    weight: str = ""
    cluster: str = ""
    checked: Checked = Checked.ALL

    @property
    def tells_the_misses(self) -> bool:
        """Cases that were checked because they drew attention say nothing sure of the others."""
        return self.checked is not Checked.SELECTED


@dataclass(frozen=True, eq=False)
class Dataset:
    classes: Classes
    case_sets: tuple[Cases, ...]  # several when the models are not known to share their cases
    notes: tuple[Note, ...]
    design: DesignInUse = DesignInUse()
    tagging: Tagging | None = None

    @property
    def holds_decisions(self) -> bool:
        """Whether the cases are tag decisions, of which a row of the file has several."""
        return self.tagging is not None and self.tagging.sought is None

    @property
    def counted_for_a_case(self) -> int:
        """How many times the matrix counts each of the user's cases."""
        return self.tagging.sets.width if self.tagging and self.holds_decisions else 1

    @property
    def seekable(self) -> Classes:
        """What the user may look for, rename or merge: the classes, or the tags."""
        return self.tagging.classes if self.tagging else self.classes

    @property
    def tables(self) -> list[Table]:
        origins = [origin for cases in self.case_sets for origin in cases.origins]
        origins += [rows.origin for rows in self.left_out]
        return list(dict.fromkeys(table for origin in origins for table in origin.table.originals))

    @property
    def plans(self) -> list[Plan]:
        return [plan for cases in self.case_sets for plan in cases.plans]

    @property
    def roles_in_use(self) -> RolesInUse:
        plans = self.plans
        return RolesInUse(
            truth="" if plans[0].truth in plans[0].sources else plans[0].truth,
            right=next((name for name, role in plans[0].roles.items() if role is Role.RIGHT), ""),
            answers=tuple(
                dict.fromkeys(name for plan in plans for name in plan.in_file(*plan.answers))
            ),
            scores=tuple(
                dict.fromkeys(name for plan in plans for name in plan.in_file(*plan.scores))
            ),
            counts=tuple(plan.count for plan in plans),
            ids=tuple(plan.id for plan in plans),
            model_columns=tuple(plan.model_column for plan in plans),
        )

    @property
    def left_out(self) -> list[LeftOut]:
        return [rows for cases in self.case_sets for rows in cases.left_out]

    @cached_property
    def rows_used(self) -> int:
        used = 0
        for cases in self.case_sets:
            for origin in cases.origins:
                if not origin.is_joined:
                    repeats = cases.tallied or self.holds_decisions
                    used += len(np.unique(origin.rows) if repeats else origin.rows)
        return used

    @property
    def rows_left_out(self) -> int:
        return sum(len(rows.origin.rows) for rows in self.left_out)

    @property
    def lost(self) -> list[LeftOut]:
        """What was left out, other than on purpose."""
        return [rows for rows in self.left_out if not rows.is_on_purpose]

    @property
    def rows_lost(self) -> int:
        return sum(len(rows.origin.rows) for rows in self.lost)

    @property
    def rows_read(self) -> int:
        return self.rows_used + self.rows_left_out

    @cached_property
    def class_sizes(self) -> list[int]:
        """How many cases are truly of each class."""
        sizes: Counter[str] = Counter()
        for cases in self.case_sets:
            sizes.update(category_sizes(cases.truth, cases.counts))
        return [sizes[name] for name in self.classes.names]

    @cached_property
    def unknown_answers(self) -> list[UnknownAnswer]:
        """The classes that only the models use, by their labels. This goes through the rows."""
        sizes = dict(zip(self.classes.members, self.class_sizes, strict=True))
        if self.tagging or all(sizes[member] for member in self.classes.proper):
            return []
        labels = {member.name: member.label for member in self.classes.members}
        classes = [member.label for member, size in sizes.items() if size]
        unsure = self.classes.names[len(self.classes.proper) :]
        together: Together = Counter()
        unknown: Counter[str] = Counter()
        for (truth, answer), cases in _count_together(self.case_sets).items():
            if answer in unsure:
                continue
            together[labels[truth], labels[answer]] = cases
            if labels[answer] not in classes:
                unknown[labels[answer]] += cases
        return suggest_by_words(unknown, classes, together)

    @cached_property
    def class_pair(self) -> ClassPair | None:
        """The two classes, when the truth or else the whole file has two."""
        true_classes = [index for index, size in enumerate(self.class_sizes) if size]
        if len(true_classes) == 2:
            return ClassPair(*true_classes)
        return ClassPair(0, 1) if len(self.classes.proper) == 2 else None

    @property
    def conventional_class(self) -> int | None:
        """Of two classes, the one that people usually look for."""
        if self.classes.joining:
            return 0
        if not self.class_pair:
            return None
        members = self.classes.members
        usual = conventional(members[self.class_pair.first], members[self.class_pair.second])
        return members.index(usual) if usual else None


def build_dataset(shaped: Shaped, rules: LabelRules, classes: Classes | None = None) -> Dataset:
    """`classes` are given when these cases are part of a larger whole."""
    classes = classes.unjoined if classes else _classes_in(shaped, rules)
    case_sets = tuple(classified(cases, classes) for cases in shaped.case_sets)
    notes = [*shaped.notes, *(_with_rows(note, case_sets) for note in classes.notes)]
    for cases in case_sets:
        _check_size(cases)
        notes += _unscored_notes(cases)
    return Dataset(classes, case_sets, tuple(notes))


def _with_rows(note: Note, case_sets: tuple[Cases, ...]) -> Note:
    """Say where free text stands, if all the cases are numbered in one table."""
    tables = {origin.table for cases in case_sets for origin in cases.origins}
    if not isinstance(note, FreeTextNamed) or len(tables) > 1:
        return note
    names = [renaming.name for renaming in note.renamings]
    rows: set[int] = set()
    for cases in case_sets:
        for column in (cases.truth, *(model.answers for model in cases.models)):
            if column is not None:
                rows.update(cases.origins[0].rows[column.isin(names)].tolist())
    return replace(note, rows=tuple(sorted(rows)))


def _classes_in(shaped: Shaped, rules: LabelRules) -> Classes:
    truth: Counter[str] = Counter()
    answers: Counter[str] = Counter()
    spellings_by_column = []
    for cases in shaped.case_sets:
        truth.update(category_sizes(cases.truth, cases.counts))
        spellings_by_column.append((len(cases.truth.categories), cases.plans[0].truth))
        for model in cases.models:
            if model.answers is not None:
                answers.update(category_sizes(model.answers, cases.counts))
                spellings_by_column.append((len(model.answers.categories), model.name))
    _, widest_column = max(spellings_by_column)
    counts = LabelCounts(truth, answers, partial(_count_together, shaped.case_sets), widest_column)
    headers = [cases.plans[0].truth for cases in shaped.case_sets]
    return with_scale(find_classes(counts, rules), rules, headers)


def _count_together(case_sets: tuple[Cases, ...]) -> Together:
    """Count the cases by their truth and their answer, over all the models."""
    together: Together = Counter()
    for cases in case_sets:
        for model in cases.models:
            if model.answers is not None:
                together.update(pair_sizes(cases.truth, model.answers, cases.counts))
    return together


def _unscored_notes(cases: Cases) -> list[Note]:
    notes: list[Note] = []
    for model in cases.models:
        if model.columns.scores:
            rows = cases.origins[0].rows[lacks_score(model)]
            if len(rows):
                notes.append(
                    RowsWithoutScore(model.name, tuple(rows[:_ROWS_NAMED].tolist()), len(rows))
                )
    return notes


def _check_size(cases: Cases) -> None:
    place = cases.table.place
    total = len(cases.frame) if cases.counts is None else cases.counts.sum(dtype=float)
    if total > limits.CASES:
        raise Problem(
            f"The counts in {place} add up to more than {limits.CASES:,}.",
            "Check the column of counts.",
        )
    if total:
        return
    if chosen := [rows for rows in cases.left_out if rows.cause.reason is Reason.NOT_CHOSEN]:
        raise Problem(
            f"In {place}, none of the rows {chosen[0].cause.subject} can be judged.",
            "Each case needs a true label, and the model’s answer or score. Choose other rows.",
        )
    causes = [
        f"in {counted(len(rows.origin.rows), 'row', 'rows')} {rows.cause.clause}"
        for rows in cases.left_out
    ]
    raise Problem(
        f"No row of {place} can be judged: {listed(causes) or 'there are no cases to count'}.",
        "Each case needs a true label, and the model’s answer or score. Check that the right "
        "columns were chosen.",
    )
