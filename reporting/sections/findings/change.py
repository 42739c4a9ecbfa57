"""A model that has got worse, or better."""

from collections.abc import Iterator

from core.analysis.change.course import ChangeKind
from core.analysis.change.shifts import Shift
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.rates import Estimate, Rate
from reporting.charts.over_time import Level, Track, small_line
from reporting.document import Card, Chart, Link, Paragraph
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.sections.over_time import explanations, moments
from reporting.wording.change import claims, reasons
from reporting.wording.change.teller import (
    Teller,
    allows_for_mix,
    one_shown,
    shown,
    shown_range,
    then_and_now,
)
from reporting.wording.estimates import NOT_DEFINED
from reporting.wording.voice import Voice


def for_the_worse(review: Review, _: Voice) -> Iterator[Finding]:
    teller = Teller.of(review)
    if not teller:
        return
    if teller.course.kind in (ChangeKind.WORSE, ChangeKind.MIXED):
        yield _clear_change(teller)
    elif shift := teller.course.early_warning:
        title = claims.warning_title(teller)
        text = f"{claims.figures(teller, shift, is_dated=True)} Its true labels are not all in."
        card = _card(teller, shift, title, text)
        words = Paragraph(text, f"{title}.")
        yield Finding("change", card, Place.OVER_TIME, claims.short(teller), words)


def for_the_better(review: Review, _: Voice) -> Iterator[Finding]:
    teller = Teller.of(review)
    if teller and teller.course.kind is ChangeKind.BETTER and not teller.course.early_warning:
        yield _clear_change(teller)


def _clear_change(teller: Teller) -> Finding:
    first, *others = teller.course.changes
    sentences = claims.all_figures(teller)
    if reasons.may_lack_late_positives(teller):
        sentences.append("True labels that are still to come could explain the false alarms.")
    elif not others:
        sentences.append(reasons.seat_in_short(teller, first))
    card = _card(teller, first, claims.title(teller), " ".join(sentences).strip())
    headline = claims.headline(teller)
    words = Paragraph(" ".join([headline.detail, *map(str, explanations(teller))]), headline.text)
    return Finding("change", card, Place.OVER_TIME, claims.short(teller), words)


def _card(teller: Teller, shift: Shift, title: str, text: str) -> Card:
    link = Link("See it over time", Place.OVER_TIME)
    return Card(title, text, _chart(teller, shift), link, "over_time")


def _chart(teller: Teller, shift: Shift) -> Chart:
    kind = shift.kind
    length = len(shift.contrast.span)
    rates = [card.error_rate(kind) for card in teller.course.cards[:length]]
    track = Track(
        reasons.rate_title(kind),
        [Estimate(shown(kind, rate.value) if rate.whole else None) for rate in rates],
        [one_shown(kind, rate.value) if rate.whole else NOT_DEFINED for rate in rates],
        worse=shift.contrast.later if shift.gap > 0 else range(0),
    )
    figures = then_and_now(shift)
    then = _level(kind, shift.contrast.earlier, shift.earlier, figures.first)
    now = _level(kind, shift.contrast.later, shift.later, figures.second)
    if allows_for_mix(shift):  # the line is drawn as counted
        then = then._replace(figure="")
    return small_line(moments(teller)[:length], track, then, now)


def _level(kind: ErrorKind, periods: range, errors: Rate, figure: str) -> Level:
    return Level(periods, shown(kind, errors.value), shown_range(kind, errors), figure)
