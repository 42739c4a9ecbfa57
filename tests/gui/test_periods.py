"""Choosing a period, files as periods or as models, and the monthly review."""

import pytest
from PySide6.QtWidgets import QComboBox

from tests.core.periods.dated import cases, counted, matrix, save
from tests.gui.user import pdf_text


@pytest.fixture
def months(tmp_path):
    folder = tmp_path / "alerts"
    folder.mkdir()
    frames = {name: cases(f"2026-0{month}-01") for month, name in enumerate("abc", 1)}
    return {save(folder, name, frame): frame for name, frame in frames.items()}


def test_a_folder_opens_on_its_latest_period_and_the_top_bar_chooses_another(user, months):
    january, february, _ = months
    user.drop(january.parent)
    assert "March 2026: the model" in user.sees and "the latest of 3 months" in user.sees
    user.pick("Period", "February 2026")
    assert matrix(user.window.session.review.focus) == counted(months[february])
    assert user.window.status.line.text().startswith("b.csv · 120 rows read, 120 used · February")
    user.press("Export PDF")
    assert "February 2026: the model" in pdf_text(january.parent / "b February 2026 review.pdf")
    user.go("Cases")
    assert "· February 2026" in user.sees
    user.press("Undo")
    assert user.named("Period", QComboBox).currentText() == "March 2026"


def test_one_click_makes_the_files_models_and_another_periods(user, months):
    user.drop(*months)
    user.follow("Compare them as models")
    assert [model.name for model in user.window.session.review.models] == ["a", "b", "c"]
    user.follow("Take them as periods")
    assert "March 2026: the model" in user.sees


def test_adding_the_next_period_recalls_the_decision_and_keeps_the_old_review(user, months):
    january, february, _ = months
    user.drop(january)
    user.go("Report")
    user.type("Your recommendation", "Keep it running")
    user.menu("Save Review")
    user.choose_file(saved := january.with_name("January.plainscore"))
    before = saved.read_bytes()
    user.menu("Add the Next Period")
    user.choose_file(january)
    assert "already in this review" in user.sees
    user.dialog.reject()
    user.menu("Add the Next Period")
    user.choose_file(february)
    assert "February 2026: the model" in user.sees
    user.press("Export PDF")
    text = pdf_text(january.parent / "b February 2026 review.pdf")
    assert "earlier review of a.csv" in text
    assert "Recommended then: Keep it running" in text
    assert user.window.session.choices.report.recommendation == ""
    assert saved.read_bytes() == before


def test_the_order_of_day_and_month_is_asked_under_the_verdict(user, tmp_path):
    frame = cases("2026-01-01", "2026-03-31")
    user.drop(save(tmp_path, "a", frame.assign(date=[f"01/{day:%m/%Y}" for day in frame["date"]])))
    assert "The model" in user.sees and "may have the day or the month first" in user.sees
    user.follow("The day comes first")
    assert user.named("Period", QComboBox).currentText() == "All 3 months"
