"""The sentence that says how weights and rows that belong together were allowed for."""

from collections.abc import Iterator
from typing import NamedTuple

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.measures import ACCURACY, PRECISION, RECALL, SPECIFICITY, Measure
from core.stats.rates import Rate
from core.text import counted, quoted
from reporting.document import Link, Paragraph
from reporting.places import DataPart
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.numbers import percent_span, percents_apart
from reporting.wording.voice import Voice

_NOTICEABLE = 0.01
_LARGE = 0.05
_FEW_ROWS = 100
_TO_DATA = (Link("Change this", DataPart.HOW_CHOSEN),)


class _Shift(NamedTuple):
    """One figure as it is, and as it would be with the rows taken as plain."""

    name: str
    rate: Rate

    @property
    def plain(self) -> Rate:
        return self.rate.counted

    @property
    def flattery(self) -> float:
        return self.plain.value - self.rate.value

    @property
    def widening(self) -> float:
        own, plain = self.rate.range(), self.plain.range()
        return (own.high - own.low) - (plain.high - plain.low)


def design_sentence(review: Review) -> list[Paragraph]:
    """Say what was done and how much it mattered. A plain file gets nothing."""
    model = review.focus
    sampling = model.cases.sampling
    if sampling is None or review.knows_only_precision:
        return []
    if not model.confusion.is_estimated and not review.dataset.design.cluster:
        return []  # only a case's own tags belong together
    shifts = _shifts(Voice.of(review))
    if model.confusion.is_estimated:
        text = f"{_weighted(review)}; {_how_far_it_moved(shifts)}."
        if sampling.is_rescaled:
            text += " The weights give only proportions, so the lightest rows count as one each."
        return [Paragraph(text, "Counts are estimates.", links=_TO_DATA)]
    return [Paragraph(f"{_belonging(review)}: {_how_far_it_widened(shifts)}.", links=_TO_DATA)]


def allowance_for_units(review: Review) -> list[Paragraph]:
    """Explain, beside a comparison, why so many rows settle so little."""
    if review.focus.cases.clusters is None or not review.dataset.design.cluster:
        return []
    text = (
        f"{_belonging(review)}, and so do the tests. "
        "More of those would settle more than further rows from the same ones."
    )
    return [Paragraph(text, quiet=True)]


def sampled_methods(review: Review) -> Iterator[str]:
    """Describe the ranges and the tests, for the page on data and method."""
    model = review.focus
    yield (
        "Likely ranges allow for the luck of the sample only. They assume cases that resemble "
        "future ones, correct true labels, and a model that was not trained on these cases. They "
        f"are {RANGE_LEVEL} Wilson score intervals, on the number of separate, equal cases that "
        "would tell as much as these rows."
    )
    if model.confusion.is_estimated:
        yield (
            "Every figure is weighted. Each range allows for one more row of the largest weight "
            "that it could hold, since a sample can miss rare mistakes altogether."
        )
    if model.cases.clusters is not None:
        column = review.dataset.design.cluster
        alike = f"rows of one {quoted(column)}" if column else "tags of one case"
        yield (
            f"How alike the {alike} are is measured by "
            "leaving out each in turn (the jackknife), with Student’s t for their number."
        )
    if review.knows_only_precision:
        return
    yield "The test against guessing allows for the same."
    if review.comparison or review.groups:
        yield (
            "So do comparisons: models on the same cases by a score test on the cases that only "
            "one got right, and groups or separate cases by Newcombe’s range. Holm’s method "
            "adjusts the tests that decide."
        )


def _shifts(voice: Voice) -> list[_Shift]:
    card = voice.card
    shifts = [_Shift(ACCURACY.noun, card.confusion.accuracy_rate)]
    if card.task.seeks_class:
        for measure in (RECALL, PRECISION, SPECIFICITY):
            shifts.append(_Shift(measure.noun, measure.rate(card.binary)))
    elif card.confusion.is_estimated:
        index = _class_moved_most(card, RECALL)
        name = f"{RECALL.noun} for {voice.label(index)}"
        shifts.append(_Shift(name, RECALL.rate(card.confusion.binary(index))))
    return [shift for shift in shifts if shift.rate.whole]


def _class_moved_most(card: Scorecard, measure: Measure) -> int:
    weighted = measure.of_each_class(card.confusion)
    plain = measure.of_each_class(card.confusion.counted)
    return max(weighted, key=lambda index: abs(weighted[index] - plain[index]))


def _weighted(review: Review) -> str:
    model = review.focus
    design = review.dataset.design
    rows = _rows(review)
    few = _few_behind_the_misses(model)
    if design.weight:
        words = f"They rest on {rows}{few}, weighted by {quoted(design.weight)}"
    else:
        words = f"They rest on the {rows} checked{few}, weighted to stand for the unchecked too"
    if model.cases.clusters is not None and design.cluster:
        words += f", and the ranges allow for {_units(review)}"
    return words


def _few_behind_the_misses(card: Scorecard) -> str:
    if not card.task.seeks_class:
        return ""
    misses = card.error_rate(ErrorKind.MISSES)
    rows = misses.counted.part
    return f" (the misses on {rows})" if 0 < rows < min(misses.part, _FEW_ROWS) else ""


def _rows(review: Review) -> str:
    tags = review.focus.tag_figures
    return counted(len(tags.truth if tags else review.focus.cases.frame), "row", "rows")


def _belonging(review: Review) -> str:
    rows = _rows(review)
    return f"The ranges allow for the {rows} having {_units(review)}"


def _units(review: Review) -> str:
    units = counted(review.focus.confusion.accuracy_rate.units, "value", "different values")
    return f"only {units} of {quoted(review.dataset.design.cluster)}"


def _how_far_it_moved(shifts: list[_Shift]) -> str:
    """A figure that the plain rows would flatter matters more than one that they would wrong."""
    moved = [shift for shift in shifts if abs(shift.flattery) >= _NOTICEABLE]
    if not moved:
        return _how_far_it_widened(shifts)
    most = max(moved, key=lambda shift: (shift.flattery >= _LARGE, abs(shift.flattery)))
    own, plain = percents_apart(most.rate.value, most.plain.value)
    return f"with every row counted once, {most.name} would look like {plain} instead of {own}"


def _how_far_it_widened(shifts: list[_Shift]) -> str:
    most = max(shifts, key=lambda shift: shift.widening)
    if most.widening < _NOTICEABLE:
        return "that changes little"
    own, plain = (percent_span(*rate.range(), 0) for rate in (most.rate, most.plain))
    return f"{most.name} is likely {own}, where separate cases would give {plain}"
