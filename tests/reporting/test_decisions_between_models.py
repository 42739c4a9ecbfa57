"""Conclusions about several models, groups, real use, targets and costs, as page one gives them."""

import numpy as np
import pytest
from sklearn.metrics import roc_curve

from core.choices.model import Choices, Cutoff, Grouping, LabelRules, Scenario, Source, Target
from core.review import Reviewer
from reporting.exports.result import result_of
from tests.core.figures.builders import csv_text, review_of
from tests.reporting.examples import cases_of, fraud, grouped_columns, model_columns, scores
from tests.reporting.reading import pages_of, pdf_of
from tests.reporting.shapes import words_of


def page_one(review):
    return pages_of(pdf_of(review).content)[0]


def compared(scenario=None, **models):
    return review_of(model_columns(**models), sought="fraud", scenario=scenario or Scenario())


def counted(*rows):
    columns = dict(zip(("actual", "old", "new", "count"), zip(*rows, strict=True), strict=True))
    return review_of(columns, sought="yes")


def two_rankings(**chosen):
    """The new scores rank better, but few of them reach 0.5."""
    random = np.random.default_rng(3)
    is_fraud = np.arange(2000) < 400
    columns = {"actual": np.where(is_fraud, "fraud", "legit")}
    for name, skill, shift in (("score old", 1.2, -0.6), ("score new", 2, -2.4)):
        signal = skill * is_fraud + random.normal(size=2000) + shift
        columns[name] = (1 / (1 + np.exp(-signal))).round(7)
    rules = LabelRules(score_for="fraud")
    return columns, review_of(columns, sought="fraud", labels=rules, **chosen)


def test_targets_costs_and_advice_follow_the_share_in_real_use():
    targets = (Target("precision", 0.8), Target("recall", 0.85))
    scenario = Scenario(50, 20, prevalence=0.01, targets=targets)
    review = fraud(900, 100, 100, 900, scenario=scenario)
    result = result_of(review)
    (model,) = result["models"]
    assert model["targets"] == {"recall": "met", "precision": "missed"}
    assert model["costs"]["model"] == pytest.approx(2000 * (0.01 * 0.1 * 50 + 0.99 * 0.1 * 20))
    assert [each["kind"] for each in result["findings"]] == ["target", "cost", "real_use"]
    page = page_one(review)
    assert "Where 1 in 100 is “fraud”, expect 8.3% of its flags to be right, not 90.0%." in page
    assert "Flagging nothing is cheaper" in page
    assert "tells the same story" not in page
    assert "Not on its word alone. At your costs, acting pays" in words_of(review)


def test_the_cheapest_cutoff_is_that_of_real_use():
    is_fraud, score = scores()
    columns = {"actual": np.where(is_fraud, "fraud", "legit"), "score": score.round(4)}
    scenario = Scenario(30, 1, prevalence=0.01)
    rules = LabelRules(score_for="fraud")
    review = review_of(columns, sought="fraud", labels=rules, scenario=scenario)
    alarms, found, cutoffs = roc_curve(is_fraud, score.round(4), drop_intermediate=False)
    costs = 300 * (0.01 * (1 - found) * 30 + 0.99 * alarms)
    cheapest = result_of(review)["models"][0]["cheapest"]
    assert cheapest == pytest.approx({"cutoff": cutoffs[costs.argmin()], "cost": costs.min()})


@pytest.mark.parametrize(
    ("left_out", "recall", "precision"),
    [
        (("fraud", ""), "unclear", "met"),
        (("legit", ""), "met", "unclear"),
        (("", "legit"), "unclear", "met"),
        (("", "fraud"), "met", "unclear"),
    ],
)
def test_a_target_is_met_only_whatever_the_rows_left_out_held(left_out, recall, precision):
    rows = cases_of(950, 50, 50, 950) + [left_out] * 80
    columns = dict(zip(("actual", "predicted"), zip(*rows, strict=True), strict=True))
    scenario = Scenario(targets=(Target("recall", 0.9), Target("precision", 0.9)))
    review = review_of(columns, sought="fraud", scenario=scenario)
    assert result_of(review)["models"][0]["targets"] == {"recall": recall, "precision": precision}
    assert "The rows left out could bring it down to 88.0%." in page_one(review)


