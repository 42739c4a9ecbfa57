"""Sentences and tables about one model: each direction both ways, and each figure by its name."""

import pytest

from core.choices.model import ReportDetails
from tests.core.figures.builders import columns_of, review_of
from tests.reporting.examples import (
    cases_of,
    fraud,
    pets,
)
from tests.reporting.shapes import picture_of, rows_of, table_of, texts, words_of

# Found, missed, false alarms and rightly ruled out, and what the report must then say.
SENTENCES = {
    (20, 30, 10, 140): [
        "right on 80% of the 200 cases, but it misses 30 of the 50 that are “fraud”.",
        "The model finds 40% of them, and raises 10 false alarms.",
        "Always saying “legit” would be right 75% of the time and find none that are “fraud”.",
        "recall could be anywhere from 28 to 54%",
        "75% of them are “legit”. The 30 mistakes on “fraud” cost it 15 points.",
        "right on 160 of the 200 cases and wrong on 40. Always saying “legit” would score 75.0%.",
        "The model finds 20 of the 50 that are “fraud”.",
        "Watch it when a miss is costly. It does not show false alarms",
        "Watch it when acting on a false alarm is costly. It does not show misses",
        "The model says “fraud” 30 times, with 10 false alarms.",
        "The model wrongly says “fraud” for 10 of the 150 that are “legit”.",
        "“fraud”, should we act? Check first: this file does not show",
        "right on 20 of 30 (66.7%; likely 48.8 to 80.8%).",
        "Picking cases at random would be right 25.0%",
        "“legit”, can we relax? No: it misses at least half.",
        "170 cases that it ruled out, 30 were in fact “fraud”: 17.6%, against 25.0% of all cases.",
        "Only for a rough idea. Accuracy rests on 200 cases and is likely 73.9 to 85.0%.",
        "Recall for “fraud” rests on 50 and is likely 27.6 to 53.8%.",
        "solid outline marks the cells that count in a measure’s favour; a dashed one, against it.",
    ],
    (45, 5, 30, 420): [
        "but it is wrong 30 of the 75 times that it says “fraud”.",
        "find none that are “fraud”. The model finds 90% of them.",
        "can we relax? Not entirely.",
    ],
    (140, 10, 30, 20): [
        "but it is wrong on 30 of the 50 that are “legit”.",
        "The model finds 40% of them, and wrongly says “legit” for 10 others.",
        "“fraud” is the common class",
        "look at specificity, which is 40.0%",
    ],
    (900, 100, 60, 940): [
        "it misses 100 of the 1,000 that are “fraud” and raises 60 false alarms.",
        "the lowest recall or precision of any class is 90%",
        "should we act? Yes, if a false alarm is cheap",
        "Enough to know recall and specificity to within 10 points.",
        "Precision holds where 50% are “fraud”, as here, and falls where fewer are.",
    ],
    (40, 10, 90, 110): [
        "finds 40 of the 50 that are “fraud”, and raises 90 false alarms.",
        "Always saying “legit” would be more accurate (80% against 60%)",
        "it is right 31% of the time, against 20% for picking at random.",
        "Check first: most of these answers are false alarms.",
    ],
    (3, 17, 60, 20): [
        "right on only 23% of the 100 cases, which is worse than guessing.",
        "in a random order would be right about 42% of the time",
        "With its two answers exchanged, it would be right on 77%.",
    ],
    (5, 4, 1, 1): [
        "right on 55% of the 11 cases, but this file cannot tell it from guessing.",
        "in a random order would be right about 53% of the time",
    ],
    (30, 10, 0, 0): ["Specificity cannot be judged"],
    (0, 0, 10, 30): ["Recall cannot be judged"],
    (0, 50, 0, 150): [
        "says “legit” every time, so its 75% accuracy",
        "It finds none of the 50 that are “fraud”.",
    ],
    (50, 0, 150, 0): ["says “fraud” every time", "It is wrong on all 150 that are not “fraud”."],
    (10, 0, 0, 90): [
        "accuracy could still be as low as 96%",
        "could find as few as 72% of those that are “fraud”",
        "up to 4.1% of those that it rules out could still be “fraud”",
    ],
}


@pytest.mark.parametrize("counts", SENTENCES, ids=str)
def test_each_figure_goes_with_its_own_words(counts):
    words = words_of(fraud(*counts))
    for sentence in SENTENCES[counts]:
        assert sentence in words


def test_among_many_classes_the_best_and_the_worst_are_named():
    words = words_of(pets())
    assert "It runs from 56.7% for “fox” to 90.0% for “dog”." in words
    assert "At best, when it says “cat”, it is right 84% of the time (150 of 178)." in words
    assert "At worst, when it says “fox”, it is right 45% of the time (34 of 75)." in words
    assert "saying “fox” when the truth is “cat”. That is 38 of its 86 mistakes." in words
    assert "Recall for “fox” rests on 60" in words
    assert "For “fox” against all other classes: Watch it when a miss is costly." in words


