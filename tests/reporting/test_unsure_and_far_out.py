"""Unsure answers and large mistakes are tested wherever other errors are."""

import numpy as np
import pytest

from core.analysis.change.course import ChangeKind
from core.analysis.comparison import Standing
from core.analysis.selection import Selection
from core.analysis.task import ErrorKind
from core.choices.model import Choices, Design, Grouping, LabelRules, Source, Timing
from core.names.scales import in_own_order
from core.problems import Problem
from core.review import Reviewer
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.sections.findings import findings
from reporting.sections.groups import one_group
from tests.core.figures.builders import csv_text
from tests.reporting.reading import pdf_of, texts_of
from tests.reporting.test_slides import slides_of

SIZE = 1200
ROW = np.arange(SIZE)
MONTH = ROW * 4 // SIZE + 1
DATES = [f"2026-{month:02}-15" for month in MONTH]
SITES = np.take(["east", "north", "south"], ROW % 3)
GRADES = np.array(["none", "mild", "moderate", "severe"])
DESIGNS = [Design(weight="", cluster=""), Design(weight="w", cluster="patient")]


def review_of(columns, **chosen):
    source = Source(text=csv_text(columns), title="cases.csv")
    return Reviewer().review(Choices((source,), **chosen)).in_full()


def answers(unsure, seed=0, labels=("fraud", "legit")):
    random = np.random.default_rng(seed)
    truth = random.integers(0, len(labels), SIZE)
    said = np.take(labels, (truth + (random.random(SIZE) < 0.1)) % len(labels))
    said = np.where(random.random(SIZE) < unsure, "unsure", said)
    return {"actual": np.take(labels, truth), "predicted": said}


def graded(near, far, seed=0):
    truth = np.random.default_rng(99).integers(0, 4, SIZE)
    luck = np.random.default_rng(seed).random(SIZE)
    said = np.select([luck < far, luck < far + near], [(truth + 2) % 4, truth ^ 1], truth)
    return {"actual": GRADES[truth], "predicted": GRADES[said]}


