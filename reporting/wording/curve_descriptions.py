"""What the pictures of scores show, for a reader who cannot see them."""

from collections.abc import Sequence

from core.analysis.calibration import Promise
from core.stats.arrays import Ints
from core.stats.binary import Binary, Cell
from core.stats.curve import ScoreCurve
from core.stats.measures import PRECISION, RECALL, SPECIFICITY, Measure
from core.text import amount, listed
from reporting.wording.estimates import figure, share_range
from reporting.wording.numbers import cutoff_text, percent
from reporting.wording.phrases import counts_of
from reporting.wording.voice import Voice

_SHARES_FOUND = (0.25, 0.5, 0.75, 0.9)  # at which a curve is read off


def spread_described(curve: ScoreCurve, voice: Voice, cutoff: float | None) -> str:
    sentences = [
        f"How the scores are spread: {curve.positives:,} actually {voice.sought_words}, "
        f"and {curve.negatives:,} not."
    ]
    if curve.positives and curve.negatives:
        sought = _middle_score(curve, curve.true_positives)
        rest = _middle_score(curve, curve.false_positives)
        sentences.append(
            f"The middle score is {sought} among the first, and {rest} among the rest."
        )
    if cutoff is not None:
        point = curve.point_at(cutoff)
        sentences.append(
            f"The cut-off of {cutoff_text(cutoff)} flags {curve.true_positives[point]:,} "
            f"of the first, and {curve.false_positives[point]:,} of the rest."
        )
    return " ".join(sentences)


def cutoffs_described(curve: ScoreCurve, cutoffs: Sequence[float]) -> str:
    sentences = ["Recall, precision and specificity at each cut-off."]
    for cutoff in cutoffs:
        binary = curve.binary(curve.point_at(cutoff))
        figures = [
            f"{measure.noun} {_figure(measure, binary)}"
            for measure in (RECALL, PRECISION, SPECIFICITY)
        ]
        sentences.append(f"At {amount(cutoff, 6)}: {listed(figures)}.")
    return " ".join(sentences)


def roc_described(curve: ScoreCurve, now: Binary) -> str:
    def reading(found: float, wrongly_flagged: float) -> str:
        return f"{percent(found)} found with {percent(wrongly_flagged)} of the rest wrongly flagged"

    along = [
        reading(found / curve.positives, false_alarms / curve.negatives)
        for found, false_alarms in _counts_along(curve)
    ]
    present = reading(now.true_positives / now.positives, now.false_positives / now.negatives)
    return (
        f"ROC curve, with the present answers marked: {present}. "
        f"It passes through {'; '.join(along)}."
    )


def precision_recall_described(curve: ScoreCurve, now: Binary) -> str:
    along = []
    for found, false_alarms in _counts_along(curve):
        precision = found / (found + false_alarms)
        along.append(
            f"recall {percent(found / curve.positives)} with precision {percent(precision)}"
        )
    passes = f"It passes through {'; '.join(along)}."
    if not now.flagged:
        return f"Precision-recall curve. {passes}"
    return (
        f"Precision-recall curve, with the present answers marked: recall {_figure(RECALL, now)} "
        f"with precision {_figure(PRECISION, now)}. {passes}"
    )


def calibration_described(bands: Sequence[Promise]) -> str:
    sentences = ["Calibration: the probability given against how often it came true."]
    for band in bands:
        observed = band.observed
        sentences.append(
            f"Said {percent(band.promised)}; it was so for {counts_of(observed)}, or "
            f"{percent(observed.value)} (likely {share_range(observed.estimate())})."
        )
    return " ".join(sentences)


def _figure(measure: Measure, binary: Binary) -> str:
    return figure(measure, measure.of_shares({cell: binary[cell] for cell in Cell}))


def _middle_score(curve: ScoreCurve, running_total: Ints) -> str:
    point = int(running_total.searchsorted(running_total[-1] / 2))
    return amount(curve.score_reached_at(point) or 0, 6)  # never "-0"


def _counts_along(curve: ScoreCurve) -> list[tuple[int, int]]:
    """Return the true and false positives at a few points of a curve."""
    wanted = [share * curve.positives for share in _SHARES_FOUND]
    points = sorted(set(curve.true_positives.searchsorted(wanted).tolist()))
    return [(int(curve.true_positives[at]), int(curve.false_positives[at])) for at in points]
