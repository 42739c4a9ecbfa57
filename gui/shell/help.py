"""The Help menu's own windows: the walk-through, and the text with which to ask for a file."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QGuiApplication,
    QImage,
    QPainter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

import resources
from core.choices.role_edits import Role
from gui.widgets import theme
from gui.widgets.controls import button, plain_label
from gui.widgets.dialogs import MessageDialog
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from gui.widgets.theme import px
from reporting.palette import Ink
from reporting.wording.setup import REQUESTS

_WALK_THROUGH = "walk-through.md"
_WIDTH = 860
_MARGIN = 28
_SCROLL_BAR = 20


def offer_request(parent: QWidget) -> None:
    request = REQUESTS[Role.TRUTH]
    body = framed(vbox(plain_label(request)), "panel", margins=(14, 10))
    body.setFixedWidth(px(560))
    MessageDialog(
        parent,
        "Ask for the file",
        "Send this to whoever tested the model. Then drop their file on this window.",
        {"Copy this text": partial(QGuiApplication.clipboard().setText, request), "Close": None},
        body,
    )


class _ManualView(QTextBrowser):
    """Shows the pages under docs/, and follows links among them alone."""

    def __init__(self, width: int) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("The manual")
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self._picture_width = width - 2 * px(_MARGIN) - _SCROLL_BAR
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._set_type)
        self.setSource(QUrl.fromLocalFile(resources.MANUAL / _WALK_THROUGH))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are scaled to the page, and framed."""
        content = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource or not isinstance(content, QByteArray):
            return content
        ratio = self.devicePixelRatio()
        picture = QImage.fromData(content).scaledToWidth(
            round(self._picture_width * ratio), Qt.TransformationMode.SmoothTransformation
        )
        picture = picture.convertToFormat(QImage.Format.Format_RGB32)
        with QPainter(picture) as painter:
            painter.setPen(theme.colour(Ink.NEUTRAL))
            painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
        picture.setDevicePixelRatio(ratio)
        return picture

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        file = resources.MANUAL / target.fileName()
        if not target.isLocalFile() or not file.is_file():
            return
        if file.suffix == ".md":
            self.setSource(target)
            self.scrollToAnchor(target.fragment())
        else:
            QDesktopServices.openUrl(target)

    def _set_type(self) -> None:
        """Qt sets Markdown tight, and gives its headings no anchors."""
        document = self.document()
        document.setDocumentMargin(px(_MARGIN))
        block = document.begin()
        while block.isValid():
            cursor = QTextCursor(block)
            style = block.blockFormat()
            if not cursor.currentTable():
                style.setTopMargin(px(22 if style.headingLevel() else 8))
                cursor.setBlockFormat(style)
            if style.headingLevel():
                _name_anchor(cursor, block.text())
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule_lightly(frame)


def _name_anchor(cursor: QTextCursor, heading: str) -> None:
    kept = (sign for sign in heading.lower() if sign.isalnum() or sign in " -")
    anchor = QTextCharFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames(["".join(kept).replace(" ", "-")])
    cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor)


def _rule_lightly(table: QTextTable) -> None:
    style = table.format()
    style.setCellPadding(px(6))
    style.setCellSpacing(0)
    style.setBorderCollapse(False)
    style.setBorder(0.5)
    style.setBorderStyle(style.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(theme.colour(Ink.RULE))
    table.setFormat(style)


class ManualWindow(QDialog):
    """It stays open beside the review, so that its steps can be followed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Plainscore Help")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        width = min(px(_WIDTH), self.screen().availableSize().width())
        self.view = _ManualView(width)
        back = button("Back", self.view.backward)
        back.setEnabled(False)
        self.view.backwardAvailable.connect(back.setEnabled)
        ask = button("Ask for a file…", partial(offer_request, self))
        footer = framed(hbox(back, ask, STRETCH, button("Close", self.close)), "footer", (16, 10))
        self.setLayout(vbox(self.view, footer, spacing=0))
        self.resize(width, parent.height())


def show_walk_through(parent: QWidget) -> None:
    shown = [each for each in parent.findChildren(ManualWindow) if each.isVisible()]
    window = shown[0] if shown else ManualWindow(parent)
    window.show()
    window.raise_()
    window.activateWindow()
