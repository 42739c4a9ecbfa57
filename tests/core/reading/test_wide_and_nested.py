"""The quick ways through wide tables, nested records, gaps and ids change no result."""

import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import xlsxwriter

from core.choices.model import Choices, Source
from core.reading.fingerprints import fingerprints_of
from core.reading.formats.json_flat import flat_table
from core.reading.formats.json_tables import table_of
from core.reading.formats.xlsx_gaps import closed_up
from core.reading.grid import cell_text, text_rows
from core.reading.loading import fetch_rows
from core.reading.opening import open_tables
from core.review import Reviewer


def reviewed(path):
    return Reviewer().review(Choices((Source(str(path)),)))


def test_a_wide_sorted_parquet_file_is_counted_whole(tmp_path):
    rows = 900
    pixels = np.random.default_rng(0).integers(0, 9, (rows, 700))
    frame = pd.DataFrame(pixels, columns=[f"pixel{at}" for at in range(700)])
    frame["actual"] = ["legit"] * 880 + ["fraud"] * 20
    frame["predicted"] = ["legit"] * 885 + ["fraud"] * 15
    frame.to_parquet(path := tmp_path / "wide.parquet", row_group_size=400)
    review = reviewed(path)
    sample = review.dataset.tables[0].sample
    assert len(sample["actual"]) <= rows
    assert sample["pixel699"][:450] == list(map(str, pixels[:450, 699]))
    assert review.focus.confusion.accuracy_rate.value == pytest.approx(895 / 900)


def lines(records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def nested(number):
    record = {"id": number, "model": {"said": "ab"[number % 2], "why": {"score": number / 7}}}
    record["sure"] = number % 3 == 0
    if number % 5 == 4:
        record["model"]["note"] = "late"
    if number == 250:
        del record["model"]
    return record


def test_nested_records_are_read_alike_by_both_readers():
    records = [nested(number) for number in range(300)]
    quick, general = flat_table(lines(records)), table_of(records)
    assert quick.column_names == general.names
    width = len(general.names)
    padded = [[*map(cell_text, row), *[""] * (width - len(row))] for row in general.rows]
    assert text_rows(quick) == padded


@pytest.mark.parametrize("place", [3, 290])
@pytest.mark.parametrize(
    "odd", [{"model": "b"}, {"model.said": "b"}, {"model": {"said": ["b"]}}, {"id": {"of": 1}}]
)
def test_a_record_of_another_shape_is_left_to_the_general_reader(odd, place):
    records = [nested(number) for number in range(300)]
    records[place] = odd
    assert flat_table(lines(records)) is None


def test_a_stray_cell_far_below_moves_no_row(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "stray.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("B3", ["actual", "predicted"])
        for row in (4, 5, 9, 10):
            sheet.write_row(f"B{row}", ["fraud" if row % 2 else "legit", "fraud"])
        sheet.set_row(8, options={"hidden": True})
        sheet.write("Z100000", "oops")
    with path.open("rb") as stream:
        assert closed_up(stream).row_numbers == {"Sheet1": [3, 4, 5, 9, 10, 100_000]}
    (table,) = open_tables(Source(str(path)))
    assert (table.layout.header_row, table.grid.hidden_rows) == (3, [9])
    rows = np.array([4, 6, 9, 50_000, 100_000])
    truth, stray = fetch_rows(table, ["actual", table.names[-1]], rows)
    assert truth.to_pylist() == ["legit", "", "fraud", "", ""]
    assert stray.to_pylist() == ["", "", "", "", "oops"]


@pytest.mark.parametrize("length", [1, 7, 8, 9, 16, 36])
def test_an_id_has_one_fingerprint_whatever_stands_beside_it(length):
    ids = [str(number).zfill(length) for number in range(10)]
    alone = fingerprints_of(pa.array(ids)[2:8]).tolist()
    among_others = fingerprints_of(pa.array([*ids, " x.0", ""])).tolist()
    assert alone == among_others[2:8] and len(set(alone)) == 6
