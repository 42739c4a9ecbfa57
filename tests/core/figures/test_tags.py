"""Several tags a case: how they are read, and their figures against scikit-learn."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from core.analysis.selection import Selection
from core.analysis.task import ErrorKind
from core.analysis.weak_tags import tags_behind
from core.choices.model import (
    Checked,
    Choices,
    Design,
    Every,
    Grouping,
    LabelRules,
    Merge,
    Roles,
    Source,
    TagReading,
    Timing,
)
from core.problems import Problem
from core.questions import Question
from core.review import Reviewer
from core.stats.binary import Binary, Cell
from core.stats.measures import F1, PRECISION, RECALL
from core.stats.tag_sets import TagFigures, TagSets
from reporting.exports.result import result_of
from tests.core.figures.builders import csv_text

NAMES = ("billing", "late delivery", "login", "Problem/Fault")


def reviewed(*tables, **chosen):
    sources = tuple(
        Source(text=csv_text(columns), title=f"2026-0{month}")
        for month, columns in enumerate(tables, 1)
    )
    return Reviewer().review(Choices(sources, **chosen))


def drawn(size=300, seed=1):
    rng = np.random.default_rng(seed)
    truth = rng.random((size, len(NAMES))) < 0.25
    truth[np.arange(size), rng.integers(0, len(NAMES), size)] = True
    return truth, truth ^ (rng.random(truth.shape) < 0.1)


def cells(flags, write="; ".join):
    return [write([NAMES[tag] for tag in np.flatnonzero(row)]) for row in flags]


def in_cells(truth, said):
    return {"actual": cells(truth), "predicted": cells(said)}


def in_columns(truth, said, true="true_{}", predicted="pred_{}", no="0", yes="1"):
    return {
        pattern.format(name): np.where(flags[:, tag], yes, no).tolist()
        for pattern, flags in ((true, truth), (predicted, said))
        for tag, name in enumerate(NAMES)
    }


def check(review, truth, said, weights=None):
    model = result_of(review)["models"][0]
    used = (truth | said).any(axis=0)
    kept = (truth[:, used], said[:, used])
    wanted = {
        "exact_match": metrics.accuracy_score(*kept, sample_weight=weights),
        "micro_f1": metrics.f1_score(*kept, average="micro", sample_weight=weights),
        "mean_f1": metrics.f1_score(*kept, average="macro", sample_weight=weights),
    }
    assert {key: model[key]["value"] for key in wanted} == pytest.approx(wanted)
    hamming = metrics.hamming_loss(*kept, sample_weight=weights)
    assert model["metrics"]["accuracy"]["value"] == pytest.approx(1 - hamming)
    each = metrics.f1_score(*kept, average=None, sample_weight=weights)
    got = [tag["metrics"]["f1"]["value"] for tag in model["tags"].values()]
    assert got == pytest.approx(each.tolist())
    assert model["matrix"] is None


@settings(max_examples=20, deadline=None, database=None)
@given(
    st.lists(st.tuples(*[st.integers(0, 15)] * 2, st.integers(1, 9)), max_size=30), st.booleans()
)
def test_the_figures_are_those_of_scikit_learn(rows, is_weighted):
    codes = np.array([(3, 7, 1), (1, 0, 2), (4, 4, 1), *rows])
    truth, said = ((codes[:, [side]] >> np.arange(4)) & 1 == 1 for side in (0, 1))
    columns = {"actual": cells(truth, json.dumps), "predicted": cells(said, repr)}
    if is_weighted:
        review = reviewed(
            columns | {"w": codes[:, 2].tolist()}, design=Design(weight="w"), roles=Roles(count="")
        )
        check(review, truth, said, codes[:, 2])
    else:
        check(reviewed(columns), truth, said)


@pytest.mark.parametrize(
    "write",
    [
        *(separator.join for separator in (",", ", ", "|", "#", " + ", "\n")),
        lambda tags: ";".join(reversed(tags)).upper() + ";" * bool(tags),
        lambda tags: str(np.array(tags)),
        lambda tags: str(set(tags)),
        lambda tags: str(tuple(tags)),
    ],
)
def test_each_way_of_writing_tags_in_a_cell(write):
    truth, said = drawn()
    check(reviewed({"labels": cells(truth, write), "predicted": cells(said, write)}), truth, said)


def test_lists_of_flags_and_of_numbers():
    truth, said = drawn()
    for write in (lambda row: row.astype(int).tolist(), lambda row: np.flatnonzero(row).tolist()):
        sides = {"y_true": truth, "y_pred": said}
        columns = {name: [str(write(row)) for row in flags] for name, flags in sides.items()}
        check(reviewed(columns), truth, said)


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"true": "{}", "predicted": "{}_pred"},
        {"true": "{} (actual)", "predicted": "{} (predicted)", "no": "False", "yes": "True"},
        {"no": "", "yes": "x"},
    ],
)
def test_a_column_for_each_tag(form):
    truth, said = drawn()
    check(reviewed(in_columns(truth, said, **form)), truth, said)


def test_an_unchecked_flag_leaves_its_row_out():
    truth, said = drawn()
    columns = in_columns(truth, said)
    columns["true_login"][0] = ""
    review = reviewed(columns)
    assert review.dataset.rows_left_out == 1
    check(review, truth[1:], said[1:])


def test_a_blank_truth_is_no_tags_only_if_the_model_agrees():
    truth, said = drawn()
    truth[:30] = False
    ids = {"id": list(range(len(truth)))}
    assert reviewed(ids | in_cells(truth, said)).dataset.rows_left_out == 30
    said[:25] = False
    check(reviewed(ids | in_cells(truth, said)), truth, said)
    notes = result_of(reviewed(in_cells(np.roll(truth, 9, 0), np.roll(said, 9, 0))))["notes"]
    assert any("wholly blank" in note for note in notes)


def test_labels_that_only_hold_a_separator_stay_whole():
    labels = ["Problem/Fault", "Billing/Refund", "Billing", "Health, safety", "very good", "good"]
    review = reviewed({"actual": labels * 9, "predicted": labels * 9})
    assert review.dataset.tagging is None
    assert set(review.dataset.classes.names) == set(labels)


def test_spaces_are_asked_about():
    columns = {
        "actual": ["a b", "a", "b", "c a", "c"],
        "predicted": ["a b", "a", "a b", "c a", "c"],
    }
    with pytest.raises(Question) as asked:
        reviewed(columns)
    several, whole = (reply.edit.apply(Choices()).labels for reply in asked.value.replies)
    assert reviewed(columns, labels=several).focus.tag_figures.exact_match.value == 0.8
    assert "a b" in reviewed(columns, labels=whole).dataset.classes.names


def test_lists_that_may_be_the_fields_of_a_record_are_asked_about():
    columns = {
        "actual": ['["a", "done"]', '["b", "done"]', '["b", "cut"]', '["a", "done"]'],
        "predicted": ['["a", "done"]', '["a", "done"]', '["b", "cut"]', '["a", "done"]'],
    }
    with pytest.raises(Question, match="list the true tags") as asked:
        reviewed(columns)
    _, several = (reply.edit.apply(Choices()).labels for reply in asked.value.replies)
    assert reviewed(columns, labels=several).focus.tag_figures.exact_match.value == 0.75


def test_with_one_answer_either_true_tag_is_right_for_each_model():
    columns = {
        "actual": ["a", "b", "c", "a; b", "b; c", "c; a"],
        "pred_old": ["a", "b", "a", "b", "a", "c"],
        "pred_new": ["a", "b", "c", "a", "c", "b"],
    }
    review = reviewed(columns)
    assert [model.confusion.right for model in review.models] == [4, 5]
    assert review.dataset.classes.names == ("a", "b", "c")
    assert "3 rows have more than one true tag" in " ".join(result_of(review)["notes"])
    strict = reviewed(columns, labels=LabelRules(tags=TagReading.SEVERAL))
    assert [model.tag_figures.exact_match.part for model in strict.models] == [2, 3]


def test_a_tag_sought_is_the_review_of_its_own_column():
    truth, said = drawn()
    own = {"actual": truth[:, 2].astype(int).tolist(), "predicted": said[:, 2].astype(int).tolist()}
    tag, plain = reviewed(in_cells(truth, said), sought="login"), reviewed(own)
    assert tag.focus.binary == plain.focus.binary
    assert result_of(tag)["models"][0]["metrics"] == result_of(plain)["models"][0]["metrics"]
    assert result_of(tag)["positive"] == "login"


def test_merged_tags_count_once():
    truth, said = drawn()
    rules = LabelRules(merged=(Merge("login", "billing"),))
    review = reviewed(in_cells(truth, said), labels=rules)
    for flags in (truth, said):
        flags[:, 0] |= flags[:, 2]
        flags[:, 2] = False
    check(review, truth, said)


def test_counted_rows_are_as_good_as_single_ones():
    truth, said = drawn(60)
    counted = reviewed(in_cells(truth, said) | {"n": [2, 3] * 30}, roles=Roles(count="n"))
    single = reviewed(in_cells(*(each.repeat([2, 3] * 30, axis=0) for each in (truth, said))))
    assert counted.focus.estimate(F1).low == pytest.approx(single.focus.estimate(F1).low)
    assert counted.focus.tag_figures.exact_match == single.focus.tag_figures.exact_match


def test_groups_models_and_weak_spots():
    truth, said = drawn(1200)
    is_chat = np.arange(1200) % 3 == 0
    worse = said & ~(is_chat & (np.arange(1200) % 2 == 0))[:, None]
    columns = {"actual": cells(truth), "pred_a": cells(said), "pred_b": cells(worse)}
    columns["channel"] = np.where(is_chat, "chat", "email").tolist()
    review = reviewed(columns, grouping=Grouping("channel"), model="pred_b")
    chat = next(group for group in review.groups.members if group.name == "chat")
    recall = metrics.recall_score(truth[is_chat], worse[is_chat], average="micro")
    assert chat.card.estimate(RECALL).value == pytest.approx(recall)
    assert review.groups.findings[0].kind is ErrorKind.MISSES
    assert review.comparison.leader.name == "pred_a"
    assert review.weak_spots.spots
    assert review.dataset.rows_used == 1200


def test_periods_in_files_and_in_a_column():
    truth, said = drawn(600)
    said[400:] &= np.arange(200)[:, None] % 2 == 0
    months = [in_cells(truth[at : at + 200], said[at : at + 200]) for at in (0, 200, 400)]
    dates = [f"2026-0{1 + row // 200}-{1 + row % 28:02}" for row in range(600)]
    dated = in_cells(truth, said) | {"date": dates}
    for review in (
        reviewed(*months),
        reviewed(dated, timing=Timing(every=Every.MONTH, period="2026-03")),
    ):
        check(review, truth[400:], said[400:])
        assert [each["kind"] for each in result_of(review)["findings"]] == ["change"]


def test_cases_that_drew_attention_are_refused_plainly():
    with pytest.raises(Problem, match="every case checked"):
        reviewed(in_cells(*drawn()), design=Design(checked=Checked.SELECTED))


def test_each_case_is_listed_once_with_its_mistakes():
    columns = {"actual": ["a; b", "a", "b; c", "c", "b"], "predicted": ["c", "a", "b", "a; c", "b"]}
    review = reviewed(columns)
    rows = review.rows_behind(Selection(mistakes=True))
    listed = [[rows.text(row, column) for column in range(3)] for row in range(len(rows))]
    assert listed == [["2", "a; b", "c"], ["4", "c", ""], ["5", "", "a"]]
    assert len(review.rows_behind(Selection(Cell.FALSE_NEGATIVE))) == 2


def simulated(rng, size, shares):
    """A hard case spoils all its tags at once."""
    truth = rng.random((size, len(shares))) < shares
    is_hard = rng.random((size, 1)) < 0.25
    return truth, truth ^ (is_hard & (rng.random(truth.shape) < np.where(truth, 0.8, shares)))


def figures_of(truth, said):
    width = truth.shape[1]
    sets = [tuple(tag for tag in range(width) if code >> tag & 1) for code in range(2**width)]
    codes = (flags @ 2 ** np.arange(width) for flags in (truth, said))
    return TagFigures(tuple("abcdefgh"[:width]), TagSets.of(sets, width), *codes, None, None)


def test_the_mean_is_covered_and_equal_tags_are_not_called_behind():
    rng = np.random.default_rng(3)
    shares = np.array([0.5, 0.4, 0.3, 0.2, 0.15, 0.1])
    true = figures_of(*simulated(rng, 200_000, shares)).mean_f1.value
    covered, alarms = [], 0
    for _ in range(400):
        figures = figures_of(*simulated(rng, 200, shares))
        if (mean := figures.mean_f1).low is not None:
            covered.append(mean.low <= true <= mean.high)
        overall = sum(map(figures.binary, range(len(shares))), Binary())
        alarms += bool(tags_behind(figures, overall))
    assert np.mean(covered) >= 0.93
    assert alarms <= 20


def test_ranges_allow_for_a_cases_tags_belonging_together():
    truth = np.ones((200, 4), bool)
    truth[100:] = False
    truth[100:, 0] = True
    said = truth & (np.arange(200) % 4 > 0)[:, None]
    model = reviewed(in_columns(truth, said)).focus
    own, apart = model.estimate(RECALL), RECALL.rate(model.binary).counted.range()
    assert own.high - own.low > 1.6 * (apart.high - apart.low)
    assert model.estimate(PRECISION).value == 1
