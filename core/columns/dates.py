"""The columns that may date the cases, as far as their names and a sample tell."""

import re
from statistics import quantiles

import pyarrow as pa

from core.names import dates
from core.names.headers import Header
from core.reading.days import days_of
from core.reading.table import Table

_GLANCED = 8
_PROBED = 40
_TWO_DIGITS = re.compile(r"\d\d")
_DIGITS_SINCE_1970 = 10
_LONGEST_DATE = 50
_MOST_YEARS = 10  # of dates under a name that does not say what they date
_BARE_NUMBER = re.compile(r"-?[\d.]+(?:e[-+]?\d+)?")
_VERSION = re.compile(r"\d\.\d{1,2}\.\d{1,2}|\d\d\.\d\.\d{1,2}")  # 3.11.10, not 03.11.10


def date_columns(table: Table) -> list[str]:
    """Return every column that holds dates, whatever they date."""
    return [name for name, cells in table.sample.items() if dates_in(Header(name), cells)]


def case_date_columns(table: Table) -> list[str]:
    """Return those that may date the case, the likeliest first."""
    found = []
    for name, cells in table.sample.items():
        header = Header(name)
        written = dates_in(header, cells)
        if not written or dates.dates_something_else(header):
            continue
        if dates.dates_the_case(header) or not _span_a_lifetime(written):
            found.append(name)
    return sorted(found, key=lambda name: -dates.dates_the_case(Header(name)))


def dates_in(header: Header, cells: list[str]) -> list[dates.WrittenDate]:
    """Return some of a column's dates, or none if it mostly holds something else."""
    if not any(_may_be_a_date(header, cell) for cell in _spread(cells, _GLANCED)):
        return []
    probe = _spread(cells, _PROBED)
    plausible = [cell for cell in probe if _may_be_a_date(header, cell)]
    if 2 * len(plausible) <= len(probe):
        return []
    days = days_of(pa.array(plausible, pa.string()))
    written = [each for text in days if (each := dates.written_date(text))]
    written = [each for each in written if each.days < dates.YEAR or header.words == ("period",)]
    return written if 2 * len(written) > len(probe) else []


def _spread(cells: list[str], about: int) -> list[str]:
    return [cell for cell in cells[:: max(1, len(cells) // about)] if cell.strip()]


def _may_be_a_date(header: Header, cell: str) -> bool:
    if not _TWO_DIGITS.search(cell):
        return False
    if not len("1/2/26") <= len(cell) <= _LONGEST_DATE and not cell.isdecimal():
        return False
    if _VERSION.fullmatch(cell):
        return dates.speaks_of_time(header)
    if _BARE_NUMBER.fullmatch(cell) and cell.count(".") < 2:
        # A number is a date only under a name that says so.
        is_since_1970 = len(cell.partition(".")[0]) >= _DIGITS_SINCE_1970
        is_named = dates.speaks_of_time(header) if is_since_1970 else dates.speaks_of_days(header)
        return is_named and dates.dates_the_case(header) > 0
    return True


def _span_a_lifetime(written: list[dates.WrittenDate]) -> bool:
    years = [day.year for each in written if (day := each.day_first or each.month_first)]
    if len(years) < 2:
        return False
    tenths = quantiles(years, n=10, method="inclusive")
    return tenths[-1] - tenths[0] > _MOST_YEARS
