"""Where the user's files are, and where outputs are suggested."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from core.choices.model import Source
from core.output import free_name
from gui.state.session import Session
from resources.samples import SAMPLES


def own_paths(session: Session) -> list[Path]:
    """Return the user's files behind the open review: the saved review, or else its data."""
    if session.opening.saved_as:
        return [session.opening.saved_as]
    return _own_among(session.choices.sources)


def are_own_files(sources: Sequence[Source]) -> bool:
    return 0 < len(sources) == len(_own_among(sources))


def _own_among(sources: Sequence[Source]) -> list[Path]:
    samples = [sample.path for sample in SAMPLES]
    paths = [Path(source.path) for source in sources if source.path]
    return [path for path in paths if path not in samples]


def documents_folder() -> Path:
    location = QStandardPaths.StandardLocation.DocumentsLocation
    folder = Path(QStandardPaths.writableLocation(location))
    return folder if folder.is_dir() else Path.home()


def working_folder(session: Session) -> Path:
    """Return where outputs go: beside the user's file, else among their documents."""
    paths = own_paths(session)
    return paths[0].parent if paths else documents_folder()


def suggested_path(session: Session, last_word: str, suffix: str) -> Path:
    """Return a path that is not taken, such as "invoices review.pdf" for "invoices.csv"."""
    named_after = session.opening.saved_as or Path(session.choices.sources[0].name)
    stem = named_after.stem
    if session.review:
        from reporting.wording.periods import main_stem, with_period

        stem = stem if session.opening.saved_as else main_stem(session.review)
        stem = with_period(stem, session.review)
    return free_name(working_folder(session), f"{stem} {last_word}".strip(), suffix)
