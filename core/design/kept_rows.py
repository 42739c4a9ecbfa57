"""From the tables of all the files to the rows that count.

The user's choice comes first. What it leaves open is guessed: the part, then the checkpoint.
"""

from dataclasses import dataclass, replace

from core.choices.design_edits import KeepRows
from core.choices.model import BY_NAME, Roles, RowFilter
from core.design import row_notes
from core.design.checkpoints import find_last_checkpoints
from core.design.part_columns import (
    PartColumn,
    find_part_columns,
    part_to_judge,
    unclear_part_column,
)
from core.design.part_tables import NamedParts, compares_parts, named_matrices, read_named_tables
from core.design.row_values import RowValues
from core.design.setting_aside import account_of, marked_in_each, set_aside, taken, with_accounts
from core.names.headers import tokens
from core.names.parts import Part
from core.names.private import names_people
from core.notes import Note
from core.problems import Problem
from core.questions import Question, Reply
from core.reading.table import Table
from core.shapes.assembly import arranged, read_files
from core.shapes.cases import Cause, LeftOut, Origin, Reason, Shaped
from core.text import capital, listed, quoted, quoted_list

_ROWS_OF = {
    Part.TRAINING: "training rows",
    Part.DEVELOPMENT: "development rows",
    Part.VALIDATION: "validation rows",
    Part.TEST: "test rows",
}


@dataclass(frozen=True, eq=False)
class KeptRows:
    shaped: Shaped
    only: tuple[RowFilter, ...] = ()
    training: Shaped | None = None  # what the model learned from, where that was set aside

    def noting(self, note: Note) -> "KeptRows":
        return replace(self, shaped=self.shaped + Shaped((), (note,)))


def keep_rows(
    files: list[list[Table]],
    roles: Roles,
    only: tuple[RowFilter, ...] | None,
    is_one_period: bool = False,
) -> KeptRows:
    """A period's file keeps its ids, and need not have every value that was chosen."""
    chosen = only or ()
    guesses = only != ()
    by_name = guesses and not _is_settled(BY_NAME, chosen)
    named = read_named_tables(files, roles) if by_name else None
    kept = _of_named_part(named, chosen) if named else KeptRows(read_files(files, roles))
    for wanted in chosen:
        if wanted.values:
            kept = _with_chosen(kept, wanted, chosen, is_one_period)
    if filters := tuple(wanted for wanted in chosen if wanted.values):
        kept = kept.noting(row_notes.RowsChosen(filters))
    kept = _with_one_part(kept, only)
    if by_name and (named := named_matrices(kept.shaped)):
        of_part = _of_named_part(named, chosen)
        kept = replace(of_part, only=kept.only + of_part.only)
    if guesses:
        kept = _at_last_checkpoint(kept, roles, chosen)
    shaped = arranged(kept.shaped, roles, keeps_ids=is_one_period)
    kept = KeptRows(shaped, kept.only, _arranged_training(kept, roles, only))
    if not by_name and compares_parts(kept.shaped):
        return kept.noting(row_notes.TrainingRowsJudged(BY_NAME, False, _without(BY_NAME, chosen)))
    return kept


def rows_of(part: Part) -> str:
    return _ROWS_OF[part]


def condition(wanted: RowFilter) -> str:
    """Write "“region” is “north” or “south”". People go unnamed."""
    if names_people(wanted.column, wanted.values):
        if len(wanted.values) == 1:
            return f"{quoted(wanted.column)} is the one chosen"
        return f"{quoted(wanted.column)} is one of the {len(wanted.values):,} chosen"
    values = (quoted(value) if value else "blank" for value in wanted.values)
    return f"{quoted(wanted.column)} is {listed(values, 4, 'or')}"


def _is_settled(column: str, chosen: tuple[RowFilter, ...]) -> bool:
    return any(tokens(each.column) == tokens(column) for each in chosen)


def _without(column: str, chosen: tuple[RowFilter, ...]) -> KeepRows:
    """Return the edit that leaves one column to be guessed again."""
    return KeepRows(tuple(each for each in chosen if tokens(each.column) != tokens(column)) or None)


def _of_named_part(named: NamedParts, chosen: tuple[RowFilter, ...]) -> KeptRows:
    cause = Cause(Reason.OTHER_PART, rows_of(named.part))
    accounts = []
    for shaped in named.aside.values():
        for cases in shaped.case_sets:
            accounts.append(account_of(cases, cause))
            accounts += [replace(each, cause=cause) for each in cases.left_out]
            # A joined table adds no rows to the count, but its file must still be named.
            joined = [Origin(each.table, each.rows[:0]) for each in cases.origins[1:]]
            accounts += [LeftOut(origin, cause, 0) for origin in joined]
    wanted = RowFilter(BY_NAME, named.names)
    kept = KeptRows(with_accounts(named.kept, accounts), (wanted,), named.aside.get(Part.TRAINING))
    if named.part is Part.TRAINING:
        return kept.noting(row_notes.TrainingRowsJudged(BY_NAME, True, None))
    return kept.noting(row_notes.PartJudged(named.part, wanted, (*chosen, RowFilter(BY_NAME, ()))))


