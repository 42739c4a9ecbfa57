"""What leaves the program is the right way round: the JSON, the workbook and the printed page."""

import openpyxl
import pytest
from pytest import approx

from core.choices.model import Grouping, Scenario
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from tests.core.figures.builders import review_of
from tests.reporting.examples import (
    PET_COUNTS,
    PETS,
    fraud,
    grouped_columns,
    model_columns,
    pets,
    scored_review,
    scores,
)
from tests.reporting.reading import opened, pdf_of
from tests.reporting.shapes import close_to, likely_range

PET_CELLS = {
    truth: dict(zip(PETS, row, strict=True)) for truth, row in zip(PETS, PET_COUNTS, strict=True)
}
REGIONS = {"north": (20, 60, 10, 190), "south": (90, 10, 15, 285)}


@pytest.fixture
def sheet(tmp_path):
    """Save a review's workbook, and return one sheet's rows by their column headings."""

    def read(review, title):
        save_figures(tmp_path / "figures.xlsx", review)
        header, *rows = openpyxl.load_workbook(tmp_path / "figures.xlsx")[title].values
        return [dict(zip(header, row, strict=True)) for row in rows]

    return read


def test_the_exported_matrix_goes_from_the_truth_to_the_answer(sheet):
    assert result_of(pets())["models"][0]["matrix"] == PET_CELLS
    rows = sheet(pets(), "Matrix")
    assert len(rows) == 9
    for row in rows:
        assert row["Cases"] == PET_CELLS[row["Actually"]][row["Model said"]]


def test_each_exported_class_has_its_own_figures(sheet):
    values = {(row["Class"], row["Measure"]): row["Value"] for row in sheet(pets(), "Classes")}
    assert (values["cat", "Recall"], values["cat", "Precision"]) == approx((150 / 200, 150 / 178))


def test_an_exported_range_runs_from_low_to_high(sheet):
    (recall,) = (row for row in sheet(fraud(), "Measures") if row["Measure"] == "Recall")
    assert recall["Value"] == 0.4
    assert (recall["Low (95%)"], recall["High (95%)"]) == close_to(likely_range(20, 50))


def test_exported_groups_keep_their_own_figures(sheet):
    review = review_of(
        grouped_columns(REGIONS), sought="fraud", grouping=Grouping("group", "south")
    )
    (finding,) = result_of(review)["models"][0]["group_findings"]
    assert (finding["group"], finding["value"], finding["against"]) == ("north", 0.75, 0.1)
    rows = sheet(review, "Group matrices")
    cells = {(row["Group"], row["Actually"], row["Model said"]): row["Cases"] for row in rows}
    assert (cells["north", "fraud", "legit"], cells["north", "legit", "fraud"]) == (60, 10)


@pytest.mark.parametrize("order", [("old", "new"), ("new", "old")], ids="-".join)
def test_an_exported_comparison_credits_the_right_model(sheet, order):
    models = {"old": (50, 30), "new": (80, 32)}
    review = review_of(model_columns(**{name: models[name] for name in order}), sought="fraud")
    (row,) = sheet(review, "Comparisons")
    assert {row["A"]: row["Only A right"], row["B"]: row["Only B right"]} == {"new": 30, "old": 2}
    assert row["Clearly ahead"] == "new"
    assert (row["McNemar p"] < 0.001, row["DeLong p"]) == (True, None)


def test_exported_costs_go_with_their_names(sheet):
    items = {
        row["Item"]: row["Value"] for row in sheet(fraud(scenario=Scenario(100, 10)), "What if")
    }
    names = ("model", "flag nothing", "flag everything")
    assert [items[f"Cost: {name}"] for name in names] == [3100, 5000, 1500]


def test_the_exported_scenario_uses_each_cost_and_the_real_share():
    is_fraud, score = scores()
    model = result_of(scored_review(0.3, scenario=Scenario(10, 1, prevalence=0.1)))["models"][0]
    costs = [
        10 * 0.1 * (score[is_fraud] < at).mean() + 0.9 * (score[~is_fraud] >= at).mean()
        for at in score
    ]
    assert model["cheapest"]["cost"] == approx(min(costs) * len(score))
    found, alarms = 0.1 * 71 / 80, 0.9 * 108 / 220
    assert model["at_prevalence"]["precision"]["value"] == approx(found / (found + alarms))