def test_a_class_that_is_rare_is_told_from_one_that_is_never_said():
    words = words_of(pets([[150, 50, 0], [5, 15, 0], [30, 30, 0]]))
    assert "“dog” has fewer than 30 cases," in words
    assert "The model never says “fox”." in words


def test_the_class_sought_keeps_its_own_counts_when_the_verdict_is_about_another():
    assert "finds 90 of the 100 that are “dog”, and raises 17 false alarms." in words_of(
        pets(sought="dog")
    )
    words = words_of(fraud(110, 90, 10, 40))
    assert "finds 40 of the 50 that are “legit”, and wrongly says “legit” for 90 others." in words


def test_a_short_list_of_the_weakest_classes_leaves_out_the_strongest():
    counts = [[10 * (row + 1) if row == column else 1 for column in range(40)] for row in range(40)]
    names = [f"kind {number:02}" for number in range(40)]
    bars = picture_of(review_of(columns_of(counts, names)), "The classes as bars")
    assert [spot.tip.partition(":")[0] for spot in bars.spots] == names[:27]


def test_accuracy_is_said_to_look_high_only_when_it_hides_a_weak_class():
    assert "Why accuracy looks so high" in words_of(fraud(10, 40, 5, 945))
    assert "What accuracy is made of" in words_of(fraud(95, 5, 6, 94))


def test_a_model_that_is_mostly_wrong_is_set_against_guessing():
    words = words_of(pets([[50, 30, 20], [25, 45, 30], [30, 35, 35]]))
    assert "does better than guessing, yet it is wrong on 170 of the 300 cases." in words
    assert "Its accuracy is 43%, where guessing would score about 33%." in words
    assert "At its weakest, it finds 35 of the 100 that are “fox”." in words


def test_the_tables_of_classes_keep_recall_and_precision_apart():
    review = pets()  # the order is the same by F1, and by the lower of recall and precision
    full = table_of(review, "Each class against")
    assert list(full) == ["fox", "cat", "dog"]
    assert texts(full["fox"], "Cases", "Recall", "Precision") == ["60", "56.7%", "45.3%"]
    assert full["fox"]["Recall"].under == "44.1 to 68.4%"


def test_the_commonest_mix_up_comes_first_with_the_truth_before_the_answer():
    words = [text.text for text in picture_of(pets(), "The commonest").texts]
    assert words[:6] == [
        "38 of 200",
        "cat",
        "taken for “fox”",
        "21 of 60",
        "fox",
        "taken for “cat”",
    ]


def test_rows_left_out_bound_the_figures_from_worst_to_best():
    rows = cases_of(20, 20, 10, 40) + [("fraud", "")] * 10
    columns = dict(zip(("actual", "predicted"), zip(*rows, strict=True), strict=True))
    review = review_of(columns, sought="fraud")
    assert "could be from 60.0% to 70.0%, and recall from 40.0% to 60.0%." in words_of(review)
    facts = [row[""].text for row in rows_of(review, "What was read")]
    assert "100 read, 90 used, 10 left out" in facts


def test_the_marble_lessons_give_each_colour_its_count():
    review = fraud(report=ReportDetails(marbles=True))
    words, table = words_of(review), table_of(review, "The five measures for each way")
    assert "You took 3 of the 5 black, and 2 of the 95 white." in words
    assert "You are 96% accurate. Taking nothing would be 95% accurate." in words
    assert (
        "Black ones that you leave lower recall; white ones that you take lower precision" in words
    )
    assert "Specificity is 100%, since you took no white marble. Recall is 0%" in words
    assert "You took everything, so recall is 100%." in words
    assert "With 95 black marbles, you took everything, and F1 is 0.97." in words
    assert texts(table["Take nothing"], "Recall", "Specificity") == ["0%", "100%"]
    assert texts(table["Take everything"], "Recall", "Specificity") == ["100%", "0%"]


@pytest.mark.parametrize(
    ("rows", "cost"),
    [
        ([[80, 20], [0, 100]], "The 20 mistakes on “fraud” cost it 10 points."),
        ([[48, 2], [30, 920]], "Wrongly saying “fraud” 30 times costs it only 3 points."),
    ],
)
def test_the_verdict_and_the_section_under_it_agree_that_accuracy_flatters(rows, cost):
    words = words_of(review_of(columns_of(rows, ("fraud", "legit")), sought="fraud"))
    assert "cases, but it" in words
    assert "so it may be chance" not in words
    assert ("Why accuracy looks so high" in words) == (2 * sum(rows[0]) <= sum(rows[1]))
    assert cost in words
