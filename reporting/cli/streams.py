"""Standard output and error, made to behave alike on every system."""

import errno
import io
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class _Outlet(io.FileIO):
    """Drops what nobody reads any more, as after `head`, so that the files are still written."""

    def write(self, content: "ReadableBuffer", /) -> int:
        try:
            return super().write(content)
        except OSError as fault:
            if fault.errno not in _READER_HAS_GONE:
                raise
            return memoryview(content).nbytes


def prepare_streams() -> None:
    """Pipes and files get UTF-8. A terminal keeps its own encoding, and escapes what that lacks."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        sys.stdout = _prepared(sys.__stdout__)
    if sys.__stderr__ and sys.stderr is sys.__stderr__:
        sys.stderr = _prepared(sys.__stderr__)


def _prepared(stream: io.TextIOWrapper) -> TextIO:
    if stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, "utf-8", "backslashreplace", line_buffering=True)
