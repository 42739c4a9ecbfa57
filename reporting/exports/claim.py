"""A checked claim as JSON."""

from dataclasses import asdict
from typing import Any

from core import VERSION
from core.analysis.claims.figures import RATIOS
from core.analysis.claims.region import Extremes
from reporting.wording.claim import ClaimTeller


def _limits(limits: Extremes | None) -> dict[str, float | None]:
    return limits._asdict() if limits else {"low": None, "high": None}


def claim_result(teller: ClaimTeller, own_share: float | None) -> dict[str, Any]:
    checked = teller.checked
    ratios = () if checked.clash else RATIOS
    in_use = None
    if own_share:
        in_use = {"prevalence": own_share, "precision": _limits(checked.precision_at(own_share))}
    return {
        "version": VERSION,
        "possible": checked.clash is None,
        "clash": [figure.key for figure in checked.clash.figures] if checked.clash else [],
        "headline": str(teller.headline()),
        "figures": {ratio.key: _limits(checked.limits.get(ratio)) for ratio in ratios},
        "worst": asdict(checked.worst) if checked.worst else None,
        "real_use": in_use,
        "questions": teller.questions(),
    }
