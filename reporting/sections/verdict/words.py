"""What the wording of each verdict returns, and what several of them share."""

from dataclasses import dataclass

from core.stats.confusion import Confusion
from core.stats.matrix_measures import chance_agreement
from core.text import capital
from reporting.wording.voice import Voice

FEW_CASES = 30
_MOST_DETAILS = 2


@dataclass(frozen=True)
class VerdictWords:
    headline: str
    details: list[str]
    speaks_of: int | None = None  # the class that the headline names
    spare: tuple[str, ...] = ()  # details that the figures below show too, the lightest first

    def detail(self, *further: str) -> str:
        """Keep to two sentences by leaving out spare ones. A reason for doubt is never spare."""
        sentences = [*self.details, *further]
        for sentence in self.spare:
            if len(sentences) > _MOST_DETAILS:
                sentences = [each for each in sentences if each != sentence]
        return " ".join(sentences)


def guessing_accuracy(confusion: Confusion) -> float:
    """Return what the same answers would score in a random order."""
    return chance_agreement(confusion) / confusion.total**2


def shortcut_sentence(voice: Voice, accuracy: str) -> str:
    return f"{capital(voice.shortcut)} would be right {accuracy} of the time."
