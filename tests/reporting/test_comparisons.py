"""What is said about several models, and about groups."""

import pytest

from core.choices.model import Cutoff, Grouping, LabelRules
from reporting.exports.result import result_of
from reporting.sections.findings import findings
from reporting.sections.summary import headlines
from reporting.wording.groups import groups_headline
from reporting.wording.voice import Voice
from tests.core.figures.builders import review_of
from tests.reporting.reading import texts_of


def table(names, rows):
    return dict(zip(names, zip(*rows, strict=True), strict=True))


def two_models(found, alarms):
    """`found` and `alarms` hold what only the old model flags, then what only the new one does."""
    rows = [("yes", "yes", "yes", 20), ("no", "no", "no", 900)]
    for truth, (old, new) in (("yes", found), ("no", alarms)):
        rows += [(truth, "yes", "no", old), (truth, "no", "yes", new)]
    return review_of(table(("actual", "old", "new", "count"), rows), sought="yes")


def grouped(cells, **grouping):
    answers = [("yes", "yes"), ("yes", "no"), ("no", "yes"), ("no", "no")]
    rows = [
        (*pair, name, n)
        for name, counts in cells.items()
        for pair, n in zip(answers, counts, strict=True)
    ]
    columns = table(("actual", "predicted", "group", "count"), rows)
    return review_of(columns, sought="yes", grouping=Grouping("group", **grouping))


def said_of_groups(review):
    return str(groups_headline(review.groups, Voice.of(review)))


@pytest.mark.parametrize(
    ("found", "alarms", "words"),
    [
        (
            (1, 15),
            (2, 5),
            "“new” finds 14 more of the 36 that are “yes” than “old”, "
            "and raises 3 more false alarms.",
        ),
        (
            (1, 15),
            (2, 5),
            "in what it finds is unlikely to be chance. "
            "The difference in false alarms could be chance.",
        ),
        (
            (2, 2),
            (30, 1),
            "raises 29 fewer false alarms. The drop in false alarms is unlikely to be chance.",
        ),
        ((0, 20), (30, 1), "Both gains are unlikely to be chance."),
        ((0, 20), (1, 30), "It is a trade-off"),
        ((2, 4), (3, 3), "This file cannot tell “new” and “old” apart."),
    ],
)
def test_headline_for_two_models(found, alarms, words):
    assert words in str(headlines(two_models(found, alarms))[0])


def test_it_says_when_accuracy_and_recall_disagree():
    said = " ".join(texts_of(two_models((0, 20), (1, 30))))
    assert (
        "“old” is the more accurate (97.8% against 96.9%), "
        "but “new” has the higher recall (100% against 50.0%)" in said
    )


def test_equal_answers_do_not_hide_a_better_ranking():
    rows = [("yes", 0.9, 0.9, 50), ("yes", 0.4, 0.1, 50), ("no", 0.2, 0.2, 100)]
    columns = table(("actual", "score a", "score b", "count"), rows)
    rules = LabelRules(score_for="yes")
    said = str(headlines(review_of(columns, sought="yes", labels=rules, cutoffs=(Cutoff(0.5),)))[0])
    assert "apart by their answers, but their scores differ." in said
    assert "“score a” put the cases in a better order (AUC 1 against 0.50)" in said


UNEVEN = {
    "north": (720, 280, 450, 550),
    "south": (260, 240, 180, 620),
    "east": (45, 55, 40, 160),
    "west": (2, 1, 1, 3),
}


def test_a_gap_is_set_beside_the_one_large_other_group():
    review = grouped(UNEVEN)
    assert said_of_groups(review).startswith(
        "False alarms are more common in the group “north”. There, the model wrongly says “yes”"
    )
    assert "against 22.5% for “south”" in said_of_groups(review)
    assert "One group is too small to tell." in said_of_groups(review)
    finding = str(findings(review)[0].words)
    assert (
        "45.0% of those that are “no” (450 of 1,000), against 22.5% for “south” (180 of 800)"
        in finding
    )
    assert "similar accuracy (63.5% and 67.7%) and precision (61.5% and 59.1%)" in finding


def test_a_chosen_reference_group_is_the_one_compared_with():
    assert "against 20.0% for “east”" in said_of_groups(grouped(UNEVEN, reference="east"))


def test_among_many_groups_none_is_singled_out_as_the_yardstick():
    cells = {f"site {number}": (40, 10, 10, 90) for number in range(6)} | {
        "site 6": (40, 10, 50, 50)
    }
    assert "(50 of 100), against 10.0% for all the others" in said_of_groups(grouped(cells))


def test_equal_groups_are_not_declared_equal():
    said = said_of_groups(grouped({"north": (40, 10, 10, 90), "south": (38, 12, 11, 89)}))
    assert "That does not prove that there is none." in said


@pytest.mark.parametrize(
    ("reference", "words"),
    [("", "only the group “A” is large enough"), ("B", "“B” is too small to compare others with")],
)
def test_a_group_too_small_to_judge_is_no_yardstick_either(reference, words):
    review = grouped({"A": (190, 10, 10, 290), "B": (2, 10, 1, 2)}, reference=reference)
    assert not review.groups.tested
    assert words in said_of_groups(review)


def test_thirty_cases_are_enough_on_either_side():
    review = grouped({"A": (190, 10, 10, 290), "B": (2, 10, 1, 17)})
    assert {gap.group.name for gap in review.groups.tested} == {"A", "B"}
    assert review.groups.worst.group.name == "B"


@pytest.mark.parametrize(("others", "is_tested"), [(["dog"], True), (["dog", "fox"], False)])
def test_overall_counts_are_exported_only_for_models_judged_on_the_same_classes(others, is_tested):
    truth = ["cat", *others] * 20
    columns = {
        "actual": truth,
        "old": [*truth[:-1], "cat"],
        "new": ["dog", *truth[1:]],
        "score": [(0.9 if label == "cat" else 0.1) - at / 1000 for at, label in enumerate(truth)],
    }
    rules = LabelRules(score_for="cat")
    review = review_of(columns, sought="cat", labels=rules, cutoffs=(Cutoff(0.5),))
    assert [model.cutoff is not None for model in review.models] == [False, False, True]
    pair = result_of(review)["comparisons"][-1]
    overall = [pair["only_a_right"], pair["only_b_right"], pair["p_value"]]
    assert overall == ([0, 1, 1] if is_tested else [None, None, None])
    assert len(pair["adjusted_p_values"]) == 2
