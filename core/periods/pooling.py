"""The cases of several periods' files, put one after another for each model."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.dataset.dataset import Dataset
from core.design.kept_rows import KeptRows
from core.design.units import find_units
from core.names import vocabulary
from core.names.headers import Header, tokens
from core.periods.score_scales import on_one_scale
from core.problems import Problem
from core.reading.categories import concatenated
from core.reading.table import TablePart
from core.shapes.cases import (
    CLUSTER,
    COUNT,
    TAGS,
    TRUTH,
    WEIGHT,
    Cases,
    Model,
    Origin,
    Shaped,
    Unchecked,
)
from core.stats.arrays import Floats, Ints
from core.text import capital, quoted


class Pooled(NamedTuple):
    dataset: Dataset
    parts: dict[Cases, tuple[Cases, ...]]  # for each of its sets, those that it was made of


def one_after_another(files: Sequence[KeptRows]) -> KeptRows:
    """Return the files' sets side by side, with one name for each model: that in the latest."""
    by_file = [[m.name for cases in f.shaped.case_sets for m in cases.models] for f in files]
    is_one_model = all(len(names) == 1 for names in by_file)
    spellings = {tokens(name): name for names in by_file for name in names}

    def renamed(model: Model, own: list[str]) -> Model:
        if is_one_model:
            return replace(model, name=by_file[-1][0])
        is_clear = sum(tokens(name) == tokens(model.name) for name in own) == 1
        return replace(model, name=spellings[tokens(model.name)]) if is_clear else model

    case_sets = tuple(
        replace(cases.without_ids(), models=tuple(renamed(each, own) for each in cases.models))
        for file, own in zip(files, by_file, strict=True)
        for cases in file.shaped.case_sets
    )
    notes = tuple(note for file in files for note in file.shaped.notes)
    case_sets, rescaled = on_one_scale(case_sets)
    return KeptRows(Shaped(case_sets, (*notes, *rescaled)), files[-1].only)


def pooled(apart: Dataset, cluster: str | None) -> Pooled:
    """`cluster` is the user's choice. Models stay paired if they are so in every file."""
    names = [model.name for cases in reversed(apart.case_sets) for model in cases.models]
    by_sets: dict[tuple[Cases, ...], list[str]] = {}
    for name in dict.fromkeys(names):
        sets = tuple(cases for cases in apart.case_sets if _model_in(cases.models, name))
        by_sets.setdefault(sets, []).append(name)
    places = {cases: place for place, cases in enumerate(apart.case_sets)}
    parts = {}
    notes = list(apart.notes)
    design = apart.design
    accounted: set[Cases] = set()
    for sets in sorted(by_sets, key=lambda sets: places[sets[-1]]):
        left_out = tuple(rows for each in sets if each not in accounted for rows in each.left_out)
        accounted.update(sets)
        cases = replace(_joined(sets, by_sets[sets]), left_out=left_out)
        # A patient who comes back next month is still one patient.
        belonging = find_units(cases, design.cluster or cluster)
        if belonging.codes is not None:
            cases = cases.with_column(CLUSTER, belonging.codes)
            design = replace(design, cluster=belonging.column)
            kinds = tuple(map(type, belonging.notes))
            notes = [note for note in notes if not isinstance(note, kinds)] + [*belonging.notes]
        parts[cases] = sets
    return Pooled(Dataset(apart.classes, tuple(parts), tuple(notes), design), parts)


def _model_in(models: Sequence[Model], name: str) -> Model | None:
    return next((model for model in models if model.name == name), None)


def _joined(sets: tuple[Cases, ...], names: list[str]) -> Cases:
    origins = [_stacked([cases.origins[0] for cases in sets])]
    models = []
    for name in names:
        own = [model for cases in sets for model in cases.models if model.name == name]
        _check_alike(sets, own)
        place = len(origins) if own[-1].origin else 0
        if place:
            pairs = zip(sets, own, strict=True)
            origins.append(_stacked([cases.origins[model.origin] for cases, model in pairs]))
        models.append(replace(_one_model(own), origin=place))
    unique_ids = frozenset.intersection(*(cases.unique_ids for cases in sets))
    return Cases(
        plans=tuple(plan for cases in reversed(sets) for plan in cases.plans),
        frame=_one_frame(sets),
        models=tuple(models),
        origins=tuple(origins),
        tallied=any(cases.tallied for cases in sets),
        unique_ids=frozenset(name for name in unique_ids if not Header(name).has(vocabulary.UNITS)),
        unchecked=_unchecked([cases.unchecked for cases in sets if cases.unchecked], names),
    )


def _check_alike(sets: tuple[Cases, ...], models: list[Model]) -> None:
    has_answers = [model.answers is not None for model in models]
    if any(has_answers) and not all(has_answers):
        with_answers, without = (sets[has_answers.index(each)].table for each in (True, False))
        raise Problem(
            f"{capital(with_answers.place)} has the answers of {quoted(models[-1].name)}, and "
            f"{without.place} only its scores.",
            "To follow a model over time, give every file the same columns.",
        )


def _stacked(origins: list[Origin]) -> Origin:
    """Return a table with the columns of the latest, and the rows of all."""
    parts = []
    rows = []
    before = 0
    for origin in origins:
        parts.append(TablePart(origin.table, before))
        rows.append(np.where(origin.rows, origin.rows + before, 0))
        before += int(origin.rows.max(initial=0))
    latest = origins[-1]
    return Origin(replace(latest.table, parts=tuple(parts)), np.concatenate(rows), latest.is_joined)


def _one_frame(sets: tuple[Cases, ...]) -> pd.DataFrame:
    frame = pd.DataFrame({TRUTH: concatenated([cases.truth for cases in sets])}, copy=False)
    for name, one in ((COUNT, 1), (WEIGHT, 1.0), (TAGS, 0)):
        if any(name in cases.frame for cases in sets):
            pieces = [cases.frame.get(name, np.full(len(cases.frame), one)) for cases in sets]
            frame[name] = np.concatenate(pieces)
    return frame


def _one_model(models: list[Model]) -> Model:
    latest = models[-1]
    answers = [model.answers for model in models if model.answers is not None]
    tags = [model.tags for model in models if model.tags is not None]
    scores = {
        name: np.concatenate([_scores_like(model, latest, name) for model in models])
        for name in latest.columns.scores
    }
    return replace(
        latest,
        answers=concatenated(answers) if answers else None,
        tags=np.concatenate(tags) if tags else None,
        scores=pd.DataFrame(scores, copy=False),
    )


def _scores_like(model: Model, latest: Model, name: str) -> Floats:
    """A lone score may have been renamed. Of scores for each class, one may be absent."""
    own = model.columns.scores
    is_lone = len(own) == len(latest.columns.scores) == 1
    for column in own:
        if is_lone or tokens(column) == tokens(name):
            return model.scores[column].to_numpy()
    return np.full(_rows_of(model), np.nan)


def _rows_of(model: Model) -> int:
    return len(model.scores if model.answers is None else model.answers)


def _unchecked(each: list[Unchecked], names: list[str]) -> Unchecked | None:
    if not each:
        return None
    by_name = [[m for own in each for m in own.models if m.name == name] for name in names]
    counts: Ints | None = None
    if any(own.counts is not None for own in each):
        pieces = [
            np.ones(_rows_of(own.models[0]), np.int64) if own.counts is None else own.counts
            for own in each
        ]
        counts = np.concatenate(pieces)
    return Unchecked(tuple(_one_model(own) for own in by_name if own), counts, each[-1].cuts)
