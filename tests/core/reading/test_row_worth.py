"""Finding sampling weights, rows that belong together, and checked samples."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import recall_score

from core.choices.model import Checked, Choices, Design, Source
from core.design import spare_columns, worth_notes
from core.problems import Problem
from core.questions import Question
from core.review import Reviewer
from core.shapes.notes import IdsRepeat
from core.stats.measures import RECALL


@pytest.fixture
def review(tmp_path):
    def of(*frames, ask=False, **design):
        sources = []
        for number, frame in enumerate(frames):
            path = tmp_path / f"{number}.csv"
            frame.to_csv(path, index=False)
            sources.append(Source(str(path)))
        return Reviewer(ask).review(Choices(tuple(sources), design=Design(**design)))

    return of


def cases(size=600, seed=0, share=0.2):
    chance = np.random.default_rng(seed)
    truth = chance.random(size) < share
    flagged = chance.random(size) < np.where(truth, 0.6, 0.05)
    words = np.array(["legit", "fraud"])
    return pd.DataFrame({"actual": words[1 * truth], "predicted": words[1 * flagged]})


def recall(frame, weights=None):
    return recall_score(frame.actual, frame.predicted, pos_label="fraud", sample_weight=weights)


def kinds(result):
    return {type(note) for note in result.notes}


def by_answer(frame):
    return np.where(frame.predicted == "fraud", 1, 20)


def varied(frame):
    return np.random.default_rng(1).uniform(1, 90, len(frame)).round(2)


def balancing(frame):
    return (len(frame) / 2 / frame.groupby("actual").actual.transform("size")).round(4)


@pytest.mark.parametrize(
    ("name", "values", "is_used"),
    [
        ("sample_weight", varied, True),
        ("Survey Weight", varied, True),
        ("ipw", varied, True),
        ("weight", by_answer, True),
        ("wt", by_answer, True),
        ("weight", varied, False),
        ("weight", lambda frame: varied(frame) // 10 + 1, False),
        ("weight", balancing, False),
        ("sample_weight", balancing, False),
        ("class_weight", by_answer, False),
        ("weight", lambda frame: np.where(frame.actual == "fraud", 1, 30), False),
        ("sample_weight", lambda frame: np.where(frame.actual == "fraud", 1, 30), True),
        ("sample_weight", lambda frame: varied(frame) - 5, False),
        ("sample_weight", lambda frame: np.nan, False),
        ("sample_weight", lambda frame: 1, False),
    ],
)
def test_a_weight_is_used_or_named_as_unused(review, name, values, is_used):
    frame = cases()
    frame[name] = values(frame)
    result = review(frame)
    assert result.dataset.design.weight == (name if is_used else "")
    wanted = recall(frame, frame[name] if is_used else None)
    assert result.focus.estimate(RECALL).value == pytest.approx(wanted)
    assert any(getattr(note, "column", "") == name for note in result.notes)


@pytest.mark.parametrize(
    ("name", "note"), [("stratum", worth_notes.WeightsUsed), ("shop", worth_notes.WeightsAssumed)]
)
def test_a_bare_weight_counts_when_a_few_strata_fix_it(review, name, note):
    frame = cases()
    frame[name] = np.resize(list("abc"), len(frame))
    frame["weight"] = frame[name].map({"a": 1.5, "b": 4, "c": 12})
    result = review(frame)
    assert note in kinds(result)
    assert result.focus.estimate(RECALL).value == pytest.approx(recall(frame, frame.weight))


def test_rows_with_a_zero_or_blank_weight_are_accounted_for(review):
    frame = cases().assign(sample_weight=varied)
    frame.loc[:9, "sample_weight"] = 0
    frame.loc[10:14, "sample_weight"] = np.nan
    result = review(frame)
    assert (result.dataset.rows_used, result.dataset.rows_lost) == (585, 5)
    assert result.dataset.rows_read == 600
    wanted = recall(frame, frame.sample_weight.fillna(0))
    assert result.focus.estimate(RECALL).value == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("values", "words"),
    [(-1, "Row 2.*negative"), (0, "no number"), ("x", "no number"), (1e308, "add up")],
)
def test_chosen_weights_that_cannot_serve_are_refused(review, values, words):
    with pytest.raises(Problem, match=words):
        review(cases().assign(size=values), weight="size")


def test_weights_are_not_chosen_for_one_file_of_two(review):
    with pytest.raises(Problem, match=r"1\.csv.* column “size”"):
        review(cases().assign(size=varied), cases(seed=1), weight="size")


def test_a_plain_file_is_read_only_once(review, monkeypatch):
    monkeypatch.setattr(spare_columns, "fetch_rows", None)
    frame = cases().assign(
        customer_id=range(600), order_id=range(900, 1500), weight=varied, birth_weight=by_answer
    )
    frame = frame.assign(patient_age=np.resize(range(40), 600), site=np.resize(list("abc"), 600))
    assert review(frame).focus.cases.sampling is None


@pytest.mark.parametrize(
    ("name", "values", "is_used"),
    [
        ("patient_id", np.arange(600) // 20, True),
        ("Customer", np.arange(600) % 50, True),
        ("patientid", np.arange(600) // 2, True),
        ("id", np.arange(600) // 4, True),
        ("store_id", np.arange(600) % 40, True),
        ("site_id", np.arange(600) % 4, False),
        ("patient_id", np.arange(600) % 6, False),
        ("fold_id", np.arange(600) % 10, False),
        ("category_id", np.arange(600) % 30, False),
        ("id", np.arange(600) % 300, False),
        ("Unnamed: 0", np.arange(600) % 100, False),
        ("customer", np.where(np.arange(600) % 2, "unknown", np.arange(600)), False),
    ],
)
def test_what_the_rows_belong_to(review, name, values, is_used):
    result = review(cases().assign(**{name: values}))
    assert result.dataset.design.cluster == (name if is_used else "")
    assert IdsRepeat not in kinds(result)


@pytest.mark.parametrize("name", ["id", "rowIndex"])
def test_cases_tested_five_times_are_no_more_certain(review, name):
    once = cases(200).assign(**{name: range(200)})
    again = pd.concat([once.assign(repeat=number) for number in range(5)])
    low = review(once).focus.estimate(RECALL).low
    assert review(again).focus.estimate(RECALL).low == pytest.approx(low, abs=0.015)
    assert review(again, cluster="").focus.estimate(RECALL).low > low + 0.05


def test_the_patient_comes_before_her_slides_and_a_few_patients_are_a_doubt(review):
    frame = cases().assign(slide_id=np.arange(600) // 5, patient_id=np.arange(600) // 20)
    assert review(frame).dataset.design.cluster == "patient_id"
    few = cases().assign(patient_id=np.arange(600) // 100)
    assert worth_notes.TooFewUnits in kinds(review(few))


def sampled(seed=0, size=6000):
    """Return all the cases, which were checked, and the weights that a random check implies."""
    frame = cases(size, seed, share=0.1)
    is_flagged = frame.predicted == "fraud"
    is_checked = is_flagged | (np.random.default_rng(seed + 10_000).random(size) < 0.08)
    weights = 1 / is_checked.groupby(is_flagged).transform("mean")
    return frame, is_checked, weights[is_checked]


def blanked(frame, is_checked):
    return frame.assign(actual=frame.actual.where(is_checked))


@pytest.mark.parametrize("form", ["blank", "files", "scores", "counts", "rival", "own", "filled"])
def test_a_checked_sample_stands_for_the_rest(review, form):
    frame, is_checked, weights = sampled()
    shown = blanked(frame, is_checked)
    noise = np.random.default_rng(3).random(len(frame))
    with_ids = frame.assign(id=range(len(frame)))
    rival = frame.predicted.where(noise > 0.1, frame.actual)
    files = {
        "blank": [shown],
        "files": [with_ids[is_checked][["id", "actual"]], with_ids[["id", "predicted"]]],
        "scores": [shown[["actual"]].assign(score=(noise + (frame.predicted == "fraud")) / 2)],
        "counts": [shown.value_counts(dropna=False).reset_index()],
        "rival": [shown.assign(predicted_new=rival)[["actual", "predicted_new", "predicted"]]],
        "own": [shown.assign(sample_weight=weights)],
        "filled": [
            shown.assign(sample_weight=np.where(frame.predicted == "fraud", 1, weights.max()))
        ],
    }[form]
    result = review(*files)
    assert result.dataset.design.checked is Checked.RANDOM
    assert not result.dataset.rows_lost
    wanted = recall(frame[is_checked], weights)
    assert result.models[-1].estimate(RECALL).value == pytest.approx(wanted, abs=0.003)


def test_the_window_asks_and_the_earlier_reading_can_be_had(review):
    frame, is_checked, _ = sampled()
    with pytest.raises(Question, match="How were the checked cases picked"):
        review(blanked(frame, is_checked), ask=True)
    result = review(blanked(frame, is_checked), ask=True, checked=Checked.ALL)
    assert result.focus.estimate(RECALL).value == pytest.approx(recall(frame[is_checked]))


@pytest.mark.parametrize("chosen", [None, Checked.RANDOM])
def test_no_check_stands_for_an_answer_that_it_never_touched(review, chosen):
    frame = cases()
    flags_only = blanked(frame, frame.predicted == "fraud")
    assert review(flags_only, ask=True, checked=chosen).knows_only_precision


def test_a_check_that_found_only_misses_is_not_assumed_to_be_random(review):
    frame = cases(3000)
    complaints = blanked(frame, (frame.predicted == "fraud") | (frame.actual == "fraud"))
    assert review(complaints).knows_only_precision
    assert not review(complaints, checked=Checked.RANDOM).knows_only_precision


@pytest.mark.parametrize("column", ["predicted", "score"])
def test_truths_missing_by_chance_are_no_checked_sample(review, column):
    found = 0
    for seed in range(100):
        chance = np.random.default_rng(seed + 500)
        frame = cases(400, seed).assign(score=chance.random(400))
        result = review(blanked(frame, chance.random(400) < 0.5)[["actual", column]])
        found += result.dataset.design.checked is not Checked.ALL
    assert found <= 1


def test_the_range_from_a_checked_sample_covers_the_truth(review):
    covered = 0
    for seed in range(200):
        frame, is_checked, _ = sampled(seed, 3000)
        estimate = review(blanked(frame, is_checked)).focus.estimate(RECALL)
        covered += estimate.low <= 0.6 <= estimate.high
    assert covered >= 186
