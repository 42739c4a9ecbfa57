"""Words for the notes on how labels became classes."""

from core.choices.label_edits import (
    ChooseUnsure,
    KeepApart,
    KeepAsClass,
    MarkMissing,
    OrderGrades,
    SeekGrades,
)
from core.labels import notes
from core.text import agree, quoted, quoted_list, row_list
from reporting.document import Link
from reporting.wording.notes.words import NoteWords, words_for

_ON_DATA_PAGE = "Plainscore’s Data page has the full list."


@words_for.register
def _missing_as_chosen(note: notes.MissingAsChosen) -> NoteWords:
    return NoteWords(f"{quoted_list(note.words)} was taken to mean “missing”, as chosen.")


@words_for.register
def _taken_as_missing(note: notes.TakenAsMissing) -> NoteWords:
    if len(note.words) == 1:
        lead = f"{quoted_list(note.words)} was taken to mean “missing”,"
    else:
        lead = f"{quoted_list(note.words)} were taken to mean “missing”,"
    return NoteWords(
        lead, "not to be a class.", Link("Keep it as a class", KeepAsClass(note.words))
    )


@words_for.register
def _kept_as_class(note: notes.KeptAsClass) -> NoteWords:
    if len(note.words) == 1:
        lead = f"{quoted_list(note.words)} was kept as a class."
    else:
        lead = f"{quoted_list(note.words)} were kept as a class."
    return NoteWords(
        lead,
        "It often means “missing”, but without it there would be fewer than two classes.",
        Link("Take it to mean missing", MarkMissing(note.words)),
    )


@words_for.register
def _spellings_merged(note: notes.SpellingsMerged) -> NoteWords:
    spellings = quoted_list(note.spellings, 20)
    if len(note.spellings) == 1:
        lead = f"{spellings} was read as {quoted(note.label)}."
    else:
        lead = f"{spellings} were read as {quoted(note.label)}."
    return NoteWords(lead, link=Link("Keep them apart", KeepApart(note.spellings)))


@words_for.register
def _many_spellings_merged(note: notes.ManySpellingsMerged) -> NoteWords:
    spellings = sum(len(merge.spellings) for merge in note.merges)
    if spellings == 1:
        lead = "One label was read as another spelling of a class."
    else:
        lead = f"{spellings:,} labels were read as other spellings of a class."
    if note.example:
        spelling = quoted(note.example.spellings[0])
        lead += f" For example, {spelling} was read as {quoted(note.example.label)}."
    return NoteWords(lead, _ON_DATA_PAGE)


@words_for.register
def _labels_changed_as_chosen(note: notes.LabelsChangedAsChosen) -> NoteWords:
    if len(note.changes) == 1:
        return NoteWords("One label was merged or renamed, as chosen.", _ON_DATA_PAGE)
    lead = f"{len(note.changes):,} labels were merged or renamed, as chosen."
    return NoteWords(lead, _ON_DATA_PAGE)


@words_for.register
def _free_text_named(note: notes.FreeTextNamed) -> NoteWords:
    names = quoted_list((renaming.name for renaming in note.renamings), 2)
    where = f" ({row_list(note.rows)})" if note.rows else ""
    if len(note.renamings) == 1:
        return NoteWords(f"{names} stands for a label that may be a case’s own text or id{where}.")
    return NoteWords(f"{names} stand for labels that may be a case’s own text or id{where}.")


@words_for.register
def _padding_ignored(_: notes.PaddingIgnored) -> NoteWords:
    return NoteWords("Spaces and invisible characters around labels were ignored.")


@words_for.register
def _merged_as_chosen(note: notes.MergedAsChosen) -> NoteWords:
    label, into = note.merge
    return NoteWords(f"{quoted(label)} was counted as {quoted(into)}, as chosen.")


@words_for.register
def _paired_as_chosen(note: notes.PairedAsChosen) -> NoteWords:
    answer, truth = note.pairing
    return NoteWords(f"The model’s {quoted(answer)} was read as {quoted(truth)}, as chosen.")


@words_for.register
def _renamed_as_chosen(note: notes.RenamedAsChosen) -> NoteWords:
    label, name = note.renaming
    return NoteWords(f"The file’s {quoted(label)} is called {quoted(name)} here.")


@words_for.register
def _read_as_grades(note: notes.ReadAsGrades) -> NoteWords:
    why = ", as chosen" if note.is_chosen else ""
    lead = f"The classes were read as grades{why}. Lowest first: {quoted_list(note.names, 21)}."
    more = []
    if note.absent:
        counts = agree(len(note.absent), "counts as a step", "count as steps")
        more.append(f"Though not in the file, {quoted_list(note.absent)} {counts}.")
    if note.others:
        more.append(f"Off the scale: {quoted_list(note.others)}.")
    return NoteWords(lead, " ".join(more), Link("They have no order", OrderGrades(())))


@words_for.register
def _grades_joined(note: notes.GradesJoined) -> NoteWords:
    return NoteWords(
        f"This review sets {quoted_list(note.sought, 21)} against {quoted_list(note.rest, 21)}.",
        "Mixing up two grades on the same side is no mistake here.",
        Link("Look at every grade", SeekGrades("")),
    )


@words_for.register
def _taken_as_unsure(note: notes.TakenAsUnsure) -> NoteWords:
    return NoteWords(
        f"The model was taken to give no answer where it says "
        f"{quoted_list(note.words, last='or')}.",
        "That is neither right nor a mistake.",
        Link("Count it as a wrong answer", ChooseUnsure(())),
    )
