"""The cases that a sample is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from core.choices.model import Roles
from core.columns.lookup import check_columns_exist
from core.columns.plan import Plan
from core.columns.planner import Planner
from core.columns.profile import ZERO_AND_ONE
from core.drawing.allocation import allocate, pick
from core.drawing.answers import plan_without_truth
from core.drawing.blinding import gives_away, is_named_as_result
from core.drawing.splitting import Split, SplitBy, split_of
from core.names.headers import Header
from core.names.spelling import comparable
from core.problems import ColumnsNotFound, Problem
from core.reading.loading import fetch_rows
from core.reading.returned.record import Stratum
from core.reading.table import Table
from core.shapes.cases import Model
from core.shapes.rows import load_plan, models_in
from core.stats.arrays import Ints
from core.text import capital, quoted

MOST_DRAWN = 50_000
_FEWEST_OF_A_STRATUM = 2
_PROBED_ROWS = 600


@dataclass(frozen=True, eq=False)
class Pool:
    table: Table
    rows: Ints  # their numbers in the table
    split: Split
    answers: tuple[str, ...]  # the models' columns; the first model's give the strata
    scores: tuple[str, ...]
    telling: tuple[str, ...]  # the other columns that might give the answer away

    @cached_property
    def strata(self) -> tuple[Stratum, ...]:
        return tuple(map(Stratum, self.split.names, self.split.sizes))

    @property
    def has_tags(self) -> bool:
        return self.split.by is SplitBy.TAG_COUNT

    @property
    def has_only_scores(self) -> bool:
        return self.split.by is SplitBy.SCORE

    @property
    def model_columns(self) -> tuple[str, ...]:
        return self.answers + self.scores

    @property
    def sizes(self) -> list[int]:
        return [stratum.size for stratum in self.strata]

    @property
    def total(self) -> int:
        return sum(self.sizes)

    @property
    def unanswered(self) -> int:
        return len(self.rows) - self.total

    @property
    def fewest(self) -> int:
        return sum(min(size, _FEWEST_OF_A_STRATUM) for size in self.sizes)

    @property
    def most(self) -> int:
        return min(self.total, MOST_DRAWN)

    @property
    def others(self) -> list[str]:
        return [name for name in self.table.names if name not in self.model_columns]

    @property
    def subject(self) -> str:
        """What the model's header says that it is about: "churn" in "predicted churn"."""
        header = Header(self.model_columns[0])
        words = " ".join(header.subject)
        is_class = comparable(words) in ZERO_AND_ONE or words.isdigit()
        has_score_for_each_class = not self.answers and not self.has_only_scores
        if header.names_model or is_class or has_score_for_each_class:
            return ""
        return words


def pool_in(tables: Sequence[Table], roles: Roles) -> Pool:
    """Take the longest table that has a model's columns. This reads it, so not on the UI thread."""
    check_columns_exist(tables, roles.columns)
    refusals = []
    for table in sorted(tables, key=lambda table: -len(table.grid.head)):
        if table.grid.returned:
            raise Problem(
                f"{quoted(table.file.name)} is itself a sample.",
                f"Fill in more of it, or draw from {quoted(table.grid.returned.record.file)}.",
            )
        try:
            return _pool_of(Planner(replace(table), roles))  # which holds its own columns
        except ColumnsNotFound as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _pool_of(planner: Planner) -> Pool:
    table = planner.table
    plan = plan_without_truth(planner)
    loaded = load_plan(plan)
    models = models_in(plan, loaded)
    split = split_of(models[0])
    if not split.names:
        raise Problem(
            f"{capital(table.place)} has no answers or scores in {quoted(models[0].name)}.",
            "Choose the column that holds them.",
            "--predicted COLUMN or --score COLUMN",
        )
    table.held.release()
    answers = tuple(plan.in_file(*plan.answers))
    scores = tuple(plan.in_file(*plan.scores))
    telling = _telling_columns(planner, plan, loaded.rows, split, models)
    return Pool(table, loaded.rows, split, answers, scores, telling)


def _telling_columns(
    planner: Planner, plan: Plan, rows: Ints, split: Split, models: Sequence[Model]
) -> tuple[str, ...]:
    named = {planner.column(planner.roles.truth), planner.column(planner.roles.right)}
    for column in filter(is_named_as_result, planner.columns):
        named.update(column.sources or [column.name])
    others = [name for name in plan.table.names if name not in plan.roles]
    if not others:
        return ()
    sizes = split.sizes
    counts = allocate(sizes, max(_PROBED_ROWS, _FEWEST_OF_A_STRATUM * len(sizes)), evenness=1)
    probed = pick(split.codes, counts, np.random.default_rng(0))
    scores = [each.to_numpy()[probed] for model in models for _, each in model.scores.items()]
    cells = fetch_rows(plan.table, others, rows[probed])
    return tuple(
        name
        for name, column in zip(others, cells, strict=True)
        if name in named or gives_away(column.to_pylist(), split.codes[probed], scores)
    )
