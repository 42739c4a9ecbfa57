"""What the window remembers, as files in the user's own folder. Use it on the history lane alone.

Each window has a recovery copy of its review and one of its claim, and holds a lock on each. So a
copy whose lock can be taken was left by a crash, a kill or a log-out.
"""

from __future__ import annotations

import hashlib
import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLockFile, QSettings, QStandardPaths

from core.choices.model import Source
from core.output import write_private

if TYPE_CHECKING:
    from core.choices.remembered import Remembered

_REVIEW = "open"
_CLAIM = "claim"
_MOST_EARLIER = 20
_DRAFT_ABANDONED_AFTER = 60  # seconds


class Abandoned(NamedTuple):
    """A recovery copy whose window is gone."""

    path: Path
    remembered: Remembered


class AbandonedClaim(NamedTuple):
    path: Path
    texts: dict[str, str]


def history_folder() -> Path:
    """Where the settings were moved to a file of their own, the history goes with them."""
    if QSettings.defaultFormat() is QSettings.Format.IniFormat:
        return Path(QSettings().fileName()).parent / "history"
    location = QStandardPaths.StandardLocation.AppLocalDataLocation
    return Path(QStandardPaths.writableLocation(location)) / "history"


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # it holds however old it is, while its process lives
    return lock


def _read(path: Path) -> Remembered | None:
    from core.choices.remembered import Remembered

    try:
        return Remembered.decoded(path.read_bytes())
    except OSError:
        return None


def _read_claim(path: Path) -> dict[str, str]:
    try:
        texts = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return {name: str(text) for name, text in texts.items()} if isinstance(texts, dict) else {}


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:  # another window has just deleted it
        return 0


class _OwnCopy:
    def __init__(self, folder: Path, kind: str) -> None:
        self._path = folder / f"{kind}-{os.urandom(8).hex()}.json"
        self._lock = _lock_for(self._path)

    def keep(self, content: bytes) -> None:
        if not self._lock.isLocked() and not self._lock.tryLock(0):
            raise OSError("the recovery copy could not be locked")
        write_private(self._path, content)

    def drop(self) -> None:
        if self._lock.isLocked():
            _delete(self._path)
            self._lock.unlock()


class Shelf:
    """Only the `keep_` methods raise, with an `OSError`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._review = _OwnCopy(folder, _REVIEW)
        self._claim = _OwnCopy(folder, _CLAIM)

    def keep_copy(self, remembered: Remembered) -> None:
        self._make_folder()
        self._review.keep(remembered.encoded())

    def drop_copy(self) -> None:
        self._review.drop()

    def keep_claim(self, texts: dict[str, str]) -> None:
        self._make_folder()
        self._claim.keep(json.dumps(texts).encode())

    def drop_claim(self) -> None:
        self._claim.drop()

    def abandoned_claim(self) -> AbandonedClaim | None:
        """Return the latest that can be recovered."""
        for path in sorted(self._unlocked(_CLAIM), key=_age):
            if texts := _read_claim(path):
                return AbandonedClaim(path, texts)
        return None

    def abandoned(self) -> list[Abandoned]:
        """Return the copies that can be recovered, the latest first."""
        found = [Abandoned(path, kept) for path in self._unlocked(_REVIEW) if (kept := _read(path))]
        return sorted(found, key=lambda each: each.remembered.when, reverse=True)

    def release(self, copy: Abandoned | AbandonedClaim) -> None:
        _delete(copy.path)

    def discard(self, copy: Abandoned) -> None:
        """Delete a copy, and the same choices where they are remembered for their files."""
        self.release(copy)
        for path in self._files("earlier-*.json"):
            if (kept := _read(path)) and kept.review == copy.remembered.review:
                _delete(path)

    def earlier(self, sources: Sequence[Source]) -> Remembered | None:
        return _read(self._earlier_path(sources))

    def keep_earlier(self, sources: Sequence[Source], remembered: Remembered) -> None:
        self._make_folder()
        write_private(self._earlier_path(sources), remembered.encoded())
        for path in sorted(self._files("earlier-*.json"), key=_age)[_MOST_EARLIER:]:
            _delete(path)

    def drop_earlier(self, sources: Sequence[Source]) -> None:
        _delete(self._earlier_path(sources))

    def clear(self) -> None:
        """Delete all but the copies of the windows that are open."""
        for path in [
            *self._files("earlier-*.json"),
            *self._unlocked(_REVIEW),
            *self._unlocked(_CLAIM),
        ]:
            _delete(path)

    def _make_folder(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def _files(self, pattern: str) -> list[Path]:
        try:
            return list(self._folder.glob(pattern))
        except OSError:
            return []

    def _earlier_path(self, sources: Sequence[Source]) -> Path:
        paths = sorted(os.fsencode(source.path) for source in sources)
        key = hashlib.sha256(b"\0".join(paths)).hexdigest()[:32]
        return self._folder / f"earlier-{key}.json"

    def _unlocked(self, kind: str) -> Iterator[Path]:
        """Yield the copies of dead windows, and tidy away their locks and drafts."""
        for draft in self._files("*.part"):
            if _age(draft) > _DRAFT_ABANDONED_AFTER:
                _delete(draft)
        for copy in {path.with_suffix(".json") for path in self._files(f"{kind}-*")}:
            lock = _lock_for(copy)
            if lock.tryLock(0):
                lock.unlock()
                yield copy
