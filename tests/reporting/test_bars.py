"""Bars, whiskers and trends are in proportion, beside their names and under their titles."""

import pytest
from pytest import approx

from core.choices.model import Grouping, Scenario
from tests.core.figures.builders import columns_of, review_of
from tests.reporting.examples import fraud, grouped_columns, model_columns, pets
from tests.reporting.shapes import (
    Plot,
    centre,
    close_to,
    holds,
    hue,
    likely_range,
    picture_of,
    words_of,
)

REGIONS = {"north": (20, 60, 10, 190), "south": (90, 10, 15, 285), "east": (36, 24, 8, 152)}


@pytest.mark.parametrize(
    ("name", "part", "whole", "likely", "shortcut"),
    [
        ("Accuracy", 160, 200, "73.9 to 85.0%", "75.0%"),
        ("Recall, or sensitivity", 20, 50, "27.6 to 53.8%", "0%"),
        ("Precision", 20, 30, "48.8 to 80.8%", "not defined"),
        ("Specificity", 140, 150, "88.2 to 96.3%", "100%"),
    ],
)
def test_a_measures_bar_and_whisker_are_in_proportion(name, part, whole, likely, shortcut):
    picture, label = picture_of(fraud(), "The five measures"), f"{name} · {part} of {whole}"
    bar = picture.bar(label)
    assert bar.figure == f"{part / whole:.1%}"
    assert bar.hue == ("grey" if name == "Accuracy" else "blue")
    assert f": {bar.figure}. " in picture.row(label).tip
    assert bar.length == approx(part / whole)
    assert bar.whisker == close_to(likely_range(part, whole))
    row = [text for text in picture.texts if holds(picture.row(label), centre(text))]
    by_column = {text.x: text.text for text in row}
    assert by_column[picture.text("Likely range (95%)").x] == likely
    assert by_column[picture.text("Always saying").x] == shortcut


def test_the_accuracy_bar_gives_each_class_its_share_with_the_right_part_blue():
    picture = picture_of(fraud(), "Each class’s share of accuracy: “fraud”, 20 right of 50")
    parts = sorted(picture.boxes, key=lambda box: box.x)
    whole = sum(box.width for box in parts)
    assert [200 * box.width / whole for box in parts] == approx([20, 30, 140, 10])
    assert [hue(box.fill) for box in parts] == ["blue", "orange", "blue", "orange"]
    assert [picture.words_in(box) for box in parts[:3]] == [
        ["20 right"],
        ["30 wrong"],
        ["140 right"],
    ]
    assert picture.tip_at(parts[3]) == "“legit”: 10 wrong"
    assert picture.text("“fraud”: 25% of the accuracy figure").x < parts[1].x
    assert picture.text("“legit”: 75% of the accuracy figure").x > parts[2].x


def test_each_models_bars_are_beside_its_name_with_the_best_on_top():
    models = {"old": (50, 30), "new": (90, 5), "mid": (70, 18)}
    picture = picture_of(
        review_of(model_columns(**models), sought="fraud"), "The five measures for"
    )
    assert sorted(models, key=lambda name: picture.text(name).baseline) == ["new", "mid", "old"]
    for name, (found, alarms) in models.items():
        shares = {
            "Accuracy": (found + 300 - alarms, 400),
            "Recall": (found, 100),
            "Precision": (found, found + alarms),
            "Specificity": (300 - alarms, 300),
        }
        for title, (part, whole) in shares.items():
            bar = picture.bar(name, title)
            assert bar.length == approx(part / whole)
            assert float(bar.figure.rstrip("%")) / 100 == close_to(part / whole)
            assert bar.whisker == close_to(likely_range(part, whole))
    assert picture.bar("Always saying “legit”", "Accuracy").length == approx(0.75)


def test_each_cost_has_a_bar_in_proportion():
    picture = picture_of(fraud(scenario=Scenario(100, 10)), "On the 200 cases")
    for name, cost in (
        ("The model", 3100),
        ("Flagging nothing", 5000),
        ("Flagging everything", 1500),
    ):
        bar = picture.bar(name)
        assert (bar.figure, bar.length) == (f"{cost:,}", approx(cost / 5000))
        assert bar.hue == ("blue" if name == "The model" else "grey")


