"""By simulation: a sample's ranges cover the whole file's figures, and are as wide as promised."""

import os

import numpy as np
import pandas as pd
import pytest

from core.choices.model import Choices, Roles, Source
from core.drawing.draw import draw
from core.drawing.forecast import Supposed, forecast
from core.drawing.pool import pool_in
from core.reading.opening import open_tables
from core.review import Reviewer
from core.stats.measures import PRECISION, RECALL
from reporting.exports.xlsx import write_workbook

RUNS = int(os.environ.get("SAMPLE_RUNS", "20"))
LEAST_COVERAGE = min(0.93, 0.95 - 3 * (0.95 * 0.05 / RUNS) ** 0.5)  # a short run has its own luck
CASES = 10_000


def _answers_to(truth, shares, random):
    """Of class 0, recall and precision are both about 80%."""
    is_own = truth == 0
    if len(shares) == 2:
        wrong = random.random(CASES) < np.where(is_own, 0.2, 0.2 * shares[0] / shares[1])
        return np.where(wrong, 1 - truth, truth)
    wrong = random.random(CASES) < 0.2 / (1 - shares[0])
    return np.where(wrong, random.choice(len(shares), CASES, p=shares), truth)


@pytest.mark.parametrize(
    ("shares", "size", "filled"),
    [
        ([0.02, 0.98], 400, 400),
        ([0.4, 0.6], 200, 200),
        ([0.1, 0.9], 400, 150),
        ([0.05, 0.1, 0.15, 0.2, 0.2, 0.3], 400, 400),
    ],
    ids=["rare", "common", "partly filled", "many classes"],
)
def test_coverage_and_width(tmp_path, shares, size, filled):
    random = np.random.default_rng(7)
    truth = random.choice(len(shares), CASES, p=shares)
    said = _answers_to(truth, shares, random)
    names = np.array(["ant", "bee", "cat", "dog", "eel", "fox"])
    file, path = tmp_path / "answers.csv", tmp_path / "sample.xlsx"
    pd.DataFrame({"id": range(CASES), "predicted": names[said]}).to_csv(file, index=False)
    pool = pool_in(open_tables(Source(str(file))), Roles())
    whole = Supposed((said[truth == 0] == 0).mean(), (truth[said == 0] == 0).mean())
    ranges = []
    for seed in range(RUNS):
        drawn = draw(pool, size, seed, ())
        pairs = list(zip(drawn.record.cases, drawn.rows, strict=True))[:filled]
        rows = [[key, str(names[truth[int(row[0])]])] for key, row in pairs]
        sheets = {"Cases": [["Key", "Truth"], *rows], "Plainscore record": drawn.record.as_rows()}
        with path.open("wb") as stream:
            write_workbook(stream, sheets)
        model = Reviewer().review(Choices((Source(str(path)),), sought="ant")).focus
        ranges.append([measure.rate(model.binary).range() for measure in (RECALL, PRECISION)])
    low, high = np.moveaxis(np.array(ranges), 2, 0)
    coverage = ((low <= whole) & (whole <= high)).mean(axis=0)
    ahead = forecast(pool.sizes, filled, whole)
    promised = np.array([each.high - each.low for each in (ahead.recall, ahead.precision)])
    print(coverage, promised, (high - low).mean(axis=0))
    assert coverage.min() >= LEAST_COVERAGE
    assert (high - low).mean(axis=0) == pytest.approx(promised, rel=0.15)
