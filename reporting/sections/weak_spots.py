"""Where the model fails: what the search through the other columns found."""

from dataclasses import replace

from core.analysis.change.shifts import Shift
from core.analysis.selection import Selection
from core.analysis.spots.search import SpotSearch, WeakSpot
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.binary import Cell
from core.stats.rates import Estimate
from core.text import capital
from reporting.charts.card_bars import CardBar, card_bars
from reporting.document import Block, Chart, Columns, Heading, Headline, Link, Paragraph, Section
from reporting.palette import Ink
from reporting.wording import weak_spots as words
from reporting.wording.change.claims import figures
from reporting.wording.change.teller import Teller
from reporting.wording.estimates import RANGE_LEVEL
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.terms import ERROR_NAMES, RATE_NAMES
from reporting.wording.voice import Voice

_HEADROOM = 1.15
_ERRORS = {
    ErrorKind.MISSES: Selection(Cell.FALSE_NEGATIVE),
    ErrorKind.FALSE_ALARMS: Selection(Cell.FALSE_POSITIVE),
    ErrorKind.MISTAKES: Selection(mistakes=True),
    ErrorKind.FAR_OUT: Selection(mistakes=True, far_out=True),
    ErrorKind.UNSURE: Selection(unsure=True),
}


def spots_to_tell(review: Review) -> list[WeakSpot]:
    """Leave out those that the user's own grouping shows."""
    search, groups = review.weak_spots, review.groups
    spots = search.spots if search else ()
    return [spot for spot in spots if not (groups and spot.is_shown_by(groups))]


def change_in_spot(review: Review, spot: WeakSpot) -> Shift | None:
    """Return the change that lies in the same place, if the cases described are part of it."""
    change, history = review.change, review.history
    shift = change.lying_in(spot) if change else None
    if not (change and history and shift):
        return None
    later = [change.course.periods[place] for place in shift.contrast.later]
    return shift if history.described in (None, *later) else None


def _headline(review: Review, spot: WeakSpot, voice: Voice) -> Headline:
    """Figures over all the periods blur a spot that came, or went, on the way."""
    headline = words.spot_headline(spot, voice)
    shift, teller = change_in_spot(review, spot), Teller.of(review)
    if not shift or not teller or teller.history.described:
        return headline
    lately = figures(teller, shift, is_dated=False)
    blurred = f"These figures are of all the {teller.unit}s together, and this place has changed."
    return replace(headline, detail=f"{headline.detail} {blurred} {lately}")


def section(review: Review) -> Section | None:
    voice = Voice.of(review)
    blocks: list[Block] = []
    for spot in spots_to_tell(review):
        headline = _headline(review, spot, voice)
        blocks += [headline.as_paragraph(), _charts(spot, voice)]
    if not blocks:
        return None
    return Section("Where does it go wrong most?", [*blocks, _closing(review)])


def in_the_method(review: Review) -> list[Block]:
    search = review.weak_spots
    if search is None or not search.was_due:
        return []
    sentences = [words.what_was_searched(search)]
    if search.spots:
        sentences.append(words.METHOD)
    else:
        sentences.insert(0, str(words.nothing_found(search, Voice.of(review))))
    return [Heading("The search for weak spots"), Paragraph(" ".join(sentences).strip())]


def on_the_page(review: Review, search: SpotSearch) -> list[Block]:
    """Under the user's own groups, these take second place."""
    voice = Voice.of(review)
    spots = spots_to_tell(review)
    is_second = review.groups is not None
    blocks: list[Block] = []
    for spot in spots:
        headline = replace(_headline(review, spot, voice), minor=is_second or bool(blocks))
        blocks += [headline, _charts(spot, voice), _links(spot, voice)]
    if spots:
        blocks.append(_closing(review))
    elif search.spots:
        blocks.append(Heading("The search for weak spots found nothing beyond these groups."))
    else:
        blocks.append(replace(words.nothing_found(search, voice), minor=is_second))
    if searched := words.what_was_searched(search):
        blocks.append(Paragraph(searched, quiet=True))
    return blocks


def rates_chart(spot: WeakSpot, with_ranges: bool = False) -> Chart:
    own, elsewhere = spot.own.estimate(), spot.against.estimate()
    top = min(1, _HEADROOM * spot.own.range().high)
    if not with_ranges:
        own, elsewhere = Estimate(own.value), Estimate(elsewhere.value)
    shown = percents_apart(spot.own.value, spot.against.value)
    bars = [
        CardBar("There", own, shown.first, Ink.WRONG),
        CardBar("Elsewhere", elsewhere, shown.second),
    ]
    return card_bars(bars, top)


def _charts(spot: WeakSpot, voice: Voice) -> Columns:
    cases, errors = spot.share_of_cases, spot.share_of_errors
    shares = [
        CardBar(capital(ERROR_NAMES[spot.kind]), Estimate(errors), percent(errors, 0), Ink.WRONG),
        CardBar(capital(voice.noun.many), Estimate(cases), percent(cases, 0)),
    ]
    rate_title = f"{capital(RATE_NAMES[spot.kind])}, with its likely range ({RANGE_LEVEL})"
    return Columns(
        (
            [Paragraph(rate_title, quiet=True), rates_chart(spot, with_ranges=True)],
            [Paragraph("The spot’s share of all", quiet=True), card_bars(shares)],
        )
    )


def _links(spot: WeakSpot, voice: Voice) -> Paragraph:
    errors = replace(_ERRORS[spot.kind], spot=spot)
    links = (
        Link(f"Show these {ERROR_NAMES[spot.kind]}", errors),
        Link(f"Show all the {voice.noun.many} there", Selection(spot=spot)),
    )
    return Paragraph("", links=links)


def _closing(review: Review) -> Paragraph:
    """The user's own groups say that a gap is no cause, if they show any."""
    chance = "Chance is an unlikely explanation, even allowing for all the places tried."
    if review.groups and review.groups.findings:
        return Paragraph(chance, quiet=True)
    return Paragraph(f"{chance} {words.NOT_A_CAUSE}", quiet=True)
