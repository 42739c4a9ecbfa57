"""Finding the sets of columns that give one model's score for each class."""

from typing import NamedTuple

import numpy as np

from core.columns.derived import shared_ends
from core.columns.profile import ZERO_AND_ONE, Profile
from core.columns.relations import add_up_to_one
from core.names import vocabulary
from core.names.headers import ClassFinder, Header
from core.names.spelling import bare_labels, comparable, natural_order

_OPPOSED = -0.5  # a correlation


class ClassScores(NamedTuple):
    columns: list[Profile]
    labels: list[str]  # the class of each column, which the truth may lack

    @property
    def are_probabilities(self) -> bool:
        return all(column.within_0_and_1 for column in self.columns)


def class_score_sets(
    numeric: list[Profile], truth: Profile, answers: list[Profile]
) -> list[ClassScores]:
    """Return a set for each model that has such scores."""
    if not numeric:
        return []
    finder = ClassFinder(_class_names(truth, answers))
    by_stem: dict[tuple[str, ...], ClassScores] = {}
    for column in numeric:
        label = finder.mentioned_in(column.header)
        if label is not None:
            found = by_stem.setdefault(_stem(column.header, label), ClassScores([], []))
            found.columns.append(column)
            found.labels.append(label)
    sets = []
    for found in by_stem.values():
        completed = _with_siblings(found, numeric)
        if _is_one_model(completed, numeric, finder):
            sets.append(completed)
    taken = {column for found in sets for column in found.columns}
    sets += _numbered_sets([column for column in numeric if column not in taken], truth)
    if not sets:
        sets = _shares_of_one(numeric)
    return [_by_position_if_numbered(found, truth, bool(answers)) for found in sets]


def _true_labels(truth: Profile) -> list[str]:
    """Return one spelling of each class, in the order in which tools number them."""
    by_class = {comparable(label): label for label in bare_labels(truth.values).values()}
    return sorted(by_class.values(), key=natural_order if truth.numeric else str)


def _class_names(truth: Profile, answers: list[Profile]) -> set[str]:
    names = set()
    for column in (truth, *answers):
        names |= {label.removesuffix(".0") for label in bare_labels(column.class_names).values()}
    return names | ZERO_AND_ONE if truth.labels <= ZERO_AND_ONE else names


def _stem(header: Header, label: str) -> tuple[str, ...]:
    """Return what the headers of one set share: "svm prob cat" and "svm logit cat" differ."""
    label_words = Header(label).words
    model_words = [word for word in header.subject if word not in label_words]
    score_words = [word for word in header.words if word in vocabulary.SCORE]
    return (*model_words, *(word for word in score_words if word not in label_words))


def _with_siblings(found: ClassScores, numeric: list[Profile]) -> ClassScores:
    """Add the columns for classes that the truth happens to lack: the model may still say them."""
    texts = tuple(column.header.text for column in found.columns)
    if len(texts) > 1:
        start, end = shared_ends(texts)
    else:
        start, _, end = texts[0].rpartition(found.labels[0])
    members = set(found.columns)
    columns = list(found.columns)
    labels = list(found.labels)
    for column in numeric:
        text = column.header.text
        is_alike = text.startswith(start) and text.endswith(end) and len(text) > len(start + end)
        if is_alike and column not in members and (start or end or column.within_0_and_1):
            columns.append(column)
            labels.append(text.removeprefix(start).removesuffix(end))
    are_numbered_alike = len(texts) > 2 and bool(start) and all(map(str.isdigit, labels))
    if len(columns) > len(texts) and (are_numbered_alike or add_up_to_one(columns)):
        return ClassScores(columns, labels)
    return found


def _is_one_model(found: ClassScores, numeric: list[Profile], finder: ClassFinder) -> bool:
    columns = found.columns
    if len(set(map(comparable, found.labels))) < len(columns):
        return False
    if len(columns) > 1 and any(each.fractional for each in columns) and add_up_to_one(columns):
        return True
    if finder.scored_by(columns[0].header) is None:
        return False
    if len(columns) == 1:
        if len(columns[0].header.words) == 1:  # the column may just happen to be called "0"
            return columns[0].fractional
        return not _has_siblings(columns, numeric)
    is_numbered_pair = len(columns) == 2 and all(label.isdigit() for label in found.labels)
    if not is_numbered_pair or _are_logits(columns):
        return True
    return not _has_siblings(columns, numeric) and _move_apart(*columns)


def _has_siblings(columns: list[Profile], numeric: list[Profile]) -> bool:
    """Beside "score_2", "score_1" is the first model's."""
    stem = columns[0].header.words[:-1]
    others = [column for column in numeric if column not in columns]
    return bool(stem) and any(other.header.words[:-1] == stem for other in others)


def _are_logits(columns: list[Profile]) -> bool:
    return all(column.header.has(vocabulary.LOGIT) for column in columns)


def _move_apart(first: Profile, second: Profile) -> bool:
    """Scores for two classes move against each other; two models' scores move together."""
    if len(first.numbers) != len(second.numbers):
        first, second = first.sampled, second.sampled
    one = np.nan_to_num(first.numbers)
    other = np.nan_to_num(second.numbers)
    covariance = np.mean((one - one.mean()) * (other - other.mean()))
    return bool(covariance < _OPPOSED * one.std() * other.std())


def _numbered_sets(numeric: list[Profile], truth: Profile) -> list[ClassScores]:
    """Find prob_0, prob_1 and so on beside a truth that is in words."""
    by_stem: dict[tuple[str, ...], ClassScores] = {}
    for column in numeric:
        words = column.header.words
        if words and words[-1].isdigit() and (len(words) == 1 or column.header.may_score_a_class):
            found = by_stem.setdefault(words[:-1], ClassScores([], []))
            found.columns.append(column)
            found.labels.append(words[-1])
    sets = []
    for found in by_stem.values():
        columns = found.columns
        if len(columns) < 2 or not any(column.fractional for column in columns):
            continue
        has_one_each = len(columns) == len(truth.labels)
        if add_up_to_one(columns) or (
            has_one_each and (_are_logits(columns) or columns[0].sources)
        ):
            sets.append(found)
    return sets


def _shares_of_one(numeric: list[Profile]) -> list[ClassScores]:
    """Scores that add up to one are one model's, whatever the truth calls the classes."""
    named = [column for column in numeric if column.header.scores or column.header.predicts]
    columns = [column for column in named if column.fractional]
    if len(columns) < 2 or not add_up_to_one(columns):
        return []
    texts = tuple(column.header.text for column in columns)
    start, end = shared_ends(texts)
    return [ClassScores(columns, [text.removeprefix(start).removesuffix(end) for text in texts])]


def _by_position_if_numbered(found: ClassScores, truth: Profile, has_answers: bool) -> ClassScores:
    """Numbers that are not the classes follow the sorted labels.

    Where the answers themselves would rest on that, and no tool's habit vouches for it, the labels
    are left as they are, so that the user is asked which goes with which.
    """
    are_numbers = all(label.isdigit() for label in found.labels)
    if not are_numbers or set(map(comparable, found.labels)) == truth.labels:
        return found
    is_packed = bool(found.columns[0].sources)
    if len(found.labels) != len(truth.labels) or not (has_answers or is_packed):
        return found
    by_number = dict(zip(sorted(found.labels, key=int), _true_labels(truth), strict=True))
    return ClassScores(found.columns, [by_number[label] for label in found.labels])
