"""Drawing a sample with the command, filling it in, and reading it back."""

import json
import random
import shutil
import subprocess

import numpy as np
import openpyxl
import pandas as pd
import pytest

from main import main
from tests.reporting.drawing import fill_in, in_sight, payments

FRAME, TRUTHS = payments()


@pytest.fixture
def draw(tmp_path, capsys):
    def run(frame=FRAME, *options, size=120, name="sample.xlsx", status=0):
        frame.to_csv(tmp_path / "answers.csv", index=False)
        arguments = ["--size", str(size), "--seed", "3", "-o", str(tmp_path / name), *options]
        assert main(["sample", str(tmp_path / "answers.csv"), *arguments]) == status
        return capsys.readouterr().err if status else tmp_path / name

    return run


@pytest.fixture
def report(capsys):
    def run(path, *options, status=0):
        capsys.readouterr()
        assert main(["report", str(path), "--json", "-", *options]) == status, capsys.readouterr()
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def figures(result):
    metrics = result["models"][0]["metrics"]
    return [metrics[name]["value"] for name in ("recall", "precision", "accuracy")]


def by_hand(path):
    checked = in_sight(path).query("Truth != ''").merge(FRAME, on="payment_id")
    sizes = FRAME["prediction"].value_counts() / checked["prediction"].value_counts()
    weight = checked["prediction"].map(sizes)
    said, actual = checked["prediction"] == "fraud", checked["Truth"] == "fraud"
    found = weight[said & actual].sum()
    right = weight[said == actual].sum()
    return pytest.approx(
        [found / weight[actual].sum(), found / weight[said].sum(), right / len(FRAME)]
    )


def test_the_checker_sees_nothing_that_gives_the_answer_away(draw):
    flagged = FRAME["prediction"] == "fraud"
    frame = FRAME.assign(
        action=np.where(flagged, "hold", "pay"),
        tier=pd.cut(FRAME["score"], [-1, 0.1, 0.7, 1], labels=list("abc")),
        points=(FRAME["score"] * 900).round(),
        ticket=[f"T{at}" if is_flagged else "" for at, is_flagged in enumerate(flagged)],
        actual=np.where(flagged, "fraud", ""),
        reasoning="it looked odd",
        credit_score=np.random.default_rng(0).integers(300, 850, len(FRAME)),
    ).sort_values("prediction")
    path = draw(frame.assign(line=range(len(frame))))
    rows = in_sight(path)
    assert list(rows) == ["Plainscore key", "payment_id", "channel", "credit_score", "Truth"]
    assert set(rows["Truth"]) == {""} and rows["payment_id"].is_unique
    drawn_flagged = rows.merge(FRAME, on="payment_id")["prediction"] == "fraud"
    assert drawn_flagged.mean() > 4 * flagged.mean()
    assert abs(drawn_flagged.corr(pd.Series(range(120)))) < 0.25
    book = openpyxl.load_workbook(path)
    assert [sheet.sheet_state for sheet in book] == ["visible", "visible", "veryHidden"]
    (picks,) = book.active.data_validations.dataValidation
    title, cells = picks.formula1.split("!")
    assert [cell.value for (cell,) in book[title][cells]] == ["fraud", "genuine"]


def test_text_stays_text_and_a_seed_gives_the_same_sample(draw):
    frame = FRAME.assign(note="=1+1", card="12345678901234567890", account="123456789012")
    cells = openpyxl.load_workbook(draw(frame)).active[2]
    assert [cell.value for cell in cells[3:6]] == ["=1+1", "12345678901234567890", "123456789012"]
    assert {cell.data_type for cell in cells[:6]} == {"s"} and len(cells[1].value) == 7
    assert in_sight(draw(name="a.xlsx")).equals(in_sight(draw(name="b.xlsx")))


def test_it_never_replaces_a_workbook_nor_draws_too_few(draw):
    path = draw()
    fill_in(path, TRUTHS, 3)
    before = path.read_bytes()
    assert "already exists" in draw(status=2)
    assert path.read_bytes() == before
    assert "at least 4" in draw(size=3, name="few.xlsx", status=2)
    assert "nothing to go by" in draw(FRAME[["prediction"]], name="bare.xlsx", status=2)


def _shuffle(sheet):
    rows = [[cell.value for cell in row] for row in sheet.iter_rows(min_row=2)]
    random.Random(0).shuffle(rows)
    sheet.delete_rows(2, len(rows))
    for row in rows:
        sheet.append(row)


def _filter(sheet):
    for row in sheet.iter_rows(min_row=2):
        sheet.row_dimensions[row[0].row].hidden = row[-1].value != "fraud"


def _double(sheet):
    for row in list(sheet.iter_rows(min_row=2, max_row=30, values_only=True)):
        sheet.append(row)


def _respell(sheet):
    for row in sheet.iter_rows(min_row=2, max_row=40):
        row[-1].value = f" {row[-1].value.upper()}"
    sheet.cell(100, sheet.max_column, "don't know")


