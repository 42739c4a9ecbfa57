"""Telling from a file's content which of Plainscore's outputs it is. Its name proves nothing."""

import json
import re
import zipfile
import zlib
from enum import Enum
from pathlib import Path

REVIEW_FORMAT = "plainscore review"
MAKER = "Plainscore"  # an Office file's "last modified by", until someone else saves it

_MAKER_MARK = re.compile(rf"lastModifiedBy[^>]*>{MAKER}\b".encode())
_RESULT_KEYS = {"version", "files", "headline", "models"}
_CLAIM_KEYS = {"version", "possible", "clash", "headline", "figures"}
_LARGEST_JSON = 256_000_000
_START = 4096


class OutputKind(Enum):
    """Saved rows are not among these: once written, they are data like any other."""

    PDF = "a PDF"
    RESULT = "Plainscore’s JSON"
    REVIEW = "a saved review"
    FIGURES = "Plainscore’s workbook of figures"
    SLIDES = "Plainscore’s slides"


_OFFICE_PARTS = {"xl/workbook.xml": OutputKind.FIGURES, "ppt/presentation.xml": OutputKind.SLIDES}


def kind_of(path: Path) -> OutputKind | None:
    """None for anything else. Raises OSError."""
    with path.open("rb") as stream:
        start = stream.read(_START)
    if start.startswith(b"%PDF-"):
        return OutputKind.PDF
    if start.startswith(b"PK"):
        return _office_kind(path)
    if start.lstrip().startswith(b"{") and path.stat().st_size <= _LARGEST_JSON:
        return _json_kind(path)
    return None


def _office_kind(path: Path) -> OutputKind | None:
    try:
        with zipfile.ZipFile(path) as package, package.open("docProps/core.xml") as properties:
            is_ours = _MAKER_MARK.search(properties.read(_START * 16))
            parts = package.namelist()
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, ValueError, EOFError):
        return None
    for part, kind in _OFFICE_PARTS.items():
        if is_ours and part in parts:
            return kind
    return None


def _json_kind(path: Path) -> OutputKind | None:
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return None
    if document.get("format") == REVIEW_FORMAT:
        return OutputKind.REVIEW
    is_ours = document.keys() >= _RESULT_KEYS or document.keys() >= _CLAIM_KEYS
    return OutputKind.RESULT if is_ours else None
