"""Finding the columns that hold a model's answers, and telling rival models from look-alikes."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from core.columns.profile import ENOUGH_ROWS, ZERO_AND_ONE, Profile
from core.columns.relations import SOME_AGREEMENT, agreement, flags_difference, mirror, separates
from core.names import vocabulary
from core.names.declining import sounds_unsure
from core.names.headers import ClassFinder, TruthStrength

_MOST_COLUMNS_CROSSED = 6
_FEWEST_CUTOFFS = 3
_CLOSE_AGREEMENT = 0.7  # of Cohen's kappa


def named_answers(free: list[Profile], truth: Profile) -> list[Profile]:
    """Return the columns whose headers say that they hold answers, and their like."""
    usable = [each for each in free if not holds_scores(each, truth) and not each.header.decoy]
    usable = [column for column in usable if column.values and not column.packed]
    classes = ClassFinder(truth.class_names)
    if not truth.numeric:
        usable = [each for each in usable if not (each.numeric and classes.scored_by(each.header))]
    predicting = [column for column in usable if column.header.predicts]
    answers = [column for column in predicting if column.overlap(truth) > 0]
    if not answers:
        in_other_codes = [column for column in predicting if not column.header.scores]
        if in_other_codes:
            return in_other_codes[:1]
        answers = [column for column in usable if _hints_at_answers(column, truth)]
    answers = _with_their_like(answers, usable, truth)
    if _are_cutoffs_on_one_score(answers, free):
        return []
    return rival_models(answers, free, truth)


def _are_cutoffs_on_one_score(answers: list[Profile], free: list[Profile]) -> bool:
    """Someone's workings for a curve are one model, which its score stands for."""
    varied = [answer for answer in answers if len(answer.labels) > 1]
    if len(varied) < _FEWEST_CUTOFFS or all(mirror(varied[0], other) for other in varied):
        return False
    scores = [
        each for each in free if each.fractional and (each.header.scores or each.header.predicts)
    ]
    return len(scores) == 1 and all(separates(scores[0], answer) for answer in varied)


def holds_scores(column: Profile, truth: Profile) -> bool:
    """A column of fractions holds scores whatever it is called, unless they are the classes."""
    return column.fractional and not (truth.fractional and column.shares_labels_with(truth))


def _hints_at_answers(column: Profile, truth: Profile) -> bool:
    header = column.header
    if header.words == ("label",):  # once another column is the truth
        is_hinted = not mirror(column, truth)
    else:
        is_hinted = header.has(vocabulary.WEAK_PREDICTED) or header.has(vocabulary.ALGORITHMS)
    return is_hinted and column.could_be_labels and column.shares_labels_with(truth)


def _with_their_like(
    answers: list[Profile], usable: list[Profile], truth: Profile
) -> list[Profile]:
    """Beside "M1 forest" and "M2 svm", "M3" is a model too, given the classes and some skill."""
    first_words = [answer.header.words[:1] for answer in answers]
    series = {word for word in first_words if first_words.count(word) > 1}
    are_algorithms = sum(answer.header.has(vocabulary.ALGORITHMS) for answer in answers) > 1
    found = []
    for column in usable:
        is_alike = column.header.words[:1] in series
        if are_algorithms and not is_alike and column not in answers:
            is_alike = column.header.names_model or _answers_as_they_do(column, answers)
        if column in answers or (is_alike and looks_like_a_model(column, truth)):
            found.append(column)
    return found


def _answers_as_they_do(column: Profile, answers: list[Profile]) -> bool:
    """Models agree with each other, on the whole, and a feature only with those that lean on it."""
    if column.header.truth_strength or not column.could_be_labels:
        return False
    kappas = [agreement(column, answer).kappa for answer in answers[:_MOST_COLUMNS_CROSSED]]
    are_flags = column.labels <= ZERO_AND_ONE
    return median(kappas) >= (_CLOSE_AGREEMENT if are_flags else SOME_AGREEMENT)


def looks_like_a_model(column: Profile, truth: Profile) -> bool:
    """Whether a column holds the classes and beats chance, without being the truth over again."""
    if column.header.truth_strength == TruthStrength.CERTAIN or not column.could_be_labels:
        return False
    if not column.shares_labels_with(truth):
        return False
    with_truth = agreement(column, truth)
    return with_truth.beats_chance and with_truth.share < 1


@dataclass(frozen=True)
class _Field:
    """The columns that could be models."""

    candidates: list[Profile]
    kept: list[Profile]  # those before the one in question that are models
    free: list[Profile]
    truth: Profile


def _recodes_an_earlier_one(column: Profile, field: _Field) -> bool:
    same_subject = [each for each in field.kept if each.header.subject == column.header.subject]
    return any(mirror(column, earlier) for earlier in same_subject)


def _is_in_other_labels(column: Profile, field: _Field) -> bool:
    """A model's raw reply may stand beside the answer that was read from it."""
    is_mostly_other = _share_in_classes(column, field.truth) < 0.5 and column.rows >= ENOUGH_ROWS
    return is_mostly_other and any(each.coverage(field.truth) > 0.9 for each in field.candidates)


def _share_in_classes(column: Profile, truth: Profile) -> float:
    """Of the rows that are answered: a model may be unsure of most."""
    answered = {cell: rows for cell, rows in column.sizes.items() if not sounds_unsure(cell)}
    known = [rows for cell, rows in answered.items() if column.label_of[cell] in truth.labels]
    return sum(known) / max(sum(answered.values()), 1)


def _answers_another_target(column: Profile, field: _Field) -> bool:
    subject = column.header.subject
    if not subject or subject == field.truth.header.truth_subject:
        return False
    others = [each for each in field.free if each is not column and not each.header.predicts]
    return any(
        other.header.truth_subject == subject and other.shares_labels_with(column)
        for other in others
        if not mirror(other, field.truth)
    )


def _is_a_flag(column: Profile, field: _Field) -> bool:
    """Whether it only says where an answer was right, or where two answers differ."""
    if not field.kept:
        return False
    if flags_difference(column, field.kept[0], field.truth):
        return True
    if agreement(column, field.truth).kappa >= 2 * SOME_AGREEMENT:
        return False
    others = [field.truth, *field.kept[:_MOST_COLUMNS_CROSSED]]
    return any(flags_difference(column, *pair) for pair in combinations(others, 2))


def _is_a_second_guess(column: Profile, field: _Field) -> bool:
    """One model's ranked guesses never agree on a row. The first is right most often."""
    own = agreement(column, field.truth)
    if own.rows < ENOUGH_ROWS or own.share > 0.5:
        return False
    for other in field.candidates:
        is_better = other is not column and agreement(other, field.truth).share > own.share
        if is_better and agreement(column, other).share == 0:
            return True
    return False


_LOOK_ALIKES: tuple[Callable[[Profile, _Field], bool], ...] = (
    _recodes_an_earlier_one,
    _is_in_other_labels,
    _answers_another_target,
    _is_a_flag,
    _is_a_second_guess,
)


def rival_models(candidates: list[Profile], free: list[Profile], truth: Profile) -> list[Profile]:
    """Return those of some columns that are each a model's answers to this truth."""
    if len(candidates) < 2:
        return candidates
    field = _Field(candidates, [], free, truth)
    for column in candidates:
        if not any(is_look_alike(column, field) for is_look_alike in _LOOK_ALIKES):
            field.kept.append(column)
    return field.kept
