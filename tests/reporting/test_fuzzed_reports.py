"""Odd files end in a PDF, slides and JSON, or in a named refusal. FUZZ_SEEDS=0:2000 tries more."""

import json
import os
import random

import pytest

from main import main
from tests.core.reading.fuzz_reviews import OddFiles

SEEDS = range(*map(int, os.environ.get("FUZZ_SEEDS", "0:12").split(":")))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", SEEDS)
def test_odd_files_give_every_output_or_none(tmp_path, seed):
    files = OddFiles(random.Random(seed))
    pdf, slides, figures = (tmp_path / f"out.{ending}" for ending in ("pdf", "pptx", "json"))
    arguments = [*files.write(tmp_path), *files.options()]
    outputs = ["-o", pdf, "--slides", slides, "--json", figures]
    is_done = main(["report", *map(str, arguments + outputs)]) == 0
    assert pdf.exists() == slides.exists() == figures.exists() == is_done
    if is_done:
        assert json.loads(figures.read_bytes())["models"]
