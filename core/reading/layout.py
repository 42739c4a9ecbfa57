"""Where a table starts: its header row, under any title lines, and its column names."""

import re
from collections import Counter
from dataclasses import dataclass

from core.columns.headers import Header
from core.reading.numbers import looks_numeric
from core.words import tidy

_SEARCHED_ROWS = 50
_UNIT = re.compile(r"[(\[].*[)\]]|%|:?-{2,}:?")


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]
    header_row: int  # as the user sees it; 0 when there is none
    first_row: int


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def find_layout(head: list[list[str]], chosen_row: int | None) -> Layout:
    if chosen_row is None:
        start, headed = _find_start(head)
    else:
        start, headed = min(max(chosen_row - 1, 0), len(head) - 1), chosen_row > 0
    if not headed:
        widths = Counter(len(row) for row in head[start:] if _filled(row))
        return Layout(unique_names([""] * max(widths, key=lambda width: (widths[width], width))), 0, start + 1)
    header, body = head[start], [row for row in head[start + 1 :] if _filled(row)]
    # R writes row names under no header at all, so that every row is one field longer than the header.
    if len(body) > 1 and all(len(row) == len(header) + 1 and row[-1].strip() for row in body):
        header = ["", *header] if len({row[0] for row in body}) == len(body) else header
    units = len(body) > 1 and body[0] is head[start + 1] and _holds_units(body[0], body[1])
    return Layout(unique_names(header), start + 1, start + 2 + units)


def unique_names(header: list[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = plain = tidy(cell) or f"Column {number}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{plain} ({copy})"
        names[name] = None
    return tuple(names)


def _holds_units(row: list[str], following: list[str]) -> bool:
    def bracketed(cells: list[str]) -> bool:
        return all(_UNIT.fullmatch(cell.strip()) for cell in cells if cell.strip())

    return bracketed(row) and not bracketed(following)


def _find_start(head: list[list[str]]) -> tuple[int, bool]:
    """Return the first row of the table, and whether it is a header."""
    fills = Counter(filter(None, map(_filled, head)))
    usual = max(fills, key=lambda fill: (fills[fill] * min(fill, 3), fill))
    searched = [at for at, row in enumerate(head[:_SEARCHED_ROWS]) if _filled(row) >= min(usual, 2)]
    full = [at for at in searched if _filled(head[at]) > usual / 2 and not _is_detail(head[at])]
    roles = {at: _roles_named(head[at]) for at in searched if not _is_detail(head[at])}
    for at in sorted(roles, key=lambda at: (-roles[at], -_filled(head[at]))):
        if (roles[at] > 1 or (roles[at] and at in full[:3])) and not _recurs(head, at):
            return at, True
    if not full:
        return next(at for at, row in enumerate(head) if _filled(row)), False
    start = full[0]
    cells = [cell for cell in head[start] if cell.strip()]
    numbers = sum(map(looks_numeric, cells))
    return start, not _recurs(head, start) and numbers < len(cells) / 2


def _is_detail(row: list[str]) -> bool:
    """Whether this is a comment, or an export detail such as "Exported by:"."""
    first = row[0].strip()
    return first.endswith(":") or first.startswith(("# ", "```"))


def _roles_named(row: list[str]) -> int:
    headers = [Header(cell) for cell in row[:500] if 0 < len(cell) < 80]
    truth = any(header.truth_strength and not header.predicts for header in headers)
    return truth + any(header.predicts or header.scores for header in headers) + 2 * any(h.cell for h in headers)


def _recurs(head: list[list[str]], at: int) -> bool:
    """Whether a row's cells turn up again in their own columns, as labels do and names do not."""
    row = [cell.strip().casefold() for cell in head[at]]
    others = [[cell.strip().casefold() for cell in other] for other in head[at + 1 : at + 200]]
    repeats = sum(other == row for other in others)
    others = [other for other in others if sorted(other) != sorted(row)]
    filled = [(index, cell) for index, cell in enumerate(row) if cell]
    again = sum(any(other[index : index + 1] == [cell] for other in others) for index, cell in filled)
    return again >= min(len(filled), 2) or again * 2 >= len(filled) or (len(filled) == 1 and repeats > 0)
