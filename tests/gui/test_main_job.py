"""Drop a file, read the verdict, export the PDF."""

import errno
import os
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from core import progress
from gui.shell.application import apologise_for_errors
from gui.state.attempts import Opening
from gui.widgets.chart import ChartView
from gui.widgets.table_block import TableBlockView
from resources.samples import MORE_SAMPLES, SAMPLES
from tests.gui.user import pdf_text


def test_two_actions_give_a_pdf_that_says_what_the_window_says(user, sample, tmp_path, monkeypatch):
    user.drop(sample("invoices"))
    headline, detail = (
        next(t.text() for t in user.all(QLabel) if t.property("role") == r)
        for r in ("headline", "detail")
    )
    seen = user.sees
    user.press("Export PDF")
    text = pdf_text(tmp_path / "invoices review.pdf")
    assert "misses 30 of the 50" in headline
    assert headline in text
    assert detail in text
    for figure in (
        "96.0%",
        "40.0%",
        "66.7%",
        "98.9%",
        "0.50",
        "27.6 to 53.8%",
        "4 rows were left out",
    ):
        assert figure in seen
        assert figure in text
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    user.press("Open the PDF")
    assert [url.fileName() for url in opened] == ["invoices review.pdf"]


def test_a_second_export_keeps_the_first(user, sample, tmp_path):
    user.drop(sample("reviews"))
    user.press("Export PDF")
    user.shortcut("Ctrl+E")
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == [
        "reviews review 2.pdf",
        "reviews review.pdf",
    ]


@pytest.mark.parametrize("offered", SAMPLES, ids=lambda each: each.file)
def test_each_sample_opens_and_says_that_it_is_generated(user, offered):
    if offered in MORE_SAMPLES:
        user.press("More samples")
        user.menu(offered.title)
    else:
        user.press(offered.title)
    assert "generated" in user.window.status.line.text()
    assert f" {offered.noun}" in user.sees


def test_the_sentence_changes_the_noun_the_class_and_the_columns(user, sample):
    user.drop(sample("invoices"))
    user.type("Your word for the cases", "claim", enter=True)
    assert "1,000 claims" in user.sees
    user.pick("Looking for", "legit")
    assert "940 of 950" in user.sees
    assert "is the common class" in user.sees
    user.pick("The truth is in", "Prediction")
    assert user.window.session.review.focus.binary.positives == 30


def test_choosing_a_measure_explains_it_by_mouse_and_by_keyboard(user, sample):
    user.drop(sample("invoices"))
    user.point_at("Precision")
    assert "20 found ÷ ( 20 found + 10 false alarms ) = 66.7%" in user.sees
    measures = user.named("The five measures", ChartView)
    QTest.keyClick(measures, Qt.Key.Key_Down)
    QTest.keyClick(measures, Qt.Key.Key_Space)
    assert "940 rightly ruled out ÷" in user.sees


def test_many_classes_show_a_matrix_and_any_class_against_the_rest(user, sample):
    user.drop(sample("tickets"))
    user.press("Show with numbers")
    user.press("Show as a table")
    matrix = user.named("Confusion matrix", TableBlockView)
    assert (matrix.model().rowCount(), matrix.model().columnCount()) == (12, 13)
    user.press("‹ Back")
    user.press("Show every figure")
    classes = user.named("Each class against the rest", TableBlockView)
    weakest = classes.table.entry(0, 0).text
    QTest.mouseClick(
        classes.viewport(),
        Qt.MouseButton.LeftButton,
        pos=classes.visualRect(classes.model().index(0, 1)).center(),
    )
    user.wait()
    assert f"looking for “{weakest}”" in user.window.status.line.text()


def test_what_the_file_does_not_settle_is_asked_over_its_rows(user, file):
    user.drop(file("left,right\n" + "oak,oak\n" * 5 + "elm,oak\nelm,elm\n"))
    assert user.named("The first rows").model().rowCount() == 7
    assert user.named("The truth").currentText() == "left"
    assert user.named("Looking for").currentText().startswith("elm")
    user.press("Show the results")
    assert user.window.session.review.focus.binary.false_negatives == 1


