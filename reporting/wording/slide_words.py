"""The words that only the slides need: titles where the report has no headline, and notes."""

from collections.abc import Callable

from core.analysis.scorecard import FLATTERING_GAP
from core.stats.measures import ACCURACY, PRECISION, RECALL, SPECIFICITY, Measure
from core.text import agree, capital, counted, listed
from reporting.wording.estimates import figure
from reporting.wording.numbers import percent
from reporting.wording.phrases import counts_of
from reporting.wording.voice import Voice

ONLY_PRECISION = "Of the five measures, only precision can be known."
NO_MEASURE = "None of the five measures can be known."
TARGETS_NEED_A_CHECK = "Targets for the whole model need a random check."
NO_BETTER_MODEL = "Precision alone cannot show which model is better."
HOW_TO_FIND_OUT = "A random check would show what is missed."
ABOUT_RANGES = (
    "Where a bar has a whisker, that is the figure’s likely range: other cases of the same kind "
    "would give a somewhat different figure, and the true one probably lies within the whisker."
)


def measures_title(voice: Voice, noun_of: Callable[[Measure], str]) -> str:
    """Set accuracy against the rates that it hides, or else beside all three."""
    card = voice.card
    estimates = {measure: card.estimate(measure) for measure in (RECALL, PRECISION, SPECIFICITY)}
    # Only the chart has room to say which classes a mean skips.
    rates = {measure: each.value for measure, each in estimates.items() if not each.skips_classes}
    clauses = []
    hidden = []
    for measure, value in rates.items():
        clause = f"{noun_of(measure)} is {figure(measure, value)}"
        clauses.append(
            clause if value is None else f"{noun_of(measure)}\u00a0{figure(measure, value)}"
        )
        if value is not None and card.confusion.accuracy - value >= FLATTERING_GAP:
            hidden.append(clause)
    accuracy = f"accuracy is {figure(ACCURACY, card.confusion.accuracy)}"
    title = f"{accuracy}, but {listed(hidden)}." if hidden else f"{listed([accuracy, *clauses])}."
    if card.abstains:
        title = f"among those answered, {title}"
    return f"By estimate, {title}" if card.confusion.is_estimated else capital(title)


def weakest_class_title(voice: Voice) -> str:
    """The lowest of many figures may be low by luck, so this speaks of the file alone."""
    index, measure, rate = voice.card.weakest
    lowest = f"{measure.noun} is {percent(rate.value, 0)} ({counts_of(rate)})"
    return f"In this file, no class does worse than {voice.label(index)}: its {lowest}."


def cautions_title(count: int) -> str:
    return f"There {agree(count, 'is', 'are')} {counted(count, 'reason', 'reasons')} for caution."


def some_models(shown: int, total: int) -> str:
    return f"These are {shown} of the {total} models. The exported figures have them all."
