"""The steps by which the choices came about, for Undo and Redo."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from core.choices.model import Choices


class Step(NamedTuple):
    called: str  # what follows "Undo"
    choices: Choices  # as it left them


@dataclass(frozen=True)
class Trail:
    """Frozen, so that the session can go back to the steps as they were before a refusal."""

    done: tuple[Step, ...]  # the first is the start, which cannot be undone
    undone: tuple[Step, ...] = ()  # the next to be redone first
    is_running: bool = False  # whether the last step is a drag or typing that may go on

    @staticmethod
    def starting(choices: Choices) -> Trail:
        return Trail((Step("", choices),))

    @property
    def choices(self) -> Choices:
        return self.done[-1].choices

    @property
    def to_undo(self) -> str:
        """Empty when there is nothing to undo."""
        return self.done[-1].called if len(self.done) > 1 else ""

    @property
    def to_redo(self) -> str:
        return self.undone[0].called if self.undone else ""

    def then(self, called: str, choices: Choices, in_run: bool = False) -> Trail:
        """Add a step, or prolong a run. A run that comes back to where it began is no step."""
        if choices == self.choices:
            return self
        done = self.done
        if in_run and self.is_running and called == self.to_undo:
            done = done[:-1]
        if choices == done[-1].choices:
            return Trail(done)
        return Trail((*done, Step(called, choices)), is_running=in_run)

    def at_rest(self) -> Trail:
        return replace(self, is_running=False)

    def back(self) -> Trail:
        return Trail(self.done[:-1], (self.done[-1], *self.undone)) if self.to_undo else self

    def forward(self) -> Trail:
        return Trail((*self.done, self.undone[0]), self.undone[1:]) if self.undone else self

    def without(self, refused: Choices) -> Trail:
        """Drop the steps to choices that give no review, which would bar the way past them."""

        def others(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return tuple(step for step in steps if step.choices != refused)

        return Trail((*others(self.done[:-1]), self.done[-1]), others(self.undone))


class Timeline:
    """The latest steps, and the steps as far as the review has caught up with them."""

    def __init__(self, choices: Choices) -> None:
        self.latest = self._reviewed = Trail.starting(choices)

    def note_reviewed(self, choices: Choices) -> None:
        latest = self.latest
        if choices == latest.choices:
            self._reviewed = latest
        else:
            called = latest.to_undo or latest.to_redo or "change"
            self._reviewed = self._reviewed.then(called, choices, latest.is_running)

    def end_run(self) -> None:
        self.latest = self.latest.at_rest()
        self._reviewed = self._reviewed.at_rest()

    def give_up(self, refused: Choices | None = None) -> None:
        """Forget the steps that the review has not caught up with."""
        if refused:
            self._reviewed = self._reviewed.without(refused)
        self.latest = self._reviewed
