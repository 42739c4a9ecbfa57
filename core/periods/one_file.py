"""Reading one period's file by choices that were made for them all."""

from dataclasses import replace

from core.choices.model import Roles, RowFilter
from core.columns.lookup import find_column
from core.design.kept_rows import KeptRows, keep_rows
from core.names.headers import Header, TruthStrength
from core.problems import Problem
from core.questions import Question
from core.reading.table import Table
from core.text import capital, quoted


def read_alone(tables: list[Table], roles: Roles, only: tuple[RowFilter, ...] | None) -> KeptRows:
    try:
        return keep_rows([tables], _roles_within(tables, roles), only, is_one_period=True)
    except Question:
        _check_has_truths(tables[0])
        raise


def _roles_within(tables: list[Table], roles: Roles) -> Roles:
    """Where a file lacks a column that was chosen, such as a later model's, it is guessed."""

    def has(name: str | None) -> bool:
        return not name or any(find_column(table, name) for table in tables)

    return replace(
        roles,
        truth=roles.truth if has(roles.truth) else "",
        answers=tuple(filter(has, roles.answers)),
        scores=tuple(filter(has, roles.scores)),
        count=roles.count if has(roles.count) else None,
        id=roles.id if has(roles.id) else None,
        model_column=roles.model_column if has(roles.model_column) else None,
        right=roles.right if has(roles.right) else "",
    )


def _check_has_truths(table: Table) -> None:
    """Rather than ask for another column, which would then hold for every period."""
    for name, cells in table.sample.items():
        if Header(name).truth_strength is TruthStrength.CERTAIN and not "".join(cells).strip():
            raise Problem(
                f"{capital(table.place)} has no true labels in {quoted(name)}.",
                "Leave this file out until they have come in.",
            )
