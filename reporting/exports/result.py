"""A review's figures as plain data, unrounded: the command's JSON, and the workbook's source.

Users' scripts read these keys, so each is spelled out here or is a measure's `key`.
"""

from typing import Any

from core import VERSION
from core.analysis.calibration import Calibration
from core.analysis.cheaper import Bills, bills_of
from core.analysis.comparison import ModelPair, Standing
from core.analysis.evaluation import Evaluation
from core.analysis.groups import Gap, GroupAnalysis
from core.analysis.real_use import in_real_use
from core.analysis.scorecard import Scorecard
from core.analysis.targets import check_targets
from core.analysis.what_if import cheapest_cutoff, costs_of, prices_in_use
from core.choices.model import Prices, Scenario
from core.dataset.dataset import Dataset, DesignInUse
from core.review import Review
from core.stats.arrays import Floats, Ints
from core.stats.confusion import Confusion
from core.stats.curve import ScoreCurve
from core.stats.matrix_measures import FURTHER
from core.stats.measures import ACCURACY, F1, MEASURES, NPV, PER_CLASS, PRECISION
from core.stats.rates import Estimate
from core.stats.score_measures import RANKING
from core.stats.tag_sets import TagFigures
from reporting.exports import precision_only
from reporting.exports.automation import automation_data
from reporting.exports.change import change_of
from reporting.exports.grades import ordered_data
from reporting.exports.weak_spots import weak_spots_data
from reporting.sections import method, summary
from reporting.sections.findings import findings
from reporting.sections.verdict import verdict
from reporting.wording.cautions import cautions, repairs
from reporting.wording.change.teller import Teller
from reporting.wording.groups import groups_headline
from reporting.wording.ordinary_limits import ordinary_limits
from reporting.wording.sampling import design_sentence
from reporting.wording.voice import Voice

_UNANSWERED = Estimate(None, reason="no case was answered")

Data = dict[str, Any]

_DECIMALS_OF_A_COUNT = 6


def result_of(review: Review) -> Data:
    review = review.in_full()
    dataset = review.dataset
    sought_class = dataset.tagging.sought if dataset.tagging else review.focus.sought_class
    notes = [
        *design_sentence(review),
        *cautions(review),
        *ordinary_limits(review),
        *method.left_out(review),
        *repairs(review),
    ]
    pairs = review.comparison.pairs if review.comparison else []
    bills = bills_of(review.comparison, review.choices.scenario) if review.comparison else None
    return {
        "version": VERSION,
        "files": _files(review.whole),
        "rows": _rows(dataset),
        "design": _design(dataset.design),
        "classes": _class_names(dataset, sought_class),
        "positive": None if sought_class is None else dataset.seekable.names[sought_class],
        "headline": str(summary.headlines(review)[0]),
        "described_model": review.focus.name,
        "described_period": review.period.key if review.period else None,
        "findings": [{"kind": each.kind, "text": str(each.words)} for each in findings(review)],
        "notes": [str(note) for note in notes],
        "models": [_model(review.about(model)) for model in review.models],
        "comparisons": [_pair(pair, bills) for pair in pairs],
    }


def _files(dataset: Dataset) -> list[Data]:
    files = dict.fromkeys(table.file for table in dataset.tables)
    return [{"name": file.name, "sha256": file.checksum} for file in files]


def _rows(dataset: Dataset) -> Data:
    return {"read": dataset.rows_read, "used": dataset.rows_used, "left_out": dataset.rows_left_out}


def _design(design: DesignInUse) -> Data:
    return {
        "weight": design.weight or None,
        "cluster": design.cluster or None,
        "checked": design.checked.value,
    }


def _class_names(dataset: Dataset, sought_class: int | None) -> list[str]:
    """The class sought comes first."""
    order = sorted(range(len(dataset.seekable.proper)), key=lambda index: index != sought_class)
    return [dataset.seekable.names[index] for index in order]


