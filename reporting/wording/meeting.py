"""Questions that the meeting will ask, each with its answer from the figures."""

from typing import NamedTuple

from core.analysis.real_use import in_real_use
from core.choices.model import Prices
from core.stats.measures import ACCURACY, NPV, PRECISION, RECALL, SPECIFICITY
from core.stats.rates import Estimate
from core.text import number
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.phrases import counts_of, share_of_the_time, unseen_misses
from reporting.wording.real_use import how_common
from reporting.wording.voice import Voice

_TIGHT_RANGE = 0.1


class MeetingQuestion(NamedTuple):
    question: str
    answer: str


def should_we_act(voice: Voice) -> MeetingQuestion:
    question = f"When it says {voice.sought_words}, should we act?"
    binary = voice.card.binary
    precision = voice.card.estimate(PRECISION)
    if precision.value is None:
        answer = f"It never says {voice.sought_words} in this file, so there is nothing to act on."
        return MeetingQuestion(question, answer)
    share = voice.scenario.prevalence
    expected = in_real_use(voice.card, PRECISION, share)
    if share and expected.value is not None:
        own, at_random = percents_apart(expected.value, share, 1)
        facts = (
            f"In real use, where {how_common(share, voice)}, expect it to be right {own} of the "
            f"time (likely {share_range(expected)}), against {at_random} for picking at random. "
            f"In this file it was right {percent(precision.value)} of the time."
        )
        return MeetingQuestion(question, f"{_advice(expected, voice.scenario.prices)} {facts}")
    advice = _advice(precision, voice.scenario.prices)
    own, at_random = percents_apart(precision.value, binary.prevalence.value, 1)
    facts = (
        f"It was right on {counts_of(PRECISION.rate(binary))} "
        f"({own}; likely {share_range(precision)}). "
        f"Picking {voice.noun.many} at random would be right {at_random} of the time."
    )
    return MeetingQuestion(question, f"{advice} {facts}")


def _advice(precision: Estimate, prices: Prices | None) -> str:
    if prices and prices.miss and prices.false_alarm:
        return _advice_at_costs(precision, prices.false_alarm / (prices.miss + prices.false_alarm))
    if (precision.low or 0) > 0.5:
        return (
            "Yes, if a false alarm is cheap, since it is right more often than not. "
            "If one is costly, check first."
        )
    if (precision.high or 1) < 0.5:
        return "Check first: most of these answers are false alarms."
    return "Check first: this file does not show that it is right more often than not."


def _advice_at_costs(precision: Estimate, break_even: float) -> str:
    rule = (
        f"At your costs, acting pays when it is right more than {percent(break_even)} of the time."
    )
    if (precision.low or 0) > break_even:
        return f"Yes. {rule}"
    if (precision.high or 1) < break_even:
        return f"Not on its word alone. {rule}"
    return f"This file cannot say. {rule}"


def can_we_relax(voice: Voice) -> MeetingQuestion:
    return MeetingQuestion(
        f"When it says {voice.rest_after_says}, can we relax?", _risk_left(voice)
    )


def _risk_left(voice: Voice) -> str:
    binary = voice.card.binary
    if not binary.unflagged:
        return f"It never says {voice.rest_after_says} in this file, so it rules nothing out."
    if not binary.positives:
        if voice.card.abstains:
            return f"This file cannot say: nothing {voice.here} is {voice.sought_words}."
        return f"This file cannot say, because nothing in it is {voice.sought_words}."
    if in_use := _risk_in_real_use(voice):
        return in_use
    missed = NPV.rate(binary).complement
    if doubt := unseen_misses(binary, voice.those_sought):
        return doubt
    if not missed.part:
        return (
            f"In this file, yes: it missed nothing. On new {voice.noun.many}, up to "
            f"{percent(missed.range().high)} of those that it rules out "
            f"could still be {voice.sought_words}."
        )
    if binary.false_negatives >= binary.true_positives:
        advice = "No: it misses at least half."
    else:
        advice = "Not entirely."
    cases = voice.the_cases(binary.unflagged)
    after, before = percents_apart(missed.value, binary.prevalence.value, 1)
    shares = f"{after}, against {before} of all {voice.noun.many}"
    if missed.part == 1 and not missed.is_estimated:
        facts = f"Of {cases} that it ruled out, 1 was in fact {voice.sought_words}: {shares}."
    else:
        facts = (
            f"Of {cases} that it ruled out, {number(missed.part)} were in fact "
            f"{voice.sought_words}: {shares}."
        )
    return f"{advice} {facts}"


