"""A promise that rests on the latest period counts that period's own blank answers."""

import numpy as np
import pandas as pd
import pytest

from core.choices.automation_edits import WantAccuracy
from core.choices.model import ALL_PERIODS, Choices, Source, Timing
from core.review import Reviewer
from reporting.exports.result import result_of


@pytest.mark.parametrize("in_files", [False, True])
@pytest.mark.parametrize("blank_month", [1, 6])
def test_the_share_is_of_all_the_latest_periods_rows(tmp_path, blank_month, in_files):
    chance = np.random.default_rng(5)
    months = chance.integers(1, 7, 9000)
    truth = chance.integers(0, 4, 9000)
    is_right = chance.random(9000) < np.where(months == 6, 0.75, 0.92)
    is_blank = (months == blank_month) & (chance.random(9000) < 0.5)
    names = np.array(["order", "parcel", "invoice", "login"])
    confidence = np.where(is_right, chance.beta(8, 2, 9000), chance.beta(3, 4, 9000)).round(2)
    columns = {
        "date": [f"2026-{month:02}-15" for month in months],
        "actual": names[truth],
        "predicted": np.where(is_blank, "", names[np.where(is_right, truth, (truth + 1) % 4)]),
        "confidence": confidence,
    }
    for month, rows in pd.DataFrame(columns).groupby(months * in_files):
        rows.to_csv(tmp_path / f"tickets 2026-{month:02}.csv", index=False)
    choices = Choices(
        Source.of_paths(sorted(tmp_path.glob("*.csv"))),
        timing=Timing(period=ALL_PERIODS),
    )
    choices = WantAccuracy(0.95).apply(choices)
    automation = result_of(Reviewer().review(choices).in_full())["models"][0]["automation"]
    is_taken = ~is_blank & (confidence >= automation["cutoff"])
    assert automation["share"]["value"] == pytest.approx(is_taken[months == 6].mean())
