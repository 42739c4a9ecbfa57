"""Weak spots in the PDF, the slides, the workbook and the JSON."""

import json
from dataclasses import replace

import numpy as np
import pytest
from openpyxl import load_workbook

from core.choices.model import Grouping, Roles
from core.problems import Problem
from reporting.cli.command import run
from reporting.cli.options import parse_options
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.sections.findings import findings
from reporting.talk import build_deck
from tests.core.figures.spotted import missing_in_the_spot, plain, reviewed
from tests.reporting.reading import pages_of, pdf_of, texts_of

PLACE = "“region” is “D” and “amount” is 100 or more"
TITLE = f"Misses gather where {PLACE}"


def words(review):
    return " ".join(texts_of(review))


def test_every_export_waits_for_the_search_and_has_the_spot(tmp_path):
    def unsearched():
        return replace(reviewed(missing_in_the_spot()), waits=False)

    (spot,) = result_of(unsearched())["models"][0]["weak_spots"]
    assert (spot["columns"], spot["rate"]) == (["amount", "region"], "miss")
    first, *later = (" ".join(page.split()) for page in pages_of(pdf_of(unsearched()).content))
    assert "Misses gather where" in first
    assert f"misses {spot['value']:.0%} of those that are “fraud”" in " ".join(later)
    assert " ".join(later).count("not a cause") == 1
    assert TITLE in [slide.title for slide in build_deck(unsearched()).slides]
    save_figures(tmp_path / "figures.xlsx", unsearched())
    sheet = load_workbook(tmp_path / "figures.xlsx")["Weak spots"]
    assert [cell.value for cell in sheet[2][1:4]] == [f"where {PLACE}", "miss rate", spot["value"]]


def test_each_model_has_its_own_spots():
    frame = missing_in_the_spot()
    frame["rival"] = frame.actual.mask(frame.index % 10 == 0, "legit")
    result = result_of(reviewed(frame, roles=Roles("actual", ("predicted", "rival"))))
    assert [len(model["weak_spots"]) for model in result["models"]] == [1, 0]


def test_with_nothing_found_the_report_says_what_could_have_been_missed():
    text = words(reviewed(plain(np.random.default_rng(1), 4_000)))
    assert "No weak spot was found. The miss rate is 32% overall. Had it been" in text
    assert "“region”, “channel”, “amount” and “age”, alone and in pairs" in text
    assert "Too few to tell whether" in words(reviewed(plain(np.random.default_rng(1), 60)))


def test_a_gap_that_the_chosen_groups_show_is_told_once():
    frame = missing_in_the_spot().drop(columns="amount")
    assert [each.kind for each in findings(reviewed(frame))] == ["weak_spot"]
    review = reviewed(frame, grouping=Grouping("region"))
    assert [each.kind for each in findings(review)] == ["group"]
    assert "Where “region”" not in words(review)
    other = reviewed(frame, grouping=Grouping("channel"))
    assert "weak_spot" in [each.kind for each in findings(other)]


def test_a_column_that_is_kept_out_is_never_named(tmp_path):
    data, output = tmp_path / "cases.csv", tmp_path / "result.json"
    missing_in_the_spot().to_csv(data, index=False)

    def command(*options):
        run(parse_options([str(data), "--json", str(output), *options]))
        return output.read_text(encoding="utf-8")

    text = command("--keep-out", "Region")
    assert "region" not in text.lower()
    assert json.loads(text)["models"][0]["weak_spot_search"]["columns"] == [
        "channel",
        "amount",
        "age",
    ]
    with pytest.raises(Problem, match="no column"):
        command("--keep-out", "regoin")
    with pytest.raises(Problem, match="kept out"):
        command("--keep-out", "region", "--group", "region")
