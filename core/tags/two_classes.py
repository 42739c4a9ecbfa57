"""Tags as two classes, so that all that follows is an ordinary review.

One tag sought is present or absent in each case. With none sought, every tag of every case is a
decision of its own, and the decisions of one case belong together.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.dataset.dataset import Dataset
from core.dataset.periods import Periods
from core.dataset.tagging import PRESENCE, Tagging, two_classes
from core.labels.classes import Classes
from core.problems import Problem
from core.reading.categories import categorical
from core.shapes.cases import CLUSTER, COUNT, TAGS, TRUTH, Cases, LeftOut
from core.stats.arrays import Ints, Mask
from core.stats.tag_sets import TagFigures, TagSets

# Beyond this, a counted row stays one cluster, which only makes the ranges wider.
_MOST_CASES_SPELT_OUT = 1_000_000


class InTwoClasses(NamedTuple):
    dataset: Dataset
    rows: list[Ints | slice]  # for each set of cases, the former row of each new one

    def periods(self, former: Dataset, periods: Periods) -> Periods:
        codes, weights = {}, {}
        for old, new, rows in zip(former.case_sets, self.dataset.case_sets, self.rows, strict=True):
            codes[new] = periods.codes[old][rows]
            if old in periods.weights:
                weights[new] = periods.weights[old][rows]
        return replace(periods, codes=codes, weights=weights)


def with_figures(dataset: Dataset, tagging: Tagging) -> Tagging:
    _check_tells_the_misses(dataset)
    figures = {}
    for cases in dataset.case_sets:
        truth, *said = _set_codes(cases)
        for model, answers in zip(cases.models, said, strict=True):
            figures[model.name] = TagFigures(
                tagging.classes.names, tagging.sets, truth, answers, cases.counts, cases.sampling
            )
    return replace(tagging, figures=figures)


def in_two_classes(dataset: Dataset, tagging: Tagging, sought: int | None) -> InTwoClasses:
    classes = PRESENCE
    if sought is not None:
        tag = tagging.classes.members[sought]
        classes = two_classes(tag, f"not {tag.name}")
    case_sets = []
    former_rows: list[Ints | slice] = []
    for cases in dataset.case_sets:
        if sought is None:
            rows, cases, sides = _decisions(cases, tagging.sets)
            former_rows.append(rows)
        else:
            holds = tagging.sets.holding(sought)
            sides = [holds[codes] for codes in _set_codes(cases)]
            former_rows.append(slice(None))
        left_out = tuple(_left_out(each, tagging.sets, sought) for each in cases.left_out)
        case_sets.append(replace(_labelled(cases, sides, classes), left_out=left_out))
    tagging = replace(tagging, sought=sought)
    dataset = replace(dataset, classes=classes, case_sets=tuple(case_sets), tagging=tagging)
    return InTwoClasses(dataset, former_rows)


def _check_tells_the_misses(dataset: Dataset) -> None:
    if not dataset.design.tells_the_misses:
        raise Problem(
            "With several tags, Plainscore needs every case checked, or a random sample of them.",
            "Cases that were picked because they drew attention tell only a tag’s precision. For "
            "that, make a yes-or-no column for the tag, and review it.",
        )


def _set_codes(cases: Cases) -> list[Ints]:
    """Those of the truth, and then of each model."""
    return [cases.frame[TAGS].to_numpy(), *(m.tags for m in cases.models if m.tags is not None)]


def _decisions(cases: Cases, sets: TagSets) -> tuple[Ints, Cases, list[Mask]]:
    """Gather a case's like decisions in one counted row, so that absent tags cost nothing."""
    rows = np.arange(len(cases.frame))
    like_cases = np.ones(len(rows), np.int64) if cases.counts is None else cases.counts
    if cases.clusters is None and like_cases.sum() <= _MOST_CASES_SPELT_OUT:
        rows = np.repeat(rows, like_cases)
        like_cases = np.ones(len(rows), np.int64)
    keys = [sets.keys(codes[rows]) for codes in _set_codes(cases)]
    places, named = pd.factorize(np.concatenate(keys))
    bits = np.repeat(2 ** np.arange(len(keys)), list(map(len, keys)))
    patterns = np.bincount(places, bits).astype(np.int64)
    owners = named // sets.width
    unnamed = sets.width - np.bincount(owners, minlength=len(rows))
    decisions = pd.DataFrame(
        {
            "owner": np.concatenate([owners, np.arange(len(rows))]),
            "pattern": np.concatenate([patterns, np.zeros(len(rows), np.int64)]),
            "tags": np.concatenate([np.ones(len(owners), np.int64), unnamed]),
        }
    )
    gathered = decisions[decisions["tags"] > 0].groupby(["owner", "pattern"], as_index=False).sum()
    owner, pattern, tags = (gathered[name].to_numpy() for name in decisions)
    spread = cases.take(rows[owner]).with_column(COUNT, tags * like_cases[owner])
    if cases.clusters is None:
        spread = spread.with_column(CLUSTER, owner)
    return rows[owner], spread, [(pattern >> side) & 1 == 1 for side in range(len(keys))]


def _labelled(cases: Cases, sides: list[Mask], classes: Classes) -> Cases:
    truth, *said = (categorical((~side).view(np.int8), classes.names) for side in sides)
    frame = cases.frame.copy(deep=False)
    frame[TRUTH] = truth
    models = (replace(model, answers=own) for model, own in zip(cases.models, said, strict=True))
    return replace(cases, frame=frame, models=tuple(models))


def _left_out(rows: LeftOut, sets: TagSets, sought: int | None) -> LeftOut:
    tags = sets.tally(rows.by_tags)
    per_case, present = (sets.width, tags.total()) if sought is None else (1, tags[sought])
    by_class = {0: present, 1: sum(rows.by_tags.values()) * per_case - present}
    return replace(rows, cases=rows.cases * per_case, by_class=by_class, by_answer={})
