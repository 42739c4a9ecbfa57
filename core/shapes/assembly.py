"""From the tables of one or more files to parts: which shape each has, and how they belong together."""

from collections import Counter
from dataclasses import replace
from pathlib import PurePath

from core import limits
from core.choices import Roles
from core.columns.guess import Guesser, check_columns_exist
from core.notes import Note
from core.problems import Problem, Unplanned
from core.reading.layout import unique_names
from core.reading.table import Table
from core.shapes import joining, rows
from core.shapes.four_counts import read_four_counts
from core.shapes.matrix import read_matrix
from core.shapes.part import Part, Shaped
from core.shapes.same_cases import paired, same_truth
from core.words import names, quoted


def assemble(files: list[list[Table]], roles: Roles) -> Shaped:
    """Take each file's tables: one, or the sheets of a workbook."""
    wanted = [roles.actual, *roles.predicted, *roles.scores, roles.count, roles.id, roles.model_column]
    check_columns_exist([table for tables in files for table in tables], wanted)
    if len(files) == 1:
        parts, notes = _sheets(files[0], roles, with_ids=False)
    else:
        parts, notes = _files(files, roles)
    if (models := sum(len(part.models) for part in parts)) > limits.MODELS:
        raise limits.too_many_models(models)
    return _paired_up(_named_apart(parts)), notes


def _read(table: Table, roles: Roles, with_ids: bool) -> Shaped:
    named = roles.actual or roles.predicted or roles.scores
    if shaped := read_four_counts(table) or (not named and read_matrix(table, roles.matrix_rows)):
        return shaped
    return rows.parts_of(Guesser(table, roles).plan(), roles, with_ids)


def _sheets(tables: list[Table], roles: Roles, with_ids: bool) -> Shaped:
    """Open the first sheet that holds predictions, and with it any that hold other models of the same cases."""
    read: list[tuple[Table, Shaped]] = []
    refusals: list[tuple[Table, Problem]] = []
    for table in tables:
        try:
            read.append((table, _read(table, roles, with_ids or len(tables) > 1)))
        except Problem as problem:
            refusals.append((table, problem))
    if not read:
        guessers = [Guesser(table, roles) for table, problem in refusals if len(table.grid.head) > 1 < len(tables)]
        if len(guessers) == 2 and all(guesser.id() for guesser in guessers):
            if (truth := joining.find_truth_table(guessers, roles)) is not None:
                return joining.join(guessers.pop(truth), guessers, roles)
        raise max(refusals, key=lambda refusal: len(refusal[0].grid.head))[1]
    # A sheet of cases comes before a summary of it.
    read.sort(key=lambda sheet: sheet[1][0][0].tallied)
    first, (parts, notes) = read[0]
    used = [first.grid.sheet]
    for table, (more, more_notes) in read[1:]:
        if not more[0].tallied and (paired(parts[0], more[0]) or same_truth(parts[0], more[0])):
            parts, notes = parts + more, notes + more_notes
            used.append(table.grid.sheet)
    if len(first.grid.sheets) > 1:
        unread = [table.grid.sheet for table, _ in read if table.grid.sheet not in used]
        lead = f"From {quoted(first.file.name)}, the sheet{'s' * (len(used) > 1)} {names(used, 10)} "
        text = f"There are also predictions in {names(unread)}, which are not counted here." if unread else ""
        notes = [Note(lead + ("were read." if len(used) > 1 else "was read."), text, bool(unread)), *notes]
    return parts, notes


def _files(files: list[list[Table]], roles: Roles) -> Shaped:
    """Read files that each hold a whole evaluation, and join those that hold half of one."""
    whole: list[Shaped] = []
    refusals: list[Problem] = []
    for tables in files:
        try:
            whole.append(_sheets(tables, roles, with_ids=True))
        except Unplanned as problem:
            refusals.append(problem)
    if refusals:
        guessers = [Guesser(max(tables, key=lambda table: len(table.grid.head)), roles) for tables in files]
        truth = joining.find_truth_table(guessers, roles)
        others = [guesser for at, guesser in enumerate(guessers) if at != truth]
        if truth is None:
            raise refusals[0]
        return joining.join(guessers[truth], others, roles)
    return [part for parts, _ in whole for part in parts], [n for _, notes in whole for n in notes]


def _named_apart(parts: list[Part]) -> list[Part]:
    """Name models after their sheet or file where their columns' names do not tell them apart."""
    tables = [part.origins[0].table for part in parts]
    titles = [table.title for table in tables]
    if len(set(titles)) < len(set(tables)):
        paths = [PurePath(table.file.source.path or table.file.name) for table in tables]
        stems_differ = len({path.stem for path in paths}) == len(set(paths))
        titles = [path.stem if stems_differ else f"{path.parent.name}/{path.stem}" for path in paths]
    uses = Counter(model.name for part in parts for model in part.models)
    wanted = []
    for part, table, title in zip(parts, tables, titles, strict=True):
        alone = len(part.models) == 1 and tables.count(table) == 1 and len(parts) > 1
        for model in part.models:
            wanted.append(title if alone else f"{title}: {model.name}" if uses[model.name] > 1 else model.name)
    chosen = iter(unique_names(wanted))
    return [replace(part, models=tuple(replace(model, name=next(chosen)) for model in part.models)) for part in parts]


def _paired_up(parts: list[Part]) -> list[Part]:
    result: list[Part] = []
    for part in parts:
        for at, earlier in enumerate(result):
            if both := paired(earlier, part):
                result[at] = both
                break
        else:
            result.append(part)
    return result
