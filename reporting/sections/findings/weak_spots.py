"""Places where the errors gather, found by searching the other columns."""

from collections.abc import Iterator

from core.analysis.spots.search import WeakSpot
from core.review import Review
from core.text import counted
from reporting.document import Card, Link
from reporting.places import Place
from reporting.sections.findings.finding import Finding
from reporting.sections.weak_spots import change_in_spot, rates_chart, spots_to_tell
from reporting.wording.voice import Voice
from reporting.wording.weak_spots import card_text, spot_headline, spot_title


def clearest(review: Review, voice: Voice) -> Iterator[Finding]:
    return iter(_findings(review, voice)[:1])


def further(review: Review, voice: Voice) -> Iterator[Finding]:
    """These come last, so as not to crowd out findings of other kinds."""
    return iter(_findings(review, voice)[1:])


def _findings(review: Review, voice: Voice) -> list[Finding]:
    """The card of a lone change for the worse names its place already."""
    is_lone = review.change is not None and len(review.change.course.changes) == 1
    spots = spots_to_tell(review)
    findings = []
    for spot in spots:
        shift = change_in_spot(review, spot)
        if not (is_lone and shift and shift.gap > 0):
            findings.append(_finding(spot, len(spots), voice))
    return findings


def _finding(spot: WeakSpot, found: int, voice: Voice) -> Finding:
    link = Link("See the weak spot", Place.GROUPS)
    card = Card(spot_title(spot), card_text(spot, voice), rates_chart(spot), link, "weak_spots")
    short = counted(found, "weak spot", "weak spots")
    return Finding(
        "weak_spot", card, Place.GROUPS, short, spot_headline(spot, voice).as_paragraph()
    )
