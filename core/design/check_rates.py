"""Whether cases were checked more often under some answers than under others."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.shapes.cases import Cases, Model, Unchecked
from core.stats.arrays import Floats, Ints, Mask, tally
from core.stats.rates import Rate
from core.stats.significance import fisher_p

_LEAST_RATIO = 1.1
_LEVEL = 0.001
_CUTS_TRIED = 100  # the search for a cut in the scores counts as this many tests
_SCREENED_ROWS = 200_000
_NEGLIGIBLE_SHARE = 0.01


@dataclass(frozen=True, eq=False)
class Strata:
    """The checked rows and then the unchecked, sorted by how often their like were checked."""

    codes: Ints  # from 0 up
    is_checked: Mask
    counts: Ints | None

    @cached_property
    def sizes(self) -> Ints:
        return tally(self.codes, int(self.codes.max()) + 1, self.counts)

    @cached_property
    def checked(self) -> Ints:
        counts = None if self.counts is None else self.counts[self.is_checked]
        return tally(self.codes[self.is_checked], len(self.sizes), counts)

    @property
    def are_uneven(self) -> bool:
        return len(self.sizes) > 1

    @property
    def shares(self) -> Floats:
        return self.checked / np.maximum(self.sizes, 1)

    @property
    def leave_some_unseen(self) -> bool:
        """Whether a stratum has no checked case, and is more than a stray answer."""
        unseen = self.sizes[self.checked == 0]
        if unseen.sum() >= _NEGLIGIBLE_SHARE * self.sizes.sum():
            return True
        overall = self.checked.sum() / self.sizes.sum()
        return bool(np.any((1 - overall) ** unseen < _LEVEL))

    def by(self, codes: Ints) -> "Strata":
        return Strata(codes, self.is_checked, self.counts)

    def split_by(self, answers: Ints) -> "Strata":
        pairs = self.codes.astype(np.int64) * (int(answers.max()) + 1) + answers
        return self.by(pd.factorize(pairs)[0])


class _Answers(NamedTuple):
    """One model's answers, as codes from 0 up."""

    codes: Ints
    cut: float | None = None  # where scores stand in for answers, the score that parts them

    @property
    def tests(self) -> int:
        return 1 if self.cut is None else _CUTS_TRIED


def strata_of(cases: Cases, unchecked: Unchecked) -> Strata:
    """Split the rows by each model's answers, as far as that changes how often they were checked.

    Rows that were all checked equally often stay in one stratum.
    """
    strata = _unsplit(cases, unchecked)
    candidates = list(_answers_by_model(cases, unchecked, strata).values())
    # Rival models agree with the one that the check followed, so that one has to come first.
    candidates.sort(key=lambda each: -_unevenness(strata.by(each.codes)))
    for answers in candidates:
        finer = strata.split_by(answers.codes) if strata.are_uneven else strata.by(answers.codes)
        if _differ_within(strata, finer, answers.tests * len(candidates)):
            strata = strata.split_by(answers.codes)
    return strata


def cuts_followed(cases: Cases, unchecked: Unchecked) -> dict[str, float]:
    """Return, for each model of scores alone that the checking followed, the cut-off it used."""
    whole = _unsplit(cases, unchecked)
    return {
        name: answers.cut
        for name, answers in _answers_by_model(cases, unchecked, whole).items()
        if answers.cut is not None and _differ_within(whole, whole.by(answers.codes), answers.tests)
    }


def _unsplit(cases: Cases, unchecked: Unchecked) -> Strata:
    answered = _answered(unchecked)
    rows = len(cases.frame) + np.count_nonzero(answered)
    is_checked = np.zeros(rows, bool)
    is_checked[: len(cases.frame)] = True
    counts = None
    if cases.counts is not None and unchecked.counts is not None:
        counts = np.concatenate([cases.counts, unchecked.counts[answered]])
    return Strata(np.zeros(rows, np.int8), is_checked, counts)


