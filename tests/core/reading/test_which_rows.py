"""Which rows count: training and test rows, checkpoints, and the user's own choice."""

import json
import random

import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, recall_score

from core.choices.carrying import carried_over
from core.choices.model import Choices, Design, Roles, RowFilter, Source
from core.choices.saved_format import choices_from_json, to_json
from core.design import row_notes
from core.questions import Question
from core.review import Reviewer
from core.stats.measures import RECALL
from reporting.exports.result import result_of
from reporting.wording.cautions import cautions
from tests.reporting.reading import pages_of, pdf_of


def cases(found, missed, alarms, ruled_out, first_id=0, **columns):
    pairs = [("yes", "yes")] * found + [("yes", "no")] * missed
    pairs += [("no", "yes")] * alarms + [("no", "no")] * ruled_out
    frame = pd.DataFrame(pairs, columns=["actual", "predicted"])
    return frame.assign(id=range(first_id, first_id + len(frame)), **columns)


def train(**columns):
    return cases(79, 1, 2, 118, 1000, **columns)


def held_out(**columns):
    return cases(10, 10, 5, 35, **columns)


def both(**columns):
    return pd.concat([train(split="train", **columns), held_out(split="test", **columns)])


HELD_OUT = (10, 10, 5, 35)


@pytest.fixture
def review(tmp_path):
    def run(frame=None, only=None, roles=Roles(), **files):  # noqa: B008
        paths = []
        for name, each in (files or {"data": frame}).items():
            paths.append(tmp_path / f"{name}.csv")
            each.to_csv(paths[-1], index=False)
        choices = Choices(Source.of_paths(paths), roles, design=Design(only=only))
        return Reviewer().review(choices)

    return run


def counts(model):
    cells = model.binary
    return cells.true_positives, cells.false_negatives, cells.false_positives, cells.true_negatives


def notes_of(review, kind):
    return [note for note in review.notes if isinstance(note, kind)]


@pytest.mark.parametrize(
    ("header", "learned", "judged"),
    [
        ("split", "train", "test"),
        ("DATAROLE", "TRAIN", "VALIDATE"),
        ("Partition", "1_Training", "2_Testing"),
        ("set", "Training set", "Hold-out"),
        ("cohort", "development", "external validation"),
        ("subset", "train", "dev"),
        ("anything", "in-sample", "out-of-sample"),
        ("conjunto", "entrenamiento", "prueba"),
        ("split", "train", "new"),
        ("dataset", "mnist_train", "mnist_test"),
        ("is_test", 0, 1),
        ("isTrain", True, False),
        ("in_training_set", "yes", "no"),
        ("holdout", "", "Y"),
    ],
)
def test_the_rows_that_the_model_did_not_learn_from_are_judged(review, header, learned, judged):
    frame = pd.concat([train(**{header: learned}), held_out(**{header: judged})])
    result = review(frame.sample(frac=1, random_state=1))
    assert counts(result.focus) == HELD_OUT
    assert result_of(result)["rows"] == {"read": 260, "used": 60, "left_out": 200}
    assert not any("left out" in str(caution) for caution in cautions(result))
    (contrast,) = notes_of(result, row_notes.TrainingFigures)
    truth, answers = train().actual, train().predicted
    assert contrast.accuracy == pytest.approx(accuracy_score(truth, answers))
    assert contrast.recall == pytest.approx(recall_score(truth, answers, pos_label="yes"))


@pytest.mark.parametrize(
    ("header", "values"),
    [
        ("mode", ["train", "bus", "car"]),
        ("group", ["test", "control"]),
        ("stage", ["dev", "test", "prod"]),
        ("split", [0, 1, 2, 3, 4]),
        ("is_valid", [0, 1]),
        ("epoch", list(range(30))),
    ],
)
def test_look_alikes_keep_every_row(review, header, values):
    frame = train()
    frame[header] = random.Random(1).choices(values, k=len(frame))
    result = review(frame)
    assert result.dataset.rows_used == 200
    assert result.dataset.design.only == ()


@pytest.mark.parametrize("header", ["test", "partition"])
def test_a_column_that_does_not_say_which_rows_are_which_is_a_caution(review, header):
    result = review(pd.concat([train(**{header: 0}), held_out(**{header: 1})]))
    assert result.dataset.rows_used == 260
    assert notes_of(result, row_notes.PartsUnclear)


def test_a_few_test_rows_are_found_anywhere_in_a_long_file(review):
    long = cases(20_000, 0, 0, 30_000, 100, split="train")
    frame = pd.concat([long[:31_234], held_out(split="test"), long[31_234:]])
    assert counts(review(frame).focus) == HELD_OUT


def test_validation_is_judged_only_when_the_test_rows_cannot_be(review):
    other = cases(7, 3, 1, 19, 500, split="val")
    assert counts(review(pd.concat([both(), other])).focus) == HELD_OUT
    unlabelled = held_out(split="test").assign(actual="")
    result = review(pd.concat([train(split="train"), unlabelled, other]))
    assert counts(result.focus) == (7, 3, 1, 19)


