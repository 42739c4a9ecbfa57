"""The typeface of both the window and the PDF: FiraGO."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import pymupdf_fonts


class FontFiles(NamedTuple):
    """The TrueType file of each weight, once it is unpacked."""

    regular: Future[bytes]
    bold: Future[bytes]


@cache
def unpacking() -> FontFiles:
    """Start unpacking in the background. It takes a moment, so callers start it early."""
    pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="typeface")
    files = FontFiles(
        regular=pool.submit(pymupdf_fonts.myfont, "figo"),
        bold=pool.submit(pymupdf_fonts.myfont, "figbo"),
    )
    pool.shutdown(wait=False)
    return files


def file_of(bold: bool) -> bytes:
    """Return the TrueType file of one weight, waiting until it is unpacked."""
    files = unpacking()
    return (files.bold if bold else files.regular).result()
