"""Words for the notes on a sample that Plainscore drew, once it has come back."""

from core.choices.design_edits import ChooseChecked
from core.choices.model import Checked
from core.design import sample_notes as notes
from core.text import agree, counted, listed, quoted, row_list
from reporting.document import Link
from reporting.places import Place
from reporting.wording.notes.words import NoteWords, words_for


@words_for.register
def _came_back(note: notes.SampleCameBack) -> NoteWords:
    filled = "All" if note.checked == note.drawn else f"Of those, {note.checked:,}"
    return NoteWords(
        f"This is a sample of the {note.total:,} cases in {quoted(note.file)}.",
        f"Plainscore drew {note.drawn:,} at random within the model’s answers (seed {note.seed}), "
        f"and hid the answers from the checker. {filled} came back with a truth.",
    )


@words_for.register
def _has_gaps(note: notes.SampleHasGaps) -> NoteWords:
    return NoteWords(
        f"The checker passed over {note.skipped:,} of the sample’s first {note.reached:,} cases.",
        "If those were the hard ones, or were left for any other reason than chance, "
        "the figures may be wrong for the whole file.",
        Link("They were not left by chance", ChooseChecked(Checked.SELECTED)),
    )


@words_for.register
def _was_picked_from(note: notes.SampleWasPickedFrom) -> NoteWords:
    return NoteWords(
        f"The cases that were checked differ from those passed over in {quoted(note.column)}.",
        "The checker may have sorted the rows, or left the hard ones. Have the gaps filled in, "
        "in the order of the keys.",
    )


@words_for.register
def _still_unchecked(note: notes.AnswersStillUnchecked) -> NoteWords:
    return NoteWords(
        "Under some of the model’s answers, no case of the sample has been checked yet.",
        f"Nothing is known of the {counted(note.cases, 'case', 'cases')} with such an answer. "
        "Fill in more of the workbook.",
    )


@words_for.register
def _doubled(note: notes.SampleRowsDoubled) -> NoteWords:
    return NoteWords(f"A case that is in the sample twice counts once: see {row_list(note.rows)}.")


@words_for.register
def _not_drawn(note: notes.RowsNotDrawn) -> NoteWords:
    return NoteWords(
        f"The truth in {row_list(note.rows)} was left out,",
        f"as {agree(len(note.rows), 'that row has', 'those rows have')} no key of this sample.",
    )


@words_for.register
def _not_on_list(note: notes.TruthsNotOnList) -> NoteWords:
    return NoteWords(
        f"The truth in {row_list(note.rows)} is not on the sample’s list.",
        "If it is another spelling of a class, correct it or merge the two: "
        "as a class of its own, it counts against the model.",
        Link("See the classes", Place.DATA),
    )


@words_for.register
def _remarks(note: notes.RemarksLeftOut) -> NoteWords:
    return NoteWords(
        f"The truth in {row_list(note.rows)} was left out,",
        "as it is neither of the two on the sample’s list.",
    )


@words_for.register
def _respelt(note: notes.TruthsRespelt) -> NoteWords:
    readings = listed(f"{quoted(typed)} as {quoted(label)}" for typed, label in note.readings)
    return NoteWords(f"Slips in the truths were put right, by reading {readings}.")
