"""Columns that leak the answer or name people are no weak spots, and their look-alikes are."""

import numpy as np
import pandas as pd
import pytest

from core.analysis.spots.screening import Unfit
from tests.core.figures.spotted import described, judged, reviewed

SIZE = 5_000


@pytest.fixture
def random():
    return np.random.default_rng(3)


def search_with(frame, **columns):
    return reviewed(frame.assign(**columns)).weak_spots


def test_what_follows_the_answer_or_a_mistake_is_not_searched(random):
    frame = judged(described(random, SIZE), random, 0.12)
    is_flagged = frame.predicted == "fraud"
    is_false_alarm = is_flagged & (frame.actual == "legit")
    search = search_with(
        frame,
        desk=np.where(random.random(SIZE) < np.where(is_flagged, 0.85, 0.05), "manual", "auto"),
        wait=random.exponential(np.where(is_flagged, 12, 1)).round(1),
        appeal_filed=np.where(random.random(SIZE) < np.where(is_false_alarm, 0.5, 0.03), "y", "n"),
    )
    assert search.unfit == dict.fromkeys(["desk", "wait", "appeal_filed"], Unfit.ECHO)
    assert not search.spots


def test_bands_of_a_score_that_is_not_in_the_file_are_not_searched(random):
    frame = judged(described(random, SIZE), random, 0)
    score = random.normal(np.where(frame.actual == "fraud", 0.6, -0.6))
    frame["predicted"] = np.where(score > 0, "fraud", "legit")
    tier = pd.cut(score, [-9, -1, 1, 9], labels=["green", "amber", "red"])
    assert search_with(frame, tier=tier).unfit == {"tier": Unfit.ECHO}


@pytest.mark.parametrize("name", ["marital status", "complaint type", "line"])
def test_a_place_where_the_model_never_flags_is_still_found(random, name):
    frame = judged(described(random, SIZE), random, 0.1)
    kind = random.choice(["one", "other"], SIZE)
    frame.loc[kind == "one", "predicted"] = "legit"
    assert search_with(frame, **{name: kind}).spots[0].columns == [name]


def with_errors_on_the_first(random, values):
    frame = described(random, SIZE).assign(col7=random.choice(values, SIZE))
    return judged(frame, random, np.where(frame.col7 == values[0], 0.4, 0.1))


@pytest.mark.parametrize(
    "values",
    [
        ["Xolani Dube", "Maria Garcia", "John Ashdown", "Wei Chen"],
        ["Dube, Xolani", "Garcia, Maria", "Smith, Ione"],
        ["jsmith", "mgarcia", "xdube", "annaturner"],
        ["X. Dube", "I. Ashdown", "Dr Quill"],
        [f"U{number}" for number in range(410, 430)],
    ],
)
def test_people_under_a_header_that_says_nothing_are_not_searched(random, values):
    search = reviewed(with_errors_on_the_first(random, values)).weak_spots
    assert search.unfit == {"col7": Unfit.PERSONAL} and not search.spots


@pytest.mark.parametrize(
    "values",
    [["New York", "San Jose", "San Diego", "St Paul"], ["Home Office", "Small Business", "Retail"]],
)
def test_places_and_kinds_are_not_people(random, values):
    spot = reviewed(with_errors_on_the_first(random, values)).weak_spots.spots[0]
    assert spot.conditions[0].value == values[0]
