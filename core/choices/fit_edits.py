"""Edits that give up a choice which the data has nothing for, with whatever rested on it."""

from dataclasses import replace

from core.choices.edits import Edit
from core.choices.model import Choices


class ForgetColumn(Edit):
    """Leave the role that a column had to be guessed."""

    called = "giving up of a column"
    column: str

    def apply(self, choices: Choices) -> Choices:
        before = choices.roles
        roles = replace(
            before,
            truth=self._unless_gone(before.truth) or "",
            right=self._unless_gone(before.right) or "",
            answers=tuple(name for name in before.answers if name != self.column),
            scores=tuple(name for name in before.scores if name != self.column),
            count=self._unless_gone(before.count),
            id=self._unless_gone(before.id),
            model_column=self._unless_gone(before.model_column),
        )
        if self.column not in before.scores:
            return replace(choices, roles=roles)
        # Another score may be on another scale, and point the other way.
        labels = replace(choices.labels, score_for="")
        cutoffs = tuple(each for each in choices.cutoffs if each.model and roles.scores)
        return replace(choices, roles=roles, labels=labels, cutoffs=cutoffs)

    def _unless_gone(self, name: str | None) -> str | None:
        return None if name == self.column else name


class ForgetClass(Edit):
    """Neither seek a class, nor take the scores to point to it."""

    called = "giving up of a class"
    label: str

    def apply(self, choices: Choices) -> Choices:
        labels = choices.labels
        if labels.score_for == self.label:
            labels = replace(labels, score_for="")
        sought = "" if choices.sought == self.label else choices.sought
        return replace(choices, labels=labels, sought=sought, cutoffs=())


class ForgetCutoff(Edit):
    called = "giving up of a cut-off"
    model: str

    def apply(self, choices: Choices) -> Choices:
        others = tuple(each for each in choices.cutoffs if each.model != self.model)
        return replace(choices, cutoffs=others)
