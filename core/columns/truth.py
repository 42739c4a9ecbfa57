"""Finding the column of true labels: a list of rules, of which the first that applies decides."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from core import limits
from core.choices.role_edits import ChooseColumns, Role
from core.columns.not_classes import check_holds_classes
from core.columns.notes import LabelIsTheAnswer, TruthAssumed, TruthEvidence
from core.columns.profile import ENOUGH_ROWS, ZERO_AND_ONE, Profile
from core.columns.relations import agreement, mirror, separates
from core.columns.truth_evidence import CLEAR_SKILL, MOST_COLUMNS_PAIRED, Evidence
from core.names import vocabulary
from core.names.parts import Part, part_mentioned
from core.notes import Note
from core.problems import Problem
from core.questions import ColumnQuestion, Reply
from core.reading.table import Table
from core.text import quoted_list

# Of Cohen's kappa.
_CLEARLY_MORE_AGREEMENT = 0.2
_UNRELATED = 0.2


class TruthGuess(NamedTuple):
    column: Profile
    notes: tuple[Note, ...] = ()
    marked_answer: Profile | None = None  # if the truth was worked out from marks beside it


def _ask_between_targets(evidence: Evidence) -> None:
    """Each of several truths may have an answer of its own, as in type_true and area_true."""
    targets: list[Profile] = []
    for column, claim in evidence.claims.items():
        is_new = not any(mirror(column, target) for target in targets)
        is_plain_pair = (
            claim.is_certain
            and not column.header.truth_subject
            and evidence.has_plain_answer(column)
        )
        if (claim.named_by_answer or is_plain_pair) and claim.labels_fit and is_new:
            targets.append(column)
    if len({target.header.truth_subject for target in targets}) > 1:
        targets.sort(key=lambda target: part_mentioned(target.name) is Part.TRAINING)
        raise ColumnQuestion(
            "Which of these should be judged?",
            f"The model predicts several things: {quoted_list(target.name for target in targets)}. "
            "Each is reviewed on its own.",
            "--actual COLUMN",
            _truth_replies(targets),
            evidence.table.preview,
        )


def _ask_if_model_follows_another(evidence: Evidence) -> None:
    """A feature may merely sound like the truth, while the model follows another column."""
    named = evidence.favourite
    if not named or evidence.claims[named].named_by_answer:
        return
    if named.header.has(vocabulary.SURE_TRUTH):
        return
    in_this_table = evidence.own_answers
    others = [column for column in evidence.same_labels if not mirror(column, named)]
    if not in_this_table or not others:
        return
    answer = in_this_table[0]
    own = max(agreement(named, answer).kappa, 0)
    if own >= _CLEARLY_MORE_AGREEMENT and not named.header.is_one_of(vocabulary.VAGUE_TRUTH):
        return
    closer = [
        each for each in others if agreement(each, answer).kappa > own + _CLEARLY_MORE_AGREEMENT
    ]
    if closer:
        raise _which_is_truth(evidence.table, [*closer, named])


def _beside_a_label_that_is_the_answer(evidence: Evidence) -> TruthGuess | None:
    """PyCaret calls its answer "Label". The sign is a score that goes with it."""
    label = evidence.favourite
    if not label or not evidence.claims[label].is_likely or evidence.model_gives_labels:
        return None
    scores = [
        column
        for column in evidence.free + evidence.answers
        if column.header.scores and column.fractional and not column.header.subject
    ]
    goes_with_score = any(score.like_confidence or separates(score, label) for score in scores)
    if label.rows < ENOUGH_ROWS or not goes_with_score:
        return None
    rivals = [
        column
        for column in evidence.candidates
        if column.labels == label.labels and not column.header.decoy and not mirror(column, label)
    ]
    if len(rivals) > 1:
        raise _which_is_truth(evidence.table, [*rivals, label])
    if rivals:
        return TruthGuess(rivals[0], (LabelIsTheAnswer(rivals[0].name, label.name),))
    return None


def _named_as_the_truth(evidence: Evidence) -> TruthGuess | None:
    if not evidence.favourite:
        return None
    claim = evidence.claims[evidence.favourite]
    is_unrivalled = claim.labels_fit or not evidence.same_spellings
    if claim.is_certain or (claim.is_likely and is_unrivalled):
        return TruthGuess(evidence.favourite)
    return None


def _hinted_at_and_fitting(evidence: Evidence) -> TruthGuess | None:
    column = evidence.favourite
    if not column or evidence.runs_against(column):
        return None
    if evidence.claims[column].labels_fit and len(evidence.same_spellings) <= 1:
        return _assumed(column, TruthEvidence.HINTING_HEADER)
    return None


def _alone_with_the_models_labels(evidence: Evidence) -> TruthGuess | None:
    if len(evidence.same_spellings) != 1:
        return None
    (column,) = evidence.same_spellings
    has_yes_and_no = column.labels <= ZERO_AND_ONE and bool(evidence.own_answers)
    if has_yes_and_no and evidence.may_be_a_feature(column):
        return None
    if evidence.runs_against(column):
        return None
    return _assumed(column, TruthEvidence.ONLY_SAME_LABELS)


def _alone_in_being_followed(evidence: Evidence) -> TruthGuess | None:
    """Among features of 0 and 1, the truth is the one that the answers agree with."""
    if evidence.claims or len(evidence.same_spellings) < 2 or not evidence.own_answers:
        return None
    best, second, *_ = sorted(evidence.same_spellings, key=evidence.skill_on, reverse=True)
    is_followed = best.rows >= ENOUGH_ROWS and CLEAR_SKILL <= evidence.skill_on(best) < 1
    if is_followed and evidence.skill_on(second) < _UNRELATED:
        return _assumed(best, TruthEvidence.ONLY_ONE_FOLLOWED)
    return None


def _paired_with_a_hinted_answer(evidence: Evidence) -> TruthGuess | None:
    """Of the only two columns that agree, as "Tag" and "AI category", one is named for a model."""
    if evidence.model_gives_labels or evidence.claims or len(evidence.agreeing_pairs) != 1:
        return None
    (pair,) = evidence.agreeing_pairs
    unhinted = [column for column in pair if not column.header.has(vocabulary.MACHINE)]
    if len(unhinted) == 1 and len(unhinted[0].labels) > 2:
        return _assumed(unhinted[0], TruthEvidence.ONLY_SAME_LABELS)
    return None


def _alone_with_two_labels_beside_a_score(evidence: Evidence) -> TruthGuess | None:
    """Columns that a cut-off on a score reproduces are answers, which may leave just one."""
    if evidence.model_gives_labels:
        return None
    scores = [
        column
        for column in evidence.free + evidence.answers
        if column.continuous and (column.header.scores or column.header.predicts)
    ]
    two_valued = [column for column in evidence.candidates if len(column.labels) == 2]
    if 1 < len(two_valued) <= limits.MODELS + 1:
        answers = [each for each in two_valued if any(separates(score, each) for score in scores)]
        two_valued = [column for column in two_valued if column not in answers]
        if answers and not any(agreement(each, answers[0]).beats_chance for each in two_valued):
            return None  # a faultless model beside an unrelated flag looks the same
    rivals = [*evidence.claims, *(first for first, _ in evidence.agreeing_pairs)]
    has_rival = any(len(column.labels) != 2 for column in rivals)
    if not scores or len(two_valued) != 1 or has_rival:
        return None
    (column,) = two_valued
    if evidence.may_be_a_feature(column):
        return None
    return _assumed(column, TruthEvidence.ONLY_TWO_LABELS)


def _named_by_a_probability(evidence: Evidence) -> TruthGuess | None:
    """The score "P_Survived1" is about "Survived", unless a cut-off gives that column."""
    if evidence.model_gives_labels or evidence.claims:
        return None
    scores = [each for each in evidence.free if each.header.scores and each.within_0_and_1]
    named = []
    for column in evidence.candidates:
        words = column.header.words
        subjects = [words, *((*words, label) for label in column.labels)]
        own = [score for score in scores if score.fractional and score.header.subject in subjects]
        if own and not separates(own[0], column):
            named.append(column)
    return _assumed(named[0], TruthEvidence.HINTING_HEADER) if len(named) == 1 else None


def _refuse_a_regression(evidence: Evidence) -> None:
    if evidence.claims:
        return
    for column in evidence.free:
        if column.continuous and column.header.has(vocabulary.TRUTH | vocabulary.WEAK_TRUTH):
            check_holds_classes(evidence.table, column, [])


# A rule decides, passes by returning None, or raises a question or a refusal.
_RULES: tuple[Callable[[Evidence], TruthGuess | None], ...] = (
    _ask_between_targets,
    _ask_if_model_follows_another,
    _beside_a_label_that_is_the_answer,
    _named_as_the_truth,
    _hinted_at_and_fitting,
    _alone_with_the_models_labels,
    _alone_in_being_followed,
    _paired_with_a_hinted_answer,
    _alone_with_two_labels_beside_a_score,
    _named_by_a_probability,
    _refuse_a_regression,
)


def guess_truth(table: Table, free: list[Profile], answers: list[Profile]) -> TruthGuess:
    """Return the truth among the `free` columns, given those that are known to be the model's."""
    evidence = Evidence(table, free, answers)
    for rule in _RULES:
        if guess := rule(evidence):
            return guess
    likeliest_first = (
        _most_followed_first(evidence.best_named, evidence)
        + _most_followed_first(evidence.same_spellings, evidence)
        + evidence.same_labels
        + _best_paired_first(evidence.candidates)
    )
    raise _which_is_truth(table, list(dict.fromkeys(likeliest_first)) or free)


