"""The fast path for JSON and JSON Lines whose records are flat and all alike."""

import json
import re
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json as arrow_json

from core import limits

_FIRST_RECORDS = 200
_GAP = re.compile(r"[\s,]*")
_TYPES: dict[frozenset[type], Any] = {
    frozenset(): pa.string(),
    frozenset({str}): pa.string(),
    frozenset({bool}): pa.bool_(),
    frozenset({int}): pa.int64(),
    frozenset({float}): pa.float64(),
    frozenset({int, float}): pa.float64(),
}


def flat_table(content: str) -> pa.Table | None:
    """Return the records, or None if there are few or any differs in its keys or types from the first ones."""
    listed = re.match(r"\s*\[", content)
    try:
        if not (fields := _fields(content, listed.end() if listed else 0)):
            return None
        # pyarrow reads only objects, so a list becomes the one value of an object.
        data = (f'{{"rows":{content}}}' if listed else content).encode()
        schema = pa.schema({"rows": pa.list_(pa.struct(fields))} if listed else fields)
        table = arrow_json.read_json(
            pa.BufferReader(data),
            arrow_json.ReadOptions(block_size=len(data) + 1 if listed else limits.LINE_BYTES),
            arrow_json.ParseOptions(schema, newlines_in_values=bool(listed), unexpected_field_behavior="error"),
        )
    except (ValueError, OverflowError, pa.ArrowException):
        return None
    if listed:
        table = pa.Table.from_struct_array(table["rows"].combine_chunks().flatten())
    # As the general reader writes them.
    columns = [pc.if_else(own, "TRUE", "FALSE") if own.type == pa.bool_() else own for own in table.columns]
    return pa.table(columns, table.column_names)


def _fields(content: str, at: int) -> dict[str, Any] | None:
    kinds: dict[str, set[type]] = {}
    decoder = json.JSONDecoder()
    for _ in range(_FIRST_RECORDS):
        gap = _GAP.match(content, at)
        assert gap
        # Bounded, since a file that is one large object would otherwise be parsed twice.
        record, length = decoder.raw_decode(content[gap.end() : gap.end() + (1 << 16)])
        if not isinstance(record, dict):
            return None
        for name, value in record.items():
            kinds.setdefault(name, set()).add(type(value))
        at = gap.end() + length
    fields = {name: _TYPES.get(frozenset(seen - {type(None)})) for name, seen in kinds.items()}
    return None if any(kind is None for kind in fields.values()) else fields
