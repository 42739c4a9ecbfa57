"""The first screen, the side bar, the Export button, pages that wait, and tables."""

import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QTableView

from gui.shell import side_bar
from gui.widgets.cards import CardView
from reporting.palette import Ink
from reporting.sketch import Box
from tests.core.figures.builders import csv_text
from tests.gui.pointing import EVEN_REGIONS, chart, open_frauds, press_key
from tests.gui.user import LEFT
from tests.reporting.examples import grouped_columns

LAPTOP = (1366, 697)  # 768, less a title bar and a task bar
EXAMPLE = "Example: not your figures"


def is_in_view(user, widget):
    viewport = user.window.page.viewport()
    top = widget.mapTo(viewport, QPoint()).y()
    return top >= 0 and top + widget.height() <= viewport.height()


def grey_cells(user):
    view, _ = chart(user, "Confusion matrix")
    return sum(isinstance(each, Box) and each.fill is Ink.TRACK for each in view.sketch.shapes)


def read_aloud(user):
    pages = QAccessible.queryAccessibleInterface(user.named("Pages", QListWidget))
    return [pages.child(at).text(QAccessible.Text.Name) for at in range(pages.childCount())]


@pytest.mark.parametrize("size", [LAPTOP, (1024, 700)])
@pytest.mark.parametrize("name", ["invoices", "scans"])
def test_the_matrix_and_the_five_measures_need_no_scrolling(user, sample, name, size):
    user.window.resize(*size)
    user.drop(sample(name))
    for description in ("Confusion matrix", "The five measures"):
        assert is_in_view(user, chart(user, description)[0])


def test_cells_are_grey_only_while_a_measure_is_chosen_and_never_in_a_copy(user, sample):
    user.window.resize(*LAPTOP)
    user.drop(sample("invoices"))
    assert grey_cells(user) == 0
    assert "It does not show" not in user.sees

    user.point_at("Precision")
    assert grey_cells(user) == 2
    assert "It does not show" in user.sees
    chart(user, "Confusion matrix")[0].copy()
    image = QApplication.clipboard().image()
    missed = image.pixelColor(round(0.83 * image.width()), round(0.25 * image.height()))
    assert missed.red() > missed.blue() + 60

    user.point_at("Precision")
    assert grey_cells(user) == 0
    assert "It does not show" not in user.sees


def test_without_findings_an_explanation_stands_open(user, file):
    open_frauds(user, file, EVEN_REGIONS)
    assert not user.all(CardView)
    assert "It does not show" in user.sees
    assert grey_cells(user) == 0


def test_a_finding_reaches_the_side_bar_and_its_card_leads_to_its_page(user, file):
    open_frauds(user, file, EVEN_REGIONS)
    said = read_aloud(user)
    assert {"Cases. 40 mistakes", "Cut-off. Needs scores", "What if. Set a target"} <= set(said)
    user.go("What if")
    user.type("Recall target", "90")
    assert "What if. Finding: 1 target missed" in read_aloud(user)
    user.go("Summary")
    (card,) = user.all(CardView)
    QTest.mouseClick(card, LEFT, pos=QPoint(5, 5))
    user.wait()
    assert "Is it good enough?" in user.sees


def test_the_side_bar_is_worked_out_off_the_ui_thread(user, file, monkeypatch):
    threads = []
    monkeypatch.setattr(
        side_bar, "notes_on", lambda _: threads.append(threading.current_thread()) or {}
    )
    open_frauds(user, file)
    assert threads
    assert threading.main_thread() not in threads


def test_the_arrow_keys_pass_over_headings_and_learn_is_left_by_a_click(user, file):
    open_frauds(user, file)
    pages = user.named("Pages", QListWidget)
    press_key(user, pages, Qt.Key.Key_Down, times=2)
    assert "Does it work for everyone?" in user.sees
    user.go("Learn")
    assert not pages.selectedItems()
    user.go("Groups")
    assert "Does it work for everyone?" in user.sees


def test_the_export_buttons_arrow_offers_the_other_ways(user, file, tmp_path):
    open_frauds(user, file)
    user.press("Other ways to export")
    user.menu("Export All Figures")
    user.choose_file(tmp_path / "figures.xlsx")
    assert (tmp_path / "figures.xlsx").exists()


def test_a_waiting_page_shows_an_example_until_it_has_what_it_needs(user, file):
    open_frauds(user, file)
    for page in ("Models", "Cut-off", "What if"):
        user.go(page)
        assert EXAMPLE in user.sees, page
    user.go("Groups")
    user.press("Group by")
    assert user.window.session.review.groups.column == "group"
    assert EXAMPLE not in user.sees
    user.go("Cut-off")
    user.press("Copy a request")
    assert "score or probability" in QApplication.clipboard().text()


def test_what_if_offers_a_class_when_none_is_sought(user, sample):
    user.drop(sample("tickets"))
    review = user.window.session.review
    weakest = review.focus.weakest_first[0]
    user.go("What if")
    user.follow("Look for")
    assert user.window.session.review.focus.sought_class == weakest


def test_a_long_table_scrolls_with_its_page_which_follows_the_keyboard(user, file):
    user.drop(file(csv_text(grouped_columns({f"r{at}": (5, 5, 5, 25) for at in range(25)}))))
    user.go("Groups")
    user.pick("Group by", "group")
    table = user.named("Each group’s figures", QTableView)
    assert table.verticalScrollBar().maximum() == 0
    user.window.activateWindow()
    table.setFocus()
    user.breathe()
    press_key(user, table, Qt.Key.Key_Down, times=25)
    bottom = table.viewport().mapTo(user.window.page, QPoint(0, table.viewport().height()))
    assert bottom.y() <= user.window.page.height()


def test_a_card_leads_to_its_own_part_of_a_long_page(user, sample):
    user.window.resize(*LAPTOP)
    user.drop(sample("invoices"))
    user.follow("See the scores")
    (heading,) = (each for each in user.all(QLabel) if "mean what they say?" in each.text())
    assert is_in_view(user, heading)


def test_only_one_thing_scrolls_on_the_data_page(user, sample):
    user.window.resize(*LAPTOP)
    user.drop(sample("tickets"))
    user.go("Data")
    assert not any(table.verticalScrollBar().maximum() for table in user.all(QTableView))
    user.press("Show more rows")
    assert user.named("The file as it was read").cells.rows == 2400
    assert user.window.page.verticalScrollBar().maximum() == 0
