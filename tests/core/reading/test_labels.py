"""Which spellings are one class, which mean missing, and which class is sought."""

import pyarrow as pa
import pytest

from core.choices.model import Choices, LabelRules
from core.names.numbers import parse_count
from core.problems import Problem
from core.questions import Question
from core.reading.numbers import parse_numbers
from core.review import Reviewer
from tests.core.reading.samples import (
    doubts,
    expected,
    lines,
    matrix,
    notes,
    pasted,
    refusal,
    review,
    rows_left_out,
    sought,
    table,
)


def coded(truths, answers):
    """Return the usual cases with the truth in one pair of labels and the answers in another."""
    rows = zip(lines("{t}", truths), lines("{p}", answers), strict=True)
    return "actual\tpredicted\n" + "".join(f"{truth}\t{answer}\n" for truth, answer in rows)


@pytest.mark.parametrize(
    ("truths", "answers"),
    [
        (("Spam", "Ham"), ("SPAM", "ham")),
        (("spam", "ham"), (" spam\u00a0", "ham\u200b")),
        (("caf\u00e9", "bar"), ("cafe\u0301", "ｂａｒ")),
        (("1", "2"), ("1.0", "2,0")),
        (("TRUE", "FALSE"), ("1", "0")),
        (("yes", "no"), ("True", "False")),
        (("Y", "N"), ("1.0", "0.0")),
        (("spam", "ham"), ("1:spam", "2:ham")),
        (("1", "0"), ("[1]", "[0]")),
        (("1", "0"), ("tensor(1)", "tensor(0)")),
        (("spam", "ham"), ("['spam']", "['ham']")),
        (("spam", "ham"), ("__label__spam", "__label__ham")),
        (("1", "0"), ("LABEL_1", "LABEL_0")),
    ],
)
def test_same_class_is_merged_and_reported(truths, answers):
    result = review(coded(truths, answers))
    assert matrix(result) == expected(truths)
    assert "read as" in notes(result) or "ignored" in notes(result)


def test_merge_can_be_undone():
    text = table("actual,predicted", "{t},{p}") + "YES,YES\n"
    assert matrix(review(text))["yes", "yes"] == 13
    assert matrix(review(text, labels=LabelRules(apart=("YES",))))["YES", "YES"] == 1


@pytest.mark.parametrize(
    "labels", [("007", "7"), ("None", "Some"), ("1", "yes", "2"), ("LABEL_1", "LABEL_0")]
)
def test_different_classes_stay_apart(labels):
    text = "actual,predicted\n" + "".join(f"{label},{label}\n" for label in labels) * 2
    assert matrix(review(text)) == {(label, label): 2 for label in labels}


def test_letter_case_matters_in_an_alphabet():
    text = "actual,predicted\n" + "".join(f"{c},{c}\n" for c in "abcdefghijklmnopqrstC") + "C,c\n"
    assert matrix(review(text))["C", "c"] == 1


def test_class_takes_the_commonest_spelling_in_the_truth():
    assert review(
        "actual,predicted\ncat,CAT\nCat,CAT\nCat,CAT\ndog,dog\n"
    ).dataset.classes.names == (
        "Cat",
        "dog",
    )


@pytest.mark.parametrize("gap", ["", " ", "#N/A", "NA", "n/a", "NaN", "null", "?"])
def test_missing_label_leaves_its_row_out(gap):
    result = review(table("id,actual,predicted", "{id},{t},{p}") + f"1,yes,{gap}\n2,{gap},no\n")
    assert (matrix(result), rows_left_out(result), result.dataset.rows_read) == (
        expected(),
        [62, 63],
        62,
    )


def test_na_is_a_class_when_it_must_be_or_is_kept():
    result = review(table("actual,predicted", "{t},{p}", ("NA", "EU")))
    assert matrix(result) == expected(("NA", "EU"))
    assert "“NA”" in doubts(result)
    three = table("actual,predicted", "{t},{p}", ("EU", "US")) + "NA,NA\n"
    assert "“NA”" in doubts(review(three))
    assert matrix(review(three, labels=LabelRules(keep=("NA",))))["NA", "NA"] == 1


