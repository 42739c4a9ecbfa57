"""The tags that are clearly behind the rest. The lowest of many is low by luck alone."""

from core.analysis.scorecard import FLATTERING_GAP, Weakness
from core.stats.binary import Binary
from core.stats.level import LEVEL
from core.stats.measures import PRECISION, RECALL
from core.stats.significance import binomial_tail
from core.stats.tag_sets import TagFigures

_FEWEST_TO_BE_SURE = 10


def tags_behind(figures: TagFigures, overall: Binary) -> list[Weakness]:
    """Return the recalls and precisions far under those of all the tags together, lowest first."""
    level = LEVEL / 2 / len(figures.names)
    behind = []
    for measure in (RECALL, PRECISION):
        usual = measure.of(overall).value or 0
        for tag in range(len(figures.names)):
            rough = measure.rate(figures.rounded(tag))
            if not rough.whole or usual - rough.value < FLATTERING_GAP:
                continue
            rate = measure.rate(figures.binary(tag))
            if rate.units >= _FEWEST_TO_BE_SURE and binomial_tail(rate, usual) < level:
                behind.append(Weakness(tag, measure, rate))
    return sorted(behind, key=lambda each: each.rate.value)