def test_different_codes_are_paired_by_asking(user, file):
    user.drop(file("actual,predicted\n" + "yes,High\n" * 3 + "no,Low\n" * 4 + "no,High\n"))
    user.press("Show the results")
    assert vars(user.window.session.review.focus.binary) == {
        "true_positives": 3,
        "false_negatives": 0,
        "false_positives": 1,
        "true_negatives": 4,
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "not found"), (b"", "empty"), (bytes(range(256)) * 9, "not a table")],
)
def test_bad_input_is_named_and_the_open_review_survives(user, sample, tmp_path, content, cause):
    user.drop(sample("invoices"))
    if content is not None:
        (tmp_path / "bad.csv").write_bytes(content)
    user.drop(tmp_path / "bad.csv")
    assert cause in user.sees
    user.press("OK")
    assert "misses 30 of the 50" in user.sees


def test_a_full_disk_leaves_the_earlier_pdf(user, sample, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    user.drop(sample("invoices"))
    earlier = tmp_path / "invoices review.pdf"
    earlier.write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    user.press("Export PDF")
    assert "disk is full" in user.sees
    assert [
        path.read_bytes() for path in tmp_path.iterdir() if path.suffix in (".pdf", ".part")
    ] == [b"earlier"]


def test_an_output_cannot_replace_the_input(user, sample):
    data = sample("invoices")
    before = data.read_bytes()
    user.drop(data)
    user.menu("Export PDF As")
    user.dialog.setOption(user.dialog.Option.DontConfirmOverwrite)
    user.choose_file(data)
    assert "is an input" in user.sees
    assert data.read_bytes() == before


def test_cancel_stops_a_slow_load_and_keeps_the_open_review(user, sample, monkeypatch, qtbot):
    def endless(*_):
        try:
            while True:
                progress.report(0.5)
                stopped.wait(0.01)
        finally:
            stopped.set()

    stopped = threading.Event()
    user.drop(sample("invoices"))
    monkeypatch.setattr(Opening, "review", endless)
    user.drop(sample("tickets"), wait=False)
    qtbot.waitUntil(user.window.status.cancel.isVisible, timeout=60_000)
    user.press("Cancel")
    assert stopped.wait(60)
    assert "misses 30 of the 50" in user.sees
    assert user.window.page.isEnabled()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_gets_an_apology_and_the_work_stays(user, sample, monkeypatch):
    user.drop(sample("invoices"))
    monkeypatch.setattr("sys.excepthook", None)
    apologise_for_errors(user.window)
    monkeypatch.setattr("gui.actions.exporting.build_pdf", lambda review: 1 / 0)
    user.press("Export PDF")
    assert "Sorry" in user.sees
    user.press("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "misses 30 of the 50" in user.sees


def test_markup_in_labels_stays_text(user, file):
    user.drop(
        file("actual,predicted\n" + "<b>x</b>,<b>x</b>\n" * 3 + "R&D,<b>x</b>\n" + "R&D,R&D\n" * 5)
    )
    user.press("<b>x</b>")
    for text in user.all(QLabel):
        assert text.textFormat() == Qt.TextFormat.PlainText or "<b>x" not in text.text()
    assert "“<b>x</b>”" in user.sees


def test_recent_files_reopen(user, sample):
    user.drop(sample("reviews"))
    user.shortcut("Ctrl+W")
    user.press("reviews.csv")
    assert "600 cases" in user.sees


def test_closing_waits_for_the_export(user, sample, tmp_path, qtbot):
    user.drop(sample("invoices"))
    user.press("Export PDF", wait=False)
    user.window.close()
    qtbot.waitUntil(user.window.isHidden, timeout=60_000)
    assert "misses 30" in pdf_text(tmp_path / "invoices review.pdf")
