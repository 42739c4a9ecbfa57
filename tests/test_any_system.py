"""What differs between systems and shells: pipes, code pages, wildcards and files handed over."""

import json
import os
import plistlib
import subprocess
import sys
from pathlib import Path

import pytest

from core.choices.model import REVIEW_SUFFIX
from main import main
from reporting.cli.arguments import parse_files
from resources.packaging import macos
from tests.core.reading.samples import table
from tests.test_whole_program import PROGRAM

TEXT = table("actual,predicted", "{t},{p}", ("żółw", "猫"))


def write(folder, *names, text=TEXT):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in names]


def test_piped_output_is_utf8_under_any_code_page(tmp_path):
    (file,) = write(tmp_path, "猫.csv")
    legacy = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*PROGRAM, "report", file], capture_output=True, env=legacy)
    assert "“żółw”" in done.stdout.decode() and "猫 review.pdf" in done.stdout.decode()
    refused = subprocess.run([*PROGRAM, "report", "犬.csv"], capture_output=True, env=legacy)
    assert "“犬.csv” was not found" in refused.stderr.decode()


def run_unread(folder, arguments, stderr):
    """Run with a pipe whose reader has gone already."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        return subprocess.run([*PROGRAM, *arguments], cwd=folder, stdout=pipe, stderr=stderr)


@pytest.mark.parametrize(
    "arguments",
    [
        "report a.csv",
        "report a.csv --json -",
        "report --help",
        "claim --accuracy 0.9",
        "sample answers.csv --size 30",
        "--version",
    ],
)
def test_a_reader_may_leave_early(tmp_path, arguments):
    write(tmp_path, "a.csv")
    write(tmp_path, "answers.csv", text=table("id,predicted", "{id},{p}"))
    done = run_unread(tmp_path, arguments.split(), subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_unread_warning_does_not_cost_the_pdf(tmp_path):
    write(tmp_path, "a.csv", text=TEXT.replace("猫", "\U0010fffd"))
    assert run_unread(tmp_path, ["report", "a.csv"], subprocess.STDOUT).returncode == 0
    assert (tmp_path / "a review.pdf").exists()


def test_a_pattern_gives_its_files_in_natural_order(tmp_path, capsys):
    folder = tmp_path / "runs [final]"
    write(folder, "run10.csv", "run2.csv", "~$run2.csv", ".run2.csv", "run3.txt")
    assert main(["report", str(folder / "*.csv"), "--json", "-"]) == 0
    models = json.loads(capsys.readouterr().out)["models"]
    assert [model["name"] for model in models] == ["run2", "run10"]
    assert parse_files([str(folder / "run?.csv")]) == [folder / "run2.csv"]


@pytest.mark.parametrize("name", ["a[1].csv", "a*.csv", "a?.csv"])
def test_a_name_that_exists_is_no_pattern(tmp_path, name):
    if sys.platform == "win32" and "[" not in name:
        pytest.skip("Windows allows no such name")
    named, _ = write(tmp_path, name, "a1.csv")
    assert parse_files([str(named)]) == [named]


def test_a_pattern_that_matches_nothing_is_not_found(tmp_path, capsys):
    assert main(["report", str(tmp_path / "*.csv")]) == 2
    assert "“*.csv” was not found" in capsys.readouterr().err


def test_a_sample_takes_a_pattern_for_one_file(tmp_path, capsys):
    arguments = ["sample", str(tmp_path / "*.csv"), "--size", "30"]
    write(tmp_path, "a.csv", text=table("id,predicted", "{id},{p}"))
    assert main(arguments) == 0 and (tmp_path / "a to check.xlsx").exists()
    write(tmp_path, "b.csv")
    with pytest.raises(SystemExit):
        main(arguments)
    assert "matches several" in capsys.readouterr().err


HAND_OVER = """
import os, sys
from PySide6.QtCore import QSettings
from PySide6.QtGui import QFileOpenEvent
from gui.actions.opening import Opener
from gui.shell import application

def open_paths(_, paths):
    app = application.Application.instance()
    if paths:
        print(*paths, flush=True)
        os._exit(0)
    for name in ("a.csv", "b.csv"):
        app.sendEvent(app, QFileOpenEvent(name))

Opener.open_paths = open_paths
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
application.run([])
"""


def test_files_that_macos_hands_over_are_opened_together(tmp_path):
    command = [sys.executable, "-c", HAND_OVER, tmp_path]
    opened = subprocess.check_output(command, cwd=Path(__file__).parents[1], timeout=120)
    assert opened.split() == [b"a.csv", b"b.csv"]


def test_the_macos_app_owns_saved_reviews():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    (declared,) = info["UTExportedTypeDeclarations"]
    (owned,) = (each for each in info["CFBundleDocumentTypes"] if each["LSHandlerRank"] == "Owner")
    assert owned["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [REVIEW_SUFFIX[1:]]
