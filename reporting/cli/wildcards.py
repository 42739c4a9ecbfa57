"""Names such as *.csv, which Windows' shells leave to the program."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from core.names.spelling import natural_order

_LOCK = "~$"  # how the file starts that a spreadsheet program keeps beside an open one


def expanded(paths: Iterable[Path]) -> list[Path]:
    """A name that exists stands for itself. So does one that matches nothing, to be refused."""
    return [file for path in paths for file in _matches(path) or [path]]


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(path):
        return []
    # Only * and ? are wild: brackets are common in names, as in "March [final]".
    pattern = str(path).replace("[", "[[]")
    names = sorted(glob.glob(pattern), key=natural_order)  # noqa: PTH207, as it may be absolute
    return [file for file in map(Path, names) if not file.name.startswith(_LOCK)]
