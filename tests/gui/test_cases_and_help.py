"""The Cases page's first columns and its chosen row, the Help menu, and tables' headers."""

import fnmatch
import re
import tomllib

import pytest
from PySide6.QtCore import QRect, Qt, QUrl
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser, QTextEdit

import resources
from gui.widgets import theme
from gui.widgets.table_block import TableBlockView
from tests.gui.user import LEFT

STORY = "It was <b>charged</b> twice, and nobody answers. " * 8


@pytest.fixture
def tickets(user, file):
    answers = ["refund", "lost card", "lost card"] * 10
    rows = [f'"{STORY}{n}",North,{answer},refund' for n, answer in enumerate(answers)]
    rows += ["fine,South,lost card,lost card"] * 20 + ["fine,South,other,other"] * 20
    user.window.resize(1024, 700)
    user.drop(file("message,region,predicted,actual\n" + "\n".join(rows)))
    user.go("Cases")
    return user.window.page.rows


def test_the_truth_and_the_answer_come_first_and_in_view(tickets):
    header = ["Row", "Actually\n(actual)", "Model said\n(predicted)", "message", "region"]
    assert tickets.cells.header == header
    assert [tickets.cells.text(0, column) for column in range(3)] == ["3", "refund", "lost card"]
    assert tickets.columnViewportPosition(3) < tickets.viewport().width()


def test_the_chosen_row_is_shown_whole(user, tickets):
    place = tickets.visualRect(tickets.cells.index(2, 1)).center()
    QTest.mouseClick(tickets.viewport(), LEFT, pos=place)
    user.wait()
    whole = user.named("The chosen row", QTextEdit)
    assert f"{STORY}4" in whole.toPlainText()
    assert whole.verticalScrollBar().maximum() == 0
    assert user.window.page.verticalScrollBar().maximum() == 0
    user.type("Search", "nowhere")
    assert not whole.isVisible()


def test_classes_lead_under_their_names_beside_the_files_own_spellings(user, file):
    user.drop(file("actual,predicted\n" + "yes,NO\nyes,YES\nno,NO\n" * 10))
    user.go("Cases")
    cells = user.window.page.rows.cells
    assert cells.header == ["Row", "Actually\n(actual)", "Model said", "predicted"]
    assert [cells.text(0, column) for column in range(4)] == ["2", "yes", "no", "NO"]


def test_a_targets_header_fits(user, tickets):
    user.go("What if")
    user.type("Recall target", "80")
    view = user.named("Targets", TableBlockView)
    metrics = QFontMetrics(theme.font(13))
    for column, title in enumerate(view.table.header[1:]):
        room = QRect(0, 0, view.columnWidth(column) - 18, 1000)
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, title)
        assert needed.height() <= view.horizontalHeader().height()


def test_help_opens_the_walk_through_and_its_links(user):
    user.menu("Walk-through")
    view = user.named("The manual", QTextBrowser)
    assert "2. Drop it on the window" in view.toPlainText()
    assert view.horizontalScrollBar().maximum() == 0
    view.anchorClicked.emit(QUrl("files.md#labels"))
    user.wait()
    assert view.source().fileName() == "files.md"
    assert view.verticalScrollBar().value() > 0
    user.press("Back")
    assert view.toPlainText().startswith("A walk-through")


def test_help_offers_the_text_to_send(user):
    user.menu("Ask for a File")
    user.press("Copy this text")
    assert "one row for each case" in QApplication.clipboard().text()


def test_all_that_the_walk_through_shows_goes_into_the_wheel():
    settings = tomllib.loads((resources.MANUAL.parent / "pyproject.toml").read_text("utf-8"))
    patterns = settings["tool"]["setuptools"]["package-data"]["plainscore"]
    text = (resources.MANUAL / "walk-through.md").read_text("utf-8")
    for name in ["walk-through.md", *re.findall(r"\]\(([^)#]+)", text)]:
        assert (resources.MANUAL / name).is_file()
        assert any(fnmatch.fnmatch(f"docs/{name}", pattern) for pattern in patterns)