def test_class_found_only_in_the_answers_is_kept():
    assert (
        matrix(review(table("actual,predicted", "{t},{p}") + "yes,partly\n"))["yes", "partly"] == 1
    )


@pytest.mark.parametrize(
    ("truths", "answers"), [(("2", "1"), ("1", "0")), (("High", "Low"), ("1", "0"))]
)
def test_different_codes_are_asked_about(truths, answers):
    assert "--same" in refusal(coded(truths, answers)).option
    rules = LabelRules(same=tuple(zip(answers, truths, strict=True)))
    assert matrix(review(coded(truths, answers), labels=rules)) == expected(truths)


def test_classes_can_be_renamed_merged_reordered_and_marked_missing():
    rules = LabelRules(
        names=(("a", "Apple"),), merged=(("c", "b"),), missing=("d",), order=("b", "a")
    )
    result = review("actual,predicted\na,a\nb,c\nc,a\nd,a\n", labels=rules)
    assert result.dataset.classes.names == ("b", "Apple")
    assert (result.dataset.class_sizes, rows_left_out(result)) == ([2, 1], [5])


@pytest.mark.parametrize("labels", [("-1", "2", "10"), ("fold 2", "fold 10", "Gold")])
def test_natural_order(labels):
    text = "actual,predicted\n" + "".join(f"{label},{label}\n" for label in reversed(labels))
    assert review(text).dataset.classes.names == labels


@pytest.mark.parametrize(
    "labels",
    [
        ("0", "1"),
        ("-1", "1"),
        ("False", "True"),
        ("negative", "positive"),
        ("not spam", "spam"),
        ("ok", "not ok"),
        ("healthy", "rust"),
        ("nein", "ja"),
        ("No Finding", "Pneumonia"),
    ],
)
def test_conventional_class_is_sought_even_when_it_is_the_commoner(labels):
    assert sought(review(table("actual,predicted", "{t},{p}", labels))) == labels[1]


def test_without_a_convention_the_command_takes_the_rarer_and_the_window_asks():
    text = table("actual,predicted", "{t},{p}", ("dog", "cat"))
    result = review(text)
    assert sought(result) == "dog"
    assert "rarer" in notes(result)
    with pytest.raises(Question) as caught:
        Reviewer(ask=True).review(Choices((pasted(text),)))
    assert [reply.edit.apply(Choices()).sought for reply in caught.value.replies] == ["dog", "cat"]


def test_of_three_classes_none_is_sought_until_chosen():
    text = "actual,predicted\na,a\nb,c\nc,c\n"
    assert (sought(review(text)), sought(review(text, sought="B"))) == (None, "b")
    assert "“a”, “b” and “c”" in str(refusal(text, sought="d"))


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["0,25", "1"], [0.25, 1]),
        (["25 %", "1e-2"], [0.25, 0.01]),
        (["1,234.5", "−2"], [1234.5, -2]),
        (["1.234,5", "1 000"], [1234.5, 1000]),
        (["*0.9", "０.５"], [0.9, 0.5]),
    ],
)
def test_numbers_as_people_type_them(cells, numbers):
    assert parse_numbers(pa.array(cells)).tolist() == numbers


def test_number_that_reads_two_ways_is_refused():
    with pytest.raises(Problem, match="1,234"):
        parse_numbers(pa.array(["1,234", "7"]))


def test_counts_as_people_type_them():
    typed = {
        "1,200": 1200,
        "1 200": 1200,
        "1.200.000": 1_200_000,
        "12.0": 12,
        "1.2e+03": 1200,
        "1.200": None,
        "-1": None,
    }
    assert {text: parse_count(text) for text in typed} == typed
