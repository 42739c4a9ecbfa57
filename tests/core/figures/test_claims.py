"""The limits that a claim sets, against a search over every small matrix."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from core.analysis.claims.check import check_claim
from core.analysis.claims.figures import COUNTS, RATIOS, QuotedClaim
from core.names.printed_shares import printed_share
from core.stats.binary import Cell

DEFINITIONS = {
    "accuracy": lambda tp, fn, fp, tn: (tp + tn, tp + fn + fp + tn),
    "recall": lambda tp, fn, fp, tn: (tp, tp + fn),
    "precision": lambda tp, fn, fp, tn: (tp, tp + fp),
    "specificity": lambda tp, fn, fp, tn: (tn, tn + fp),
    "false_positive_rate": lambda tp, fn, fp, tn: (fp, tn + fp),
    "f1": lambda tp, fn, fp, tn: (2 * tp, 2 * tp + fn + fp),
    "npv": lambda tp, fn, fp, tn: (tn, tn + fn),
    "miss_rate": lambda tp, fn, fp, tn: (fn, tp + fn),
    "error_rate": lambda tp, fn, fp, tn: (fn + fp, tp + fn + fp + tn),
    "false_discovery_rate": lambda tp, fn, fp, tn: (fp, tp + fp),
    "flagged": lambda tp, fn, fp, tn: (tp + fp, tp + fn + fp + tn),
    "prevalence": lambda tp, fn, fp, tn: (tp + fn, tp + fn + fp + tn),
}
COUNTED = {
    "cases": sum,
    "sought": lambda cells: cells[0] + cells[1],
    "tp": lambda cells: cells[0],
    "fp": lambda cells: cells[2],
}
BY_KEY = {figure.key: figure for figure in (*RATIOS, *COUNTS)}


def claim_of(**given):
    return QuotedClaim(
        {BY_KEY[key]: printed_share(given[key]) for key in given if key in DEFINITIONS},
        {BY_KEY[key]: given[key] for key in given if key not in DEFINITIONS},
    )


def value(key, cells):
    part, whole = DEFINITIONS[key](*cells)
    return Fraction(part, whole) if whole else None


def fits(given, cells):
    for key, typed in given.items():
        if key in COUNTED:
            if COUNTED[key](cells) != typed:
                return False
            continue
        part, whole = DEFINITIONS[key](*cells)
        tenths = typed.startswith("0.") and not typed.endswith("%")
        steps, printed = (10, int(typed[2])) if tenths else (100, int(typed[:-1]))
        if not whole or 2 * abs(part * steps - printed * whole) > whole:
            return False
    return True


@cache
def matrices(total):
    some = product(range(total + 1), repeat=3)
    return [(*cells, total - sum(cells)) for cells in some if sum(cells) <= total]


def random_claim(chance, cells):
    """Mostly true of the cells, now and then a little off."""
    given = {}
    for key in chance.sample(sorted(DEFINITIONS), chance.randint(1, 4)):
        share = float(value(key, cells) or 0) + chance.choice([0, 0, 0, 0, 0, 0.03])
        share = min(share, 1)
        given[key] = f"{share:.1f}" if share < 0.9 and chance.random() < 0.5 else f"{share:.0%}"
    for key in ("sought", "tp", "fp"):
        if chance.random() < 0.15:
            given[key] = COUNTED[key](cells)
    return given


def weakest(cells):
    values = (value(key, cells) for key in ("recall", "precision", "specificity"))
    return min(each for each in values if each is not None)


def test_limits_clashes_and_the_worst_model_agree_with_every_small_matrix():
    chance = random.Random(1)
    clashes = 0
    for _ in range(250):
        total = chance.randint(1, 24)
        given = {**random_claim(chance, chance.choice(matrices(total))), "cases": total}
        fitting = [cells for cells in matrices(total) if fits(given, cells)]
        checked = check_claim(claim_of(**given))
        assert bool(checked.clash) == (not fitting), given
        if checked.clash:
            clashes += 1
            named = {figure.key: given[figure.key] for figure in checked.clash.figures}
            assert not any(fits(named, cells) for cells in matrices(total)), given
            continue
        for ratio in RATIOS:
            values = {value(ratio.key, cells) for cells in fitting} - {None}
            wanted = (float(min(values)), float(max(values))) if values else None
            assert checked.limits.get(ratio) == wanted, (given, ratio.key)
        both = [cells for cells in fitting if 0 < cells[0] + cells[1] < total]
        assert bool(checked.worst) == bool(both), given
        if both:
            worst = tuple(checked.worst[cell] for cell in Cell)
            assert worst in both
            assert weakest(worst) == min(map(weakest, both)), given
    assert 30 < clashes < 150


@pytest.mark.parametrize("largest", [12, 3000, 10**9])
@pytest.mark.parametrize("total_is_given", [False, True])
def test_a_true_claim_is_never_called_false_nor_its_matrix_left_out(largest, total_is_given):
    chance = random.Random(largest)
    for _ in range(15):
        cells = [chance.randint(1, largest) // chance.choice([1, 1, 20]) + 1 for _ in Cell]
        keys = chance.sample(sorted(DEFINITIONS), chance.randint(2, 5))
        given = {key: f"{float(value(key, cells)):.0%}" for key in keys}
        if total_is_given:
            given["cases"] = sum(cells)
        checked = check_claim(claim_of(**given))
        assert not checked.clash, given
        for ratio in RATIOS:
            low, high = checked.limits[ratio]
            assert low <= float(value(ratio.key, cells)) <= high, (given, ratio.key)
        assert fits(given, [checked.worst[cell] for cell in Cell]), given
        found = 0.02 * value("recall", cells)
        precision = found / (found + 0.98 * value("false_positive_rate", cells))
        low, high = checked.precision_at(0.02)
        assert low - 1e-9 <= precision <= high + 1e-9, given


def test_without_counts_the_limits_are_those_of_a_linear_programme():
    chance = random.Random(3)
    for _ in range(12):
        cells = [chance.randint(20, 300) for _ in Cell]
        keys = chance.sample(sorted(DEFINITIONS), 3)
        claim = claim_of(**{key: f"{float(value(key, cells)):.0%}" for key in keys})
        rows = []
        for ratio, share in claim.shares.items():
            part, whole = DEFINITIONS[ratio.key](*np.eye(4))
            rows += [float(share.low) * whole - part, part - float(share.high) * whole]
        limits = check_claim(claim).limits
        for key in ("recall", "precision", "f1", "prevalence"):
            part, whole = DEFINITIONS[key](*np.eye(4))
            low, high = (
                sign * linprog(sign * part, rows, [0] * len(rows), [whole], [1]).fun
                for sign in (1, -1)
            )
            assert limits[BY_KEY[key]] == pytest.approx((low, high), abs=1e-6)


def test_only_the_figures_that_clash_are_named():
    claim = claim_of(accuracy="96", recall="92", specificity="90", npv="99", cases=2000)
    clash = check_claim(claim).clash
    assert [figure.key for figure in clash.figures] == ["accuracy", "recall", "specificity"]
    assert not clash.needs_whole_counts


def test_few_sought_allow_few_recalls_even_with_no_total():
    assert check_claim(claim_of(recall="90%", sought=7)).clash.needs_whole_counts
    assert check_claim(claim_of(recall="86%", sought=7)).limits[BY_KEY["recall"]] == (6 / 7, 6 / 7)


@pytest.mark.parametrize(
    ("typed", "text", "low", "high"),
    [
        ("96%", "96%", "0.955", "0.965"),
        (" 96 ", "96%", "0.955", "0.965"),
        ("0.96", "96%", "0.955", "0.965"),
        ("96,5", "96.5%", "0.9645", "0.9655"),
        ("96.0 %", "96.0%", "0.9595", "0.9605"),
        (".9", "90%", "0.85", "0.95"),
        ("0.9%", "0.9%", "0.0085", "0.0095"),
        ("0", "0%", "0", "0.005"),
        ("100", "100%", "0.995", "1"),
        ("over 99%", "at least 99%", "0.985", "1"),
        ("<1%", "at most 1%", "0", "0.015"),
    ],
)
def test_a_printed_share_stands_for_what_rounds_to_it(typed, text, low, high):
    share = printed_share(typed)
    assert (share.text, share.low, share.high) == (text, Fraction(low), Fraction(high))


@pytest.mark.parametrize("typed", ["1", "101", "-3", "nan", "9e1", "", "high", "1,000.5"])
def test_what_is_no_share_or_could_be_two_is_refused(typed):
    with pytest.raises(ValueError, match=r"Type|cannot"):
        printed_share(typed)
