"""What to expect where the class sought is rarer, or commoner, than in the file."""

import math
from dataclasses import dataclass

from core.analysis.scorecard import Scorecard
from core.analysis.what_if import at_prevalence
from core.choices.model import Prices
from core.review import Review
from core.stats.binary import Cell
from core.stats.measures import ACCURACY, PRECISION
from core.text import amount, capital
from reporting.document import Block, Entry, Paragraph, TableBlock, TableRow
from reporting.sections.costs import NEEDS_CLASS
from reporting.task_views import view_of
from reporting.wording.estimates import figure
from reporting.wording.money import rough_money
from reporting.wording.phrases import cell_word
from reporting.wording.real_use import expected_precision, how_common
from reporting.wording.unsure import how_priced
from reporting.wording.voice import Voice

_SMALLEST_ROUND_VOLUME = 1000
_POSITIVES_IN_ROUND_VOLUME = 10
_MEASURES = (PRECISION, ACCURACY)


@dataclass(frozen=True)
class _Forecast:
    prevalence: float
    shares: dict[Cell, float]
    volume: int
    is_monthly: bool  # else the volume is only a round number


def real_use(review: Review) -> list[Block]:
    voice = Voice.of(review)
    scenario = review.choices.scenario
    if not voice.card.task.seeks_class:
        return [NEEDS_CLASS]
    binary = voice.card.by_flags.binary
    prevalence_here = binary.positives / binary.total
    prevalence = scenario.prevalence or prevalence_here
    shares = at_prevalence(binary, prevalence)
    if not shares:
        text = "The file holds only one side, so it cannot say what another mix would bring."
        return [Paragraph(text)]

    sentences = [f"In this file, {how_common(prevalence_here, voice)}."]
    if not scenario.prevalence and not scenario.volume:
        if binary.true_positives and binary.false_positives:
            sentences.append(
                "If it is rarer in real use, more of the model’s flags will be false alarms."
            )
        return [Paragraph(" ".join(sentences))]

    volume = review.volume or _round_volume(prevalence)
    forecast = _Forecast(prevalence, shares, volume, is_monthly=bool(scenario.volume))
    sentences.append("This assumes that recall and specificity stay as they are here.")
    if scenario.prices:
        sentences += [_expected_cost(review, forecast, scenario.prices), *how_priced(voice)]
    lead = expected_precision(voice, prevalence)
    return [Paragraph(" ".join(sentences), lead), _table(voice, forecast)]


def _round_volume(prevalence: float) -> int:
    """Return a power of ten that is large enough to hold some positives."""
    volume: int = 10 ** math.ceil(math.log10(_POSITIVES_IN_ROUND_VOLUME / prevalence))
    return max(volume, _SMALLEST_ROUND_VOLUME)


def _expected_cost(review: Review, forecast: _Forecast, prices: Prices) -> str:
    misses = forecast.shares[Cell.FALSE_NEGATIVE] * prices.miss
    alarms = forecast.shares[Cell.FALSE_POSITIVE] * prices.false_alarm
    cost = rough_money(review, forecast.volume * (misses + alarms))
    if forecast.is_monthly:
        return f"Its mistakes would cost about {cost} a month."
    return f"Its mistakes would cost about {cost} per {Voice.of(review).cases(forecast.volume)}."


def _shares_answered(card: Scorecard, forecast: _Forecast) -> dict[Cell, float]:
    """Take "unsure" out of the cases that are not flagged, side by side."""
    answered, everyone = card.binary, card.by_flags.binary
    shares = dict(forecast.shares)
    for cell in (Cell.FALSE_NEGATIVE, Cell.TRUE_NEGATIVE):
        if everyone[cell]:
            shares[cell] *= answered[cell] / everyone[cell]
    return shares


def _table(voice: Voice, forecast: _Forecast) -> TableBlock:
    binary = voice.card.binary
    shares = _shares_answered(voice.card, forecast)
    header = [
        "",
        capital(voice.noun.many),
        *(capital(cell_word(cell)) for cell in Cell),
        "Precision",
        "Accuracy" if view_of(voice).has_cells(ACCURACY) else "Accuracy on this class",
    ]
    counted: TableRow = [
        "This file",
        f"{voice.card.confusion.whole.total:,}",
        *(f"{binary[cell]:,}" for cell in Cell),
        *(figure(measure, measure.of(binary).value) for measure in _MEASURES),
    ]
    expected: TableRow = [
        Entry("Expected each month" if forecast.is_monthly else "Expected in real use", bold=True),
        f"{forecast.volume:,}",
        *(amount(forecast.volume * shares[cell], 2) for cell in Cell),
        *(figure(measure, measure.of_shares(shares)) for measure in _MEASURES),
    ]
    if voice.card.abstains:
        header[-1] += " of those answered"
        header.append(capital(voice.unsure_name))
        counted = [*counted, f"{voice.card.confusion.unsure_total:,}"]
        expected = [*expected, amount(forecast.volume * (1 - sum(shares.values())), 2)]
    return TableBlock.of(header, [counted, expected], "This file beside real use")