def _model(review: Review) -> Data:
    """Return the figures of the model that the review describes."""
    if review.knows_only_precision:
        return _model_by_precision(review)
    model = review.focus
    voice = Voice.of(review)
    scenario = review.choices.scenario
    data: Data = {
        "name": model.name,
        **_matrices(model.confusion),
        "answered": _answered(model),
        "metrics": _metrics_over_all(model) | _ranking_metrics(model.curve),
        "verdict": {"kind": model.verdict.value, "text": str(verdict(model, voice))},
        "shortcut": _shortcut(model),
        "class_targets": _class_targets(review),
        "per_class": _per_class(model),
        "cutoff": model.cutoff.value if model.cutoff else None,
        "calibration": _calibration(model.calibration),
        "ordered": ordered_data(model, _estimate),
        "automation": automation_data(review),
        **weak_spots_data(review),
        **_over_time(review),
    }
    if targets := check_targets(model, scenario):
        data["targets"] = {target.measure.key: target.outcome.value for target in targets}
    if groups := review.groups:
        data["groups"] = _groups(groups)
        data["groups_text"] = str(groups_headline(groups, voice))
        data["group_findings"] = [_finding(gap) for gap in groups.findings]
    if model.task.seeks_class:
        data |= _what_if(model, scenario)
    if figures := model.tag_figures:
        data |= _tags(figures)
        if review.dataset.holds_decisions:
            data |= _over_all_tags(model, figures)
    return data


def _tags(figures: TagFigures) -> Data:
    tags = {}
    for tag, name in enumerate(figures.names):
        confusion = figures.confusion(tag)
        metrics = {key: each.of_matrix(confusion, 0) for key, each in MEASURES.items()}
        tags[name] = {**_matrices(confusion), "metrics": _estimates(metrics)}
    return {"tags": tags}


def _over_all_tags(model: Evaluation, figures: TagFigures) -> Data:
    return {
        "matrix": None,
        "tag_decisions": _matrices(model.confusion)["matrix"],
        "exact_match": _estimate(figures.exact_match.estimate()),
        "micro_f1": _estimate(model.estimate(F1)),
        "mean_f1": _estimate(figures.mean_f1),
    }


def _model_by_precision(review: Review) -> Data:
    model = review.focus
    per_class = precision_only.known_per_class(model)
    data: Data = {
        "name": model.name,
        **_matrices(model.confusion.counted),
        "answered": None,
        "metrics": _estimates(precision_only.known_metrics(model)),
        "verdict": {
            "kind": precision_only.VERDICT_KIND,
            "text": str(summary.headlines(review)[0]),
        },
        "shortcut": None,
        "class_targets": None,
        "per_class": {label: _estimates(figures) for label, figures in per_class.items()},
        "cutoff": model.cutoff.value if model.cutoff else None,
        "calibration": None,
        "ordered": None,
        "automation": None,
        **weak_spots_data(review),
        **_over_time(review),
    }
    if targets := precision_only.known_targets(review):
        data["targets"] = targets
    return data


def _estimates(estimates: dict[str, Estimate]) -> Data:
    return {key: _estimate(estimate) for key, estimate in estimates.items()}


