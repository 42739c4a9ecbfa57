"""Page one: one verdict, the cards, the recommendation, and what gives way when it is crowded."""

import re
from dataclasses import replace
from functools import cache

import pytest

from core.choices.model import (
    Cutoff,
    Grouping,
    LabelRules,
    Paper,
    ReportDetails,
    Scenario,
    Target,
)
from reporting import page_one
from reporting.document import Caution
from reporting.pdf.pages import paginate
from reporting.report import build_document
from reporting.sections.findings import cards, findings
from reporting.sections.summary import headlines
from reporting.sketch import Box, Line
from tests.core.figures.builders import review_of
from tests.reporting.examples import fraud, grouped_columns, model_columns
from tests.reporting.reading import drawn, pages_of, pdf_of
from tests.reporting.samples import scored

A4 = 1211  # a page's height, in a sketch's units
LETTER = 1098
ADVICE = " ".join(f"Step {number} is to check the flags by hand." for number in range(60))


def pages(review):
    return pages_of(pdf_of(review).content)


def with_report(review, **details):
    return replace(review, choices=replace(review.choices, report=ReportDetails(**details)))


@cache
def everything():
    return review_of(
        scored(7, size=1500),
        sought="yes",
        labels=LabelRules(score_for="yes"),
        cutoffs=(Cutoff(0.4, tuned=True),),
        scenario=Scenario(500, 20, "€", 0.02, 30_000, (Target("accuracy", 0.95),)),
        grouping=Grouping("group"),
    )


def with_findings():
    groups = {"north": (20, 60, 20, 180), "south": (160, 40, 30, 270)}
    scenario = Scenario(prevalence=0.01, targets=(Target("recall", 0.9),))
    columns = grouped_columns(groups)
    return review_of(columns, sought="fraud", grouping=Grouping("group"), scenario=scenario)


def test_the_parts_come_in_their_order():
    first = pages(with_report(with_findings(), recommendation="Retrain it."))[0]
    parts = [
        "The model is right on",
        "The confusion matrix",
        "Accuracy beside the four measures",
        "The recall target is missed",
        "Misses are more common in “north”",
        "Precision falls in real use",
        "Recommendation Retrain it. Decision Owner Date",
    ]
    places = [first.index(part) for part in parts]
    assert places == sorted(places)
    assert "What happened to" not in first


def test_a_card_gives_the_page_of_its_section_unless_that_is_left_out():
    first, *later = pages(with_findings())
    titles = ("Does it meet the targets?", "Does it work for every group?", "What if")
    starts = [next(n for n, page in enumerate(later, 2) if title in page) for title in titles]
    assert list(map(int, re.findall(r"page (\d+)", first))) == starts
    assert not re.search(r"page \d", pages(with_report(with_findings(), brief=True))[0])


def test_a_target_card_draws_the_figure_short_of_its_mark():
    shapes = drawn(findings(with_findings())[0].card.chart, 300).shapes
    track, filled = (shape for shape in shapes if isinstance(shape, Box))
    mark = [shape for shape in shapes if isinstance(shape, Line)][-1].points[0][0]
    assert filled.width / track.width == pytest.approx(180 / 280)
    assert (mark - track.x) / track.width == pytest.approx(0.9)


@pytest.mark.parametrize(("wanted", "outcome"), [(0.2, "met"), (0.45, "not settled")])
def test_a_target_that_is_not_missed_has_a_card_but_is_no_finding(wanted, outcome):
    review = fraud(scenario=Scenario(targets=(Target("recall", wanted),)))
    assert not findings(review)
    assert [card.title for card in cards(review)] == [f"The recall target is {outcome}"]


def test_the_same_share_in_real_use_is_no_finding():
    assert not findings(fraud(scenario=Scenario(prevalence=0.25)))


def test_the_tree_fills_the_room_when_there_are_no_findings():
    assert "What happened to the 200 cases" in pages(with_report(fraud(), recommendation="No."))[0]


def test_a_comparison_is_the_one_verdict_and_its_p_values_wait_for_the_method():
    review = review_of(model_columns(old=(40, 30), new=(80, 30)), sought="fraud")
    comparison, own = headlines(review)
    printed = pages(review)
    before, _, method = " ".join(printed).partition("Data and method")
    assert comparison.text in printed[0]
    assert own.text not in printed[0]
    assert before.count(comparison.text) == 1
    assert not re.search(r"\bp [<=]", before)
    assert "p < 0.001" in method


@pytest.mark.parametrize("height", [A4, LETTER])
@pytest.mark.parametrize("brief", [False, True])
def test_a_crowded_page_is_never_shrunk(height, brief):
    review = with_report(everything(), recommendation=ADVICE, notes="Audited.", brief=brief)
    first = paginate(build_document(review), height)[0]
    assert first.zoom == 1
    assert first.top + first.body.height <= height - 46


def test_a_crowded_brief_stays_one_page_and_names_every_finding():
    review = with_report(everything(), recommendation="Wait.", brief=True, paper=Paper.LETTER)
    (page,) = pages(review)
    assert "chosen on this same file" in page
    assert all(card.title in page for card in cards(review))


def test_a_crowded_comparison_keeps_its_conclusion_and_moves_its_asides():
    first, second, *_ = pages(with_report(everything(), recommendation=ADVICE))
    assert headlines(everything())[0].text in first
    assert "other models" not in first
    assert "all others" not in first
    assert "More on the verdict" in second


def test_a_long_recommendation_continues_from_the_end_of_a_sentence():
    first, second, *_ = pages(with_report(fraud(), recommendation=ADVICE, owner="Risk team"))
    assert "by hand. Continued overleaf." in first
    assert "Risk team" in first
    assert "Recommendation, continued Step" in second
    assert re.findall(r"Step (\d+)", first + second) == [str(number) for number in range(60)]


def test_every_version_owns_up_to_every_caution(monkeypatch):
    doubts = [Caution(f"It has reason {number}.", f"Doubt {number}.") for number in range(5)]
    monkeypatch.setattr(page_one, "cautions", lambda _: doubts)
    for version in page_one.versions(everything()):
        boxes = [block for block in version.blocks if isinstance(block, Caution)]
        overleaf = [block for section in version.overleaf for block in section.blocks]
        assert "Doubt 0." in str(boxes[0])
        assert re.search(r"Page 2 has \d more cautions", str(boxes[-1]))
        assert all(doubt in boxes or doubt in overleaf for doubt in doubts)


@pytest.mark.parametrize("height", [A4, LETTER])
@pytest.mark.parametrize("build", [fraud, with_findings, everything])
def test_no_later_page_is_half_empty(build, height):
    for page in paginate(build_document(build()), height)[1:]:
        assert page.body.height * page.zoom > (height - 80) / 2
