"""What the names of several files say of their dates, such as "Jan", "2026-03" or "Q1 2026"."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from core.choices.model import Every
from core.names import dates, vocabulary
from core.names.headers import tokens
from core.periods.calendar import FEWEST_DAYS_IN, number_of

_YEARS = range(1990, 2050)
_ANY_YEAR = 2004  # it has 53 weeks
_MOST_SKIPPED = 3  # periods, among names whose two last digits are taken for a year
_WEEK_WORDS = ("week", "wk", "kw", "w")
_MOST_YEARS_APART = 3
_NUMBERED = vocabulary.NUMBERED_GROUPS | vocabulary.PARTS_OF_A_TEST | {"step", "iter", "n", "size"}
_LENGTHS = {days: every for every, days in FEWEST_DAYS_IN.items()}


class NamedDates(NamedTuple):
    starts: list[date]  # one for each name, and all different
    every: Every | None  # None: they are single days
    has_year: bool = True
    is_a_full_circle: bool = False  # as twelve bare months are, of which any may be the first


class _Part(NamedTuple):
    """A month, quarter or week of no known year."""

    every: Every
    number: int  # from 1
    short_year: str  # two digits beside it, which may be a year

    def start(self, year: int) -> date:
        if self.every is Every.WEEK:
            return date.fromisocalendar(year, self.number, 1)
        return date(year, self.number if self.every is Every.MONTH else 3 * self.number - 2, 1)


def dates_in_names(names: Sequence[str]) -> NamedDates | None:
    words = [tokens(name) for name in names]
    return _in_full(words) or _of_parts(words)


def _in_full(names: list[tuple[str, ...]]) -> NamedDates | None:
    """Take the finest kind of date that every name has, and that tells them all apart."""
    found = [_full_dates(words) for words in names]
    has_parts = any(map(_part_in, names))
    for days in (dates.DAY, *_LENGTHS):
        if days == dates.YEAR and has_parts:
            break  # "Dec 2025" and "2026 Q1" are not two years
        written = [each[days] for each in found if days in each]
        day_first = [each.day_first for each in written if each.day_first]
        month_first = [each.month_first for each in written if each.month_first]
        readings = [each for each in (day_first, month_first) if len(set(each)) == len(names)]
        if readings:
            is_clear = readings[0] == readings[-1]
            if days == dates.YEAR:
                years = sorted(start.year for start in readings[0])
                is_clear = all(b - a <= _MOST_YEARS_APART for a, b in pairwise(years))
            return NamedDates(readings[0], _LENGTHS.get(days)) if is_clear else None
    return None


def _full_dates(words: tuple[str, ...]) -> dict[int, dates.WrittenDate]:
    """Return the first date of each kind that has its year in full, by the days that it spans."""
    found: dict[int, dates.WrittenDate] = {}
    for size in (3, 2, 1):
        for start in range(len(words) - size + 1):
            some = words[start : start + size]
            has_year = any(word.isdecimal() and len(word) in (4, 6, 8) for word in some)
            written = dates.written_date("-".join(some)) if has_year else None
            day = written and (written.day_first or written.month_first)
            if written and written.days == dates.YEAR and start and words[start - 1] in _NUMBERED:
                continue  # "seed 2021"
            if written and day and day.year in _YEARS:
                found.setdefault(written.days, written)
    if dates.WEEK in found or dates.QUARTER in found:
        found.pop(dates.MONTH, None)  # the "1 2026" of "Q1 2026"
    return found


def _part_in(words: tuple[str, ...]) -> _Part | None:
    for place, word in enumerate(words):
        before, after = words[:place][-1:], words[place + 1 : place + 3]
        if word in dates.MONTHS:
            return _Part(Every.MONTH, dates.MONTHS[word], _two_digits(after[:1] + before))
        number = int(after[0]) if after and after[0].isdecimal() else 0
        if word == "q" and 1 <= number <= 4:
            return _Part(Every.QUARTER, number, _two_digits(after[1:] + before))
        if word in _WEEK_WORDS and 1 <= number <= 53 and (word != "w" or len(after[0]) == 2):
            return _Part(Every.WEEK, number, "")
    return None


def _two_digits(words: tuple[str, ...]) -> str:
    return next((word for word in words if len(word) == 2 and word.isdecimal()), "")


def _of_parts(names: list[tuple[str, ...]]) -> NamedDates | None:
    parts = [part for words in names if (part := _part_in(words))]
    if len(parts) < len(names) or len({part.every for part in parts}) > 1:
        return None
    return _with_short_years(parts) or _without_years(parts)


def _with_short_years(parts: list[_Part]) -> NamedDates | None:
    """As years, the numbers in "Dec 25" and "Jan 26" make a run. In "Jan 31", "Feb 28", none."""
    every = parts[0].every
    with suppress(ValueError):
        starts = [part.start(dates.full_year(part.short_year)) for part in parts]
        numbers = sorted(number_of(start, every) for start in starts)
        is_run = all(1 <= b - a <= _MOST_SKIPPED for a, b in pairwise(numbers))
        if is_run and 2015 < min(starts).year <= date.today().year + 1:
            return NamedDates(starts, every)
    return None


def _without_years(parts: list[_Part]) -> NamedDates | None:
    """The run starts after the longest gap, so "Nov", "Dec" and "Jan" cross a new year.

    With no gap, it starts as given, if the names were given in turn.
    """
    every = parts[0].every
    numbers = sorted({part.number for part in parts})
    if len(numbers) < len(parts):
        return None
    in_a_year = {Every.WEEK: 52, Every.MONTH: 12, Every.QUARTER: 4}[every]
    gaps = pairwise([numbers[-1] - in_a_year, *numbers])
    _, first = max(gaps, key=lambda gap: gap[1] - gap[0])
    is_a_full_circle = len(numbers) == in_a_year
    steps = {(later.number - earlier.number) % in_a_year for earlier, later in pairwise(parts)}
    if is_a_full_circle and steps == {1}:
        first = parts[0].number
    starts = [part.start(_ANY_YEAR + (part.number < first)) for part in parts]
    return NamedDates(starts, every, False, is_a_full_circle)
