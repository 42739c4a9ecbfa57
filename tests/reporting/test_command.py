"""`plainscore report`."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import main
from core.checksums import checksum
from core.choices import saved
from core.choices.model import Choices, Cutoff, Grouping, Source
from tests.core.figures.builders import csv_text
from tests.reporting.reading import pages_of
from tests.reporting.samples import INVOICES, scored

ROOT = Path(main.__file__).parent


@pytest.fixture
def data(tmp_path):
    (path := tmp_path / "invoices.csv").write_text(csv_text(INVOICES))
    return path


@pytest.fixture
def earlier(tmp_path):
    (path := tmp_path / "out.pdf").write_bytes(b"%PDF-earlier")
    return path


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main.main(["report", *map(str, arguments)])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    return run


def files_beside(path):
    return sorted(each.name for each in path.parent.iterdir())


def test_the_default_name_is_never_taken(run, data):
    assert [run(data)[0], run(data)[0]] == [0, 0]
    assert files_beside(data) == ["invoices review 2.pdf", "invoices review.pdf", "invoices.csv"]
    assert "misses 30 of the 50" in pages_of(data.with_name("invoices review.pdf").read_bytes())[0]


def test_json_alone_writes_no_pdf(run, data):
    status, output, _ = run(data, "--json", "-", "--target", "recall=80%", "--prevalence", "0.01")
    (model,) = json.loads(output)["models"]
    assert (status, files_beside(data)) == (0, ["invoices.csv"])
    assert model["metrics"]["recall"] == pytest.approx(
        {"value": 0.4, "low": 0.276, "high": 0.538}, abs=1e-3
    )
    assert (model["verdict"]["kind"], model["targets"]) == ("flatters", {"recall": "missed"})
    assert model["at_prevalence"]["precision"]["value"] == pytest.approx(0.277, abs=1e-3)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--actual", "truth"], "truth"),
        (["--positive", "spam"], "spam"),
        (["--cutoff", "0.3"], "--score"),
        (["--model", "other"], "--model"),
        (["--reference", "north"], "--group"),
        (["--cost-miss", "5"], "--cost-false-alarm"),
        (["--cost-miss", "-5", "--cost-false-alarm", "1"], "negative"),
        (["--prevalence", "120%"], "0 to 100"),
        (["--paper", "B"], "'B' will not do. Type a4 or letter."),
        (["--date-order", "iso"], "Type day-first or month-first."),
    ],
)
def test_a_refusal_exits_with_2_and_keeps_the_earlier_pdf(run, data, earlier, options, words):
    status, _, errors = run(data, "-o", earlier, *options)
    assert (status, earlier.read_bytes()) == (2, b"%PDF-earlier")
    assert words in errors


@pytest.mark.parametrize("option", ["-o", "--json"])
def test_the_input_is_never_overwritten(run, data, option):
    before = data.read_bytes()
    os.link(data, other_name := data.with_name("link.pdf"))
    for output in (data, other_name):
        status, _, errors = run(data, option, output)
        assert (status, data.read_bytes()) == (2, before)
        assert "is an input" in errors


@pytest.mark.parametrize(
    ("name", "words"), [("missing/out.pdf", "does not exist"), (".", "name of a folder")]
)
def test_an_unwritable_output(run, data, name, words):
    status, _, errors = run(data, "-o", data.parent / name)
    assert status == 2
    assert words in errors


@pytest.mark.parametrize(
    ("step", "code", "words"),
    [
        ("os.fsync", errno.ENOSPC, "disk is full"),
        ("pathlib.Path.replace", errno.EACCES, "open in another program"),
    ],
)
def test_a_failed_write_keeps_the_earlier_pdf(run, data, earlier, monkeypatch, step, code, words):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(step, fail)
    status, _, errors = run(data, "-o", earlier)
    assert (status, earlier.read_bytes(), files_beside(data)) == (
        2,
        b"%PDF-earlier",
        ["invoices.csv", "out.pdf"],
    )
    assert words in errors


def test_a_kill_during_a_write_loses_nothing(earlier):
    script = (
        "import sys, pathlib, core.output\n"
        "with core.output.whole_file(pathlib.Path(sys.argv[1]), []) as stream:\n"
        "    stream.write(b'half'); stream.flush(); print('writing', flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, earlier], cwd=ROOT, **pipes) as writer:
        assert writer.stdout.readline().strip() == b"writing"
        writer.kill()
        writer.wait()
    assert earlier.read_bytes() == b"%PDF-earlier"


def test_the_real_process_writes_a_pdf_without_qt(data, earlier):
    command = [sys.executable, "-X", "importtime", ROOT / "main.py", "report", data, "-o", earlier]
    done = subprocess.run(command, capture_output=True, check=True)
    assert earlier.read_bytes().startswith(b"%PDF-1")
    assert b"reportlab" in done.stderr
    assert b"PySide6" not in done.stderr


def test_a_saved_review_is_reproduced_or_repeated_on_new_data(run, tmp_path):
    march, april, review = (
        tmp_path / name for name in ("march.csv", "april.csv", "monthly.plainscore")
    )
    march.write_text(csv_text(scored(size=200)))
    april.write_text(csv_text(scored(size=300)))
    choices = Choices(Source.of_paths([march]), sought="yes", cutoffs=(Cutoff(0.3, tuned=True),))
    saved.save(review, saved.SavedReview(choices, (checksum(march),)))
    for files, rows, optimistic in (([review], 200, True), ([review, april], 300, False)):
        result = json.loads(run(*files, "--json", "-")[1])
        assert (result["rows"]["used"], result["models"][0]["cutoff"]) == (rows, 0.3)
        assert any("optimistic" in note for note in result["notes"]) is optimistic
    april.replace(march)
    status, _, errors = run(review)
    assert status == 2
    assert "has changed" in errors
    assert "plainscore report REVIEW FILE" in errors


@pytest.mark.parametrize(
    ("options", "against"),
    [
        (["--group", "site"], "the rest"),
        (["--group", "site", "--reference", "port"], "“port”"),
        (["--group", "Region"], "“north”"),
    ],
)
def test_a_saved_reference_group_stays_only_with_its_column(run, tmp_path, options, against):
    columns = {
        "actual": ["yes", "no"] * 60,
        "predicted": ["yes", "no", "no"] * 40,
        "region": ["north"] * 60 + ["south"] * 60,
        "site": ["port"] * 40 + ["mill"] * 80,
    }
    data = tmp_path / "cases.csv"
    data.write_text(csv_text(columns))
    review = tmp_path / "monthly.plainscore"
    choices = Choices(Source.of_paths([data]), sought="yes", grouping=Grouping("region", "north"))
    saved.save(review, saved.SavedReview(choices, (checksum(data),)))
    pdf = tmp_path / "out.pdf"
    assert run(review, "-o", pdf, *options)[0] == 0
    assert f"clearly higher than {against}" in " ".join(pages_of(pdf.read_bytes()))
