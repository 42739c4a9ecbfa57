"""The outcome of guessing: the role of each column in one table."""

from dataclasses import dataclass

from core.notes import Note
from core.reading.table import Table


@dataclass(frozen=True)
class ModelColumns:
    answer: str = ""
    scores: tuple[str, ...] = ()  # several when there is one for each class

    @property
    def name(self) -> str:
        return self.answer or (self.scores[0] if len(self.scores) == 1 else "Scores")


@dataclass(frozen=True)
class Plan:
    table: Table
    truth: str = ""
    models: tuple[ModelColumns, ...] = ()
    count: str = ""
    id: str = ""
    model_column: str = ""
    notes: tuple[Note, ...] = ()

    @property
    def answers(self) -> list[str]:
        return [model.answer for model in self.models if model.answer]

    @property
    def scores(self) -> list[str]:
        return [score for model in self.models for score in model.scores]

    @property
    def roles(self) -> dict[str, str]:
        """Each used column's role, in the user's words."""
        named = {self.id: "id", self.model_column: "model's name", self.count: "count", self.truth: "truth"}
        roles = dict.fromkeys(self.scores, "score") | dict.fromkeys(self.answers, "model's answer") | named
        return {name: role for name, role in roles.items() if name}
