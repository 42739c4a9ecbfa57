"""What the order of the scores is worth, whatever the cut-off."""

from typing import NamedTuple

from core.analysis import cutoffs
from core.stats.curve import ScoreCurve
from core.stats.rates import Estimate, Rate
from core.text import amount
from reporting.wording.estimates import decimal_range
from reporting.wording.numbers import decimal, percent
from reporting.wording.phrases import finds_clause
from reporting.wording.voice import Voice

AUC_OF_GUESSING = 0.5


def beats_guessing(auc: Estimate) -> bool:
    return auc.low is not None and auc.low > AUC_OF_GUESSING


def is_backward(auc: Estimate) -> bool:
    return auc.high is not None and auc.high < AUC_OF_GUESSING


def auc_with_range(auc: Estimate) -> str:
    """Write "0.83 (likely 0.80 to 0.86)", or the figure alone where it has no range."""
    shown = decimal(auc.value or 0)
    likely = decimal_range(auc)
    return f"{shown} (likely {likely})" if likely else shown


class TopTenth(NamedTuple):
    """Two clauses, on checking the tenth of the cases that the scores put first."""

    by_score: str
    at_random: str


def top_tenth(curve: ScoreCurve, voice: Voice) -> TopTenth | None:
    """Return None when every score is the same."""
    total = curve.positives + curve.negatives
    point = max(cutoffs.flagging_at_most(curve, total // 10 + curve.unscored.flagged), 1)
    checked = curve.binary(point) - curve.unscored
    if checked.flagged == total:
        return None
    share = percent(checked.flagged / total, 0)
    end = f"the top {share}" if curve.rising else f"the bottom {share}"
    finds = finds_clause(Rate(checked.true_positives, curve.positives), voice.those_sought)
    at_random = amount(checked.flagged * curve.positives / total, 1)
    return TopTenth(
        f"checking {end} by score ({voice.cases(checked.flagged)}) {finds}",
        f"checking as many at random would find about {at_random}",
    )