def _answers_by_model(cases: Cases, unchecked: Unchecked, whole: Strata) -> dict[str, _Answers]:
    checked = {model.name: model for model in cases.models}
    answered = _answered(unchecked)
    return {
        model.name: _answers_of(checked[model.name], model.take(answered), whole)
        for model in unchecked.models
    }


def _answered(unchecked: Unchecked) -> Mask:
    """A row that lacks an answer would be left out even if it had been checked."""
    given = [
        model.scores.iloc[:, 0].notna().to_numpy()
        if model.answers is None
        else ~model.answers.isna()
        for model in unchecked.models
    ]
    rows: Mask = np.logical_and.reduce(given)
    return rows


def _answers_of(checked: Model, unchecked: Model, whole: Strata) -> _Answers:
    if checked.answers is not None and unchecked.answers is not None:
        return _Answers(np.concatenate([checked.answers.codes, unchecked.answers.codes]))
    scores = np.concatenate([model.scores.iloc[:, 0].to_numpy() for model in (checked, unchecked)])
    step = len(scores) // _SCREENED_ROWS + 1
    cut = _sharpest_cut(scores[::step], whole.is_checked[::step])
    rough = whole.by((scores >= cut).view(np.int8))
    if step > 1 and _differ_within(whole, rough, _CUTS_TRIED):
        cut = _sharpest_cut(scores, whole.is_checked)
    return _Answers((scores >= cut).view(np.int8), cut)


def _sharpest_cut(scores: Floats, is_checked: Mask) -> float:
    """Return the score at which the share checked changes most clearly."""
    values, places = np.unique(scores, return_inverse=True)
    if len(values) < 2:
        return float(values[0])
    rows_below = np.cumsum(np.bincount(places))[:-1]
    checked_below = np.cumsum(np.bincount(places, is_checked))[:-1]
    fit = _log_likelihood(checked_below, rows_below)
    fit += _log_likelihood(is_checked.sum() - checked_below, len(scores) - rows_below)
    return float(values[np.argmax(fit) + 1])


def _unevenness(strata: Strata) -> float:
    return float(_log_likelihood(strata.checked, strata.sizes).sum())


def _log_likelihood(checked: Ints | Floats, rows: Ints) -> Floats:
    """Return how well each share accounts for which of its rows were checked."""
    total = np.zeros(len(rows))
    for part in (checked, rows - checked):
        total += part * np.log(np.maximum(part, 1) / np.maximum(rows, 1))
    return total


def _differ_within(coarse: Strata, finer: Strata, tests: int) -> bool:
    """Whether some part of a stratum was checked clearly more or less often than the rest of it."""
    parents = np.zeros(len(finer.sizes), coarse.codes.dtype)
    parents[finer.codes] = coarse.codes
    parts = np.flatnonzero(finer.sizes).tolist()
    level = _LEVEL / (tests * max(len(parts) - 1, 1))
    for part in parts:
        own = Rate(int(finer.checked[part]), int(finer.sizes[part]))
        parent = parents[part]
        rest = Rate(int(coarse.checked[parent]) - own.part, int(coarse.sizes[parent]) - own.whole)
        if _clearly_differ(own, rest, level):
            return True
    return False


def are_checked_unevenly(checked: Ints, sizes: Ints) -> bool:
    """Whether one of some sets of rows was checked clearly more or less often than the others."""
    whole = Rate(int(checked.sum()), int(sizes.sum()))
    shares = map(Rate, checked.tolist(), sizes.tolist())
    return any(_clearly_differ(own, whole - own, _LEVEL / len(sizes)) for own in shares)


def _clearly_differ(own: Rate, rest: Rate, level: float) -> bool:
    if not own.whole or not rest.whole:
        return False
    lower, higher = sorted([own.value, rest.value])
    return higher >= _LEAST_RATIO * lower and fisher_p(own, rest) < level
