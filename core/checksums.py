"""The checksum by which a report and a saved review name their data."""

import hashlib
from pathlib import Path


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def checksum_of_source(path: str, text: str = "") -> str:
    """Take a file's path, or else pasted text. A file that cannot be read has an empty one."""
    if not path:
        return hashlib.sha256(text.encode()).hexdigest()
    try:
        return checksum(Path(path)) if Path(path).is_file() else ""
    except OSError:
        return ""
