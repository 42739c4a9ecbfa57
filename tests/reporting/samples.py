"""Generated cases for the reports under test."""

import numpy as np

from tests.core.figures.builders import columns_of, yes_or_no

INVOICES = columns_of([[20, 30], [10, 940]], ("fraud", "legit"))


def many_classes(labels, size=2000):
    random = np.random.default_rng(8)
    truth, guesses = random.integers(0, len(labels), (2, size))
    answers = np.where(random.random(size) < 0.7, truth, guesses)
    return {"actual": np.array(labels)[truth], "predicted": np.array(labels)[answers]}


def scored(models=1, groups=("north", "south", "east"), size=1500, seed=9):
    """Models of rising skill, all of which score the first group too high."""
    random = np.random.default_rng(seed)
    truth, group = random.random(size) < 0.2, random.integers(0, len(groups), size)
    columns = {"actual": yes_or_no(truth), "group": np.array(groups)[group]}
    for number in range(models):
        signal = truth * (2 + number / 3) + (group == 0) + random.normal(size=size) - 1.5
        columns[f"score {number}"] = (1 / (1 + np.exp(-signal))).round(3)
    return columns
