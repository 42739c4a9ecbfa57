"""Edits to what "What can we automate?" rests on."""

from dataclasses import replace

from core.choices.edits import Edit
from core.choices.model import Choices, ConfidenceColumn


class ChooseConfidence(Edit):
    called = "choice of confidence"
    column: str | None  # None: guess. Empty: there is none.
    model: str = ""  # empty: every model

    def apply(self, choices: Choices) -> Choices:
        kept = [each for each in choices.confidence if self.model not in ("", each.model)]
        if self.column is not None:
            kept.append(ConfidenceColumn(self.model, self.column))
        return replace(choices, confidence=tuple(kept))


class WantAccuracy(Edit):
    called = "accuracy wanted"
    wanted: float | None

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, automate=self.wanted)
