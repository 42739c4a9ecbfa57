"""What turning labels into classes has to report."""

from core.choices.model import Merge, Pairing, Renaming
from core.notes import Doubt, Note


class MissingAsChosen(Note):
    words: tuple[str, ...]


class TakenAsMissing(Doubt):
    words: tuple[str, ...]


class KeptAsClass(Doubt):
    """Words that often mean "missing", without which there would be fewer than two classes."""

    words: tuple[str, ...]


class SpellingsMerged(Note):
    label: str
    spellings: tuple[str, ...]


class ManySpellingsMerged(Note):
    merges: tuple[SpellingsMerged, ...]
    example: SpellingsMerged | None  # one that may be printed

    @property
    def in_full(self) -> tuple[Note, ...]:
        return self.merges


class LabelsChangedAsChosen(Note):
    """Merges, pairings and new names that are too many to print, or quote a case's own text."""

    changes: tuple[Note, ...]

    @property
    def in_full(self) -> tuple[Note, ...]:
        return self.changes


class FreeTextNamed(Note):
    renamings: tuple[Renaming, ...]
    rows: tuple[int, ...] = ()  # where they stand, when there is one table

    @property
    def in_full(self) -> tuple[Note, ...]:
        return (self, *map(RenamedAsChosen, self.renamings))


class PaddingIgnored(Note):
    pass


class MergedAsChosen(Note):
    merge: Merge


class PairedAsChosen(Note):
    pairing: Pairing


class RenamedAsChosen(Note):
    renaming: Renaming


class ReadAsGrades(Note):
    names: tuple[str, ...]  # lowest first
    absent: tuple[str, ...]  # steps that the file lacks
    others: tuple[str, ...]  # classes that are off the scale
    is_chosen: bool


class GradesJoined(Note):
    name: str
    sought: tuple[str, ...]
    rest: tuple[str, ...]


class TakenAsUnsure(Note):
    words: tuple[str, ...]
