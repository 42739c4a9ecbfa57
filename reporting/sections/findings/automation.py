"""How much can be left to the model, once the user has said how right it must be."""

from collections.abc import Iterator

from core.analysis.automation.outlook import Triage
from core.review import Review
from core.stats.rates import Estimate
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.palette import Ink
from reporting.places import FindingPlace, Place
from reporting.sections.findings.finding import Finding
from reporting.wording.automation import Handover
from reporting.wording.numbers import percent
from reporting.wording.voice import Voice

KIND = "automation"


def share_left_to_it(review: Review, _: Voice) -> Iterator[Finding]:
    handover = Handover.of(review) if review.choices.automate else None
    if handover is None:
        return
    headline = handover.headline()
    text = headline.text
    if isinstance(handover.outlook, Triage) and handover.share:
        text = f"{text} {handover.misses(handover.outlook)}"
    taken = (handover.share.value or 0) if handover.share else 0
    bars = [
        CardBar("The model", Estimate(taken), percent(taken, 0)),
        CardBar("A person", Estimate(1 - taken), percent(1 - taken, 0), Ink.NEUTRAL),
    ]
    link = Link("See what to automate", FindingPlace(Place.CUT_OFF, KIND))
    chart = card_bars(bars) if handover.share else None
    card = Card(handover.short, text, chart, link, "automation")
    yield Finding(KIND, card, Place.CUT_OFF, handover.short, headline.as_paragraph())
