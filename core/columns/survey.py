"""A sample proposes which columns could matter; those are then loaded and judged whole.

So the order of the rows, their number and the file's format change no decision.
"""

from collections.abc import Collection

from core.choices.model import Roles
from core.columns.dates import case_date_columns
from core.columns.lookup import find_column
from core.columns.meanings import meanings_of
from core.columns.profile import MOST_FRACTIONAL_CLASSES, Profile
from core.columns.relations import agreement
from core.names import vocabulary
from core.names.headers import ClassFinder, TruthStrength
from core.problems import Problem
from core.reading.held import DAYS, IDS, LABELS, NUMBERS, VECTORS, Request
from core.reading.loading import hold_columns
from core.reading.table import Table
from core.text import capital

_MOST_UNNAMED_COLUMNS = 64
_LONGEST_MEAN_LABEL = 200  # beyond this, a column holds prose


def survey(table: Table, roles: Roles, taken: Collection[str] = ()) -> list[Profile]:
    """Return a profile of every column but those `taken`."""
    headers = meanings_of(table)
    sampled = [Profile(name, headers[name], cells) for name, cells in table.sample.items()]
    if not sampled[0].sample:
        raise Problem(
            f"{capital(table.place)} has a header but no rows under it.",
            "Export the predictions again, with one row for each case.",
        )
    _check_not_shortened(table)
    sampled = [column for column in sampled if column.name not in taken]
    chosen = {find_column(table, name) for name in roles.columns}
    named = [column for column in sampled if column.name in chosen or _is_named(column)]
    named.sort(key=lambda column: (column.name != roles.truth, -column.header.truth_strength))
    if any(_may_be_labels(column) and column.multi_label for column in named):
        table.held.tag_lists.update(column.name for column in sampled if column.multi_label)
    wanted = named + _promising([column for column in sampled if column not in named], named)
    requests = [request for column in wanted for request in _requests(column)]
    requests += [Request(IDS, name) for name in _id_candidates(sampled, table, roles)]
    if requests:  # the dates come along, so that the file is gone through once
        requests += [Request(DAYS, name) for name in case_date_columns(table)[:1]]
    hold_columns(table, requests)
    # The sample of a sorted file may show a few scores, over and over, as if they were labels.
    varied = [
        each for each in named if each.numeric and Request(LABELS, each.name) in table.held.faults
    ]
    hold_columns(table, [Request(NUMBERS, column.name) for column in varied])
    return [_with_whole_column(column, table) for column in sampled]


def loaded_whole(table: Table, columns: list[Profile]) -> list[Profile]:
    """Return profiles of some columns of labels, going through the file again if need be."""
    hold_columns(table, [Request(LABELS, column.name) for column in columns])
    return [_with_whole_column(column, table) for column in columns]


def _check_not_shortened(table: Table) -> None:
    """A printed table may have dots in place of most of its rows."""
    for row in zip(*table.sample.values(), strict=True):
        if len(row) > 1 and all(cell.strip() in vocabulary.DOTS for cell in row):
            raise Problem(
                f"{capital(table.place)} has a row of dots, so it shows only some of its cases.",
                "Ask for the whole table, or take that row out if nothing is missing.",
            )


def _is_named(column: Profile) -> bool:
    header = column.header
    if header.decoy:
        return header.has(vocabulary.MODEL | vocabulary.WEAK_MODEL | vocabulary.MARKS)
    if header.truth_strength or header.predicts or header.scores or header.names_model:
        return True
    return header.has(vocabulary.WEAK_PREDICTED | vocabulary.WEAK_MODEL | vocabulary.COUNT)


def _promising(unnamed: list[Profile], named: list[Profile]) -> list[Profile]:
    """Return the columns whose names say nothing, but whose sampled cells might."""
    known = [column for column in named if _may_be_labels(column)]
    has_truth = any(column.header.truth_strength >= TruthStrength.LIKELY for column in known)
    is_settled = has_truth and any(column.header.predicts for column in known)
    known_labels = {label for column in known for label in column.labels}
    classes = ClassFinder(value for column in known for value in column.values)
    scores = []
    labels = []
    for column in unnamed:
        if classes.scored_by(column.header) is not None and column.numeric:
            scores.append(column)
        elif _may_be_labels(column) and not (is_settled and known_labels.isdisjoint(column.labels)):
            labels.append(column)
    if len(labels) > _MOST_UNNAMED_COLUMNS and known:
        subjects = {word for column in named for word in column.header.subject}

        def promise(column: Profile) -> tuple[bool, float]:
            return not subjects.isdisjoint(column.header.words), agreement(column, known[0]).kappa

        labels.sort(key=promise, reverse=True)
    return scores + labels[:_MOST_UNNAMED_COLUMNS]


def _may_be_labels(column: Profile) -> bool:
    header = column.header
    if header.identifies and not header.truth_strength and not header.predicts:
        return len(column.values) < column.rows / 2
    return not (_is_measurement(column) or column.packed or column.like_ids or _is_prose(column))


def _is_measurement(column: Profile) -> bool:
    return len(column.values) > MOST_FRACTIONAL_CLASSES and column.fractional


def _is_prose(column: Profile) -> bool:
    return sum(map(len, column.sample)) > _LONGEST_MEAN_LABEL * column.rows


def _requests(column: Profile) -> list[Request]:
    if column.packed:
        may_be_scores = column.header.scores or column.header.predicts or column.header.names_model
        return [Request(VECTORS, column.name)] if may_be_scores else []
    if _is_measurement(column):
        return [Request(NUMBERS, column.name)]
    return [Request(LABELS, column.name)] if _may_be_labels(column) else []


def _id_candidates(columns: list[Profile], table: Table, roles: Roles) -> list[str]:
    if roles.id is not None:
        chosen = find_column(table, roles.id)
        return [chosen] if chosen else []
    return [column.name for column in columns if column.header.identifies]


def _with_whole_column(column: Profile, table: Table) -> Profile:
    labels = table.held.get(LABELS, column.name)
    numbers = table.held.get(NUMBERS, column.name)
    if labels is None and numbers is None:
        return column
    return Profile(column.name, column.header, column.sample, labels, numbers)
