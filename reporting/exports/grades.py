"""The figures of grades as plain data, for the command's JSON and the workbook."""

from collections.abc import Callable, Iterator
from typing import Any

from core.analysis.scorecard import Scorecard
from core.stats.grading import TOO_HIGH, TOO_LOW, Distance
from core.stats.rates import Estimate
from reporting.exports.xlsx import SheetRow
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.grades import DISTANCE_TITLES, KAPPA, WITHIN_ONE

Data = dict[str, Any]

GRADES_HEADER = ["Model", "Part", "Item", "Value", f"Low ({RANGE_LEVEL})", f"High ({RANGE_LEVEL})"]
_LEANS = {Distance.ONE_LOW: "low", Distance.ONE_HIGH: "high"}


def ordered_data(card: Scorecard, as_data: Callable[[Estimate], Data]) -> Data | None:
    grading, scale = card.grading, card.task.scale
    if grading is None or scale is None:
        return None
    return {
        "order": list(scale.names),
        "within_one": as_data(grading.within_one.estimate("there are no cases")),
        "too_high": int(grading.share(*TOO_HIGH).part),
        "too_low": int(grading.share(*TOO_LOW).part),
        "lean": _LEANS[grading.lean] if grading.lean else None,
        "by_distance": {kind.name.lower(): int(grading.share(kind).part) for kind in Distance},
        "weighted_kappa": as_data(grading.kappa),
    }


def grade_rows(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        parts = [("All", model)]
        parts += [(f"Group {name}", own) for name, own in model.get("groups", {}).items()]
        parts += [(f"Period {own['name']}", own) for own in model["periods"]]
        for title, part in parts:
            if ordered := part.get("ordered"):
                yield from ([model["name"], title, *row] for row in _rows(ordered))


def _rows(ordered: Data) -> Iterator[SheetRow]:
    for title, key in ((WITHIN_ONE, "within_one"), (KAPPA, "weighted_kappa")):
        estimate = ordered[key]
        yield [title, estimate["value"], estimate.get("low"), estimate.get("high")]
    for kind, title in DISTANCE_TITLES.items():
        yield [title, ordered["by_distance"][kind.name.lower()], None, None]
    yield ["Clear lean", ordered["lean"] or "none", None, None]
