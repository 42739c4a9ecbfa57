"""Finding the hidden record, and the sheet that was filled in, wherever they have gone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from core.names.headers import tokens
from core.problems import Problem
from core.reading.datafile import DataFile
from core.reading.formats import format_of
from core.reading.grid import Grid, as_text
from core.reading.returned.record import KEY_COLUMN, RECORD_SHEET, TRUTH_HEADER, DrawRecord
from core.text import quoted

_SEARCHED_ROWS = 50
_USE_THE_ORIGINAL = (
    "Open the workbook that Plainscore wrote, paste these rows over its own with their keys, "
    "and save it as a workbook (xlsx or ods)."
)


class FilledSheet(NamedTuple):
    grid: Grid
    rows: list[list[str]]
    header_at: int  # positions count from 0
    key_at: int
    truth_at: int

    @property
    def header(self) -> list[str]:
        return self.rows[self.header_at]

    @property
    def body(self) -> dict[int, list[str]]:
        """The rows under the header, by the numbers that a spreadsheet gives them."""
        return dict(enumerate(self.rows[self.header_at + 1 :], start=self.header_at + 2))

    @property
    def has_truths(self) -> bool:
        return any(row[self.truth_at].strip() for row in self.body.values())


def check_is_no_bare_sample(file: DataFile, grids: list[Grid]) -> None:
    for grid in grids:
        for row in (grid.names or (), *grid.head[:_SEARCHED_ROWS]):
            if KEY_COLUMN in map(str.strip, row):
                cause = (
                    f"It has lost the hidden sheet {quoted(RECORD_SHEET)}, which holds them."
                    if grid.sheets
                    else "They are on a hidden sheet, which is lost on saving as CSV or text."
                )
                raise Problem(
                    f"{quoted(file.name)} is a sample to check, without the model’s answers.",
                    f"{cause} {_USE_THE_ORIGINAL}",
                )


def record_in(file: DataFile) -> DrawRecord:
    hidden = replace(file, source=replace(file.source, sheet=RECORD_SHEET))
    (grid,) = format_of(file).read(hidden)
    try:
        return DrawRecord.of_rows(_all_rows(grid))
    except (ValueError, LookupError):
        raise Problem(
            f"In {quoted(file.name)}, the hidden sheet {quoted(RECORD_SHEET)} has been changed, "
            "or was written by a newer Plainscore.",
            f"It holds the model’s answers. {_USE_THE_ORIGINAL}",
        ) from None


def _all_rows(grid: Grid) -> list[list[str]]:
    width = max(map(len, grid.head), default=1)
    rows: list[list[str]] = []
    for read in grid.chunks():
        columns = [as_text(column).to_pylist() for column in read(range(width), width).columns]
        rows += map(list, zip(*columns, strict=True))
    return rows


def key_in(cell: str) -> str:
    return cell.strip().upper()


def filled_sheet(file: DataFile, grids: list[Grid], record: DrawRecord) -> FilledSheet:
    """Sheets and columns may have been renamed or moved, so the keys are found by what they are."""
    sheets = [sheet for grid in grids for sheet in _as_filled(file, grid, record)]
    if not sheets:
        raise Problem(
            f"In {quoted(file.name)}, the rows have lost their keys.",
            f"The column {quoted(KEY_COLUMN)} ties each row to the model’s answer. Put it back "
            "from a copy of the workbook whose rows are in the same order.",
        )
    filled = [each for each in sheets if each.has_truths]
    if len(filled) > 1:
        raise Problem(
            f"In {quoted(file.name)}, the sheets {quoted(filled[0].grid.sheet)} and "
            f"{quoted(filled[1].grid.sheet)} both hold truths for the sample.",
            "Put all the rows on one sheet, and delete the other.",
        )
    return (filled or sheets)[0]


def _as_filled(file: DataFile, grid: Grid, record: DrawRecord) -> Iterator[FilledSheet]:
    keys = Counter(
        at for row in grid.head for at, cell in enumerate(row) if key_in(cell) in record.cases
    )
    if not keys:
        return
    [(key, _)] = keys.most_common(1)
    rows = _all_rows(grid)
    # A sort that takes the header for a case moves it down among them.
    for at, row in enumerate(rows):
        truths = [place for place, cell in enumerate(row) if tokens(cell) == tokens(TRUTH_HEADER)]
        if truths and key_in(row[key]) not in record.cases:
            if any(key_in(above[key]) in record.cases for above in rows[:at]):
                raise Problem(
                    f"In {quoted(file.name)}, the header has been sorted down to row {at + 1:,}.",
                    "Move that row back to the top.",
                )
            yield FilledSheet(grid, rows, at, key, truths[0])
            return
    raise Problem(
        f"Sheet {quoted(grid.sheet)} of {quoted(file.name)} has no column {quoted(TRUTH_HEADER)}.",
        "Give the column of truths that header again.",
    )
