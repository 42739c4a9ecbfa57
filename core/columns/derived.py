"""Columns that are worked out from the file's own: from one-hot columns, and from packed scores.

Each is held beside the table's other columns under a name of its own, and is read like them.
"""

import numpy as np
import pandas as pd

from core.columns.profile import ZERO_AND_ONE, Profile
from core.names import vocabulary
from core.names.headers import Header
from core.reading.categories import labelled
from core.reading.held import LABELS, NUMBERS, VECTORS, Request
from core.reading.loading import hold_columns
from core.reading.table import Table
from core.stats.arrays import Floats
from core.text import shared_start

_SAMPLED_ROWS = 2_000


def derived_labels(
    table: Table, name: str, header: Header, labels: pd.Categorical, sources: tuple[str, ...]
) -> Profile:
    table.held.put(LABELS, name, labels)
    return Profile(name, header, [], all_labels=labels, sources=sources)


def unpacked(table: Table, column: Profile) -> list[Profile]:
    """Return a column for each place in cells such as "[0.2, 0.8]"."""
    hold_columns(table, [Request(VECTORS, column.name)], are_needed=True)
    vectors = table.held.get(VECTORS, column.name)
    assert vectors is not None
    step = max(len(vectors) // _SAMPLED_ROWS, 1)
    stem = column.header.text if column.header.scores else f"{column.header.text} score"
    columns = []
    for place in range(vectors.shape[1]):
        name = f"{column.name} [{place}]"
        numbers = np.ascontiguousarray(vectors[:, place])
        table.held.put(NUMBERS, name, numbers)
        sample = [repr(number) for number in numbers[::step].tolist()]
        header = Header(f"{stem} {place}")
        columns.append(Profile(name, header, sample, all_numbers=numbers, sources=(column.name,)))
    return columns


def with_one_hot_joined(table: Table, columns: list[Profile]) -> list[Profile]:
    """Put one column in the place of each set such as true_cat, true_dog and true_fox."""
    families: dict[str, list[Profile]] = {}
    for column in columns:
        is_flag = column.all_labels is not None and column.labels and column.labels <= ZERO_AND_ONE
        if is_flag and (role := role_word(column.header)):
            families.setdefault(role, []).append(column)
    # Two rival models of 0 and 1 may happen to be each other's opposite, but not beside a truth
    # that is itself spread over as many columns.
    sizes = [len(members) for members in families.values()]
    for members in families.values():
        is_telling = len(members) > 2 or sizes.count(2) > 1 or not members[0].header.predicts
        if len(members) > 1 and is_telling and (joined := _joined(table, members)):
            columns = [joined if column is members[0] else column for column in columns]
            columns = [column for column in columns if column not in members]
    return columns


def role_word(header: Header) -> str | None:
    roles = vocabulary.TRUTH | vocabulary.WEAK_TRUTH | vocabulary.PREDICTED
    if len(header.words) < 2:
        return None
    words = [word for word in header.words if word in roles]
    return max(words, key=lambda word: word not in vocabulary.WEAK_TRUTH, default=None)


def _joined(table: Table, members: list[Profile]) -> Profile | None:
    """Return None unless every row has exactly one 1."""
    is_set = np.array([_ones(member) for member in members])
    if not np.all(is_set.sum(axis=0) == 1):
        return None
    names = tuple(member.name for member in members)
    start, end = shared_ends(names)
    labels = [name.removeprefix(start).removesuffix(end) for name in names]
    column = labelled(is_set.argmax(axis=0), labels)
    return derived_labels(table, f"{start}…{end}", Header(f"{start} {end}"), column, names)


def _ones(column: Profile) -> Floats:
    is_one = [column.label_of.get(cell) == "1" for cell in column.cells.categories.tolist()]
    return np.array(is_one).take(column.cells.codes)


def shared_ends(names: tuple[str, ...]) -> tuple[str, str]:
    """Return what some headers have in common before and after their classes, in whole words."""
    start = _up_to_a_gap(shared_start(names), names)
    backwards = tuple(name.removeprefix(start)[::-1] for name in names)
    return start, _up_to_a_gap(shared_start(backwards), backwards)[::-1]


def _up_to_a_gap(shared: str, names: tuple[str, ...]) -> str:
    def splits_a_word(name: str) -> bool:
        before, after = shared[-1], name[len(shared) : len(shared) + 1]
        is_new_word = before.islower() and after.isupper()
        both_letters = before.isalpha() and after.isalpha() and not is_new_word
        return not after or both_letters or (before.isdigit() and after.isdigit())

    while shared and any(map(splits_a_word, names)):
        shared = shared[:-1]
    return shared
