"""The strips at the window's edges: what was just written, and what is under way."""

from __future__ import annotations

import time
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from core.text import quoted, shortened
from gui.state.jobs import Lane, Lanes
from gui.widgets.controls import button, named, plain_label
from gui.widgets.notice import NoticeStrip

_QUIET_SECONDS = 0.3
_REFRESH_MS = 100


class SavedNotice(NoticeStrip):
    """Says where a file was written, and offers to open it."""

    def __init__(self) -> None:
        super().__init__()
        self.path = Path()
        self._open = button("Open it", lambda: self._launch(self.path), "primary")
        self.add(
            self._open,
            button("Show the folder", lambda: self._launch(self.path.parent)),
            button("Dismiss", self.hide),
        )

    def announce(self, path: Path, openable: bool = True) -> None:
        self.path = path
        self.words.setText(f"Saved {quoted(path.name)} in {shortened(str(path.parent), 70)}")
        self._open.setText("Open the PDF" if path.suffix == ".pdf" else "Open it")
        self._open.setVisible(openable)
        self.show()
        if openable:
            self._open.setFocus()

    def _launch(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            self.words.setText(f"No program here opens it. It is at {shortened(str(path), 90)}")


class StatusStrip(QStatusBar):
    """Names the open file, and shows progress and Cancel for a job that takes a while."""

    def __init__(self, lanes: Lanes) -> None:
        super().__init__(sizeGripEnabled=False)
        self._lanes = lanes
        self.line = plain_label(wrap=False)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._caption = plain_label(wrap=False)
        self._progress = named("Progress", QProgressBar(textVisible=False))
        self._progress.setMaximumWidth(180)
        self.cancel = button("Cancel", self.cancel_job)
        self._job_widgets = (self._caption, self._progress, self.cancel)
        self.setContentsMargins(12, 0, 8, 0)
        self.addWidget(self.line, 1)
        for widget in self._job_widgets:
            self.addPermanentWidget(widget)
            widget.hide()
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        for lane in lanes.all:
            lane.started.connect(self._timer.start)

    def cancel_job(self) -> None:
        if lane := self._lane_shown():
            lane.cancel()
        self._refresh()

    def _lane_shown(self) -> Lane | None:
        for lane in self._lanes.all:
            if lane.jobs and lane.jobs[0].caption:
                return lane
        return None

    def _refresh(self) -> None:
        lane = self._lane_shown()
        job = lane.jobs[0] if lane else None
        slow = job is not None and time.monotonic() - job.started_at > _QUIET_SECONDS
        for widget in self._job_widgets:
            widget.setVisible(slow)
        if job:
            self._caption.setText(f"{shortened(job.caption, 50)}…")
            self._show_share(job.progress.share)
        elif not self._lanes.busy:
            self._timer.stop()

    def _show_share(self, share: float | None) -> None:
        self._progress.setRange(0, 0 if share is None else 100)  # an empty range shows "busy"
        self._progress.setValue(round(100 * (share or 0)))
