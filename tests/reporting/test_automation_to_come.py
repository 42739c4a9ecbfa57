"""The promise on automation is for the cases to come, which may be unlike the file as a whole."""

import numpy as np
import pandas as pd
import pytest

from core.analysis.automation.slipping import promises_of, slipped_since
from core.choices.model import Roles, Scenario
from core.stats.ranked import Backdrop, Ranked
from reporting.wording.automation import Handover
from tests.core.figures.spotted import reviewed
from tests.reporting.test_automation import automation, tickets


def monthly(months):
    dated = [each.assign(date=f"2026-{at + 1:02}-15") for at, each in enumerate(months)]
    return pd.concat(dated, ignore_index=True)


def spoilt(frame, rows):
    return frame.assign(actual=frame.actual.mask(rows, "other"))


def test_a_steady_model_is_judged_on_every_month():
    found = automation(monthly([tickets()] * 4))
    assert "9,600 of 14,400 go to a person" in found["text"]


def test_good_months_do_not_hide_a_worse_latest_one():
    good = tickets()
    found = automation(monthly([good] * 5 + [spoilt(good, good.index % 7 == 0)]))
    assert found["share"]["value"] == 0
    assert found["text"].startswith("At 95% right, going by June 2026, none of the cases")


def test_a_class_that_has_slipped_is_not_left_to_the_model():
    good = tickets()
    latest = spoilt(good, (good.predicted == "refund") & (good.index % 7 == 0))
    classes = automation(monthly([good] * 5 + [latest]))["classes"]
    assert (classes["refund"]["cutoff"], classes["billing"]["cutoff"]) == (None, 0.9)


def test_a_steady_model_seldom_seems_to_slip():
    random = np.random.default_rng(1)
    alarms = 0
    for _ in range(100):
        sure = random.integers(0, 10, 3000) / 10
        right = random.random(3000) < 0.75 + sure / 4
        backdrop = Backdrop(periods=random.integers(0, 6, 3000))
        ranked = Ranked.count(sure, right, np.zeros(3000, np.int8), None, None, backdrop)
        alarms += bool(slipped_since([promises_of(ranked, ranked.ladder())], 6))
    assert alarms <= 3


def test_no_class_among_many_passes_by_luck():
    random = np.random.default_rng(1)
    answers = np.repeat(np.arange(27), 400)
    lucky = 0
    for _ in range(8):
        right = random.random(len(answers)) < 0.898
        frame = pd.DataFrame(
            {
                "actual": [f"topic {each}" for each in (answers + ~right) % 27],
                "predicted": [f"topic {each}" for each in answers],
                "confidence": random.integers(5, 10, len(answers)) / 10,
            }
        )
        lucky += bool(Handover.of(reviewed(frame, roles=Roles(), automate=0.9)).classes_reached)
    assert lucky <= 1


def test_flags_must_be_right_at_the_share_in_real_use():
    random = np.random.default_rng(2)
    fraud = random.random(20_000) < 0.3
    score = (1 / (1 + np.exp(2.5 - 4 * fraud - 1.4 * random.normal(size=len(fraud))))).round(3)
    frame = pd.DataFrame({"actual": np.where(fraud, "fraud", "legit"), "prob_fraud": score})
    found = automation(frame, automate=0.9, scenario=Scenario(prevalence=0.05, volume=1000))

    def in_real_use(taken):
        return 0.05 * taken[fraud].mean(), 0.95 * taken[~fraud].mean()

    caught, false_alarms = in_real_use(score >= found["flag"]["cutoff"])
    assert found["flag"]["accuracy"]["value"] == pytest.approx(caught / (caught + false_alarms))
    assert found["flag"]["accuracy"]["value"] > 0.9
    share = caught + false_alarms + sum(in_real_use(score < found["clear"]["cutoff"]))
    assert found["share"]["value"] == pytest.approx(share)
    assert f"{round(1000 * (1 - share))} a month go to a person" in found["text"]


def test_cases_with_no_answer_go_to_a_person():
    sure = tickets().query("confidence == 0.9")
    found = automation(pd.concat([sure, sure[:300].assign(predicted="")]))
    assert "can take 80% of the cases; 300 of 1,500 go to a person" in found["text"]


def test_rows_with_no_truth_are_named_beside_the_promise():
    frame = tickets()
    frame.loc[(frame.confidence == 0.9) & (frame.index >= 600), "actual"] = ""
    assert "leaves out 600 rows with no truth" in automation(frame)["text"]


def test_a_latest_month_with_none_sought_does_not_clear_everything():
    fraud = np.arange(2000) % 5 == 0
    score = np.where(fraud, 0.9, 0.1)
    good = pd.DataFrame({"actual": np.where(fraud, "fraud", "legit"), "prob_fraud": score})
    found = automation(monthly([good] * 5 + [good.assign(actual="legit")]), automate=0.8)
    assert found["share"]["value"] == 0
