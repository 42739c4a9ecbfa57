"""Bytes to text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import closing

from core import limits
from core.problems import Problem, WrongEncoding
from core.reading.datafile import DataFile
from core.text import quoted

_SAMPLE_BYTES = 1 << 16
_PIECE_BYTES = 1 << 20
# Excel for Mac still writes mac-roman. Its relatives would only be mistaken for commoner ones.
_RARE_ENCODINGS = ("mac-cyrillic", "mac-greek", "mac-iceland", "mac-latin2", "mac-turkish")
# The later bytes of an East Asian character may be ASCII letters, signs or digits, but no others.
_WORD = re.compile(rb"[0-9@-\xff]+")


def encoding_of(file: DataFile) -> str:
    """Return Python's name for the encoding that the user chose, or else for the detected one."""
    name = file.source.encoding or _detected_encoding(file)
    try:
        "".encode(name)
    except LookupError as fault:
        raise Problem(f"{quoted(name)} is not a known encoding.", "Try utf-8 or cp1252.") from fault
    return codecs.lookup(name).name


def _detected_encoding(file: DataFile) -> str:
    sample = _telling_bytes(file)
    if not sample:
        return "utf-8"
    import chardet  # slow to import, and most files are plain ASCII

    guess = chardet.detect(
        sample,
        prefer_superset=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        exclude_encodings=_RARE_ENCODINGS,
    )
    if guess["encoding"] is None:
        raise not_a_table(file)
    return guess["encoding"]


def _telling_bytes(file: DataFile) -> bytes:
    """Return the first distinct words that are not ASCII. Digits and repeats mislead chardet."""
    with closing(file.chunks(_SAMPLE_BYTES)) as chunks:
        stretch = next(chunks, b"")
        if b"\0" in stretch:
            return stretch  # UTF-16, or no text at all: either way it has no such words
        if stretch.isascii():
            stretch = next((chunk for chunk in chunks if not chunk.isascii()), b"")
        following = next(chunks, b"")
    rest_of_word = _WORD.match(following)
    if rest_of_word:
        stretch += rest_of_word[0]
    words = dict.fromkeys(_WORD.findall(stretch))
    return b"".join(word + b"\n" for word in words if not word.isascii())


def not_a_table(file: DataFile) -> Problem:
    return Problem(
        f"{quoted(file.name)} is not a table that Plainscore can read.",
        "Save the predictions as CSV or as an Excel workbook, with one row for each case.",
    )


def wrong_encoding(file: DataFile, encoding: str) -> WrongEncoding:
    return WrongEncoding(
        f"{quoted(file.name)} holds bytes that are not valid in the {encoding} encoding.",
        "Save it again as CSV UTF-8.",
        "--encoding NAME",
    )


def utf8_chunks(file: DataFile, encoding: str, size: int) -> Iterator[bytes]:
    """Yield the content as UTF-8. A file that is UTF-8 already is passed on unchecked."""
    if encoding == "utf-8":
        return file.chunks(size)
    return (text.encode() for text in _decoded(file, encoding, size))


def whole_text(file: DataFile, encoding: str) -> str:
    """Return all the text, without byte order marks: files that were joined have one each."""
    pieces = []
    length = 0
    for piece in _decoded(file, encoding, _PIECE_BYTES):
        pieces.append(piece)
        length += len(piece)
        if length > limits.UNPACKED_BYTES:
            raise Problem(
                f"{quoted(file.name)} holds more than 2 GB of text.", "Save it as CSV or Parquet."
            )
    return "".join(pieces).replace("\ufeff", "")


def _decoded(file: DataFile, encoding: str, size: int) -> Iterator[str]:
    try:
        yield from codecs.iterdecode(file.chunks(size), encoding)
    except UnicodeError as fault:
        raise wrong_encoding(file, encoding) from fault
