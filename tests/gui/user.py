"""Drives the real window as a user would: by clicks and keys, on widgets found by what they say."""

import time

import pypdfium2
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from gui.pages.setup import SetupPage
from gui.widgets.blocks import ParagraphView
from gui.widgets.cards import CardView
from gui.widgets.chart import ChartView
from gui.widgets.role_rows import RoleRowsView
from gui.widgets.theme import Look
from reporting.sketch import Text

LEFT = Qt.MouseButton.LeftButton
NONE = Qt.KeyboardModifier.NoModifier


def pdf_text(source):
    with pypdfium2.PdfDocument(source) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


class User:
    def __init__(self, window):
        self.window = window
        window.show()
        self.breathe()

    def breathe(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self):
        deadline = time.monotonic() + 300
        self.breathe()
        while self.window.session.busy or self.window.page.unfinished:
            assert time.monotonic() < deadline, "the window never came to rest"
            time.sleep(0.002)
            QApplication.processEvents()
        self.breathe()

    @property
    def dialog(self):
        return next(
            (each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None
        )

    def all(self, kind):
        return [
            each for each in (self.dialog or self.window).findChildren(kind) if each.isVisible()
        ]

    def named(self, name, kind=QWidget):
        return next(each for each in self.all(kind) if each.accessibleName().startswith(name))

    @property
    def sees(self):
        """All the words in view, in labels and in charts."""
        labels = [each.accessibleName() or each.text() for each in self.all(QLabel)]
        shapes = [shape for chart in self.all(ChartView) for shape in chart.sketch.shapes]
        return " ".join(labels + [shape.text for shape in shapes if isinstance(shape, Text)])

    def drop(self, *paths, wait=True):
        content = QMimeData()
        content.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        copy, place = Qt.DropAction.CopyAction, QPointF(300, 300)
        QApplication.sendEvent(self.window, QDragEnterEvent(place, copy, content, LEFT, NONE))
        QApplication.sendEvent(self.window, QDropEvent(place, copy, content, LEFT, NONE))
        if wait:
            self.wait()

    def press(self, text, wait=True):
        found = next(
            each
            for each in self.all(QAbstractButton)
            if (each.text() or each.accessibleName()).startswith(text)
        )
        QTest.mouseClick(found, LEFT, pos=QPoint(12, found.height() // 2))
        if wait:
            self.wait()

    def go(self, page):
        if page == "Learn":
            self.press("Learn the measures")
            return
        pages = self.named("Pages", QListWidget)
        (item,) = pages.findItems(page, Qt.MatchFlag.MatchExactly)
        QTest.mouseClick(pages.viewport(), LEFT, pos=pages.visualItemRect(item).center())
        self.wait()

    def pick(self, name, option):
        box = self.named(name, QComboBox)
        box.showPopup()
        index = box.findText(option, Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchCaseSensitive)
        assert index >= 0, [box.itemText(at) for at in range(box.count())]
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.wait()

    def give_role(self, column, offer):
        """Click a column's header, and choose from its menu."""
        view, section = next(
            (view, section)
            for view in self.all(RoleRowsView)
            for section, title in enumerate(view.cells.header)
            if title.split("\n")[0] == column
        )
        view.scrollTo(view.cells.index(0, section))
        header = view.horizontalHeader()
        place = QPoint(header.sectionViewportPosition(section) + 15, 8)
        QTest.mouseClick(header.viewport(), LEFT, pos=place)
        self.menu(offer)

    @property
    def marks(self):
        """The role shown on each header that has one."""
        titles = [title for view in self.all(RoleRowsView) for title in view.cells.header]
        return dict(title.split("\n● ") for title in titles if "\n● " in title)

    @property
    def is_setting_up(self):
        return isinstance(self.window.page, SetupPage)

    def type(self, name, text, enter=False):
        box = next(
            each
            for each in self.all(QLineEdit) + self.all(QPlainTextEdit)
            if each.accessibleName() == name
        )
        box.setFocus()
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClicks(box, text)
        if enter:
            QTest.keyClick(box, Qt.Key.Key_Return)
        self.wait()

    def shortcut(self, keys, wait=True):
        self.window.activateWindow()
        self.breathe()
        QTest.keySequence(self.window, keys)
        if wait:
            self.wait()

    def key(self, name):
        """Press a key wherever the focus is."""
        QTest.keyClick(self.window.focusWidget() or self.window, Qt.Key[f"Key_{name}"])
        self.wait()

    def point_at(self, tip):
        """Click the part of a chart whose tooltip starts so."""
        spots = (
            (chart, spot)
            for chart in self.all(ChartView)
            for spot in chart.sketch.spots
            if spot.key
        )
        chart, spot = next(pair for pair in spots if pair[1].tip.startswith(tip))
        place = QPointF(spot.x + spot.width / 2, spot.y + spot.height / 2) * Look.zoom
        QTest.mouseClick(chart, LEFT, pos=place.toPoint())
        self.wait()

    def follow(self, text):
        """Reach a link with Tab, and open it with Enter."""
        for card in self.all(CardView):
            if (more := card.findChild(QAbstractButton)).text().startswith(text):
                QTest.keyClick(more, Qt.Key.Key_Return)
                self.wait()
                return
        links = (
            (view, at, link)
            for view in self.all(ParagraphView)
            for at, link in enumerate(view.links)
        )
        view, at, _ = next(found for found in links if found[2].label.startswith(text))
        view.setFocus()
        view.setSelection(0, 0)
        for _ in range(at + 1):
            QTest.keyClick(view, Qt.Key.Key_Tab)
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.wait()

    def menu(self, text):
        """Choose from the open pop-up menu, or else from the menu bar."""
        menus = (
            [QApplication.activePopupWidget()]
            if QApplication.activePopupWidget()
            else self.window.findChildren(QMenu)
        )
        menu, action = next(
            (m, a) for m in menus for a in m.actions() if a.text().replace("&", "").startswith(text)
        )
        if not menu.isVisible():
            menu.popup(QPoint(0, 0))
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.wait()

    def choose_file(self, path, wait=True):
        assert isinstance(self.dialog, QFileDialog)
        box = self.dialog.findChild(QLineEdit, "fileNameEdit")
        box.setText(str(path))
        QTest.keyClick(box, Qt.Key.Key_Return)
        if wait:
            self.wait()
