"""A source's bytes: opened read-only, checksummed, and checked for changes on every read."""

import errno
import gzip
import io
import stat
import zlib
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import BinaryIO, cast

from core import progress
from core.checksums import checksum_of_source
from core.choices.model import Source
from core.problems import Problem, refusing_unreadable
from core.text import quoted, quoted_list

_GZIP_SIGNATURE = b"\x1f\x8b"

_background = ThreadPoolExecutor(1, "checksum")


@contextmanager
def _accessing(name: str) -> Iterator[None]:
    """Turn the system's complaints into refusals that name the file."""
    try:
        yield
    except OSError as fault:
        # Windows calls a name invalid that no file can have, such as a pattern without a match.
        if fault.errno == errno.ENOENT or (fault.errno == errno.EINVAL and fault.filename):
            raise Problem(
                f"{quoted(name)} was not found.", "Check that it has not been moved or renamed."
            ) from fault
        raise Problem(
            f"{quoted(name)} could not be opened ({fault.strerror or fault}).",
            "Close it in other programs, and check that you may read it.",
        ) from fault


@dataclass(frozen=True)
class FileStamp:
    """What changes when a file is saved again."""

    size: int
    modified_ns: int
    inode: int = 0  # a spreadsheet program saves by putting another file in its place


class OnDisk(Enum):
    """How a file stands to what it was when it was opened."""

    SAME = auto()
    CHANGED = auto()
    GONE = auto()


def _stamp(source: Source) -> FileStamp:
    if not source.path:
        return FileStamp(len(source.text), modified_ns=0)
    with _accessing(source.name):
        status = Path(source.path).stat()
    if not stat.S_ISREG(status.st_mode):
        raise Problem(
            f"{quoted(source.name or source.path)} is not a file.",
            "Choose the file of predictions.",
        )
    return FileStamp(status.st_size, status.st_mtime_ns, status.st_ino)


def _checksum_at(source: Source, stamp: FileStamp) -> str:
    """Return an empty one if the file is saved again before it has been gone through."""
    found = checksum_of_source(source.path)
    with suppress(Problem):
        if _stamp(source) == stamp:
            return found
    return ""


@dataclass(frozen=True, eq=False)
class Unpacked:
    """The one table in a zip archive."""

    name: str
    content: bytes


@dataclass(frozen=True, eq=False)
class DataFile:
    """A file on disk, or pasted text, as it was when it was opened."""

    source: Source
    stamp: FileStamp
    _digest: Future[str] | None  # None for pasted text
    unpacked: Unpacked | None = None  # read in place of the file itself
    _later: dict[FileStamp, OnDisk] = field(default_factory=dict)  # each is checksummed once

    @staticmethod
    def open(source: Source) -> "DataFile":
        stamp = _stamp(source)
        if not source.path:
            return DataFile(source, stamp, None)
        return DataFile(source, stamp, _background.submit(_checksum_at, source, stamp))

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def size(self) -> int:
        return len(self.unpacked.content) if self.unpacked else self.stamp.size

    @property
    def is_gzip(self) -> bool:
        with self.stream() as stream:
            return isinstance(stream, gzip.GzipFile)

    @property
    def suffix(self) -> str:
        """The name's ending in lower case, looking past ".gz"."""
        name = self.unpacked.name if self.unpacked else self.name
        return Path(name.lower().removesuffix(".gz")).suffix

    @property
    def checksum(self) -> str:
        if self._digest is None:
            return checksum_of_source("", self.source.text)
        return self._digest.result()

    @property
    def is_untouched(self) -> bool:
        """A quick look. `on_disk` tells whether a file that was touched has really changed."""
        with suppress(Problem):
            return _stamp(self.source) == self.stamp
        return False

    def on_disk(self) -> OnDisk:
        """A file that was only touched, or saved as it was, is the same. This may read it."""
        try:
            stamp = _stamp(self.source)
        except Problem:
            return OnDisk.GONE
        if stamp == self.stamp:
            return OnDisk.SAME
        if stamp.size != self.stamp.size:
            return OnDisk.CHANGED
        if stamp not in self._later and (now := _checksum_at(self.source, stamp)):
            self._later[stamp] = OnDisk.SAME if now == self.checksum else OnDisk.CHANGED
        return self._later.get(stamp, OnDisk.CHANGED)

    @contextmanager
    def stream(self) -> Iterator[BinaryIO]:
        """Give the content, unzipped if it is gzip."""
        self._check_unchanged()
        gzip_faults = (gzip.BadGzipFile, zlib.error, EOFError)
        with _accessing(self.name), self._raw() as raw:
            packed = raw.read(len(_GZIP_SIGNATURE)) == _GZIP_SIGNATURE
            raw.seek(0)
            with refusing_unreadable(self.name, "a gzip file", *gzip_faults):
                yield cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if packed else raw
        self._check_unchanged()

    def chunks(self, size: int) -> Generator[bytes, None, None]:
        """Yield the content `size` bytes at a time, reporting progress."""
        with self.stream() as stream:
            while chunk := stream.read(size):
                share = stream.tell() / self.size
                # Unzipped content runs past the file's size, and its end is not known.
                progress.report(share if share <= 1 else None)
                yield chunk

    def chosen_sheets(self, sheets: list[str], usual: list[str]) -> list[str]:
        """Return the sheet that the user chose, or else the usual ones."""
        chosen = self.source.sheet
        if not chosen:
            return usual
        matching = [name for name in sheets if name.casefold() == chosen.casefold()]
        if matching:
            return matching
        raise Problem(
            f"{quoted(self.name)} has no sheet {quoted(chosen)}.",
            f"Its sheets are {quoted_list(sheets, 20)}.",
            "--sheet NAME",
        )

    def _raw(self) -> BinaryIO:
        if self.unpacked:
            return io.BytesIO(self.unpacked.content)
        if self.source.path:
            return Path(self.source.path).open("rb")
        return io.BytesIO(self.source.text.encode())

    def _check_unchanged(self) -> None:
        if _stamp(self.source) != self.stamp and self.on_disk() is not OnDisk.SAME:
            raise Problem(
                f"{quoted(self.name)} has changed since it was opened.",
                "Read it again to see the new rows.",
            )
