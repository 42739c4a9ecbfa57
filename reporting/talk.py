"""The slides: which there are, in which order, and what the speaker may say to each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from core.analysis.comparison import Comparison
from core.analysis.known_answers import answer_sought
from core.review import Review
from core.text import isolated, reads_leftwards, tidy
from reporting.charts.bars import five_measures
from reporting.deck import Deck, Slide, beside
from reporting.document import (
    Block,
    Card,
    Caution,
    Columns,
    Entry,
    Heading,
    Headline,
    Panel,
    Paragraph,
    TableBlock,
)
from reporting.parts import classes, overview
from reporting.report import build_document
from reporting.sections import (
    automation,
    class_targets,
    explained,
    models,
    over_time_slides,
    precision_only,
    summary,
)
from reporting.sections.findings import MOST_CARDS, cards, findings
from reporting.sections.last_time import recalled
from reporting.sections.verdict import verdict
from reporting.task_views import view_of
from reporting.wording import slide_words
from reporting.wording.carrying import LAST_TIME
from reporting.wording.cautions import cautions
from reporting.wording.comparison import comparison_headline
from reporting.wording.precision_only import how_to_find_out, precision_verdict
from reporting.wording.voice import Voice

_MOST_MODELS = 8
_MOST_LETTERS_BESIDE_SUMMING_UP = 260
_LONGEST_OWN_TITLE = 130


class _OwnSlides(NamedTuple):
    """A section's slides. They follow its card, or come last if it has none."""

    of: Callable[[Review], Iterable[Slide]]
    repeat_the_card: bool = False


_BY_SECTION = {
    "over_time": _OwnSlides(over_time_slides.slides),
    "automation": _OwnSlides(automation.slides, repeat_the_card=True),
}


def build_deck(review: Review) -> Deck:
    review = review.in_full()
    if review.knows_only_precision:
        slides = _when_only_precision_is_known(review)
    else:
        slides = [*_opening(review), *_measures(review), *_findings(review)]
    closing = [*_last_time(review), *_recommendation(review, slides[0].title)]
    return Deck(build_document(review), [*slides, *closing])


def _opening(review: Review) -> list[Slide]:
    """The first slide carries the cautions, whether it is the comparison or the verdict."""
    voice = Voice.of(review)
    view = view_of(voice)
    questions = [" ".join(question) for question in view.meeting_questions()]
    headline = verdict(review.focus, voice)
    blocks = view.matrix_on_slide(_under_verdict(review, headline))
    own = Slide(headline.text, blocks, [str(headline), *questions])
    if not review.comparison:
        return [_with_cautions(own, review)]
    return [_with_cautions(_comparison(review, review.comparison), review), own]


def _under_verdict(review: Review, headline: Headline) -> list[Block]:
    detail = [Paragraph(headline.detail)] if headline.detail else []
    return [*detail, *summary.quiet_line(review)]


def _comparison(review: Review, comparison: Comparison, most: int = _MOST_MODELS) -> Slide:
    """Show as many of the leading models as fit."""
    headline = comparison_headline(review, comparison)
    total = len(comparison.models)
    shown = min(total, most)
    remarks = models.rankings_differ(review, comparison)
    if shown < total:
        remarks.append(Paragraph(slide_words.some_models(shown, total), quiet=True))
    detail = [Paragraph(headline.detail)] if headline.detail else []
    blocks: list[Block] = [*detail, models.side_by_side(review, comparison, shown), *remarks]
    notes = [str(headline), *_prose(remarks), slide_words.ABOUT_RANGES]
    fewer = [_comparison(review, comparison, shown - 1)] if shown > 2 else []
    return Slide(headline.text, blocks, notes, if_crowded=fewer)


def _with_cautions(slide: Slide, review: Review) -> Slide:
    """Cautions go under the figure, else beside it, else on the next slide, with a pointer."""
    warnings = cautions(review)
    if not warnings:
        return slide
    notes = _prose(warnings)
    apart = Slide(slide_words.cautions_title(len(warnings)), warnings, notes)
    pointer = Caution("See the next slide.", apart.title)
    pointing = _if_there_is_room(slide, pointer)
    blocks = [*slide.blocks, *warnings]
    whole = Slide(slide.title, blocks, [*slide.notes, *notes], if_crowded=[pointing, apart])
    match slide.blocks:
        case [Columns(columns=(words, figure)) as both]:
            tucked = replace(both, columns=([*words, *warnings], figure))
            return replace(whole, if_crowded=[replace(whole, blocks=[tucked])])
    return whole


def _if_there_is_room(slide: Slide, extra: Block) -> Slide:
    """Add a block to a slide, or to whichever of its smaller forms has room for it."""
    smaller = [_if_there_is_room(form, extra) for form in slide.if_crowded]
    return Slide(slide.title, [*slide.blocks, extra], slide.notes, if_crowded=smaller or [slide])


