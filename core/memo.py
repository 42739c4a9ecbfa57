"""The results of slow work, shared between the threads that may ask for them."""

from collections.abc import Callable, Hashable
from threading import RLock
from typing import Any, Generic, TypeVar

from core import progress

Kept = TypeVar("Kept")
_PATIENCE = 0.05  # seconds between two looks at whether a waiting job was cancelled


class Memo:
    """Each piece of work is done once. If it is cancelled, the next to ask takes it up."""

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._lock = RLock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._results

    def get(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        while key not in self._results:
            progress.report()
            if self._lock.acquire(timeout=_PATIENCE):
                try:
                    if key not in self._results:
                        self._results[key] = make()
                finally:
                    self._lock.release()
        result: Kept = self._results[key]
        return result


class Stage(Generic[Kept]):
    """Remembers its last output, and what that was made from."""

    _key: Hashable = None
    _output: Kept

    def get(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        if key != self._key:
            progress.report()
            self._output = make()
            self._key = key
        return self._output
