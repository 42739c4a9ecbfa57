"""Edits: the only way in which choices change. Links, replies, controls and options all give one.

This module has those that leave the reading of the files alone. The others are in `source_edits`,
`role_edits` and `label_edits`.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from core.choices.model import Choices, Cutoff, DateOrder, Grouping, ReportDetails, Scenario
from core.names.headers import is_among
from core.records import Record


class Edit(Record, ABC):
    """One step of the user's, with whatever else has to change along with it."""

    called: ClassVar[str]  # what follows "Undo" in the window's menu

    @abstractmethod
    def apply(self, choices: Choices) -> Choices: ...


class SeekClass(Edit):
    called = "choice of class"
    label: str  # empty: every class
    keeps_cutoffs: bool = False  # as a rule, one chosen for a class says nothing about another

    def apply(self, choices: Choices) -> Choices:
        cutoffs = choices.cutoffs if self.keeps_cutoffs else ()
        return replace(choices, sought=self.label, cutoffs=cutoffs)


class DescribeModel(Edit):
    called = "choice of model"
    name: str

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, model=self.name)


class SetCutoff(Edit):
    """Set one model's cut-off, or clear it, while the other models keep theirs."""

    called = "cut-off"
    cutoff: Cutoff | None
    other_models: tuple[str, ...] = ()
    described: str = ""  # the model to describe from now on, even if another takes the lead

    def apply(self, choices: Choices) -> Choices:
        cutoffs = []
        for name in self.other_models:
            if kept := choices.cutoff_for(name):
                cutoffs.append(replace(kept, model=name))
        if self.cutoff:
            cutoffs.append(self.cutoff)
        return replace(choices, cutoffs=tuple(cutoffs), model=self.described or choices.model)


class SetGrouping(Edit):
    called = "grouping"
    grouping: Grouping

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, grouping=self.grouping)


class KeepColumnsOut(Edit):
    """Keep columns out of the search and the report, and so out of the grouping too."""

    called = "columns kept out"
    columns: tuple[str, ...]

    def apply(self, choices: Choices) -> Choices:
        grouping = choices.grouping
        if grouping.column and is_among(grouping.column, self.columns):
            grouping = Grouping()
        return replace(choices, kept_out=self.columns, grouping=grouping)


class ChooseDateOrder(Edit):
    called = "order of dates"
    order: DateOrder

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, grouping=replace(choices.grouping, date_order=self.order))


class SetNoun(Edit):
    called = "word for the cases"
    noun: str

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, noun=self.noun)


class SetScenario(Edit):
    called = "What if figures"
    scenario: Scenario

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, scenario=self.scenario)


class SetReportDetails(Edit):
    called = "report details"
    details: ReportDetails

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, report=self.details)
