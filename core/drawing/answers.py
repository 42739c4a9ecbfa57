"""A model's columns in a table that has no truth to go by, and the strata that they give."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.columns.derived import shared_ends
from core.columns.plan import ModelColumns, Plan
from core.columns.planner import Planner
from core.columns.profile import Profile
from core.columns.relations import add_up_to_one
from core.names import vocabulary
from core.names.declining import sounds_unsure
from core.names.headers import Header, TruthStrength
from core.names.spelling import class_keys, is_missing, natural_order
from core.problems import ColumnsNotFound, Problem
from core.reading.categories import categorical, category_sizes
from core.shapes.cases import Model
from core.stats.arrays import Floats, Ints
from core.text import capital, quoted_list

_YES_AND_NO = ("yes", "no")
_BANDS = ("low score", "high score")
_NEARLY_ALL = 0.95
_TOP_SHARE = 0.1  # of scores that give no answer of their own


class Split(NamedTuple):
    codes: Ints  # each row's stratum, or -1 where the model gave nothing
    names: tuple[str, ...]
    labels: tuple[str, ...]  # what a checker may pick from
    by_score: bool = False


def plan_without_truth(planner: Planner) -> Plan:
    """The usual rules need the truth's labels, so the model's own stand in for them."""
    columns = planner.chosen_predictions or planner.free
    answers = planner.chosen_answers or _likely_answers(planner)
    answers = [column for column in answers if column.could_be_labels]
    scores = [column for column in columns if column not in answers and column.numeric]
    if not planner.chosen_predictions:
        scores = [column for column in scores if _is_named_as_score(column)]
    if answers:
        models = _beside_answers(planner, answers)
    elif scores:
        models = _of_scores(scores)
    else:
        raise ColumnsNotFound(
            f"{capital(planner.table.place)} has no column that is named as a model’s answer "
            "or score.",
            f"Say which it is. The columns are {quoted_list(planner.table.names, 12)}.",
            "--predicted COLUMN or --score COLUMN",
        )
    return Plan(planner.table, models=models, sources=planner.sources_of(*planner.columns))


def _likely_answers(planner: Planner) -> list[Profile]:
    if planner.chosen_scores:
        return []
    labels = [each for each in planner.free if each.could_be_labels and not each.header.decoy]
    labels = [each for each in labels if each.header.truth_strength < TruthStrength.CERTAIN]
    hinted = [
        each
        for each in labels
        if each.header.has(vocabulary.WEAK_PREDICTED | vocabulary.ALGORITHMS)
        if not each.header.scores and len(each.labels) > 1
    ]
    # Whoever asks for a sample has no truth, so a bare "label" is the model's.
    bare = [
        each
        for each in labels
        if each.header.truth_strength is TruthStrength.LIKELY and _is_filled(each)
    ]
    lone = hinted or bare
    return [each for each in labels if each.header.predicts] or (lone if len(lone) == 1 else [])


def _is_filled(column: Profile) -> bool:
    """Truths that have begun to come in leave most rows blank."""
    return sum(column.sizes.values()) >= _NEARLY_ALL * column.rows


def _is_named_as_score(column: Profile) -> bool:
    header = column.header
    if column.within_0_and_1 and column.fractional:
        return header.scores or header.predicts or header.names_model
    return header.scores and (not header.subject or header.names_model)


def _beside_answers(planner: Planner, answers: list[Profile]) -> tuple[ModelColumns, ...]:
    first = answers[0]
    stand_in = Profile("", Header("actual"), first.sample, first.all_labels)
    names = [column.name for column in answers]
    try:
        models = planner.models(stand_in).models
    except Problem:
        models = ()
    if models and models[0].answer in names:
        return models
    return tuple(ModelColumns(name) for name in names)


def _of_scores(scores: list[Profile]) -> tuple[ModelColumns, ...]:
    names = tuple(column.name for column in scores)
    if len(scores) < 2 or not add_up_to_one(scores):
        return tuple(ModelColumns(scores=(name,)) for name in names)
    start, end = shared_ends(names)
    labels = tuple(name.removeprefix(start).removesuffix(end) for name in names)
    return (ModelColumns("", names, labels, answers_by_highest_score=True),)


def split_by(model: Model) -> Split:
    if model.answers is None:
        split = _by_score(model.scores.iloc[:, 0].to_numpy())
        scores_zero = Header(model.name).subject == ("0",)
        return split._replace(labels=("0", "1")) if scores_zero else split
    split = _by_answer(model.answers)
    return split._replace(labels=model.columns.score_classes or split.labels)


def _by_answer(answers: pd.Categorical) -> Split:
    """The spellings of one answer are one stratum, under the commonest of them."""
    sizes = Counter(
        {cell: n for cell, n in category_sizes(answers).items() if not is_missing(cell)}
    )
    keys = class_keys(sizes)
    name_of: dict[str, str] = {}
    for spelling, _ in sizes.most_common():
        name_of.setdefault(keys[spelling], spelling.strip())
    names = sorted(name_of.values(), key=natural_order)
    places = {name: place for place, name in enumerate(names)}
    codes = [places[name_of[keys[cell]]] if cell in keys else -1 for cell in answers.categories]
    classes = [name for name in names if not sounds_unsure(name)]
    labels = classes if len(classes) > 1 else names
    return Split(np.array([*codes, -1], np.int16)[answers.codes], tuple(names), tuple(labels))


def _by_score(scores: Floats) -> Split:
    known = scores[~np.isnan(scores)]
    cut = 0.5
    if len(known) and not 0 <= known.min() < cut <= known.max() <= 1:
        cut = float(np.quantile(known, 1 - _TOP_SHARE))
    codes = np.where(np.isnan(scores), -1, scores >= cut)
    bands = categorical(codes, list(_BANDS)).remove_unused_categories()
    return Split(bands.codes, tuple(bands.categories), _YES_AND_NO, by_score=True)
