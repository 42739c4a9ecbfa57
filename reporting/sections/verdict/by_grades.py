"""The verdict on grades: how far out the model is, and which way."""

from core.analysis.evaluation import Evaluation
from core.analysis.verdict import Verdict
from core.stats.grading import FAR_OUT
from core.stats.measures import RECALL
from reporting.sections.verdict.words import VerdictWords, shortcut_sentence
from reporting.wording import grades
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.voice import Voice

_SAY_IT_ALL = {Verdict.ONE_CLASS, Verdict.ONE_ANSWER, Verdict.PERFECT}
_WITHOUT_SKILL = {Verdict.WORSE_THAN_CHANCE, Verdict.NO_EVIDENCE}


def is_told_by_distance(model: Evaluation) -> bool:
    """A model that is always one grade out is never right, and yet is far from guessing."""
    if model.grading is None or model.verdict in _SAY_IT_ALL:
        return False
    return model.verdict not in _WITHOUT_SKILL or _follows_the_order(model)


def _follows_the_order(model: Evaluation) -> bool:
    return model.grading is not None and (model.grading.kappa.low or 0) > 0


def by_distance(model: Evaluation, voice: Voice) -> VerdictWords:
    grading = grades.grading_of(voice)
    shortcut = model.shortcut_card.confusion
    exact, by_shortcut = percents_apart(model.confusion.accuracy, shortcut.accuracy)
    near = percent(grading.within_one.value, 0)
    opening = f"{voice.subject} gives the exact grade for {exact} of {voice.all_the_cases}"
    also = f"{opening}, and"
    if model.abstains:  # these follow the share that is right, and "Among those answered:"
        opening, also = f"it gives the exact grade for {exact}", "it"
    trap = [grades.near_beside_safe_answer(voice)]
    if model.confusion.right <= shortcut.right:
        if _nearness_tells(model):
            headline = f"{also} is within one grade on {near}."
            trap = [shortcut_sentence(voice, by_shortcut)]
        else:
            headline = f"{opening}, but {voice.shortcut} would be exact for {by_shortcut}."
    elif (missed := _mostly_missed(model)) is not None:
        headline = f"{opening}, but {voice.finds(missed)}."
    elif _nearness_tells(model) and not _errs_far(model):
        headline = f"{also} is within one grade on {near}."
        trap = [grades.safe_answer(voice)]
    else:
        headline = f"{also} is {_how_often_far(model)}."
    corner = grades.worst_corner(voice)
    details = [grades.which_way(voice), corner, grades.off_the_scale(voice)]
    is_never_far = not grading.share(*FAR_OUT).part
    if not _follows_the_order(model):
        trap.append("Once the size of each miss counts, this file cannot show it beats guessing.")
    return VerdictWords(
        headline, [*filter(None, details), *trap], spare=(corner,) if is_never_far else ()
    )


def _nearness_tells(model: Evaluation) -> bool:
    """Whether being within one grade is clearly more than one fixed answer would manage."""
    grading = model.grading
    assert grading
    return grading.within_one.range().low > grading.always(grading.safest_answer).within_one.value


def _errs_far(model: Evaluation) -> bool:
    """Whether most of its mistakes are large, which "within one grade" would gloss over."""
    assert model.grading
    return 2 * model.grading.share(*FAR_OUT).part > model.confusion.wrong


def _how_often_far(model: Evaluation) -> str:
    assert model.grading
    far = model.grading.share(*FAR_OUT)
    if not far.part:
        return "not two or more grades out on any"
    return f"two or more grades out on {percent(far.value, 0)}"


def _mostly_missed(model: Evaluation) -> int | None:
    """Return a grade that is clearly behind, and missed more often than found."""
    for each in model.clear_laggards:
        if each.measure is RECALL and each.rate.range().high < 0.5:
            return each.class_index
    return None
