"""Columns of dates, held without their times of day so that they have few different values."""

import re
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from core.reading.categories import categorical_of, labelled
from core.reading.grid import as_text
from core.reading.numbers import parse_numbers
from core.reading.zones import without_zone

_WIDTH = len("2026-03-31")
_STARTS_WITH_DATE = r"^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))(?:[ T].*)?$"
_TIME_OF_DAY = r"[ ,T]+\d\d?:\d\d.*$"
_SINCE_1970 = re.compile(r"1\d{9}(?:\d{3}){0,3}(?:\.\d*)?")  # in seconds, or in parts of one
_DAYS_WITH_TIME = re.compile(r"\d{5}\.\d+")  # as spreadsheets count them
_SECONDS_IN_A_DAY = 86_400
_PROBED = 20


def days_of(column: pa.Array) -> pd.Categorical:
    """Return one chunk of a column as text, without the times of day."""
    if pa.types.is_timestamp(column.type):
        column = without_zone(column).cast(pa.date32(), safe=False)
    if pa.types.is_date(column.type):
        encoded = column.dictionary_encode(null_encoding="encode")
        return labelled(encoded.indices.to_numpy(), as_text(encoded.dictionary).to_pylist())
    texts = as_text(column)
    probe = texts[:: max(1, len(texts) // _PROBED)].to_pylist()
    if 2 * sum(bool(_SINCE_1970.fullmatch(text)) for text in probe) > sum(map(bool, probe)):
        return _days_since_1970(texts)
    if any(_DAYS_WITH_TIME.fullmatch(text) for text in probe):
        return categorical_of(pc.replace_substring_regex(texts, r"^(\d{5})\.\d+$", r"\1"))
    cut = pc.utf8_slice_codeunits(texts, 0, _WIDTH).dictionary_encode()
    if not _loses_dates(cut.dictionary):
        return labelled(cut.indices.to_numpy(), cut.dictionary.to_pylist())
    whole = texts.dictionary_encode()
    days = pc.replace_substring_regex(whole.dictionary, _TIME_OF_DAY, "").dictionary_encode()
    codes = days.indices.to_numpy()[whole.indices.to_numpy()]
    return labelled(codes, days.dictionary.to_pylist())


def _loses_dates(starts: pa.Array) -> bool:
    """Whether some cell may go on with more of its date, as "12 March 2026" does."""
    full = starts.filter(pc.equal(pc.utf8_length(starts), _WIDTH))
    return pc.all(pc.match_substring_regex(full, _STARTS_WITH_DATE)).as_py() is False


def _days_since_1970(texts: pa.Array) -> pd.Categorical:
    seconds = parse_numbers(pc.utf8_slice_codeunits(texts, 0, _WIDTH))
    days = np.where((seconds >= 1e9) & (seconds < 1e10), seconds // _SECONDS_IN_A_DAY, -1)
    codes, distinct = pd.factorize(days.astype(np.int32))
    first = date(1970, 1, 1).toordinal()
    names = [
        date.fromordinal(first + day).isoformat() if day >= 0 else "" for day in distinct.tolist()
    ]
    return labelled(codes, names)
