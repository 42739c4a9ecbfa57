"""Weak spots as plain data, and as the rows of a sheet."""

from collections.abc import Iterator
from typing import Any

from core.analysis.spots.search import SpotSearch, WeakSpot
from core.analysis.task import ErrorKind
from core.review import Review
from reporting.exports.xlsx import SheetRow
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.terms import RATE_NAMES
from reporting.wording.voice import Voice
from reporting.wording.weak_spots import nothing_found, spot_headline, what_was_searched, where

SPOTS_HEADER = [
    "Model",
    "Place",
    "Rate",
    "There",
    f"Low ({RANGE_LEVEL})",
    f"High ({RANGE_LEVEL})",
    "Elsewhere",
    "Share of the cases",
    "Share of these errors",
    "In words",
]
RATE_KEYS = {
    ErrorKind.MISSES: "miss",
    ErrorKind.FALSE_ALARMS: "false_alarm",
    ErrorKind.MISTAKES: "error",
    ErrorKind.FAR_OUT: "large_mistake",
    ErrorKind.UNSURE: "no_answer",
}


def weak_spots_data(review: Review) -> dict[str, Any]:
    """Return the described model's keys in the JSON."""
    search = review.in_full().weak_spots
    assert search
    voice = Voice.of(review)
    searched = {
        "columns": list(search.columns),
        "rows": search.rows_searched,
        "text": _search_text(search, voice),
    }
    return {
        "weak_spots": [_spot(spot, voice) for spot in search.spots],
        "weak_spot_search": searched if search.was_due else None,
    }


def weak_spot_rows(review: Review) -> Iterator[SheetRow]:
    for model in review.models:
        search = review.in_full().about(model).weak_spots
        if search is None or not search.was_due:
            continue
        voice = Voice.of(review, model)
        for spot in search.spots:
            rates = [spot.own.value, *spot.own.range(), spot.against.value]
            shares = [spot.share_of_cases, spot.share_of_errors]
            text = str(spot_headline(spot, voice))
            yield [model.name, where(spot), RATE_NAMES[spot.kind], *rates, *shares, text]
        yield [model.name, *[None] * (len(SPOTS_HEADER) - 2), _search_text(search, voice)]


def _search_text(search: SpotSearch, voice: Voice) -> str:
    outcome = "" if search.spots else nothing_found(search, voice)
    return f"{outcome} {what_was_searched(search)}".strip()


def _spot(spot: WeakSpot, voice: Voice) -> dict[str, Any]:
    low, high = spot.own.range()
    return {
        "columns": spot.columns,
        "conditions": [
            {"column": each.column, "relation": each.relation.value, "value": each.value}
            for each in spot.conditions
        ],
        "rate": RATE_KEYS[spot.kind],
        "text": str(spot_headline(spot, voice)),
        "value": spot.own.value,
        "low": low,
        "high": high,
        "against": spot.against.value,
        "share_of_cases": spot.share_of_cases,
        "share_of_errors": spot.share_of_errors,
    }
