"""Files and dates that would give a false history if they were taken at their word."""

from datetime import date

import numpy as np
import pytest

from core.choices.own_words import data_mark
from core.choices.timing_edits import TakeFilesAs
from core.periods import notes
from core.problems import Problem
from tests.core.periods.dated import cases, keys, note, review_of, save

FROM_JULY = ["Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "Jan", "Feb", "Mar", "Apr", "May", "Jun"]


def undated(folder, names, step=1000):
    frames = (cases("2026-01-01", seed=at, first_id=at * step) for at in range(len(names)))
    return [
        save(folder, name, frame.drop(columns="date"))
        for name, frame in zip(names, frames, strict=True)
    ]


def test_twelve_bare_months_start_where_their_ids_do(tmp_path):
    review = review_of(*sorted(undated(tmp_path, FROM_JULY)))
    assert keys(review)[::11] == ["July", "June"] and not note(review, notes.StartGuessed)


def test_twelve_bare_months_are_otherwise_a_guess_that_is_owned_up_to(tmp_path):
    paths = undated(tmp_path, FROM_JULY, step=0)
    assert note(review_of(*paths), notes.StartGuessed) == notes.StartGuessed("Jul", "Jun")
    assert note(review_of(*sorted(paths)), notes.StartGuessed) == notes.StartGuessed("Jan", "Dec")


@pytest.mark.parametrize("names", [["seed2021", "seed2022"], ["clinic 2001", "clinic 2017"]])
def test_a_number_that_looks_like_a_year_dates_nothing(tmp_path, names):
    assert keys(review_of(*undated(tmp_path, names))) is None


def test_dated_versions_on_the_same_cases_in_another_order_are_models(tmp_path):
    frame = cases("2026-01-01").drop(columns=["id", "date"])
    frame["amount"] = np.random.default_rng(0).random(len(frame)).round(3) * 80
    first = save(tmp_path, "model 2026-01-10", frame)
    second = save(tmp_path, "model 2026-02-10", frame.sample(frac=1, random_state=1))
    assert keys(review_of(first, second)) is None
    save(tmp_path, second.stem, frame.sample(frac=1, random_state=1).eval("amount = amount + 1"))
    assert len(keys(review_of(first, second))) == 2


def scored(folder, *scalings):
    paths = []
    for month, scaling in enumerate(scalings, 1):
        frame = cases(f"2026-0{month}-01", first_id=1000 * month)
        noise = np.random.default_rng(month).random(len(frame)) * 0.4
        score = (noise + 0.55 * (frame.pop("predicted") == "fraud")).round(2)
        paths.append(save(folder, f"m{month}", frame.assign(fraud_score=scaling(score))))
    return paths


def test_percentages_in_one_file_are_put_on_the_scale_of_the_rest(tmp_path):
    plain = review_of(*scored(tmp_path, abs, abs)).focus
    review = review_of(*scored(tmp_path, abs, lambda score: (100 * score).round()))
    assert np.array_equal(review.focus.score.values, plain.score.values)
    assert not review.change.course.changes and note(review, notes.ScoresRescaled)


def test_scores_of_another_kind_are_refused_but_a_collapse_is_a_change(tmp_path):
    with pytest.raises(Problem, match=r"in “m1.csv”, but from -.* in “m2.csv”"):
        review_of(*scored(tmp_path, abs, lambda score: 12 * score - 6))
    assert review_of(*scored(tmp_path, abs, lambda score: score / 100)).change.course.changes


def test_months_as_a_spreadsheet_shows_them(tmp_path):
    year = date.today().year - 1
    frame = cases(f"{year}-01-01", f"{year}-03-31")
    path = save(tmp_path, "a", frame.assign(date=[f"{day:%b-%y}" for day in frame["date"]]))
    assert keys(review_of(path)) == [f"{year}-0{month}" for month in (1, 2, 3)]


def test_days_and_months_that_a_spreadsheet_swapped_are_put_back(tmp_path):
    frame = cases("2026-01-01", "2026-06-30", rows=400)
    right = review_of(save(tmp_path, "a", frame))
    mangled = [f"{day:%Y-%d-%m}" if day.day <= 12 else f"{day:%d/%m/%Y}" for day in frame["date"]]
    review = review_of(save(tmp_path, "b", frame.assign(date=mangled)))
    assert keys(review) == keys(right)
    assert np.array_equal(*(each.history.codes(each.focus) for each in (review, right)))
    assert note(review, notes.DatesSwappedBack) and not note(right, notes.DatesSwappedBack)


def test_words_need_a_check_when_periods_become_models(tmp_path):
    review = review_of(*undated(tmp_path, ["Jan", "Feb"]))
    as_models = TakeFilesAs(periods=False).apply(review.choices)
    assert data_mark(as_models, review.checksums) != review.data_mark
