"""Edits to how the cases were chosen."""

from dataclasses import replace

from core.choices.edits import Edit
from core.choices.model import Checked, Choices, RowFilter


class KeepRows(Edit):
    called = "choice of rows"
    only: tuple[RowFilter, ...] | None  # empty: every row; None: as guessed

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, design=replace(choices.design, only=self.only))


class ChooseWeight(Edit):
    called = "choice of weights"
    column: str | None  # None: as guessed

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, design=replace(choices.design, weight=self.column))


class ChooseCluster(Edit):
    called = "choice of rows that belong together"
    column: str | None  # None: as guessed

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, design=replace(choices.design, cluster=self.column))


class ChooseChecked(Edit):
    called = "choice of cases checked"
    checked: Checked

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, design=replace(choices.design, checked=self.checked))
