"""Where a model's "unsure" answers fall."""

from core.analysis.scorecard import FLATTERING_GAP, Scorecard
from core.stats.level import LEVEL
from core.stats.significance import fisher_p


def most_often_unsure(card: Scorecard) -> int | None:
    """Return a class that is left "unsure" clearly more often than the rest, by 10 points or more.

    The class sought comes first, and then the one with the widest gap.
    """
    confusion = card.confusion
    whole = confusion.whole
    overall = confusion.unsure_rate()
    shares = {index: confusion.unsure[index] / whole.actual[index] for index in whole.true_classes}
    for index in sorted(shares, key=lambda index: (index != card.sought, -shares[index])):
        if shares[index] <= overall.value:
            continue
        own = confusion.unsure_rate(index)
        others = overall - own
        if not others.whole or own.value - others.value < FLATTERING_GAP:
            continue
        if fisher_p(own, others) * len(shares) < LEVEL:
            return index
    return None
