"""What the program imports only when needed, which a standalone build can therefore lose.

STANDALONE names a built app to try, as in test_whole_program.
"""

import hashlib
import json
import os
import subprocess

import numpy as np
import openpyxl
import pytest
from PIL import Image

from tests.reporting.reading import opened, pages_of
from tests.reporting.test_installed_fonts import LETTER, write_variable_font
from tests.test_whole_program import PROGRAM

ROWS = [
    ("actual", "predicted"),
    *[("yes", "yes")] * 30,
    *[("no", "yes")] * 10,
    *[("no", "no")] * 60,
]


def lines(pattern, rows=ROWS):
    return "".join(pattern.format(*row) + "\n" for row in rows)


CASES = lines("{},{}")
CELL = '<Cell><Data ss:Type="String">{}</Data></Cell>'
SPACE = "urn:schemas-microsoft-com:office:spreadsheet"
TEXTS = {
    "cases.html": f"<table>{lines('<tr><td>{}</td><td>{}</td></tr>')}</table>",
    "cases.xml": (
        f'<?xml version="1.0"?><Workbook xmlns="{SPACE}" xmlns:ss="{SPACE}">'
        f'<Worksheet ss:Name="A"><Table>{lines(f"<Row>{CELL}{CELL}</Row>")}</Table></Worksheet>'
        "</Workbook>"
    ),
    "cases.md": lines("| {} | {} |", [ROWS[0], ("---", "---"), *ROWS[1:]]),
    "cases.log": lines("Expected: {}, Predicted: {}", ROWS[1:]),
    "cases.csv": CASES.replace("yes", "Überprüfung nötig"),  # its encoding has to be guessed
}


def run(folder, *arguments, **variables):
    return subprocess.check_output([*PROGRAM, *arguments], cwd=folder, env=os.environ | variables)


def counts(folder, name):
    matrix = json.loads(run(folder, "report", name, "--json", "-"))["models"][0]["matrix"]
    return sorted(count for row in matrix.values() for count in row.values())


@pytest.mark.parametrize("name", TEXTS)
def test_each_kind_of_text_is_read(tmp_path, name):
    (tmp_path / name).write_text(TEXTS[name], encoding="cp1252")
    assert counts(tmp_path, name) == [10, 30, 60]


def test_arrays_are_read(tmp_path):
    actual, predicted = np.array(ROWS[1:]).T
    np.savez(tmp_path / "cases.npz", actual=actual, predicted=predicted)
    assert counts(tmp_path, "cases.npz") == [10, 30, 60]


def test_a_claim_is_checked(tmp_path):
    run(tmp_path, "claim", "--accuracy", "96%", "--positive", "fraud", "-o", "claim.pdf")
    assert "96%" in pages_of((tmp_path / "claim.pdf").read_bytes())[0]


def test_a_sample_is_drawn(tmp_path):
    answers = [("id", "predicted"), *enumerate(answer for _, answer in ROWS[1:])]
    (tmp_path / "answers.csv").write_text(lines("{},{}", answers))
    run(tmp_path, "sample", "answers.csv", "--size", "40", "--show", "id", "-o", "check.xlsx")
    assert 41 in [sheet.max_row for sheet in openpyxl.load_workbook(tmp_path / "check.xlsx")]


def test_a_logo_and_other_scripts_are_printed(tmp_path):
    for folder in ("fonts", "Microsoft/Windows/Fonts"):
        (tmp_path / folder).mkdir(parents=True)
        write_variable_font(tmp_path / folder / "bars.ttf")
    (tmp_path / "cases.csv").write_text(CASES)
    Image.new("RGB", (60, 20), "red").save(tmp_path / "logo.jpg")
    report = {"title": LETTER * 3, "notes": "שלום", "logo": "logo.jpg"}
    choices = {"sources": [{"path": "cases.csv"}], "report": report}
    review = {"format": "plainscore review", "version": 2, "choices": choices}
    review["checksums"] = [hashlib.sha256((tmp_path / "cases.csv").read_bytes()).hexdigest()]
    (tmp_path / "a.plainscore").write_text(json.dumps(review))
    home = {"XDG_DATA_HOME": str(tmp_path), "LOCALAPPDATA": str(tmp_path)}
    run(tmp_path, "report", "a.plainscore", "-o", "a.pdf", **home)
    content = (tmp_path / "a.pdf").read_bytes()
    assert LETTER * 3 in pages_of(content)[0]
    pixels = np.asarray(opened(content)[0].render().to_pil().convert("RGB"))
    assert (np.abs(pixels - [255, 0, 0]).sum(axis=2) < 10).sum() > 100
