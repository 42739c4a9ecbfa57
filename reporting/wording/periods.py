"""Which period the figures are of, wherever that has to be said."""

from dataclasses import replace
from pathlib import PurePath

from core.analysis.history import History
from core.choices.timing_edits import TakeFilesAs
from core.dataset.periods import Period, Periods
from core.names.headers import tokens
from core.periods.calendar import day_name
from core.periods.notes import DateOrderUnclear
from core.review import Review
from core.text import capital, isolated, listed
from reporting.document import Headline, Link, Paragraph
from reporting.wording.notes import worded

AS_MODELS = Link("Compare them as models instead", TakeFilesAs(periods=False))
AS_PERIODS = Link("Take them as periods instead", TakeFilesAs(periods=True))


def how_many(periods: Periods) -> str:
    return f"{len(periods.each)} {periods.every or 'period'}s"


def all_of(periods: Periods) -> str:
    return (
        f"both {periods.every or 'period'}s"
        if len(periods.each) == 2
        else f"all {how_many(periods)}"
    )


def period_name(review: Review) -> str:
    """Return nothing for one file that is described whole, as it needs no saying."""
    history = review.history
    if history and history.described:
        return history.described.name
    return capital(all_of(history.periods)) if history and history.periods.are_files else ""


def dated(headline: Headline, period: str) -> Headline:
    if not period:
        return headline
    text = headline.text
    if not text[1:2].isupper():  # as it is in "AUC"
        text = text[:1].lower() + text[1:]
    return replace(headline, text=f"{isolated(period)}: {text}")


def described_files(review: Review) -> list[str]:
    """Return the names of the files that hold the cases described, the latest period's last."""
    if not (review.history and review.history.periods.are_files):
        return [source.name for source in review.choices.sources]
    origins = [cases.origins[0] for cases in review.dataset.case_sets]
    return list(dict.fromkeys(table.file.name for own in origins for table in own.table.originals))


def files_in_short(review: Review) -> str:
    names = [isolated(name) for name in described_files(review)]
    if len(names) > 2 and review.history and review.history.periods.are_files:
        return f"{names[0]} to {names[-1]}"
    return listed(names, 2)


def main_file(review: Review) -> str:
    """Return the name of the file that the window and the outputs are called after."""
    are_periods = review.history and review.history.periods.are_files
    return described_files(review)[-1 if are_periods else 0]


def main_stem(review: Review) -> str:
    return PurePath(main_file(review)).stem


def with_period(stem: str, review: Review) -> str:
    """Add the period to the name of an output, unless that says it already."""
    name = period_name(review)
    period = review.period
    spellings = (period.key, period.name, period.short_name) if period else (name,)
    if any(set(tokens(each)) <= set(tokens(stem)) for each in spellings):
        return stem
    return f"{stem} {name.replace('/', ' ')}"


def which_period(review: Review) -> list[Paragraph]:
    """Return what stands under the verdict: the period, or how several files were taken."""
    said = [worded(note) for note in review.notes if isinstance(note, DateOrderUnclear)]
    history = review.history
    if history and (history.described or history.periods.are_files):
        links = (AS_MODELS,) if history.periods.are_files else ()
        said.append(Paragraph(_what_is_described(history), links=links))
    elif review.choices.timing.files is False and could_be_periods(review):
        said.append(Paragraph("The files are compared as models.", links=(AS_PERIODS,)))
    return said


def could_be_periods(review: Review) -> bool:
    """Whether there are several files or sheets, which are not known to hold the same cases."""
    if review.history and review.history.periods.are_files:
        return False
    return len({cases.table for cases in review.whole.case_sets}) > 1


def _what_is_described(history: History) -> str:
    periods, period = history.periods, history.described
    if period is None:
        first, last = (isolated(each.in_sentence) for each in (periods.each[0], periods.latest))
        return f"These figures are of {all_of(periods)} together, from {first} to {last}."
    place = "the latest" if period == periods.latest else "one"
    return (
        f"These figures are of {isolated(period.in_sentence)}, "
        f"{place} of {how_many(periods)}.{_how_partial(period)}"
    )


def _how_partial(period: Period) -> str:
    if period.ends_early:
        return f" Its data stops on {day_name(period.ends_early)}."
    return f" Its data starts on {day_name(period.starts_late)}." if period.starts_late else ""
