"""Edits to how labels become classes."""

from abc import abstractmethod
from dataclasses import replace

from core.choices.edits import Edit, SeekClass
from core.choices.model import Choices, LabelRules, Merge, Pairing, Renaming, TagReading


class _RulesEdit(Edit):
    """An edit that touches the label rules alone."""

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, labels=self.changed(choices.labels))

    @abstractmethod
    def changed(self, rules: LabelRules) -> LabelRules: ...


class SetLabelRules(_RulesEdit):
    called = "reset of the classes"
    rules: LabelRules

    def changed(self, rules: LabelRules) -> LabelRules:
        return self.rules


class PairLabels(_RulesEdit):
    called = "pairing of labels"
    pairings: tuple[Pairing, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, same=rules.same + self.pairings)


class MergeClasses(_RulesEdit):
    called = "merge"
    merges: tuple[Merge, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, merged=rules.merged + self.merges)


class KeepApart(_RulesEdit):
    called = "separation"
    spellings: tuple[str, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, apart=rules.apart + self.spellings)


class SeparateClass(_RulesEdit):
    """Undo the merges into a class: the user's own if any, else those of its spellings."""

    called = "separation"
    label: str
    spellings: tuple[str, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        merged = tuple(merge for merge in rules.merged if merge.label not in self.spellings)
        same = tuple(pairing for pairing in rules.same if pairing.answer not in self.spellings)
        if merged != rules.merged or same != rules.same:
            return replace(rules, merged=merged, same=same)
        others = tuple(spelling for spelling in self.spellings if spelling != self.label)
        return KeepApart(others).changed(rules)


class KeepAsClass(_RulesEdit):
    called = "keeping as a class"
    words: tuple[str, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, keep=rules.keep + self.words)


class MarkMissing(Edit):
    """Take spellings to mean "missing", and drop the choices that rest on their class."""

    called = "marking as missing"
    spellings: tuple[str, ...]
    also_called: tuple[str, ...] = ()

    def apply(self, choices: Choices) -> Choices:
        gone = self.spellings + self.also_called
        if choices.sought in gone:
            choices = SeekClass("").apply(choices)
        rules = replace(choices.labels, missing=choices.labels.missing + self.spellings)
        if rules.score_for in gone:
            rules = replace(rules, score_for="")
        return replace(choices, labels=rules)


class RenameClass(_RulesEdit):
    called = "renaming"
    label: str
    name: str

    def changed(self, rules: LabelRules) -> LabelRules:
        names = dict(rules.names) | {self.label: self.name}
        return replace(rules, names=tuple(Renaming(label, name) for label, name in names.items()))


class OrderClasses(_RulesEdit):
    called = "order of classes"
    labels: tuple[str, ...]

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, order=self.labels)


class OrderGrades(Edit):
    """Take the classes as grades, lowest first. Empty: they are none. None: guess."""

    called = "order of grades"
    labels: tuple[str, ...] | None

    def apply(self, choices: Choices) -> Choices:
        if choices.labels.at_least and not self.labels:
            choices = SeekGrades("").apply(choices)
        return replace(choices, labels=replace(choices.labels, grades=self.labels))


class SeekGrades(Edit):
    """Look for a grade and all above it or, with none, for a single class or for every one."""

    called = "choice of grades"
    at_least: str
    single: str = ""

    def apply(self, choices: Choices) -> Choices:
        rules = choices.labels
        if rules.at_least != self.at_least:  # the classes change, so a score points elsewhere
            rules = replace(rules, at_least=self.at_least, score_for="")
        return SeekClass(self.single).apply(replace(choices, labels=rules))


class ReadTags(Edit):
    called = "choice of tags"
    reading: TagReading | None  # None: as guessed

    def apply(self, choices: Choices) -> Choices:
        """The class sought is given up, since the classes change."""
        return replace(choices, labels=replace(choices.labels, tags=self.reading), sought="")


class PointScoresTo(_RulesEdit):
    called = "meaning of the scores"
    label: str

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, score_for=self.label)


class ChooseUnsure(_RulesEdit):
    called = "choice of unsure answers"
    labels: tuple[str, ...] | None

    def changed(self, rules: LabelRules) -> LabelRules:
        return replace(rules, unsure=self.labels)
