"""Choices as JSON, under the names that a saved review gives them.

Those names are fixed by the files that users hold. A field may be renamed; its saved name may not.
"""

import math
import types
from dataclasses import replace
from enum import Enum
from typing import Any, get_args, get_origin, get_type_hints

from core.choices.model import (
    Choices,
    Cutoff,
    Design,
    Grouping,
    LabelRules,
    LastTime,
    ReportDetails,
    Roles,
    Scenario,
    Source,
    Timing,
)
from core.names import typed_numbers

# For each record: the name in the file, and the field that it fills.
SAVED_NAMES: dict[type, dict[str, str]] = {
    Choices: {
        "sources": "sources",
        "roles": "roles",
        "labels": "labels",
        "positive": "sought",
        "noun": "noun",
        "model": "model",
        "cutoffs": "cutoffs",
        "scenario": "scenario",
        "grouping": "grouping",
        "report": "report",
        "design": "design",
        "kept_out": "kept_out",
        "timing": "timing",
        "confidence": "confidence",
        "automate": "automate",
    },
    Design: {"only": "only", "weight": "weight", "cluster": "cluster", "checked": "checked"},
    Timing: {
        "column": "column",
        "files": "files",
        "every": "every",
        "period": "period",
        "date_order": "date_order",
    },
    Source: {
        "path": "path",
        "text": "text",
        "title": "title",
        "sheet": "sheet",
        "header_row": "header_row",
        "separator": "separator",
        "encoding": "encoding",
        "skip_hidden_rows": "skip_hidden_rows",
    },
    Roles: {
        "actual": "truth",
        "predicted": "answers",
        "scores": "scores",
        "count": "count",
        "id": "id",
        "model_column": "model_column",
        "truth_file": "truth_file",
        "matrix_rows": "matrix_rows",
        "matrix": "matrix",
        "right": "right",
    },
    LabelRules: {
        "same": "same",
        "merged": "merged",
        "apart": "apart",
        "keep": "keep",
        "missing": "missing",
        "names": "names",
        "order": "order",
        "score_for": "score_for",
        "grades": "grades",
        "at_least": "at_least",
        "unsure": "unsure",
        "tags": "tags",
    },
    Cutoff: {"value": "value", "tuned": "tuned", "model": "model", "tuned_on": "tuned_on"},
    Scenario: {
        "cost_miss": "cost_miss",
        "cost_false_alarm": "cost_false_alarm",
        "unit": "unit",
        "prevalence": "prevalence",
        "volume": "volume",
        "targets": "targets",
        "class_targets": "class_targets",
    },
    Grouping: {"column": "column", "reference": "reference", "date_order": "date_order"},
    ReportDetails: {
        "title": "title",
        "author": "author",
        "date": "date",
        "model_name": "model_name",
        "positive_noun": "sought_noun",
        "positive_noun_for": "sought_noun_for",
        "cases_from": "cases_from",
        "truth_from": "truth_from",
        "notes": "notes",
        "recommendation": "recommendation",
        "decision": "decision",
        "owner": "owner",
        "decision_date": "decision_date",
        "logo": "logo",
        "signature": "signature",
        "paper": "paper",
        "brief": "brief",
        "omitted": "omitted",
        "marbles": "marbles",
        "written_for": "written_for",
        "earlier_title": "earlier_title",
        "last_time": "last_time",
    },
    LastTime: {
        "data": "data",
        "date": "date",
        "recommendation": "recommendation",
        "decision": "decision",
        "owner": "owner",
        "decision_date": "decision_date",
    },
}


def to_json(value: Any) -> Any:
    """Return choices, or any part of them, as plain data."""
    if names := SAVED_NAMES.get(type(value)):
        return {saved: to_json(getattr(value, field)) for saved, field in names.items()}
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return value


def choices_from_json(data: Any) -> Choices:
    """Raises KeyError, TypeError or ValueError on what Plainscore could never have saved."""
    choices: Choices = from_json(Choices, data)
    _check_scenario(choices.scenario)
    if choices.automate is not None:
        typed_numbers.accuracy_wanted(str(choices.automate))
    for source in choices.sources:
        if not (source.path or source.text) or (source.header_row or 0) < 0:
            raise ValueError("a source is not valid")
    if any("\0" in str(path) for path in choices.input_paths):
        raise ValueError("a path is not valid")
    if "timing" not in data:  # saved when several files or sheets could only be models
        return replace(choices, timing=Timing(files=False))
    return choices


def from_json(kind: Any, data: Any) -> Any:
    """Build a value of an annotated type from plain data, or raise."""
    if get_origin(kind) is types.UnionType:  # always `X | None`
        return None if data is None else from_json(get_args(kind)[0], data)
    if isinstance(data, dict) and kind in SAVED_NAMES:
        return _record(kind, data)
    if isinstance(data, list):
        return _sequence(kind, data)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(data)
    if kind is float and type(data) in (int, float) and math.isfinite(data):
        return float(data)
    if type(data) is kind and kind is not float:
        return data
    raise TypeError(f"{data!r} is not {kind}")


def _record(kind: type, data: dict[str, Any]) -> Any:
    kinds = get_type_hints(kind)
    fields = {}
    for saved, item in data.items():
        field = SAVED_NAMES[kind][saved]
        fields[field] = from_json(kinds[field], item)
    return kind(**fields)


def _sequence(kind: Any, data: list[Any]) -> Any:
    if get_origin(kind) is tuple:
        return tuple(from_json(get_args(kind)[0], item) for item in data)
    if issubclass(kind, tuple):  # a named pair, which is saved as a list of two
        kinds = get_type_hints(kind).values()
        return kind(*(from_json(own, item) for own, item in zip(kinds, data, strict=True)))
    raise TypeError(f"a list is not {kind}")


def _check_scenario(scenario: Scenario) -> None:
    """Hold values that were read from a file to the rules for typed ones."""
    for parse, value in (
        (typed_numbers.cost, scenario.cost_miss),
        (typed_numbers.cost, scenario.cost_false_alarm),
        (typed_numbers.prevalence, scenario.prevalence),
        (typed_numbers.volume, scenario.volume),
    ):
        if value is not None:
            parse(str(value))
    for target in scenario.class_targets:
        typed_numbers.check_for_each_class(target.measure)
    for target in (*scenario.targets, *scenario.class_targets):
        if target.measure not in typed_numbers.TARGET_KEYS:
            raise ValueError(f"{target.measure!r} is not a measure")
        typed_numbers.share(str(target.wanted))