def _with_chosen(
    kept: KeptRows, wanted: RowFilter, chosen: tuple[RowFilter, ...], is_one_period: bool = False
) -> KeptRows:
    where = f" in {kept.shaped.first.table.place}" if is_one_period else ""
    values = RowValues.read(kept.shaped.case_sets, wanted.column)
    if not values.by_table:
        names = dict.fromkeys(name for each in kept.shaped.first.plans for name in each.table.names)
        what = f"There is no column {quoted(wanted.column)}{where} to choose the rows by."
        raise _does_not_fit(what, f"The columns are {quoted_list(names, 30)}.", wanted, chosen)
    spellings = []
    for value in wanted.values:
        found = values.spellings_of(value)
        if not found and not is_one_period:
            what = f"There is no row where {condition(RowFilter(values.name, (value,)))}."
            advice = f"The column holds {quoted_list(values.distinct, 12)}."
            raise _does_not_fit(what, advice, wanted, chosen)
        spellings += found
    others = values.rows_without(spellings)
    for cases, mask in zip(kept.shaped.case_sets, marked_in_each(kept.shaped, others), strict=True):
        if mask is None:
            what = f"{capital(cases.table.place)} has no column {quoted(wanted.column)}."
            advice = "The same rows must count in every file."
            raise _does_not_fit(what, advice, wanted, chosen)
    wanted = RowFilter(values.name, wanted.values)
    cause = Cause(Reason.NOT_CHOSEN, f"where {condition(wanted)}")
    shaped = set_aside(kept.shaped, others, cause)
    if not shaped.case_sets:
        what = f"No row is left{where} where {listed(map(condition, (*kept.only, wanted)))}."
        raise _does_not_fit(what, "A row must meet every condition.", wanted, chosen)
    return KeptRows(shaped, (*kept.only, wanted), kept.training)


def _does_not_fit(
    what: str, advice: str, wanted: RowFilter, chosen: tuple[RowFilter, ...]
) -> Question:
    reply = Reply("Go on without that condition", _without(wanted.column, chosen))
    return Question(what, advice, '--only COLUMN=VALUE, or --only "" for every row', [reply])


def _with_one_part(kept: KeptRows, only: tuple[RowFilter, ...] | None) -> KeptRows:
    chosen = only or ()
    columns = find_part_columns(kept.shaped)
    if not columns:
        unclear = unclear_part_column(kept.shaped) if only != () else ""
        if unclear and not _is_settled(unclear, chosen):
            return kept.noting(row_notes.PartsUnclear(unclear))
        return kept
    settled = [column for column in columns if _is_settled(column.values.name, chosen)]
    if settled or only == ():
        return _with_parts_as_chosen(kept, (settled or columns)[0], chosen)
    return _with_guessed_part(kept, columns[0], chosen)


def _with_guessed_part(
    kept: KeptRows, column: PartColumn, chosen: tuple[RowFilter, ...]
) -> KeptRows:
    part = part_to_judge(column, kept.shaped)
    cells = column.cells_of(part)
    others = column.values.rows_without(cells)
    masks = marked_in_each(kept.shaped, others)
    leaves_some = any(mask is None or not mask.all() for mask in masks)
    if leaves_some and any(rows.any() for rows in others.values()):
        wanted = RowFilter(column.values.name, tuple(sorted(cells)))
        shaped = set_aside(kept.shaped, others, Cause(Reason.OTHER_PART, rows_of(part)))
        training = _training_rows(kept.shaped, column) if part is not Part.TRAINING else None
        kept = KeptRows(shaped, (*kept.only, wanted), training)
        if part is not Part.TRAINING:
            with_all = (*chosen, RowFilter(wanted.column, ()))
            return kept.noting(row_notes.PartJudged(part, wanted, with_all))
    if part is Part.TRAINING:
        return kept.noting(row_notes.TrainingRowsJudged(column.values.name, True, None))
    return kept


def _with_parts_as_chosen(
    kept: KeptRows, column: PartColumn, chosen: tuple[RowFilter, ...]
) -> KeptRows:
    """Say so if the user's choice takes in training rows."""
    training = _training_rows(kept.shaped, column)
    if not training:
        return kept
    name = column.values.name
    are_all = _rows_in(training) == _rows_in(kept.shaped)
    has_test = set(column.parts.values()) != {Part.TRAINING}
    edit = _without(name, chosen) if has_test else None
    return kept.noting(row_notes.TrainingRowsJudged(name, are_all, edit))


def _rows_in(shaped: Shaped) -> int:
    return sum(len(cases.frame) for cases in shaped.case_sets)


def _training_rows(shaped: Shaped, column: PartColumn) -> Shaped | None:
    rows = column.values.rows_with(column.cells_of(Part.TRAINING))
    training = taken(shaped, marked_in_each(shaped, rows))
    return training if training.case_sets else None


def _at_last_checkpoint(kept: KeptRows, roles: Roles, chosen: tuple[RowFilter, ...]) -> KeptRows:
    passed_over = [roles.model_column or "", *(each.column for each in chosen)]
    found = find_last_checkpoints(kept.shaped, passed_over)
    if not found:
        return kept
    wanted = RowFilter(found.column, found.last)
    cause = Cause(Reason.NOT_CHOSEN, f"at the last {quoted(found.column)}")
    kept = KeptRows(
        set_aside(kept.shaped, found.earlier, cause), (*kept.only, wanted), kept.training
    )
    with_all = (*chosen, RowFilter(found.column, ()))
    return kept.noting(row_notes.LastCheckpointJudged(wanted, with_all))


def _arranged_training(
    kept: KeptRows, roles: Roles, only: tuple[RowFilter, ...] | None
) -> Shaped | None:
    """Hold the training rows to the same conditions. They are a contrast, and never a refusal."""
    if not kept.training:
        return None
    chosen = only or ()
    training = KeptRows(kept.training)
    try:
        for wanted in chosen:
            if wanted.values:
                training = _with_chosen(training, wanted, chosen)
        return arranged(_at_last_checkpoint(training, roles, chosen).shaped, roles)
    except Problem:
        return None
