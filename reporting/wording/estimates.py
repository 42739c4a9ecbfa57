"""A measure's figure and its likely range, as they are printed."""

from core.stats.level import CONFIDENCE
from core.stats.measures import Measure
from core.stats.rates import Estimate
from core.text import amount, counted
from reporting.wording.numbers import (
    decimal,
    decimals_apart,
    exact,
    percent,
    percent_span,
    rounded_decimal,
    rounded_percent,
)

NOT_DEFINED = "not defined"
RANGE_LEVEL = percent(CONFIDENCE, 0)


def figure(measure: Measure, value: float | None) -> str:
    if value is None:
        return NOT_DEFINED
    return percent(value) if measure.is_percentage else decimal(value)


def round_alike(measure: Measure, first: float, second: float) -> bool:
    """Whether two of a measure's values are the same, as far as `figure` shows them."""
    rounded = rounded_percent if measure.is_percentage else rounded_decimal
    return rounded(first) == rounded(second)


def measure_at(measure: Measure, wanted: float) -> str:
    """Write "recall of 80%"."""
    return f"{measure.noun} of {target_figure(measure, wanted)}"


def target_figure(measure: Measure, wanted: float) -> str:
    """Write a target as it was typed, unrounded."""
    return f"{amount(100 * wanted, 8)}%" if measure.is_percentage else exact(wanted)


def range_of(measure: Measure, estimate: Estimate, decimals: int = 1) -> str:
    """Return "" where there is no range."""
    if estimate.low is None or estimate.high is None:
        return ""
    return share_range(estimate, decimals) if measure.is_percentage else decimal_range(estimate)


def figure_with_range(measure: Measure, estimate: Estimate) -> str:
    """Write "40.0% (27.6 to 53.8%)", or the figure alone where it has no range."""
    shown = figure(measure, estimate.value)
    if estimate.low is None:
        return shown
    return f"{shown} ({range_of(measure, estimate)})"


def decimal_range(estimate: Estimate, decimals: int = 2) -> str:
    """Return "" where there is no range."""
    if estimate.low is None or estimate.high is None:
        return ""
    low, high = decimals_apart(estimate.low, estimate.high, decimals)
    return f"{low} to {high}"


def share_range(estimate: Estimate, decimals: int = 1) -> str:
    return percent_span(estimate.low or 0, estimate.high or 0, decimals)


def over_classes(mean: Estimate) -> str:
    """Write which classes a mean covers: "over 4 classes", or "over 3 of 4 classes"."""
    classes = counted(mean.classes, "class", "classes")
    if mean.skips_classes:
        return f"over {mean.classes_averaged:,} of {classes}"
    return f"over {classes}"


def with_scale(title: str, measure: Measure) -> str:
    """Add to a column's title which end is best, where its figures are not percentages."""
    return title if measure.is_percentage else f"{title} (1 is best)"
