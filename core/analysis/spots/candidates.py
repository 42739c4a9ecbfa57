"""The columns that describe some cases, read once, and why the others are passed over."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from core import progress
from core.analysis.evaluation import Evaluation
from core.analysis.spots.echoes import Results
from core.analysis.spots.screening import Unfit, unfit_at_sight
from core.analysis.spots.traits import Trait, trait_of
from core.columns.notes import ColumnsUnused
from core.dataset.dataset import Dataset
from core.design.spare_columns import CaseColumn, spare_columns
from core.names.headers import is_among
from core.reading.loading import fetch_rows
from core.shapes.cases import Cases
from core.stats.arrays import Ints, tally

MOST_COLUMNS = 200
_MOST_ROWS = 250_000
_MOST_CELLS = 4_000_000
_SEED = 0x5EA2C4_5907  # fixed, and unlike any that a generated file was made from
_MOST_VALUES_OF_A_CATEGORY = 50  # in the table's sample


@dataclass(frozen=True, eq=False)
class Candidates:
    cases: Cases
    rows: Ints  # the places, among the cases, of those that are searched
    traits: tuple[Trait, ...]
    unfit: dict[str, Unfit]  # by column

    @property
    def is_share(self) -> bool:
        """Whether the file is too large for every row to be searched."""
        return len(self.rows) < len(self.cases.frame)

    @property
    def counts(self) -> Ints | None:
        return None if self.cases.counts is None else self.cases.counts[self.rows]

    def without_echoes(self, model: Evaluation, confidences: Collection[str] = ()) -> "Candidates":
        """Drop the columns that repeat the truth, or a model's answers, scores or confidence."""
        if not self.traits:
            return self
        results = Results(model, self.rows, self.counts)
        traits = []
        unfit = dict(self.unfit)
        for trait in self.traits:
            progress.report()
            if trait.name in confidences or results.are_echoed_by(trait):
                unfit[trait.name] = Unfit.ECHO
            else:
                traits.append(trait)
        return replace(self, traits=tuple(traits), unfit=unfit)


def columns_without_role(cases: Cases) -> list[CaseColumn]:
    ids = {plan.id for plan in cases.plans}
    return [column for column in spare_columns(cases) if column.name not in ids]


def read_candidates(dataset: Dataset, cases: Cases, kept_out: Collection[str]) -> Candidates:
    """This reads the files again, if any column is worth it."""
    unfit = {}
    columns = []
    for column in columns_without_role(cases):
        if why := _unfit_by_role(column, dataset, kept_out) or unfit_at_sight(column):
            unfit[column.name] = why
        else:
            columns.append(column)
    chosen = _as_many_as_fit(columns)
    names = {column.name for column in chosen}
    unfit |= {column.name: Unfit.TOO_MANY for column in columns if column.name not in names}
    rows = _rows_to_search(cases, min(_MOST_ROWS, _MOST_CELLS // max(len(chosen), 1)))
    counts = None if cases.counts is None else cases.counts[rows]
    traits = []
    for origin in cases.origins:
        own = [column for column in chosen if column.origin is origin]
        if not own:
            continue
        cells = fetch_rows(origin.table, [column.name for column in own], origin.rows[rows])
        for column in own:
            progress.report()
            trait = trait_of(column, cells.pop(0), counts)
            if isinstance(trait, Unfit):
                unfit[column.name] = trait
            else:
                traits.append(trait)
    return Candidates(cases, rows, tuple(traits), unfit)


def _unfit_by_role(column: CaseColumn, dataset: Dataset, kept_out: Collection[str]) -> Unfit | None:
    design = dataset.design
    if is_among(column.name, kept_out):
        return Unfit.KEPT_OUT
    if column.name in (design.weight, design.cluster):
        return Unfit.DESIGN
    for note in dataset.notes:
        if isinstance(note, ColumnsUnused) and column.name in note.columns:
            return Unfit.ECHO
    return None


def _as_many_as_fit(columns: list[CaseColumn]) -> list[CaseColumn]:
    """Of a very wide file, take the categories first, and the rest evenly spread."""
    if len(columns) <= MOST_COLUMNS:
        return columns
    categories: list[CaseColumn] = []
    others: list[CaseColumn] = []
    for column in columns:
        is_category = 1 < len(set(column.sample)) <= _MOST_VALUES_OF_A_CATEGORY
        (categories if is_category else others).append(column)
    chosen = [categories[at] for at in _evenly(len(categories), MOST_COLUMNS)]
    return chosen + [others[at] for at in _evenly(len(others), MOST_COLUMNS - len(chosen))]


def _evenly(total: int, wanted: int) -> Ints:
    taken = min(total, wanted)
    return np.arange(taken) * total // max(taken, 1)


def _rows_to_search(cases: Cases, most: int) -> Ints:
    """Of a huge file, thin out the common classes, so that a rare one keeps all its cases."""
    truth = cases.truth.codes
    if len(truth) <= most:
        return np.arange(len(truth))
    sizes = tally(truth, len(cases.truth.categories))
    quota = most // len(sizes)
    while np.minimum(sizes, quota + quota // 8 + 1).sum() <= most:
        quota += quota // 8 + 1
    chances = np.minimum(quota / np.maximum(sizes, 1), 1).astype(np.float32)
    random = np.random.default_rng(_SEED)  # every n-th row could fall in step with the file
    return np.flatnonzero(random.random(len(truth), np.float32) < chances[truth])
