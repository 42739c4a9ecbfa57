"""The program as a process of its own. STANDALONE names a built app to try in its place."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pptx
import pytest

from tests.core.reading.samples import cells, table
from tests.core.reading.writers import WRITERS, written

PROGRAM = (
    [built]
    if (built := os.environ.get("STANDALONE"))
    else [sys.executable, Path(__file__).parents[1] / "main.py"]
)


@pytest.mark.parametrize("ending", WRITERS)
def test_each_format_goes_from_file_to_pdf(tmp_path, ending):
    source, pdf = (
        written(tmp_path, ending, cells(table("actual,predicted", "{t},{p}"))),
        tmp_path / "review.pdf",
    )
    result = json.loads(
        subprocess.check_output([*PROGRAM, "report", source, "-o", pdf, "--json", "-"])
    )
    assert result["models"][0]["matrix"] == {
        "yes": {"yes": 12, "no": 5},
        "no": {"yes": 8, "no": 35},
    }
    assert pdf.read_bytes().startswith(b"%PDF")


def test_slides_are_written_with_their_notes(tmp_path):
    source = written(tmp_path, next(iter(WRITERS)), cells(table("actual,predicted", "{t},{p}")))
    subprocess.check_output([*PROGRAM, "report", source, "--slides", tmp_path / "talk.pptx"])
    assert pptx.Presentation(tmp_path / "talk.pptx").slides[1].has_notes_slide
