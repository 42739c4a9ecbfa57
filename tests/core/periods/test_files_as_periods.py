"""Several files as periods, or as models."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from core.analysis.selection import Selection
from core.choices import saved
from core.choices.carrying import with_next_period
from core.choices.model import (
    ALL_PERIODS,
    Choices,
    Cutoff,
    Design,
    Every,
    ReportDetails,
    Roles,
    RowFilter,
    Source,
)
from core.periods import notes
from core.problems import Problem
from core.review import Reviewer
from tests.core.periods.dated import cases, counted, keys, matrix, note, review_of, save

QUARTER = ["2026-01", "2026-02", "2026-03"]


@pytest.fixture
def months():
    """Their ids start again each month."""
    return [cases(f"{key}-01") for key in QUARTER]


def saved_all(folder, frames, names="cab"):
    return [save(folder, name, frame) for name, frame in zip(names, frames, strict=True)]


def test_contents_date_the_files_and_the_latest_is_described(tmp_path, months):
    months[0] = months[0][["predicted", "actual", "date", "id"]].rename(columns=str.title)
    saved_all(tmp_path, months)
    (tmp_path / "notes.txt").write_text("Not data.")
    review = review_of(tmp_path)
    assert keys(review) == QUARTER
    assert [model.name for model in review.models] == ["predicted"]
    assert matrix(review.focus) == counted(months[2])
    assert (
        review.history.codes(review.history.models[0]).tolist()
        == np.repeat([0, 1, 2], 120).tolist()
    )
    assert review.history.models[0].cases.sampling is None
    assert len(review.checksums) == 3


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["alerts-2025-11", "alerts-2025-12", "alerts-2026-01"], "2025-11 2025-12 2026-01"),
        (["Nov 2025", "December_2025", "2026 jan v2"], "2025-11 2025-12 2026-01"),
        (["nov25", "dec25", "jan26"], "2025-11 2025-12 2026-01"),
        (["November", "December", "January"], "November December January"),
        (["Jan 31", "Feb 28", "Mar 31"], "January February March"),
        (["Q3 2025", "2025Q4", "Q1-2026"], "2025-Q3 2025-Q4 2026-Q1"),
        (["Q3", "Q4", "Q1"], "Q3 Q4 Q1"),
        (["2025-W52", "2026-W01", "2026-W02"], "2025-W52 2026-W01 2026-W02"),
        (["x_202512", "x_202601", "x_202602"], "2025-12 2026-01 2026-02"),
        (["x 2026-01-09", "x 2026-01-16", "x 2026-01-23"], "2026-01-09 2026-01-16 2026-01-23"),
        (["fy2023", "fy2024", "fy2025"], "2023 2024 2025"),
        (["v1.2.10", "v1.2.11", "v1.2.12"], None),
        (["forest 2026-01", "boost 2026-01", "net 2026-01"], None),
        (["step-1000", "step-2000", "step-3000"], None),
    ],
)
def test_names_date_the_files(tmp_path, months, names, expected):
    paths = saved_all(tmp_path, [each.drop(columns="date") for each in months], names)
    review = review_of(paths[1], paths[2], paths[0])
    assert keys(review) == (expected and expected.split())
    if expected:
        assert matrix(review.focus) == counted(months[2])


@pytest.mark.parametrize("dropped", [["date"], ["date", "id"]])
def test_the_same_cases_are_models_whatever_their_names(tmp_path, months, dropped):
    first = months[0].drop(columns=dropped)
    second = first.assign(predicted=months[1]["predicted"])
    if "id" in first:
        second = second.sample(frac=0.95, random_state=0)
    review = review_of(*saved_all(tmp_path, [first, second], ["m-2025-11", "m-2026-02"]))
    assert len(review.models) == 2 and review.history is None


def test_files_that_overlap_in_time_are_models_unless_the_user_says(tmp_path):
    frames = [cases("2026-01-01", "2026-02-20"), cases("2026-02-01", "2026-03-31")]
    paths = saved_all(tmp_path, frames, ["Jan", "Mar"])
    assert len(review_of(*paths).models) == 2
    review = review_of(*paths, files=True)
    assert keys(review) == ["January", "March"] and note(review, notes.FilesOverlap)


def test_training_and_test_files_are_no_periods(tmp_path, months):
    review = review_of(*saved_all(tmp_path, months[:2], ["train", "test"]))
    assert review.dataset.rows_used == 120 and not review.history.periods.are_files


def test_periods_can_be_models_and_undated_files_periods(tmp_path, months):
    review = review_of(*saved_all(tmp_path, months), files=False)
    assert len(review.models) == 3 and review.history is None
    paths = saved_all(tmp_path, [each.drop(columns="date") for each in months], "zyx")
    assert keys(review_of(*paths, files=True)) == ["z", "y", "x"]


def test_a_few_rows_of_the_next_month_make_no_period(tmp_path, months):
    months[2].loc[119, "date"] = "2026-04-01"
    assert keys(review_of(*saved_all(tmp_path, months))) == QUARTER


def test_a_years_file_and_a_months_go_by_their_rows(tmp_path, months):
    review = review_of(
        save(tmp_path, "a", cases("2025-01-01", "2025-12-31", 730)), save(tmp_path, "b", months[0])
    )
    assert len(keys(review)) == 13 and matrix(review.focus) == counted(months[0])


def test_files_are_gathered_into_quarters_or_split_into_weeks(tmp_path, months):
    paths = [*saved_all(tmp_path, months), save(tmp_path, "d", cases("2026-04-01"))]
    review = review_of(*paths, every=Every.QUARTER, period="2026-Q1")
    assert keys(review) == ["2026-Q1", "2026-Q2"] and review.history.periods.latest.is_partial
    assert matrix(review.focus) == counted(pd.concat(months))
    assert len(keys(review_of(*paths, every=Every.WEEK))) == 18


def test_all_periods_together_lead_to_each_files_own_rows(tmp_path, months):
    months[0] = months[0].drop(columns="channel")
    review = review_of(*saved_all(tmp_path, months), period=ALL_PERIODS)
    rows = review.rows_behind(Selection(mistakes=True))
    found = dict(zip(rows.names, (each.to_pylist() for each in rows.columns), strict=True))
    wrong = pd.concat(months, keys=list("cab")).query("actual != predicted")
    assert list(zip(found["File"], found["Row"], strict=True)) == [
        (name, place + 2) for name, place in wrong.index
    ]
    assert found["channel"] == wrong["channel"].fillna("").tolist()


def test_a_month_may_lack_a_class(tmp_path, months):
    months[2][["actual", "predicted"]] = "legit"
    review = review_of(*saved_all(tmp_path, months))
    assert review.focus.confusion.labels[review.focus.sought] == "fraud"
    assert matrix(review.focus) == {("legit", "legit"): 120}


def test_weights_go_along_and_a_patient_is_one_in_every_month(tmp_path, months):
    frames = [
        each.assign(patient_id=np.arange(120) // 3 + 20 * place, sampling_weight=each.id % 3 + 1)
        for place, each in enumerate(months)
    ]
    review = review_of(*saved_all(tmp_path, frames))
    whole = review.history.models[0].cases
    assert whole.weights.tolist() == pd.concat(frames)["sampling_weight"].tolist()
    assert len(set(whole.clusters)) == 80 and len(set(review.focus.cases.clusters)) == 40


@pytest.mark.parametrize("is_stacked", [False, True])
def test_several_models_in_each_file(tmp_path, months, is_stacked):
    frames = []
    for each in months:
        new = each["actual"].mask(each.id % 9 == 0, "legit")
        both = [each.assign(model="old"), each.assign(model="new", predicted=new)]
        frames.append(pd.concat(both) if is_stacked else each.assign(predicted_new=new))
    paths = saved_all(tmp_path, frames)
    for period, rows in (("", 120), (ALL_PERIODS, 360)):
        review = review_of(*paths, period=period)
        assert keys(review) == QUARTER and len(review.dataset.case_sets) == 1
        assert [len(model.cases.frame) for model in review.models] == [rows, rows]


def test_a_model_may_join_later(tmp_path, months):
    months[1]["predicted_new"] = months[2]["predicted_new"] = months[0]["actual"]
    history = review_of(*saved_all(tmp_path, months)).history
    assert set(history.codes(history.model("predicted_new"))) == {1, 2}
    periods, codes = history.periods_of(history.model("predicted_new"))
    assert ([each.key for each in periods], set(codes)) == (QUARTER[1:], {0, 1})


def test_monthly_counts_and_sheets_are_periods(tmp_path, months):
    for name, counts in (("Jan", "40,10,5,100"), ("Feb", "35,20,6,90")):
        (tmp_path / f"{name}.csv").write_text(f"TP,FN,FP,TN\n{counts}\n")
    review = review_of(tmp_path, choices=Choices())
    assert keys(review) == ["January", "February"] and review.focus.confusion.total == 151
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for name, frame in zip(("Jan", "Feb", "Mar"), months, strict=True):
            frame.to_excel(book, sheet_name=name, index=False)
    assert keys(review_of(tmp_path / "book.xlsx")) == QUARTER


def test_too_many_files_are_refused_before_any_is_opened(tmp_path):
    with pytest.raises(Problem, match=r"121 files.*at most 120"):
        review_of(*(tmp_path / f"{number}.csv" for number in range(121)))


def test_a_review_saved_before_there_were_periods_keeps_its_models(tmp_path, months):
    review = review_of(*saved_all(tmp_path, months))
    path = tmp_path / "old.plainscore"
    saved.save(path, saved.SavedReview(review.choices, review.checksums))
    assert keys(Reviewer().review(saved.load(path).choices)) == QUARTER
    document = json.loads(path.read_text())
    del document["choices"]["timing"]
    path.write_text(json.dumps(document))
    assert len(Reviewer().review(saved.load(path).choices).models) == 3


def test_the_next_period_keeps_the_set_up_and_recalls_the_decision(tmp_path, months):
    scored = [
        each.assign(score=np.linspace(0, 0.4, 120) + 0.5 * (each.predicted == "fraud"))
        for each in months
    ]
    *earlier, latest = saved_all(tmp_path, scored)
    report = ReportDetails(title="February", decision="Keep it", author="Audit")
    old = review_of(*earlier, choices=Choices(sought="fraud", cutoffs=(Cutoff(0.6, tuned=True),)))
    choices = with_next_period(
        replace(old.choices, report=report), old.checksums, Source.of_paths([latest]), "a.csv"
    )
    review = Reviewer().review(choices)
    assert keys(review) == QUARTER and review.period.key == "2026-03"
    assert (choices.report.title, choices.report.decision) == ("", "")
    assert (choices.report.author, choices.report.last_time.decision) == ("Audit", "Keep it")
    assert (review.focus.cutoff.value, review.focus.cutoff.tuned) == (0.6, False)


def test_a_month_without_scores_is_not_compared_at_a_cut_off(tmp_path, months):
    for each in months[1:]:
        each["score"] = np.linspace(0, 0.4, 120) + 0.5 * (each.predicted == "fraud")
    choices = Choices(sought="fraud", cutoffs=(Cutoff(0.2),))
    history = review_of(*saved_all(tmp_path, months), choices=choices).history
    assert [each.key for each in history.periods_of(history.models[0])[0]] == QUARTER[1:]


def test_choices_need_not_fit_every_file(tmp_path, months):
    months[0] = months[0].assign(channel="web").rename(columns={"actual": "truth"})
    design = Design(only=(RowFilter("channel", ("web", "shop")),))
    choices = Choices(roles=Roles(truth="actual"), sought="fraud", design=design)
    assert keys(review_of(*saved_all(tmp_path, months), choices=choices)) == QUARTER


def test_a_file_without_truths_yet_is_named(tmp_path, months):
    months[2]["actual"] = ""
    with pytest.raises(Problem, match=r"b\.csv.* has no true labels"):
        review_of(*saved_all(tmp_path, months))