def test_training_rows_that_are_judged_are_a_caution(review):
    for result in (review(train(split="train")), review(both(), only=())):
        assert any("training rows" in str(caution) for caution in cautions(result))


def test_classes_and_repeated_ids_are_those_of_the_rows_kept(review):
    learned = cases(79, 1, 2, 118, split="train")
    learned.loc[:4, "actual"] = "maybe"
    result = review(pd.concat([learned, held_out(split="test")]))
    assert sorted(result.dataset.classes.names) == ["no", "yes"]
    assert not result.dataset.design.cluster
    assert not any("repeat" in str(caution) for caution in cautions(result))


def test_a_table_of_counts(review):
    frame = both().groupby(["split", "actual", "predicted"]).size().reset_index(name="count")
    assert counts(review(frame).focus) == HELD_OUT


def test_a_table_of_counts_by_a_flag_or_by_epoch(review):
    flagged = pd.concat([train(is_test=0), held_out(is_test=1)])
    for frame, wanted in ((flagged, HELD_OUT), (epochs("epoch", [1, 2, 3]), (12, 8, 5, 35))):
        frame = frame.drop(columns="id").value_counts().reset_index(name="count")
        assert counts(review(frame).focus) == wanted


def test_a_pivot_table_writes_each_part_once(review):
    frame = both().groupby(["split", "actual", "predicted"]).size().reset_index(name="Count of id")
    frame.loc[frame.split.duplicated(), "split"] = ""
    assert counts(review(frame).focus) == HELD_OUT


def test_of_columns_for_each_part_the_test_is_offered_first(review):
    sides = {"y_train": train(), "y_test": held_out()}
    frame = pd.DataFrame({name: each.actual for name, each in sides.items()})
    frame = frame.assign(**{f"{name}_pred": each.predicted for name, each in sides.items()})
    with pytest.raises(Question) as asked:
        review(frame)
    assert asked.value.replies[0].edit.columns == ("y_test",)


def test_rows_of_four_counts(review):
    rows = [("train", 79, 1, 2, 118), ("test", *HELD_OUT)]
    result = review(pd.DataFrame(rows, columns=["set", "TP", "FN", "FP", "TN"]))
    assert [counts(model) for model in result.models] == [HELD_OUT]
    rows = [("a", *rows[0]), ("a", *rows[1]), ("b", *rows[0]), ("b", "test", 15, 5, 5, 35)]
    result = review(pd.DataFrame(rows, columns=["model", "set", "TP", "FN", "FP", "TN"]))
    assert {each.name: counts(each) for each in result.models} == {
        "a": HELD_OUT,
        "b": (15, 5, 5, 35),
    }
    assert (result.dataset.rows_used, result.dataset.rows_left_out) == (2, 2)


def test_captioned_matrices(tmp_path):
    def matrix(name, found, missed, alarms, ruled_out):
        head = f"{name}\n,Predicted yes,Predicted no\n"
        return f"{head}Actual yes,{found},{missed}\nActual no,{alarms},{ruled_out}\n\n"

    path = tmp_path / "matrices.csv"
    path.write_text(matrix("Train", 79, 1, 2, 118) + matrix("Test", *HELD_OUT))
    result = Reviewer().review(Choices(Source.of_paths([path])))
    assert [counts(model) for model in result.models] == [HELD_OUT]


def test_stacked_models_are_paired_on_their_test_rows(review):
    second = pd.concat([train(split="train"), cases(15, 5, 5, 35, split="test")])
    result = review(pd.concat([both(model="a"), second.assign(model="b")]))
    assert [counts(model) for model in result.models] == [HELD_OUT, (15, 5, 5, 35)]
    assert len(result.dataset.case_sets) == 1
    assert result.dataset.rows_read == 520
    assert notes_of(result, row_notes.TrainingFigures)[0].model == result.focus.name


@pytest.mark.parametrize("marked_in", ["truth", "answers"])
def test_joined_files(review, marked_in):
    marked, plain = both(), held_out()
    truth, answers = (marked, plain) if marked_in == "truth" else (plain, marked)
    result = review(truth=truth.drop(columns="predicted"), answers=answers.drop(columns="actual"))
    assert counts(result.focus) == HELD_OUT
    assert (result.dataset.rows_left_out, result.dataset.rows_lost) == (200, 0)


def test_a_rival_file_without_the_column_follows_the_one_that_has_it(review):
    result = review(a=both(), b=both().drop(columns="split")[::-1])
    assert [counts(model) for model in result.models] == [HELD_OUT, HELD_OUT]


