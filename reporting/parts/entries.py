"""What the tables of classes, models and groups share."""

from core.analysis.scorecard import Scorecard
from core.stats.measures import Measure
from core.stats.rates import Rate
from reporting.document import Entry, Heading
from reporting.wording.estimates import (
    NOT_DEFINED,
    RANGE_LEVEL,
    figure,
    over_classes,
    range_of,
    share_range,
)
from reporting.wording.numbers import percent

FIGURES_HEADING = Heading(f"The figures, each above its likely range ({RANGE_LEVEL})")


def rate_entry(rate: Rate) -> Entry:
    if not rate.whole:
        return Entry(NOT_DEFINED)
    return Entry(percent(rate.value), share_range(rate.estimate(), 0))


def ranged_entry(card: Scorecard, measure: Measure, range_decimals: int = 1) -> Entry:
    """Return a figure above its range or, for a mean that skips classes, above how many it has."""
    estimate = card.estimate(measure)
    shown = figure(measure, estimate.value)
    if estimate.skips_classes:
        return Entry(shown, over_classes(estimate))
    return Entry(shown, range_of(measure, estimate, range_decimals))