def _most_followed_first(columns: list[Profile], evidence: Evidence) -> list[Profile]:
    return sorted(columns, key=evidence.skill_on, reverse=True)


def _best_paired_first(columns: list[Profile]) -> list[Profile]:
    """With no header to go by, the truth is likeliest to be one of two columns that agree."""
    paired = columns[-MOST_COLUMNS_PAIRED:]
    skill = dict.fromkeys(columns, 0.0)
    for first, second in combinations(paired, 2):
        if first.shares_labels_with(second) and not mirror(first, second):
            kappa = agreement(first, second).kappa
            skill[first] = max(skill[first], kappa)
            skill[second] = max(skill[second], kappa)
    return sorted(columns, key=lambda column: (column.header.identifies, -skill[column]))


def _truth_replies(columns: list[Profile]) -> list[Reply]:
    names = [column.sources[0] if column.sources else column.name for column in columns]
    return [Reply(name, ChooseColumns(Role.TRUTH, (name,))) for name in dict.fromkeys(names)]


def _assumed(column: Profile, evidence: TruthEvidence) -> TruthGuess:
    return TruthGuess(column, (TruthAssumed(column.name, evidence),))


def _which_is_truth(table: Table, candidates: list[Profile]) -> Problem:
    return ColumnQuestion(
        "Which column holds the truth?",
        "That is what really happened, as opposed to what the model said. The headers of "
        f"{table.place} do not settle it. Its columns are {quoted_list(table.names, 12)}.",
        "--actual COLUMN",
        _truth_replies(candidates),
        table.preview,
    )
