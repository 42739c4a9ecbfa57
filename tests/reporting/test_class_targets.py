"""One target, judged for every class at once."""

import json

import numpy as np
from openpyxl import load_workbook

from core.analysis.targets import Outcome, check_targets
from core.choices.model import Scenario, Target
from reporting.charts.class_bars import class_list
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.sections.findings import cards, findings
from reporting.talk import build_deck
from reporting.wording.voice import Voice
from tests.core.figures.builders import columns_of, review_of
from tests.reporting.reading import pages_of, pdf_of

COUNTS = [[196, 2, 2], [40, 60, 0], [1, 1, 18]]
PETS = ("cat", "dog", "owl")
RECALL = (Target("recall", 0.85),)


def pets(counts=COUNTS, labels=PETS, targets=RECALL):
    return review_of(columns_of(counts, labels), scenario=Scenario(class_targets=targets))


def test_each_class_is_judged_as_if_it_were_sought():
    targets = (*RECALL, Target("precision", 0.7), Target("f1", 0.7))
    for result in pets(targets=targets).class_targets.results:
        alone = review_of(columns_of(COUNTS, PETS), sought=PETS[result.index])
        assert result.checks == check_targets(alone.focus, Scenario(targets=targets))


def test_the_outcomes_reach_every_output(tmp_path):
    review = pets()
    result = json.loads(json.dumps(result_of(review)))
    outcomes = {name: own["outcome"] for name, own in result["models"][0]["class_targets"].items()}
    assert outcomes == {"cat": "met", "dog": "missed", "owl": "unclear"}
    assert result["findings"][0]["text"] == (
        "1 of the 3 classes falls short. "
        "For recall of 85% in each class: 1 met, 1 missed and 1 unclear. Missed by “dog”."
    )
    assert class_list(Voice.of(review)).row(1).outcome is Outcome.MISSED
    assert "dog Clear miss 60.0%" in " ".join(pages_of(pdf_of(review).content))
    save_figures(tmp_path / "all.xlsx", review)
    rows = list(load_workbook(tmp_path / "all.xlsx")["Class targets"].values)
    assert rows[1][1:6] == ("dog", 0.85, "missed", "Recall", 0.6)
    assert build_deck(review).slides[-1].title.endswith("1 met, 1 missed and 1 unclear.")


def test_unsure_answers_count_against_a_class():
    review = pets([[100, 0, 0, 0], [0, 60, 0, 40], [0, 0, 100, 0]], (*PETS, "unsure"))
    assert review.class_targets.by_class[1].outcome is Outcome.MISSED
    assert "with “unsure” as not right" in findings(review)[0].card.text


def test_meeting_it_is_answered_too():
    review = pets(100 * np.eye(3, dtype=int))
    assert not findings(review)
    assert [card.title for card in cards(review)] == ["Every class meets the target"]


def test_many_classes_on_the_target_seldom_give_a_finding():
    random = np.random.default_rng(5)
    names = [f"kind {number:02}" for number in range(27)]
    some_missed = found = 0
    for _ in range(100):
        hits = random.binomial(40, 0.85, 27)
        counts = np.diag(hits) + np.roll(np.diag(40 - hits), 1, axis=1)
        targets = pets(counts, names).class_targets
        some_missed += bool(targets.counts[Outcome.MISSED])
        found += targets.is_missed_beyond_chance
    assert found <= 5 < some_missed
