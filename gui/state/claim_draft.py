"""What has been typed about a claim. It outlives its page, and any review."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class ClaimDraft:
    texts: dict[str, str] = field(default_factory=dict)  # by the field's name; none is empty
    kept: dict[str, str] = field(default_factory=dict)  # as last exported, or made a review
    changed: Callable[[], None] = lambda: None

    def note(self, name: str, text: str) -> None:
        self.texts.pop(name, None)
        if text.strip():
            self.texts[name] = text
        self.changed()

    @property
    def would_be_lost(self) -> bool:
        return bool(self.texts) and self.texts != self.kept
