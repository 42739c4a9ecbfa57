"""The strata that a model's answers or scores give, and what a checker may pick from."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.names.declining import sounds_unsure
from core.names.headers import Header
from core.names.spelling import class_keys, is_missing, natural_order
from core.names.tag_lists import lists_tags, splitter_for
from core.reading.categories import categorical, category_sizes
from core.reading.returned.record import NO_TAGS
from core.shapes.cases import Model
from core.stats.arrays import Floats, Ints

_YES_AND_NO = ("yes", "no")
_BANDS = ("a low score", "a high score")
_TAG_COUNTS = (NO_TAGS, "one tag", "several tags")
_TOP_SHARE = 0.1  # of scores that give no answer of their own


class SplitBy(Enum):
    ANSWER = auto()
    SCORE = auto()
    TAG_COUNT = auto()


class Split(NamedTuple):
    by: SplitBy
    codes: Ints  # each row's stratum, or -1 where the model gave nothing
    names: tuple[str, ...]
    labels: tuple[str, ...]  # what a checker may pick from

    @property
    def sizes(self) -> list[int]:
        return [int(size) for size in np.bincount(self.codes[self.codes >= 0])]


def split_of(model: Model) -> Split:
    if model.answers is None:
        is_score_of_zero = Header(model.name).subject == ("0",)
        labels = ("0", "1") if is_score_of_zero else _YES_AND_NO
        return _by_score(model.scores.iloc[:, 0].to_numpy(), labels)
    if lists_tags(category_sizes(model.answers)):
        return _by_tag_count(model.answers)
    split = _by_answer(model.answers)
    return split._replace(labels=model.columns.score_classes or split.labels)


def _usual_spellings(sizes: Counter[str]) -> dict[str, str]:
    """Give each spelling the commonest one of its class."""
    keys = class_keys(sizes)
    name_of: dict[str, str] = {}
    for spelling, _ in sizes.most_common():
        name_of.setdefault(keys[spelling], spelling.strip())
    return {spelling: name_of[key] for spelling, key in keys.items()}


def _by_answer(answers: pd.Categorical) -> Split:
    sizes = {cell: n for cell, n in category_sizes(answers).items() if not is_missing(cell)}
    usual = _usual_spellings(Counter(sizes))
    names = tuple(sorted(set(usual.values()), key=natural_order))
    places = {name: place for place, name in enumerate(names)}
    codes = [places[usual[cell]] if cell in usual else -1 for cell in answers.categories]
    classes = tuple(name for name in names if not sounds_unsure(name))
    labels = classes if len(classes) > 1 else names
    return Split(SplitBy.ANSWER, np.array([*codes, -1], np.int16)[answers.codes], names, labels)


def _by_tag_count(answers: pd.Categorical) -> Split:
    """A blank is an answer too, and where the missed tags hide."""
    sizes = category_sizes(answers)
    splitter = splitter_for(sizes)
    tags: Counter[str] = Counter()
    counts = []
    for cell in answers.categories:
        own = [tag for tag in splitter.tags_in(cell) if not is_missing(tag) and tag != NO_TAGS]
        tags.update(dict.fromkeys(own, sizes.get(cell, 0)))
        counts.append(min(len(own), len(_TAG_COUNTS) - 1))
    labels = sorted(set(_usual_spellings(tags).values()), key=natural_order)
    codes = np.array([*counts, -1], np.int16)[answers.codes]
    return _in_bands(SplitBy.TAG_COUNT, codes, _TAG_COUNTS, (*labels, NO_TAGS))


def _by_score(scores: Floats, labels: tuple[str, ...]) -> Split:
    known = scores[~np.isnan(scores)]
    cut = 0.5
    if len(known) and not 0 <= known.min() < cut <= known.max() <= 1:
        cut = float(np.quantile(known, 1 - _TOP_SHARE))
    return _in_bands(SplitBy.SCORE, np.where(np.isnan(scores), -1, scores >= cut), _BANDS, labels)


def _in_bands(by: SplitBy, codes: Ints, names: tuple[str, ...], labels: tuple[str, ...]) -> Split:
    bands = categorical(codes, list(names)).remove_unused_categories()
    return Split(by, bands.codes, tuple(bands.categories), labels)
