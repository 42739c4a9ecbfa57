"""What the reviewer concluded from the data before this, set apart from the present figures."""

from core.review import Review
from core.text import tidy
from reporting.document import Block, Heading, Paragraph
from reporting.wording.carrying import LAST_TIME, where_from


def last_time(review: Review) -> list[Block]:
    last = review.choices.report.last_time
    if last is None:
        return []
    origin = f"{where_from(last)} It was not written for the figures in this report."
    lines = filter(None, map(tidy, last.recommendation.splitlines()))
    return [Heading(LAST_TIME), Paragraph(origin, quiet=True), *map(Paragraph, lines)]
