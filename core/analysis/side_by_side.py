"""Models beside one another, and groups beside one another."""

from functools import cache
from typing import NamedTuple

from core.analysis.comparison import AucTests, Comparison, compare, compare_scores
from core.analysis.evaluation import Evaluation
from core.analysis.groups import GroupAnalysis, analyse_groups
from core.analysis.reversals import EasierMix, Reversal, find_reversal
from core.choices.model import Choices, Grouping
from core.dataset.dataset import Dataset
from core.dataset.group_column import GroupColumn, group_column_of
from core.design.fit import check_grouping_fits
from core.memo import Stage
from core.shapes.cases import Cases


class ModelsAndGroups(NamedTuple):
    comparison: Comparison | None
    groups: dict[str, GroupAnalysis]  # by model
    reversal: Reversal | EasierMix | None


class Comparing:
    """The stages that compare models and groups, each kept until its own choices change."""

    def __init__(self) -> None:
        self._auc_tests = Stage[AucTests]()
        self._comparison = Stage[Comparison]()
        self._group_columns = Stage[dict[Cases, GroupColumn | None]]()
        self._groups = Stage[dict[str, GroupAnalysis]]()
        self._reversal = Stage[Reversal | EasierMix | None]()

    def compare(
        self, dataset: Dataset, models: tuple[Evaluation, ...], choices: Choices
    ) -> ModelsAndGroups:
        if not dataset.design.tells_the_misses:
            return ModelsAndGroups(None, {}, None)
        comparison = self._compare(models, choices)
        groups = self._group(dataset, models, choices.grouping)
        reversal = self._reversal.get(
            (models, choices.grouping), lambda: _reversal_in(comparison, groups, choices.grouping)
        )
        return ModelsAndGroups(comparison, groups, reversal)

    def _compare(self, models: tuple[Evaluation, ...], choices: Choices) -> Comparison | None:
        if len(models) < 2:
            return None
        scores = tuple((model.predictions, model.sought_class) for model in models)
        auc_tests = self._auc_tests.get(scores, lambda: compare_scores(models))
        ours = [model for model in models if model.cutoff and not choices.cutoff_for(model.name)]
        return self._comparison.get(models, lambda: compare(models, auc_tests, ours))

    def _group(
        self, dataset: Dataset, models: tuple[Evaluation, ...], grouping: Grouping
    ) -> dict[str, GroupAnalysis]:
        if not grouping.column:
            return {}
        check_grouping_fits(dataset.tables, grouping)
        columns = self._group_columns.get(
            (dataset, grouping.column, grouping.date_order),
            lambda: {cases: group_column_of(cases, grouping) for cases in dataset.case_sets},
        )

        def analyse_all() -> dict[str, GroupAnalysis]:
            analyses = {}
            for model in models:
                if column := columns[model.cases]:
                    analyses[model.name] = analyse_groups(model, column, grouping)
            return analyses

        return self._groups.get((models, grouping), analyse_all)


def _reversal_in(
    comparison: Comparison | None, groups: dict[str, GroupAnalysis], grouping: Grouping
) -> Reversal | EasierMix | None:
    if not comparison or not groups or comparison.has_unsure:
        return None

    @cache
    def groups_of(model: Evaluation) -> GroupAnalysis | None:
        known = groups.get(model.name)
        if not known or model in comparison.models:
            return known
        return analyse_groups(model, known.group_column, grouping)  # at another cut-off

    return find_reversal(comparison, groups_of)
