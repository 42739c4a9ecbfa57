"""From the tables of all the files to sets of cases: how the files belong together."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePath

from core import limits
from core.choices.model import Roles
from core.columns.lookup import check_columns_exist
from core.columns.planner import Planner
from core.columns.split_tables import find_truth_table
from core.notes import Note
from core.problems import ColumnsNotFound, Problem
from core.reading.layout import unique_names
from core.reading.table import Table
from core.shapes.cases import Cases, Shaped
from core.shapes.notes import TruthsDiffer
from core.shapes.rows import unstacked
from core.shapes.same_cases import aligned, paired, same_truth
from core.shapes.sheets import read_file


def read_files(files: list[list[Table]], roles: Roles) -> Shaped:
    """Take each file's tables: one, or the sheets of a workbook. Stacked models stay together."""
    tables = [table for tables in files for table in tables]
    check_columns_exist(tables, roles.columns)
    try:
        return read_file(files[0], roles) if len(files) == 1 else _read_several(files, roles)
    finally:
        for table in tables:
            table.held.release()  # the columns in use live on in the cases


def arranged(read: Shaped, roles: Roles, keeps_ids: bool = False) -> Shaped:
    """Tell the models apart, name them, and pair those of the same cases."""
    shaped = Shaped((), read.notes)
    for cases in read.case_sets:
        shaped += unstacked(cases, roles)
    models = sum(len(cases.models) for cases in shaped.case_sets)
    if models > limits.MODELS:
        raise limits.too_many_models(models)
    case_sets = _paired_up(_named_apart(shaped.case_sets))
    if keeps_ids:
        return Shaped(case_sets, shaped.notes)
    return Shaped(tuple(cases.without_ids() for cases in case_sets), shaped.notes)


def _read_several(files: list[list[Table]], roles: Roles) -> Shaped:
    """Read files that each hold a whole evaluation, or join those that hold half of one."""
    whole = []
    refusals = []
    for tables in files:
        try:
            whole.append(read_file(tables, roles))
        except ColumnsNotFound as problem:
            refusals.append(problem)
    # A truth file with a feature that passes for a score looks whole, but only just.
    one_is_unsure = sum(shaped.is_unsure for shaped in whole) == 1
    if refusals or one_is_unsure or roles.truth_file is not None:
        longest = [max(tables, key=lambda table: len(table.grid.head)) for tables in files]
        planners = [Planner(table, roles) for table in longest]
        if truth_side := find_truth_table(planners):
            from core.shapes.joining import join

            return join(truth_side, planners)
    if refusals:
        raise refusals[0]
    _check_not_sorted_by_outcome([each.first for each in whole])
    together = sum(whole[1:], start=whole[0])
    return Shaped(together.case_sets, together.notes + _clashes([each.first for each in whole]))


def _check_not_sorted_by_outcome(case_sets: list[Cases]) -> None:
    """Some tools write the right answers to one file and the mistakes to another."""
    if len(case_sets) != 2 or any(cases.tallied for cases in case_sets):
        return
    first, second = case_sets
    if {_share_right(first), _share_right(second)} == {0, 1} and not same_truth(first, second):
        raise Problem(
            f"Of {first.table.place} and {second.table.place}, one holds only right answers and "
            "the other only mistakes. They look like two halves of one test.",
            "Put their rows together in one file.",
        )


def _share_right(cases: Cases) -> float | None:
    answers = cases.models[0].answers
    if answers is None or not len(answers):
        return None
    in_true_codes = answers.set_categories(cases.truth.categories).codes
    return float((in_true_codes == cases.truth.codes).mean())


def _clashes(case_sets: list[Cases]) -> tuple[Note, ...]:
    """Find files with the same ids but other truths: one may hold answers under that name."""
    first, *others = case_sets
    for other in others:
        lined_up = aligned(first, other)
        if lined_up and not same_truth(first, lined_up):
            return (TruthsDiffer(first.table, other.table),)
    return ()


def _named_apart(case_sets: tuple[Cases, ...]) -> list[Cases]:
    """Name models after their sheet or file where their columns do not tell them apart."""
    tables = [cases.table for cases in case_sets]
    uses = Counter(model.name for cases in case_sets for model in cases.models)
    wanted = []
    for cases, title in zip(case_sets, distinct_titles(tables), strict=True):
        has_table_to_itself = len(cases.models) == 1 and tables.count(cases.table) == 1
        for model in cases.models:
            if has_table_to_itself and len(case_sets) > 1:
                wanted.append(title)
            elif uses[model.name] > 1:
                wanted.append(f"{title}: {model.name}")
            else:
                wanted.append(model.name)
    names = iter(unique_names(wanted))
    renamed = []
    for cases in case_sets:
        models = tuple(replace(model, name=next(names)) for model in cases.models)
        renamed.append(replace(cases, models=models))
    return renamed


def distinct_titles(tables: list[Table]) -> list[str]:
    """Where titles are the same, go by the files' names, and then by their folders too."""
    titles = [table.title for table in tables]
    if len(set(titles)) == len(set(tables)):
        return titles
    paths = [PurePath(table.file.source.path or table.file.name) for table in tables]
    if len({path.stem for path in paths}) == len(set(paths)):
        return [path.stem for path in paths]
    return [f"{path.parent.name}/{path.stem}" for path in paths]


def _paired_up(case_sets: list[Cases]) -> tuple[Cases, ...]:
    """Bring together the sets that are the same cases."""
    result: list[Cases] = []
    for cases in case_sets:
        for index, earlier in enumerate(result):
            if both := paired(earlier, cases):
                result[index] = both
                break
        else:
            result.append(cases)
    return tuple(result)
