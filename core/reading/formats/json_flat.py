"""The fast path for JSON and JSON Lines whose records are all alike, and hold no list."""

import json
import re
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json as arrow_json

from core import limits

_Path = tuple[str, ...]  # the keys that lead from a record to one of its values

_FIRST_RECORDS = 200
_MOST_RECORD_CHARACTERS = 1 << 16
_ENDING_CHARACTERS = 100
_LIST_START = re.compile(r"\s*\[")
_GAP = re.compile(r"[\s,]*")
_BETWEEN_RECORDS = re.compile(rb"\}\s*,\s*\{")
_LINE_ENDS_TO_SPACES = bytes.maketrans(b"\r\n", b"  ")
# A column's type, by the types of its values other than null.
_ARROW_TYPES: dict[frozenset[type], pa.DataType] = {
    frozenset(): pa.string(),
    frozenset({str}): pa.string(),
    frozenset({bool}): pa.bool_(),
    frozenset({int}): pa.int64(),
    frozenset({float}): pa.float64(),
    frozenset({int, float}): pa.float64(),
}


# About 2 to 4 times as fast as json or pandas. pyarrow alone reads no list, and guesses dates.
def flat_table(content: str) -> pa.Table | None:
    """Return the records, or None if they are few or any has other keys or types than the first."""
    list_start = _LIST_START.match(content)
    if list_start and not content[-_ENDING_CHARACTERS:].rstrip().endswith("]"):
        return None
    try:
        columns = _column_types(content, list_start.end() if list_start else 0)
        if not columns:
            return None
        lines = _list_as_lines(content) if list_start else content.encode()
        table = arrow_json.read_json(
            pa.BufferReader(lines),
            arrow_json.ReadOptions(block_size=limits.LINE_BYTES // 4),
            arrow_json.ParseOptions(pa.schema(_fields(columns)), unexpected_field_behavior="error"),
        )
    except (ValueError, OverflowError, pa.ArrowException):
        return None
    return pa.table(
        {".".join(path): _booleans_as_text(_column_at(table, path)) for path in columns}
    )


def _booleans_as_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """Write booleans as the general reader does."""
    return pc.if_else(column, "TRUE", "FALSE") if column.type == pa.bool_() else column


def _list_as_lines(content: str) -> bytes:
    """Put each record on a line. A break inside a text makes it invalid, so it cannot mislead."""
    records = content.encode().strip()[1:].removesuffix(b"]").translate(_LINE_ENDS_TO_SPACES)
    return _BETWEEN_RECORDS.sub(b"}\n{", records)


def _column_types(content: str, position: int) -> dict[_Path, pa.DataType] | None:
    """Return the columns of the first records, if simple. Raise ValueError if they run out."""
    types_seen: dict[_Path, set[type]] = {}
    decoder = json.JSONDecoder()
    for _ in range(_FIRST_RECORDS):
        gap = _GAP.match(content, position)
        assert gap
        start = gap.end()
        # Bounded, since a file that is one large object would otherwise be parsed twice.
        record, length = decoder.raw_decode(content[start : start + _MOST_RECORD_CHARACTERS])
        if not isinstance(record, dict):
            return None
        for path, value in _values_in(record, ()):
            types_seen.setdefault(path, set()).add(type(value))
        position = start + length
    records = {path[:depth] for path in types_seen for depth in range(1, len(path))}
    names = {".".join(path) for path in types_seen}
    if not records.isdisjoint(types_seen) or len(names) < len(types_seen):
        return None  # a key holds both records and values, or two columns would share a name
    columns = {}
    for path, types in types_seen.items():
        arrow_type = _ARROW_TYPES.get(frozenset(types - {type(None)}))
        if arrow_type is None:
            return None
        columns[path] = arrow_type
    return columns


def _values_in(record: dict[str, Any], path: _Path) -> Iterator[tuple[_Path, Any]]:
    for name, value in record.items():
        if isinstance(value, dict) and len(path) < limits.JSON_DEPTH:
            yield from _values_in(value, (*path, name))
        else:
            yield (*path, name), value


def _fields(columns: dict[_Path, pa.DataType]) -> list[pa.Field]:
    """Nest the columns again, as the records do."""
    inside: dict[str, dict[_Path, pa.DataType]] = {}
    for path, arrow_type in columns.items():
        inside.setdefault(path[0], {})[path[1:]] = arrow_type
    return [
        pa.field(name, own[()] if () in own else pa.struct(_fields(own)))
        for name, own in inside.items()
    ]


def _column_at(table: pa.Table, path: _Path) -> pa.ChunkedArray:
    column = table[path[0]]
    for name in path[1:]:
        column = column.flatten()[column.type.get_field_index(name)]
    return column
