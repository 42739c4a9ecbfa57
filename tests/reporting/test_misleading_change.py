"""Changes that are not what they seem, or that would be told twice."""

import numpy as np

from core.choices.model import Timing
from gui.shell import page_notes
from reporting.sections import weak_spots
from reporting.sections.findings import cards
from tests.core.figures.months import in_last, months, reviewed


def titles(review):
    return [card.title for card in cards(review)]


def some(table, share):
    return np.random.default_rng(1).random(len(table)) < share


def test_misses_whose_labels_are_still_to_come_are_no_gain():
    table = months(share=0.2)
    is_miss = (table["at"] == 5) & (table.actual == "fraud") & (table.predicted == "legit")
    review = reviewed(table.assign(actual=table.actual.mask(is_miss & some(table, 0.8), "")))
    assert review.change.course.judged == 5 and not review.change.course.changes


def test_a_gain_that_the_missing_labels_cannot_undo_is_told():
    table = months(miss=in_last(0.3, 0.05))
    table["actual"] = table.actual.mask((table["at"] == 5) & some(table, 0.01), "")
    assert "It got better in June 2025" in titles(reviewed(table))


def test_frauds_not_yet_confirmed_are_not_blamed_on_the_model():
    table = months()
    table["actual"] = table.actual.mask((table["at"] == 5) & some(table, 0.7), "legit")
    wanted = "The results look worse in June 2025, but late labels could explain it"
    assert wanted in titles(reviewed(table))


def test_no_month_stands_out_merely_beside_a_far_better_latest_one():
    course = reviewed(months(count=3, alarm=in_last(0.1, 0))).change.course
    assert course.changes and not course.odd_periods


def test_a_spot_that_is_the_change_is_one_finding_and_says_what_it_is_now():
    review = reviewed(months(size=3000, miss=in_last(0.2, 0.85, "mobile")))
    assert review.weak_spots.spots
    assert "weak_spots" not in [card.section for card in cards(review)]
    assert "this place has changed. In June 2025 it found 1" in str(weak_spots.section(review))


def test_the_latest_period_tells_its_change_once_too():
    table = months(size=3000, miss=in_last(0.2, 0.85, "mobile"), mobile=in_last(0.25, 0.4))
    review = reviewed(table, timing=Timing(period="2025-06"))
    assert titles(review) == ["It got worse in June 2025"]
    assert page_notes.groups(review) == page_notes.PageNote("1 weak spot")


def test_a_change_in_one_of_many_classes_names_it():
    table = months()
    random = np.random.default_rng(2)
    truth, guess = random.choice(list("ABCDEF"), (2, len(table)))
    is_wrong = random.random(len(table)) < np.where((truth == "D") & (table["at"] == 5), 0.8, 0.1)
    review = reviewed(table.assign(actual=truth, predicted=np.where(is_wrong, guess, truth)))
    assert any("lies where “actual” is “D”" in card.text for card in cards(review))
