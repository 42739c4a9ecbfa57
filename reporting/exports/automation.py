"""What can be automated, as plain data and as the rows of a sheet."""

import math
from collections.abc import Iterator
from typing import Any

from core.analysis.automation.outlook import Triage
from core.review import Review
from core.stats.ladder import Rung, Telling
from core.stats.rates import Estimate
from reporting.exports.xlsx import SheetRow
from reporting.sections.automation import is_reported
from reporting.wording.automation import Handover
from reporting.wording.estimates import RANGE_LEVEL

AUTOMATION_HEADER = [
    "Model",
    "Accuracy wanted",
    "Part",
    "Cut-off",
    "Share left to the model",
    "Right on those",
    f"Low ({RANGE_LEVEL})",
    f"High ({RANGE_LEVEL})",
    "Mistakes",
    "In words",
]


def automation_data(review: Review) -> dict[str, Any] | None:
    handover = Handover.of(review) if is_reported(review) else None
    if handover is None:
        return None
    outlook = handover.outlook
    data: dict[str, Any] = {
        "wanted": handover.wanted,
        "column": outlook.column or None,
        "informative": outlook.telling is Telling.BETTER,
        "text": str(handover.headline()),
    }
    if isinstance(outlook, Triage):
        bands = outlook.bands(handover.wanted)
        both = _figures(*outlook.together(bands)) if bands.share else _figures(None, None)
        return data | {
            "cutoff": None,
            **both,
            "clear": _end(handover, outlook, bands.cleared, flags=False),
            "flag": _end(handover, outlook, bands.flagged, flags=True),
        }
    classes = {
        handover.class_names[answer]: _rung(handover, ladder.reach(handover.wanted))
        for answer, ladder in outlook.by_answer.items()
    }
    return data | _rung(handover, outlook.ladder.reach(handover.wanted)) | {"classes": classes}


def automation_rows(models: list[dict[str, Any]]) -> Iterator[SheetRow]:
    for model in models:
        data = model["automation"]
        if not data:
            continue
        parts = {"All": data}
        parts |= {key.title(): data[key] for key in ("clear", "flag") if key in data}
        parts |= {f"Model said {name}": own for name, own in data.get("classes", {}).items()}
        for name, part in parts.items():
            accuracy = [part["accuracy"].get(key) for key in ("value", "low", "high")]
            figures = [part["cutoff"], part["share"]["value"], *accuracy, part["mistakes"]]
            yield [model["name"], data["wanted"], name, *figures, part.get("text")]


def _figures(share: Estimate | None, accuracy: Estimate | None) -> dict[str, Any]:
    if share is None or accuracy is None:
        nothing = {"value": None, "reason": "nothing can be left to the model"}
        return {"share": {"value": 0.0}, "accuracy": nothing, "mistakes": 0}
    return {
        "share": {"value": share.value, "low": share.low, "high": share.high},
        "accuracy": {"value": accuracy.value, "low": accuracy.low, "high": accuracy.high},
        "mistakes": int(accuracy.whole - accuracy.part),
    }


def _rung(handover: Handover, rung: Rung | None) -> dict[str, Any]:
    if rung is None:
        return {"cutoff": None, **_figures(None, None)}
    cutoff = handover.outlook.words.get(rung.level, rung.level)
    return {"cutoff": cutoff, **_figures(rung.share, rung.accuracy)}


def _end(handover: Handover, triage: Triage, rung: Rung | None, flags: bool) -> dict[str, Any]:
    data = _rung(handover, rung)
    if rung is None:
        return data
    is_under = triage.is_low_end(flags)
    if is_under:
        data["cutoff"] = None if math.isinf(rung.level) else -rung.level
    return data | {"under": is_under, "text": handover.end_rule(triage, rung, flags)}