def test_files_named_for_their_part_are_no_rivals(review):
    result = review(preds_train=train(), preds_test=held_out())
    assert [counts(model) for model in result.models] == [HELD_OUT]
    assert len(result.checksums) == 2
    assert result.dataset.rows_read == 260
    assert notes_of(result, row_notes.TrainingFigures)
    compared = review(only=(), preds_train=train(), preds_test=held_out())
    assert len(compared.models) == 2
    assert notes_of(compared, row_notes.TrainingRowsJudged)


def test_each_part_may_be_two_files(review):
    files = {}
    for part, frame in (("train", train()), ("test", held_out())):
        files[f"y_{part}"] = frame[["id", "actual"]]
        files[f"pred_{part}"] = frame[["id", "predicted"]]
    result = review(**files)
    assert [counts(model) for model in result.models] == [HELD_OUT]
    assert len(result.checksums) == 4


def test_models_with_such_words_in_their_names_are_still_compared(review):
    result = review(adversarial_training=held_out(), test_time_flips=cases(15, 5, 5, 35))
    assert len(result.models) == 2


def test_sheets_named_for_their_part(tmp_path):
    path = tmp_path / "results.xlsx"
    with pd.ExcelWriter(path) as book:
        train().to_excel(book, sheet_name="Train", index=False)
        held_out().to_excel(book, sheet_name="Test", index=False)
    result = Reviewer().review(Choices(Source.of_paths([path])))
    assert [counts(model) for model in result.models] == [HELD_OUT]
    assert not any("sheet" in str(caution) for caution in cautions(result))


def epochs(header, names, **columns):
    return pd.concat(
        cases(10 + gain, 10 - gain, 5, 35, **{header: name}, **columns)
        for gain, name in enumerate(names)
    )


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize(
    ("header", "names"),
    [("epoch", [8, 9, 10]), ("checkpoint", ["ckpt-500", "ckpt-1000", "ckpt-1500"])],
)
def test_the_last_checkpoint_is_judged(review, header, names, has_ids):
    frame = epochs(header, names).sample(frac=1, random_state=2)
    result = review(frame if has_ids else frame.drop(columns="id"))
    assert [counts(model) for model in result.models] == [(12, 8, 5, 35)]
    assert result.dataset.design.only == (RowFilter(header, (str(names[-1]),)),)


def test_an_unfinished_epoch_is_not_the_last(review):
    assert counts(review(epochs("epoch", [1, 2, 3])[:-40]).focus) == (11, 9, 5, 35)


def test_each_model_has_its_own_last_epoch(review):
    frame = pd.concat([epochs("epoch", [1, 2], model="a"), epochs("epoch", [1, 2, 3], model="b")])
    assert [counts(model) for model in review(frame).models] == [(11, 9, 5, 35), (12, 8, 5, 35)]


def test_checkpoints_are_compared_when_the_user_calls_them_models(review):
    assert len(review(epochs("epoch", [1, 2, 3]), roles=Roles(model_column="epoch")).models) == 3


def test_the_contrast_is_that_of_the_last_epoch_too(review):
    early = cases(40, 40, 2, 118, 1000, split="train", epoch=1)
    frame = pd.concat([early, train(split="train", epoch=2), epochs("epoch", [1, 2], split="val")])
    result = review(frame)
    assert counts(result.focus) == (11, 9, 5, 35)
    assert notes_of(result, row_notes.TrainingFigures)[0].recall == 79 / 80


def test_a_choice_of_rows_still_leaves_the_training_rows_aside(review):
    frame = pd.concat(
        [both(region="North"), cases(1, 9, 0, 10, 5000, split="test", region="south")]
    )
    result = review(frame, only=(RowFilter("Region", ("north",)),))
    assert counts(result.focus) == HELD_OUT
    assert result.dataset.rows_read == 280
    (part,) = notes_of(result, row_notes.PartJudged)
    assert review(frame, only=part.with_all).focus.estimate(RECALL).value == 0.89


def test_a_choice_that_does_not_fit_another_file_is_asked_about(review, tmp_path):
    chosen = review(both(region="north"), only=(RowFilter("region", ("north",)),)).choices
    for frame in (both(), both(region="south")):
        frame.to_csv(tmp_path / "other.csv", index=False)
        choices = carried_over(chosen, ("",), Source.of_paths([tmp_path / "other.csv"]))
        with pytest.raises(Question, match="region") as asked:
            Reviewer().review(choices)
        mended = asked.value.replies[0].edit.apply(choices)
        assert counts(Reviewer().review(mended).focus) == HELD_OUT


@pytest.mark.parametrize("only", [None, (), (RowFilter("split", ("test", "val")),)])
def test_the_choice_is_saved(only):
    choices = Choices((Source("a.csv"),), design=Design(only, weight="", cluster="patient"))
    assert choices_from_json(json.loads(json.dumps(to_json(choices)))) == choices


def test_page_one_says_which_rows_count_and_gives_the_contrast(review):
    page = pages_of(pdf_of(review(both())).content)[0]
    assert "Only the test rows are judged" in page
    assert "99% accuracy and 99% recall, against 75% and 50% here" in page
