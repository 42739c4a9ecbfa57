"""What the reviewer concluded from the data before this, set apart from the present figures."""

from core.review import Review
from reporting.document import Block, Heading, Paragraph
from reporting.wording.carrying import LAST_TIME, conclusions, where_from


def last_time(review: Review) -> list[Block]:
    blocks = recalled(review)
    return [Heading(LAST_TIME), *blocks] if blocks else []


def recalled(review: Review) -> list[Block]:
    """Print these under the heading `LAST_TIME` alone."""
    last = review.choices.report.last_time
    if last is None:
        return []
    origin = f"{where_from(last)} It was not written for the figures in this report."
    said = (Paragraph(each.text, each.lead) for each in conclusions(last))
    return [Paragraph(origin, quiet=True), *said]
