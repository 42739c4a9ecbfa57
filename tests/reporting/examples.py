"""Lopsided results, in which no two counts are alike, so that any swap shows."""

import numpy as np

from core.choices.model import Cutoff, LabelRules
from tests.core.figures.builders import columns_of, review_of

PETS = ("cat", "dog", "fox")
PET_COUNTS = [[150, 12, 38], [7, 90, 3], [21, 5, 34]]  # the truth is in the rows


def fraud(found=20, missed=30, alarms=10, ruled_out=140, **chosen):
    columns = columns_of([[found, missed], [alarms, ruled_out]], ("fraud", "legit"))
    return review_of(columns, sought="fraud", **chosen)


def pets(counts=PET_COUNTS, **chosen):
    return review_of(columns_of(counts, PETS), **chosen)


def kinds_counts(size):
    """Each class has 40 right and one mistake, but classes 3 and 11 are taken for each other."""
    counts = 40 * np.eye(size, dtype=int) + np.roll(np.eye(size, dtype=int), 1, axis=1)
    counts[3, 11] = 30
    counts[11, 3] = 20
    return counts


def kinds_columns(size):
    return columns_of(kinds_counts(size), [f"kind {number:03}" for number in range(size)])


def kinds(size, **chosen):
    return review_of(kinds_columns(size), **chosen)


def cases_of(found, missed, alarms, ruled_out):
    """Return a (truth, answer) for each case."""
    cases = [("fraud", "fraud")] * found + [("fraud", "legit")] * missed
    return cases + [("legit", "fraud")] * alarms + [("legit", "legit")] * ruled_out


def grouped_columns(groups):
    """Each group's name leads to its found, missed, false alarms and rightly ruled out."""
    rows = [(*case, name) for name, counts in groups.items() for case in cases_of(*counts)]
    return dict(zip(("actual", "predicted", "group"), zip(*rows, strict=True), strict=True))


def model_columns(**models):
    """Each model's name leads to how many it finds of 100, and its false alarms among 300."""
    columns = {"actual": ["fraud"] * 100 + ["legit"] * 300}
    for name, (found, alarms) in models.items():
        columns[name] = [answer for _, answer in cases_of(found, 100 - found, alarms, 300 - alarms)]
    return columns


def scores():
    """Return 300 cases: whether each is fraud, and a score that lies on no round cut-off."""
    random = np.random.default_rng(4)
    is_fraud = np.arange(300) < 80
    signal = 1.6 * is_fraud + random.normal(size=300) - 1
    return is_fraud, (1 / (1 + np.exp(-signal))).round(3) + 0.0003


def scored_review(cutoff, high_means="fraud", **chosen):
    """The same ranking either way: where a high score means legit, the scores are mirrored."""
    is_fraud, score = scores()
    columns = {
        "actual": np.where(is_fraud, "fraud", "legit"),
        "score": (score if high_means == "fraud" else 1 - score).round(4),
    }
    rules = LabelRules(score_for=high_means)
    return review_of(columns, sought="fraud", labels=rules, cutoffs=(Cutoff(cutoff),), **chosen)


def answered_and_scored(**chosen):
    """The model's own answers flag the scores from 0.5 up."""
    is_fraud, score = scores()
    columns = {
        "actual": np.where(is_fraud, "fraud", "legit"),
        "predicted": np.where(score >= 0.5, "fraud", "legit"),
        "score": score.round(4),
    }
    return review_of(columns, sought="fraud", labels=LabelRules(score_for="fraud"), **chosen)
