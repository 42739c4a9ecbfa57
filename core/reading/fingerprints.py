"""Ids as 64-bit fingerprints, so that every id of a long file can be compared in little memory.

Among ten million ids, the chance that any two different ones share a fingerprint is 1 in 370,000.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from core.reading.grid import as_text
from core.stats.arrays import Ints

NO_ID = 0
_WORD = 8  # bytes
_KEPT_BYTES = np.array([(1 << 8 * size) - 1 for size in range(_WORD + 1)], np.uint64)
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def fingerprints_of(column: pa.Array) -> Ints:
    """Equal ids get equal numbers, and a blank gets `NO_ID`.

    pandas' `hash_array` would make a Python string of each id, and take three times as long.
    """
    ids = _tidied(as_text(column)).cast(pa.large_string())
    _, offset_buffer, text_buffer = ids.buffers()
    offsets = np.frombuffer(offset_buffer, np.int64, len(ids) + 1, ids.offset * _WORD)
    text = bytes(text_buffer or b"") + bytes(_WORD)
    # The eight bytes that start at each position of the text.
    words = np.ndarray((len(text) - _WORD + 1,), "<u8", text, strides=(1,))
    starts = offsets[:-1]
    lengths = np.diff(offsets)
    if len(ids) and 0 < lengths.min() == lengths.max():
        return _of_one_length(words[starts[0] : offsets[-1]], int(lengths[0]))
    result = _mixed(lengths.astype(np.uint64))
    for done in range(0, int(lengths.max(initial=0)), _WORD):
        rows = slice(None) if done == 0 else np.flatnonzero(lengths > done)
        word = words[starts[rows] + done] & _KEPT_BYTES[np.minimum(lengths[rows] - done, _WORD)]
        result[rows] = _mixed(result[rows] ^ word)
    return result


def _of_one_length(words: Ints, length: int) -> Ints:
    """Serial numbers and most codes are evenly spaced in the text, so none has to be looked up."""
    result = _mixed(np.array([length], np.uint64))
    for done in range(0, length, _WORD):
        word = words[done::length] & _KEPT_BYTES[min(length - done, _WORD)]
        result = _mixed(result ^ word)
    return result


def _tidied(ids: pa.Array) -> pa.Array:
    """Drop padding, and the ".0" that a column of numbers with a gap in it acquires."""
    if pc.all(pc.ascii_is_alnum(ids)).as_py():
        return ids
    ids = pc.utf8_trim_whitespace(ids)
    if pc.any(pc.ends_with(ids, ".0")).as_py():
        return pc.replace_substring_regex(ids, r"^(\d+)\.0$", r"\1")
    return ids


def _mixed(values: Ints) -> Ints:
    """Spread each bit over all the others. No two values get the same result, and 0 stays 0."""
    values = values * _MULTIPLIER
    values ^= values >> np.uint64(32)
    values *= _MULTIPLIER
    values ^= values >> np.uint64(29)
    return values


def repeated(ids: Ints) -> Ints:
    """Return the ids that occur more than once."""
    in_order = np.sort(ids)
    is_repeat = in_order[1:] == in_order[:-1]
    is_repeat[1:] &= ~is_repeat[:-1]  # only the first repeat of each
    again: Ints = in_order[1:][is_repeat]
    return again.compress(again != NO_ID)


def count_distinct(ids: Ints) -> int:
    in_order = np.sort(ids)
    return len(ids) - int(np.count_nonzero(in_order[1:] == in_order[:-1]))
