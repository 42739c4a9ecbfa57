"""The user's noun for those sought, and the subject of a column of yes and no."""

import pytest

import main
from core.choices.model import Choices, ReportDetails, Roles, Source
from core.names.subjects import subject_of
from core.review import Reviewer
from reporting.exports.result import result_of
from tests.core.figures.builders import columns_of, csv_text, review_of
from tests.reporting.examples import fraud
from tests.reporting.reading import BROKEN, texts_of


def called(noun, label="fraud"):
    return ReportDetails(sought_noun=noun, sought_noun_for=label)


@pytest.mark.parametrize(
    ("noun", "found", "missed", "words"),
    [
        ("frauds", 20, 30, "misses 30 of the 50 frauds."),
        ("fraud", 20, 30, "misses 30 of the 50 frauds."),
        ("frauds", 50, 0, "finds all 50 frauds."),
        ("thief/thieves", 0, 1, "misses the only thief."),
        ("scams", 0, 1, "misses the only one of the scams."),
    ],
)
def test_those_sought_go_by_the_users_noun(noun, found, missed, words):
    texts = list(texts_of(fraud(found, missed, report=called(noun))))
    assert words in " ".join(texts)
    assert not any(map(BROKEN.search, texts))


def test_a_noun_is_never_used_for_another_class():
    columns = columns_of([[20, 30], [10, 140]], ("fraud", "legit"))
    review = review_of(columns, sought="legit", report=called("frauds"))
    assert "frauds" not in " ".join(texts_of(review))


def test_the_command_takes_the_noun_only_with_its_class(tmp_path, capsys):
    (data := tmp_path / "a.csv").write_text(csv_text(columns_of([[20, 30], [10, 940]], "ab")))
    arguments = ["report", str(data), "--positive-noun", "frauds", "--json", "-"]
    assert main.main(arguments) == 2
    assert "--positive" in capsys.readouterr().err
    assert main.main([*arguments, "--positive", "a"]) == 0
    assert "misses 30 of the 50 frauds" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("truth", "answer", "subject"),
    [
        ("Churn", "pred", "Churn"),
        ("actual_churn", "pred", "churn"),
        ("isLate", "pred", "Late"),
        ("Heart disease", "pred", "Heart disease"),
        ("Renewed", "Predicted renewed", "Renewed"),
        ("y_true", "y_pred", ""),
        ("val_true", "val_pred", ""),
        ("Audit result", "Predicted result", ""),
        ("Pathologist", "Model", ""),
        ("no_churn", "pred", ""),
        ("Cancer free", "pred", ""),
    ],
)
def test_a_subject_is_taken_only_when_sure(truth, answer, subject):
    assert subject_of(truth, [answer]) == subject


@pytest.mark.parametrize("labels", [("1", "0"), ("Yes", "No")])
@pytest.mark.parametrize("seeks_yes", [True, False])
def test_yes_and_no_are_spoken_of_by_their_subject(labels, seeks_yes):
    columns = columns_of([[20, 30], [10, 940]], labels)
    text = csv_text(dict(zip(("Churn", "predicted", "count"), columns.values(), strict=True)))
    roles = Roles("Churn", ("predicted",), count="count")
    sought = labels[0] if seeks_yes else labels[1]
    choices = Choices((Source(text=text, title="a.csv"),), roles, sought=sought, noun="customers")
    review = Reviewer().review(choices)
    result = result_of(review)
    assert "30 of the 50 “Churn” customers" in result["headline"]
    assert result["positive"] == sought
    assert f"“Churn” is {labels[0]}" in texts_of(review)
