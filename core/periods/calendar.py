"""Weeks, months, quarters and years, each numbered in an unbroken run."""

from datetime import date, timedelta

from core.choices.model import Every
from core.dataset.periods import Period
from core.names import dates

_MONTHS_IN = {Every.MONTH: 1, Every.QUARTER: 3, Every.YEAR: 12}
FEWEST_DAYS_IN = {
    Every.WEEK: dates.WEEK,
    Every.MONTH: dates.MONTH,
    Every.QUARTER: dates.QUARTER,
    Every.YEAR: dates.YEAR,
}
# `strftime` would follow the computer's language.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def number_of(day: date, every: Every) -> int:
    if every is Every.WEEK:
        return (day.toordinal() - 1) // 7  # day 1 is a Monday
    return (day.year * 12 + day.month - 1) // _MONTHS_IN[every]


def first_day(number: int, every: Every) -> date:
    if every is Every.WEEK:
        return date.fromordinal(number * 7 + 1)
    year, month = divmod(number * _MONTHS_IN[every], 12)
    return date(year, month + 1, 1)


def last_day(number: int, every: Every) -> date:
    return first_day(number + 1, every) - timedelta(1)


def month_name(day: date) -> str:
    return _MONTHS[day.month - 1]


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day)} {day.year}"


def short_day_name(day: date) -> str:
    return f"{day.day} {month_name(day)[:3]}"


def period_numbered(number: int, every: Every, position: int, has_year: bool = True) -> Period:
    """Files may be named after a month or the like, with no year."""
    start = first_day(number, every)
    year = f" {start.year}" if has_year else ""
    prefix = f"{start.year}-" if has_year else ""
    match every:
        case Every.WEEK if has_year:
            iso = start.isocalendar()
            key = f"{iso.year}-W{iso.week:02}"
            day = day_name(start)
            short = short_day_name(start) + year
            return Period(key, f"Week of {day}", short, f"the week of {day}", position)
        case Every.WEEK:
            week = start.isocalendar().week
            return Period(f"W{week:02}", f"Week {week}", f"Week {week}", f"week {week}", position)
        case Every.MONTH:
            month = month_name(start)
            key = f"{prefix}{start.month:02}" if has_year else month
            return Period(key, month + year, month[:3] + year, month + year, position)
        case Every.QUARTER:
            quarter = f"Q{number % 4 + 1}"
            name = quarter + year
            return Period(prefix + quarter, name, name, name, position)
        case Every.YEAR:
            name = str(start.year)
            return Period(name, name, name, name, position)


def period_of_days(first: date, last: date, position: int) -> Period:
    """For a file that follows no calendar."""
    short = f"{short_day_name(first)} {first.year}"
    if first == last:
        name = day_name(first)
        return Period(first.isoformat(), name, short, f"the cases of {name}", position)
    if (first.year, first.month) == (last.year, last.month):
        name = f"{first.day}–{day_name(last)}"
    else:
        start = short if first.year != last.year else short_day_name(first)
        name = f"{start} – {short_day_name(last)} {last.year}"
    return Period(f"{first}/{last}", name, short, name, position)
