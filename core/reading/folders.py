"""From the paths that the user gave to sources. A folder stands for the data files in it."""

from collections.abc import Iterable
from pathlib import Path

from core.choices.model import Source
from core.names.spelling import natural_order
from core.output_kinds import kind_of
from core.problems import Problem
from core.reading.formats import OFFERED_SUFFIXES
from core.text import quoted

_AS_OFTEN_PROSE = (".md", ".txt", ".html", ".htm")
_MAY_BE_OURS = (".json", ".xlsx")


def sources_at(paths: Iterable[Path]) -> tuple[Source, ...]:
    return Source.of_paths(file for path in paths for file in _files_at(path))


def _files_at(path: Path) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
        found = [each for each in path.iterdir() if _may_hold_data(each)]
    except OSError:
        return [path]  # and opening it says what is wrong
    tables = [each for each in found if each.suffix.lower() not in _AS_OFTEN_PROSE]
    if not found:
        raise Problem(
            f"The folder {quoted(path.absolute().name)} holds no file that Plainscore reads.",
            "Choose the files of predictions, or the folder that holds them.",
        )
    return sorted(tables or found, key=lambda each: natural_order(each.name))


def _may_hold_data(path: Path) -> bool:
    """Leave out hidden files, a spreadsheet program's locks, and Plainscore's own outputs."""
    suffix = path.suffix.lower()
    if path.name.startswith((".", "~$")) or suffix not in OFFERED_SUFFIXES or not path.is_file():
        return False
    return suffix not in _MAY_BE_OURS or kind_of(path) is None
