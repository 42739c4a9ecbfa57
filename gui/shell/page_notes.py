"""The line under each page's name in the side bar, when the page has no finding."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from core.text import counted

if TYPE_CHECKING:
    from core.review import Review


class Readiness(Enum):
    READY = auto()
    FINDING = auto()
    WAITING = auto()  # the page cannot work yet


class PageNote(NamedTuple):
    text: str
    readiness: Readiness = Readiness.READY


_NEEDS_THE_MISSES = PageNote("Needs a random check", Readiness.WAITING)


def cases(review: Review) -> PageNote:
    if review.knows_only_precision:
        return PageNote("Those that were checked")
    confusion = review.focus.confusion
    wrong = confusion.counted.wrong
    if not wrong:
        return PageNote("No mistakes")
    if confusion.is_estimated:
        return PageNote(counted(wrong, "row with a mistake", "rows with a mistake"))
    return PageNote(counted(wrong, "mistake", "mistakes"))


def groups(review: Review) -> PageNote:
    from core.dataset.spare_for_groups import columns_to_group_by
    from reporting.wording.weak_spots import is_too_few

    if review.knows_only_precision:
        return _NEEDS_THE_MISSES
    if not review.groups:
        search = review.weak_spots
        if search is None:
            return PageNote("Searching…")
        if search.spots:  # told as a change, and so no finding of their own
            return PageNote(counted(len(search.spots), "weak spot", "weak spots"))
        if search.columns:
            return PageNote("Too few to tell" if is_too_few(search) else "No weak spot found")
        if columns_to_group_by(review.focus.cases):
            return PageNote("Choose a column")
        return PageNote("Needs a column", Readiness.WAITING)
    if not review.groups.tested:
        return PageNote("Too few to compare")
    return PageNote("The groups differ" if review.groups.findings else "No clear gap")


def over_time(review: Review) -> PageNote:
    from reporting.wording.change.claims import short
    from reporting.wording.change.teller import Teller

    if review.knows_only_precision:
        return _NEEDS_THE_MISSES
    if not review.history:
        return PageNote("Needs a date", Readiness.WAITING)
    if not review.has_periods:
        return _NEEDS_THE_MISSES
    teller = Teller.of(review)
    return PageNote(short(teller) if teller else "Comparing…")


def models(review: Review) -> PageNote:
    if len(review.models) == 1 and review.knows_only_precision:
        return _NEEDS_THE_MISSES
    if len(review.models) == 1:
        return PageNote("Add one to compare", Readiness.WAITING)
    return PageNote(f"{len(review.models):,} side by side")


def cutoff(review: Review) -> PageNote:
    from reporting.sections.cutoff import usable_curve
    from reporting.wording.automation import Handover
    from reporting.wording.numbers import cutoff_text

    model = review.focus
    if review.knows_only_precision:
        return _NEEDS_THE_MISSES
    if usable_curve(model) and model.cutoff:
        return PageNote(f"Now at {cutoff_text(model.cutoff.value)}")
    if usable_curve(model):
        return PageNote("Find more, or flag less")
    if handover := Handover.of(review):
        return PageNote(handover.short)
    if review.grounds:
        return PageNote("What can we automate?")
    if review.dataset.tagging:
        return PageNote("Not with several tags", Readiness.WAITING)
    if model.curve:
        return PageNote("Needs both kinds of case", Readiness.WAITING)
    if model.predictions.scoring.by_class and not model.task.seeks_class:
        return PageNote("Needs a class to look for", Readiness.WAITING)
    return PageNote("Needs scores", Readiness.WAITING)


def what_if(review: Review) -> PageNote:
    from core.analysis.targets import Outcome, check_targets
    from reporting.wording.class_targets import kind_of

    scenario = review.choices.scenario
    if each_class := review.class_targets:
        met = each_class.counts[Outcome.MET]
        return PageNote(
            f"{met:,} of {len(each_class.results):,} {kind_of(each_class).many} on target"
        )
    if not scenario.targets:
        return PageNote("Set a target")
    if review.knows_only_precision:
        return PageNote(counted(len(scenario.targets), "target set", "targets set"))
    checks = check_targets(review.focus, scenario)
    met = sum(check.outcome is Outcome.MET for check in checks)
    if met == len(checks):
        return PageNote(counted(met, "target met", "targets met"))
    return PageNote(counted(len(checks) - met, "target not settled", "targets not settled"))


def data(review: Review) -> PageNote:
    if left_out := review.dataset.rows_left_out:
        return PageNote(counted(left_out, "row left out", "rows left out"))
    if review.notes:
        return PageNote(counted(len(review.notes), "note on the reading", "notes on the reading"))
    return PageNote("Read as it stands")


def report(review: Review) -> PageNote:
    return PageNote("One page, or slides" if review.choices.report.brief else "A PDF, or slides")
