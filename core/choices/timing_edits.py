"""Edits to how the cases are dated, and to which period is described."""

from dataclasses import replace

from core.choices.edits import Edit
from core.choices.model import Choices, DateOrder, Every


class DescribePeriod(Edit):
    called = "choice of period"
    key: str  # or `ALL_PERIODS`; empty: the latest of several files, and the whole of one

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, timing=replace(choices.timing, period=self.key))


class GatherBy(Edit):
    called = "length of the periods"
    every: Every | None  # None: as guessed

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, timing=replace(choices.timing, every=self.every, period=""))


class ChooseDateColumn(Edit):
    called = "choice of dates"
    column: str | None  # None: as guessed; empty: none

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, timing=replace(choices.timing, column=self.column, period=""))


class ReadDatesAs(Edit):
    called = "order of dates"
    order: DateOrder

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, timing=replace(choices.timing, date_order=self.order, period=""))


class TakeFilesAs(Edit):
    """As models, files lend them their names. So what was chosen for a named model is dropped."""

    called = "choice of periods or models"
    periods: bool

    def apply(self, choices: Choices) -> Choices:
        timing = replace(choices.timing, files=self.periods, period="")
        if self.periods == choices.timing.files:
            return choices
        cutoffs = tuple(cutoff for cutoff in choices.cutoffs if not cutoff.model)
        return replace(choices, timing=timing, model="", cutoffs=cutoffs)
