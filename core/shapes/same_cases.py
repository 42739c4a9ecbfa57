"""Whether two sets are known to be the same cases, so that their models may be paired."""

from dataclasses import replace

import numpy as np
import pandas as pd

from core.names.spelling import comparable
from core.reading.categories import category_sizes, labelled
from core.reading.fingerprints import repeated
from core.shapes.cases import Cases
from core.shapes.ids import positions_of

_MOST = 0.9  # of the smaller set
_FEW_CORRECTED = 0.02  # of the truths that would differ by chance


def aligned(first: Cases, second: Cases) -> Cases | None:
    """Return the second set in the order of the first, if they have exactly the same ids."""
    if first.ids is None or second.ids is None or len(first.ids) != len(second.ids):
        return None
    if first.counts is not None or second.counts is not None:
        return None
    if len(repeated(second.ids)):
        return None
    positions = positions_of(first.ids, second.ids)
    is_one_to_one = np.all(positions >= 0) and np.all(np.bincount(positions) == 1)
    return second.take(positions) if is_one_to_one else None


def paired(first: Cases, second: Cases) -> Cases | None:
    """Return one set with the models of both, if their ids and their truths agree."""
    other = aligned(first, second)
    if other is None or not same_truth(first, other):
        return None
    added = [replace(model, origin=model.origin + len(first.origins)) for model in other.models]
    return replace(
        first,
        plans=tuple(dict.fromkeys(first.plans + second.plans)),
        models=(*first.models, *added),
        origins=first.origins + other.origins,
        left_out=first.left_out + second.left_out,
    )


def same_truth(first: Cases, second: Cases) -> bool:
    """Whether the truths agree row by row, however they are spelled."""
    first_truth, second_truth = _comparable_truths(first, second)
    return bool(first_truth.equals(second_truth))


def _comparable_truths(first: Cases, second: Cases) -> tuple[pd.Categorical, pd.Categorical]:
    first_labels = [comparable(spelling) for spelling in first.truth.categories]
    second_labels = [comparable(spelling) for spelling in second.truth.categories]
    labels = list({*first_labels, *second_labels})
    return (
        labelled(first.truth.codes, first_labels, labels),
        labelled(second.truth.codes, second_labels, labels),
    )


def are_mostly_same(first: Cases, second: Cases) -> bool:
    """Ids that merely start again in each set come with other truths."""
    ours, theirs = _comparable_truths(first, second)
    if first.counts is not None or second.counts is not None:
        return category_sizes(ours, first.counts) == category_sizes(theirs, second.counts)
    if first.ids is not None and second.ids is not None:
        distinct, places = np.unique(second.ids, return_index=True)
        positions = positions_of(first.ids, distinct)
        is_shared = positions >= 0
        if np.count_nonzero(is_shared) < _MOST * min(len(ours), len(theirs)):
            return False
        ours, theirs = ours[is_shared], theirs[places[positions[is_shared]]]
    elif len(ours) != len(theirs):
        return False
    shares = np.bincount(ours.codes + 1) / len(ours)
    by_chance = 1 - shares @ shares
    return bool(np.mean(ours.codes != theirs.codes) < _FEW_CORRECTED * by_chance)