def designed(columns):
    return columns | {"w": ROW % 4 + 1, "patient": ROW // 2}


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("labels", [("fraud", "legit"), ("cat", "dog", "fox"), tuple(GRADES)])
def test_a_model_that_stops_answering_has_got_worse(labels, design, tmp_path):
    stopped = (MONTH == 4) | (SITES == "east")
    columns = answers(np.where(stopped, 1, 0.05), labels=labels) | {"date": DATES, "site": SITES}
    review = review_of(designed(columns), design=design, grouping=Grouping("site"))
    assert [shift.kind for shift in review.change.course.changes] == [ErrorKind.UNSURE]
    cards = [str(finding.card) for finding in findings(review)]
    assert "got worse in April 2026" in cards[0]
    assert "It gave no answer for 100% of the cases" in cards[0]
    assert "Unsure answers are more common in “east”" in cards[1]
    assert "answers none" in one_group(review, review.groups.members[0])[1].text
    assert result_of(review)["models"][0]["periods"][-1]["answered"]["share"]["value"] == 0
    assert pdf_of(review)
    save_figures(tmp_path / "figures.xlsx", review)


def test_a_period_without_answers_is_named_when_it_cannot_be_described():
    columns = answers(np.where(MONTH == 4, 1, 0.05)) | {"date": DATES}
    with pytest.raises(Problem, match="In April 2026, “predicted” says “unsure” for every case"):
        review_of(columns, timing=Timing(period="2026-04"))


def test_the_search_finds_where_it_gives_no_answer():
    columns = answers(np.where(SITES == "east", 0.6, 0.05)) | {"site": SITES}
    review = review_of(columns)
    (spot,) = review.weak_spots.spots
    assert (spot.kind, spot.share_of_cases) == (ErrorKind.UNSURE, 1 / 3)
    left = np.sum((columns["predicted"] == "unsure") & (SITES == "east"))
    assert spot.own.part == left == len(review.rows_behind(Selection(unsure=True, spot=spot)))


def test_a_steady_model_seldom_gives_a_finding():
    changes = gaps = 0
    for seed in range(40):
        columns = graded(0.15, 0.05, seed) | {"date": DATES, "site": SITES}
        unsure = np.random.default_rng(1000 + seed).random(SIZE) < 0.2
        columns["predicted"] = np.where(unsure, "unsure", columns["predicted"])
        review = review_of(columns, grouping=Grouping("site"))
        changes += review.change.course.kind is not ChangeKind.NONE
        gaps += bool(review.groups.findings)
    assert changes <= 1
    assert gaps <= 4


def test_a_rival_that_is_unsure_of_most_is_still_a_model():
    columns = answers(0.7)
    columns = {"actual": columns["actual"], "model_a": columns["predicted"]}
    review = review_of(columns | {"model_b": answers(0)["predicted"]})
    assert [model.name for model in review.models] == ["model_a", "model_b"]


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(
    ("near", "far", "standing", "words"),
    [
        (0, 0.12, Standing.TRADE_OFF, "but is two or more grades out on"),
        (0.1, 0.02, Standing.FIRST_AHEAD, "The gain in exact grades is unlikely"),
        (0.27, 0, Standing.FIRST_AHEAD, "The drop in large mistakes is unlikely"),
    ],
)
def test_models_that_grade_are_compared_on_large_mistakes_too(near, far, standing, words, design):
    rival = graded(0.25, 0.02)
    columns = {"actual": rival["actual"], "pred_a": graded(near, far)["predicted"]}
    review = review_of(designed(columns | {"pred_b": rival["predicted"]}), design=design)
    assert review.comparison.pairs[0].standing is standing
    assert words in " ".join(texts_of(review))


def test_mistakes_that_grow_larger_are_a_change_and_a_weak_spot():
    bad = MONTH == 4
    review = review_of(graded(0.2 * ~bad, 0.2 * bad) | {"date": DATES})
    assert [shift.kind for shift in review.change.course.changes] == [ErrorKind.FAR_OUT]
    bad = SITES == "east"
    review = review_of(graded(0.2 * ~bad, 0.2 * bad) | {"site": SITES})
    (spot,) = review.weak_spots.spots
    assert spot.kind is ErrorKind.FAR_OUT
    assert len(review.rows_behind(Selection(mistakes=True, far_out=True))) == spot.own.part


def test_nearness_does_not_lead_when_most_mistakes_are_large():
    headline = result_of(review_of(graded(0.01, 0.1)))["headline"]
    assert "and is two or more grades out on" in headline.split(". ")[0]


@pytest.mark.parametrize("period", ["", "2026-04"])
def test_a_case_that_nobody_could_grade_is_on_neither_side(period):
    columns = graded(0.2, 0.05) | {"date": DATES}
    truth = columns["actual"] = np.where(ROW % 20 == 0, "ungradable", columns["actual"])
    said = columns["predicted"] = np.where(ROW % 8 == 0, "ungradable", columns["predicted"])
    timing = Timing(period=period)
    review = review_of(columns, labels=LabelRules(at_least="moderate"), timing=timing)
    judged = (truth != "ungradable") & ((MONTH == 4) | (not period))
    confusion = review.focus.confusion
    assert confusion.labels == ("moderate or worse", "below moderate")
    assert confusion.whole.total == judged.sum()
    assert confusion.unsure_total == np.sum(judged & (said == "ungradable"))
    assert review.dataset.rows_read == SIZE
    set_aside = np.sum((truth == "ungradable") & ((MONTH == 4) | (not period)))
    assert f"{set_aside} cases have no true grade" in " ".join(texts_of(review))
    assert "the truth gives no grade" in " ".join(texts_of(review))
    kept = review_of(columns, labels=LabelRules(at_least="moderate", unsure=()))
    assert kept.focus.confusion.labels[-1] == "ungradable"


def test_slides_say_that_figures_are_of_those_answered_and_hold_the_months_on_one():
    columns = answers(np.where(MONTH == 4, 0.5, 0.05), labels=tuple(GRADES)) | {"date": DATES}
    titles = [slide.shapes.title.text for slide in slides_of(review_of(columns))]
    assert any(title.startswith("Among those answered, accuracy is") for title in titles)
    assert [each for each in titles if "by month" in each] == ["How it fares, month by month"]


def test_the_verdict_owns_up_to_an_assumed_check_when_the_model_is_sometimes_unsure():
    columns = answers(0.2)
    unchecked = (columns["predicted"] == "legit") & (ROW % 4 > 0)
    columns["actual"] = np.where(unchecked, "", columns["actual"])
    assert result_of(review_of(columns))["headline"].endswith("were picked at random.")


def test_a_trade_off_between_graders_is_explained_when_one_is_sometimes_unsure():
    rival = graded(0.25, 0)
    said = np.where(ROW % 25 == 0, "ungradable", rival["predicted"])
    columns = {"actual": rival["actual"], "pred_a": graded(0, 0.12)["predicted"], "pred_b": said}
    review = review_of(columns)
    assert review.comparison.winner is None
    assert "of its answers, and “pred_b” on 0%." in " ".join(texts_of(review))


def test_groups_are_ordered_by_the_same_scales_as_grades():
    assert in_own_order(["Severe", "Unknown", "Mild", "None"]) == [
        "None",
        "Mild",
        "Severe",
        "Unknown",
    ]
