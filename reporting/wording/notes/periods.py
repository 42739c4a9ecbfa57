"""Words for the notes on how the cases were dated."""

from core.choices.model import DateOrder
from core.choices.timing_edits import ChooseDateColumn, ReadDatesAs, TakeFilesAs
from core.periods import notes
from core.text import counted, listed, quoted
from reporting.document import Link
from reporting.wording.notes.words import NoteWords, words_for


@words_for.register
def _dated_by_column(note: notes.DatedByColumn) -> NoteWords:
    return NoteWords(
        f"The dates in {quoted(note.column)} give the periods, one for each {note.every}.",
        link=Link("They do not date the cases", ChooseDateColumn("")),
    )


@words_for.register
def _rows_undated(note: notes.RowsUndated) -> NoteWords:
    faults = []
    if note.without_date:
        faults.append(f"{counted(note.without_date, 'row has', 'rows have')} no readable date")
    if note.far_off:
        faults.append(f"{counted(note.far_off, 'row has', 'rows have')} a date far from the rest")
    return NoteWords(
        f"In {quoted(note.column)}, {listed(faults)}.",
        "Such a row counts in the whole, but in no period.",
    )


@words_for.register
def _dates_swapped_back(note: notes.DatesSwappedBack) -> NoteWords:
    return NoteWords(
        f"In {quoted(note.column)}, day and month had changed places up to the 12th of each month, "
        "as a spreadsheet can make them. They were put back."
    )


@words_for.register
def _date_order_unclear(note: notes.DateOrderUnclear) -> NoteWords:
    return NoteWords(
        f"Change over time was not checked: in {quoted(note.column)}, a date such as "
        f"{quoted(note.example)} may have the day or the month first.",
        link=Link("The day comes first", ReadDatesAs(DateOrder.DAY_FIRST)),
        other_link=Link("The month comes first", ReadDatesAs(DateOrder.MONTH_FIRST)),
    )


@words_for.register
def _length_unfit(note: notes.LengthUnfit) -> NoteWords:
    used = note.used or "file"
    return NoteWords(
        f"These dates cannot be followed by {note.wanted}, so each period is a {used}."
    )


@words_for.register
def _files_are_periods(note: notes.FilesArePeriods) -> NoteWords:
    if note.column:
        dated = f"dated by the column {quoted(note.column)}"
    elif note.are_dated:
        dated = "dated by their names"
    else:
        dated = "in the order in which they were given"
    kind = "sheets" if note.are_sheets else "files"
    return NoteWords(
        f"The {note.files} {kind} were taken as periods, {dated}.",
        link=Link("Compare them as models instead", TakeFilesAs(periods=False)),
    )


@words_for.register
def _scores_rescaled(note: notes.ScoresRescaled) -> NoteWords:
    how = "divided" if note.to_shares else "multiplied"
    return NoteWords(f"The scores in {note.place} were {how} by 100, to match the oldest period.")


@words_for.register
def _start_guessed(note: notes.StartGuessed) -> NoteWords:
    return NoteWords(
        f"The names have no year, so {quoted(note.first)} was taken as the oldest and "
        f"{quoted(note.last)} as the latest.",
        "If that is wrong, so is the trend: put the year in the names.",
    )


@words_for.register
def _files_overlap(note: notes.FilesOverlap) -> NoteWords:
    return NoteWords(
        f"{quoted(note.earlier)} and {quoted(note.later)} cover the same cases or dates.",
        "As periods they may count a case twice, and hide a change.",
        Link("Compare them as models instead", TakeFilesAs(periods=False)),
    )
