"""Words for the notes on the class sought, the scores and the groups."""

from core.choices.label_edits import PointScoresTo
from core.dataset import notes
from core.text import quoted, row_list
from reporting.document import Link
from reporting.wording.notes.words import NoteWords, words_for


@words_for.register
def _rows_without_score(note: notes.RowsWithoutScore) -> NoteWords:
    model = quoted(note.model)
    rows = row_list(note.first_rows, total=note.rows)
    if note.rows == 1:
        lead = f"1 row has an answer in {model} but no readable score ({rows})."
    else:
        lead = f"{note.rows:,} rows have an answer in {model} but no readable score ({rows})."
    return NoteWords(lead, "Such a row stays in the matrix with its answer, and out of the curves.")


@words_for.register
def _rarer_class_sought(note: notes.RarerClassSought) -> NoteWords:
    if note.is_tie:
        lead = f"This review looks for {quoted(note.name)}, the first of two equal classes."
    else:
        lead = f"This review looks for {quoted(note.name)}, the rarer class."
    return NoteWords(lead, "Nothing in the file says which class matters.")


@words_for.register
def _sought_class_absent(note: notes.SoughtClassAbsent) -> NoteWords:
    return NoteWords(f"This review looks for {quoted(note.name)}, which is nowhere in the file.")


@words_for.register
def _scores_unused(note: notes.ScoresUnused) -> NoteWords:
    return NoteWords(
        f"The scores in {quoted(note.column)} were not used.",
        "A cut-off needs a score for the class sought, in a column of its own.",
    )


@words_for.register
def _scores_not_summed(_: notes.ScoresNotSummed) -> NoteWords:
    return NoteWords(
        "The model’s scores were not used for a cut-off.",
        "That takes a column of probabilities for each grade, which together add up to 1.",
    )


@words_for.register
def _no_score_under_half(note: notes.NoScoreUnderHalf) -> NoteWords:
    return NoteWords(
        f"No score in {quoted(note.column)} is under a half.",
        "If it is the model’s confidence in its own answer, choose the column of answers as well.",
    )


@words_for.register
def _answer_is_highest_score(_: notes.AnswerIsHighestScore) -> NoteWords:
    return NoteWords("The model’s answer was taken to be the class with the highest score.")


@words_for.register
def _read_as_confidence(note: notes.ReadAsConfidence) -> NoteWords:
    column = quoted(note.column)
    return NoteWords(
        f"The column {column} was read as the model’s confidence in whichever answer it gave,",
        "since it is at least a half under both answers.",
        Link(f"It is a score for {quoted(note.otherwise_for)}", PointScoresTo(note.otherwise_for)),
    )


@words_for.register
def _people_unnamed(note: notes.PeopleUnnamed) -> NoteWords:
    return NoteWords(
        f"The column {quoted(note.column)} identifies people, "
        "so each group is called after its first row in the file."
    )


@words_for.register
def _small_groups_gathered(note: notes.SmallGroupsGathered) -> NoteWords:
    return NoteWords(
        f"The smallest groups in {quoted(note.column)} are not named, but gathered into one."
    )


@words_for.register
def _numbers_banded(note: notes.NumbersBanded) -> NoteWords:
    column = quoted(note.column)
    return NoteWords(f"The numbers in {column} were cut into bands of about equal size.")


@words_for.register
def _dates_gathered(note: notes.DatesGathered) -> NoteWords:
    column = quoted(note.column)
    return NoteWords(f"The dates in {column} were gathered by {note.period}.")
