"""What the Summary page and page one open with."""

from dataclasses import replace

from core.review import Review
from reporting.document import Block, Headline, Paragraph
from reporting.sections import models
from reporting.sections.findings import findings
from reporting.sections.verdict import verdict
from reporting.wording.comparison import comparison_headline
from reporting.wording.ordinary_limits import ordinary_limits
from reporting.wording.precision_only import precision_verdict
from reporting.wording.sampling import design_sentence
from reporting.wording.voice import Voice
from reporting.wording.which_rows import which_rows

_MOST_MODELS_IN_LEAD = 3
_FINDINGS_WITH_A_PLACE = {"target"}


def headlines(review: Review) -> list[Headline]:
    """Return the verdict, after the comparison's headline where there are several models."""
    if review.knows_only_precision:
        return [precision_verdict(review, review.focus)]
    own = verdict(review.focus, Voice.of(review))
    if not review.comparison:
        return [own]
    return [comparison_headline(review, review.comparison), replace(own, minor=True)]


def lead(review: Review) -> list[Block]:
    first, *others = headlines(review)
    if not review.comparison:
        return [first, *which_rows(review), *design_sentence(review)]
    return [
        first,
        *which_rows(review),
        models.side_by_side(review, review.comparison, _MOST_MODELS_IN_LEAD),
        *models.rankings_differ(review, review.comparison),
        *others,
        *design_sentence(review),
    ]


def loose_findings(review: Review) -> list[Paragraph]:
    """Return the findings that have no place of their own there."""
    return [
        replace(each.words, links=(each.card.link,) if each.card.link else ())
        for each in findings(review)
        if each.kind not in _FINDINGS_WITH_A_PLACE
    ]


def under_cautions(review: Review) -> list[Paragraph]:
    return [*loose_findings(review), *ordinary_limits(review)]


def quiet_line(review: Review) -> list[Paragraph]:
    """Say in one paragraph what the figures rest on, and their ordinary limits."""
    parts = [*which_rows(review), *design_sentence(review), *ordinary_limits(review)]
    if not parts:
        return []
    links = tuple(link for part in parts for link in part.links)
    return [Paragraph(" ".join(map(str, parts)), quiet=True, links=links)]
