"""Precision that will differ where the class sought is rarer, or commoner, than in the file."""

from collections.abc import Iterator

from core.analysis.real_use import in_real_use
from core.analysis.trifles import is_trifling
from core.review import Review
from core.stats.measures import PRECISION
from core.stats.rates import Estimate
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Chart, Link
from reporting.palette import Ink
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percents_apart
from reporting.wording.real_use import is_too_wide, real_use_finding
from reporting.wording.voice import Voice


def precision_moves(_: Review, voice: Voice) -> Iterator[Finding]:
    words = real_use_finding(voice)
    if not words:
        return
    here = voice.card.estimate(PRECISION)
    in_use = in_real_use(voice.card, PRECISION, voice.scenario.prevalence)
    if in_use.value is None or here.value is None:
        title, short = "Precision in real use is unknown", "Precision unknown"
    elif is_too_wide(in_use):
        title, short = "Precision in real use is unsure", "Precision unsure"
    elif is_trifling(in_use.value, here.value):
        return
    elif in_use.value < here.value:
        title, short = "Precision falls in real use", "Precision falls"
    else:
        title, short = "Precision rises in real use", "Precision rises"
    link = Link("See real use", Place.WHAT_IF)
    card = Card(title, words.lead, _chart(here, in_use), link, "what_if")
    yield Finding("real_use", card, Place.WHAT_IF, short, words)


def _chart(here: Estimate, in_use: Estimate) -> Chart | None:
    if here.value is None or in_use.value is None:
        return None
    now, then = percents_apart(here.value, in_use.value, 1)
    if is_too_wide(in_use):
        then = share_range(in_use, 0)
    ink = Ink.WRONG if in_use.value < here.value else Ink.BAR
    return card_bars([CardBar("This file", here, now), CardBar("Real use", in_use, then, ink)])
