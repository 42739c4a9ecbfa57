"""Whether the choices made for one file fit another.

To drop one unasked would change what the figures mean, and to refuse would leave no way on.
"""

from collections.abc import Sequence

from core.choices.design_edits import ChooseCluster, ChooseWeight
from core.choices.edits import Edit, SetGrouping
from core.choices.fit_edits import ForgetClass, ForgetColumn, ForgetCutoff
from core.choices.model import Choices, Design, Grouping, Roles
from core.columns.lookup import check_columns_exist
from core.dataset.dataset import Dataset
from core.problems import Problem
from core.questions import offering_to_forget
from core.reading.table import Table
from core.text import quoted, quoted_list


def check_roles_fit(tables: Sequence[Table], roles: Roles) -> None:
    named: dict[str, Sequence[str | None]] = {
        "--actual": [roles.truth],
        "--right": [roles.right],
        "--predicted": roles.answers,
        "--score": roles.scores,
        "--count": [roles.count],
        "--id": [roles.id],
        "--model-column": [roles.model_column],
    }
    for option, names in named.items():
        for name in filter(None, names):
            _check_column(tables, name, ForgetColumn(name), option)


def check_design_fits(tables: Sequence[Table], design: Design) -> None:
    _check_column(tables, design.weight, ChooseWeight(None), "--weight")
    _check_column(tables, design.cluster, ChooseCluster(None), "--cluster")


def check_grouping_fits(tables: Sequence[Table], grouping: Grouping) -> None:
    _check_column(tables, grouping.column, SetGrouping(Grouping()), "--group")


def check_choices_fit(dataset: Dataset, choices: Choices) -> None:
    _check_classes(dataset, choices)
    _check_cutoffs(dataset, choices)


def _check_cutoffs(dataset: Dataset, choices: Choices) -> None:
    """A model named after its file has another name next month, which no cut-off is for."""
    models = [model for cases in dataset.case_sets for model in cases.models]
    if all(choices.cutoff_for(model.name) for model in models if model.columns.scores):
        return
    names = [model.name for model in models]
    for cutoff in choices.cutoffs:
        if cutoff.model and cutoff.model not in names:
            with offering_to_forget(ForgetCutoff(cutoff.model), "--cutoff VALUE"):
                raise Problem(
                    f"A cut-off was set for {quoted(cutoff.model)}, and there is no such model.",
                    f"The data has {quoted_list(names, 10)}.",
                )


def _check_classes(dataset: Dataset, choices: Choices) -> None:
    named = {"--positive": choices.sought}
    if any(model.columns.scores for cases in dataset.case_sets for model in cases.models):
        named["--score-for"] = choices.labels.score_for
    for option, label in named.items():
        if label:
            with offering_to_forget(ForgetClass(label), f"{option} LABEL"):
                dataset.seekable.require(label, option)


def _check_column(tables: Sequence[Table], name: str | None, forget: Edit, option: str) -> None:
    with offering_to_forget(forget, f'{option} COLUMN, or {option} "" for none'):
        check_columns_exist(tables, [name] if name else [])
