"""The slides on change over time, beyond the finding's own."""

from collections.abc import Iterator

from core.analysis.change.course import ChangeKind
from core.analysis.change.where import Concentrated
from core.review import Review
from reporting.deck import Slide
from reporting.document import Block, Panel, Paragraph
from reporting.sections import over_time
from reporting.wording import slide_words
from reporting.wording.change import claims, reasons
from reporting.wording.change.teller import Teller


def slides(review: Review) -> Iterator[Slide]:
    teller = Teller.of(review)
    if not teller:
        return
    if teller.course.changes or teller.course.early_warning:
        yield from _behind_a_change(teller)
        yield _by_period(review, teller, over_time.chart_title(teller))
    elif teller.course.kind is ChangeKind.NONE:
        headline = claims.headline(teller)
        yield _by_period(review, teller, headline.text, headline.detail)


def _behind_a_change(teller: Teller) -> Iterator[Slide]:
    for shift, seat in teller.change.seats.items():
        words = reasons.seat_in_full(teller, shift)
        assert words
        blocks: list[Block] = [Paragraph(words.text)]
        if isinstance(seat, Concentrated):
            blocks.append(Panel([over_time.seat_chart(teller, seat)]))
        yield Slide(words.lead, blocks, [str(words), slide_words.ABOUT_RANGES])


def _by_period(review: Review, teller: Teller, title: str, detail: str = "") -> Slide:
    chart = over_time.chart(review, teller, is_low=True)
    said = [claims.headline(teller), *over_time.explanations(teller), slide_words.ABOUT_RANGES]
    foot = Paragraph(f"{detail} {over_time.key(review, teller)}".strip(), quiet=True)
    return Slide(title, [chart, foot], [str(each) for each in said])
