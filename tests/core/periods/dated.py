"""Small dated files, and their reviews."""

import random
from dataclasses import replace
from datetime import date, timedelta

import pandas as pd

from core.choices.model import Choices, Timing
from core.reading.folders import sources_at
from core.review import Reviewer

SEEKING_FRAUD = Choices(sought="fraud")


def cases(first, last=None, rows=120, seed=0, first_id=0):
    """Dates run evenly from the first day to the last, both included."""
    chance = random.Random(f"{first}{seed}")
    start = date.fromisoformat(first)
    end = date.fromisoformat(last) if last else (start + pd.offsets.MonthEnd(1)).date()
    days = (end - start).days + 1
    truth = [chance.choice(["fraud", "legit", "legit"]) for _ in range(rows)]
    return pd.DataFrame(
        {
            "id": range(first_id, first_id + rows),
            "date": [start + timedelta(row * days // rows) for row in range(rows)],
            "channel": [chance.choice(["web", "shop"]) for _ in range(rows)],
            "actual": truth,
            "predicted": [
                each if chance.random() < 0.7 else chance.choice(["fraud", "legit"])
                for each in truth
            ],
        }
    )


def save(folder, name, frame):
    path = folder / f"{name}.csv"
    frame.to_csv(path, index=False)
    return path


def review_of(*paths, choices=SEEKING_FRAUD, **timing):
    return Reviewer().review(replace(choices, sources=sources_at(paths), timing=Timing(**timing)))


def keys(review):
    return [period.key for period in review.history.periods.each] if review.history else None


def matrix(model):
    codes = model.codes()
    labels = model.confusion.labels
    pairs = pd.Series([(labels[t], labels[a]) for t, a in zip(*codes, strict=True)])
    return pairs.value_counts().to_dict()


def counted(frame, answers="predicted"):
    return frame.groupby(["actual", answers]).size().to_dict()


def note(review, kind):
    return next((each for each in review.notes if isinstance(each, kind)), None)
