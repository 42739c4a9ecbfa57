"""From the days on which there are cases to periods: how long they are, and which are partial."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from core import limits
from core.choices.model import Every
from core.dataset.periods import Period
from core.periods.calendar import FEWEST_DAYS_IN, first_day, last_day, number_of

_MOST_UNASKED = 24


def possible_lengths(days: Collection[date], finest: int) -> tuple[Every, ...]:
    """Return those that give several periods, and not too many. `finest` is in days."""
    lengths = [every for every in Every if FEWEST_DAYS_IN[every] >= finest]
    return tuple(every for every in lengths if 2 <= _filled(days, every) <= limits.PERIODS)


def usual_length(days: Collection[date], lengths: Sequence[Every]) -> Every:
    """Return the finest that gives few periods. Dates a month apart are months, not weeks."""
    for every, longer in pairwise(lengths):
        spanned = number_of(max(days), every) - number_of(min(days), every) + 1
        filled = _filled(days, every)
        if spanned <= _MOST_UNASKED and (filled == spanned or filled > _filled(days, longer)):
            return every
    return lengths[-1]


def _filled(days: Collection[date], every: Every) -> int:
    return len({number_of(day, every) for day in days})


def with_partial_ends(periods: list[Period], days: Collection[date], every: Every) -> list[Period]:
    """Mark an end that lacks more days than ever pass between two of the dates."""
    in_order = sorted(days)
    gaps = sorted((later - earlier).days for earlier, later in pairwise(in_order))
    # A period with no cases at all says nothing of how the days usually follow each other.
    usual_gap = max((gap for gap in gaps if gap < FEWEST_DAYS_IN[every]), default=None)
    if usual_gap is None:
        return periods
    marked = list(periods)
    first, last = in_order[0], in_order[-1]
    if (first - first_day(number_of(first, every), every)).days > usual_gap:
        marked[0] = replace(marked[0], starts_late=first)
    if (last_day(number_of(last, every), every) - last).days > usual_gap:
        marked[-1] = replace(marked[-1], ends_early=last)
    return marked
