"""What the share sought in real use does to the model's flags."""

from core.analysis.real_use import in_real_use
from core.stats.measures import PRECISION
from core.stats.rates import Estimate
from core.text import amount
from reporting.document import Paragraph
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.voice import Voice

_RARE = 0.1  # up to this, a share is written as "1 in so many"
_NOISELESS_DECIMALS = 14
_TOO_WIDE = 0.5  # a range in which no one figure is to be expected


def how_common(prevalence: float, voice: Voice) -> str:
    """Write a whole clause: "1 in 50 is X", or "40% are X"."""
    if prevalence <= _RARE:
        return f"1 in {amount(1 / prevalence)} is {voice.sought_words}"
    return f"{percent(prevalence, 0)} are {voice.sought_words}"


def expected_precision(voice: Voice, prevalence: float) -> str:
    mix = how_common(prevalence, voice)
    in_use = in_real_use(voice.card, PRECISION, prevalence)
    expected = in_use.value
    here = voice.card.estimate(PRECISION).value
    if here is None:
        return f"Where {mix}, the model would still flag nothing."
    if expected is None:
        return f"This file cannot say how many of its flags would be right where {mix}."
    if is_too_wide(in_use):
        return f"Where {mix}, anywhere from {share_range(in_use)} of its flags could be right."
    expected = round(expected, _NOISELESS_DECIMALS)
    here = round(here, _NOISELESS_DECIMALS)
    shown = percents_apart(expected, here, 1)
    if percent(expected) == percent(here):
        return f"Where {mix}, expect {percent(expected)} of its flags to be right."
    return f"Where {mix}, expect {shown.first} of its flags to be right, not {shown.second}."


def is_too_wide(precision: Estimate) -> bool:
    return (precision.high or 0) - (precision.low or 0) > _TOO_WIDE


def real_use_finding(voice: Voice) -> Paragraph | None:
    prevalence = voice.scenario.prevalence
    if not prevalence or not voice.card.task.seeks_class or not voice.card.binary.flagged:
        return None
    lead = expected_precision(voice, prevalence)
    precision = in_real_use(voice.card, PRECISION, prevalence)
    if precision.value is None:
        return Paragraph("That takes both recall and specificity.", lead)
    binary = voice.card.by_flags.binary
    here = f"In this file, {how_common(binary.positives / binary.total, voice)}."
    if is_too_wide(precision):
        return Paragraph(f"There is too little to pin down its precision in real use. {here}", lead)
    likely = share_range(precision)
    return Paragraph(f"That is its precision in real use (likely {likely}). {here}", lead)
