"""What can be automated, from the file to each export."""

import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook

from core.choices.model import ConfidenceColumn, Roles, Scenario
from core.problems import Problem
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.sections.findings import findings
from reporting.talk import build_deck
from tests.core.figures.spotted import reviewed
from tests.reporting.reading import pages_of, pdf_of

CLASSES = np.array(["billing", "outage", "refund"])


def tickets(name="confidence", levels=(0.9, 0.7, 0.4), classes=CLASSES):
    """1,200 at each level: all right, one in five wrong, and half wrong."""
    row = np.arange(3600)
    level = row // 1200
    truth = row // 10 % len(classes)
    wrong = row % 10 < np.array([0, 2, 5])[level]
    answer = classes[(truth + wrong) % len(classes)]
    frame = {"actual": classes[truth], "predicted": answer, name: np.array(levels)[level]}
    return pd.DataFrame(frame).sample(frac=1, random_state=1)


def automation(frame, **choices):
    return result_of(reviewed(frame, roles=Roles(), **choices))["models"][0]["automation"]


@pytest.mark.parametrize(
    ("name", "levels", "cutoff"),
    [
        ("AI confidence", (0.9, 0.7, 0.4), 0.9),
        ("Confidence (%)", (90, 70, 40), 90),
        ("confidence", ("90%", "70%", "40%"), 0.9),
        ("Confidence level", ("High", "Medium", "low"), "High"),
        ("certainty", (5, 3, 1), 5),
        ("score", (0.9, 0.7, 0.4), 0.9),
    ],
)
def test_a_confidence_is_recognised(name, levels, cutoff):
    result = result_of(reviewed(tickets(name, levels), roles=Roles()))
    found = result["models"][0]["automation"]
    assert (found["cutoff"], found["share"]["value"]) == (cutoff, pytest.approx(1 / 3))
    assert {each["cutoff"] for each in found["classes"].values()} == {cutoff}
    assert not any(name in note for note in result["notes"])
    assert not result["findings"]


def test_a_reviewers_confidence_is_taken_only_when_chosen():
    frame = tickets("Reviewer confidence")
    assert automation(frame) is None
    chosen = (ConfidenceColumn("", "Reviewer confidence"),)
    assert automation(frame, confidence=chosen)["cutoff"] == 0.9
    assert automation(tickets(), confidence=(ConfidenceColumn("", ""),)) is None
    with pytest.raises(Problem, match="no column"):
        automation(tickets(), confidence=chosen)


def test_each_model_has_its_own_confidence():
    frame = tickets("gpt_confidence").rename(columns={"predicted": "gpt_label"})
    frame["llama_label"] = frame.gpt_label.mask(frame.index % 7 == 0, "refund")
    frame["llama_confidence"] = np.random.default_rng(5).random(len(frame)).round(2)
    review = reviewed(frame, roles=Roles("actual", ("gpt_label", "llama_label")))
    gpt, llama = (model["automation"] for model in result_of(review)["models"])
    assert (gpt["cutoff"], llama["share"]["value"], llama["informative"]) == (0.9, 0, False)
    assert "none of the cases can be left" in llama["text"]
    assert "no sign that it is right more often" in llama["text"]


def test_stacked_models_each_have_their_own_rows_confidence():
    frame = tickets(levels=("high", "medium", "low")).reset_index(names="id")
    other = frame.assign(model="B", confidence="high")
    result = result_of(reviewed(pd.concat([frame.assign(model="A"), other]), roles=Roles()))
    assert [model["automation"]["cutoff"] for model in result["models"]] == ["high", None]


def test_scores_for_each_class_serve_as_a_confidence():
    frame = tickets()
    sure = frame.pop("confidence")
    for name in CLASSES:
        frame[f"prob_{name}"] = np.where(frame.predicted == name, sure, (1 - sure) / 2).round(2)
    assert automation(frame, automate=0.95)["cutoff"] == 0.9


def test_unsure_answers_go_to_a_person():
    frame = tickets()
    frame.loc[frame.index < 30, "predicted"] = "unsure"
    found = automation(frame)
    assert (found["share"]["value"], found["mistakes"]) == (pytest.approx(1170 / 3600), 0)
    assert "unsure" not in found["classes"]


@pytest.mark.parametrize("levels", [("high", "medium", "low"), (0.9, 0.7, 0.4)])
def test_two_classes_with_a_confidence(levels):
    found = automation(tickets(levels=levels, classes=np.array(["no", "yes"])), automate=0.95)
    assert found["clear"]["cutoff"] == found["flag"]["cutoff"] == levels[0]
    assert found["share"]["value"] == pytest.approx(1 / 3)


@pytest.mark.parametrize("sought", ["fraud", "legit"])
def test_a_rare_class_is_not_cleared_away(sought):
    random = np.random.default_rng(2)
    fraud = random.random(20_000) < 0.03
    score = (1 / (1 + np.exp(4 - 4 * fraud - 1.5 * random.normal(size=len(fraud))))).round(3)
    frame = pd.DataFrame({"actual": np.where(fraud, "fraud", "legit"), "prob_fraud": score})
    found = automation(frame, automate=0.95, sought=sought)
    low_end = found["clear" if sought == "fraud" else "flag"]
    taken = score < low_end["cutoff"]
    assert low_end["share"]["value"] == pytest.approx(taken.mean())
    assert 0 < low_end["mistakes"] == (taken & fraud).sum() < 0.05 * fraud.sum()
    assert "misses" in found["text"]


def test_it_reaches_every_export(tmp_path):
    review = reviewed(tickets(), automate=0.95, noun="tickets", scenario=Scenario(volume=900))
    said = "At 95% right, the model can take 33% of the tickets; 600 a month go to a person."
    assert [each.short for each in findings(review)] == ["33% could be automated"]
    first, *later = (" ".join(page.split()) for page in pages_of(pdf_of(review).content))
    assert "33% could be automated" in first
    assert said in " ".join(later)
    assert [slide.title for slide in build_deck(review).slides].count(said) == 1
    save_figures(tmp_path / "figures.xlsx", review)
    sheet = load_workbook(tmp_path / "figures.xlsx")["Automation"]
    assert [cell.value for cell in sheet[2][1:4]] == [0.95, "All", 0.9]
