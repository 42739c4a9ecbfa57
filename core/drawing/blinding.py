"""Which columns would tell a checker what the model said, or what someone decided before."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from core.columns.profile import ENOUGH_ROWS, Profile
from core.columns.relations import likeness_of_order
from core.names import vocabulary
from core.names.headers import Header, TruthStrength
from core.stats.arrays import Floats, Ints

_EXPLAINING = frozenset({"reasoning", "explanation", "rationale", "justification", "shap"})
_MISTAKES_LEFT = 0.1  # of those made by always guessing the commonest answer
_SAME_ORDER = 0.98  # of Spearman's correlation
_MOST_BANDS = 20
_LONGEST_MEAN_LABEL = 30  # longer cells are the cases themselves, even where they repeat


def is_named_as_result(column: Profile) -> bool:
    """Whether the header alone marks an answer, a score, a model's reasons or an earlier truth."""
    header = column.header
    if header.predicts or header.truth_strength >= TruthStrength.LIKELY:
        return True
    if header.has(_EXPLAINING) or header.is_one_of(vocabulary.MARKS):
        return True
    is_share = column.fractional and column.within_0_and_1
    return header.scores and (is_share or header.names_model or not header.subject)


def gives_away(cells: list[str], strata: Ints, scores: Sequence[Floats]) -> bool:
    """Judge a column by its cells in some rows, which are about as many from each stratum."""
    if len(cells) < ENOUGH_ROWS or len(set(cells)) < 2:
        return False
    column = Profile("", Header(""), cells)
    texts = pd.Series(cells, dtype=str)
    if _tells(pd.factorize(texts.str.strip() == "")[0], strata):
        return True
    if texts.str.len().mean() > _LONGEST_MEAN_LABEL:
        return False
    codes = pd.factorize(texts)[0]
    starts = pd.factorize(texts.str.replace(r"\d.*", "", regex=True))[0]  # as of "ALERT-1043"
    if _tells(codes, strata) or _tells(starts, strata):
        return True
    if any(_are_bands_of(codes, score) for score in scores):
        return True
    order = column.numbers if column.numeric else pd.factorize(texts, sort=True)[0].astype(float)
    if _runs_in_order(order, strata):
        return True
    return any(likeness_of_order(order, score) > _SAME_ORDER for score in scores)


def _tells(clue: Ints, strata: Ints) -> bool:
    """Whether the other rows with the same clue nearly always give a row's stratum."""
    by_guessing = len(strata) - np.bincount(strata).max()
    rows = pd.DataFrame({"clue": clue, "stratum": strata}).value_counts()
    commonest = rows.groupby("clue").max()
    right = commonest[commonest > 1].sum()
    return bool(by_guessing and len(strata) - right <= _MISTAKES_LEFT * by_guessing)


def _changes_along(order: Floats, codes: Ints) -> int:
    known = ~np.isnan(order)
    in_order = codes[known][np.argsort(order[known], kind="stable")]
    return int(np.count_nonzero(np.diff(in_order)))


def _are_bands_of(codes: Ints, score: Floats) -> bool:
    """Rounding may leave a few rows on the wrong side of each edge."""
    sizes = np.bincount(codes)
    by_chance = len(codes) - sizes.max()
    if len(sizes) > _MOST_BANDS or by_chance < ENOUGH_ROWS or np.isnan(score).all():
        return False
    return bool(_changes_along(score, codes) < len(sizes) + _MISTAKES_LEFT * by_chance)


def _runs_in_order(order: Floats, strata: Ints) -> bool:
    """As row numbers do, in a file that was sorted by the answer."""
    sizes = np.bincount(strata[~np.isnan(order)], minlength=1)
    by_chance = sizes.sum() - sizes.max()
    if by_chance < ENOUGH_ROWS / 2:
        return False
    return bool(_changes_along(order, strata) < len(sizes) + _MISTAKES_LEFT * by_chance)
