"""What a column's name says about it."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from core.names import vocabulary

# Scripts in which a word need not stand between spaces, from Hebrew to Korean.
_UNSPACED_SCRIPT = re.compile(r"[\u0590-\u0eff\u1100-\u11ff\u3040-\ud7af]")
# Inside "camelCase", and between a letter and a digit.
_HIDDEN_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])")
# Letters and digits, with the vowel signs of the Indic scripts and Thai.
_TOKEN = re.compile(r"(?:[^\W_]|[\u0900-\u0e7f])+")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_BRACKETED = re.compile(r"\(.*\)")
_ZERO_DECIMALS = re.compile(r"(?<=\d)\.0+\b")
_SPSS_MODELER_PREDICTION = re.compile(r"\$X?[A-Z]-")  # as in "$R-churn"
_STAND_IN_NAME = re.compile(r"Column \d+")

_NAMES_REMEMBERED = 1 << 15
_FILLERS = frozenset({"y", "p", "label", "class", "of", "is", "value", "id", "idx", "name"})
_ROLES = vocabulary.TRUTH | vocabulary.PREDICTED
_NOT_A_SUBJECT = vocabulary.PREDICTED | vocabulary.SCORE | _FILLERS
_SUMMING = vocabulary.MARGINS | vocabulary.FIGURES


class TruthStrength(IntEnum):
    """How strongly a name says that its column holds the truth."""

    NONE = 0
    HINTED = 1  # "ticket class"
    LIKELY = 2  # a bare "label"
    CERTAIN = 3  # "actual"


def folded(text: str) -> str:
    """Return text as the vocabulary spells it."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).lower().replace("đ", "d")


@lru_cache(_NAMES_REMEMBERED)
def tokens(text: str) -> tuple[str, ...]:
    """Return the folded words and numbers of a name: "yPred_2" gives "y", "pred" and "2"."""
    spaced = _HIDDEN_BOUNDARY.sub(" ", text)
    return tuple(_TOKEN.findall(folded(spaced)))


def is_among(name: str, names: Collection[str]) -> bool:
    """Whether one of some names, as a user may have typed it, is a column's."""
    words = tokens(name)
    return name in names or (bool(words) and words in map(tokens, names))


def written_words(text: str) -> list[str]:
    """Return the same words as they are spelt."""
    return _TOKEN.findall(_HIDDEN_BOUNDARY.sub(" ", text))


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED_SCRIPT.match(word))


@lru_cache(_NAMES_REMEMBERED)
def _words_of(name: str) -> tuple[str, ...]:
    """Each stage reads every name anew, and a wide table has thousands."""
    words = tokens(_ZERO_DECIMALS.sub("", name))
    return tuple(part for word in words for part in _split_compound(word))


def _split_compound(word: str) -> tuple[str, ...]:
    """Part "truelabels" into its role and its ending. Other words stay whole."""
    for ending in vocabulary.ENDINGS:
        role = word.removesuffix(ending)
        if word.endswith(ending) and role in _ROLES:
            return role, ending
    return (word,)


