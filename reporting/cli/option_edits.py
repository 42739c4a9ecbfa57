"""The edits that the command's options stand for. An option not given leaves its choice alone."""

from dataclasses import replace
from typing import TypeVar

from core.choices.automation_edits import ChooseConfidence, WantAccuracy
from core.choices.design_edits import ChooseChecked, ChooseCluster, ChooseWeight, KeepRows
from core.choices.edits import (
    DescribeModel,
    Edit,
    KeepColumnsOut,
    SeekClass,
    SetCutoff,
    SetGrouping,
    SetNoun,
    SetReportDetails,
    SetScenario,
)
from core.choices.label_edits import OrderGrades, PointScoresTo, SeekGrades, SetLabelRules
from core.choices.model import Choices, Cutoff, DateOrder, Grouping, RowFilter
from core.choices.role_edits import SetRoles
from core.choices.source_edits import OpenAllAs
from core.choices.timing_edits import (
    ChooseDateColumn,
    DescribePeriod,
    GatherBy,
    ReadDatesAs,
    TakeFilesAs,
)
from core.names.headers import tokens
from core.problems import Problem
from reporting.cli.options import (
    BY_FILES,
    ClassOptions,
    CommandOptions,
    DecisionOptions,
    DesignOptions,
    ReadingOptions,
    ReportOptions,
    TimingOptions,
)

Value = TypeVar("Value")


def edits_of(options: CommandOptions, choices: Choices) -> list[Edit]:
    """Return the edits in the order in which to apply them: a cut-off follows its class."""
    return [
        *_reading_edits(options.reading, choices),
        *_design_edits(options.design),
        *_timing_edits(options.timing, options.decisions.date_order),
        *_class_edits(options.classes, choices),
        *_decision_edits(options.decisions, choices),
        *_report_edits(options.report, choices, _given_or(options.classes.sought, choices.sought)),
    ]


def _given_or(given: Value | None, chosen: Value) -> Value:
    return chosen if given is None else given


def _reading_edits(given: ReadingOptions, choices: Choices) -> list[Edit]:
    roles = replace(
        choices.roles,
        truth=_given_or(given.truth, "" if given.right else choices.roles.truth),
        right=_given_or(given.right, "" if given.truth else choices.roles.right),
        answers=tuple(filter(None, _given_or(given.answers, choices.roles.answers))),
        scores=tuple(filter(None, _given_or(given.scores, choices.roles.scores))),
        count=_given_or(given.count, choices.roles.count),
        id=_given_or(given.id, choices.roles.id),
        model_column=_given_or(given.model_column, choices.roles.model_column),
        truth_file=_given_or(given.truth_file, choices.roles.truth_file),
        matrix=_given_or(given.matrix, choices.roles.matrix),
        matrix_rows=_given_or(given.matrix_rows, choices.roles.matrix_rows),
    )
    opening = OpenAllAs(
        given.sheet,
        given.header_row,
        given.separator,
        given.encoding,
        given.skip_hidden_rows or None,
    )
    return [opening, SetRoles(roles)]


def _design_edits(given: DesignOptions) -> list[Edit]:
    edits: list[Edit] = []
    if given.only is not None:
        edits.append(KeepRows(_by_column(given.only)))
    if given.weight is not None:
        edits.append(ChooseWeight(given.weight))
    if given.cluster is not None:
        edits.append(ChooseCluster(given.cluster))
    if given.checked is not None:
        edits.append(ChooseChecked(given.checked))
    return edits


def _timing_edits(given: TimingOptions, order: DateOrder | None) -> list[Edit]:
    edits: list[Edit] = [ReadDatesAs(order)] if order else []
    if given.dated_by == BY_FILES:
        edits.append(TakeFilesAs(periods=True))
    elif given.dated_by is not None:
        edits.append(ChooseDateColumn(given.dated_by))
    if given.dated_by == "":
        edits.append(TakeFilesAs(periods=False))
    if given.every is not None:
        edits.append(GatherBy(given.every))
    if given.described is not None:
        edits.append(DescribePeriod(given.described))
    return edits


