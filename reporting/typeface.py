"""The typeface of both the window and the PDF: FiraGO."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pymupdf_fonts


@cache
def unpacking() -> tuple[Future[bytes], Future[bytes]]:
    """Start unpacking the regular and the bold face. It takes a moment, so callers start it early."""
    pool = ThreadPoolExecutor(1, "typeface")
    faces = pool.submit(pymupdf_fonts.myfont, "figo"), pool.submit(pymupdf_fonts.myfont, "figbo")
    pool.shutdown(wait=False)
    return faces