@dataclass(frozen=True)
class Header:
    """A column's name, or any other caption, read against the vocabulary."""

    text: str

    @cached_property
    def words(self) -> tuple[str, ...]:
        return _words_of(self.text)

    def has(self, known: frozenset[str]) -> bool:
        """Whether one of the known words is anywhere in the name."""
        if not known.isdisjoint(self.words) or self.is_one_of(known):
            return True
        if not _UNSPACED_SCRIPT.search(self.text):
            return False
        return any(is_unspaced(word) and word in self.text for word in known)

    def is_one_of(self, known: frozenset[str]) -> bool:
        """Whether the whole name, without its gaps, is one of the known words."""
        return "".join(self.words) in known

    @property
    def decoy(self) -> bool:
        """Whether the last word makes this something else, as in "prediction date"."""
        if self._last_word in vocabulary.DECOY:
            return True
        return len(self.words) > 1 and self._last_word in vocabulary.MARKS

    @property
    def predicts(self) -> bool:
        if self.decoy or not vocabulary.MARKS.isdisjoint(self.words):
            return False
        return self.has(vocabulary.PREDICTED) or bool(_SPSS_MODELER_PREDICTION.match(self.text))

    @property
    def names_model(self) -> bool:
        return self.has(vocabulary.MODEL) or self.has(vocabulary.ALGORITHMS)

    @property
    def sums_up(self) -> bool:
        """Whether this is the caption of a total or of a figure worked out from the table."""
        return self.has(_SUMMING) or self.cell is not None

    @property
    def scores(self) -> bool:
        if self.decoy:
            return False
        return self.has(vocabulary.SCORE) or self._first_word == "p"

    @property
    def names_chance_of_drawing(self) -> bool:
        """As "sampling rate" and "inclusion probability" do."""
        has_both = self.has(vocabulary.DRAWING) and self.has(vocabulary.CHANCE)
        return has_both and set(self.words) <= vocabulary.DRAWING | vocabulary.CHANCE

    @property
    def truth_strength(self) -> TruthStrength:
        if self.decoy or self.predicts or self.cell:
            return TruthStrength.NONE
        if self.has(vocabulary.TRUTH):
            return TruthStrength.CERTAIN
        if not self.has(vocabulary.WEAK_TRUTH) or self.names_model:
            return TruthStrength.NONE
        # On its own, "correct" more often marks the answers that were right.
        if vocabulary.WEAK_TRUTH.issuperset(self.words) and self.words != ("correct",):
            return TruthStrength.LIKELY
        return TruthStrength.HINTED

    @property
    def identifies(self) -> bool:
        """Whether this names the cases' ids."""
        ends = (self._first_word, self._last_word)
        return not vocabulary.ID.isdisjoint(ends) or self.is_one_of(vocabulary.ID)

    @property
    def unnamed(self) -> bool:
        """Whether a program made this name up, for a blank header or a row index."""
        return bool(_STAND_IN_NAME.fullmatch(self.text)) or self._first_word in vocabulary.INDEX

    @cached_property
    def cell(self) -> str | None:
        """Which of the four counts this names, as "TP" or "False negatives (FN)" do."""
        bare = Header(_BRACKETED.sub("", self.text))
        for cell, known in vocabulary.CELL_NAMES.items():
            if bare.is_one_of(known):
                return cell
        return None

    @property
    def subject(self) -> tuple[str, ...]:
        """The words besides those for a prediction or a score: "churn" in "Prediction (churn)"."""
        return tuple(word for word in self.words if word not in _NOT_A_SUBJECT)

    @property
    def truth_subject(self) -> tuple[str, ...]:
        """The subject without the words for a truth: "churn" in "actual churn"."""
        return tuple(word for word in self.subject if word not in vocabulary.TRUTH)

    @property
    def may_score_a_class(self) -> bool:
        """Whether a class mentioned in the name would make this that class's score."""
        return self.scores or self.predicts or self._first_word == "class"

    def mentions(self, label: str) -> bool:
        """Whether the name is about a label, as ".pred_X", "P (x=X)", "p1" and "X" are."""
        if self.text.casefold() == label.casefold():
            return True
        return self._ends_with(label) or self._is_about(label)

    def _ends_with(self, label: str) -> bool:
        """Whether the label closes the name in whole words: "p_11" does not end with "1"."""
        if not self._bare_ending.endswith(label.casefold()):
            return False
        label_words = tokens(label)
        return not label_words or self._tokens[-len(label_words) :] == label_words

    def _is_about(self, label: str) -> bool:
        label_words = tokens(label)
        return bool(label_words) and self.subject == label_words

    @cached_property
    def _tokens(self) -> tuple[str, ...]:
        return tokens(_ZERO_DECIMALS.sub("", self.text))

    @cached_property
    def _bare_ending(self) -> str:
        return _ZERO_DECIMALS.sub("", self.text).casefold().rstrip(")] ")

    @property
    def _first_word(self) -> str:
        return self.words[0] if self.words else ""

    @property
    def _last_word(self) -> str:
        return self.words[-1] if self.words else ""


class ClassFinder:
    """Finds the class that a header mentions, quickly even among thousands."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._by_last_word: dict[str, list[str]] = {}
        for label in labels:
            last_word = tokens(label)[-1] if tokens(label) else ""
            self._by_last_word.setdefault(last_word, []).append(label)

    def mentioned_in(self, header: Header) -> str | None:
        labels = [label for word in ("", *tokens(header.text)) for label in self._with(word)]
        # Longest first, since "prob_not_spam" also ends with "spam".
        for label in sorted(labels, key=len, reverse=True):
            if header.mentions(label):
                return label
        return None

    def scored_by(self, header: Header) -> str | None:
        """Return the class whose score a column is, going by its name alone."""
        label = self.mentioned_in(header)
        if label is None or header.may_score_a_class or header.text.casefold() == label.casefold():
            return label
        return None

    def _with(self, last_word: str) -> list[str]:
        return self._by_last_word.get(last_word, [])
