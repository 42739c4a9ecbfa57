"""When the checked cases do not stand for the rest, nothing may rest on the misses."""

import numpy as np
import openpyxl
import pandas as pd
import pytest
from statsmodels.stats.proportion import proportion_confint

from core.choices.model import Checked, Choices, Design, Grouping, Scenario, Source, Target
from core.review import Reviewer
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from tests.reporting.reading import BROKEN, pages_of, pdf_of, texts_of
from tests.reporting.shapes import picture_of

EVERYTHING = {
    "scenario": Scenario(
        cost_miss=100, cost_false_alarm=5, targets=(Target("recall", 0.5), Target("precision", 0.7))
    ),
    "grouping": Grouping("region"),
}


def checks(missed=0, ruled_out=0, unchecked_flags=0):
    rows = [("fraud", "fraud")] * 400 + [("legit", "fraud")] * 100
    rows += [("fraud", "legit")] * missed + [("legit", "legit")] * ruled_out
    rows += [("", "legit")] * 3000 + [("", "fraud")] * unchecked_flags
    frame = pd.DataFrame(rows, columns=["actual", "predicted"])
    noise = np.random.default_rng(0).random(len(frame))
    return frame.assign(
        score=(noise + (frame.predicted == "fraud")) / 2,
        region=np.resize(["north", "south"], len(frame)),
    )


@pytest.fixture
def review(tmp_path):
    def of(frame, checked=None, **choices):
        frame.to_csv(tmp_path / "checks.csv", index=False)
        source = Source(str(tmp_path / "checks.csv"))
        return Reviewer().review(Choices((source,), design=Design(checked=checked), **choices))

    return of


def test_only_the_flags_were_checked(review):
    result = review(checks(), **EVERYTHING)
    (model,) = result_of(result)["models"]
    known = {key: each for key, each in model["metrics"].items() if each["value"] is not None}
    low, high = proportion_confint(400, 500, method="wilson")
    assert known == {"precision": pytest.approx({"value": 0.8, "low": low, "high": high})}
    assert model["targets"] == {"recall": None, "precision": "met"}
    page = pages_of(pdf_of(result).content)[0]
    assert "it is right 80% of the time" in page
    assert "recall and accuracy cannot be known" in page
    assert "Draw a random sample from the cases that the model called “legit”" in page
    assert not [text for text in texts_of(result) if BROKEN.search(text)]


def test_the_json_keeps_the_keys_of_a_plain_file(review):
    (plain,) = result_of(review(checks(30, 30), Checked.ALL))["models"]
    (model,) = result_of(review(checks(30, 30), Checked.SELECTED))["models"]
    assert set(plain) <= set(model)
    assert set(plain["metrics"]) == set(model["metrics"])


@pytest.mark.parametrize("form", ["answers", "scores", "rivals"])
def test_nothing_depends_on_the_cases_that_drew_attention(review, tmp_path, form):
    seen = []
    for missed in (5, 55):
        frame = checks(missed, 60 - missed)
        if form == "scores":
            frame = frame.drop(columns="predicted")
        if form == "rivals":
            frame["predicted_new"] = frame.predicted.where(frame.index % 7 > 0, "legit")
        result = review(frame, Checked.SELECTED, **EVERYTHING)
        data = result_of(result)
        del data["files"]
        for model in data["models"]:
            del model["matrix"]
        save_figures(tmp_path / "figures.xlsx", result)
        book = openpyxl.load_workbook(tmp_path / "figures.xlsx")
        names = [name for name in book.sheetnames if name != "Checked cases only"]
        sheets = [list(book[name].values) for name in names]
        words = [text for text in texts_of(result) if text not in result.checksums]
        seen.append((data, sheets, words))
    assert seen[0] == seen[1]


def test_a_target_must_hold_whatever_the_unchecked_flags_are(review):
    data = result_of(review(checks(unchecked_flags=500), **EVERYTHING))
    assert data["models"][0]["targets"]["precision"] == "unclear"
    assert any("from 38 to 92%" in note for note in data["notes"])


def test_precision_is_unknown_too_where_the_check_followed_the_other_answer(review):
    data = result_of(review(checks(), sought="legit"))
    (model,) = data["models"]
    assert model["metrics"]["precision"]["value"] is None
    assert model["per_class"]["fraud"]["precision"]["value"] == 0.8


def test_a_list_of_flags_alone_is_doubted(review):
    flags = checks()[:500]
    assert "may list only the cases" in " ".join(result_of(review(flags))["notes"])
    assert "80% of the time" in result_of(review(flags, Checked.SELECTED))["headline"]


def test_the_verdict_says_what_the_command_assumed(review):
    assumption = "assumes that the checked cases were picked at random"
    assert assumption in result_of(review(checks(10, 90)))["headline"]
    assert assumption not in result_of(review(checks(10, 90), Checked.RANDOM))["headline"]


@pytest.mark.parametrize(("name", "scale"), [("score", 1), ("score", 900), ("probability", 100)])
def test_scores_are_cut_where_the_checking_starts(review, name, scale):
    chance = np.random.default_rng(0)
    scores = chance.random(3000).round(3)
    is_fraud = chance.random(3000) < scores**3
    truth = np.where(scores >= 0.8, np.where(is_fraud, "fraud", "legit"), "")
    data = result_of(review(pd.DataFrame({"actual": truth, name: (scores * scale).round(3)})))
    precision = data["models"][0]["metrics"]["precision"]["value"]
    assert precision == pytest.approx(is_fraud[scores >= 0.8].mean())
    assert data["headline"].startswith("When the model says")
    assert not any("under a half" in note or "optimistic" in note for note in data["notes"])


def test_the_matrix_has_its_usual_shape_with_the_unchecked_cells_left_open(review):
    result = review(checks(missed=7), Checked.SELECTED)
    matrix = picture_of(result, "The matrix, as far as it is known")
    assert matrix.words_in(matrix.cell("fraud", "fraud"))[:2] == ["400", "found"]
    assert matrix.words_in(matrix.cell("legit", "fraud"))[:2] == ["100", "false alarms"]
    assert matrix.words_in(matrix.cell("fraud", "legit"))[:2] == ["?", "missed"]


def test_so_short_a_report_takes_one_page(review):
    (page,) = pages_of(pdf_of(review(checks())).content)
    assert "Data and method" in page
