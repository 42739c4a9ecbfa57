"""Several tags, together with targets, a monthly volume and unsure answers."""

import numpy as np
import pandas as pd

from core.choices.model import Choices, Scenario, Source, Target
from core.review import Reviewer
from reporting.exports.result import result_of
from tests.reporting.reading import pages_of, pdf_of


def tagged():
    """Of 1,200 cases, it misses “legal” on 200, and gets all else right."""
    truth = np.tile(["billing", "login", "billing; login", "legal", "billing; legal", "login"], 200)
    answers = np.where(truth == "billing; legal", "billing", truth)
    return pd.DataFrame({"true_tags": truth, "predicted_tags": answers})


def reviewed(frame, **chosen):
    source = Source(text=frame.to_csv(index=False), title="tags.csv")
    return Reviewer().review(Choices((source,), **chosen))


def printed(review):
    return " ".join(" ".join(pages_of(pdf_of(review).content)).split())


def test_a_target_for_every_class_is_one_for_every_tag():
    review = reviewed(tagged(), scenario=Scenario(class_targets=(Target("recall", 0.7),)))
    outcomes = result_of(review)["models"][0]["class_targets"]
    assert {tag: each["outcome"] for tag, each in outcomes.items()} == {
        "legal": "missed",
        "billing": "met",
        "login": "met",
    }
    assert "1 of the 3 tags falls short" in printed(review)


def test_an_accuracy_target_does_not_pass_for_an_exact_match():
    review = reviewed(tagged(), scenario=Scenario(targets=(Target("accuracy", 0.9),)))
    assert "every tag is right on 83% of the cases" in printed(review)


def test_cases_a_month_are_cases_and_not_decisions():
    scenario = Scenario(cost_miss=1, cost_false_alarm=1, volume=1200)
    assert "would cost about 200 a month" in printed(reviewed(tagged(), scenario=scenario))


def test_unsure_is_no_tag():
    frame = tagged()
    frame.loc[:299, "predicted_tags"] = "Unsure"
    review = reviewed(frame, scenario=Scenario(class_targets=(Target("recall", 0.9),)))
    assert set(review.dataset.seekable.names) == {"billing", "login", "legal"}
    assert "answers 75% of the 1,200 cases, and gets every tag right on 83%" in printed(review)
    assert result_of(review)["models"][0]["class_targets"]["billing"]["outcome"] == "unclear"


def test_automation_says_that_it_does_not_work_with_tags():
    review = reviewed(tagged().assign(confidence=np.linspace(0, 1, 1200)), automate=0.9)
    assert "One confidence cannot speak" in printed(review)


def test_a_model_that_often_lists_classes_gives_tags():
    frame = pd.DataFrame({"actual": np.tile(["billing", "login", "legal"], 100)})
    often = frame.assign(predicted=np.tile(["billing, login", "login, legal", "legal"], 100))
    assert "It finds 100% of the true tags (300 of 300), and 60%" in printed(reviewed(often))
    seldom = frame.assign(predicted=[*often.predicted[:6], *frame.actual[6:]])
    assert reviewed(seldom).dataset.tagging is None


def test_an_unused_confidence_is_not_listed_as_read():
    frame = tagged().assign(confidence=np.linspace(0, 1, 1200))
    assert "Score column" not in printed(reviewed(frame))


def test_unsure_rows_count_only_against_the_tags_that_they_have():
    frame = tagged()
    frame.loc[frame.true_tags == "legal", "predicted_tags"] = "unsure"
    frame.loc[:40, "predicted_tags"] = frame.true_tags
    review = reviewed(frame, scenario=Scenario(class_targets=(Target("recall", 0.9),)))
    assert result_of(review)["models"][0]["class_targets"]["login"]["outcome"] == "met"
