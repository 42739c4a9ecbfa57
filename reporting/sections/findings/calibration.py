"""Probabilities that do not mean what they say."""

from collections.abc import Iterator

from core.review import Review
from core.stats.rates import Estimate
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.palette import Ink
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.wording.calibration import calibration_finding
from reporting.wording.numbers import percents_apart
from reporting.wording.ranking import is_backward
from reporting.wording.voice import Voice

_HEADROOM = 1.25


def misleading_probabilities(review: Review, voice: Voice) -> Iterator[Finding]:
    model = review.focus
    calibration = model.calibration
    if not model.curve or not calibration or is_backward(model.curve.auc):
        return
    words = calibration_finding(calibration, voice)
    promise = calibration.total if calibration.total_is_off else calibration.worst_band
    if not words or not promise:
        return
    promised, observed = promise.promised, promise.observed.value
    if not calibration.total_is_off:
        title = "Some probabilities mislead"
    elif promised > observed:
        title = "The probabilities are too high"
    else:
        title = "The probabilities are too low"
    shown = percents_apart(promised, observed)
    bars = [
        CardBar("Promised", Estimate(promised), shown.first, Ink.WRONG),
        CardBar("Happened", Estimate(observed), shown.second),
    ]
    chart = card_bars(bars, top=min(1, _HEADROOM * max(promised, observed)))
    card = Card(title, words.text, chart, Link("See the scores", Place.CUT_OFF), "cutoff")
    yield Finding("calibration", card, Place.CUT_OFF, "Probabilities mislead", words)
