"""Noticing that the open review's files have changed on disk.

They are polled: a watcher of the system's loses a file that is saved by renaming another over it,
and hears nothing from many shared drives.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from gui.state.jobs import Lane
from gui.state.session import Session

if TYPE_CHECKING:
    from core.reading.datafile import DataFile

_POLL_MS = 1000


@dataclass(frozen=True)
class DiskChanges:
    """The names of the files that are no longer as they were read."""

    changed: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.changed or self.gone)


def changes_in(files: tuple[DataFile, ...]) -> DiskChanges:
    """This may read the files, so keep it off the UI thread."""
    from core.reading.datafile import OnDisk

    states = [(file.name, file.on_disk()) for file in files]
    return DiskChanges(
        changed=tuple(name for name, state in states if state is OnDisk.CHANGED),
        gone=tuple(name for name, state in states if state is OnDisk.GONE),
    )


class DiskWatch(QObject):
    noticed = Signal()  # `changes` is not what it was

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.changes = DiskChanges()
        self.lane = Lane(self)  # its own, so that looking never makes the session busy
        self._session = session
        self._files: tuple[DataFile, ...] = ()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.look)
        session.opened.connect(self._follow_review)
        session.reviewed.connect(self._follow_review)
        session.shutting_down.connect(self._shut_down)

    def look(self) -> None:
        if self._timer.isActive() and not self.lane.jobs:
            self.lane.start("", partial(changes_in, self._files), self._note)

    def _follow_review(self) -> None:
        review = self._session.review
        files = review.files if review else ()
        if files == self._files:
            return
        self._files = files
        self.lane.drop()
        self._note(DiskChanges())
        if any(file.source.path for file in files):
            self._timer.start()
        else:
            self._timer.stop()

    def _note(self, changes: DiskChanges) -> None:
        if changes != self.changes:
            self.changes = changes
            self.noticed.emit()

    def _shut_down(self) -> None:
        self._timer.stop()
        self.lane.shut_down()
