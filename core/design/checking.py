"""A checked sample: when only some cases have a truth, what those say about the rest."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.choices.design_edits import ChooseChecked
from core.choices.model import Checked
from core.design.check_rates import Strata, cuts_followed, strata_of
from core.design.passed_over import passed_over
from core.design.returned import notes_on, returned_as, standing_for_file
from core.design.spare_columns import column_named
from core.design.unchecked import WITHOUT_TRUTH, lacks_truth, unchecked_in
from core.design.worth_notes import (
    CheckedAtRandom,
    CheckedByChoice,
    OnlyMistakesChecked,
    RandomCheckAssumed,
    SomeNeverChecked,
)
from core.labels.classes import Classes
from core.notes import Note
from core.questions import Question, Reply
from core.reading.returned.record import Returned
from core.shapes.cases import WEIGHT, Cases, Cause, Reason, Unchecked

_IN_PROPORTION = 1.1


class Checking(NamedTuple):
    cases: Cases
    checked: Checked = Checked.ALL
    notes: tuple[Note, ...] = ()


class CheckedRows(NamedTuple):
    """One set of cases, before and after the rows without a truth were left out."""

    as_read: Cases
    cases: Cases
    classes: Classes
    weight_column: str


def settle_checking(rows: CheckedRows, chosen: Checked | None, ask: bool) -> Checking:
    """With `ask`, raise a question rather than assume that the check was random."""
    cases = rows.cases
    if returned := returned_as(cases):
        return _as_drawn(rows, returned, chosen)
    if chosen is Checked.ALL:
        return Checking(cases)
    unchecked = unchecked_in(rows.as_read, cases, rows.classes)
    if chosen is Checked.SELECTED:
        return Checking(_as_selected(cases, unchecked), Checked.SELECTED, (CheckedByChoice(),))
    if unchecked is None:
        return Checking(cases)
    strata = strata_of(cases, unchecked)
    if chosen is None and (not strata.are_uneven or _blank_may_be_a_class(cases, strata)):
        return Checking(cases)
    if strata.leave_some_unseen:
        return Checking(_as_selected(cases, unchecked), Checked.SELECTED, (SomeNeverChecked(),))
    if _weights_allow_for_it(rows, strata):
        return Checking(_as_sample(cases), Checked.RANDOM, (CheckedAtRandom(),))
    if chosen is None and ask:
        raise _how_were_they_picked(cases, strata)
    if chosen is None and _found_only_mistakes(cases, strata):
        notes = (OnlyMistakesChecked(),)
        return Checking(_as_selected(cases, unchecked), Checked.SELECTED, notes)
    shares = strata.shares[strata.checked > 0]
    assumed = RandomCheckAssumed(float(shares.max()), float(shares.min()))
    note = CheckedAtRandom() if chosen else assumed
    return Checking(_as_sample(_weighted_up(cases, strata)), Checked.RANDOM, (note,))


def _as_drawn(rows: CheckedRows, returned: Returned, chosen: Checked | None) -> Checking:
    """A drawn sample is never the whole file, so it is weighted whatever was chosen."""
    cases = standing_for_file(rows.cases, returned)
    # Where a whole answer went unchecked, that is the thing to tell.
    gaps = None if returned.unseen else passed_over(returned)
    notes = tuple(notes_on(returned, gaps))
    was_picked_from = gaps is not None and gaps.spoils_the_sample and chosen is None
    may_be_only_flags = len(returned.record.strata) == 1 and chosen is None
    if chosen is Checked.SELECTED or was_picked_from:
        notes += (CheckedByChoice(),)
        unchecked = unchecked_in(rows.as_read, rows.cases, rows.classes)
    elif returned.unseen or may_be_only_flags:
        # Under the other answers, the checked cases do stand for the rest.
        is_unseen = np.isin(rows.as_read.origins[0].rows, returned.unseen_rows)
        unseen = rows.as_read.take(is_unseen)
        unchecked = unchecked_in(unseen, rows.cases, rows.classes) if is_unseen.any() else None
    else:
        return Checking(_as_sample(cases), Checked.RANDOM, notes)
    return Checking(_as_selected(cases, unchecked), Checked.SELECTED, notes)


def _blank_may_be_a_class(cases: Cases, strata: Strata) -> bool:
    """Where only one class is ever written down, a blank is no sign that nobody looked."""
    codes = cases.truth.codes
    is_partly_blank = (strata.checked > 0) & (strata.checked < strata.sizes)
    return bool(codes.min() == codes.max() and is_partly_blank.any())


def _found_only_mistakes(cases: Cases, strata: Strata) -> bool:
    """Where the cases checked least were all mistakes, they came to light by being mistakes."""
    thinnest = np.argmin(np.where(strata.checked > 0, strata.shares, np.inf))
    rows = strata.codes[strata.is_checked] == thinnest
    answers = [model.answers for model in cases.models if model.answers is not None]
    return any(np.all(each.codes[rows] != cases.truth.codes[rows]) for each in answers)


def _as_sample(cases: Cases) -> Cases:
    """Put the rows without a truth down to the check, so that they are no fault of the file."""
    left_out = tuple(
        replace(rows, cause=Cause(Reason.NOT_CHECKED))
        if rows.cause.reason in WITHOUT_TRUTH
        else rows
        for rows in cases.left_out
    )
    return replace(cases, left_out=left_out)


def _as_selected(cases: Cases, unchecked: Unchecked | None) -> Cases:
    if unchecked:
        unchecked = replace(unchecked, cuts=cuts_followed(cases, unchecked))
    return replace(_as_sample(cases), unchecked=unchecked)


def _weighted_up(cases: Cases, strata: Strata) -> Cases:
    weights = (strata.sizes / np.maximum(strata.checked, 1))[strata.codes[strata.is_checked]]
    return cases.with_column(WEIGHT, weights if cases.weights is None else weights * cases.weights)


def _weights_allow_for_it(rows: CheckedRows, strata: Strata) -> bool:
    """Whether the file's own weights already make the checked rows stand for the others."""
    cases = rows.cases
    if cases.weights is None:
        return False
    weights = cases.weights if cases.counts is None else cases.weights * cases.counts
    totals = np.bincount(strata.codes[strata.is_checked], weights, len(strata.sizes))
    per_case = (totals / np.maximum(strata.sizes, 1))[strata.checked > 0]
    if per_case.max() < _IN_PROPORTION * per_case.min():
        return True
    blank = rows.as_read.take(lacks_truth(rows.as_read, rows.classes))
    column = column_named(blank, rows.weight_column)
    if column is None or not len(blank.frame):
        return rows.as_read.table is cases.table
    return not np.any(column.numbers() > 0)


def _how_were_they_picked(cases: Cases, strata: Strata) -> Question:
    return Question(
        "How were the checked cases picked?",
        f"Only {strata.checked.sum():,} of the {strata.sizes.sum():,} cases have a truth, and "
        "some of the model’s answers were checked more often than others. Cases picked at random "
        "can stand for the rest, as when every flag was checked and a random sample of the others. "
        "Cases that drew attention, say by a complaint, cannot.",
        "--checked random or --checked selected",
        [
            # The first reply is what Enter gives, so it is the one that assumes least.
            Reply("Because they drew attention, or I do not know", ChooseChecked(Checked.SELECTED)),
            Reply("At random", ChooseChecked(Checked.RANDOM)),
        ],
        cases.table.preview,
    )


def does_it_list_only_flags(cases: Cases) -> Question:
    return Question(
        "Does the file list only the cases that the model flagged?",
        "The model gives the same answer in every row. Either the other cases were left out of "
        "the file, or it flags everything.",
        "--checked selected or --checked all",
        [
            Reply("Yes, or I do not know", ChooseChecked(Checked.SELECTED)),
            Reply("No, these are all the cases", ChooseChecked(Checked.ALL)),
        ],
        cases.table.preview,
    )
