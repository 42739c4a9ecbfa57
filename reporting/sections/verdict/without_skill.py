"""The verdicts on a model that this file does not show to beat guessing."""

from core.analysis.evaluation import Evaluation
from reporting.sections.verdict.words import (
    FEW_CASES,
    VerdictWords,
    guessing_accuracy,
    shortcut_sentence,
)
from reporting.wording.class_words import Members
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.phrases import counts_of, some_of
from reporting.wording.voice import Voice


def one_class(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    (only,) = confusion.true_classes
    label = voice.label(only)
    cases = f"The one {voice.noun.one}" if confusion.total == 1 else f"Every {voice.noun.one}"
    unjudged = "Specificity" if model.sought in (only, None) else "Recall"
    where = "" if voice.period else " in this file"
    return VerdictWords(
        f"{cases}{where} is {label}, so it tests only one side of {voice.model}.",
        [
            f"{voice.subject} is right on {counts_of(confusion.accuracy_rate)} "
            f"({percent(confusion.accuracy, 0)}).",
            f"{unjudged} cannot be judged, and precision and F1 mean little, "
            f"until the file also holds {voice.noun.many} that are not {label}.",
        ],
        speaks_of=only,
    )


def one_answer(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    answer = confusion.said.index(confusion.total)
    label = voice.label(answer)
    if model.task.seeks_class and model.sought != answer and model.binary.positives:
        loss = f"It {voice.finds_sought}."
    else:
        others = some_of(confusion.wrong, confusion.wrong, Members.that_are(f"not {label}"))
        loss = f"It is wrong on {others}."
    no_feat = f"Anyone could match it without looking at a single {voice.noun.one}."
    return VerdictWords(
        f"{voice.subject} says {label} every time, so its {percent(confusion.accuracy, 0)} "
        f"accuracy is just the share of {voice.noun.many} that are {label}.",
        [loss, no_feat],
        speaks_of=answer,
        spare=(no_feat,),
    )


def worse_than_chance(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    own, guessing = percents_apart(confusion.accuracy, guessing_accuracy(confusion))
    is_mostly_wrong = confusion.wrong > confusion.right
    details = [
        f"Giving the same answers in a random order would be right about {guessing} of the time."
    ]
    if is_mostly_wrong and len(confusion.labels) == 2:
        details.append(
            "Are the labels swapped? With its two answers exchanged, "
            f"it would be right on {percent(1 - confusion.accuracy, 0)}."
        )
    elif is_mostly_wrong:
        details.append("Are some labels swapped, or coded differently in the two columns?")
    cases = _cases_right(voice, f"only {own}" if is_mostly_wrong else own)
    headline = f"{voice.subject} is right on {cases}, which is worse than guessing."
    return VerdictWords(headline, details, spare=(details[0],))


def no_evidence(model: Evaluation, voice: Voice) -> VerdictWords:
    confusion = model.confusion
    if model.cutoff and model.cutoff.tuned:
        reason = (
            "A cut-off chosen on this file can make luck look like skill, "
            "and the scores are not shown to rank the right way."
        )
    else:
        guessing = percent(guessing_accuracy(confusion), 0)
        reason = (
            f"Giving the same answers in a random order would be right about {guessing} "
            "of the time, and luck could explain any gap."
        )
    shortcut = model.shortcut_card.confusion
    spare: tuple[str, ...] = ()
    if shortcut.accuracy_rate.complement.counted.part < FEW_CASES:
        advice = (
            "This does not show that the model is bad: "
            f"more {voice.noun.many} are needed to judge it."
        )
    else:
        advice = shortcut_sentence(voice, percent(shortcut.accuracy, 0))
        spare = (advice,)
    cases = _cases_right(voice, percent(confusion.accuracy, 0))
    headline = f"{voice.subject} is right on {cases}, but this file cannot tell it from guessing."
    return VerdictWords(headline, [reason, advice], spare=spare)


def _cases_right(voice: Voice, share: str) -> str:
    """Write "40% of the 200 cases", or "none of the 200 cases"."""
    if not voice.card.confusion.right:
        return f"none of {voice.all_the_cases}"
    return f"{share} of {voice.all_the_cases}"
