"""A model whose mistakes cost more than doing without it."""

from collections.abc import Iterator

from core.review import Review
from core.stats.rates import Estimate
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.palette import Ink
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.wording.costs import does_not_pay
from reporting.wording.money import rough_money
from reporting.wording.voice import Voice


def dearer_than_doing_without(review: Review, voice: Voice) -> Iterator[Finding]:
    loss = does_not_pay(review, voice)
    if not loss:
        return
    bars = [
        CardBar("The model", Estimate(loss.own), rough_money(review, loss.own), Ink.WRONG),
        CardBar(f"Flag {loss.rival}", Estimate(loss.without), rough_money(review, loss.without)),
    ]
    title = f"Flagging {loss.rival} is cheaper"
    link = Link("See the costs", Place.WHAT_IF)
    card = Card(title, loss.words.text, card_bars(bars, top=loss.own), link, "what_if")
    yield Finding("cost", card, Place.WHAT_IF, "Costs more than it saves", loss.words)
