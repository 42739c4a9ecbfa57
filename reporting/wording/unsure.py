"""What is said of a model that sometimes answers "unsure"."""

from typing import NamedTuple

from core.analysis.comparison import ModelPair, Standing
from core.analysis.evaluation import Evaluation
from core.analysis.scorecard import FLATTERING_GAP, Scorecard
from core.analysis.task import ErrorKind
from core.analysis.unsure import most_often_unsure
from core.review import Review
from core.stats.measures import RECALL
from core.stats.rates import Rate
from core.text import capital, number, quoted, the_number
from reporting.document import Headline, Paragraph
from reporting.wording.meeting import MeetingQuestion
from reporting.wording.numbers import percent
from reporting.wording.phrases import counts_of, some_of
from reporting.wording.voice import Voice, model_name

OVER_ALL_CASES = "The models are compared over all cases: “unsure” counts as not right."


def both_halves(voice: Voice, of_answered: str) -> Headline:
    """Give the share answered and how right those are, then any verdict on those answers."""
    confusion = voice.card.confusion
    share = percent(confusion.unsure_rate().complement.value, 0)
    headline = (
        f"{voice.subject} answers {share} of {voice.the_cases(confusion.whole.total)}, "
        f"and is right on {percent(confusion.accuracy, 0)} of those{_finds_few(voice)}."
    )
    return Headline(headline, f"{_left_unsure(voice)} {of_answered}".strip())


def weakest_answered(voice: Voice) -> str:
    index, measure, rate = voice.card.laggard or voice.card.weakest
    flatters = "flatters" if voice.card.surely_flatters else "may flatter"
    return (
        f"Among those answered, accuracy {flatters} it: its {measure.noun} for "
        f"{voice.label(index)} is {percent(rate.value, 0)} ({counts_of(rate)})."
    )


def _finds_few(voice: Voice) -> str:
    """Qualify the headline where the class sought fares much worse than it would suggest."""
    card = voice.card
    if card.sought is None:
        return ""
    recall = RECALL.rate(card.by_flags.binary)
    if not recall.whole or recall.value > card.confusion.whole.accuracy - FLATTERING_GAP:
        return ""
    if recall == Rate(0, 1):
        return f", but it does not find the only {voice.those_sought.one}"
    return f", but it finds {some_of(recall.part, recall.whole, voice.those_sought)}"


def _left_unsure(voice: Voice) -> str:
    confusion = voice.card.confusion
    leaves = f"It leaves {number(confusion.unsure_total)} as {voice.unsure_words}"
    index = most_often_unsure(voice.card)
    if index is None:
        return f"{leaves}."
    rate = confusion.unsure_rate(index)
    others = confusion.unsure_rate() - rate
    return (
        f"{leaves}, among them {some_of(rate.part, rate.whole, voice.members(index))}: "
        f"{percent(rate.value, 0)}, against {percent(others.value, 0)} of the rest."
    )


def cell_tip(voice: Voice, truth: int) -> str:
    share = counts_of(voice.card.confusion.unsure_rate(truth))
    return f"Actually {voice.label(truth)}, model said {voice.unsure_words}: {share}"


def of_those_answered(voice: Voice) -> list[Paragraph]:
    """Say what the figures leave out, if anything."""
    if not voice.card.abstains:
        return []
    confusion = voice.card.confusion
    text = (
        f"Unless it says otherwise, a figure is of {voice.all_the_cases}. "
        f"Over all {confusion.whole.total:,}, it is right on {percent(confusion.whole.accuracy)}."
    )
    return [Paragraph(text, quiet=True)]


def left_out_here(voice: Voice, model: Evaluation) -> list[Paragraph]:
    """Say what an analysis by group or period leaves out."""
    if not model.abstains:
        return []
    text = f"Apart from the no-answer rate, the rates are of the {voice.noun.many} answered."
    return [Paragraph(text, quiet=True)]


def none_answered(voice: Voice) -> str:
    return f"{voice.subject} answers none of the {voice.noun.many} there."


def how_priced(voice: Voice) -> list[str]:
    if not voice.card.abstains:
        return []
    return [
        f"{capital(voice.unsure_words)} is priced as if nobody acted on it: as a miss where the "
        f"{voice.noun.one} is {voice.sought_words}, and otherwise at nothing."
    ]


def who_takes_the_rest(voice: Voice) -> list[MeetingQuestion]:
    if not voice.card.abstains:
        return []
    confusion = voice.card.confusion
    rate = confusion.unsure_rate()
    answer = (
        f"Someone must: it gives no answer for {number(rate.part)} of "
        f"{voice.the_cases(rate.whole)} ({percent(rate.value)})."
    )
    if voice.card.sought is not None and (sought := confusion.unsure_rate(voice.card.sought)).part:
        members = some_of(sought.part, sought.whole, voice.those_sought)
        answer += f" Otherwise nobody looks at {members}."
    return [MeetingQuestion(f"Who decides when it says {voice.unsure_words}?", answer)]


class _Rival(NamedTuple):
    name: str
    card: Scorecard

    def __str__(self) -> str:
        confusion = self.card.confusion
        right = percent(confusion.accuracy)
        if not self.card.abstains:
            return f"{self.name} answers every time, and is right on {right}."
        share = percent(confusion.unsure_rate().complement.value, 0)
        return f"{self.name} answers {share}, and is right on {right} of those."


def pair_headline(review: Review, pair: ModelPair) -> Headline:
    """Compare over all cases, so that no model gains by being unsure of the hard ones."""
    first, second = (
        _Rival(quoted(model_name(review, model)), model) for model in (pair.first, pair.second)
    )
    if pair.standing is Standing.SECOND_AHEAD:
        first, second = second, first
    if pair.standing in (Standing.FIRST_AHEAD, Standing.SECOND_AHEAD):
        claim = f"{first.name} is ahead of {second.name}, counting “unsure” as not right."
    elif pair.standing in (Standing.TRADE_OFF, Standing.GAIN_AT_A_RISK):
        claim = f"Neither {first.name} nor {second.name} is ahead on every count."
    else:
        claim = f"This file shows no difference that matters between {first.name} and {second.name}"
        claim += " in how many they get right."
    details = [str(first), str(second), _found_by_each(review, first, second)]
    if ErrorKind.FAR_OUT in pair.deciding:
        details.append(_far_out(first, second))
    if review.choices.scenario.prices:
        details.append("Their costs are not compared, since “unsure” has no price.")
    return Headline(claim, " ".join(filter(None, details)))


def _far_out(first: _Rival, second: _Rival) -> str:
    own, theirs = (
        percent(each.card.error_rate(ErrorKind.FAR_OUT).value) for each in (first, second)
    )
    return (
        f"{first.name} is two or more grades out on {own} of its answers, "
        f"and {second.name} on {theirs}."
    )


def _found_by_each(review: Review, *rivals: _Rival) -> str:
    if not review.focus.task.seeks_class:
        return ""
    members = Voice.of(review).those_sought
    first, second = (RECALL.rate(rival.card.by_flags.binary) for rival in rivals)
    if min(first.whole, second.whole) < 2:
        return ""
    return (
        f"{rivals[0].name} finds {some_of(first.part, first.whole, members)}, "
        f"and {rivals[1].name} {number(second.part)} of {the_number(second.whole)}."
    )
