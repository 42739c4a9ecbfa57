"""All of a review's figures as one workbook. A new sheet is a function and a line in the list."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from core.analysis.targets import Outcome
from core.output import whole_file
from core.output_kinds import MAKER
from core.review import Review
from core.stats.matrix_measures import FURTHER
from core.stats.measures import MEASURES
from core.stats.score_measures import RANKING
from reporting.exports.automation import AUTOMATION_HEADER, automation_rows
from reporting.exports.grades import GRADES_HEADER, grade_rows
from reporting.exports.result import Data, result_of
from reporting.exports.weak_spots import SPOTS_HEADER, weak_spot_rows
from reporting.exports.xlsx import SheetRow, Sheets, write_workbook
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.terms import OUTCOME_NAMES

_OVER_TAGS = {"exact_match": "Exact match", "micro_f1": "Micro F1", "mean_f1": "Mean F1"}
_MEASURE_NAMES = (
    _OVER_TAGS
    | {measure.key: measure.name for measure in MEASURES.values()}
    | {measure.key: measure.name for measure in FURTHER}
    | {measure.key: measure.name for measure in RANKING}
)
_ESTIMATE_HEADER = ["Measure", "Value", f"Low ({RANGE_LEVEL})", f"High ({RANGE_LEVEL})", "Remark"]
_ESTIMATED = "estimated_matrix"
_COUNT_HEADER = ["Actually", "Model said", "Cases"]
_CUTOFF_HEADER = ["Cut-off", "Found", "Missed", "False alarms", "Rightly ruled out"]
_CLASS_TARGET_HEADER = ["Model", "Class", "Target", "Outcome", *_ESTIMATE_HEADER]
_CHANGE_KEYS = {  # by heading
    "Rate": "rate",
    "Test": "test",
    "Later": "value",
    "Earlier, at the same mix": "against",
    "p": "p_value",
}
_COMPARISON_KEYS = {  # by heading
    "A": "a",
    "B": "b",
    "Only A right": "only_a_right",
    "Only B right": "only_b_right",
    "McNemar p": "p_value",
    "DeLong p": "auc_p_value",
    "Clearly ahead": "ahead",
    "Cheaper": "cheaper",
}


class _Sheet(NamedTuple):
    title: str
    header: list[str]
    rows: Iterable[SheetRow]


def save_figures(path: Path, review: Review, *, confirmed: bool = False) -> None:
    """A sheet that would have no rows is left out."""
    sheets: Sheets = {}
    for sheet in _sheets(review):
        if rows := list(sheet.rows):
            sheets[sheet.title] = [sheet.header, *rows]
    with whole_file(path, review.choices.input_paths, confirmed=confirmed) as stream:
        write_workbook(stream, sheets, MAKER)


def _sheets(review: Review) -> list[_Sheet]:
    result = result_of(review)
    models = result["models"]
    is_estimated = review.focus.confusion.is_estimated
    matrix_title = "Unweighted matrix" if is_estimated else "Matrix"
    if review.knows_only_precision:
        matrix_title = "Checked cases only"
    groups_title = "Unweighted group matrices" if is_estimated else "Group matrices"
    tags_title = "Unweighted tag matrices" if is_estimated else "Tag matrices"
    by_group = ["Model", "Group", *_COUNT_HEADER]
    periods_title = "Unweighted period matrices" if is_estimated else "Period matrices"
    by_period = ["Model", "Period", *_COUNT_HEADER]
    wanted = dict(review.choices.scenario.class_targets)
    cutoffs_title = "Estimates at cut-offs" if is_estimated else "Cut-offs"
    return [
        _Sheet("Review", ["Item", "Value"], _about(result)),
        _Sheet("Measures", ["Model", *_ESTIMATE_HEADER], _measures(models)),
        _Sheet("Of those answered", ["Model", *_ESTIMATE_HEADER], _answered(models)),
        _Sheet(matrix_title, ["Model", *_COUNT_HEADER], _matrices(models, "matrix")),
        _Sheet("Estimated matrix", ["Model", *_COUNT_HEADER], _matrices(models, _ESTIMATED)),
        _Sheet("Classes", ["Model", "Class", *_ESTIMATE_HEADER], _class_measures(models)),
        _Sheet("Grades", GRADES_HEADER, grade_rows(models)),
        _Sheet("Class targets", _CLASS_TARGET_HEADER, _class_targets(models, wanted)),
        _Sheet("Tag decisions", ["Model", *_COUNT_HEADER], _matrices(models, "tag_decisions")),
        _Sheet("Tags", ["Model", "Tag", *_ESTIMATE_HEADER], _tag_measures(models)),
        _Sheet(tags_title, ["Model", "Tag", *_COUNT_HEADER], _tag_matrices(models)),
        _Sheet("Groups", ["Model", "Group", *_ESTIMATE_HEADER], _group_measures(models)),
        _Sheet(groups_title, by_group, _group_matrices(models, "matrix")),
        _Sheet("Estimated group matrices", by_group, _group_matrices(models, _ESTIMATED)),
        _Sheet("Weak spots", SPOTS_HEADER, weak_spot_rows(review)),
        _Sheet("Periods", ["Model", "Period", *_ESTIMATE_HEADER], _period_measures(models)),
        _Sheet(periods_title, by_period, _period_matrices(models, "matrix")),
        _Sheet("Estimated period matrices", by_period, _period_matrices(models, _ESTIMATED)),
        _Sheet("Change", ["Model", "Period", *_CHANGE_KEYS, "Clear"], _change_tests(models)),
        _Sheet("Comparisons", list(_COMPARISON_KEYS), _comparisons(result["comparisons"])),
        _Sheet("Automation", AUTOMATION_HEADER, automation_rows(models)),
        _Sheet("What if", ["Model", "Item", "Value"], _what_if(models)),
        _Sheet(
            cutoffs_title,
            ["Model", *_CUTOFF_HEADER],
            _cutoffs(review),
        ),
    ]


def _about(result: Data) -> Iterator[SheetRow]:
    for file in result["files"]:
        yield ["File", file["name"]]
    yield ["Class sought", result["positive"] or "none"]
    yield ["Rows read", result["rows"]["read"]]
    yield ["Rows used", result["rows"]["used"]]
    yield ["Rows left out", result["rows"]["left_out"]]
    yield ["Conclusion", result["headline"]]
    for finding in result["findings"]:
        yield ["Finding", finding["text"]]
    for note in result["notes"]:
        yield ["Note", note]


def _measures(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        yield from _estimate_rows(model["metrics"], model["name"])
        yield from _estimate_rows({k: model[k] for k in _OVER_TAGS if k in model}, model["name"])


def _answered(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        if answered := model["answered"]:
            share = answered["share"]
            remark = "the sheets of measures, classes and groups count the others as not right"
            figures = [share["value"], share.get("low"), share.get("high")]
            yield [model["name"], "Share answered", *figures, remark]
            yield from _estimate_rows(answered["metrics"], model["name"])


def _matrices(models: list[Data], key: str) -> Iterator[SheetRow]:
    for model in models:
        yield from _count_rows(model.get(key) or {}, model["name"])


def _class_measures(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for label, metrics in model["per_class"].items():
            yield from _estimate_rows(metrics, model["name"], label)


def _class_targets(models: list[Data], wanted: dict[str, float]) -> Iterator[SheetRow]:
    for model in models:
        for label, result in (model["class_targets"] or {}).items():
            for key, outcome in result["targets"].items():
                first_cells = [model["name"], label, wanted[key], OUTCOME_NAMES[Outcome(outcome)]]
                for figures in _estimate_rows({key: model["per_class"][label][key]}):
                    yield [*first_cells, *figures]


def _tag_measures(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for name, tag in model.get("tags", {}).items():
            yield from _estimate_rows(tag["metrics"], model["name"], name)


def _tag_matrices(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for name, tag in model.get("tags", {}).items():
            yield from _count_rows(tag["matrix"], model["name"], name)


def _group_measures(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for name, group in model.get("groups", {}).items():
            yield from _estimate_rows(group["metrics"], model["name"], name)


def _group_matrices(models: list[Data], key: str) -> Iterator[SheetRow]:
    for model in models:
        for name, group in model.get("groups", {}).items():
            yield from _count_rows(group.get(key, {}), model["name"], name)


def _period_measures(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for period in model["periods"]:
            yield from _estimate_rows(period["metrics"], model["name"], period["name"])


def _period_matrices(models: list[Data], key: str) -> Iterator[SheetRow]:
    for model in models:
        for period in model["periods"]:
            yield from _count_rows(period.get(key, {}), model["name"], period["name"])


def _change_tests(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        change = model["change"]
        for test in change["tests"] if change else ():
            figures = [test[key] for key in _CHANGE_KEYS.values()]
            yield [model["name"], change["period"], *figures, "yes" if test["clear"] else "no"]


def _comparisons(pairs: list[Data]) -> Iterator[SheetRow]:
    for pair in pairs:
        yield [pair[key] for key in _COMPARISON_KEYS.values()]


def _what_if(models: list[Data]) -> Iterator[SheetRow]:
    for model in models:
        for row in _what_if_items(model):
            yield [model["name"], *row]


def _what_if_items(model: Data) -> Iterator[SheetRow]:
    if shortcut := model["shortcut"]:
        yield ["Shortcut’s accuracy", shortcut["accuracy"]]
    if model["cutoff"] is not None:
        yield ["Cut-off", model["cutoff"]]
    if costs := model.get("costs"):
        yield ["Cost: model", costs["model"]]
        yield ["Cost: flag nothing", costs["flag_nothing"]]
        yield ["Cost: flag everything", costs["flag_everything"]]
    if cheapest := model.get("cheapest"):
        yield ["Cheapest: cutoff", cheapest["cutoff"]]
        yield ["Cheapest: cost", cheapest["cost"]]
    for key, estimate in model.get("at_prevalence", {}).items():
        yield [f"{_MEASURE_NAMES[key]} in real use", estimate["value"]]
    for key, outcome in model.get("targets", {}).items():
        name = OUTCOME_NAMES[Outcome(outcome)] if outcome else "cannot be judged"
        yield [f"Target for {_MEASURE_NAMES[key]}", name]


def _cutoffs(review: Review) -> Iterator[SheetRow]:
    for model in review.models:
        curve = model.curve
        if curve is None or review.knows_only_precision:
            continue
        for point in curve.thinned().tolist():
            binary = curve.binary(point)
            yield [
                model.name,
                curve.cutoff_at(point),
                binary.true_positives,
                binary.false_negatives,
                binary.false_positives,
                binary.true_negatives,
            ]


def _estimate_rows(metrics: Data, *first_cells: str) -> Iterator[SheetRow]:
    for key, estimate in metrics.items():
        figures = [estimate["value"], estimate.get("low"), estimate.get("high")]
        yield [*first_cells, _MEASURE_NAMES[key], *figures, _remark(estimate)]


def _remark(estimate: Data) -> str | None:
    if estimate["value"] is None:
        return f"not defined: {estimate['reason']}"
    if "classes" in estimate:
        return f"plain mean over {estimate['classes']} of {estimate['of_classes']} classes"
    return None


def _count_rows(matrix: Data, *first_cells: str) -> Iterator[SheetRow]:
    for truth, counts in matrix.items():
        for answer, count in counts.items():
            yield [*first_cells, truth, answer, count]
