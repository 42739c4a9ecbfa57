"""What is said of change over time, from the file to the exports."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from core.choices.model import Choices, Every, Scenario, Source, Timing
from core.review import Reviewer
from reporting.exports.result import result_of
from reporting.palette import Ink
from reporting.report import build_document
from reporting.sections import over_time
from reporting.sections.findings import cards
from reporting.sections.targets import targets
from reporting.sketch import Box, Line, Sketch, Text
from reporting.talk import build_deck
from reporting.wording.change.teller import Teller
from resources.samples import SAMPLES
from tests.core.figures.months import in_last, months, reviewed

RECALL_TARGET = Scenario(targets=(("recall", 0.7),))


def change_in(table, **chosen):
    return result_of(reviewed(table, **chosen))["models"][0]["change"]


def recall(table):
    return (table[table["actual"] == "fraud"]["predicted"] == "fraud").mean()


def without_truth(table, rows, share):
    is_drawn = np.random.default_rng(1).random(len(table)) < share
    return table.assign(actual=table["actual"].mask(rows & is_drawn, ""))


@pytest.fixture(scope="module")
def bad_june():
    return months(miss=in_last(0.2, 0.75, "mobile"))


def test_a_bad_month_is_a_finding_with_its_figures_and_its_group(bad_june):
    review = reviewed(bad_june)
    card = cards(review)[0]
    june, before = (recall(bad_june[(bad_june["at"] == 5) == late]) for late in (True, False))
    assert card.title == "It got worse in June 2025"
    assert f"found {june:.0%} of those that are “fraud”, against {before:.0%} in the 5" in card.text
    assert "lies where “channel” is “mobile”" in card.text
    model = result_of(review)["models"][0]
    assert [period["name"] for period in model["periods"]] == [f"2025-0{n}" for n in range(1, 7)]
    assert model["periods"][-1]["metrics"]["recall"]["value"] == pytest.approx(june)
    assert model["change"]["group"]["changed"] == "rate"
    assert build_document(review).sections[0].key == card.section
    titles = [slide.title for slide in build_deck(review).slides]
    assert titles[titles.index(card.title) + 1].startswith("The change lies where")


def test_a_column_that_is_kept_out_is_not_named(bad_june):
    assert "mobile" not in str(change_in(bad_june, kept_out=("channel",)))


def test_an_earlier_period_is_not_taken_for_the_latest(bad_june):
    review = reviewed(bad_june, timing=Timing(period="2025-03"))
    assert cards(review)[0].title == "It got worse later, in June 2025"
    assert "describes March 2025" in result_of(review)["models"][0]["change"]["text"]


def test_a_target_met_overall_says_that_the_latest_period_misses_it(bad_june):
    card = cards(reviewed(bad_june, scenario=RECALL_TARGET))[-1]
    assert card.title == "The recall target is met only overall"
    assert "June 2025 alone falls short" in card.text


def test_the_table_of_targets_says_that_the_latest_period_misses_one(bad_june):
    _, under_the_table = targets(reviewed(bad_june, scenario=RECALL_TARGET))
    assert "June 2025 alone falls short" in under_the_table.text


@pytest.mark.parametrize(
    ("rates", "kind", "words"),
    [
        ({}, "none", "that would probably have shown"),
        ({"count": 2}, "none", "from January 2025 to February 2025"),
        ({"size": 8}, "too_few", "too few cases"),
        ({"size": 150, "share": 0.02}, "none", "For misses, too few to tell"),
        ({"miss": lambda table: 0.4 - 0.04 * table["at"]}, "better", "better since January 2025"),
        ({"miss": in_last(0.2, 0.35), "alarm": in_last(0.08, 0.02)}, "mixed", "More misses, but"),
        ({"share": in_last(0.1, 0.35)}, "none", "Precision rose because the mix"),
        ({"miss": lambda t: np.where(t["at"] == 4, 0.6, 0.2)}, "none", "May 2025 stands out"),
    ],
)
def test_each_situation_has_its_verdict(rates, kind, words):
    change = change_in(months(**rates))
    assert change["kind"] == kind
    assert words in change["text"]


def test_a_change_too_small_to_matter_is_no_finding():
    lines = ["date,actual,predicted,count"]
    for date, missed in (("2025-01-15", 2_000_000), ("2025-02-15", 2_020_000)):
        lines += [f"{date},fraud,legit,{missed}", f"{date},fraud,fraud,{10**7 - missed}"]
        lines += [f"{date},legit,legit,{10**8}", f"{date},legit,fraud,{10**6}"]
    review = Reviewer().review(Choices((Source(text="\n".join(lines), title="counts.csv"),)))
    assert not cards(review)
    assert "by enough to matter" in result_of(review)["models"][0]["change"]["text"]


def weak_on_mobile(table):
    return np.where(table["channel"] == "mobile", 0.55, 0.12)


def test_a_weak_group_that_grew_is_not_a_model_that_changed():
    change = change_in(months(size=4000, mobile=in_last(0.15, 0.6), miss=weak_on_mobile))
    assert change["group"]["value"] == "mobile"
    assert change["group"]["changed"] == "share"
    assert change["text"].startswith("A different mix of cases made the results worse")


def test_a_change_everywhere_names_no_group_even_where_the_groups_differ():
    def miss(table):
        return weak_on_mobile(table) + 0.2 * (table["at"] == 2)

    changes = [reviewed(months(count=3, seed=seed, miss=miss)).change for seed in range(20)]
    assert all(change.course.changes for change in changes)
    assert sum(bool(change.seats) for change in changes) <= 1


def test_a_column_that_follows_the_date_explains_nothing():
    table = months(miss=in_last(0.2, 0.4))
    change = change_in(table.assign(batch=np.where(table["at"] == 5, "new", "old")))
    assert (change["kind"], change["where"]) == ("worse", None)


def test_a_period_whose_truths_are_coming_in_is_not_judged():
    table = months()
    change = change_in(
        without_truth(table, (table["at"] == 5) & (table["predicted"] == "legit"), 0.7)
    )
    assert (change["kind"], change["period"]) == ("none", "2025-05")
    assert "too early to judge June 2025" in change["text"]


def test_a_collapse_is_not_hidden_while_truths_come_in():
    table = months(miss=in_last(0.2, 0.5))
    review = reviewed(without_truth(table, table["at"] == 5, 0.3))
    assert cards(review)[0].title == "June 2025 looks worse so far"


def test_checking_more_of_later_periods_is_no_change():
    table = months(size=3000)
    is_early = table["at"] < 3
    table = without_truth(table, table["predicted"] == "legit", np.where(is_early, 0.9, 0.5))
    model = result_of(reviewed(table))["models"][0]
    assert model["change"]["kind"] == "none"
    recalls = [period["metrics"]["recall"]["value"] for period in model["periods"]]
    assert [np.mean(recalls[:3]), np.mean(recalls[3:])] == pytest.approx([0.8, 0.8], abs=0.06)


def test_periods_in_which_only_flags_were_checked_are_left_out():
    table = months(size=3000)
    table = without_truth(table, table["predicted"] == "legit", np.where(table["at"] < 2, 1, 0.7))
    change = change_in(table)
    assert change["kind"] == "none"
    assert "no figures for January 2025 and February 2025" in change["text"]


def drawn(review, width=800):
    sketch = Sketch(width, lambda text, size, _: 0.55 * size * len(text))
    over_time.chart(review, Teller.of(review)).draw(sketch)
    return sketch


def test_the_bad_month_is_drawn_last_and_under_the_target(bad_june):
    shapes = drawn(reviewed(bad_june, scenario=RECALL_TARGET)).shapes
    (dot,) = (each for each in shapes if isinstance(each, Box) and each.fill is Ink.WRONG)
    (target,) = (each for each in shapes if isinstance(each, Line) and each.dashed)
    assert dot.y > target.points[0][1]
    assert dot.x > 700


@pytest.mark.parametrize("count", [2, 13, 120])
def test_no_words_overlap_or_leave_the_chart(count):
    sketch = drawn(reviewed(months(size=100, count=count), timing=Timing(every=Every.MONTH)))
    assert len(sketch.spots) == count
    texts = [shape for shape in sketch.shapes if isinstance(shape, Text)]
    ends = {text: text.x + sketch.measure(text.text, text.size, text.bold) for text in texts}
    assert min(text.x for text in texts) >= 0
    assert max(ends.values()) <= sketch.width
    for one, other in combinations(texts, 2):
        is_beside = ends[one] <= other.x or ends[other] <= one.x
        assert is_beside or abs(one.baseline - other.baseline) >= 10


def test_the_window_does_not_wait_for_it(bad_june):
    review = replace(reviewed(bad_june), waits=False)
    assert review.change is None
    assert review.in_full().change is review.change


def test_the_sample_has_a_weak_spot_and_a_change():
    (sample,) = (each for each in SAMPLES if "payments" in each.file)
    model = result_of(Reviewer().review(Choices(Source.of_paths([sample.path]))))["models"][0]
    assert model["change"]["group"]["value"] == "Mobile app"
    assert model["weak_spots"][0]["columns"] == ["Amount", "Card used"]
