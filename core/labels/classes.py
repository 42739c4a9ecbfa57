"""The classes of a review, from every spelling in the truth and in the answers."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core import limits
from core.choices.model import LabelRules, Merge, Pairing, Renaming
from core.labels.free_text import find_free_text, fit_to_print, stand_ins
from core.labels.missing import find_missing
from core.labels.notes import FreeTextNamed, MergedAsChosen, RenamedAsChosen, TakenAsUnsure
from core.labels.pairing import ask_about_qualified_answers, pair_codes
from core.labels.scale import GradeScale
from core.labels.spellings import LabelColumn, Spellings
from core.labels.unknown import Together
from core.labels.unsure import unsure_keys, without_unsure
from core.names.spelling import (
    bare_labels,
    class_keys,
    comparable,
    natural_order,
    numbered_sections,
    spelling_key,
)
from core.names.wrapping import unwrapped
from core.notes import Note
from core.problems import Problem
from core.text import quoted, quoted_list, tidy


@dataclass(frozen=True)
class LabelClass:
    label: str  # as the file spells it
    name: str  # as the report calls it
    spellings: tuple[str, ...]


class Joining(NamedTuple):
    """How grades became two classes. The first holds those from `step` up."""

    grades: "Classes"
    step: int
    moves: tuple[int, ...]  # the new class of each


@dataclass(frozen=True)
class Classes:
    members: tuple[LabelClass, ...]
    of_truth: dict[str, int]  # each spelling's class; those that mean "missing" are absent
    of_answer: dict[str, int]
    notes: tuple[Note, ...]
    scale: GradeScale | None = None  # when they are grades
    joining: Joining | None = None
    unsure: int | None = None  # the last member, if it stands for the answers that name no class

    @property
    def unjoined(self) -> "Classes":
        """The classes with every grade on its own."""
        return self.joining.grades if self.joining else self

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.members)

    @property
    def proper(self) -> tuple[LabelClass, ...]:
        """The members without "unsure"."""
        return self.members[: self.unsure]

    def find(self, label: str) -> int | None:
        """Return the class that the user means: by its label, its name or any of its spellings."""
        numbered = list(enumerate(self.members))
        known = [(member.label, index) for index, member in numbered]
        known += [(member.name, index) for index, member in numbered]
        known += [(spelling, index) for index, member in numbered for spelling in member.spellings]
        for loosened in (str, spelling_key, comparable):
            for text, index in known:
                if loosened(text) == loosened(label):
                    return index
        return None

    def require(self, label: str, option: str) -> int:
        index = self.find(label)
        if index is None:
            raise Problem(
                f"There is no class {quoted(label)}.",
                f"The classes are {quoted_list(self.names, 20)}.",
                option,
            )
        return index


class LabelCounts(NamedTuple):
    """How many cases have each spelling."""

    truth: Counter[str]
    answers: Counter[str]
    count_pairs: Callable[[], Together]
    widest_column: str  # the one to blame for too many classes


def find_classes(counts: LabelCounts, rules: LabelRules) -> Classes:
    """Sort spellings into classes."""
    truth = counts.truth
    answers = counts.answers
    bare = bare_labels(truth) | bare_labels(answers)
    kept = replace(rules, keep=rules.keep + (rules.unsure or ()))
    missing = find_missing(bare, truth, answers, kept)
    labels = {each: label for each, label in bare.items() if each not in missing.spellings}
    keys = _keys(labels, truth, answers, rules)
    if len(set(keys.values())) > limits.CLASSES:
        raise limits.too_many_classes(counts.widest_column)
    spellings = Spellings(
        bare,
        keys,
        LabelColumn(truth, {spelling: keys[spelling] for spelling in truth if spelling in keys}),
        LabelColumn(
            answers, {spelling: keys[spelling] for spelling in answers if spelling in keys}
        ),
        counts.count_pairs,
    )
    free_text = find_free_text(spellings)
    notes = missing.notes + spellings.merge_notes(free_text)
    class_labels = spellings.class_labels()
    recoding = pair_codes(without_unsure(spellings, rules.unsure), rules.same)
    ask_about_qualified_answers(
        without_unsure(spellings, rules.unsure),
        rules.same + tuple(Pairing(*each) for each in rules.merged),
    )
    for spelling, key in spellings.answers.keys.items():
        spellings.answers.keys[spelling] = recoding.keys.get(key, key)
    notes += _merge(spellings, [*recoding.merges, *rules.merged])
    unsure = unsure_keys(spellings, rules.unsure)
    if unsure:
        notes.append(TakenAsUnsure(tuple(class_labels[key] for key in unsure)))
    for key in unsure[1:]:
        spellings.merge(key, unsure[0])
    members = _members(spellings, class_labels, rules, free_text)
    if unsure:
        members[unsure[0]] = members.pop(unsure[0])
    notes = fit_to_print(notes + recoding.notes + _name_notes(members, rules), free_text)
    indices = {key: index for index, key in enumerate(members)}
    return Classes(
        tuple(members.values()),
        {spelling: indices[key] for spelling, key in spellings.truth.keys.items()},
        {spelling: indices[key] for spelling, key in spellings.answers.keys.items()},
        tuple(notes),
        unsure=indices[unsure[0]] if unsure else None,
    )


def _name_notes(members: dict[str, LabelClass], rules: LabelRules) -> list[Note]:
    chosen = dict(rules.names)
    notes: list[Note] = []
    stood_in = []
    for member in members.values():
        renaming = Renaming(member.label, member.name)
        if member.name == member.label:
            continue
        if tidy(chosen.get(member.label, "")):
            notes.append(RenamedAsChosen(renaming))
        else:
            stood_in.append(renaming)
    if stood_in:
        notes.append(FreeTextNamed(tuple(stood_in)))
    return notes


def _keys(
    labels: dict[str, str], truth: Counter[str], answers: Counter[str], rules: LabelRules
) -> dict[str, str]:
    """Give each spelling a key, the same for those of one class."""
    true_labels = {labels[spelling] for spelling in truth if spelling in labels}
    labels = _with_answers_unwrapped(labels, true_labels)
    usual = class_keys(set(labels.values()))
    codes = numbered_sections(truth) | numbered_sections(answers)
    keys = {}
    for spelling, label in labels.items():
        is_apart = tidy(spelling) in rules.apart or tidy(spelling) in codes
        keys[spelling] = f"apart:{tidy(spelling)}" if is_apart else usual[label]
    return keys


def _with_answers_unwrapped(labels: dict[str, str], true_labels: set[str]) -> dict[str, str]:
    """An answer that is one true class inside markup or a lead-in is that class."""
    known = {comparable(label) for label in true_labels}
    result = {}
    for spelling, label in labels.items():
        is_wrapped = comparable(label) not in known and comparable(unwrapped(label)) in known
        result[spelling] = unwrapped(label) if is_wrapped else label
    return result


def _merge(spellings: Spellings, merges: list[Merge]) -> list[Note]:
    """Carry out the merges that apply to this file, and return a note for each."""
    notes: list[Note] = []
    for label, into in merges:
        old_key = spellings.key_of(label)
        new_key = spellings.key_of(into)
        if old_key and new_key and old_key != new_key:
            spellings.merge(old_key, new_key)
            notes.append(MergedAsChosen(Merge(label, into)))
    return notes


def _members(
    spellings: Spellings, labels: dict[str, str], rules: LabelRules, free_text: set[str]
) -> dict[str, LabelClass]:
    """Return the class of each key, in the user's order and else in the natural one."""
    spelled: dict[str, list[str]] = {}
    for column in (spellings.truth, spellings.answers):
        for spelling, key in column.keys.items():
            spelled.setdefault(key, []).append(tidy(spelling))
    places = {label: place for place, label in enumerate(rules.order)}
    in_order = sorted(
        spelled,
        key=lambda key: (places.get(labels[key], len(places)), natural_order(labels[key]), key),
    )
    new_names = dict(rules.names)
    printable = stand_ins([labels[key] for key in in_order], free_text)
    members = {}
    for key in in_order:
        label = labels[key]
        name = tidy(new_names.get(label, "")) or printable.get(label, label)
        members[key] = LabelClass(label, name, tuple(dict.fromkeys(spelled[key])))
    for name, uses in Counter(member.name for member in members.values()).items():
        if uses > 1:
            raise Problem(
                f"Two classes would both be called {quoted(name)}.",
                "Merge them, or choose another name.",
            )
    return members