def _estimate(estimate: Estimate) -> Data:
    if estimate.value is None:
        return {"value": None, "reason": estimate.reason}
    if estimate.low is not None:
        return {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    if estimate.classes:
        return {
            "value": estimate.value,
            "classes": estimate.classes_averaged,
            "of_classes": estimate.classes,
        }
    return {"value": estimate.value}


def _matrices(confusion: Confusion) -> Data:
    """Return the cases as counted and, with weights, what they stand for."""
    confusion = confusion.whole
    plain = confusion.counted
    data = {"matrix": _matrix(plain.labels, plain.truths, plain.answers, plain.counts)}
    if confusion.sample and confusion.is_estimated:
        data["estimated_matrix"] = _matrix(confusion.labels, *confusion.sample.estimates())
    return data


def _matrix(labels: tuple[str, ...], truths: Ints, answers: Ints, counts: Ints | Floats) -> Data:
    """Return the counts by truth, and then by answer."""
    matrix: Data = {}
    for truth, answer, count in zip(truths, answers, counts.tolist(), strict=True):
        matrix.setdefault(labels[truth], {})[labels[answer]] = round(count, _DECIMALS_OF_A_COUNT)
    return matrix


def _metrics(confusion: Confusion, sought: int | None) -> Data:
    metrics = {}
    for measure in MEASURES.values():
        metrics[measure.key] = _estimate(measure.of_matrix(confusion, sought))
    for further in FURTHER:
        metrics[further.key] = _estimate(further.of(confusion) if confusion.total else _UNANSWERED)
    return metrics


def _metrics_over_all(card: Scorecard) -> Data:
    """Count "unsure" as not right."""
    metrics = {key: _estimate(card.over_all.estimate(each)) for key, each in MEASURES.items()}
    return metrics | {each.key: _estimate(each.of(card.confusion.whole)) for each in FURTHER}


def _answered(card: Scorecard) -> Data | None:
    if not card.abstains:
        return None
    share = card.confusion.unsure_rate().complement.estimate()
    return {"share": _estimate(share), "metrics": _metrics(card.confusion, card.sought)}


def _ranking_metrics(curve: ScoreCurve | None) -> Data:
    if curve is None:
        return {}
    return {measure.key: _estimate(measure.of(curve)) for measure in RANKING}


def _calibration(calibration: Calibration | None) -> Data | None:
    if calibration is None:
        return None
    return {
        "observed": calibration.total.observed.part,
        "expected": calibration.total.expected,
        "clear_gap": calibration.has_clear_gap,
    }


def _shortcut(model: Evaluation) -> Data:
    card = model.by_flags
    return {
        "label": card.confusion.labels[card.shortcut],
        "accuracy": card.shortcut_card.confusion.accuracy,
    }


def _per_class(model: Evaluation) -> Data:
    confusion = model.confusion
    classes = {}
    for index in model.order:
        card = Scorecard.of(confusion, index).over_all
        classes[confusion.labels[index]] = {
            measure.key: _estimate(card.estimate(measure)) for measure in PER_CLASS
        }
    return classes


def _class_targets(review: Review) -> Data | None:
    if not review.class_targets:
        return None
    data = {}
    for result in review.class_targets.results:
        data[review.class_targets.names[result.index]] = {
            "outcome": result.outcome.value,
            "clear_miss": result.is_beyond_chance,
            "targets": {check.measure.key: check.outcome.value for check in result.checks},
        }
    return data


def _groups(groups: GroupAnalysis) -> Data:
    data = {}
    for group in groups.members:
        data[group.name] = {
            **_matrices(group.card.confusion),
            "metrics": _metrics_over_all(group.card),
            "answered": _answered(group.card),
            **_if_ordered(group.card),
        }
    return data


def _if_ordered(card: Scorecard) -> Data:
    return {"ordered": ordered_data(card, _estimate)} if card.grading else {}


def _over_time(review: Review) -> Data:
    teller = Teller.of(review)
    if not teller:
        return {"periods": [], "change": None}
    periods = []
    for period, card in zip(teller.course.periods, teller.course.cards, strict=True):
        metrics = _metrics(card.confusion, card.sought)
        periods.append({"name": period.key, **_matrices(card.confusion), "metrics": metrics})
        periods[-1] |= {"answered": _answered(card), **_if_ordered(card)}
    return {"periods": periods, "change": change_of(teller)}


def _finding(gap: Gap) -> Data:
    return {
        "group": gap.group.name,
        "rate": gap.kind.value,
        "value": gap.own.value,
        "against": gap.against.value,
    }


def _what_if(model: Evaluation, scenario: Scenario) -> Data:
    data = {}
    if prices := prices_in_use(model.by_flags.binary, scenario):
        data["costs"] = _costs(model, prices)
        if curve := model.curve:
            data["cheapest"] = _cheapest(curve, prices)
    if scenario.prevalence:
        data["at_prevalence"] = _at_prevalence(model, scenario.prevalence)
    return data


def _costs(model: Evaluation, prices: Prices) -> Data:
    costs = costs_of(model.by_flags.binary, prices)
    return {
        "model": costs.model,
        "flag_nothing": costs.flag_nothing,
        "flag_everything": costs.flag_everything,
    }


def _cheapest(curve: ScoreCurve, prices: Prices) -> Data:
    cheapest = cheapest_cutoff(curve, prices)
    return {"cutoff": cheapest.cutoff, "cost": cheapest.cost}


def _at_prevalence(model: Evaluation, prevalence: float) -> Data:
    measures = (PRECISION, NPV, ACCURACY)
    return {each.key: _estimate(in_real_use(model.over_all, each, prevalence)) for each in measures}


def _pair(pair: ModelPair, bills: Bills | None) -> Data:
    cheaper = bills.cheaper(pair) if bills else None
    ahead = {Standing.FIRST_AHEAD: pair.first.name, Standing.SECOND_AHEAD: pair.second.name}
    is_paired = pair.same_cases and pair.same_classes
    return {
        "a": pair.first.name,
        "b": pair.second.name,
        "same_cases": pair.same_cases,
        "only_a_right": pair.overall.only_first if is_paired else None,
        "only_b_right": pair.overall.only_second if is_paired else None,
        "p_value": pair.overall.p_value if is_paired else None,
        "auc_p_value": pair.auc_p,
        "adjusted_p_values": [contest.adjusted_p for contest in pair.deciding.values()],
        "ahead": ahead.get(pair.standing),
        "trade_off": pair.standing is Standing.TRADE_OFF,
        "cheaper": cheaper.name if cheaper else None,
    }
