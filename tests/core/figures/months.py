"""Generated results by month, and reviews of them."""

import numpy as np
import pandas as pd

from core.choices.model import Choices, Source
from core.review import Reviewer


def months(size=1500, count=6, seed=0, share=0.3, miss=0.2, alarm=0.05, mobile=0.3):
    """A rate may be a function of the table so far, whose `at` is the month's number."""
    random = np.random.default_rng(seed)
    table = pd.DataFrame({"at": np.repeat(np.arange(count), size)})

    def chance(rate):
        return random.random(len(table)) < (rate(table) if callable(rate) else rate)

    table["date"] = [f"{2025 + at // 12}-{at % 12 + 1:02}-15" for at in table["at"]]
    table["channel"] = np.where(
        chance(mobile), "mobile", random.choice(["web", "shop"], len(table))
    )
    table["amount"] = random.integers(1, 500, len(table))
    is_fraud = chance(share)
    is_flagged = np.where(is_fraud, ~chance(miss), chance(alarm))
    table["actual"] = np.where(is_fraud, "fraud", "legit")
    table["predicted"] = np.where(is_flagged, "fraud", "legit")
    return table


def in_last(usual, last, channel=None):
    def rate(table):
        is_changed = table["at"] == table["at"].max()
        if channel:
            is_changed &= table["channel"] == channel
        return np.where(is_changed, last, usual)

    return rate


def text_of(table):
    return table.drop(columns="at").to_csv(index=False)


def reviewed(table, **chosen):
    source = Source(text=text_of(table), title="cases.csv")
    return Reviewer().review(Choices((source,), **chosen))
