"""Samples that come back otherwise than was asked, and files that only seem to have a truth."""

import random

import numpy as np
import pandas as pd
import pytest

from core.design.passed_over import passed_over
from core.reading.returned.record import Returned
from core.reading.returned.truths import PickedFrom
from main import main
from tests.reporting import test_sample_to_check as whole
from tests.reporting.drawing import fill_in, in_sight
from tests.reporting.test_sample_to_check import FRAME, TRUTHS, by_hand, figures

draw, report = whole.draw, whole.report


@pytest.mark.parametrize(
    ("labels", "typed", "read"),
    [
        *((("fraud", "ok"), each, "fraud") for each in ("fruad", "Frad", "fraudd", "frauf", "F")),
        (("fraud", "ok"), "fraud?", ""),
        (("yes", "no"), "Y", "yes"),
        (("0", "1"), "no", "0"),
        (("normal", "ill"), "n", "n"),
        (("typical", "other"), "atypical", "atypical"),
        (("type a", "other"), "type b", "type b"),
        (("grade1", "other"), "grade2", "grade2"),
        (("cat", "dog"), "car", "car"),
        (("mild", "mile"), "milk", "milk"),
    ],
)
def test_a_slip_is_put_right_only_where_one_label_can_be_meant(labels, typed, read):
    assert PickedFrom(labels, has_tags=False).truth_in(typed) == read


def test_slips_and_remarks_make_no_class(draw, report):
    path = draw()
    ids = in_sight(path)["payment_id"]
    fill_in(path, TRUTHS | dict.fromkeys(ids[:2]))
    expected = by_hand(path)
    slips = {each: TRUTHS[each][:-1] for each in ids[2:20]}
    fill_in(path, TRUTHS | slips | {ids[0]: "ask the desk", ids[1]: "fraud?"})
    result = report(path)
    assert figures(result) == expected
    notes = " ".join(result["notes"])
    assert "“genuin” as “genuine”" in notes and "The truth in row 2 was left out" in notes


def test_filling_in_the_top_of_a_sorted_sheet_gives_no_figures_for_the_file(draw, report):
    path = draw(FRAME.assign(amount=np.random.default_rng(5).gamma(2, 200, len(FRAME)).round(2)))
    rows = in_sight(path).astype({"amount": float})
    fill_in(path, TRUTHS | dict.fromkeys(rows.nsmallest(70, "amount")["payment_id"]))
    result = report(path)
    assert result["design"]["checked"] == "selected"
    assert "passed over in “amount”" in " ".join(result["notes"])
    assert report(path, "--checked", "random")["design"]["checked"] == "random"


def test_leaving_the_hard_cases_shows_in_the_hidden_scores(draw, report):
    path = draw(size=300)
    fill_in(path, TRUTHS | dict.fromkeys(FRAME.query("0.1 < score < 0.7")["payment_id"]))
    result = report(path)
    assert result["design"]["checked"] == "selected"
    assert "passed over in “score”" in " ".join(result["notes"])


def test_two_who_share_the_list_pass_nothing_over(draw, report):
    path = draw()
    fill_in(path, TRUTHS | dict.fromkeys(in_sight(path)["payment_id"][30:80]))
    assert "passed over" not in " ".join(report(path)["notes"])


def test_cases_left_by_chance_are_hardly_ever_blamed_on_a_column():
    chance = random.Random(0)
    columns = {name: [str(chance.randrange(name)) for _ in range(100)] for name in (2, 5, 900)}
    columns = {f"up to {name}": cells for name, cells in columns.items()}
    blamed = 0
    for _ in range(300):
        has_truth = tuple(chance.random() < 0.5 for _ in range(100))
        blamed += bool(passed_over(Returned(*[None] * 5, has_truth, columns, None)).by_column)
    assert blamed <= 2


@pytest.mark.parametrize("filled", [400, 150])
def test_several_tags_are_checked_along_with_the_blank_answers(draw, report, filled):
    chance = np.random.default_rng(2)
    names = np.array(["billing", "bug", "login"])
    true = chance.random((400, 3)) < 0.35
    said = true ^ (chance.random((400, 3)) < 0.1)
    frame = FRAME[["payment_id"]][:400].assign(predicted=["|".join(names[each]) for each in said])
    path = draw(frame, size=400)
    typed = [", ".join(names[each]).replace("login", "logn") or "None" for each in true]
    fill_in(path, dict(zip(frame["payment_id"], typed, strict=True)), filled)
    cases = pd.DataFrame({"tags": said.sum(1).clip(0, 2), "right": (true == said).all(1)})
    checked = cases[frame["payment_id"].isin(in_sight(path)["payment_id"][:filled])]
    expected = checked.groupby("tags")["right"].mean() @ cases["tags"].value_counts(normalize=True)
    result = report(path)
    assert result["models"][0]["exact_match"]["value"] == pytest.approx(expected)
    assert sorted(result["models"][0]["tags"]) == list(names)


def test_a_column_for_each_tag_is_not_taken_for_rival_models(draw):
    said = np.random.default_rng(3).integers(0, 2, (2, len(FRAME)))
    frame = FRAME[["payment_id"]].assign(pred_login=said[0], pred_billing=said[1])
    assert "seem to answer different questions" in draw(frame, status=2)
    assert draw(frame, "--predicted", "pred_login").exists()


@pytest.mark.parametrize("model", ["prediction", "score"])
def test_a_lone_feature_of_yes_and_no_is_not_taken_for_the_truth(tmp_path, capsys, model):
    path = tmp_path / "answers.csv"
    frame = FRAME.assign(prediction=(FRAME["score"] > 0.5) * 1)[["payment_id", "channel", model]]
    weekend = np.random.default_rng(7).random(len(FRAME)) < 0.2 + 0.2 * FRAME["score"]
    frame.assign(weekend=weekend * 1).to_csv(path, index=False)
    assert main(["report", str(path), "--json", "-"]) == 2
    assert "Which column holds the truth?" in capsys.readouterr().err
    frame.assign(stolen=(FRAME["payment_id"].map(TRUTHS) == "fraud") * 1).to_csv(path, index=False)
    assert main(["report", str(path), "--json", "-"]) == 0
