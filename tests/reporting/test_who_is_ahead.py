"""Sentences and tables that set one model or group against another, both ways round."""

import pytest

from core.choices.model import Choices, Grouping, LabelRules, Source
from core.review import Reviewer
from tests.core.figures.builders import columns_of, csv_text, review_of
from tests.reporting.examples import PETS, grouped_columns, model_columns, scores
from tests.reporting.shapes import table_of, texts, words_of

either_order = pytest.mark.parametrize("order", [("old", "new"), ("new", "old")], ids="-".join)


def compared(order, **models):
    return review_of(model_columns(**{name: models[name] for name in order}), sought="fraud")


def grouped(reference="", **groups):
    return review_of(grouped_columns(groups), sought="fraud", grouping=Grouping("group", reference))


def on_other_cases(order, labels, sought="", **matrices):
    sources = [
        Source(text=csv_text(columns_of(matrices[name], labels)), title=name) for name in order
    ]
    return Reviewer().review(Choices(tuple(sources), sought=sought))


@either_order
@pytest.mark.parametrize(
    ("new", "finds", "raises", "chance"),
    [
        ((80, 10), "30 more", "20 fewer", "Both gains are unlikely to be chance."),
        ((80, 32), "30 more", "2 more", "The gain in what it finds is unlikely to be chance."),
        ((49, 5), "1 fewer", "25 fewer", "The drop in false alarms is unlikely to be chance."),
        ((90, 70), "40 more", "40 more", "Neither difference is likely to be chance."),
    ],
)
def test_the_leader_finds_and_raises_more_or_fewer(order, new, finds, raises, chance):
    words = words_of(compared(order, old=(50, 30), new=new))
    assert (
        f"“new” finds {finds} of the 100 that are “fraud” than “old”, "
        f"and raises {raises} false alarms. {chance}"
    ) in words


@either_order
def test_the_table_of_pairs_gives_the_first_models_count_first(order):
    review = compared(order, old=(50, 30), new=(80, 32))
    pair = table_of(review, "Each pair")["new against old"]
    assert texts(pair, "Among “fraud”", "Among the rest") == ["30 against 0", "0 against 2"]
    assert pair["Conclusion"].text == "new is ahead"
    words = words_of(review)
    assert "only the first model got right, against those that only the second did." in words
    assert "The difference in false alarms could be chance." in words
    figures = table_of(review, "Each model’s figures")
    assert texts(figures["new"], "Recall", "Precision") == ["80.0%", "71.4%"]
    assert texts(figures["old"], "Recall", "Precision") == ["50.0%", "62.5%"]


@either_order
def test_a_model_can_be_clearly_ahead_although_it_ranks_second(order):
    review = compared(order, old=(4, 12), new=(3, 0))  # F1 is 0.07 against 0.06
    assert table_of(review, "Each pair")["old against new"]["Conclusion"].text == "new is ahead"
    assert "“new” finds 1 fewer of the 100 that are “fraud” than “old”" in words_of(review)


def test_a_pair_in_which_the_second_is_ahead_is_told_from_its_side():
    review = compared(("old", "new", "twin"), old=(20, 12), new=(16, 0), twin=(16, 1))
    words = words_of(review)
    assert "and no model is clearly ahead of all others." in words
    assert (
        "“new” finds 4 fewer of the 100 that are “fraud” than “old”, and raises 12 fewer" in words
    )


@either_order
def test_the_better_ranking_is_credited_to_the_model_that_has_it(order):
    is_fraud, score = scores()
    ranks = {"new": score, "old": (score >= 0.5) * 0.5 + 0.25}  # their answers are the same
    columns = {"actual": ["fraud" if each else "legit" for each in is_fraud]}
    columns |= {f"score {name}": ranks[name] for name in order}
    review = review_of(columns, sought="fraud", labels=LabelRules(score_for="fraud"))
    areas = {name: row["ROC AUC"].text for name, row in table_of(review, "Each model’s").items()}
    assert areas == {"score new": "0.83", "score old": "0.72"}
    words = words_of(review)
    assert "“score new” put the cases in a better order (AUC 0.83 against 0.72)" in words


@either_order
def test_the_more_accurate_model_is_not_always_the_one_that_finds_more(order):
    assert (
        "“old” is the more accurate (83.8% against 80.0%), "
        "but “new” has the higher recall (90.0% against 40.0%)."
    ) in words_of(compared(order, old=(40, 5), new=(90, 70)))


