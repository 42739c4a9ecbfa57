"""The limits that most tests have. They are one quiet line, so that a caution stays rare."""

from core.review import Review
from core.shapes.cases import Reason
from core.stats.measures import PRECISION, RECALL, SPECIFICITY
from core.stats.rates import Rate
from core.text import agree, counted, listed, quoted
from reporting.document import Link, Paragraph
from reporting.places import FindingPlace, Place
from reporting.wording.cautions.about_reading import minor_rows_left_out
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent
from reporting.wording.precision_only import not_worked_out
from reporting.wording.tags import TagWords
from reporting.wording.unsure import of_those_answered
from reporting.wording.voice import Voice

_FEW_ON_A_SIDE = 100
_FEW_IN_CLASS = 30
_MOST_NAMED = 3
_HIGH_SHARE = 0.2
_COMMON = Rate(2, 3)
_REAL_USE = FindingPlace(Place.WHAT_IF, "real_use")


def ordinary_limits(review: Review) -> list[Paragraph]:
    """Return the quiet line, if there is anything to say."""
    voice = Voice.of(review)
    if review.knows_only_precision:
        limits = not_worked_out(review)
    elif review.dataset.holds_decisions:
        limits = [Paragraph(few)] if (few := TagWords(voice).few_cases()) else []
    elif voice.card.task.seeks_class:
        limits = [*_common_class(voice), *_few_on_a_side(voice), *_share_sought(review, voice)]
    else:
        limits = _small_classes(voice)
    if not review.knows_only_precision:
        limits = of_those_answered(voice) + limits
    limits += _without_a_true_grade(review) + minor_rows_left_out(review)
    if not limits:
        return []
    links = tuple(link for limit in limits for link in limit.links)
    return [Paragraph(" ".join(map(str, limits)), quiet=True, links=links)]


def _without_a_true_grade(review: Review) -> list[Paragraph]:
    left_out = review.focus.cases.left_out
    cases = sum(rows.cases for rows in left_out if rows.cause.reason is Reason.NO_TRUE_GRADE)
    if not cases:
        return []
    noun = Voice.of(review).noun
    those = counted(cases, f"{noun.one} has", f"{noun.many} have")
    return [Paragraph(f"{those} no true grade, and so {agree(cases, 'is', 'are')} set aside.")]


def _common_class(voice: Voice) -> list[Paragraph]:
    binary = voice.card.binary
    if not binary.negatives or binary.prevalence.compare(_COMMON) < 0:
        return []
    specificity = percent(voice.card.estimate(SPECIFICITY).value or 0)
    text = (
        f"{voice.sought_words} is the common class, so F1 and precision can flatter: "
        f"look at specificity, which is {specificity}."
    )
    return [Paragraph(text)]


def _few_on_a_side(voice: Voice) -> list[Paragraph]:
    binary = voice.card.binary
    if binary.positives <= binary.negatives or not binary.negatives:
        label, measure = voice.sought_words, RECALL
    else:
        label, measure = voice.rest_after_is, SPECIFICITY
    rate = measure.rate(binary)
    cases = rate.counted.whole
    if not 0 < rate.units < _FEW_ON_A_SIDE:
        return []
    likely = f"{measure.noun} could be anywhere from {share_range(voice.card.estimate(measure), 0)}"
    if rate.units < cases:
        units = f"{counted(rate.units, 'value', 'values')} of {quoted(voice.unit_column)}"
        return [Paragraph(f"Those that are {label} come from only {units}, so {likely}.")]
    if cases == 1:
        return [Paragraph(f"Only {voice.rows_behind(rate)} is {label}, so {likely}.")]
    return [Paragraph(f"Only {voice.rows_behind(rate)} are {label}, so {likely}.")]


def _share_sought(review: Review, voice: Voice) -> list[Paragraph]:
    share = voice.card.binary.prevalence.value
    precision_can_move = 0 < (voice.card.estimate(PRECISION).value or 0) < 1
    if review.choices.scenario.prevalence or not precision_can_move or share <= _HIGH_SHARE:
        return []
    text = (
        f"Precision holds where {percent(share, 0)} are {voice.sought_words}, as here, "
        "and falls where fewer are."
    )
    return [Paragraph(text, links=(Link("Try the real share", _REAL_USE),))]


def _small_classes(voice: Voice) -> list[Paragraph]:
    confusion = voice.card.confusion.counted
    small = [index for index in confusion.true_classes if confusion.actual[index] < _FEW_IN_CLASS]
    if not small:
        return []
    if len(small) == len(confusion.true_classes) > _MOST_NAMED:
        classes = f"All {len(small):,} classes"
    elif len(small) > _MOST_NAMED:
        classes = f"{len(small):,} of the classes"
    else:
        classes = listed(map(voice.label, small))
    unit = "rows" if voice.card.confusion.is_estimated else voice.noun.many
    few = f"fewer than {_FEW_IN_CLASS} {unit}"
    if len(small) == 1:
        return [Paragraph(f"{classes} has {few}, so its figures are rough.")]
    return [Paragraph(f"{classes} have {few} each, so their figures are rough.")]
