"""Periods of which one is unlike the others."""

import pytest

from core.choices.model import Choices, Every, Roles
from core.problems import Problem
from tests.core.periods.dated import cases, keys, review_of, save


@pytest.mark.parametrize("odd", ["2026-01", "2026-03"])
def test_with_tags_a_month_of_scores_alone_is_named(tmp_path, odd):
    for month, size in (("2026-01", 9), ("2026-02", 12), ("2026-03", 17)):
        rows = ["actual,predicted", *["a;b,a;b", "a,b", "b,b"] * size]
        if month == odd:
            rows = ["actual,score", *["a;b,0.9", "a,0.2", "b,0.4"] * size]
        (tmp_path / f"{month}.csv").write_text("\n".join(rows))
    with pytest.raises(Problem, match=f"“{odd}.csv” has none of the tags"):
        review_of(tmp_path, choices=Choices())


@pytest.mark.parametrize("empty", [1, 2, 4])
def test_a_month_whose_counts_are_all_zero_is_no_period(tmp_path, empty):
    frame = cases("2026-01-01", "2026-04-30")
    frame["count"] = [0 if day.month == empty else 9 for day in frame["date"]]
    counted = Choices(roles=Roles(count="count"))
    review = review_of(save(tmp_path, "a", frame), choices=counted, every=Every.MONTH)
    assert keys(review) == [f"2026-0{month}" for month in range(1, 5) if month != empty]
    assert sum(card.cases for card in review.change.course.cards) == frame["count"].sum()


def test_a_model_lacks_the_month_in_which_its_own_counts_are_zero(tmp_path):
    old, new = (cases("2026-01-01", "2026-04-30", seed=seed, rows=120 + seed) for seed in (0, 9))
    old["count"] = [0 if day.month == 4 else 9 for day in old["date"]]
    files = (
        save(tmp_path, "old", old),
        save(tmp_path, "new", new.assign(count=9, id=new["id"] + 500)),
    )
    choices = Choices(roles=Roles(count="count"), model="old")
    course = review_of(*files, choices=choices, every=Every.MONTH).change.course
    assert [period.key for period in course.periods] == ["2026-01", "2026-02", "2026-03"]
