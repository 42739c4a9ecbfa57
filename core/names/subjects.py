"""What a column of 1 and 0, or of yes and no, is about: "Churn" in "Actual churn"."""

from collections.abc import Iterable

from core.names import vocabulary
from core.names.headers import folded, tokens, written_words
from core.names.spelling import spelling_key

_MOST_WORDS = 3
_ASKING = frozenset({"is", "has", "was", "had"})
_ROLE_WORDS = vocabulary.TRUTH | vocabulary.WEAK_TRUTH | vocabulary.ENDINGS | {"flag", "of"}


def subject_of(truth: str, model_columns: Iterable[str]) -> str:
    """Return "" unless the header surely names a subject, as "Pathologist" does not."""
    whole = tokens(truth)
    written = [word for word in written_words(truth) if folded(word) not in _ROLE_WORDS | _ASKING]
    words = tuple(map(folded, written))
    if not 0 < len(words) <= _MOST_WORDS or not vocabulary.DENIALS.isdisjoint(words):
        return ""
    if not all(word.isalpha() and len(word) > 1 for word in words):
        return ""
    is_asked = whole[0] in _ASKING
    is_known = words[-1] in vocabulary.SUBJECTS
    is_predicted = words == whole and any(_predicts(name, words) for name in model_columns)
    return " ".join(written) if is_asked or is_known or is_predicted else ""


def _predicts(column: str, subject: tuple[str, ...]) -> bool:
    """As "Predicted churn" does of "Churn"."""
    words = set(tokens(column))
    says_so = not words.isdisjoint(vocabulary.PREDICTED | vocabulary.SCORE)
    return says_so and words > set(subject)


def says_yes(label: str) -> bool:
    return folded(spelling_key(label)) in vocabulary.YES


def says_no(label: str) -> bool:
    return folded(spelling_key(label)) in vocabulary.NO
