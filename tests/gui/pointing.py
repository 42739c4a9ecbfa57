"""Lopsided files to open, and ways to find and click things by where they lie in the window."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTableView

from gui.widgets.chart import ChartView
from tests.core.figures.builders import csv_text
from tests.gui.user import LEFT
from tests.reporting.examples import PET_COUNTS, PETS, grouped_columns, scores
from tests.reporting.shapes import Picture, centre

REGIONS = {"north": (5, 21, 4, 50), "south": (15, 9, 6, 90)}  # 20, 30, 10 and 140 in all
EVEN_REGIONS = {"north": (10, 15, 5, 70), "south": (10, 15, 5, 70)}  # with no weak spot
ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


def open_frauds(user, file, regions=REGIONS):
    user.drop(file(csv_text(grouped_columns(regions))))


def open_pets(user, file):
    lines = ["actual,predicted"]
    for truth, counts in zip(PETS, PET_COUNTS, strict=True):
        for answer, count in zip(PETS, counts, strict=True):
            lines += [f"{truth},{answer}"] * count
    user.drop(file("\n".join(lines)))


def open_scores(user, file):
    is_fraud, score = scores()
    truths = ["fraud" if each else "legit" for each in is_fraud]
    user.drop(file(csv_text({"actual": truths, "prob_fraud": score.round(4)})))


def chart(user, description):
    view = user.named(description, ChartView)
    return view, Picture(view.sketch)


def click(user, view, shape):
    QTest.mouseClick(view, LEFT, pos=QPointF(*centre(shape)).toPoint())
    user.wait()


def press_key(user, widget, key, times=1):
    for _ in range(times):
        QTest.keyClick(widget, key)
    user.wait()


def headings(view, way):
    model = view.model()
    count = model.columnCount() if way == ACROSS else model.rowCount()
    return [model.headerData(at, way) for at in range(count)]


def column(view, title):
    own_headers = [
        each.split("\n(")[-1].rstrip(")") if "\n(" in each else each
        for each in headings(view, ACROSS)
    ]
    at, model = own_headers.index(title), view.model()
    return [model.index(row, at).data() for row in range(model.rowCount())]


def cell(view, row, title):
    return view.model().index(headings(view, DOWN).index(row), headings(view, ACROSS).index(title))


def click_cell(user, view, index):
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
    user.wait()


def cases_shown(user, titles=("actual", "predicted")):
    view = user.named("Cases", QTableView)
    return list(zip(*(column(view, title) for title in titles), strict=True))


def label_before(user, box):
    """Return the words just left of a box, on the same line."""
    corner = box.mapToGlobal(QPoint(0, box.height() // 2))
    before = {}
    for label in user.all(QLabel):
        end = label.mapToGlobal(QPoint(label.width(), label.height() // 2))
        if abs(end.y() - corner.y()) < 8 and end.x() <= corner.x():
            before[end.x()] = label.text()
    return before[max(before)]
