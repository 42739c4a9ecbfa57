"""The one way off the UI thread: progress, cancel, and the latest request wins."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core import progress
from core.problems import Problem

JobOutput = TypeVar("JobOutput")
_POLL_MS = 4


@dataclass
class Job(Generic[JobOutput]):
    caption: str  # for the status strip; empty for work that the user is not told of
    progress: progress.Progress
    future: Future[JobOutput]
    done: Callable[[JobOutput], None]
    stopped: Callable[[Problem | None], None] | None
    started_at: float


def _run(watcher: progress.Progress, work: Callable[[], JobOutput]) -> JobOutput:
    with watcher.watching():
        progress.report()
        return work()


class Lane(QObject):
    """Runs one job at a time. The UI thread polls for results, so that workers hold no QObject."""

    refused = Signal(object)  # a Problem that the job did not ask to handle
    started = Signal()
    idle = Signal()

    def __init__(self, parent: QObject, queued: bool = False) -> None:
        """In a `queued` lane, a job waits for earlier ones rather than replacing them."""
        super().__init__(parent)
        self.jobs: list[Job[Any]] = []
        self._queued = queued
        self._pool = ThreadPoolExecutor(1, "lane")
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    def start(
        self,
        caption: str,
        work: Callable[[], JobOutput],
        done: Callable[[JobOutput], None],
        stopped: Callable[[Problem | None], None] | None = None,
    ) -> None:
        """`stopped` gets the refusal, or None after Cancel or an unexpected error."""
        if not self._queued:
            self.drop()
        watcher = progress.Progress()
        future = self._pool.submit(_run, watcher, work)
        self.jobs.append(Job(caption, watcher, future, done, stopped, time.monotonic()))
        self._timer.start()
        self.started.emit()

    def drop(self) -> None:
        """Abandon all jobs without telling anyone."""
        for job in self.jobs:
            job.progress.cancelled = True
        self.jobs = []

    def cancel(self) -> None:
        cancelled = self.jobs
        self.drop()
        for job in cancelled:
            if job.stopped:
                job.stopped(None)

    def wait(self) -> None:
        """Block until the work is done. Only for when the process is about to end."""
        wait([job.future for job in self.jobs])

    def shut_down(self) -> None:
        self.drop()
        self._timer.stop()
        self._pool.shutdown()

    def _collect(self) -> None:
        if not self.jobs:
            self._timer.stop()
            self.idle.emit()
        elif self.jobs[0].future.done():
            self._finish(self.jobs.pop(0))

    def _finish(self, job: Job[JobOutput]) -> None:
        fault = job.future.exception()
        if fault is None:
            job.done(job.future.result())
        elif not isinstance(fault, Problem):
            if job.stopped:
                job.stopped(None)
            raise fault
        elif job.stopped:
            job.stopped(fault)
        else:
            self.refused.emit(fault)


class Lanes(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.review = Lane(self)
        self.cases = Lane(self)
        self.data = Lane(self)
        self.answers = Lane(self)
        self.values = Lane(self)
        self.preview = Lane(self)
        self.contents = Lane(self)
        self.search = Lane(self)
        self.claim = Lane(self)
        self.export = Lane(self, queued=True)
        self.history = Lane(self, queued=True)
        self.of_pages = (self.cases, self.data, self.answers, self.values, self.preview)
        # The most important first.
        self.all = (
            self.export,
            self.review,
            *self.of_pages,
            self.claim,
            self.search,
            self.contents,
            self.history,
        )

    @property
    def busy(self) -> bool:
        return any(lane.jobs for lane in self.all)
