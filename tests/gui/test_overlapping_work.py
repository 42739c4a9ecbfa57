"""Doing one thing while the window is still busy with another."""

import threading
from contextlib import contextmanager

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from core import review as review_module
from core.choices import saved
from core.choices.timing_edits import DescribePeriod
from reporting.places import ClaimPart
from tests.core.periods.dated import cases, save
from tests.gui.user import pdf_text


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "alerts"
    folder.mkdir()
    for month, name in enumerate("abc", 1):
        save(folder, name, cases(f"2026-0{month}-01"))
    return folder


@contextmanager
def held_up(lane):
    """Whatever is started on the lane meanwhile finishes only afterwards."""
    may_go_on = threading.Event()
    lane.start("", lambda: may_go_on.wait(60), lambda _: None)
    try:
        yield
    finally:
        may_go_on.set()


def test_thinking_better_of_opening_a_folder_leaves_the_review_usable(user, sample, folder):
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Your notes", "Half done")
    user.drop(folder)
    assert "Save this review first?" in user.sees
    user.press("Cancel")
    assert user.window.page.isEnabled()
    user.type("Your notes", "All done")
    assert user.window.session.choices.report.notes == "All done"


def test_a_pdf_is_named_after_the_period_that_it_describes(user, folder):
    user.drop(folder)
    with held_up(user.window.session.lanes.review):
        user.window.follow(DescribePeriod("2026-02"))
        user.press("Export PDF", wait=False)
    user.wait()
    (pdf,) = folder.glob("*.pdf")
    assert pdf.name == "b February 2026 review.pdf"
    assert "February 2026: the model" in pdf_text(pdf)


def test_a_recount_does_not_take_the_claim_away(user, folder):
    user.drop(folder)
    with held_up(user.window.session.lanes.review):
        user.window.follow(DescribePeriod("2026-02"))
        user.window.follow(ClaimPart.FIGURES)
    user.wait()
    assert "Check a claim" in user.sees
    user.press("Back")
    assert "February 2026: the model" in user.sees


def test_reading_the_file_again_during_a_save_leaves_the_review_saved(user, sample, tmp_path):
    user.drop(sample("invoices"))
    session = user.window.session
    with held_up(session.lanes.export):
        user.shortcut("Ctrl+S", wait=False)
        user.choose_file(path := tmp_path / "march.plainscore", wait=False)
        user.window.desk.freshness.read_again()
        while session.lanes.review.jobs:
            user.breathe()
    user.wait()
    assert session.opening.saved_as == path
    assert session.opening.saved_choices == saved.load(path).choices


def test_what_a_review_prepares_is_not_worked_out_again_by_the_window(user, sample, monkeypatch):
    threads = []
    check = review_module.check_each_class

    def noting_the_thread(*arguments):
        threads.append(threading.current_thread())
        return check(*arguments)

    monkeypatch.setattr(review_module, "check_each_class", noting_the_thread)
    user.drop(sample("invoices"))
    user.go("What if")
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


def test_words_typed_while_a_closing_window_finishes_an_export_are_asked_about(user, sample):
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Your notes", "Not worth keeping")
    with held_up(user.window.session.lanes.export):
        user.window.close()
        user.press("Don’t save", wait=False)
        QTest.keyClicks(user.named("Your notes", QPlainTextEdit), " But this is.")
    user.wait()
    while user.window.isVisible() and not user.dialog:
        user.breathe()
    assert user.window.isVisible()
    assert "Save this review first?" in user.sees