def test_of_three_models_the_winner_and_the_runner_up_are_named():
    words = words_of(compared(("old", "new", "mid"), old=(50, 30), new=(90, 5), mid=(70, 18)))
    assert (
        "“new” is clearly ahead of both other models, among which none has a higher F1 than “mid”."
        in words
    )


@either_order
def test_on_different_cases_each_share_goes_with_its_model(order):
    matrices = {"old": [[50, 50], [60, 240]], "new": [[160, 40], [20, 380]]}
    review = on_other_cases(order, ("fraud", "legit"), "fraud", **matrices)
    assert (
        "“new” finds 80.0% of those that are “fraud”, against 50.0% for “old”, "
        "with false alarms on 5.0% of the rest, against 20.0%."
    ) in words_of(review)
    lead = table_of(review, "Each pair")["new against old"]["Among “fraud”"]
    assert lead.text == "+19 to +41 points"


@either_order
def test_with_many_classes_the_leader_is_right_more_often(order):
    answers = {"old": PETS * 20 + ("cat",) * 60, "new": PETS * 38 + ("cat",) * 6}
    columns = {"actual": PETS * 40} | {name: answers[name] for name in order}
    assert "“new” is right on 36 more of the 120 cases than “old”." in words_of(review_of(columns))
    old, new = [[20, 10, 10], [5, 20, 5], [5, 5, 20]], [[70, 5, 5], [5, 50, 5], [0, 0, 60]]
    words = words_of(on_other_cases(order, PETS, old=old, new=new))
    assert "“new” is right on 90.0% of its cases, against 60.0% for “old”." in words


@pytest.mark.parametrize(
    ("north", "headline", "finding", "sentence"),
    [
        (
            (20, 60, 20, 180),
            "Misses are more",
            "higher miss rate",
            "misses 75.0% of those that are “fraud” (60 of 80), against 40.0%",
        ),
        (
            (76, 4, 20, 180),
            "Misses are less",
            "lower miss rate",
            "misses 5.0% of those that are “fraud” (4 of 80), against 40.0%",
        ),
        (
            (48, 32, 60, 140),
            "False alarms are more",
            "higher false-alarm rate",
            "“fraud” for 30.0% of those that are “legit” (60 of 200), against 10.0%",
        ),
        (
            (48, 32, 2, 198),
            "False alarms are less",
            "lower false-alarm rate",
            "“fraud” for 1.0% of those that are “legit” (2 of 200), against 10.0%",
        ),
    ],
)
def test_a_group_is_higher_or_lower_than_its_reference(north, headline, finding, sentence):
    words = words_of(grouped("south", north=north, south=(60, 40, 30, 270)))
    assert f"{headline} common in the group “north”" in words
    assert words.count(f"{sentence} for “south”") == 1
    assert ("are more common in “north”" in words) == ("higher" in finding)
    assert "↑ clearly higher than “south”; ↓ clearly lower." in words


def test_a_group_is_set_against_its_peer_and_against_all_the_others():
    review = grouped(north=(20, 60, 10, 190), south=(90, 10, 15, 285), east=(50, 10, 8, 152))
    words = words_of(review)
    assert "in the group “north”. There, the model misses 75.0% of" in words
    assert "(60 of 80), against 10.0% for “south” (10 of 100)." in words
    assert "For all the other groups together the rate is 12.5%" in words
    north = table_of(review, "Each group’s figures")["north"]
    assert texts(north, "Cases", "Share “fraud”") == ["280", "28.6%"]
    assert texts(north, "Miss rate", "False-alarm rate") == ["75.0%", "5.0%"]
    assert texts(north, "Recall", "Precision") == ["25.0%", "66.7%"]


def test_figures_that_would_hide_a_gap_are_given_in_the_order_of_the_groups():
    words = words_of(grouped("south", north=(20, 30, 5, 945), south=(45, 5, 10, 940)))
    assert "similar accuracy (96.5% and 98.5%) and precision (80.0% and 81.8%)" in words


def test_among_many_classes_a_group_is_wrong_more_often_than_another():
    answers = PETS * 10 + ("cat",) * 30 + PETS * 19 + ("cat",) * 3
    columns = {"actual": PETS * 40, "predicted": answers, "group": ["north"] * 60 + ["south"] * 60}
    words = words_of(review_of(columns, grouping=Grouping("group", "south")))
    assert "Mistakes are more common in the group “north”" in words
    assert "is wrong 33.3% of the time (20 of 60), against 3.3% for “south” (2 of 60)." in words
