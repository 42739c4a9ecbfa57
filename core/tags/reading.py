"""From cells that list tags to sets of tags, or to the one true tag that an answer is held to."""

from collections import Counter
from dataclasses import replace
from sys import intern
from typing import NamedTuple

import numpy as np
import pandas as pd

from core.choices.label_edits import ReadTags
from core.choices.model import LabelRules, TagReading
from core.columns.plan import ModelColumns
from core.dataset.tagging import ABSENT, PRESENT, Tagging
from core.labels.classes import Classes, LabelCounts, find_classes
from core.names.spelling import is_missing
from core.names.tag_lists import Splitter, spaces_may_separate, splitter_for
from core.notes import Note
from core.problems import Problem
from core.questions import Question, Reply
from core.reading.categories import category_sizes, labelled
from core.shapes.cases import TAGS, TRUTH, Cases, Model, Shaped
from core.stats.arrays import Ints, Mask
from core.stats.tag_sets import TagSets
from core.tags.either import held_to_one
from core.tags.notes import BlankRowsSkipped, EitherTagCounts, TagScoresUnused, TagsRead
from core.text import quoted

_WORDS_FOR_NONE = frozenset({"none", "no tags", "no tag", "no labels", "-", "–"})
_UNKNOWN = -1
_EMPTY = 0  # the code of the set without tags
_LEAST_BLANK_AGREEMENT = 0.25
_MOST_HEDGED = 0.25

_Split = dict[str, list[str]]  # each cell's tags, as spelt


class Tagged(NamedTuple):
    """With a `tagging`, the cases' labels say only whether they have any tag."""

    shaped: Shaped
    tagging: Tagging | None


class _Cells(NamedTuple):
    """How many rows have each cell."""

    truth: Counter[str]
    answers: Counter[str]

    @staticmethod
    def of(shaped: Shaped) -> "_Cells":
        cells = _Cells(Counter(), Counter())
        for cases in shaped.case_sets:
            cells.truth.update(category_sizes(cases.truth))
            for model in cases.models:
                if model.answers is not None:
                    cells.answers.update(category_sizes(model.answers[~model.answers.isna()]))
        return cells

    @property
    def distinct(self) -> list[str]:
        return list({**self.truth, **self.answers})

    def split(self, splitter: Splitter) -> _Split:
        # Interned, a tag is held once, however many cells have it.
        split = {cell: list(map(intern, splitter.tags_in(cell))) for cell in self.distinct}
        for cell, tags in split.items():
            if len(tags) == 1 and tags[0].casefold() in _WORDS_FOR_NONE:
                split[cell] = []
        return split


def read_tags(shaped: Shaped, rules: LabelRules) -> Tagged | None:
    """Return None if each case has one class."""
    if rules.tags is TagReading.NO or any(cases.tallied for cases in shaped.case_sets):
        return None
    cells = _Cells.of(shaped)
    split = cells.split(splitter_for(cells.distinct, is_sure=rules.tags is not None))
    reading = rules.tags or _likeliest(cells, split)
    if reading is None:
        _ask_about_spaces(cells)
        return None
    if rules.tags is None and _are_records(split):
        raise _do_they_list_tags(shaped)
    _check_has_answers(shaped, cells)
    if reading is TagReading.EITHER:
        classes = _tags_as_classes(shaped, cells, split, replace(rules, unsure=()))
        return Tagged(_with_either_right(shaped, cells, split, classes), None)
    classes = _tags_as_classes(shaped, cells, split, rules)
    return _with_sets(shaped, cells, split, _without_unsure(classes))


def _likeliest(cells: _Cells, split: _Split) -> TagReading | None:
    if not any(len(split[cell]) > 1 for cell in cells.truth):
        return TagReading.SEVERAL if _often_lists_true_classes(cells, split) else None
    has_lists = any(len(split[cell]) > 1 for cell in cells.answers)
    return TagReading.SEVERAL if has_lists else TagReading.EITHER


def _are_records(split: _Split) -> bool:
    """Lists of one length whose places never share a value are fields: a reply and its status."""
    lists = [parts for parts in split.values() if parts]
    if len({len(parts) for parts in lists}) > 1:
        return False
    by_place = [set(values) for values in zip(*lists, strict=True)]
    return sum(map(len, by_place)) == len(set().union(*by_place))


def _do_they_list_tags(shaped: Shaped) -> Question:
    return Question(
        f"Does {quoted(shaped.first.plans[0].truth)} list the true tags of each case?",
        "Its lists all have one length, and each place in them has values of its own, as the "
        "fields of a record do. If it is not the truth, choose other columns.",
        f"--tags {TagReading.SEVERAL.value}, --tags {TagReading.NO.value} or --actual COLUMN",
        [
            Reply("Each list is one class", ReadTags(TagReading.NO)),
            Reply("Several tags", ReadTags(TagReading.SEVERAL)),
        ],
    )


def _often_lists_true_classes(cells: _Cells, split: _Split) -> bool:
    """A model that hedges now and then still gives one class."""
    true = {tag.casefold() for cell in cells.truth for tag in split[cell]}
    lists = 0
    for cell, rows in cells.answers.items():
        if sum(tag.casefold() in true for tag in split[cell]) > 1:
            lists += rows
    return lists > _MOST_HEDGED * cells.answers.total()


def _ask_about_spaces(cells: _Cells) -> None:
    if not spaces_may_separate(cells.distinct):
        return
    split = cells.split(splitter_for(cells.distinct, is_sure=True))
    if reading := _likeliest(cells, split):
        sizes = cells.truth + cells.answers
        example = max((cell for cell in sizes if len(split[cell]) > 1), key=sizes.__getitem__)
        raise Question(
            f"Is {quoted(example)} one class, or several tags?",
            "Such words also occur alone, so the spaces may stand between tags.",
            f"--tags {reading.value}, or --tags {TagReading.NO.value}",
            [Reply("Several tags", ReadTags(reading)), Reply("One class", ReadTags(TagReading.NO))],
        )


