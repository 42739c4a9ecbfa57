"""Scores on another scale in some period's file, which the same cut-off cannot serve."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.dataset.scores import as_shares
from core.periods.notes import ScoresRescaled
from core.problems import Problem
from core.shapes.cases import Cases, Model
from core.text import quoted

_FEWEST_SCORES = 20
_BEYOND_A_SHARE = 2.5
_TIMES_AS_LARGE = 8
_ALIKE = 3  # times as large, at most, once percentages are made shares


class _Scale(NamedTuple):
    low: float
    high: float
    size: float  # without the few furthest from 0
    cases: Cases

    @property
    def is_share(self) -> bool:
        return self.low >= 0 and self.high <= 1

    def differs_from(self, other: "_Scale") -> bool:
        """Shares that shrink are no other scale: that is how a model fails."""
        smaller, larger = sorted(max(each.size, 1) for each in (self, other))
        has_a_share = self.is_share or other.is_share
        return larger >= (_BEYOND_A_SHARE if has_a_share else _TIMES_AS_LARGE * smaller)

    def is_percentage_of(self, other: "_Scale") -> bool:
        fits = other.is_share and self.low >= 0 and self.high <= 100
        return fits and other.size / _ALIKE <= self.size / 100 <= other.size * _ALIKE


def on_one_scale(sets: Sequence[Cases]) -> tuple[tuple[Cases, ...], list[ScoresRescaled]]:
    """Keep to the oldest file's scale, on which any cut-off was chosen."""
    oldest: dict[str, _Scale] = {}
    result = []
    notes = []
    for cases in sets:
        for model in cases.models:
            own = _scale_of(model, cases)
            if own is None or not own.differs_from(first := oldest.setdefault(model.name, own)):
                continue
            if own.is_percentage_of(first) or first.is_percentage_of(own):
                cases = _rescaled(cases, model.name, to_shares=first.is_share)
                notes.append(ScoresRescaled(cases.table.place, first.is_share))
            elif model.answers is None:
                raise _other_scales(model, first, own)
        result.append(cases)
    return tuple(result), list(dict.fromkeys(notes))


def _scale_of(model: Model, cases: Cases) -> _Scale | None:
    values = model.scores.to_numpy()
    values = values[np.isfinite(values)] if values.size else values
    if values.size < _FEWEST_SCORES:
        return None
    return _Scale(values.min(), values.max(), float(np.quantile(np.abs(values), 0.99)), cases)


def _rescaled(cases: Cases, name: str, to_shares: bool) -> Cases:
    def converted(model: Model) -> Model:
        if model.name != name:
            return model
        scores = model.scores.apply(as_shares) if to_shares else (100 * model.scores).round(12)
        return replace(model, scores=scores)

    return replace(cases, models=tuple(map(converted, cases.models)))


def _other_scales(model: Model, *scales: _Scale) -> Problem:
    first, second = (
        f"from {each.low:.4g} to {each.high:.4g} in {each.cases.table.place}" for each in scales
    )
    return Problem(
        f"The scores of {quoted(model.name)} run {first}, but {second}.",
        "No cut-off can serve both. Put them on one scale, or add the model’s own answers.",
    )