def test_each_exported_cutoff_gives_the_counts_beside_it(sheet):
    is_fraud, score = scores()
    rows = sheet(scored_review(0.3), "Cut-offs")
    assert len(rows) > 100
    for row in rows:
        flagged = score.round(4) >= row["Cut-off"]
        assert row["Found"] == (flagged & is_fraud).sum()
        assert row["Missed"] == (~flagged & is_fraud).sum()
        assert row["False alarms"] == (flagged & ~is_fraud).sum()


class Paper:
    """A printed page. Places are in points from its top left corner."""

    def __init__(self, page):
        self.height, self.text = page.get_height(), page.get_textpage()
        self.image = page.render(scale=2).to_pil().convert("RGB")

    def places(self, words):
        """Return the top left corner of each printing of some words."""
        search, corners = self.text.search(words, match_case=True, match_whole_word=True), []
        while found := search.get_next():
            left, _, _, top = self.text.get_charbox(found[0])
            corners.append((left, self.height - top))
        return corners

    def hue_at(self, x, y):
        red, _, blue = self.image.getpixel((round(2 * x), round(2 * y)))
        return "orange" if red > blue + 10 else "blue" if blue > red + 30 else "neither"


def test_the_printed_matrix_is_the_right_way_up_with_each_colour_behind_its_words():
    paper = Paper(opened(pdf_of(fraud()).content)[0])
    shares = ("40.0% of the 50", "60.0% of the 50", "6.7% of the 150", "93.3% of the 150")
    found, missed, alarms, ruled_out = (paper.places(share)[0] for share in shares)
    assert found[0] == approx(alarms[0], abs=1)
    assert found[1] == approx(missed[1], abs=1)
    assert found[0] < missed[0] == approx(ruled_out[0], abs=1)
    assert paper.places("Model said")[0][1] < found[1] < alarms[1] == approx(ruled_out[1], abs=1)
    hues = [paper.hue_at(x - 3, y) for x, y in (found, missed, alarms, ruled_out)]
    assert hues == ["blue", "orange", "orange", "blue"]


def test_a_printed_table_has_each_figure_under_its_heading():
    pages = opened(pdf_of(pets()).content)
    paper = Paper(next(page for page in pages if "44.1 to" in page.get_textpage().get_text_range()))
    row = paper.places("44.1 to 68.4%")[0][1]
    for title, figure in (("Recall", "44.1 to 68.4%"), ("Precision", "34.6 to 56.6%")):
        (x,) = (x for x, y in paper.places(figure) if abs(y - row) < 2)
        assert any(abs(x - left) < 40 and 0 < row - top < 60 for left, top in paper.places(title))


def test_a_printed_outline_is_dashed_only_where_the_cell_counts_against():
    pages = opened(pdf_of(fraud()).content)
    paper = Paper(
        next(page for page in pages if "A solid outline" in page.get_textpage().get_text_range())
    )
    for words, dashed in (("20 found", False), ("30 missed", True)):
        x, y = paper.places(words)[0]
        across = range(round(2 * x), round(2 * x) + 50)
        inked = [
            sum(max(paper.image.getpixel((at, down))) < 90 for at in across) / len(across)
            for down in range(round(2 * y) - 16, round(2 * y) - 4)
        ]
        assert 0.4 < max(inked) < 0.9 if dashed else max(inked) == 1


def test_the_printed_roc_curve_passes_through_its_mark_at_the_top_left():
    pages = opened(pdf_of(scored_review(0.3)).content)
    title = "Share of the rest wrongly flagged"
    paper = Paper(next(page for page in pages if title in page.get_textpage().get_text_range()))
    ((_, foot),) = paper.places(title)
    left, head = min(paper.places("Share found (recall)"))
    ticks = {}
    for tick in ("20%", "40%", "80%"):
        places = [(x, y) for x, y in paper.places(tick) if head < y < foot and x < left + 260]
        ticks[tick] = {"up": min(places)[1] + 3, "across": max(places, key=lambda p: p[1])[0] + 8}

    def hues_near(alarms, found):
        x = ticks["20%"]["across"] + (alarms - 0.2) / 0.2 * (
            ticks["40%"]["across"] - ticks["20%"]["across"]
        )
        y = ticks["20%"]["up"] + (found - 0.2) / 0.6 * (ticks["80%"]["up"] - ticks["20%"]["up"])
        return {paper.hue_at(x, y + step / 2) for step in range(-6, 7)}

    assert "orange" in hues_near(108 / 220, 71 / 80)  # the present cut-off
    assert "blue" in hues_near(67 / 220, 64 / 80)  # the one that finds 80%
    assert hues_near(64 / 80, 67 / 220) == {"neither"}
