"""Very wide text is cut at its separators, and must read as the csv module reads it."""

import csv
import io

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.choices.model import Choices, Source
from core.reading.wide_rows import (
    FEWEST_WIDE_COLUMNS,
    WideColumns,
    cells_other_than,
    plain_cells,
    texts_in_rows,
)
from core.review import Reviewer


@given(st.text('01é ,,\n\n\r"', max_size=14), st.integers(2, 3))
def test_cells_are_those_of_the_csv_module_or_none(text, width):
    cells = plain_cells(f"{text}\n".encode(), ",", width)
    if cells is not None:
        rows = list(csv.reader(io.StringIO(f"{text}\n", newline="")))
        columns = [column.to_pylist() for column in WideColumns(cells, width, range(width))]
        assert [list(row) for row in zip(*columns, strict=True)] == rows


@pytest.mark.parametrize("data", [b"a,b,c\nd\n", b'"a,b"\n', b"a,\xff\n", b"a,b\n\n", b"a,b\rc\n"])
def test_what_needs_a_parser_is_left_to_one(data):
    assert plain_cells(data, ",", 2) is None


@pytest.mark.parametrize("rows", [[], [1], [0, 1], [0, 0]])
def test_some_rows_are_taken_however_the_columns_are_held(rows):
    wide = WideColumns(plain_cells(b"a,b,c\nd,,f\n", ",", 3), 3, [2, 1])
    expected = [[column[row] for row in rows] for column in (["c", "f"], ["b", ""])]
    for columns in (wide, list(wide)):
        texts = texts_in_rows(columns, np.array(rows, np.int32))
        assert [column.to_pylist() for column in texts] == expected


def test_unusual_cells_are_found_however_the_columns_are_held():
    wide = WideColumns(plain_cells(b"7,0,1\r\n8,,0\r\n", ",", 3), 3, [2, 1])
    for columns in (wide, [pa.array([1, 0]), pa.array([0, None])]):
        rows, places, texts = cells_other_than("0", columns)
        assert set(zip(rows, places, texts.to_pylist(), strict=True)) == {(0, 0, "1"), (1, 1, "")}


@pytest.mark.parametrize("no, yes", [("0", "1"), ("False", "True"), ("", "x"), ('"0"', '"1"')])
def test_a_column_for_each_of_many_tags(tmp_path, no, yes):
    tags = FEWEST_WIDE_COLUMNS // 2
    random = np.random.default_rng(0)
    truth = random.random((200, tags)) < 0.05
    said = truth ^ (random.random(truth.shape) < 0.01)
    header = ["id", *(f"{side}_topic{tag}" for side in ("true", "pred") for tag in range(tags))]
    cells = np.where(np.hstack([truth, said]), yes, no)
    lines = [header, *([f"c{at}", *row] for at, row in enumerate(cells))]
    lines.insert(150, header)
    path = tmp_path / "tags.csv"
    path.write_text("".join(",".join(line) + "\n" for line in lines))
    binary = Reviewer().review(Choices(sources=(Source(str(path)),))).focus.binary
    assert binary.true_positives == (truth & said).sum()
    assert binary.false_negatives == (truth & ~said).sum()
    assert binary.false_positives == (~truth & said).sum()