def _rearrange(sheet):
    sheet.title = "Done"
    sheet.insert_rows(1, 2)
    sheet["A1"] = "Checked in March"
    sheet.insert_cols(1)
    sheet["A3"] = "Verdict predicted by me"


def _delete_the_rest(sheet):
    sheet.delete_rows(92, 40)


@pytest.mark.parametrize(
    "change", [None, _shuffle, _filter, _double, _respell, _rearrange, _delete_the_rest]
)
def test_whatever_the_checker_does_the_figures_are_the_whole_files(draw, report, change):
    path = draw()
    fill_in(path, TRUTHS, 90)
    expected = by_hand(path)
    fill_in(path, TRUTHS, 0, change)
    result = report(path)
    assert figures(result) == expected
    assert result["design"]["checked"] == "random"
    assert "the 4,000 cases in “answers.csv”" in " ".join(result["notes"])
    assert "passed over" not in " ".join(result["notes"])


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_saved_again_by_libreoffice(draw, report, tmp_path):
    path = draw()
    fill_in(path, TRUTHS)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for kind in ("xlsx", "ods"):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "again"]
        subprocess.run([*command, path], cwd=tmp_path, check=True, capture_output=True)
        assert figures(report(tmp_path / "again" / f"sample.{kind}")) == by_hand(path)


def _contradict(sheet):
    *cells, truth = next(sheet.iter_rows(min_row=2, values_only=True))
    sheet.append([*cells, "fraud" if truth == "genuine" else "genuine"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: sheet.parent.remove(sheet.parent.worksheets[2]), "lost the hidden sheet"),
        (lambda sheet: sheet.parent.worksheets[2].delete_rows(20), "has been changed"),
        (lambda sheet: sheet.delete_cols(1), "lost their keys"),
        (lambda sheet: sheet.delete_cols(4), "has no column “Truth”"),
        (_contradict, "Rows 2 and 122"),
    ],
)
def test_a_damaged_workbook_is_refused_by_its_cause(draw, report, change, cause):
    path = draw()
    fill_in(path, TRUTHS, change=change)
    assert cause in report(path, status=2)


def test_an_empty_one_and_a_csv_are_refused(draw, report, tmp_path):
    path = draw()
    assert "no truth has been filled in yet" in report(path, status=2)
    fill_in(path, TRUTHS)
    in_sight(path).to_csv(tmp_path / "sample.csv", index=False)
    assert "lost on saving as CSV" in report(tmp_path / "sample.csv", status=2)


def test_an_answer_with_no_checked_case_is_not_guessed_at(draw, report):
    path = draw()
    flags = FRAME.loc[FRAME["prediction"] == "fraud", "payment_id"]
    fill_in(path, dict.fromkeys(TRUTHS) | {each: TRUTHS[each] for each in flags})
    result = report(path)
    assert "cannot be known" in result["headline"]
    assert "Fill in more of the workbook" in " ".join(result["notes"])


def test_a_sample_of_flags_alone_gives_only_their_precision(draw, report):
    path = draw(FRAME[FRAME["prediction"] == "fraud"], size=60)
    fill_in(path, TRUTHS, 40)
    result = report(path)
    assert "How many it misses cannot be known" in result["headline"]
    assert "not picked at random" not in " ".join(result["notes"])


def test_skipped_cases_and_slips_are_pointed_out(draw, report):
    path = draw()
    ids = in_sight(path)["payment_id"]
    fill_in(path, TRUTHS | dict.fromkeys(ids[10:50:2]) | dict.fromkeys(ids[:3], "refund"))
    notes = " ".join(report(path)["notes"])
    assert "passed over 20 of the sample’s first 120" in notes
    assert "The truth in rows 2, 3 and 4 is not on the sample’s list" in notes


@pytest.mark.parametrize(
    ("columns", "positive", "negative"),
    [
        ({"score": FRAME["score"]}, "yes", "no"),
        ({"prob_0": 1 - FRAME["score"]}, "1", "0"),
        ({"p_fraud": FRAME["score"], "p_genuine": 1 - FRAME["score"]}, "fraud", "genuine"),
        ({"old_pred": FRAME["prediction"], "new_pred": FRAME["prediction"]}, "fraud", "genuine"),
        ({"label": FRAME["prediction"]}, "fraud", "genuine"),
        ({"y_pred": (FRAME["score"] > 0.5).astype(int)}, 1, 0),
    ],
)
def test_with_every_case_checked_the_figures_are_exact(draw, report, columns, positive, negative):
    frame = FRAME[["payment_id"]].assign(**columns)[:500]
    path = draw(frame, size=600)
    fill_in(path, {key: positive if each == "fraud" else negative for key, each in TRUTHS.items()})
    said = FRAME["prediction"][:500] == "fraud"
    actual = frame["payment_id"].map(TRUTHS) == "fraud"
    expected = [said[actual].mean(), actual[said].mean(), (said == actual).mean()]
    assert figures(report(path, "--positive", str(positive))) == pytest.approx(expected)
