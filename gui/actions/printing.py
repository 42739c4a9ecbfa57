"""The finished PDF, opened in Qt: for the preview, and for the printer."""

from PySide6.QtCore import QBuffer, QIODevice, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from core.choices.model import Paper
from gui.widgets import dialogs

_DOTS_PER_INCH = 300
_POINTS_PER_INCH = 72
_PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


def load_pdf(parent: QObject, content: bytes) -> QPdfDocument:
    document = QPdfDocument(parent)
    buffer = QBuffer(document)
    buffer.setData(content)
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def print_pdf(window: QWidget, content: bytes, paper: Paper) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, window)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def finished(accepted: int) -> None:
        if accepted:
            send_pages(window, printer, content)

    dialog.finished.connect(finished)
    dialog.show()


def _pages_wanted(printer: QPrinter, page_count: int) -> list[int]:
    """The printer counts pages from 1, and gives 0 for an end of the range that was not set."""
    first = max(printer.fromPage(), 1)
    last = min(printer.toPage() or page_count, page_count)
    return list(range(first - 1, last))


def _paint_page(painter: QPainter, document: QPdfDocument, page: int) -> None:
    dots = document.pagePointSize(page) * _DOTS_PER_INCH / _POINTS_PER_INCH
    image = document.render(page, dots.toSize())
    size = image.size().scaled(painter.viewport().size(), Qt.AspectRatioMode.KeepAspectRatio)
    painter.drawImage(QRect(0, 0, size.width(), size.height()), image)


def send_pages(window: QWidget, printer: QPrinter, content: bytes) -> None:
    """Print a page at a time, letting the window breathe in between."""
    painter = QPainter()
    if not painter.begin(printer):
        dialogs.tell(window, "The printer could not be reached.", "Export the PDF, and print that.")
        return
    document = load_pdf(window, content)
    pages = _pages_wanted(printer, document.pageCount())

    def send() -> None:
        if pages:
            _paint_page(painter, document, pages.pop(0))
        if pages:
            printer.newPage()
            QTimer.singleShot(0, window, send)
        else:
            painter.end()
            document.deleteLater()

    send()
