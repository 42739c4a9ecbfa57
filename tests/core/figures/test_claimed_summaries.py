"""Balanced accuracy and AUC in a claim, against a search over every small matrix."""

import random
from dataclasses import astuple, replace

from core.analysis.claims.check import check_claim
from core.analysis.claims.figures import AUC, BALANCED_ACCURACY, F1, RATIOS, RECALL
from core.names.printed_shares import printed_share
from reporting.wording.claim import ClaimTeller, span
from tests.core.figures.test_claims import claim_of, fits, matrices, random_claim, value


def with_summary(summary, typed, **given):
    claim = claim_of(**given)
    return check_claim(replace(claim, shares={**claim.shares, summary: printed_share(typed)}))


def allows(summary, typed, cells):
    recall, specificity = value("recall", cells), value("specificity", cells)
    if recall is None or specificity is None:
        return False
    low = high = (recall + specificity) / 2
    if summary is AUC:
        low, high = recall * specificity, recall + specificity - recall * specificity
    return low <= printed_share(typed).high and high >= printed_share(typed).low


def test_limits_and_clashes_agree_with_every_small_matrix():
    chance = random.Random(2)
    for _ in range(100):
        total = chance.randint(2, 16)
        cells = chance.choice(matrices(total))
        given = dict(list(random_claim(chance, cells).items())[:2])
        summary = chance.choice([AUC, BALANCED_ACCURACY])
        typed = (
            f"{float((value('recall', cells) or 0) + (value('specificity', cells) or 0)) / 2:.0%}"
        )
        fitting = [c for c in matrices(total) if fits(given, c) and allows(summary, typed, c)]
        checked = with_summary(summary, typed, cases=total, **given)
        assert bool(checked.clash) == (not fitting), (typed, given)
        if not fitting:
            continue
        assert astuple(checked.worst)[:4] in fitting
        loose = with_summary(summary, typed, **given) if total % 8 == 0 else checked
        for ratio in RATIOS:
            if values := {value(ratio.key, each) for each in fitting} - {None}:
                low, high = float(min(values)), float(max(values))
                assert checked.limits[ratio] == (low, high)
                assert loose.limits[ratio].low <= low <= high <= loose.limits[ratio].high


def test_they_are_told_in_their_own_terms():
    headline = str(ClaimTeller(with_summary(AUC, "95")).headline())
    assert "AUC of 0.95 fits a model that finds none" in headline and "cut-off" in headline
    assert with_summary(AUC, "0.70", recall="95", specificity="95").clash
    assert span(with_summary(BALANCED_ACCURACY, "90").limits[RECALL]) == "78.9 to 100%"
    checked = check_claim(claim_of(f1="48%"))
    assert ClaimTeller(checked).as_given == "F1 0.48"
    assert span(checked.limits[F1], F1) == "0.475 to 0.485"
