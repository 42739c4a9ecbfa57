"""What the Summary page and page one open with."""

from dataclasses import replace

from core.review import Review
from reporting.document import Headline, Paragraph
from reporting.sections.findings import findings
from reporting.sections.verdict import verdict
from reporting.wording.cautions import cautions
from reporting.wording.comparison import comparison_headline
from reporting.wording.ordinary_limits import ordinary_limits
from reporting.wording.precision_only import precision_verdict
from reporting.wording.sampling import design_sentence
from reporting.wording.voice import Voice
from reporting.wording.which_rows import which_rows


def headlines(review: Review) -> list[Headline]:
    """Return the verdict, after the comparison's headline where there are several models."""
    if review.knows_only_precision:
        return [precision_verdict(review, review.focus)]
    own = verdict(review.focus, Voice.of(review))
    if not review.comparison:
        return [own]
    return [comparison_headline(review, review.comparison), replace(own, minor=True)]


def quiet_line(review: Review) -> list[Paragraph]:
    """Say in one paragraph what the figures rest on, and their ordinary limits."""
    parts = [*which_rows(review), *design_sentence(review), *ordinary_limits(review)]
    if not parts:
        return []
    links = tuple(link for part in parts for link in part.links)
    return [Paragraph(" ".join(map(str, parts)), quiet=True, links=links)]


def in_words(review: Review) -> list[Headline | Paragraph]:
    """Return all that page one says in sentences, for where there are no charts."""
    found = [finding.words for finding in findings(review)]
    return [*headlines(review), *cautions(review), *found, *quiet_line(review)]
