"""Saved reviews: every choice in a small JSON file that refers to its data by path and checksum."""

import glob
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from core.checksums import checksum
from core.choices.model import Choices, is_review
from core.choices.own_words import data_mark, marked
from core.choices.saved_format import choices_from_json, from_json, to_json
from core.output import write_whole
from core.output_kinds import REVIEW_FORMAT
from core.problems import Problem
from core.text import quoted, quoted_list

FORMAT_VERSION = 2  # it only adds fields to version 1, whose files take the defaults for those
_MOST_FILES_SEARCHED = 50


@dataclass(frozen=True)
class SavedReview:
    choices: Choices
    checksums: tuple[str, ...]  # one for each source

    @property
    def mark(self) -> str:
        return data_mark(self.choices, self.checksums)

    def with_path(self, index: int, path: Path) -> "SavedReview":
        sources = list(self.choices.sources)
        sources[index] = replace(sources[index], path=str(path))
        return replace(self, choices=replace(self.choices, sources=tuple(sources)))


class DataDiffers(Problem):
    """The data file is not where it was, or not what it was."""

    def __init__(self, saved: SavedReview, index: int, missing: bool) -> None:
        source = saved.choices.sources[index]
        name = quoted(source.name)
        if missing:
            what = f"The review’s data file, {name}, is no longer in {Path(source.path).parent}."
        else:
            what = f"The review’s data file, {name}, has changed since the review was saved."
        super().__init__(
            what,
            "Find the file that was reviewed, or repeat the review on other data.",
            "plainscore report REVIEW FILE",
        )
        self.saved = saved
        self.index = index
        self.missing = missing


class SavedElsewhere(Problem):
    """Saving would erase what another window, or another person, has saved."""


def check_is_as_last_seen(path: Path, last_seen: Choices, to_save: Choices) -> None:
    """Refuse to save over a review that has changed since it was opened or last saved here."""
    if not path.exists():
        return
    with suppress(Problem):  # what cannot be read may be a newer Plainscore's work
        if _wherever_kept(load(path).choices) in map(_wherever_kept, (last_seen, to_save)):
            return
    raise SavedElsewhere(
        f"{quoted(path.name)} was changed in another window, or by someone else.",
        "Saving over it would erase that work. Save yours as a copy, and both are kept.",
    )


def _wherever_kept(choices: Choices) -> Choices:
    """Data that was moved and found again is no change to the review."""
    sources = tuple(replace(source, path="") for source in choices.sources)
    return _with_paths(replace(choices, sources=sources), os.path.realpath)


class SavedForOtherData(Problem):
    """Saving would replace the review of other data, such as last month's."""


def check_is_for_same_data(path: Path, to_save: SavedReview) -> None:
    if path.exists() and load(path).mark != to_save.mark:
        raise SavedForOtherData(
            f"{quoted(path.name)} is the review of the data as it was before.",
            "The data, or the choice of rows, is no longer the same. "
            "Save this as a new review, and both are kept.",
        )


def review_among(paths: Sequence[Path]) -> Path | None:
    """Return the saved review among files that were given together. The others are its data."""
    reviews = list(dict.fromkeys(filter(is_review, paths)))
    if len(reviews) > 1:
        raise Problem(
            f"{quoted_list(path.name for path in reviews)} are each a saved review.",
            "Open one review at a time, alone or with new data.",
        )
    return reviews[0] if reviews else None


def save(path: Path, saved: SavedReview, *, confirmed: bool = False) -> None:
    def relative(name: str) -> str:
        try:
            return Path(os.path.relpath(Path(name).resolve(), path.resolve().parent)).as_posix()
        except ValueError:  # on another Windows drive
            return Path(name).resolve().as_posix()

    document = {
        "format": REVIEW_FORMAT,
        "version": FORMAT_VERSION,
        "checksums": saved.checksums,
        "choices": to_json(_with_paths(saved.choices, relative)),
    }
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    content = text.encode(errors="backslashreplace")
    write_whole(path, content, saved.choices.input_paths, confirmed=confirmed)


def load(path: Path) -> SavedReview:
    """Read a review, with its paths made absolute. Its data is not looked at."""
    name = quoted(path.name)
    try:
        saved = _from_document(json.loads(path.read_bytes()), name)
    except OSError as fault:
        raise Problem(
            f"{name} could not be opened ({fault.strerror}).", "Check that it has not been moved."
        ) from fault
    except (ValueError, KeyError, TypeError, RecursionError, OverflowError) as fault:
        raise Problem(
            f"{name} is damaged, or is not a Plainscore review.",
            "It was not changed. Use a backup copy, or open the data file and make the choices "
            "again.",
        ) from fault
    folder = path.resolve().parent
    choices = _with_paths(saved.choices, lambda relative: os.path.normpath(folder / relative))
    return replace(saved, choices=choices)


def _from_document(document: Any, name: str) -> SavedReview:
    if document["format"] != REVIEW_FORMAT:
        raise ValueError("it is not a review")
    version = from_json(int, document["version"])
    if version > FORMAT_VERSION:
        raise Problem(
            f"{name} was saved by a newer Plainscore.",
            "Update Plainscore to open it. It was not changed.",
        )
    choices = choices_from_json(document["choices"])
    checksums = from_json(tuple[str, ...], document["checksums"])
    if version < 1 or not choices.sources or len(choices.sources) != len(checksums):
        raise ValueError("it has no version, or names no data")
    # Words without a mark were written for the data that they were saved with.
    report = marked(choices.report, choices.report.written_for or data_mark(choices, checksums))
    return SavedReview(replace(choices, report=report), checksums)


def _with_paths(choices: Choices, convert: Callable[[str], str]) -> Choices:
    sources = tuple(
        replace(source, path=convert(source.path)) if source.path else source
        for source in choices.sources
    )
    report = choices.report
    if report.logo:
        report = replace(report, logo=convert(report.logo))
    return replace(choices, sources=sources, report=report)


def with_data_found(saved: SavedReview, folder: Path) -> SavedReview:
    """Check each data file. One that was moved to `folder`, or renamed there, is found again."""
    for index, source in enumerate(saved.choices.sources):
        if not source.path:
            continue
        path = Path(source.path)
        found = _find(path, saved.checksums[index], folder)
        if found is None:
            raise DataDiffers(saved, index, missing=not path.exists())
        saved = saved.with_path(index, found)
    return saved


def _find(path: Path, wanted: str, folder: Path) -> Path | None:
    places = [path]
    if not path.exists():
        places = [folder / path.name, *sorted(folder.glob(f"*{glob.escape(path.suffix)}"))]
    for place in places[:_MOST_FILES_SEARCHED]:
        try:
            if place.is_file() and checksum(place) == wanted:
                return place
        except OSError:
            continue
    return None