def _by_column(only: tuple[RowFilter | None, ...]) -> tuple[RowFilter, ...]:
    """Several values for one column are alternatives."""
    filters: dict[tuple[str, ...], RowFilter] = {}
    for each in filter(None, only):
        earlier = filters.get(tokens(each.column), RowFilter(each.column, ()))
        filters[tokens(each.column)] = RowFilter(earlier.column, earlier.values + each.values)
    return tuple(filters.values())


def _class_edits(given: ClassOptions, choices: Choices) -> list[Edit]:
    rules = replace(
        choices.labels,
        same=_given_or(given.same, choices.labels.same),
        keep=_given_or(given.keep, choices.labels.keep),
        missing=_given_or(given.missing, choices.labels.missing),
        apart=_given_or(given.apart, choices.labels.apart),
        tags=given.tags or choices.labels.tags,
        score_for=_given_or(given.score_for, choices.labels.score_for),
    )
    if given.unsure is not None:
        rules = replace(rules, unsure=tuple(filter(None, given.unsure)))
    edits: list[Edit] = [SetLabelRules(rules)]
    if given.grades is not None:
        edits.append(OrderGrades(given.grades))
    if given.at_least and given.sought:
        raise Problem("--at-least and --positive both say what to look for.", "Give one of them.")
    at_least = _given_or(given.at_least, "" if given.sought else rules.at_least)
    if at_least != rules.at_least:
        edits.append(SeekGrades(at_least, given.sought or ""))
        edits.append(PointScoresTo(given.score_for or ""))
    elif given.sought is not None and given.sought != choices.sought:
        edits.append(SeekClass(given.sought, keeps_cutoffs=not choices.sought))
    return edits


def _decision_edits(given: DecisionOptions, choices: Choices) -> list[Edit]:
    scenario = replace(
        choices.scenario,
        cost_miss=_given_or(given.cost_miss, choices.scenario.cost_miss),
        cost_false_alarm=_given_or(given.cost_false_alarm, choices.scenario.cost_false_alarm),
        unit=_given_or(given.unit, choices.scenario.unit),
        prevalence=_given_or(given.prevalence, choices.scenario.prevalence),
        volume=_given_or(given.volume, choices.scenario.volume),
        targets=_given_or(given.targets, choices.scenario.targets),
        class_targets=_given_or(given.class_targets, choices.scenario.class_targets),
    )
    grouping = _grouping(given, choices.grouping)
    edits: list[Edit] = [SetScenario(scenario), SetGrouping(grouping)]
    if given.kept_out is not None:
        edits.append(KeepColumnsOut(tuple(filter(None, given.kept_out))))
    if given.confidence is not None:
        edits.append(ChooseConfidence(given.confidence))
    if given.automate is not None:
        edits.append(WantAccuracy(given.automate))
    if given.cutoff is not None:
        edits.append(SetCutoff(Cutoff(given.cutoff)))
    return edits


def _grouping(given: DecisionOptions, chosen: Grouping) -> Grouping:
    """A reference group and an order of dates belong to their column, and go with it."""
    column = _given_or(given.group_column, chosen.column)
    if tokens(column) != tokens(chosen.column):
        chosen = Grouping(column)
    return Grouping(
        column=column,
        reference=_given_or(given.reference, chosen.reference),
        date_order=_given_or(given.date_order, chosen.date_order),
    )


def _report_edits(given: ReportOptions, choices: Choices, sought: str) -> list[Edit]:
    details = replace(
        choices.report,
        title=_given_or(given.title, choices.report.title),
        paper=_given_or(given.paper, choices.report.paper),
        brief=_given_or(given.brief, choices.report.brief),
    )
    if given.sought_noun is not None:
        if not sought:
            raise Problem(
                "--positive-noun is a word for one class.", "Name that class with --positive."
            )
        details = replace(details, sought_noun=given.sought_noun, sought_noun_for=sought)
    edits: list[Edit] = [SetReportDetails(details)]
    if given.model is not None:
        edits.append(DescribeModel(given.model))
    if given.noun is not None:
        edits.append(SetNoun(given.noun))
    return edits
