"""The Groups page opens on what the search found, and the verdict never waits for it."""

import threading
import time

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QSlider

from core import review as reviews
from tests.core.figures.spotted import missing_in_the_spot
from tests.gui.pointing import cases_shown
from tests.gui.user import pdf_text

TITLE = "Misses gather where “region” is “D” and “amount” is 100 or more"


@pytest.fixture
def data(file):
    return file(missing_in_the_spot().to_csv(index=False))


def until(user, holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        user.breathe()


def test_the_card_leads_to_the_spot_and_the_spot_to_its_cases(user, data):
    user.drop(data)
    assert TITLE in user.sees
    user.follow("See the weak spot")
    assert user.sees.count("not a cause") == 1
    user.follow("Show these misses")
    shown = cases_shown(user, ("actual", "predicted", "region", "amount"))
    assert {row[:3] for row in shown} == {("fraud", "legit", "D")}
    assert min(float(row[3]) for row in shown) >= 100
    assert len(shown) == user.window.session.review.weak_spots.spots[0].own.part


def test_the_verdict_comes_first_and_an_export_waits(user, data, monkeypatch, tmp_path):
    may_go_on, search = threading.Event(), reviews.find_spots
    monkeypatch.setattr(reviews, "find_spots", lambda *given: may_go_on.wait() and search(*given))
    try:
        user.drop(data, wait=False)
        until(user, lambda: "The model is right" in user.sees and not user.window.page.unfinished)
        assert TITLE not in user.sees
        user.press("Export PDF", wait=False)
    finally:
        may_go_on.set()
    user.wait()
    assert TITLE in user.sees
    assert "Misses gather where" in pdf_text(tmp_path / "data review.pdf")


def test_a_drag_of_the_slider_makes_one_search(user, file, monkeypatch):
    frame = missing_in_the_spot()
    chance = np.random.default_rng(0).random(len(frame))
    frame["score"] = ((frame.predicted == "fraud") + chance) / 2
    user.drop(file(frame.to_csv(index=False)))
    user.go("Cut-off")
    searches, search = [], reviews.find_spots
    monkeypatch.setattr(reviews, "find_spots", lambda *given: searches.append(1) or search(*given))
    for _ in range(8):
        QTest.keyClick(user.all(QSlider)[0], Qt.Key.Key_Right)
    user.wait()
    assert len(searches) == 1


def test_a_column_is_kept_out_of_the_search_and_the_groups_until_undone(user, data):
    user.drop(data)
    user.go("Groups")
    user.pick("Group by", "region")
    user.press("Keep columns out")
    ticks = user.named("Columns to keep out", QListWidget)
    ticks.setCurrentRow(0)
    QTest.keyClick(ticks, Qt.Key.Key_Space)
    user.press("Keep them out")
    assert user.window.session.choices.kept_out == ("region",)
    assert "“region”" not in user.sees
    assert "1 column (kept out by choice)" in user.sees
    user.press("Undo")
    assert "Where “region” is “D”" in user.sees
