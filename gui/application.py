"""Starting the application."""

import sys
from importlib import import_module
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui import dialogs, theme
from gui.window import MainWindow


def prepare(application: QApplication) -> None:
    application.setOrganizationName("Plainscore")
    application.setApplicationName("Plainscore")
    application.setDesktopFileName("plainscore")
    application.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    theme.install(application)
    sys.setswitchinterval(0.001)  # lets the window repaint sooner while a worker runs Python


def apologise_for_errors(window: MainWindow) -> None:
    def hook(kind: type[BaseException], fault: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, fault, trace)
        dialogs.apologise(window, fault)

    sys.excepthook = hook


def _warm_up() -> None:
    """Load the heavy libraries while the user looks at the welcome screen."""
    for module in ("core.review", "core.reading.delimited", "reporting.report", "reporting.pdf.writer"):
        import_module(module)
    import_module("reporting.pdf.fonts").text_width("", 1, False)


def run(files: list[Path]) -> int:
    application = QApplication(["plainscore"])
    prepare(application)
    window = MainWindow()
    apologise_for_errors(window)
    window.show()
    QTimer.singleShot(
        80,
        window,
        lambda: window.session.lanes.review.tasks or window.session.lanes.review.start("", _warm_up, lambda _: None),
    )
    window.desk.opener.open_paths(files)
    return application.exec()
