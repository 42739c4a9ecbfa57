"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from core import VERSION
from core.text import listed
from gui.pages.page import Desk
from gui.shell.contents import PAGES
from gui.widgets import dialogs, theme
from gui.widgets.controls import literal
from gui.widgets.theme import Look
from reporting.places import ClaimPart, Place
from resources.samples import SAMPLES

_KEY = QKeySequence.StandardKey
_LAST_DIGIT = 9
_ZOOM_STEP = 0.125
_LEAST_ZOOM = 0.75
_MOST_ZOOM = 1.75
_ABOUT = (
    "Explains a classifier’s results in plain language. "
    "It uses no network, and never changes your files.\n\n"
    "Built with Qt for Python (LGPL 3), pandas, Apache Arrow and ReportLab. "
    "The typeface is FiraGO (SIL Open Font License)."
)


@runtime_checkable
class _Copyable(Protocol):
    def copy(self) -> None: ...


def _copy_from_focus() -> None:
    widget = QApplication.focusWidget()
    if isinstance(widget, _Copyable):
        widget.copy()


def _add(menu: QMenu, text: str, run: Callable[[], object], key: str | _KEY = "") -> QAction:
    action = menu.addAction(text)
    if isinstance(key, str):
        action.setShortcuts([QKeySequence(key)])
    else:
        action.setShortcuts(QKeySequence.keyBindings(key))
    action.triggered.connect(lambda: run())
    return action


class Menus:
    def __init__(self, window: QMainWindow, desk: Desk, zoom: Callable[[float], None]) -> None:
        self._window = window
        self._desk = desk
        self._zoom = zoom
        self._review_entries: list[QAction] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_help(bar.addMenu("&Help"))

    def enable_review_entries(self, enabled: bool) -> None:
        """Switch the entries that need an open review."""
        for action in self._review_entries:
            action.setEnabled(enabled)

    def _fill_file(self, menu: QMenu) -> None:
        opener = self._desk.opener
        saver = self._desk.saver
        exporter = self._desk.exporter
        _add(menu, "&Open…", opener.choose, _KEY.Open)
        recent = menu.addMenu("Open &Recent")
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        samples = menu.addMenu("Open a Generated Sa&mple")
        for sample in SAMPLES:
            _add(samples, sample.title, partial(opener.open_sample, sample))
        follow = self._desk.follow
        _add(menu, "Chec&k a Claim…", partial(follow, ClaimPart.FIGURES), "Ctrl+K")
        _add(menu, "&Type Four Counts…", partial(follow, ClaimPart.FOUR_COUNTS), "Ctrl+T")
        menu.addSeparator()
        self._review_entries += [
            _add(menu, "&Add a File to Compare…", opener.add_files, "Ctrl+Shift+O"),
            _add(menu, "Add the &Next Period…", opener.add_next_period),
            _add(menu, "&Use with Another File…", opener.use_with_another_file),
            _add(menu, "Re&load", self._desk.freshness.read_again, _KEY.Refresh),
            menu.addSeparator(),
            _add(menu, "&Save Review", saver.save, _KEY.Save),
            _add(menu, "Sa&ve Review As…", saver.save_as, "Ctrl+Shift+S"),
            menu.addSeparator(),
            _add(menu, "&Export PDF", exporter.export_pdf, "Ctrl+E"),
        ]
        self.exports = [  # also under the Export button's arrow
            _add(menu, "Export P&DF As…", exporter.export_pdf_as, "Ctrl+Shift+E"),
            _add(menu, "Export Sl&ides…", exporter.export_slides),
            _add(menu, "Export All &Figures to Excel…", exporter.export_figures),
            _add(menu, "&Print…", exporter.print, _KEY.Print),
        ]
        self._review_entries += [
            *self.exports,
            menu.addSeparator(),
            _add(menu, "&Close Review", opener.close, "Ctrl+W"),
        ]
        _add(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        entries = self._desk.recent.entries
        for paths in entries:
            names = listed((path.name for path in paths), 3)
            _add(menu, literal(names), partial(self._desk.opener.open_paths, paths))
        menu.addSeparator()
        _add(menu, "Clear the History…", self._desk.offerer.clear_history)

    def _fill_edit(self, menu: QMenu) -> None:
        menu.addActions([self._desk.undoer.undo, self._desk.undoer.redo])
        menu.addSeparator()
        _add(menu, "&Copy Chart or Table", _copy_from_focus, _KEY.Copy)
        verdict = _add(menu, "Copy the &Verdict", self._desk.exporter.copy_verdict, "Ctrl+Shift+C")
        self._review_entries.append(verdict)
        _add(menu, "&Paste a Table", self._desk.opener.paste, _KEY.Paste)

    def _fill_view(self, menu: QMenu) -> None:
        for number, place in enumerate(PAGES, start=1):
            key = f"Ctrl+{number}" if number <= _LAST_DIGIT else ""
            entry = _add(menu, place.value, partial(self._desk.follow, place), key)
            if place is not Place.LEARN:
                self._review_entries.append(entry)
        menu.addSeparator()
        larger = _add(menu, "&Larger Text", partial(self._zoom_by, _ZOOM_STEP))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, "&Smaller Text", partial(self._zoom_by, -_ZOOM_STEP), "Ctrl+-")
        _add(menu, "&Normal Size", partial(self._zoom, 1), "Ctrl+0")
        _add(menu, "Light or &Dark", lambda: theme.apply(not Look.dark, Look.zoom))
        _add(menu, "&Full Screen", self._switch_full_screen, "F11")

    def _fill_help(self, menu: QMenu) -> None:
        _add(menu, "&Walk-through", self._show_walk_through, "Shift+F1")
        _add(menu, "Ask for a &File…", self._offer_request)
        _add(menu, "&Learn the Measures", partial(self._desk.follow, Place.LEARN), "F1")
        about = partial(dialogs.tell, self._window, f"Plainscore {VERSION}", _ABOUT)
        _add(menu, "&About Plainscore", about)

    def _show_walk_through(self) -> None:
        from gui.shell.help import show_walk_through

        show_walk_through(self._window)

    def _offer_request(self) -> None:
        from gui.shell.help import offer_request

        offer_request(self._window)

    def _zoom_by(self, step: float) -> None:
        self._zoom(min(max(Look.zoom + step, _LEAST_ZOOM), _MOST_ZOOM))

    def _switch_full_screen(self) -> None:
        if self._window.isFullScreen():
            self._window.showNormal()
        else:
            self._window.showFullScreen()