def test_a_group_that_fares_worse_is_orange_and_points_up():
    review = review_of(grouped_columns(REGIONS), sought="fraud", grouping=Grouping("group"))
    picture = picture_of(review, "Each group’s error rates")
    bars = [picture.bar(name, "Miss rate") for name in REGIONS]
    assert [bar.figure for bar in bars] == ["↑ 75.0%", "↓ 10.0%", "40.0%"]
    assert [bar.hue for bar in bars] == ["orange", "blue", "grey"]
    assert [bar.length for bar in bars] == approx([0.75, 0.1, 0.4])
    assert bars[0].whisker == close_to(likely_range(60, 80))
    assert picture.row("north").tip == "north: Miss rate ↑ 75.0%, False-alarm rate 5.0%"
    assert sorted(REGIONS, key=lambda name: picture.row(name).y) == ["south", "north", "east"]
    alarms = picture.bar("north", "False-alarm rate")  # this column has its own scale
    scale = alarms.length / 0.05
    assert alarms.figure == "5.0%"
    assert [end / scale for end in alarms.whisker] == close_to(likely_range(10, 200))


@pytest.mark.parametrize(
    ("title", "errors", "cases"),
    [("Miss rate", [20, 25, 60], 100), ("False-alarm rate", [24, 20, 16], 200)],
)
def test_a_trend_runs_from_the_earliest_period_to_the_latest(title, errors, cases):
    weeks = {
        "2026-03-02": (40, 60, 16, 184),
        "2026-01-05": (80, 20, 24, 176),
        "2026-02-02": (75, 25, 20, 180),
    }
    review = review_of(grouped_columns(weeks), sought="fraud", grouping=Grouping("group"))
    picture = picture_of(review, f"{title} over time")
    plot, dots = Plot(picture), sorted(picture.dots, key=centre)
    names = [text for text in picture.texts if "2026" in text.text]
    assert [text.text for text in names] == [f"Week of {day}" for day in sorted(weeks)]
    for dot, name, count in zip(dots, names, errors, strict=True):
        x, y = centre(dot)
        assert x == approx(centre(name)[0])
        assert plot.up(y) == close_to(count / cases)
        assert hue(dot.fill) == ("orange" if count == 60 else "blue")
        (whisker,) = (
            line for line in picture.lines if line.points[0][0] == line.points[1][0] == approx(x)
        )
        assert [plot.up(end) for _, end in whisker.points] == close_to(likely_range(count, cases))
    (joining,) = (line for line in picture.lines if len(line.points) == 3)
    assert joining.points == [approx(centre(dot)) for dot in dots]
    assert "Orange marks a period that is clearly higher than the rest." in words_of(review)


def test_page_one_shows_the_three_best_models():
    models = model_columns(d=(40, 40), b=(80, 10), a=(90, 5), c=(60, 20))
    picture = picture_of(review_of(models, sought="fraud"), "The five measures for")
    assert [spot.tip.partition(":")[0] for spot in picture.spots[:3]] == ["a", "b", "c"]


def test_among_many_classes_the_shortcut_has_a_mean_recall_but_no_mean_precision():
    picture = picture_of(pets(), "The five measures")
    for name, shortcut in (("recall", "33.3%"), ("precision", "not defined")):
        assert picture.text(shortcut).x == picture.text(f"Mean {name}").x


def test_the_accuracy_bar_starts_with_the_largest_class_and_pools_the_smallest():
    counts = [[10 * (row + 1) if row == column else 1 for column in range(8)] for row in range(8)]
    review = review_of(columns_of(counts, [f"kind {letter}" for letter in "abcdefgh"]))
    picture = picture_of(review, "Each class’s share of accuracy")
    tips = [picture.tip_at(box) for box in sorted(picture.boxes, key=lambda box: box.x)]
    assert tips[:2] == ["“kind h”: 80 right", "“kind h”: 7 wrong"]
    assert tips[-2:] == ["2 other classes: 30 right", "2 other classes: 14 wrong"]
