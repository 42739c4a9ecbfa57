"""What Plainscore asks when a file does not settle something."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from core.choices.edits import Edit
from core.problems import ColumnsNotFound, Problem


@dataclass(frozen=True)
class Reply:
    """One way to settle a question."""

    label: str
    edit: Edit


@dataclass(frozen=True)
class Preview:
    """The first rows of the table in question."""

    names: Sequence[str]
    rows: Sequence[Sequence[str]]


class Question(Problem):
    """The window offers the replies, likeliest first. The command prints the option."""

    def __init__(
        self,
        what: str,
        advice: str,
        option: str,
        replies: Sequence[Reply],
        preview: Preview | None = None,
    ) -> None:
        super().__init__(what, advice, option)
        self.replies = tuple(replies)
        self.preview = preview

    @property
    def edits(self) -> frozenset[Edit]:
        """What the replies do, by which a question is known again when it comes back."""
        return frozenset(reply.edit for reply in self.replies)

    def is_settled_by(self, *kinds: type[Edit]) -> bool:
        return all(isinstance(reply.edit, kinds) for reply in self.replies)


class ColumnQuestion(Question, ColumnsNotFound):
    """A table in which the user has to point out the truth or the predictions."""


@contextmanager
def offering_to_forget(forget: Edit, option: str) -> Iterator[None]:
    """Turn the refusal of a choice into a question, whose reply gives that choice up."""
    try:
        yield
    except Problem as problem:
        replies = [Reply("Go on without it", forget)]
        raise Question(problem.what, problem.advice, option, replies) from None
