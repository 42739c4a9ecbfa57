"""Groups in which the model goes wrong more often."""

from collections.abc import Iterator

from core.review import Review
from core.stats.rates import Estimate
from core.text import capital, isolated, quoted
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Card, Link
from reporting.palette import Ink
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.wording.groups import gap_finding, set_beside
from reporting.wording.numbers import percents_apart
from reporting.wording.phrases import counts_of
from reporting.wording.short_names import short_names
from reporting.wording.terms import ERROR_NAMES, RATE_NAMES
from reporting.wording.voice import Voice

_HEADROOM = 1.25  # a small rate still gets a bar that can be seen


def that_fare_worse(review: Review, voice: Voice) -> Iterator[Finding]:
    groups = review.groups
    if not groups:
        return
    names = short_names(tuple(group.name for group in groups.members))
    for gap in groups.widest:
        name = names[groups.members.index(gap.group)]
        others = set_beside(groups, gap)
        own, theirs = percents_apart(gap.own.value, others.rate.value)
        bars = [
            CardBar(quoted(name), Estimate(gap.own.value), own, Ink.WRONG),
            CardBar(capital(others.name), Estimate(others.rate.value), theirs),
        ]
        card = Card(
            f"{capital(ERROR_NAMES[gap.kind])} are more common in {quoted(name)}",
            f"The {RATE_NAMES[gap.kind]} there is {own} ({counts_of(gap.own)}), "
            f"against {theirs} for {others.name}.",
            card_bars(bars, top=min(1, _HEADROOM * gap.own.value)),
            Link("See the groups", Place.GROUPS),
            "groups",
        )
        words = gap_finding(groups, gap, voice)
        yield Finding("group", card, Place.GROUPS, f"Worse in {isolated(name)}", words)
