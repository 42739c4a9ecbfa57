"""The figures of grades: how far out each model is, beside what one fixed answer would score."""

from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.grading import TOO_HIGH, TOO_LOW, Grading
from core.stats.rates import Rate
from reporting.charts.distances import distance_columns
from reporting.document import Block, Entry, Heading, Paragraph, TableBlock, TableRow
from reporting.wording import grades
from reporting.wording.estimates import NOT_DEFINED, RANGE_LEVEL, decimal_range, share_range
from reporting.wording.numbers import decimal, decimals_apart, percent
from reporting.wording.voice import Voice

_MOST_MODELS = 12
_HEADER = ("", "Exact", grades.WITHIN_ONE, "Too low", "Too high", "Weighted kappa")


def how_far(voice: Voice, height: float) -> list[Block]:
    return [Heading(voice.titled(grades.HOW_FAR)), distance_columns(voice, height)]


def against_fixed_answers(review: Review) -> list[Block]:
    voice = Voice.of(review)
    grading = grades.grading_of(voice)
    others = [model for model in review.models if model is not review.focus]
    rows = [
        _row(Voice.of(review, model).subject, model.grading, ranged=True)
        for model in [review.focus, *others][:_MOST_MODELS]
        if model.grading
    ]
    for answer in dict.fromkeys((voice.card.shortcut, grading.safest_answer)):
        rows.append(_row(f"Always saying {voice.label(answer)}", grading.always(answer), False))
    title = "Beside always giving the same grade"
    about = f"Under each figure is its likely range ({RANGE_LEVEL}). {grades.ABOUT_KAPPA}"
    return [
        Heading(title),
        TableBlock.of(_HEADER, rows, title),
        Paragraph(f"{about} {grades.ON_THE_EXACT_GRADE}", quiet=True),
    ]


def _row(name: str, grading: Grading, ranged: bool) -> TableRow:
    def entry(rate: Rate) -> Entry:
        return Entry(percent(rate.value), share_range(rate.estimate()) if ranged else "")

    kappa = grading.kappa
    shown = NOT_DEFINED if kappa.value is None else decimal(kappa.value)
    return [
        Entry(name, bold=ranged),
        entry(grading.confusion.accuracy_rate),
        entry(grading.within_one),
        entry(grading.share(*TOO_LOW)),
        entry(grading.share(*TOO_HIGH)),
        Entry(shown, decimal_range(kappa) if ranged else ""),
    ]


def nearer_than_the_leader(review: Review) -> list[Paragraph]:
    """Warn where the model with the most exact grades is not the one with the highest kappa."""
    kappas = {
        model: model.grading.kappa.value
        for model in review.models
        if model.grading and model.grading.kappa.value is not None
    }
    leader = review.comparison.leader if review.comparison else None
    if leader is None or leader not in kappas:
        return []
    nearest = max(kappas, key=kappas.__getitem__)
    if kappas[nearest] <= kappas[leader]:
        return []
    assert review.comparison
    far_out = review.comparison.between(nearest, leader).deciding.get(ErrorKind.FAR_OUT)
    if far_out and far_out.real_lead > 0:  # the test of large mistakes has shown it
        return []
    own, leaders = decimals_apart(kappas[nearest], kappas[leader])
    text = (
        f"Once the size of each miss counts, {Voice.of(review, nearest).model} does better here: "
        f"weighted kappa {own}, against {leaders} for {Voice.of(review, leader).model}. "
        "That gap has not been tested."
    )
    return [Paragraph(text, "Kappa ranks the models differently.")]
