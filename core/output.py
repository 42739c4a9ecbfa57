"""Writing files: whole or not at all, never over an input, and never over someone's work.

An output may replace an empty file, an output of its own kind, or what the user confirmed.
"""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, cast

from core import progress
from core.output_kinds import OutputKind, kind_of
from core.problems import Problem
from core.text import quoted

_DRAFT_NAME = ".plainscore-{}.part"
_ABANDONED_AFTER = 3600  # seconds
_ADVICE = {
    errno.ENOSPC: "The disk is full. Free some space, or choose another disk.",
    errno.ENOENT: "Its folder does not exist. Choose another folder.",
    errno.EISDIR: "That is the name of a folder. Choose a file name.",
    errno.EROFS: "The folder is read-only. Choose another folder.",
    errno.EACCES: (
        "It is open in another program, or it or its folder is read-only. "
        "Close it, or choose another place."
    ),
}


def check_may_write(path: Path, kind: OutputKind, inputs: Iterable[Path]) -> None:
    """Refuse now what writing would refuse, before any work is done or any other file written."""
    check_is_not_input(path, inputs)
    with _explaining_faults(path):
        _check_is_writable(path)
        _check_may_replace(path, kind)


def check_is_not_input(path: Path, inputs: Iterable[Path]) -> None:
    for source in inputs:
        with suppress(OSError):
            if path.samefile(source):
                raise Problem(
                    f"{quoted(path.name)} is an input of this review, "
                    "and Plainscore never changes those.",
                    "Choose another name for the output.",
                )


def _check_is_writable(path: Path) -> None:
    if path.is_dir():
        raise OSError(errno.EISDIR, "")
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, "")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "")


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _check_may_replace(path: Path, kind: OutputKind | None) -> None:
    if not _has_content(path) or (kind and kind_of(path) is kind):
        return
    name = quoted(path.name)
    raise Problem(
        f"{name} already exists, and is not {kind.value}." if kind else f"{name} already exists.",
        "It was not changed. Choose another name for the output, or delete that file first.",
    )


@contextmanager
def _explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        advice = _ADVICE.get(
            fault.errno or 0, f"Choose another place. The system said: {fault.strerror or fault}."
        )
        raise Problem(f"{quoted(path.name or str(path))} could not be written.", advice) from fault


def _remove_abandoned_drafts(folder: Path) -> None:
    """A kill during the final copy leaves its draft behind, and that may hold the user's rows."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT_NAME.format("[0-9a-f]" * 8)):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _copy_to_disk(content: IO[bytes], draft: Path, like: Path) -> None:
    content.seek(0)
    with draft.open("xb") as stream:
        if like.exists():
            shutil.copymode(like, draft)
        shutil.copyfileobj(content, stream)
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def whole_file(
    path: Path, inputs: Iterable[Path], *, confirmed: bool = False
) -> Iterator[BinaryIO]:
    """Give a stream whose content takes the place of `path` only once all of it is on disk.

    `confirmed` says that the user agreed to replace whatever is there. An input is still refused.
    """
    check_is_not_input(path, inputs)
    target = Path(os.path.realpath(path))
    _remove_abandoned_drafts(target.parent)
    draft = target.parent / _DRAFT_NAME.format(os.urandom(4).hex())
    try:
        with _explaining_faults(path):
            _check_is_writable(target)
            # The slow part goes to a file with no name, which a kill cannot leave behind.
            with tempfile.TemporaryFile(dir=target.parent) as stream:
                yield cast(BinaryIO, stream)
                _copy_to_disk(stream, draft, like=target)
            if not confirmed and _has_content(path):
                _check_may_replace(path, kind_of(draft))
            progress.report(1)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(
    path: Path, content: bytes, inputs: Iterable[Path], *, confirmed: bool = False
) -> None:
    with whole_file(path, inputs, confirmed=confirmed) as stream:
        stream.write(content)


def write_private(path: Path, content: bytes) -> None:
    """Write one of Plainscore's own files, whole, for this user's eyes only. Raises OSError."""
    draft = path.parent / _DRAFT_NAME.format(os.urandom(4).hex())
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """Return a path that is not taken: "report.pdf", else "report 2.pdf", and so on."""
    path = folder / f"{stem}{suffix}"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} {number}{suffix}"
    return path
