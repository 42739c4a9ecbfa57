"""The cut-off: what it does, and what others would."""

from typing import NamedTuple

from core.analysis import cutoffs
from core.analysis.evaluation import Evaluation
from core.analysis.what_if import prices_in_use
from core.review import Review
from core.stats.binary import Binary
from core.stats.curve import ScoreCurve
from core.stats.measures import F1, PRECISION, RECALL
from core.text import quoted
from reporting.charts import curves
from reporting.document import Block, Heading, Headline, Paragraph, Section, TableBlock, TableRow
from reporting.sections.scores import worth_of_scores
from reporting.wording.columns import score_title
from reporting.wording.cutoff import cutoff_headline
from reporting.wording.estimates import figure
from reporting.wording.numbers import cutoff_text, percent
from reporting.wording.voice import Voice, noun_of

_RECALLS_TO_OFFER = (0.8, 0.95)
_MEASURES = (RECALL, PRECISION, F1)


class _Suggestion(NamedTuple):
    aim: str
    point: int  # on the score curve


def section(review: Review) -> Section | None:
    curve = usable_curve(review.focus)
    if not curve:
        return None
    blocks = [
        change_headline(review).as_paragraph(),
        spread(review, curve),
        *_alternatives(review, curve),
        *worth_of_scores(review, curve),
    ]
    return Section("The cut-off", blocks)


def usable_curve(model: Evaluation) -> ScoreCurve | None:
    """Return the model's score curve, if it has cases on both sides."""
    curve = model.curve
    return curve if curve and curve.positives and curve.negatives else None


def locked(review: Review) -> Headline:
    """Say what would unlock the cut-off."""
    model = review.focus
    if model.curve:
        return Headline(
            "A cut-off needs both kinds of case.",
            f"All the {noun_of(review).many} that have a score are on one side.",
        )
    if review.dataset.tagging:
        return Headline(
            "With several tags, there is no cut-off to move.",
            "The model is judged on the tags that it gave. For one tag’s cut-off, choose that "
            "tag’s own yes-or-no column as the truth on the Data page, with its column of scores.",
        )
    if model.predictions.scoring.by_class and not model.task.seeks_class:
        return Headline(
            "Choose a class to look for.",
            "A cut-off separates one class from all the rest. Pick it under “Looking for”.",
        )
    if model.predictions.dataset.class_pair:
        wanted = "that column, named “score” or “probability”"
    else:
        example = quoted(f"probability {review.dataset.classes.names[0]}")
        wanted = f"one such column for each class, named as in {example}, or with its confidence"
    return Headline(
        "A column of scores would unlock this page.",
        "Most models work out a score or a probability for each case, "
        "and then answer by comparing it with a cut-off. "
        f"Ask for the file again with {wanted}. "
        "If the file has one already, choose it on the Data page.",
    )


def change_headline(review: Review) -> Headline:
    return cutoff_headline(review.focus, Voice.of(review))


def spread(review: Review, curve: ScoreCurve) -> Block:
    model = review.focus
    assert model.score
    cutoff = model.cutoff.value if model.cutoff else None
    return curves.score_spread(curve, Voice.of(review), score_title(model.score), cutoff)


def _alternatives(review: Review, curve: ScoreCurve) -> list[Block]:
    model = review.focus
    present = cutoff_text(model.cutoff.value) if model.cutoff else "own answers"
    rows = [_row("This report", present, model.binary)]
    for aim, point in _suggestions(review, curve):
        rows.append(_row(aim, cutoff_text(curve.cutoff_at(point)), curve.binary(point)))
    header = ["Aim", "Cut-off", "Found", "False alarms", *(measure.name for measure in _MEASURES)]
    return [
        Heading(Voice.of(review).titled("Can we find more?")),
        TableBlock.of(header, rows, "Other cut-offs"),
        Paragraph(
            "The other cut-offs were picked on this same file, so their figures are optimistic.",
            quiet=True,
        ),
    ]


def _suggestions(review: Review, curve: ScoreCurve) -> list[_Suggestion]:
    suggestions = [_Suggestion("The best F1", cutoffs.best_f1(curve))]
    for wanted in _RECALLS_TO_OFFER:
        point = cutoffs.finding_at_least(curve, wanted)
        reached = RECALL.of(curve.binary(point)).value or 0
        if reached >= wanted:  # cases without a score can put it out of reach
            suggestions.append(_Suggestion(f"Find at least {percent(wanted, 0)}", point))
    if prices := prices_in_use(curve.binary(0), review.choices.scenario):
        suggestions.append(_Suggestion("The lowest cost", cutoffs.lowest_cost(curve, prices)))
    return suggestions


def _row(aim: str, cutoff: str, binary: Binary) -> TableRow:
    return [
        aim,
        cutoff,
        f"{binary.true_positives:,} of {binary.positives:,}",
        f"{binary.false_positives:,}",
        *(figure(measure, measure.of(binary).value) for measure in _MEASURES),
    ]
