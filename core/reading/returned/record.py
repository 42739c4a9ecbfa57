"""How a sample was drawn, and what the model said: the part of its workbook that is out of sight.

Every cell is text and every row starts with a tag, so that saving it again changes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.choices.model import Roles
from core.stats.arrays import Floats

RECORD_SHEET = "Plainscore record"
KEY_COLUMN = "Plainscore key"
TRUTH_HEADER = "Truth"
NO_TAGS = "no tags"
TAG_SEPARATOR = "; "
_FORMAT = ["Plainscore sample", "1"]


class Stratum(NamedTuple):
    """The cases with one answer or, where the model gives only scores, in one band of them."""

    name: str
    size: int  # in the whole file


class DrawnCase(NamedTuple):
    stratum: int
    cells: tuple[str, ...]  # the models' answers, and then their scores


@dataclass(frozen=True)
class DrawRecord:
    file: str
    seed: int
    labels: tuple[str, ...]  # those offered to the checker
    answers: tuple[str, ...]  # the models' columns
    scores: tuple[str, ...]
    strata: tuple[Stratum, ...]
    cases: dict[str, DrawnCase]  # by key, in the order in which they were handed out
    has_tags: bool = False  # a case may have several of the labels

    @property
    def total(self) -> int:
        return sum(stratum.size for stratum in self.strata)

    def as_rows(self) -> Iterator[Sequence[str]]:
        yield _FORMAT
        yield ["drawn", str(len(self.cases)), str(self.seed), self.file]
        if self.has_tags:
            yield ["tags"]
        yield from (["label", label] for label in self.labels)
        yield from (["answer", name] for name in self.answers)
        yield from (["score", name] for name in self.scores)
        yield from (["stratum", name, str(size)] for name, size in self.strata)
        for key, case in self.cases.items():
            yield ["case", key, str(case.stratum), *case.cells]

    @staticmethod
    def of_rows(rows: Iterable[list[str]]) -> "DrawRecord":
        """Raises ValueError or LookupError unless the rows are whole."""
        tagged = defaultdict(list)
        for tag, *cells in rows:
            tagged[tag].append(cells)
        size, seed, file, *_ = tagged["drawn"][0]
        answers = tuple(cells[0] for cells in tagged["answer"])
        scores = tuple(cells[0] for cells in tagged["score"])
        strata = tuple(Stratum(cells[0], int(cells[1])) for cells in tagged["stratum"])
        width = len(answers) + len(scores)
        cases = {}
        for key, stratum, *cells in tagged["case"]:
            cases[key] = DrawnCase(int(stratum), tuple((cells + [""] * width)[:width]))
        is_whole = {case.stratum for case in cases.values()} == set(range(len(strata)))
        if tagged[_FORMAT[0]][0][0] != _FORMAT[1] or len(cases) != int(size) or not is_whole:
            raise ValueError("the record is not whole")
        labels = tuple(cells[0] for cells in tagged["label"])
        return DrawRecord(file, int(seed), labels, answers, scores, strata, cases, "tags" in tagged)


@dataclass(frozen=True)
class OddRows:
    """What the checker did otherwise than was asked."""

    doubled: list[int] = field(default_factory=list)
    strangers: list[int] = field(default_factory=list)  # were not drawn
    unlisted: list[int] = field(default_factory=list)  # have a class of the checker's own
    remarks: list[int] = field(default_factory=list)  # have words that were not taken as a truth
    respelt: dict[str, str] = field(default_factory=dict)  # what was typed, and the label meant


@dataclass(frozen=True, eq=False)
class Returned:
    """What came back. Rows are numbered as in the sheet that was filled in."""

    record: DrawRecord
    roles: Roles
    weights: Floats  # by row number
    checked: tuple[int, ...]  # by stratum
    unseen_rows: tuple[int, ...]  # those of the strata in which nothing was checked
    has_truth: tuple[bool, ...]  # in the order in which the cases were handed out
    columns: dict[str, list[str]]  # the file's own, in that order; blank for a deleted row
    odd: OddRows

    @property
    def unseen(self) -> list[Stratum]:
        pairs = zip(self.record.strata, self.checked, strict=True)
        return [stratum for stratum, checked in pairs if not checked]

    @property
    def only_needs_filling_in(self) -> bool:
        """Whether it has gaps, and would stand for a whole file without them."""
        return len(self.record.strata) > 1 and not all(self.has_truth)
