"""What an output may replace, and what writing leaves behind."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
from python_calamine import CalamineWorkbook

import main
from core.checksums import checksum
from core.choices import saved
from core.choices.model import Choices, Source
from core.output import write_whole
from core.output_kinds import MAKER
from core.problems import Problem
from core.review import Reviewer
from reporting.exports.figures import save_figures
from reporting.exports.xlsx import write_workbook
from tests.core.figures.builders import csv_text
from tests.reporting.samples import INVOICES


@pytest.fixture
def data(tmp_path):
    (path := tmp_path / "new.csv").write_text(csv_text(INVOICES))
    return path


def report(*arguments):
    return main.main(["report", *map(str, arguments)])


def write_slides(path, saved_by):
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("docProps/core.xml", f"<cp:lastModifiedBy>{saved_by}</cp:lastModifiedBy>")
        package.writestr("ppt/presentation.xml", "")


@pytest.fixture
def files(data, tmp_path):
    """One of each of Plainscore's outputs, and files of the user's that look like them."""
    choices = Choices(Source.of_paths([data]))
    report(data, "-o", tmp_path / "pdf", "--json", tmp_path / "result")
    saved.save(tmp_path / "review", saved.SavedReview(choices, (checksum(data),)))
    save_figures(tmp_path / "figures", Reviewer().review(choices))
    write_slides(tmp_path / "slides", MAKER)
    write_slides(tmp_path / "edited slides", "The finance team")
    with (tmp_path / "figures").open("rb") as stream:
        edited = openpyxl.load_workbook(stream)
    edited.properties.lastModifiedBy = "The finance team"
    edited.save(tmp_path / "edited figures")
    (tmp_path / "predictions").write_text('{"version": 1, "models": [], "actual": [1, 0]}')
    (tmp_path / "log").write_text('{"actual": 1}\n{"actual": 0}\n')
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n")
    (tmp_path / "damaged").write_bytes(b"PK\x03\x04")
    return {path.name: path.read_bytes() for path in tmp_path.iterdir()}


def test_an_output_replaces_only_its_own_kind_or_an_empty_file(files, tmp_path):
    target = tmp_path / "target"
    replaced = set()
    for new, content in files.items():
        for old, earlier in {**files, "empty": b""}.items():
            target.write_bytes(earlier)
            try:
                write_whole(target, content, [])
                replaced.add((new, old))
            except Problem:
                assert target.read_bytes() == earlier
    own = {(kind, kind) for kind in ("pdf", "result", "review", "figures", "slides")}
    assert replaced == own | {(new, "empty") for new in files}
    assert not list(tmp_path.glob("*.part"))


def test_what_was_confirmed_is_replaced_unless_it_is_an_input(data):
    with pytest.raises(Problem, match="is an input"):
        write_whole(data, b"new", [data], confirmed=True)
    write_whole(data, b"new", [], confirmed=True)
    assert data.read_bytes() == b"new"


@pytest.mark.parametrize("option", ["--json", "-o"])
def test_a_forgotten_output_name_does_not_cost_the_predictions(data, option, capsys):
    (old := data.with_name("old.csv")).write_bytes(data.read_bytes())
    assert report(option, old, data) == 2
    assert "“old.csv” already exists" in capsys.readouterr().err
    assert old.read_bytes() == data.read_bytes()


def test_one_refused_output_stops_the_other(data):
    (notes := data.with_name("notes.json")).write_text("{}")
    assert report(data, "-o", data.with_name("out.pdf"), "--json", notes) == 2
    assert not data.with_name("out.pdf").exists()


def test_a_command_can_be_repeated(data):
    outputs = ["-o", data.with_name("out.pdf"), "--json", data.with_name("out.json")]
    assert [report(data, *outputs), report(data, *outputs, "--positive", "legit")] == [0, 0]
    assert json.loads(data.with_name("out.json").read_bytes())["positive"] == "legit"


def test_a_kill_while_saving_rows_leaves_none_in_the_temporary_folder(tmp_path):
    script = (
        "import sys\n"
        "from reporting.exports.xlsx import write_workbook\n"
        "def rows():\n"
        "    yield from [['person4@example.org']] * 5000\n"
        "    print('writing', flush=True); sys.stdin.read()\n"
        "write_workbook(open(sys.argv[1], 'wb'), {'Cases': rows()})"
    )
    (temporary := tmp_path / "temporary").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path / "rows.xlsx"],
        cwd=Path(main.__file__).parent,
        env=os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as writer:
        assert writer.stdout.readline().strip() == b"writing"
        writer.kill()
    assert not list(temporary.iterdir())
    assert not list(tmp_path.rglob("*.part"))


def test_the_draft_left_by_a_kill_goes_with_a_later_write(tmp_path):
    for name in (".plainscore-0123abcd.part", ".plainscore-89abcdef.part", "mine.part"):
        (tmp_path / name).write_text("rows")
    for name in (".plainscore-0123abcd.part", "mine.part"):
        os.utime(tmp_path / name, (0, 0))
    write_whole(tmp_path / "out", b"new", [])
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {".plainscore-89abcdef.part", "mine.part", "out"}


def test_a_workbook_keeps_every_cell(tmp_path):
    texts = ["<b> & co", " padded ", "a\r\nb", "bell\x07", "_x0041_", "=1+1", "标题 😀"]
    rows = [[f"column {number}" for number in range(30)], [*texts, 0.1, -3, 1e-30, True]]
    with (tmp_path / "book.xlsx").open("wb") as stream:
        write_workbook(stream, {"A & B": rows, "Second": [["x"]]})
    book = CalamineWorkbook.from_path(tmp_path / "book.xlsx")
    assert book.sheet_names == ["A & B", "Second"]
    header, cells = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert (header, cells[: len(rows[1])]) == (rows[0], rows[1])
