"""Words for how far out a model's grades are, and which way."""

from core.labels.scale import GradeScale
from core.stats.grading import TOO_HIGH, TOO_LOW, Distance, Grading
from core.text import number
from reporting.wording.estimates import decimal_range
from reporting.wording.meeting import MeetingQuestion
from reporting.wording.numbers import decimal, percent, percents_apart
from reporting.wording.phrases import some_of
from reporting.wording.voice import Voice

DISTANCE_NAMES = {
    Distance.FAR_LOW: "two or more\ntoo low",
    Distance.ONE_LOW: "one\ntoo low",
    Distance.EXACT: "exact",
    Distance.ONE_HIGH: "one\ntoo high",
    Distance.FAR_HIGH: "two or more\ntoo high",
    Distance.UNGRADED: "off the\nscale",
}
DISTANCE_TITLES = {
    Distance.FAR_LOW: "Two or more grades too low",
    Distance.ONE_LOW: "One grade too low",
    Distance.EXACT: "The exact grade",
    Distance.ONE_HIGH: "One grade too high",
    Distance.FAR_HIGH: "Two or more grades too high",
    Distance.UNGRADED: "Wrong, with the answer or the truth off the scale",
}
HOW_FAR = "How far out, and which way"
WITHIN_ONE = "Within one grade"
KAPPA = "Quadratic weighted kappa"
ABOUT_KAPPA = (
    "Kappa is 1 for perfect grades and 0 for guessing. "
    "It counts a miss by two grades as four misses by one."
)
ON_THE_EXACT_GRADE = "The five measures count any wrong grade as a mistake, however near."
METHOD = (
    "A lean is claimed when a sign test of too high against too low is clear. "
    "Weighted kappa’s range is a gamma interval on its delta-method variance, "
    "and it leaves out cases that are off the scale."
)


def grading_of(voice: Voice) -> Grading:
    assert voice.card.grading
    return voice.card.grading


def scale_of(voice: Voice) -> GradeScale:
    assert voice.card.task.scale
    return voice.card.task.scale


def which_way(voice: Voice) -> str:
    """Empty when no grade is too high or too low."""
    grading = grading_of(voice)
    low, high = grading.share(*TOO_LOW).part, grading.share(*TOO_HIGH).part
    if not low and not high:
        return ""
    sides = [f"{_count(low)} too low", f"{_count(high)} too high"]
    more, fewer = sides if low >= high else reversed(sides)
    if grading.lean:
        side = "low" if grading.lean is Distance.ONE_LOW else "high"
        return f"It leans {side}: it grades {more} and {fewer}."
    return f"It grades {more} and {fewer}, which shows no clear lean."


def _count(cases: int) -> str:
    return number(cases) if cases else "none"


def worst_corner(voice: Voice) -> str:
    """Speak of the grade that matters most: the top one or, where that is welcome, the bottom."""
    grading, scale = grading_of(voice), scale_of(voice)
    true = [index for index in grading.grades if voice.card.confusion.actual[index]]
    if not true:
        return ""
    if scale.is_welcome:
        index, far, side = true[0], Distance.FAR_HIGH, "high"
        room = len(scale.names) - 1 - scale.places[index]
    else:
        index, far, side = true[-1], Distance.FAR_LOW, "low"
        room = scale.places[index]
    if room < 2:
        return ""
    rate = grading.share(far, truth=index)
    members = voice.members(index)
    if rate.part:
        cases = some_of(rate.part, rate.whole, members)
        return f"It puts {cases} two or more grades too {side}."
    cases = members.none if rate.whole == 1 else some_of(0, rate.whole, members)
    return (
        f"It puts {cases} two or more grades too {side}, "
        f"though the true share could be up to {percent(rate.range().high, 0)}."
    )


def off_the_scale(voice: Voice) -> str:
    wrong = grading_of(voice).share(Distance.UNGRADED).part
    if not wrong:
        return ""
    return f"It is also wrong on {number(wrong)} where the answer or the truth is not a grade."


def safe_answer(voice: Voice) -> str:
    """The accuracy trap, as it is for grades."""
    grading = grading_of(voice)
    answer = grading.safest_answer
    share = percent(grading.always(answer).within_one.value, 0)
    return f"Always saying {voice.label(answer)} would be within one grade on {share}."


def near_beside_safe_answer(voice: Voice) -> str:
    grading = grading_of(voice)
    answer = grading.safest_answer
    own, fixed = percents_apart(grading.within_one.value, grading.always(answer).within_one.value)
    return f"It is within one grade on {own}; always saying {voice.label(answer)} scores {fixed}."


def kappa_sentence(voice: Voice) -> str:
    kappa = grading_of(voice).kappa
    if kappa.value is None:
        return f"{KAPPA} is not defined: {kappa.reason}."
    return (
        f"{KAPPA} is {decimal(kappa.value)} (likely {decimal_range(kappa)}), "
        "where 1 is perfect and 0 is guessing."
    )


def how_far_out(voice: Voice) -> MeetingQuestion:
    sentences = [which_way(voice), worst_corner(voice), off_the_scale(voice), kappa_sentence(voice)]
    return MeetingQuestion("How far out are its grades?", " ".join(filter(None, sentences)))
