"""The stated limits, each with its refusal."""

from core.problems import Problem
from core.text import quoted

CLASSES = 5_000
ROWS = 200_000_000
CASES = 10**12
MODELS = 50
PERIODS = 120
CELL_BYTES = 1 << 20
LINE_BYTES = 16 << 20
UNPACKED_BYTES = 2 << 30
SHEET_CELLS = 100_000_000
JSON_DEPTH = 8


def check_rows(rows: int, name: str) -> None:
    if rows > ROWS:
        raise Problem(
            f"{quoted(name)} has more than {ROWS:,} rows, the most that Plainscore reads.",
            "Use a random sample of the rows, or a table of counts.",
        )


def check_unpacked(size: int, name: str) -> None:
    if size > UNPACKED_BYTES:
        raise Problem(
            f"{quoted(name)} unpacks to more than 2 GB, "
            "the most that Plainscore reads from a zip archive.",
            "Unpack it, and open the file inside.",
        )


def too_many_classes(column: str) -> Problem:
    return Problem(
        f"The column {quoted(column)} holds more than {CLASSES:,} different labels, "
        "the most that Plainscore takes.",
        "It is probably an id or a measurement. Choose the column that holds the classes.",
        "--actual COLUMN and --predicted COLUMN",
    )


def cell_too_large(name: str) -> Problem:
    return Problem(
        f"{quoted(name)} has a cell larger than 1 MB, the most that Plainscore reads.",
        "Remove the column of long texts, or check that the file is a table.",
    )


def too_many_models(found: int) -> Problem:
    return Problem(
        f"There are {found:,} models here, and Plainscore compares at most {MODELS}.",
        "Choose the ones to compare.",
        "--predicted COLUMN or --score COLUMN, once for each model",
    )


def check_files(found: int) -> None:
    if found > PERIODS:
        raise Problem(
            f"There are {found:,} files here, and Plainscore reads at most {PERIODS} together.",
            "Choose the latest ones, or put their rows in one file with a column of dates.",
        )