def _measures(review: Review) -> Iterator[Slide]:
    voice = Voice.of(review)
    view = view_of(voice)
    title = slide_words.measures_title(voice, view.measure_noun)
    yield Slide(title, [five_measures(voice)], [*explained.spoken(voice), slide_words.ABOUT_RANGES])
    if classes.why_accuracy_differs(voice):
        yield overview.accuracy_slide(voice)
    yield from view.further_slides()


def _findings(review: Review) -> Iterator[Slide]:
    """The cards start with the findings, each of which has a fuller statement for the notes."""
    to_come = dict(_BY_SECTION)
    for card, finding in zip_longest(cards(review), findings(review)):
        own = to_come.pop(card.section, None)
        if not (own and own.repeat_the_card):
            notes = [str(finding.words if finding else card), slide_words.ABOUT_RANGES]
            yield Slide(card.title, _evidence(card), notes)
        if own:
            yield from own.of(review)
    yield from class_targets.slides(review)
    for own in to_come.values():
        yield from own.of(review)


def _evidence(card: Card) -> list[Block]:
    if card.chart:
        return [Paragraph(card.text), Panel([card.chart])]
    return [Panel([Paragraph(card.text)])]


def _prose(blocks: Sequence[Block]) -> list[str]:
    """Return the paragraphs, without the small print."""
    return [str(block) for block in blocks if isinstance(block, Paragraph) and not block.quiet]


def _when_only_precision_is_known(review: Review) -> list[Slide]:
    voice = Voice.of(review)
    headline = precision_verdict(review, review.focus)
    checked = beside(_under_verdict(review, headline), precision_only.what_was_checked(review))
    first = Slide(headline.text, checked, [str(headline)])
    slides = [_with_cautions(first, review)]
    targets = precision_only.targets(review)
    if sought := answer_sought(review.focus):
        title = slide_words.ONLY_PRECISION if sought.is_known else slide_words.NO_MEASURE
        measures = precision_only.five_measures(sought, voice)
        slides.append(Slide(title, [measures, *targets], [headline.detail]))
    elif targets:
        slides.append(Slide(slide_words.TARGETS_NEED_A_CHECK, targets, [headline.detail]))
    if each_model := precision_only.each_model(review):
        blocks = [block for block in each_model if not isinstance(block, Heading)]
        slides.append(Slide(slide_words.NO_BETTER_MODEL, blocks, _prose(blocks)))
    steps = how_to_find_out(review)
    panels = [Panel([Heading(step.lead), Paragraph(step.text)]) for step in steps]
    return [*slides, Slide(slide_words.HOW_TO_FIND_OUT, panels, _prose(steps))]


def _last_time(review: Review) -> list[Slide]:
    blocks = recalled(review)
    return [Slide(LAST_TIME, blocks, _prose(blocks))] if blocks else []


def _recommendation(review: Review, verdict_text: str) -> list[Slide]:
    """Return nothing unless the reviewer has written something, or asked for lines to sign on."""
    report = review.choices.report
    advice = _paragraphs(report.recommendation)
    remarks = _paragraphs(report.notes)
    fields = {"Decision": report.decision, "Owner": report.owner, "Date": report.decision_date}
    if not (advice or remarks or report.signature or any(map(tidy, fields.values()))):
        return []
    notes = [verdict_text, *_prose(advice), *_prose(remarks)]
    title = "Recommendation" if advice else "The decision"
    if advice and len(advice[0].text) <= _LONGEST_OWN_TITLE and not reads_leftwards(advice[0].text):
        title = f"Recommendation: {isolated(advice.pop(0).text)}"
    own: list[Block] = [*advice, Heading("Notes"), *remarks] if remarks else [*advice]
    rows = [[Entry(name, bold=True), Entry(tidy(value))] for name, value in fields.items()]
    table = TableBlock.of(["", ""], rows, "The decision, its owner and its date", prose=True)
    if sum(map(len, _prose(own))) > _MOST_LETTERS_BESIDE_SUMMING_UP:
        return [Slide(title, [*own, table], notes)]
    found = Panel(_summing_up(review, verdict_text))
    return [Slide(title, [Columns((own, [found])) if own else found, table], notes)]


def _summing_up(review: Review, verdict_text: str) -> list[Block]:
    claims = [f"{card.title}." for card in cards(review)[:MOST_CARDS]]
    return [Heading("What the review found"), Paragraph(" ".join([verdict_text, *claims]))]


def _paragraphs(typed: str) -> list[Paragraph]:
    return [Paragraph(line) for line in map(tidy, typed.splitlines()) if line]
