"""Changing one role keeps the others, and unknown answers are merged in one step."""

import random
import threading

import pytest

from core import progress
from gui.pages import data
from tests.gui.test_setup import table


def rows(count=200):
    """Yield a truth, and for each of three models its answer and its score."""
    rng = random.Random(1)
    for _ in range(count):
        truth = rng.random() < 0.4
        scores = [round(rng.uniform(0, 0.7) + 0.3 * truth, 3) for _ in range(3)]
        answers = ["yes" if score >= 0.5 else "no" for score in scores]
        yield "yes" if truth else "no", answers, scores


def models(user):
    columns = [model.predictions.model.columns for model in user.window.session.review.models]
    return [(each.answer, *each.scores) for each in columns]


def choose_answer(user, where, column):
    if where == "bar":
        user.pick("The model’s answer is in", column)
        return
    user.go("Data")
    if where == "data":
        user.give_role(column, "The model’s answer")
    else:
        user.press("Set it up again")
        user.pick("The model’s answer", column)
        user.press("Show the results")


@pytest.mark.parametrize("where", ["bar", "data", "set-up"])
@pytest.mark.parametrize("is_packed", [False, True])
def test_another_answer_keeps_the_score(user, file, where, is_packed):
    cells = [
        (
            truth,
            said[0],
            said[1],
            f'"[{1 - scores[0]:.3f}, {scores[0]}]"' if is_packed else scores[0],
        )
        for truth, said, scores in rows()
    ]
    user.drop(file(table("actual,predicted,second,probabilities", cells)))
    ((_, *scores),) = models(user)
    assert scores
    choose_answer(user, where, "second")
    assert models(user) == [("second", *scores)]


@pytest.mark.parametrize("where", ["data", "set-up"])
def test_one_models_answer_leaves_the_other_model_alone(user, file, where):
    cells = [(truth, b, a, c, scores[1], scores[0]) for truth, (a, b, c), scores in rows()]
    user.drop(file(table("actual,pred_a,pred_b,third,score_a,score_b", cells)))
    assert user.window.session.review.focus.name == "pred_a"
    assert models(user) == [("pred_a", "score_a"), ("pred_b", "score_b")]
    choose_answer(user, where, "third")
    assert models(user) == [("third", "score_a"), ("pred_b", "score_b")]


def test_a_score_can_be_given_up_and_given_back(user, file):
    cells = [(truth, said[0], scores[0]) for truth, said, scores in rows()]
    user.drop(file(table("actual,predicted,score", cells)))
    user.go("Data")
    user.press("Set it up again")
    user.pick("The model’s score", "None")
    assert user.marks == {"actual": "truth", "predicted": "model’s answer"}
    user.pick("The model’s score", "score")
    user.key("Return")
    assert models(user) == [("predicted", "score")]


def test_another_target_takes_its_own_answer(user, file):
    cells = [(truth, truth, said[0], said[1]) for truth, said, _ in rows()]
    user.drop(file(table("type_true,type_pred,area_true,area_pred", cells)))
    user.press("Show the results")
    assert models(user) == [("type_pred",)]
    user.pick("The truth is in", "area_true")
    assert models(user) == [("area_pred",)]


def test_an_id_keeps_the_cut_off(user, file):
    cells = [(f"n{at}", row[0], row[2][0]) for at, row in enumerate(rows())]
    user.drop(file(table("ticket,actual,score", cells)))
    user.go("Cut-off")
    user.type("Cut-off", "0.2")
    user.go("Data")
    user.give_role("ticket", "An id")
    assert user.window.session.review.focus.cutoff.value == 0.2


@pytest.mark.parametrize("where", ["bar", "data", "set-up"])
def test_a_truth_in_one_hot_columns_is_kept(user, file, where):
    names = ["cat", "dog", "fox"]
    cells = [
        (*(int(at % 3 == place) for place in range(3)), names[at % 3], names[at % 2])
        for at in range(60)
    ]
    user.drop(file(table("true_cat,true_dog,true_fox,predicted,second", cells)))
    assert user.named("The truth is in").currentText() == "3 columns: true_cat to true_fox"
    choose_answer(user, where, "second")
    assert user.window.session.review.focus.confusion.right == 20


def test_a_role_can_change_when_two_files_share_their_headers(user, file):
    truths = table("id,label,note", [(at, row[0], at * 7) for at, row in enumerate(rows())])
    answers = table("id,label", [(at, row[1][0]) for at, row in enumerate(rows())])
    user.drop(file(truths, "truth.csv"), file(answers, "submission.csv"))
    right = user.window.session.review.focus.confusion.right
    user.go("Data")
    user.give_role("id", "An id")
    assert not user.dialog
    assert user.window.session.review.focus.confusion.right == right


def test_unknown_answers_are_merged_in_one_step(user, file):
    known = [(name, name) for name in ("horse", "sheep", "goat")] * 30
    strays = [("horse", "horsee")] * 3 + [("sheep", "lamb")] * 2 + [("goat", "tractor")]
    user.drop(file(table("actual,predicted", known + strays)))
    user.follow("Merge classes")
    assert "“horsee” 3 cases" in user.sees
    assert user.named("The answer “horsee”").currentText() == "horse"
    assert user.named("The answer “tractor”").currentText() == "Leave it: it counts as wrong"
    user.pick("The answer “lamb”", "sheep")
    user.press("Merge as shown")
    assert user.window.session.review.focus.confusion.right == 95
    assert "gives an answer that is not one of the classes" in user.sees


def test_the_rows_are_fetched_again_after_cancel(user, sample, monkeypatch, qtbot):
    def endless(*_):
        while True:
            progress.report()
            threading.Event().wait(0.01)

    user.drop(sample("invoices"))
    with monkeypatch.context() as slow:
        slow.setattr(data, "first_rows", endless)
        user.shortcut("Ctrl+8", wait=False)
        qtbot.waitUntil(user.window.status.cancel.isVisible, timeout=60_000)
        user.press("Cancel")
    user.go("Summary")
    user.go("Data")
    user.press("Show more rows")
    assert user.named("The file as it was read").cells.rows >= 1000
