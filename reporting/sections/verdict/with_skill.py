"""The verdicts on a model that beats guessing."""

from dataclasses import replace

from core.analysis.evaluation import Evaluation
from core.analysis.mix_ups import taken_for_each_other
from core.analysis.scorecard import Weakness
from core.analysis.verdict import Verdict
from core.stats.binary import Binary
from core.stats.measures import PRECISION, RECALL
from core.stats.rates import Rate
from core.text import capital, counted, listed, number, the_number
from reporting.sections.verdict.words import (
    FEW_CASES,
    VerdictWords,
    guessing_accuracy,
    shortcut_sentence,
)
from reporting.task_views import view_of
from reporting.wording.numbers import Apart, percent, percents_apart
from reporting.wording.phrases import (
    counts_of,
    false_alarms,
    finds_and_raises,
    some_of,
    unseen_misses,
)
from reporting.wording.voice import Voice

_MOST_LAGGARDS_NAMED = 3
_MOST_STRAYS_NAMED = 3


def _accuracy_and_shortcut(model: Evaluation) -> Apart:
    return percents_apart(model.confusion.accuracy, model.shortcut_card.confusion.accuracy)


def perfect(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    rarest = min(
        confusion.true_classes, key=lambda index: (confusion.actual[index], index != model.sought)
    )
    if confusion.is_estimated:
        headline = f"{voice.subject} is right on all {voice.rows_behind(confusion.accuracy_rate)}."
    elif confusion.total == 2:
        headline = f"{voice.subject} is right on both {voice.noun.many}."
    else:
        headline = f"{voice.subject} is right on all {voice.cases(confusion.total)}."
    accuracy = _lowest_likely(confusion.accuracy_rate)
    recall = _lowest_likely(RECALL.rate(confusion.binary(rarest)))
    details = [
        f"On new {voice.noun.many} like these its accuracy could still be as low as {accuracy}, "
        f"and it could find as few as {recall} of {voice.members(rarest).those}.",
        "A perfect score is rare: check that the model’s column was not made from the truth.",
    ]
    return VerdictWords(headline, details)


def _lowest_likely(rate: Rate) -> str:
    return percent(rate.range().low, 0)


def below_shortcut(model: Evaluation, voice: Voice) -> VerdictWords:
    index = _overlooked_class(model)
    binary = model.confusion.binary(index)
    label = voice.label(index)
    details = [_shortcut_does_as_well(model, voice, binary)]
    if binary.flagged:
        precision, at_random = percents_apart(PRECISION.rate(binary).value, binary.prevalence.value)
        details.append(
            f"When the model says {label} it is right {precision} of the time, "
            f"against {at_random} for picking at random."
        )
    # Misses and false alarms are words for the class sought.
    if model.task.seeks_class and model.sought != index:
        headline = _finds_another_class(voice, index, voice.finds(index))
    else:
        headline = finds_and_raises(voice.subject, binary, voice.members(index))
    return VerdictWords(headline, details, speaks_of=index, spare=tuple(details[1:]))


def _overlooked_class(model: Evaluation) -> int:
    """Return the class to speak of among those that the shortcut never finds."""
    confusion = model.confusion
    others = [index for index in confusion.true_classes if index != model.shortcut]
    if model.sought in others:
        return model.sought
    return max(others, key=lambda index: confusion.hits[index])


def _shortcut_does_as_well(model: Evaluation, voice: Voice, overlooked: Binary) -> str:
    own, theirs = _accuracy_and_shortcut(model)
    shortcut = capital(voice.shortcut)
    is_tie = model.confusion.right == model.shortcut_card.confusion.right
    if is_tie and overlooked.true_positives:
        return f"{shortcut} would be just as accurate ({own}), but would find none of them."
    if is_tie:
        return f"{shortcut} would be just as accurate ({own})."
    if overlooked.true_positives:
        return (
            f"{shortcut} would be more accurate ({theirs} against {own}), "
            "but would find none of them."
        )
    return f"{shortcut} would be more accurate ({theirs} against {own})."


def _finds_another_class(voice: Voice, index: int, finds: str) -> str:
    label = voice.label(index)
    wrongly_said = voice.card.confusion.binary(index).false_positives
    if not wrongly_said:
        return f"{voice.subject} {finds}, and never says {label} wrongly."
    others = counted(wrongly_said, "other", "others")
    return f"{voice.subject} {finds}, and wrongly says {label} for {others}."


def mostly_wrong(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    own, guessing = percents_apart(confusion.accuracy, guessing_accuracy(confusion))
    weakest = _at_its_weakest(voice)
    return VerdictWords(
        f"{voice.subject} does better than guessing, "
        f"yet it is wrong on {number(confusion.wrong)} of {voice.all_the_cases}.",
        [
            f"Its accuracy is {own}, where guessing would score about {guessing}.",
            weakest,
            *_stray_answers(voice),
        ],
        spare=(weakest,),
    )


def _at_its_weakest(voice: Voice) -> str:
    weakest = voice.card.weakest
    if weakest.measure is RECALL:
        return f"At its weakest, it {voice.finds(weakest.class_index)}."
    return (
        f"At its weakest, it is right {number(weakest.rate.part)} of "
        f"{the_number(weakest.rate.whole)} times that it says {voice.label(weakest.class_index)}."
    )


def _stray_answers(voice: Voice) -> list[str]:
    """Name the answers that the weakest class leaves out, as it is always a true class."""
    confusion = voice.card.confusion
    if not confusion.stray_answers:
        return []
    labels = listed(map(voice.label, confusion.stray_answers), _MOST_STRAYS_NAMED, last="or")
    cases = voice.cases(sum(confusion.said[index] for index in confusion.stray_answers))
    return [f"It also says {labels} for {cases}, and that is never right."]


def flatters(model: Evaluation, voice: Voice) -> VerdictWords:
    laggard = model.laggard
    assert laggard
    weak_class = laggard.class_index
    own, shortcut = _accuracy_and_shortcut(model)
    if others := _other_laggards(voice, weak_class):
        beside = [others]
    elif weak_class == model.shortcut:
        beside = [shortcut_sentence(voice, shortcut)]
    else:
        beside = [
            f"{capital(voice.shortcut)} would be right {shortcut} of the time "
            f"and find {voice.members(weak_class).none}.",
            _what_it_finds_instead(voice, laggard),
        ]
    return VerdictWords(
        _flattering_headline(voice, laggard, own),
        [*_may_be_chance(voice, laggard), *beside],
        speaks_of=weak_class,
        spare=() if others else tuple(reversed(beside)),
    )


def _what_it_finds_instead(voice: Voice, laggard: Weakness) -> str:
    """Follow the shortcut's "find none" with the side that the headline leaves out."""
    index = laggard.class_index
    binary = voice.card.confusion.binary(index)
    share = percent(RECALL.rate(binary).value, 0)
    finds = f"finds {share} of them" if binary.true_positives else "finds none either"
    if laggard.measure is not RECALL:
        return f"{voice.subject} {finds}."
    if index == voice.card.sought:
        return f"{voice.subject} {finds}, and raises {false_alarms(binary.false_positives)}."
    return _finds_another_class(voice, index, finds)


def _other_laggards(voice: Voice, spoken_of: int) -> str:
    """Name the other weak classes of many, lest the headline's pass for the only one."""
    if len(voice.card.confusion.true_classes) <= 2:
        return ""
    lowest: dict[int, Weakness] = {}
    for figure in voice.card.laggards:
        if figure.class_index != spoken_of:
            lowest.setdefault(figure.class_index, figure)
    named = [
        f"{voice.label(index)} ({figure.measure.noun} {percent(figure.rate.value, 0)})"
        for index, figure in lowest.items()
    ]
    if not named:
        return ""
    others = listed(named, _MOST_LAGGARDS_NAMED)
    if not taken_for_each_other(voice.card.confusion, [spoken_of, *lowest]):
        return f"It is also weak on {others}."
    if len(named) == 1:
        return (
            f"It is also weak on {others}; when it misses one of the two, it mostly says the other."
        )
    return f"It is also weak on {others}; when it misses one of these, it mostly says another."


def _flattering_headline(voice: Voice, weakest: Weakness, accuracy: str) -> str:
    label = voice.label(weakest.class_index)
    errors = weakest.rate.complement
    most = f"{accuracy} of {voice.all_the_cases}"
    if weakest.measure is RECALL:
        cases = some_of(errors.part, errors.whole, voice.members(weakest.class_index))
        if view_of(voice).recall_is_specificity(weakest.class_index):
            return f"{voice.subject} is right on {most}, but it is wrong on {cases}."
        return f"{voice.subject} is right on {most}, but it misses {cases}."
    if errors.whole == 1:
        times = "the only time"
    else:
        times = f"{number(errors.part)} of {the_number(errors.whole)} times"
    return f"{voice.subject} is right on {most}, but it is wrong {times} that it says {label}."


def _measure_name(voice: Voice, figure: Weakness) -> str:
    if figure.measure is RECALL and view_of(voice).recall_is_specificity(figure.class_index):
        return "specificity"
    return f"{figure.measure.noun} for {voice.label(figure.class_index)}"


def _may_be_chance(voice: Voice, laggard: Weakness) -> list[str]:
    if voice.card.surely_flatters:
        return []
    if laggard.rate.counted.whole < FEW_CASES:
        return [f"That rests on only {voice.rows_behind(laggard.rate)}, so it may be chance."]
    return ["Accuracy may flatter this model, but that gap may be chance."]


def consistent(model: Evaluation, voice: Voice) -> VerdictWords:
    own, theirs = _accuracy_and_shortcut(model)
    shortcut = shortcut_sentence(voice, theirs)
    details = [_lowest_figure(voice), *_stray_answers(voice), shortcut]
    return VerdictWords(view_of(voice).consistent_headline(own), details, spare=(shortcut,))


def _lowest_figure(voice: Voice) -> str:
    confusion = voice.card.confusion
    weakest = voice.card.weakest
    lowest = percent(weakest.rate.value, 0)
    if voice.card.is_far_behind(weakest):
        return (
            f"Its lowest figure is {_measure_name(voice, weakest)}, {lowest} "
            f"({counts_of(weakest.rate)}), but among {len(confusion.true_classes):,} classes "
            "this file cannot tell that from bad luck."
        )
    classes = "any true class" if confusion.stray_answers else "any class"
    if voice.scenario.prevalence and voice.card.task.seeks_class:
        return (
            f"In this file the lowest recall or precision of {classes} is {lowest}, "
            "but precision depends on the share in real use."
        )
    return (
        "Accuracy tells the same story as the other measures: the lowest recall or precision "
        f"of {classes} is {lowest}."
    )


def allowing_for_unseen_misses(
    words: VerdictWords, model: Evaluation, voice: Voice
) -> VerdictWords:
    """A sample without a miss does not show that the model finds them all."""
    doubt = unseen_misses(model.binary, voice.those_sought) if model.task.seeks_class else ""
    if not doubt:
        return words
    claims_to_find_all = model.verdict in (Verdict.BELOW_SHORTCUT, Verdict.CONSISTENT)
    if (
        claims_to_find_all
        and len(model.confusion.labels) == 2
        and words.speaks_of in (None, model.sought)
    ):
        alarms = false_alarms(model.binary.false_positives)
        return replace(words, headline=f"{voice.subject} raises {alarms}. {doubt}")
    return replace(words, details=[*words.details, doubt])


def barely_better(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    own, guessing = percents_apart(confusion.accuracy, guessing_accuracy(confusion))
    shortcut = shortcut_sentence(voice, _accuracy_and_shortcut(model).second)
    return VerdictWords(
        f"{voice.subject} is right on {own} of {voice.all_the_cases}, "
        "which is barely better than guessing.",
        [
            f"Giving the same answers in a random order would be right about {guessing} "
            "of the time.",
            shortcut,
        ],
        spare=(shortcut,),
    )
