"""Every spelling in a file, each with a key that is the same for those of one class."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from core.labels.notes import ManySpellingsMerged, PaddingIgnored, SpellingsMerged
from core.labels.unknown import Together
from core.names.spelling import spelling_key
from core.notes import Note
from core.text import tidy

_MOST_SPELLINGS_LISTED = 6


@dataclass
class LabelColumn:
    """The spellings in the truth, or those in the answers."""

    sizes: Counter[str]  # missing values included
    keys: dict[str, str]  # missing values left out

    @property
    def labels(self) -> dict[str, str]:
        """The commonest spelling of each key."""
        labels: dict[str, str] = {}
        for spelling in sorted(self.keys, key=lambda each: (-self.sizes[each], each)):
            labels.setdefault(self.keys[spelling], tidy(spelling))
        return labels

    @property
    def key_sizes(self) -> Counter[str]:
        sizes: Counter[str] = Counter()
        for spelling, key in self.keys.items():
            sizes[key] += self.sizes[spelling]
        return sizes

    def share_outside(self, other: "LabelColumn") -> float:
        """Return the share of cases whose class the other side lacks."""
        known = set(other.keys.values())
        outside = [spelling for spelling, key in self.keys.items() if key not in known]
        return sum(self.sizes[spelling] for spelling in outside) / max(self.sizes.total(), 1)


@dataclass
class Spellings:
    bare: dict[str, str]  # the label in each spelling: "yes" in Weka's "2:yes"
    keys: dict[str, str]
    truth: LabelColumn
    answers: LabelColumn
    count_pairs: Callable[[], Together]  # by spelling; it goes through the rows

    def together(self) -> Together:
        """Count the cases by the labels of their truth and their answer."""
        truths = self.truth.labels
        answers = self.answers.labels
        together: Together = Counter()
        for (truth, answer), cases in self.count_pairs().items():
            if truth in self.truth.keys and answer in self.answers.keys:
                together[truths[self.truth.keys[truth]], answers[self.answers.keys[answer]]] += (
                    cases
                )
        return together

    def key_of(self, label: str) -> str | None:
        """Return the key of a label that the user gave, which need not be spelled exactly."""
        for spelling, key in self.keys.items():
            if label in (tidy(spelling), tidy(self.bare[spelling])):
                return key
        for spelling, key in self.keys.items():
            if spelling_key(self.bare[spelling]) == spelling_key(label):
                return key
        return None

    def merge(self, old_key: str, new_key: str) -> None:
        for keys in (self.keys, self.truth.keys, self.answers.keys):
            keys.update({spelling: new_key for spelling, key in keys.items() if key == old_key})

    def class_labels(self) -> dict[str, str]:
        """Name each key by its commonest spelling in the truth, the first on a tie."""
        labels: dict[str, str] = {}
        for side in (self.truth, self.answers):
            sizes: Counter[tuple[str, str]] = Counter()
            for spelling in side.keys:
                sizes[self.keys[spelling], tidy(self.bare[spelling])] += side.sizes[spelling]
            for (key, label), _ in sizes.most_common():
                labels.setdefault(key, label)
        return labels

    def merge_notes(self, free_text: set[str]) -> list[Note]:
        labels = self.class_labels()
        variants: dict[str, list[str]] = {}
        for spelling, key in self.keys.items():
            if tidy(spelling) != labels[key]:
                variants.setdefault(labels[key], []).append(tidy(spelling))
        merges = tuple(
            SpellingsMerged(label, tuple(dict.fromkeys(spellings)))
            for label, spellings in variants.items()
        )
        notes: list[Note] = [*merges]
        printable = [merge for merge in merges if merge.label not in free_text]
        are_many = sum(len(merge.spellings) for merge in merges) > _MOST_SPELLINGS_LISTED
        if are_many or len(printable) < len(merges):
            notes = [ManySpellingsMerged(merges, next(iter(printable), None))]
        if any(spelling != tidy(spelling) for spelling in self.keys):
            notes.append(PaddingIgnored())
        return notes