def _risk_in_real_use(voice: Voice) -> str:
    share = voice.scenario.prevalence
    cleared = in_real_use(voice.card, NPV, share)
    if not share or cleared.value is None or cleared.low is None:
        return ""
    binary = voice.card.binary
    if not binary.false_negatives:
        advice = unseen_misses(binary, voice.those_sought) or "It missed nothing in this file."
    elif binary.false_negatives >= binary.true_positives:
        advice = "No: it misses at least half."
    else:
        advice = "Not entirely."
    return (
        f"{advice} In real use, where {how_common(share, voice)}, expect "
        f"{percent(1 - cleared.value)} of those that it rules out to be {voice.sought_words}, "
        f"and perhaps up to {percent(1 - cleared.low)}."
    )


def enough_cases(voice: Voice) -> MeetingQuestion:
    """Judge by the figure that the file pins down least."""
    question = f"Do we have enough {voice.noun.many}?"
    card = voice.card
    if card.task.seeks_class and not card.binary.positives:
        answer = (
            f"No. Nothing {voice.here} is {voice.sought_words}, "
            "so recall cannot be measured at all."
        )
        return MeetingQuestion(question, answer)
    if len(card.confusion.true_classes) == 1:
        label = voice.label(card.confusion.true_classes[0])
        answer = f"No. Everything {voice.here} is {label}, so it tests only one side."
        return MeetingQuestion(question, answer)
    figures = _figures_to_pin_down(voice)
    least_sure = max(figures, key=lambda name: _width(figures[name]))
    named = [next(iter(figures)), least_sure] if card.task.seeks_class else [least_sure]
    facts = (
        f"Accuracy rests on {voice.rows_behind(card.confusion.accuracy_rate)} "
        f"and is likely {share_range(card.estimate(ACCURACY))}."
    )
    for name in dict.fromkeys(named):
        figure = figures[name]
        cases = figure.rate.counted.whole if figure.rate else 0
        facts += f" {name} rests on {cases:,} and is likely {share_range(figure)}."
    if _width(figures[least_sure]) <= _TIGHT_RANGE:
        known = "recall and specificity" if card.task.seeks_class else "each class’s recall"
        answer = f"Enough to know {known} to within 10 points. {facts}"
    else:
        answer = f"Only for a rough idea. {facts} {_what_would_halve_the_ranges(voice)}"
    return MeetingQuestion(question, answer)


def _what_would_halve_the_ranges(voice: Voice) -> str:
    rate = voice.card.confusion.accuracy_rate
    if rate.units < rate.counted.whole:
        return (
            f"The rows belong to only {rate.units:,} people or things. "
            "About four times as many of those would halve the ranges."
        )
    return "About four times as many would halve the ranges."


def _figures_to_pin_down(voice: Voice) -> dict[str, Estimate]:
    card = voice.card
    if card.task.seeks_class:
        return {
            f"Recall for {voice.sought_words}": card.estimate(RECALL),
            SPECIFICITY.name: card.estimate(SPECIFICITY),
            PRECISION.name: card.estimate(PRECISION),
        }
    return {
        f"Recall for {voice.label(index)}": RECALL.of_matrix(card.confusion, index)
        for index in card.confusion.true_classes
    }


def _width(estimate: Estimate) -> float:
    return (estimate.high or 0) - (estimate.low or 0)


def which_to_trust(voice: Voice) -> MeetingQuestion:
    question = "When it names a class, can we trust it?"
    confusion = voice.card.confusion
    precision = {
        index: PRECISION.rate(confusion.binary(index))
        for index, said in enumerate(confusion.said)
        if said
    }
    if len(precision) == len(confusion.stray_answers):
        answer = "Never, in this file: none of its answers is a true class."
        return MeetingQuestion(question, answer)
    ranked = sorted(precision, key=lambda index: (precision[index].value, precision[index].whole))
    worst = ranked[0]
    best = ranked[-1]
    at_best = share_of_the_time(precision[best], 0)
    at_worst = share_of_the_time(precision[worst], 0)
    if best == worst:
        answer = f"When it says {voice.label(best)}, it is right {at_best}."
    else:
        answer = (
            f"At best, when it says {voice.label(best)}, it is right {at_best}. "
            f"At worst, when it says {voice.label(worst)}, it is right {at_worst}."
        )
    return MeetingQuestion(question, answer)


def where_wrong(voice: Voice) -> MeetingQuestion:
    question = "Where does it go wrong?"
    confusion = voice.card.confusion
    if not confusion.wrong:
        return MeetingQuestion(question, "Nowhere, in this file.")
    commonest, *runners_up = confusion.mix_ups(2)
    answer = voice.label(commonest.answer)
    truth = voice.label(commonest.truth)
    if any(other.cases == commonest.cases for other in runners_up):
        mix_up = f"One of the commonest mix-ups is saying {answer} when the truth is {truth}."
    else:
        mix_up = f"The commonest mix-up is saying {answer} when the truth is {truth}."
    if confusion.wrong == 1:
        share = "That is its only mistake."
    else:
        share = f"That is {number(commonest.cases)} of its {confusion.wrong:,} mistakes."
    return MeetingQuestion(question, f"{mix_up} {share}")
