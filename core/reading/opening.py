"""From a source to its tables."""

from core.choices.model import Source
from core.problems import Problem
from core.reading.datafile import DataFile
from core.reading.formats import format_of
from core.reading.formats.archive import unpacked
from core.reading.formulas import check_tables_calculated, nothing_calculated
from core.reading.grid import filled_rows
from core.reading.returned.rejoining import rejoined
from core.reading.table import Table
from core.text import quoted


def open_tables(source: Source) -> list[Table]:
    """Return the tables in a file: one, or one for each sheet that may hold the data."""
    file = unpacked(DataFile.open(source))
    grids = format_of(file).read(file)
    if sample := rejoined(file, grids):
        return [sample]
    tables = [Table.laid_out(file, grid) for grid in grids if filled_rows(grid.head)]
    if not tables and any(grid.uncalculated for grid in grids):
        raise nothing_calculated(file)
    if not tables:
        raise Problem(
            f"{quoted(file.name)} is empty: it has no rows.", "Export the predictions again."
        )
    _check_chosen_header_row(file, tables)
    check_tables_calculated(tables)
    return tables


def _check_chosen_header_row(file: DataFile, tables: list[Table]) -> None:
    """Refuse a header row that suits no sheet. Formats that name their columns ignore it."""
    chosen = file.source.header_row
    header_rows = [table.layout.header_row for table in tables if table.grid.names is None]
    if chosen and header_rows and chosen not in header_rows:
        raise Problem(
            f"Row {chosen:,} of {quoted(file.name)} holds no headers.",
            "Choose another row.",
            "--header-row",
        )
