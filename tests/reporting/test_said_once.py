"""A report says each thing once, in few words, and in an order that a reader expects."""

import re

import pytest

from core.choices.model import Grouping, Scenario, Target
from core.names.scales import in_own_order
from reporting.charts.bars import five_measures
from reporting.palette import Ink
from reporting.pdf.layout import strips_of
from reporting.sections import explained, summary
from reporting.sections.findings import cards
from reporting.sketch import Box
from reporting.slides.charts import drawn
from reporting.slides.items import BODY_WIDTH
from reporting.wording.voice import Voice
from tests.core.figures.builders import review_of
from tests.reporting.examples import fraud, grouped_columns, kinds, pets, scored_review
from tests.reporting.shapes import table_of, words_of

USUAL = (160, 40, 20, 380)


def grouped(groups):
    return review_of(grouped_columns(groups), sought="fraud", grouping=Grouping("group"))


@pytest.mark.parametrize(
    "make",
    [
        fraud,
        pets,
        lambda: fraud(4, 3, 1, 200),
        lambda: fraud(40, 10, 90, 110),
        lambda: pets(sought="dog"),
        *(lambda cutoff=cutoff: scored_review(cutoff) for cutoff in (0.1, 0.5, 0.8, 0.99)),
    ],
)
def test_a_verdict_has_at_most_two_sentences_under_it(make):
    detail = summary.headlines(make())[0].detail
    assert 1 <= len(re.findall(r"[.?](?: |$)", detail)) <= 2, detail


def test_a_doubt_is_never_left_out_for_the_sake_of_length():
    assert "only 7 cases, so it may be chance" in summary.headlines(fraud(4, 3, 1, 200))[0].detail


def test_a_targets_card_names_the_measure_once():
    (card,) = cards(fraud(scenario=Scenario(targets=(Target("recall", 0.9),))))
    assert card.title == "The recall target is missed"
    assert card.text == "The whole likely range is under your target of 90%."


def test_groups_are_not_called_better_because_one_other_is_bad():
    review = grouped({"a": USUAL, "b": USUAL, "c": (20, 180, 20, 380)})
    assert [gap.group.name for gap in review.groups.findings] == ["c"]
    assert "has a lower" not in words_of(review)
    assert words_of(review).count("90.0%") == 1


def test_a_group_that_is_better_than_the_ordinary_ones_is_still_named():
    groups = {"a": USUAL, "b": USUAL, "best": (198, 2, 20, 380), "worst": (20, 180, 20, 380)}
    review = grouped(groups)
    assert [gap.group.name for gap in review.groups.findings] == ["worst", "best"]
    assert "“best” has a lower miss rate" in words_of(review)


@pytest.mark.parametrize(
    "names",
    [
        ["Under 18", "18-29", "30 to 64", "65+", "Unknown"],
        ["<$500", "$500-$1,000", "$1,000-$5k", "$5k-$20k", "over $20k"],
        ["Tier 1", "Tier 2", "Tier 10"],
        ["Low", "Medium", "High"],
        ["Mon", "Tue", "Sun"],
    ],
)
def test_names_on_a_scale_keep_its_order(names):
    assert in_own_order(sorted(names)) == names


@pytest.mark.parametrize("names", [["north", "south"], ["iOS 17", "Android 14", "Windows 11"]])
def test_other_names_have_no_order(names):
    assert in_own_order(names) is None


def test_age_bands_are_listed_by_age_whatever_their_size():
    review = grouped({"65+": USUAL, "Under 18": (16, 4, 2, 38), "18-64": (80, 20, 10, 190)})
    assert list(table_of(review, "Each group’s figures")) == ["Under 18", "18-64", "65+"]


def test_a_key_is_not_left_at_the_foot_of_a_page_without_what_it_explains():
    key, *_ = strips_of(explained.section(kinds(27)).blocks, 700)
    assert key.keep_with_next


def test_the_five_measures_have_bars_long_enough_to_compare_on_a_slide():
    drawing = drawn(five_measures(Voice.of(fraud())), BODY_WIDTH, zoom=2)
    tracks = [each for each in drawing.shapes if isinstance(each, Box) and each.fill is Ink.TRACK]
    assert min(track.width for track in tracks) * drawing.zoom > BODY_WIDTH / 6
