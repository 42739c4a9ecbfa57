"""What a cut-off means, and what it changes."""

from core.analysis.evaluation import Evaluation
from reporting.document import Headline
from reporting.wording.columns import score_title
from reporting.wording.numbers import cutoff_text
from reporting.wording.phrases import alarms_change, false_alarms, more_or_fewer
from reporting.wording.voice import Voice


def cutoff_rule(model: Evaluation, voice: Voice) -> str:
    """Complete "The answer counts as"."""
    assert model.cutoff and model.score
    score = score_title(model.score)
    cutoff = cutoff_text(model.cutoff.value)
    if model.score.points_to == model.sought_class:
        return f"{voice.sought_words} when {score} is at or above the cut-off of {cutoff}"
    return f"{voice.sought_words} when {score} is below the cut-off of {cutoff}"


def cutoff_sentence(model: Evaluation, voice: Voice) -> str:
    return f"The answer counts as {cutoff_rule(model, voice)}."


def cutoff_headline(model: Evaluation, voice: Voice) -> Headline:
    """Say what the cut-off does, beside the model's own answers or else the starting cut-off."""
    finds = voice.about(model.by_flags).finds_sought
    alarms = false_alarms(model.binary.false_positives)
    if model.cutoff is None:
        headline = f"With its own answers, {voice.model} {finds}, with {alarms}."
        return Headline(headline, "A cut-off on its scores trades misses against false alarms.")

    cutoff = cutoff_text(model.cutoff.value)
    start = model.at(None)
    change = model.binary - start.binary
    if not change.true_positives and not change.false_positives:
        headline = f"At {cutoff}, {voice.model} {finds}, with {alarms}."
        return Headline(headline, cutoff_sentence(model, voice))

    found = more_or_fewer(change.true_positives) if change.true_positives else "just as many"
    result = f"It now {finds}, with {alarms}."
    return Headline(
        f"At {cutoff} it finds {found}, for {alarms_change(change.false_positives)}.",
        f"{_compared_with(start)} {result}",
    )


def _compared_with(start: Evaluation) -> str:
    if start.cutoff:
        return f"That is compared with the starting cut-off of {cutoff_text(start.cutoff.value)}."
    return "That is compared with the model’s own answers."
