"""Progress and cancellation. Long loops call `report`; whoever started the work may be watching."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class Cancelled(Exception):
    """The work is no longer wanted."""


@dataclass
class Progress:
    share: float | None = None
    cancelled: bool = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Progress | None] = ContextVar("progress", default=None)


def report(share: float | None = None) -> None:
    """Say how far the work is, if that is known, and stop it here if it was cancelled."""
    if progress := _current.get():
        if progress.cancelled:
            raise Cancelled
        progress.share = share
