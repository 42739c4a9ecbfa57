"""Imports are most of the time that a small report takes."""

import subprocess
import sys
from pathlib import Path

from tests.core.figures.builders import csv_text
from tests.reporting.samples import INVOICES

NOT_NEEDED = {
    "chardet",
    "core.choices.saved",
    "core.shapes.joining",
    "core.shapes.matrix",
    "reporting.exports.result",
    "reporting.talk",
    "reporting.task_views.every_class",
}


def test_a_plain_report_leaves_the_other_readers_and_writers_unloaded(tmp_path):
    (data := tmp_path / "invoices.csv").write_text(csv_text(INVOICES))
    code = "import main, sys; assert not main.main(); print(*sys.modules)"
    command = [sys.executable, "-c", code, "report", data]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8")
    assert not NOT_NEEDED.intersection(printed.split())
