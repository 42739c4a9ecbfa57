"""Many classes on paper: tiles, bars, mix-ups, and the matrix as one picture."""

import numpy as np
import pytest

from core.analysis.mix_ups import confused_together
from core.analysis.scorecard import Scorecard
from core.analysis.selection import Selection
from core.choices.model import Choices, LabelRules, Source
from core.review import Reviewer
from reporting.document import Chart
from reporting.parts.classes import matrix_order
from reporting.sections.verdict import verdict
from reporting.wording.voice import Voice
from tests.core.figures.builders import columns_of, confusion_of, csv_text, review_of
from tests.reporting.examples import kinds, kinds_counts, pets
from tests.reporting.reading import blocks_of
from tests.reporting.shapes import (
    centre,
    close_to,
    holds,
    hue,
    likely_range,
    picture_of,
    words_of,
)


def test_a_tile_holds_its_own_figure_and_says_when_its_mean_skips_a_class():
    tiles = picture_of(pets([[8, 2, 0], [1, 9, 0], [3, 2, 0]]), "The five measures")
    precision = tiles.words_in(tiles.box_around(tiles.text("Mean precision")))
    assert {"67.9%", "over 2 of 3 classes"} <= set(precision)  # of 8/12 and 9/13
    recall = tiles.words_in(tiles.box_around(tiles.text("Mean recall")))
    assert "56.7%" in recall
    assert not any("over" in words for words in recall)


def test_a_class_has_its_recall_and_then_its_precision_as_bars_with_ranges():
    bars = picture_of(pets(), "The classes as bars")
    assert sorted(["cat", "dog", "fox"], key=lambda name: bars.row(name).y) == ["fox", "cat", "dog"]
    for column, part, whole in (
        ("Found (recall)", 34, 60),
        ("Right when said (precision)", 34, 75),
    ):
        bar = bars.bar("fox", column)
        assert bar.length == close_to(part / whole)
        assert bar.whisker == close_to(likely_range(part, whole))
        assert bar.hue == "orange"
    assert bars.bar("dog", "Found (recall)").hue == "blue"


def test_a_low_figure_that_may_be_luck_is_not_marked():
    bars = picture_of(pets([[18, 1, 1], [3, 14, 3], [1, 1, 18]]), "The classes as bars")
    assert bars.bar("dog", "Found (recall)").hue == "blue"
    assert not bars.all("Clearly behind")


def test_rows_repeated_for_one_patient_do_not_narrow_a_bars_range():
    patients = [(truth, answer) for truth in "abc" for answer in truth * 15 + "abc" * 3]
    rows = [(f"p{at}", *each) for at, each in enumerate(patients) for _ in range(10)]
    columns = dict(zip(("patient_id", "actual", "predicted"), zip(*rows, strict=True), strict=True))
    review = Reviewer().review(Choices((Source(text=csv_text(columns), title="visits.csv"),)))
    low, high = picture_of(review, "The classes as bars").bar("a", "Found (recall)").whisker
    assert (low, high) == pytest.approx(likely_range(18, 24), abs=0.03)


def test_confused_classes_stand_together_with_the_weakest_first():
    counts = 100 * np.eye(12, dtype=int) + np.roll(np.eye(12, dtype=int), 1, axis=1)
    for truth, answer, cases in ((9, 2, 60), (2, 9, 30), (0, 7, 20), (7, 11, 15)):
        counts[truth, answer] = cases
    order = confused_together(Scorecard.of(confusion_of(counts), None))
    assert sorted(order) == list(range(12))
    assert order[:2] == [9, 2]
    assert order[2:5] in ([0, 7, 11], [11, 7, 0])


def test_the_users_own_order_wins():
    names = tuple(reversed(kinds(20).focus.confusion.labels))
    voice = Voice.of(kinds(20, labels=LabelRules(order=names)))
    assert tuple(voice.labels[index] for index in matrix_order(voice)) == names


def test_the_picture_has_the_truth_in_its_rows_and_every_filled_cell():
    review = kinds(20)
    picture = picture_of(review, "Confusion matrix of 20 classes")
    spots = {(spot.key.truth, spot.key.answer): spot for spot in picture.spots}
    assert set(spots) == set(zip(*np.nonzero(kinds_counts(20)), strict=True))
    for (truth, answer), spot in spots.items():
        assert (spot.y, spot.x) == (spots[truth, truth].y, spots[answer, answer].x)
        middle = spot.x + spot.width / 2, spot.y + spot.height / 2
        on_top = [box for box in picture.boxes if holds(box, middle)][-1]
        assert hue(on_top.fill) == ("blue" if truth == answer else "orange")
    assert spots[3, 11].tip == "Actually “kind 003”, model said “kind 011”: 30 of 71"
    (outline,) = picture.outlines
    assert centre(outline)[1] == close_to(spots[3, 3].y + spots[3, 3].height / 2)


def test_hundreds_of_classes_share_squares_and_say_so():
    picture = picture_of(kinds(300), "Confusion matrix of 300 classes")
    assert picture.all("Each square spans 6 classes.")
    assert len({spot.y for spot in picture.spots}) == 50
    assert Selection(truth=3, answer=11) in [spot.key for spot in picture.spots]


@pytest.mark.parametrize("sought", ["", "kind 002"])
@pytest.mark.parametrize(("size", "numbered"), [(12, 1), (15, 1), (16, 0)])
def test_numbered_cells_stop_at_fifteen_classes_and_no_chart_is_repeated(size, numbered, sought):
    blocks = blocks_of(kinds(size, sought=sought))
    charts = [block.description for block in blocks if isinstance(block, Chart)]
    assert sum(each.startswith("Confusion matrix: rows") for each in charts) == numbered
    assert sum(each.startswith("The commonest mix-ups") for each in charts) == 1
    assert sum(each.startswith("The classes as bars") for each in charts) <= 1


def test_the_verdict_says_that_two_are_taken_for_each_other_only_when_both_are():
    assert "when it misses one of the two, it mostly says the other." in words_of(kinds(20))
    counts = kinds_counts(20)
    counts[11, 3] = 0
    counts[11, 12:] = 3
    review = review_of(columns_of(counts, kinds(20).focus.confusion.labels))
    detail = verdict(review.focus, Voice.of(review)).detail
    assert "also weak on “kind 011”" in detail
    assert "mostly says" not in detail
