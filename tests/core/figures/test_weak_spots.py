"""The search for weak spots: what it finds, what it must not, and what it leaves alone."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from core.analysis.spots import candidates
from core.analysis.spots.screening import Unfit, is_fit_to_print
from core.analysis.spots.traits import Relation
from core.analysis.task import ErrorKind
from core.choices.model import Roles, Source
from core.review import Reviewer
from tests.core.figures import spotted
from tests.core.figures.spotted import described, judged, missing_in_the_spot, reviewed


def facts(search):
    return [(spot.kind, [each[:3] for each in spot.conditions], spot.own) for spot in search.spots]


def randoms(runs):
    return map(np.random.default_rng, range(runs))


def test_a_spot_is_named_and_counted_as_pandas_counts_it():
    frame = missing_in_the_spot()
    (spot,) = reviewed(frame).weak_spots.spots
    assert spot.kind is ErrorKind.MISSES
    assert [each[:3] for each in spot.conditions] == [
        ("region", Relation.IS, "D"),
        ("amount", Relation.AT_LEAST, 100),
    ]
    frauds = frame[frame.actual == "fraud"]
    missed = (frauds.predicted == "legit").groupby((frauds.region == "D") & (frauds.amount >= 100))
    assert (spot.own.part, spot.own.whole) == (missed.sum()[True], missed.size()[True])
    assert spot.against.value == pytest.approx(missed.mean()[False])
    assert spot.share_of_errors == pytest.approx(missed.sum()[True] / missed.sum().sum())


@pytest.mark.parametrize("make", spotted.NOISE)
def test_noise_seldom_gives_a_spot(make):
    assert sum(bool(reviewed(make(each, 1_200)).weak_spots.spots) for each in randoms(20)) <= 1


def test_a_twentieth_of_the_cases_with_three_times_the_errors_is_found():
    assert sum(spotted.finds_the_spot(spotted.planted(each)) for each in randoms(10)) >= 9


def test_the_gap_that_would_probably_have_been_found_is_found():
    def with_rate(random, rate):
        frame = described(random, 2_000)
        return judged(frame, random, np.where(frame.channel == "app", rate, 0.1))

    reach = reviewed(with_rate(np.random.default_rng(99), 0.1)).weak_spots.reaches[0]
    assert (reach.kind, reach.one_in) == (ErrorKind.MISSES, 10)
    searches = [reviewed(with_rate(each, reach.rate)).weak_spots for each in randoms(15)]
    assert sum(any(spot.kind is reach.kind for spot in each.spots) for each in searches) >= 11


def test_neither_the_order_of_the_rows_nor_counting_them_changes_anything():
    frame = missing_in_the_spot()
    frame["amount"] = frame.amount.round(-2)
    frame = frame.drop(columns="age")
    expected = facts(reviewed(frame).weak_spots)
    assert expected
    assert facts(reviewed(frame.sort_values(["actual", "amount"])).weak_spots) == expected
    assert facts(reviewed(frame.value_counts().reset_index()).weak_spots) == expected


def test_one_column_gives_one_spot_without_a_needless_second_condition():
    random = np.random.default_rng(0)
    frame = spotted.uneven_classes(random, 4_000)
    frame.loc[(frame.channel == "app") & (random.random(4_000) < 0.4), "predicted"] = "elk"
    (spot,) = reviewed(frame).weak_spots.spots
    assert (spot.kind, spot.columns) == (ErrorKind.MISTAKES, ["channel"])


def test_weights_give_the_rates_of_real_use():
    frame = missing_in_the_spot(8_000)
    frame["weight"] = np.where(frame.predicted == "legit", 3, 1)
    (spot,) = reviewed(frame).weak_spots.spots
    there = frame[spot.inside & (frame.actual == "fraud")]
    assert spot.own.value == pytest.approx(np.average(there.weight == 3, weights=there.weight))


@pytest.mark.parametrize(("people", "spots"), [(20, 0), (60, 1)])
def test_a_spot_needs_thirty_clusters(people, spots):
    random = np.random.default_rng(0)
    patient = np.arange(4_000) // 10
    frame = pd.DataFrame({"patient": patient, "ward": np.where(patient < people, "east", "west")})
    frame = judged(frame, random, np.where(frame.ward == "east", 0.6, 0.1), sought=0.02)
    found = reviewed(frame).weak_spots.spots
    assert sum(spot.kind is ErrorKind.FALSE_ALARMS for spot in found) == spots
    assert bool(found) == bool(spots)


def test_blanks_and_amounts_of_money_are_understood():
    frame = missing_in_the_spot()
    frame["region"] = frame.region.replace("D", "")
    frame["amount"] = frame.amount.map("${:,.2f}".format)
    (spot,) = reviewed(frame).weak_spots.spots
    assert [each.relation for each in spot.conditions] == [Relation.BLANK, Relation.AT_LEAST]


def test_private_columns_and_those_made_from_the_result_are_not_searched():
    frame = missing_in_the_spot(2_000)
    random = np.random.default_rng(0)
    is_flagged, is_wrong = frame.predicted == "fraud", frame.actual != frame.predicted
    frame["score"] = (is_flagged + random.random(len(frame))) / 2
    there = frame.region == "D"
    private = {
        "store_id": np.where(there, 1, 2),
        "treating doctor": np.where(there, "Okafor", "Lund"),
        "Customer name": np.where(there, "Okafor", "Lund"),
        "a": np.where(there, "x@example.com", "y@example.com"),
        "b": np.where(there, "3 Mill Road", "12 High Street"),
        "c": np.where(there, "1/3/26", "15 Feb"),
        "d": np.where(
            there, "she said that it was not her card at all", "he rang twice to ask about it"
        ),
        "e": np.arange(len(frame)),
        "f": np.where(there, 20260301, 20260101) + random.integers(0, 20, len(frame)),
    }
    echoes = {
        "g": is_wrong,
        "h": frame.actual.str[0] + frame.predicted.str[0],
        "i": np.where(is_flagged, "desk", "archive"),
        "j": pd.cut(frame.score, [0, 0.2, 0.7, 1], labels=["low", "middle", "high"]),
        "k": (frame.score * 900).round() + 100,
        "old_risk": frame.score + random.normal(0, 0.2, len(frame)),
        "l": np.where(is_wrong & ~is_flagged, frame.amount, 0),
        "m": np.where(frame.actual == "fraud", np.where(there, "card", "loan"), "none of them"),
    }
    frame = frame.assign(**private, **echoes, credit_score=random.integers(300, 850, len(frame)))
    search = reviewed(frame, roles=Roles("actual", ("predicted",), ("score",), id="")).weak_spots
    assert search.columns == ("region", "channel", "amount", "age", "credit_score")
    assert search.unfit == dict.fromkeys(private, Unfit.PERSONAL) | dict.fromkeys(
        echoes, Unfit.ECHO
    )


def test_a_place_where_the_model_never_flags_is_a_spot_and_no_echo():
    frame = judged(described(np.random.default_rng(0), 2_000), np.random.default_rng(1), 0)
    frame.loc[frame.channel == "app", "predicted"] = "legit"
    (spot,) = reviewed(frame).weak_spots.spots
    assert (spot.columns, spot.own.value, spot.against.value) == (["channel"], 1, 0)


def test_a_share_of_a_huge_file_is_searched_and_every_row_is_counted(monkeypatch):
    frame = missing_in_the_spot(8_000)
    monkeypatch.setattr(candidates, "_MOST_ROWS", 3_000)
    search = reviewed(frame).weak_spots
    assert 2_400 < search.rows_searched < 3_200
    (spot,) = search.spots
    threshold = spot.conditions[1].value
    there = (frame.region == "D") & (frame.amount >= threshold) & (frame.actual == "fraud")
    assert spot.own.whole == there.sum()


def test_of_a_wide_file_the_categories_are_searched_first(monkeypatch):
    monkeypatch.setattr(candidates, "MOST_COLUMNS", 3)
    search = reviewed(missing_in_the_spot()).weak_spots
    assert search.columns == ("region", "channel", "amount")
    assert search.unfit == {"age": Unfit.TOO_MANY}


def test_a_review_that_does_not_wait_gets_the_result_once_another_has_it():
    review = replace(reviewed(missing_in_the_spot()), waits=False)
    assert review.is_searching
    assert review.weak_spots is None
    assert review.in_full().weak_spots is review.weak_spots
    assert not review.is_searching


def test_with_no_spare_column_there_is_nothing_to_wait_for():
    review = reviewed(missing_in_the_spot()[["actual", "predicted"]])
    assert not replace(review, waits=False).is_searching


def test_a_file_that_has_changed_is_not_searched(tmp_path):
    frame, path = missing_in_the_spot(), tmp_path / "cases.csv"
    frame.to_csv(path, index=False)
    review = Reviewer().review(spotted.choices_for(frame, Source(str(path))))
    frame[:100].to_csv(path, index=False)
    search = review.weak_spots
    assert not search.could_read or search.spots[0].own.whole > 100


@pytest.mark.parametrize("value", ["10000-19999", "5000+", "3.11.10", "New York", "65-74"])
def test_bands_and_versions_are_categories(value):
    assert is_fit_to_print(value)


@pytest.mark.parametrize("value", ["2026-03", "03.11.26", "555-0134", "10.0.0.7", "90210"])
def test_dates_and_addresses_are_not(value):
    assert not is_fit_to_print(value)


def test_copies_are_recognised_even_with_coarse_columns_alone():
    frames = [spotted.copied(each, 3_000).drop(columns=["amount", "age"]) for each in randoms(10)]
    assert sum(bool(reviewed(frame).weak_spots.spots) for frame in frames) <= 1


@pytest.mark.parametrize("value", ["Market 2", "Junior 1", "2 declined", "Tier 1 marketing"])
def test_a_word_that_only_begins_like_a_month_is_no_date(value):
    assert is_fit_to_print(value)


@pytest.mark.parametrize("value", ["3 März", "12 février", "Sept. 3", "3MAR26", "March 3"])
def test_a_day_of_a_month_is_not_printed(value):
    assert not is_fit_to_print(value)
