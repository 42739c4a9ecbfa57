"""Words for the notes on weights, on rows that belong together, and on checked samples."""

from core.choices.design_edits import ChooseChecked, ChooseCluster, ChooseWeight
from core.choices.model import Checked
from core.design import worth_notes as notes
from core.text import quoted
from reporting.document import Link
from reporting.wording.notes.words import NoteWords, words_for
from reporting.wording.numbers import percents_apart

_NO_WEIGHTS = Link("Count every row once", ChooseWeight(""))
_BY_CHOICE = Link("They were not picked at random", ChooseChecked(Checked.SELECTED))
_WHY_UNUSED = {
    notes.NotWeights.FEATURE: "It seems to describe the cases, and not how they were sampled.",
    notes.NotWeights.FOR_TRAINING: "It seems meant for training, to make the classes equal.",
    notes.NotWeights.ALL_EQUAL: "It is the same on every row.",
}


def _use_as_weights(column: str) -> Link:
    return Link("Use it as sampling weights", ChooseWeight(column))


def _not_used(column: str) -> str:
    return f"The column {quoted(column)} was not used to weight the rows."


@words_for.register
def _weights_used(note: notes.WeightsUsed) -> NoteWords:
    return NoteWords(
        f"The column {quoted(note.column)} was read as sampling weights:",
        "a row with twice the weight stands for twice as many cases.",
        _NO_WEIGHTS,
    )


@words_for.register
def _weights_from_chances(note: notes.WeightsFromChances) -> NoteWords:
    return NoteWords(
        f"The column {quoted(note.column)} was read as each row’s chance of being sampled:",
        "a row with a chance of 1 in 10 stands for 10 cases.",
        _NO_WEIGHTS,
    )


@words_for.register
def _weights_assumed(note: notes.WeightsAssumed) -> NoteWords:
    return NoteWords(
        f"The column {quoted(note.column)} was read as sampling weights,",
        f"since it has one value for each {quoted(note.fixed_by)}. "
        "If it is what something weighs, the figures are wrong.",
        _NO_WEIGHTS,
    )


@words_for.register
def _weights_unused(note: notes.WeightsUnused) -> NoteWords:
    return NoteWords(_not_used(note.column), _WHY_UNUSED[note.why], _use_as_weights(note.column))


@words_for.register
def _weights_follow_truth(note: notes.WeightsFollowTruth) -> NoteWords:
    return NoteWords(
        _not_used(note.column),
        "It has one value for each true class, as weights for training do. If it says how many "
        "cases each row stands for, accuracy and precision are wrong without it.",
        _use_as_weights(note.column),
    )


@words_for.register
def _weights_unusable(note: notes.WeightsUnusable) -> NoteWords:
    return NoteWords(
        _not_used(note.column),
        "Too many of its cells cannot be numbers of cases. If some cases were sampled more often "
        "than others, the figures are wrong until it is corrected.",
        Link("It holds no sampling weights", ChooseWeight("")),
    )


@words_for.register
def _rows_belong_together(note: notes.RowsBelongTogether) -> NoteWords:
    return NoteWords(
        f"Rows with the same {quoted(note.column)} were taken to belong together.",
        f"The likely ranges allow for there being only {note.units:,} different ones.",
        Link("Every row is a separate case", ChooseCluster("")),
    )


@words_for.register
def _too_few_units(note: notes.TooFewUnits) -> NoteWords:
    return NoteWords(
        f"The column {quoted(note.column)} has only {note.units} different ids.",
        "The likely ranges hold for more rows from these few, and are too narrow for new ones.",
        Link("Widen the ranges", ChooseCluster(note.column)),
    )


@words_for.register
def _checked_at_random(_: notes.CheckedAtRandom) -> NoteWords:
    return NoteWords(
        "The checked cases were taken to be a random sample,",
        "so each also stands for unchecked cases that got the same answer.",
        _BY_CHOICE,
    )


@words_for.register
def _random_check_assumed(note: notes.RandomCheckAssumed) -> NoteWords:
    highest, lowest = percents_apart(note.highest_share, note.lowest_share)
    return NoteWords(
        f"The share of cases that were checked runs from {lowest} to {highest}, "
        "depending on the model’s answer.",
        "If they were picked because they drew attention, recall and accuracy cannot be known.",
        _BY_CHOICE,
    )


@words_for.register
def _checked_by_choice(_: notes.CheckedByChoice) -> NoteWords:
    return NoteWords(
        "The checked cases may have been picked because they drew attention,",
        "so they do not stand for the others.",
        Link("They were picked at random", ChooseChecked(Checked.RANDOM)),
    )


@words_for.register
def _only_mistakes_checked(_: notes.OnlyMistakesChecked) -> NoteWords:
    return NoteWords(
        "Under the answer that was checked least, every checked case is a mistake.",
        "Those were taken to have drawn attention, so they do not stand for the others.",
        Link("They were picked at random", ChooseChecked(Checked.RANDOM)),
    )


@words_for.register
def _some_never_checked(_: notes.SomeNeverChecked) -> NoteWords:
    return NoteWords(
        "Under some of the model’s answers, no case has a truth.",
        "Those cases were taken never to have been checked.",
        Link("Judge only the rows that have a truth", ChooseChecked(Checked.ALL)),
    )
