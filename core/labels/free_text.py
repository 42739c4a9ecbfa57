"""Labels that are one case's own text or id. They count as any other, but no report prints them."""

from collections import Counter

from core.labels import notes
from core.labels.spellings import Spellings
from core.names.private import FEWEST_IN_A_CATEGORY, UsualValues
from core.notes import Note
from core.text import tidy

_MOST_WORDS_IN_AN_ANSWER = 3
_MOST_WORDS_IN_A_TRUTH = 7  # a rare true class is more often real than a rare answer is
_MOST_CHOICES_LISTED = 8


def find_free_text(spellings: Spellings) -> set[str]:
    """Return the spellings and labels that are rare, in one column only, and unlike the classes."""
    truth = spellings.truth.key_sizes
    answers = spellings.answers.key_sizes
    labels = spellings.class_labels()
    classes = {key for key, size in truth.items() if size >= FEWEST_IN_A_CATEGORY or key in answers}
    usual = UsualValues.of([labels[key] for key in classes or truth])
    found = set()
    for key, size in (truth + answers).items():
        if key in classes or size >= FEWEST_IN_A_CATEGORY:
            continue
        most_words = _MOST_WORDS_IN_A_TRUTH if key in truth else _MOST_WORDS_IN_AN_ANSWER
        if usual.are_unlike(labels[key], most_words):
            found.add(key)
    spelled = {tidy(spelling) for spelling, key in spellings.keys.items() if key in found}
    return spelled | {labels[key] for key in found}


def stand_ins(labels: list[str], free_text: set[str]) -> dict[str, str]:
    """Give each label that is free text a name that may be printed."""
    hidden = [label for label in labels if label in free_text]
    return {label: f"free text {number}" for number, label in enumerate(hidden, start=1)}


def fit_to_print(all_notes: list[Note], free_text: set[str]) -> list[Note]:
    """Gather the user's changes into one note where they quote free text, or are many."""
    kinds = Counter(map(type, all_notes))
    printed: list[Note] = []
    gathered: list[Note] = []
    for note in all_notes:
        labels = _labels_changed(note)
        is_one_of_many = kinds[type(note)] > _MOST_CHOICES_LISTED
        if labels and (is_one_of_many or free_text.intersection(labels)):
            gathered.append(note)
        else:
            printed.append(note)
    if gathered:
        printed.append(notes.LabelsChangedAsChosen(tuple(gathered)))
    return printed


def _labels_changed(note: Note) -> tuple[str, ...]:
    match note:
        case notes.MergedAsChosen():
            return note.merge
        case notes.PairedAsChosen():
            return note.pairing
        case notes.RenamedAsChosen():
            return note.renaming
    return ()
