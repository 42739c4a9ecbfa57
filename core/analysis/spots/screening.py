"""Which columns and values may not be searched, going by their names and their looks."""

import re
from enum import Enum, auto

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core.design.spare_columns import CaseColumn
from core.names import vocabulary
from core.names.dates import MONTHS
from core.names.headers import Header, folded
from core.names.private import UsualValues, header_names_people
from core.stats.arrays import Floats, Ints

_MOST_WORDS = 5
_LONGEST_MEAN_VALUE = 80
_MONTH = "|".join(MONTHS)
_DATE_OR_ADDRESS = re.compile(
    r"\d[-/]\d\d?[-/]\d\d|\b[0-3]\d\.[01]\d\.\d\d|\d:\d\d|\d+\.\d+\.\d+\.\d+"
    rf"|\b({_MONTH})[-. ]+\d|\d[-. ]*({_MONTH})(?![a-z])"
    r"|\d+\w? .* (street|st|road|rd|avenue|ave|lane|drive|way)\b",
    re.IGNORECASE,
)
_BAND = re.compile(
    r"[<>≤≥$€£= ]*[\d,.]*[019](\+| ?(-|–|to) ?[$€£]?[\d,.]*(00|99))|[<>≤≥][$€£= ]*[\d,.]+"
)
_MOST_DIGITS_IN_A_CODE = 4
_SMALLEST_LONG_NUMBER = 10_000_000  # a phone, an account, or a date without its gaps


class Unfit(Enum):
    """Why a column is not searched."""

    PERSONAL = auto()  # ids, names, addresses, free text and dates
    ECHO = auto()  # made from the truth, an answer or a score
    DESIGN = auto()  # it says how the test was run
    NO_GROUPS = auto()  # one value, or none that enough cases share
    KEPT_OUT = auto()  # by the user
    TOO_MANY = auto()


def unfit_at_sight(column: CaseColumn) -> Unfit | None:
    """Judge without reading the column."""
    header = column.header
    if _is_personal(header) or _is_a_date(header):
        return Unfit.PERSONAL
    if _speaks_of_results(header):
        return Unfit.ECHO
    if header.has(vocabulary.STRATA | vocabulary.PARTS_OF_A_TEST):
        return Unfit.DESIGN
    if sum(map(len, column.sample)) > _LONGEST_MEAN_VALUE * len(column.sample):
        return Unfit.PERSONAL
    return None


def _is_personal(header: Header) -> bool:
    if header.identifies or header.is_one_of(vocabulary.INDEX | vocabulary.JOINED_UNIT_IDS):
        return True
    if header.is_one_of(vocabulary.PRIVATE) or not vocabulary.PRIVATE.isdisjoint(header.words[-1:]):
        return True
    return header_names_people(header)


def _is_a_date(header: Header) -> bool:
    words = header.words
    if header.has(vocabulary.DATES) or header.is_one_of(vocabulary.PERIODS):
        return True
    return len(words) > 1 and words[-1] in ("at", "on")


def _speaks_of_results(header: Header) -> bool:
    if header.predicts or header.cell or header.has(vocabulary.SURE_TRUTH | vocabulary.RESULTS):
        return True
    # A credit score describes the case; a bare score, or a model's, does not.
    is_bare = not header.subject or header.names_model
    return header.scores and is_bare


def is_fit_to_print(value: str) -> bool:
    """Whether a value reads as a category, and not as an id, a date, an address or a sentence."""
    if value.isdigit():
        return len(value) <= _MOST_DIGITS_IN_A_CODE
    if _BAND.fullmatch(value):  # such as 10000-19999
        return True
    if _DATE_OR_ADDRESS.search(folded(value)):
        return False
    return not UsualValues(0, False).are_unlike(value, _MOST_WORDS)


def are_codes(header: Header, texts: pa.Array, numbers: Floats) -> bool:
    """Whether some numbers name groups, so that their order means nothing."""
    if np.any(numbers % 1):
        return False
    if not (vocabulary.NUMBERED_GROUPS | vocabulary.NUMBERING).isdisjoint(header.words[-1:]):
        return True
    return bool(pc.any(pc.match_substring_regex(texts, r"^0\d{2,}$")).as_py())


def unfit_numbers(numbers: Floats, sizes: Ints) -> Unfit | None:
    """Tell row counters, long ids and dates from amounts. The arrays list the distinct cells."""
    known = numbers[~np.isnan(numbers)]
    if np.any(known % 1):
        return None
    low, high = known.min(), known.max()
    is_counter = len(known) > 0.9 * sizes.sum() and high - low < 2 * len(known)
    is_long = low >= _SMALLEST_LONG_NUMBER and high < 10 * low
    return Unfit.PERSONAL if is_counter or is_long else None
