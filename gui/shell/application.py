"""Starting the application."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui.shell.window import MainWindow
from gui.widgets import dialogs, theme

_WARM_UP_AFTER_MS = 80  # once the window has been painted
_GATHER_FILES_MS = 100
_HEAVY = (
    "core.review",
    "core.reading.formats.delimited",
    "reporting.report",
    "reporting.task_views.two_classes",
    "reporting.task_views.every_class",
    "reporting.pdf.writer",
    "reporting.exports.spreadsheets",
)


class Application(QApplication):
    """macOS hands over double-clicked files as events, one for each, and not as arguments."""

    handed_files = Signal(list)

    def __init__(self) -> None:
        # macOS sends the arguments as such events too. Qt drops those that it was given.
        super().__init__(["plainscore", *sys.argv])
        self._handed: list[Path] = []

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        if not self._handed:
            QTimer.singleShot(_GATHER_FILES_MS, self, self._hand_over)
        self._handed.append(Path(event.file()))
        return True

    def _hand_over(self) -> None:
        files, self._handed = self._handed, []
        self.handed_files.emit(files)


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


def warm_up(window: MainWindow) -> None:
    """Load the heavy libraries while the user looks at the welcome screen."""

    def load() -> None:
        for module in _HEAVY:
            import_module(module)

    if not window.session.busy:
        # Once frozen, the libraries are skipped by later collections.
        window.session.lanes.review.start("", load, lambda _: gc.freeze())


def run(files: list[Path]) -> int:
    application = Application()
    prepare(application)
    window = MainWindow()
    apologise_for_errors(window)
    window.show()
    QTimer.singleShot(_WARM_UP_AFTER_MS, window, lambda: warm_up(window))
    application.handed_files.connect(window.desk.opener.open_paths)
    window.desk.opener.open_paths(files)
    return application.exec()