@pytest.mark.parametrize(("found", "ahead"), [(79, "new"), (78, None)])
def test_a_model_that_is_ahead_loses_at_most_a_point(found, ahead):
    result = result_of(compared(old=(80, 40), new=(found, 5)))
    assert result["comparisons"][0]["ahead"] == ahead
    assert ("fewer false alarms, but may miss more" in result["headline"]) == (ahead is None)


def test_costs_say_which_is_cheaper():
    review = compared(Scenario(1000, 1), old=(80, 40), new=(76, 5))
    assert result_of(review)["comparisons"][0]["cheaper"] == "old"
    assert "“old” looks cheaper: 20,000 against 24,000 for “new”" in page_one(review)
    assert "Flagging everything would cost less than either: 300." in page_one(review)


def test_a_trade_off_is_restated_at_the_share_in_real_use():
    review = compared(Scenario(prevalence=0.01), old=(50, 3), new=(83, 63))
    assert "“new” would pay for each extra one found with 60 false alarms" in page_one(review)


def test_page_one_describes_the_best_model_and_not_the_first():
    review = compared(worst=(30, 60), middling=(60, 30), best=(90, 5))
    assert result_of(review)["described_model"] == "best"


def test_scores_are_compared_at_equal_false_alarms():
    columns, review = two_rankings()
    (pair,) = result_of(review)["comparisons"]
    assert (pair["ahead"], pair["trade_off"]) == ("score new", False)
    alarms = (columns["score new"][400:] >= 0.5).sum()
    rates, recalls, _ = roc_curve(columns["actual"] == "fraud", columns["score old"])
    found_by_old = round(400 * recalls[rates * 1600 <= alarms + 1e-6].max())
    next_alarm = np.sort(columns["score new"][400:])[-alarms - 1]
    gain = (columns["score new"][:400] > next_alarm).sum() - found_by_old
    assert f"With {alarms} false alarms each, “score new” finds {gain} more" in page_one(review)


def test_a_cutoff_that_the_user_gives_is_respected():
    _, review = two_rankings(cutoffs=(Cutoff(0.5),))
    assert result_of(review)["comparisons"][0]["trade_off"]


def test_a_target_missed_at_our_cutoff_names_one_that_meets_it():
    _, review = two_rankings(scenario=Scenario(targets=(Target("recall", 0.6),)))
    assert "“score new” would meet every target on this file, but its precision would fall" in (
        words_of(review)
    )
    assert "Another cut-off would meet every target here." in page_one(review)


def test_a_trifling_gap_is_no_finding_however_clear():
    review = counted(
        ("yes", "yes", "yes", 190_000),
        ("yes", "no", "yes", 400),
        ("yes", "no", "no", 9_600),
        ("no", "no", "yes", 800),
        ("no", "yes", "yes", 22_000),
        ("no", "no", "no", 777_200),
    )
    page = page_one(review)
    assert "do about equally well" in page
    assert "rank the models differently" not in page


def test_page_one_gives_the_widest_gap_of_each_rate():
    groups = {"men": (900, 100, 1200, 8800), "women": (20, 30, 5, 495), "other": (700, 300, 9, 991)}
    review = review_of(grouped_columns(groups), sought="fraud", grouping=Grouping("group"))
    page = page_one(review)
    assert "Misses are more common in “women” The miss rate there is 60%" in page
    assert "False alarms are more common in “men”" in page


def test_it_says_when_the_winner_loses_in_a_group():
    columns = grouped_columns({"city": (500, 500, 50, 950), "isles": (90, 10, 5, 95)})
    better = grouped_columns({"city": (900, 100, 50, 950), "isles": (40, 60, 5, 95)})
    columns["new"] = better["predicted"]
    page = page_one(review_of(columns, sought="fraud", grouping=Grouping("group")))
    assert "in the group “isles”, “new” has a clearly higher miss rate than “predicted”" in page
    assert "60.0% against 10.0%" in page


def test_a_lead_that_comes_from_easier_cases_is_called_that():
    tests = {
        "a": {"mild": (810, 90, 90, 810), "severe": (50, 50, 10, 90)},
        "b": {"mild": (95, 5, 10, 90), "severe": (540, 360, 90, 810)},
    }
    sources = [Source(text=csv_text(grouped_columns(tests[name])), title=name) for name in tests]
    review = Reviewer().review(Choices(tuple(sources), sought="fraud", grouping=Grouping("group")))
    page = page_one(review)
    assert "“a” looks better than “b”, but faced an easier mix of cases." in page
    assert "its miss rate would be 30.0%, against 22.5% for “b”" in page
