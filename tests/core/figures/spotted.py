"""Files with columns that describe the cases, with and without a weak spot."""

import numpy as np
import pandas as pd

from core.choices.model import Choices, Design, Roles, Source
from core.review import Reviewer


def described(random, size):
    return pd.DataFrame(
        {
            "region": random.choice(list("ABCDE"), size),
            "channel": random.choice(["web", "shop", "app"], size, p=[0.6, 0.3, 0.1]),
            "amount": random.lognormal(4.5, 0.9, size).round(2),
            "age": random.integers(18, 80, size),
        }
    )


def judged(frame, random, wrong, sought=0.3):
    """`wrong` and `sought` are each case's chances."""
    is_fraud = random.random(len(frame)) < sought
    is_wrong = random.random(len(frame)) < wrong
    return frame.assign(
        actual=np.where(is_fraud, "fraud", "legit"),
        predicted=np.where(is_fraud ^ is_wrong, "fraud", "legit"),
    )


def in_the_spot(frame):
    """A twentieth of the cases."""
    return (frame.region == "D") & (frame.amount >= 165)


def planted(random, size=10_000, usual=0.1):
    frame = described(random, size)
    return judged(frame, random, np.where(in_the_spot(frame), 3 * usual, usual))


def missing_in_the_spot(size=4_000, seed=1):
    """Only the misses gather, and clearly."""
    random = np.random.default_rng(seed)
    frame = judged(described(random, size), random, 0.1)
    is_missed = (frame.region == "D") & (frame.amount >= 100) & (random.random(size) < 0.7)
    frame.loc[is_missed & (frame.actual == "fraud"), "predicted"] = "legit"
    return frame


def choices_for(frame, source=None, **chosen):
    source = source or Source(text=frame.to_csv(index=False), title="cases.csv")
    design = Design(
        (), "weight" if "weight" in frame else "", "patient" if "patient" in frame else ""
    )
    usual = {
        "sought": "fraud" if "fraud" in set(frame.actual[:1000]) else "",
        "roles": Roles("actual", ("predicted",), count="count" if "count" in frame else ""),
        "design": design,
    }
    return Choices((source,), **usual | chosen)


def reviewed(frame, **chosen):
    return Reviewer().review(choices_for(frame, **chosen))


def plain(random, size):
    """More are sought in one region, where accuracy is therefore lower."""
    frame = described(random, size)
    frame = judged(frame, random, 0.04, np.where(frame.region == "D", 0.6, 0.15))
    is_missed = (frame.actual == "fraud") & (random.random(size) < 0.3)
    return frame.assign(predicted=frame.predicted.mask(is_missed, "legit"))


def rare_errors(random, size):
    return judged(described(random, size), random, 0.01)


def copied(random, size):
    frame = plain(random, size // 4)
    return frame.loc[frame.index.repeat(4)]


def patients(random, size):
    """Each has a few rows or many, and a chance of error of their own."""
    people = described(random, size // 10)
    people["patient"] = people.index
    rows = people.index.repeat(random.geometric(0.1, len(people)))
    return judged(people.loc[rows], random, random.beta(0.4, 2, len(people))[rows])


def weighted(random, size):
    """Every flagged case is kept, and of the others one in ten, or one in two in the shop."""
    frame = judged(described(random, 3 * size), random, 0.08, 0.15)
    weight = np.where(frame.predicted == "fraud", 1, np.where(frame.channel == "shop", 2, 10))
    return frame.assign(weight=weight)[random.random(len(frame)) < 1 / weight]


def uneven_classes(random, size):
    """The hard classes gather in one region, and among the old."""
    frame = described(random, size)
    is_hard = random.random(size) < 0.1 + 0.5 * (frame.region == "D") + frame.age / 300
    truth = np.where(is_hard, random.integers(0, 2, size), random.integers(2, 6, size))
    is_wrong = random.random(size) < np.where(is_hard, 0.4, 0.05)
    names = np.array(["cat", "dog", "fox", "owl", "hen", "elk"])
    answers = (truth + is_wrong * random.integers(1, 6, size)) % 6
    return frame.assign(actual=names[truth], predicted=names[answers])


NOISE = (plain, rare_errors, copied, patients, weighted, uneven_classes)


def finds_the_spot(frame):
    spots = reviewed(frame).weak_spots.spots
    truly = in_the_spot(frame).to_numpy()
    return any(spot.inside[truly].mean() > 0.5 < truly[spot.inside].mean() for spot in spots)
