"""A model's columns in a table that has no truth to go by."""

from core.columns.derived import shared_ends
from core.columns.plan import ModelColumns, Plan
from core.columns.planner import Planner
from core.columns.profile import ENOUGH_ROWS, Profile
from core.columns.relations import SOME_AGREEMENT, add_up_to_one, agreement
from core.names import vocabulary
from core.names.headers import Header, TruthStrength
from core.names.tag_lists import lists_tags
from core.problems import ColumnsNotFound, Problem
from core.text import capital, quoted_list

_NEARLY_ALL = 0.95


def plan_without_truth(planner: Planner) -> Plan:
    """The usual rules need the truth's labels, so the model's own stand in for them."""
    columns = planner.chosen_predictions or planner.free
    answers = planner.chosen_answers or _likely_answers(planner)
    answers = [column for column in answers if column.could_be_labels]
    scores = [column for column in columns if column not in answers and column.numeric]
    if not planner.chosen_predictions:
        scores = [column for column in scores if _is_named_as_score(column)]
    if answers:
        _check_answer_one_question(answers)
        models = _beside_answers(planner, answers)
    elif scores:
        models = _of_scores(scores)
    else:
        raise ColumnsNotFound(
            f"{capital(planner.table.place)} has no column that is named as a model’s answer "
            "or score.",
            f"Say which it is. The columns are {quoted_list(planner.table.names, 12)}.",
            "--predicted COLUMN or --score COLUMN",
        )
    return Plan(planner.table, models=models, sources=planner.sources_of(*planner.columns))


def _likely_answers(planner: Planner) -> list[Profile]:
    if planner.chosen_scores:
        return []
    labels = [each for each in planner.free if each.could_be_labels and not each.header.decoy]
    labels = [each for each in labels if each.header.truth_strength < TruthStrength.CERTAIN]
    hinted = [
        each
        for each in labels
        if each.header.has(vocabulary.WEAK_PREDICTED | vocabulary.ALGORITHMS)
        if not each.header.scores and len(each.labels) > 1
    ]
    # Whoever asks for a sample has no truth, so a bare "label" is the model's.
    bare = [
        each
        for each in labels
        if each.header.truth_strength is TruthStrength.LIKELY and _is_filled(each)
    ]
    lone = hinted or bare
    return [each for each in labels if each.header.predicts] or (lone if len(lone) == 1 else [])


def _check_answer_one_question(answers: list[Profile]) -> None:
    """Rival models tend to agree. Columns for several tags, or several targets, need not."""
    about = [each for each in answers if each.header.subject and not each.header.names_model]
    about = [each for each in about if len(each.labels) > 1 and each.rows >= ENOUGH_ROWS]
    are_tags = any(len(each.sources) > 1 and lists_tags(each.values) for each in answers)
    are_unrelated = any(agreement(about[0], each).kappa < SOME_AGREEMENT for each in about[1:])
    if are_tags or are_unrelated:
        names = [name for each in answers for name in each.sources or [each.name]]
        raise Problem(
            f"{quoted_list(names)} seem to answer different questions, and a sample has one truth.",
            "Choose one as the model’s answer. If they are tags, you can also put them in one "
            "column, as in “login; billing”.",
            "--predicted COLUMN",
        )


def _is_filled(column: Profile) -> bool:
    """Truths that have begun to come in leave most rows blank."""
    return sum(column.sizes.values()) >= _NEARLY_ALL * column.rows


def _is_named_as_score(column: Profile) -> bool:
    header = column.header
    if column.within_0_and_1 and column.fractional:
        return header.scores or header.predicts or header.names_model
    return header.scores and (not header.subject or header.names_model)


def _beside_answers(planner: Planner, answers: list[Profile]) -> tuple[ModelColumns, ...]:
    first = answers[0]
    stand_in = Profile("", Header("actual"), first.sample, first.all_labels)
    names = [column.name for column in answers]
    try:
        models = planner.models(stand_in).models
    except Problem:
        models = ()
    if models and models[0].answer in names:
        return models
    return tuple(ModelColumns(name) for name in names)


def _of_scores(scores: list[Profile]) -> tuple[ModelColumns, ...]:
    names = tuple(column.name for column in scores)
    if len(scores) < 2 or not add_up_to_one(scores):
        return tuple(ModelColumns(scores=(name,)) for name in names)
    start, end = shared_ends(names)
    labels = tuple(name.removeprefix(start).removesuffix(end) for name in names)
    return (ModelColumns("", names, labels, answers_by_highest_score=True),)
