"""A review as the window remembers it, unasked: to be recovered, or offered for the same files."""

import json
from dataclasses import dataclass
from datetime import datetime

from core.choices.model import Choices
from core.choices.saved import FORMAT_VERSION, SavedReview
from core.choices.saved_format import choices_from_json, from_json, to_json


@dataclass(frozen=True)
class Remembered:
    review: SavedReview  # with absolute paths
    when: datetime
    is_slight: bool = False  # it holds no more than accepted guesses and the class sought
    saved_as: str = ""  # the saved review that it has changes to
    saved_choices: Choices | None = None  # what that held

    def encoded(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "choices": to_json(self.review.choices),
            "checksums": self.review.checksums,
            "when": self.when.isoformat(),
            "slight": self.is_slight,
            "saved_as": self.saved_as,
            "saved_choices": to_json(self.saved_choices),
        }
        return json.dumps(document).encode()

    @staticmethod
    def decoded(content: bytes) -> "Remembered | None":
        """Return None for what is damaged, or was written by a newer Plainscore."""
        try:
            document = json.loads(content)
            choices = choices_from_json(document["choices"])
            checksums = from_json(tuple[str, ...], document["checksums"])
            names_its_data = bool(checksums) and len(checksums) == len(choices.sources)
            if document["version"] > FORMAT_VERSION or not names_its_data:
                return None
            saved_choices = document["saved_choices"]
            return Remembered(
                SavedReview(choices, checksums),
                datetime.fromisoformat(document["when"]).astimezone(),
                from_json(bool, document["slight"]),
                from_json(str, document["saved_as"]),
                None if saved_choices is None else choices_from_json(saved_choices),
            )
        except (ValueError, KeyError, TypeError, RecursionError, OverflowError):
            return None