def _check_has_answers(shaped: Shaped, cells: _Cells) -> None:
    if not cells.answers:
        raise Problem(
            f"The truth in {shaped.first.table.place} has tags, and the model gives only scores.",
            "Add the tags that the model gave: in one column, or as 0 and 1 in a column for each.",
            f"--tags {TagReading.NO.value} to take each cell as one class",
        )


def _tags_as_classes(shaped: Shaped, cells: _Cells, split: _Split, rules: LabelRules) -> Classes:
    """Tags are tidied, merged, renamed and kept private just as classes are."""
    truth: Counter[str] = Counter()
    answers: Counter[str] = Counter()
    for tags, sizes in ((truth, cells.truth), (answers, cells.answers)):
        for cell, rows in sizes.items():
            for tag in split[cell]:
                tags[tag] += rows
    counts = LabelCounts(truth, answers, Counter, shaped.first.plans[0].truth)
    return find_classes(counts, rules)


def _without_unsure(classes: Classes) -> Classes:
    """It is no tag, so an answer that holds nothing else is no answer."""
    tags = {each: index for each, index in classes.of_answer.items() if index != classes.unsure}
    return replace(classes, members=classes.proper, of_answer=tags, unsure=None)


def _with_either_right(shaped: Shaped, cells: _Cells, split: _Split, classes: Classes) -> Shaped:
    several = {cell for cell in cells.truth if len(split[cell]) > 1}
    case_sets = tuple(held_to_one(cases, split, classes) for cases in shaped.case_sets)
    rows = sum(cells.truth[cell] for cell in several)
    return Shaped(case_sets, (*shaped.notes, *([EitherTagCounts(rows)] if rows else [])))


class _SetCoder:
    """Gives each distinct set of tags a code, the same in every column."""

    def __init__(self, split: _Split) -> None:
        self._split = split
        self.sets: dict[tuple[int, ...], int] = {(): _EMPTY}

    def coded(self, column: pd.Categorical, indices: dict[str, int], blank: int) -> Ints:
        codes = [self._code(cell, indices) if cell.strip() else blank for cell in column.categories]
        return np.array([*codes, _UNKNOWN], np.int32).take(column.codes)

    def _code(self, cell: str, indices: dict[str, int]) -> int:
        spelt = self._split.get(cell, ())
        own = tuple(sorted({indices[tag] for tag in spelt if tag in indices}))
        if spelt and not own:  # it holds only words for "missing"
            return _UNKNOWN
        return self.sets.setdefault(own, len(self.sets))


def _with_sets(shaped: Shaped, cells: _Cells, split: _Split, classes: Classes) -> Tagged:
    coder = _SetCoder(split)
    spells_none_out = any(not split[cell] and not is_missing(cell) for cell in cells.truth)
    case_sets = []
    blank_truths = 0
    for cases in shaped.case_sets:
        models = tuple(
            _giving(model, coder.coded(model.answers, classes.of_answer, _EMPTY))
            for model in cases.models
            if model.answers is not None
        )
        truth = coder.coded(cases.truth, classes.of_truth, _UNKNOWN)
        blanks = [cell for cell in cases.truth.categories if not cell.strip()]
        is_blank = cases.truth.isin(blanks)
        said = [model.tags for model in models if model.tags is not None]
        if not spells_none_out and any(_blank_means_none(is_blank, tags) for tags in said):
            truth[is_blank] = _EMPTY
            blank_truths += int(is_blank.sum())
        frame = cases.frame.copy(deep=False)
        frame[TRUTH] = _has_any(truth)
        frame[TAGS] = truth
        if models:
            case_sets.append(replace(cases, frame=frame, models=models))
    notes: list[Note] = [TagsRead(len(classes.members), blank_truths), *classes.notes]
    scorers = [m.name for cases in shaped.case_sets for m in cases.models if m.answers is None]
    if blank_rows := sum(map(_blank_rows_among, shaped.case_sets)):
        notes.append(BlankRowsSkipped(blank_rows))
    if scorers:
        notes.append(TagScoresUnused(tuple(scorers)))
    tagging = Tagging(classes, TagSets.of(list(coder.sets), len(classes.members)))
    return Tagged(Shaped(tuple(case_sets), (*shaped.notes, *notes)), tagging)


def _blank_rows_among(cases: Cases) -> int:
    """Count them only where a blank cell has a meaning, and no other column marks a case."""
    rows = cases.origins[0].rows
    if len(cases.table.names) > 1 + len(cases.models) or cases.left_out:
        return 0
    if all(cell.strip() for cell in category_sizes(cases.truth)):
        return 0
    return int(np.ptp(rows)) + 1 - len(rows)


def _giving(model: Model, tags: Ints) -> Model:
    """One score or confidence cannot speak for several tags, so only the answers stay."""
    columns = ModelColumns(model.columns.answer)
    return Model(model.name, columns, _has_any(tags), pd.DataFrame(), model.origin, tags)


def _blank_means_none(is_blank: Mask, answers: Ints) -> bool:
    """A blank truth may also be one that nobody gave. The model could not foresee those."""
    if not is_blank.any() or is_blank.all():
        return False
    gives_none = answers == _EMPTY
    agreement = gives_none[is_blank].mean() - gives_none[~is_blank].mean()
    return bool(agreement >= _LEAST_BLANK_AGREEMENT)


def _has_any(codes: Ints) -> pd.Categorical:
    return labelled(np.sign(codes).astype(np.int8) + 1, ["", ABSENT, PRESENT])
