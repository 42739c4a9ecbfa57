"""Every sentence, for all small matrices and many random ones: none is broken, and each is true."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

from core.analysis.evaluation import Evaluation
from core.analysis.task import Task
from core.analysis.verdict import Verdict
from core.choices.model import Cutoff, Grouping, LabelRules, Scenario
from reporting.parts import overview
from reporting.sections import questions, summary
from reporting.sections.findings import findings
from reporting.sections.marbles import Pick, moral
from reporting.sections.real_use import real_use
from reporting.wording.cautions import cautions
from reporting.wording.voice import Voice
from tests.core.figures.builders import columns_of, confusion_of, review_of, yes_or_no
from tests.reporting.reading import BROKEN, texts_of

LABELS = ("a", "b", "c", "d", "e", "f")
SCENARIO = Scenario(5, 1, "$", 0.01, None, (("recall", 0.5), ("precision", 1), ("f1", 0)))
COUNT, SHARE, LABEL = r"([\d,]+|none|one)", r"([\d.]+)%", r"“(\w)”"


@cache
def template(size):
    return review_of(columns_of(np.ones((size, size), int), LABELS), sought="a")


def review_for(rows, sought):
    """Put a matrix into a review without reading a file."""
    review = template(len(rows))
    confusion = confusion_of(rows, LABELS[: len(rows)])
    model = Evaluation(
        confusion, Task.of(confusion, sought), review.focus.predictions, sought, None, None
    )
    return replace(review, models=(model,), focus=model)


def small(most):
    return [
        (np.reshape(cells, (2, 2)), s)
        for cells in product(range(most + 1), repeat=4)
        if any(cells)
        for s in (0, 1)
    ]


def random_matrices(number):
    random = np.random.default_rng(10)
    for _ in range(number):
        size = random.choice([2, 2, 3, 4, 6])
        rows = (10 ** random.uniform(-0.5, random.choice([1.5, 3, 9]), (size, size))).astype(
            np.int64
        )
        rows += np.diag(rows.sum(1) * random.choice([0, 0, 1, 20]))
        if rows.any():
            yield rows, None if size > 2 and random.random() < 0.5 else int(random.integers(size))


def rounds_to(shown, share):
    if float(shown) in (0, 100):
        return share == float(shown) / 100
    return abs(float(shown) - 100 * share) <= 0.5 * 10 ** -len(shown.partition(".")[2]) + 1e-9


def claims(rows, sought):
    """Return, for each form of claim, whether its figures hold. This works from the bare matrix."""
    total, hits, actual, said = int(rows.sum()), rows.diagonal(), rows.sum(1), rows.sum(0)
    accuracy, shortcut = hits.sum() / total, actual.max() / total
    guessing = (actual / total) @ (said / total)
    figures = [
        hits[k] / side[k] for k in np.flatnonzero(actual) for side in (actual, said) if side[k]
    ]
    lowest = min(figures)
    at = LABELS.index

    def n(text):
        return {"none": 0, "one": 1}[text] if text.isalpha() else int(text.replace(",", ""))

    return {
        rf"is right on (?:only )?{SHARE} of the {COUNT}": lambda p, w: (
            rounds_to(p, accuracy) and n(w) == total
        ),
        r"is right on (?:all|both) ": lambda: accuracy == 1,
        rf"misses {COUNT} of the {COUNT} that are {LABEL}": lambda p, w, k: (
            (n(w) - n(p), n(w)) == (hits[at(k)], actual[at(k)])
        ),
        rf"finds {COUNT} of the {COUNT} that are {LABEL}": lambda p, w, k: (
            (n(p), n(w)) == (hits[at(k)], actual[at(k)])
        ),
        rf"finds (?:all [\d,]+|both|the only one) that \w+ {LABEL}": lambda k: (
            hits[at(k)] == actual[at(k)] > 0
        ),
        rf"misses (?:all [\d,]+|both|the only one) that \w+ {LABEL}": lambda k: (
            hits[at(k)] == 0 < actual[at(k)]
        ),
        rf"wrong {COUNT} of the {COUNT} times that it says {LABEL}": lambda p, w, k: (
            (n(w) - n(p), n(w)) == (hits[at(k)], said[at(k)])
        ),
        rf"{LABEL},? and raises {COUNT} false alarm": lambda k, p: (
            n(p) == said[at(k)] - hits[at(k)]
        ),
        rf"{LABEL},? and raises no false alarms": lambda k: said[at(k)] == hits[at(k)],
        rf"Always saying {LABEL} would be right {SHARE}": lambda k, p: (
            actual[at(k)] == actual.max() and rounds_to(p, shortcut)
        ),
        rf"would be more accurate \({SHARE} against {SHARE}\)": lambda p, q: (
            float(p) > float(q) and rounds_to(p, shortcut) and rounds_to(q, accuracy)
        ),
        r"would be just as accurate": lambda: shortcut == accuracy,
        rf"says {LABEL} it is right {SHARE} of the time, against {SHARE}": lambda k, p, q: (
            rounds_to(p, hits[at(k)] / said[at(k)]) and rounds_to(q, actual[at(k)] / total)
        ),
        rf"random order would be right about {SHARE}": lambda p: rounds_to(p, guessing),
        r"worse than guessing": lambda: accuracy < guessing,
        r"better than guessing, yet": lambda: guessing < accuracy < 0.5,
        rf"exchanged, it would be right on {SHARE}": lambda p: rounds_to(
            p, (total - hits.sum()) / total
        ),
        rf"find none that are {LABEL}\. The model finds {SHARE} of them": lambda k, p: rounds_to(
            p, hits[at(k)] / actual[at(k)]
        ),
        rf"precision of any class is {SHARE}": lambda p: (
            rounds_to(p, lowest) and accuracy - lowest < 0.1001
        ),
        rf"says {LABEL} every time": lambda k: said[at(k)] == total,
        rf"in this file is {LABEL}, so it tests": lambda k: actual[at(k)] == total,
        rf"{LABEL} is the common class": lambda k: 3 * actual[at(k)] >= 2 * total,
        rf"Only {COUNT} cases? \w+ {LABEL}": lambda p, k: n(p) == actual[at(k)],
        rf"{SHARE} of them are {LABEL}": lambda p, k: rounds_to(p, actual[at(k)] / total),
        rf"The {COUNT} mistakes? on {LABEL} costs? it (?:only )?([\d.]+)": lambda p, k, cost: (
            n(p) == actual[at(k)] - hits[at(k)] and rounds_to(cost, n(p) / total)
        ),
        r"since it is right more often than not": lambda: 2 * hits[sought] > said[sought],
        r"most of these answers are false alarms": lambda: 2 * hits[sought] < said[sought],
        r"it misses at least half": lambda: 2 * hits[sought] <= actual[sought],
        r"it missed nothing": lambda: hits[sought] == actual[sought],
    }


def test_what_is_claimed_is_so():
    kinds, checked = set(), set()
    for rows, sought in [*small(4), *random_matrices(700)]:
        review = review_for(rows, sought)
        blocks = [
            *summary.headlines(review),
            *cautions(review),
            *summary.quiet_line(review),
            *(finding.words for finding in findings(review)),
            *questions.section(review).blocks[1::2],
        ]
        text = " ".join(map(str, blocks + overview.why_accuracy_differs(Voice.of(review))[1:2]))
        assert not BROKEN.search(text), (rows, sought, text)
        for pattern, holds in claims(rows, sought).items():
            for found in re.finditer(pattern, text):
                assert holds(*found.groups()), (rows, sought, found[0], text)
                checked.add(pattern)
        kinds.add(review.focus.verdict)
    assert kinds == set(Verdict)
    assert checked == set(claims(rows, sought))


def broken(review):
    return [text for text in texts_of(review) if BROKEN.search(text)]


def test_no_text_in_a_whole_report_is_broken():
    for rows, sought in [*small(2), *random_matrices(80)]:
        review = review_for(rows, sought)
        scenario = replace(SCENARIO, volume=1) if rows.sum() % 2 else SCENARIO
        assert not broken(replace(review, choices=replace(review.choices, scenario=scenario))), (
            rows,
            sought,
        )


@pytest.mark.parametrize("seed", range(24))
def test_no_text_about_scores_models_or_groups_is_broken(seed):
    random = np.random.default_rng(seed)
    size = [2, 3, 12, 300][seed % 4]
    truth = np.concatenate([[True, False], random.random(size - 2) < 0.3])
    columns = {
        "actual": yes_or_no(truth),
        "group": random.choice(["north", "south", ""][: 1 + seed % 3], size),
    }
    for number in range(1 + seed // 4 % 3):
        signal = (
            (truth * random.choice([-0.2, 0, 0.4]) + random.random(size)).clip(0, 1).round(seed % 5)
        )
        columns[f"score {number}"] = signal * [1, 1, 1e-7, 1e9, 1, -3, 1][seed % 7]
    review = review_of(
        columns,
        sought=["yes", "no"][seed % 5 == 0],
        labels=LabelRules(score_for="yes"),
        cutoffs=(Cutoff(0.7),) * (seed % 3 == 0),
        scenario=SCENARIO,
        grouping=Grouping("group"),
    )
    assert not broken(review)


def test_no_marble_lesson_is_broken():
    picks = [Pick(b, t, w) for b in (1, 50, 99) for t in {0, 1, b} for w in {0, 1, 100 - b}]
    assert not [text for text in map(str, map(moral, picks)) if BROKEN.search(text)]


@pytest.mark.parametrize(("false_alarms", "warned"), [(3, True), (0, False)])
def test_more_false_alarms_are_foretold_only_for_a_model_that_raises_some(false_alarms, warned):
    (sentence,) = real_use(review_for([[8, 2], [false_alarms, 40]], 0))
    assert ("will be false alarms" in sentence.text) is warned
