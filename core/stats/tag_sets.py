"""Sets of tags, stored sparsely, and the figures of a model that gives such sets."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.stats.arrays import Floats, Ints, Mask
from core.stats.basis import Effective
from core.stats.binary import Binary
from core.stats.confusion import Confusion
from core.stats.level import Z
from core.stats.measures import F1
from core.stats.rates import Estimate, Rate
from core.stats.sampling import Sampling
from core.stats.student import t_for

FEWEST_FOR_A_MEAN_RANGE = 10  # true cases of each tag; with fewer, the mean is biased


@dataclass(frozen=True, eq=False)
class TagSets:
    """The distinct sets. A case holds the code of one, so equal codes are an exact match."""

    width: int  # how many tags there are
    starts: Ints  # of each set in `tags`, and then the end of the last
    tags: Ints

    @staticmethod
    def of(sets: list[tuple[int, ...]], width: int) -> "TagSets":
        starts = np.cumsum([0, *map(len, sets)])
        return TagSets(width, starts, np.array([tag for own in sets for tag in own], np.int64))

    @cached_property
    def sizes(self) -> Ints:
        return np.diff(self.starts)

    def members(self, code: int) -> list[int]:
        tags: list[int] = self.tags[self.starts[code] : self.starts[code + 1]].tolist()
        return tags

    def holding(self, tag: int) -> Mask:
        """Return, for each set, whether the tag is in it."""
        holds = np.zeros(len(self.sizes), bool)
        holds[self.starts.searchsorted(np.flatnonzero(self.tags == tag), "right") - 1] = True
        return holds

    def tally(self, sizes: dict[int, int]) -> Counter[int]:
        """Return how many cases have each tag, given how many have each set."""
        tags: Counter[int] = Counter()
        for code, size in sizes.items():
            tags.update(dict.fromkeys(self.members(code), size))
        return tags

    def keys(self, codes: Ints) -> Ints:
        """Return row × width + tag, for each tag of each row."""
        sizes = self.sizes[codes]
        rows = np.repeat(np.arange(len(codes)), sizes)
        within = np.arange(len(rows)) - np.repeat(sizes.cumsum() - sizes, sizes)
        keys: Ints = rows * self.width + self.tags[self.starts[codes][rows] + within]
        return keys


class _Hits(NamedTuple):
    """The row and the tag of each decision of one kind."""

    rows: Ints
    tags: Ints


@dataclass(frozen=True, eq=False)
class TagFigures:
    """One model's tags against the true ones, case by case."""

    names: tuple[str, ...]
    sets: TagSets
    truth: Ints
    answers: Ints
    counts: Ints | None
    sampling: Sampling | None
    _confusions: dict[int, Confusion] = field(default_factory=dict)

    @cached_property
    def exact_match(self) -> Rate:
        return self._share(self.truth == self.answers)

    @cached_property
    def commonest_set(self) -> tuple[list[int], Rate]:
        """The tags that it would pay best to give always, and how often they would match."""
        code = int(np.bincount(self.truth, self._worth).argmax())
        return self.sets.members(code), self._share(self.truth == code)

    def confusion(self, tag: int) -> Confusion:
        """Return the tag against its absence."""
        if tag not in self._confusions:
            self._confusions[tag] = self._counted(tag)
        return self._confusions[tag]

    def _counted(self, tag: int) -> Confusion:
        labels = (self.names[tag], f"not {self.names[tag]}")
        if self.sampling is None:
            return Confusion.of_binary(*labels, self.rounded(tag))
        lacks = (~self.sets.holding(tag)).view(np.int8)
        truth, answers = lacks[self.truth], lacks[self.answers]
        return Confusion.count(labels, truth, answers, self.counts, self.sampling)

    def binary(self, tag: int) -> Binary:
        return self.confusion(tag).binary(0) if self.sampling else self.rounded(tag)

    def rounded(self, tag: int) -> Binary:
        """The four counts alone, which know nothing of weights and clusters."""
        found, missed, false_alarms = (round(sums[tag]) for sums in self._sums)
        return Binary(found, missed, false_alarms, self._total - found - missed - false_alarms)

    @cached_property
    def sizes(self) -> list[int]:
        """How many cases truly have each tag. With weights, these are estimates."""
        found, missed, _ = self._sums
        return [round(size) for size in found + missed]

    @cached_property
    def counted_sizes(self) -> Floats:
        found, missed, _ = self._hits
        cases = np.ones(len(self.truth)) if self.counts is None else self.counts
        return self._by_tag(found, cases) + self._by_tag(missed, cases)

    @cached_property
    def weakest_first(self) -> list[int]:
        """By the lower of recall and precision. The tags that are never true come last."""
        found, missed, false_alarms = self._sums
        whole = found + np.maximum(missed, false_alarms)
        lower = found / np.where(whole, whole, 1)
        order: list[int] = np.lexsort((-whole, lower, found + missed == 0)).tolist()
        return order

    @cached_property
    def mean_f1(self) -> Estimate:
        """The plain mean over the tags that are true or given at least once.

        Its range comes from how far each case, with all its tags, pulls the mean.
        """
        found, missed, false_alarms = self._sums
        whole = 2 * found + missed + false_alarms
        defined = whole > 0
        if not defined.any():
            return Estimate(None, reason=F1.undefined.format(sought="any tag"))
        whole = np.where(defined, whole, 1)
        averaged = int(defined.sum())
        mean = float((2 * found / whole).sum()) / averaged
        if self.counted_sizes[defined].min() < FEWEST_FOR_A_MEAN_RANGE or mean in (0, 1):
            return Estimate(mean, classes_averaged=averaged, classes=len(self.names))
        of_error = -2 * found / whole**2
        slopes = (2 * (missed + false_alarms) / whole**2, of_error, of_error)
        pulls = np.zeros(len(self.truth))
        for hits, slope in zip(self._hits, slopes, strict=True):
            pulls += np.bincount(hits.rows, slope[hits.tags], len(pulls)) / averaged
        sampling = self.sampling or Sampling.of(self.truth, [], self.counts, None, None)
        variance, degrees = sampling.spread(pulls)
        if not variance or degrees == 0:
            return Estimate(mean, classes_averaged=averaged, classes=len(self.names))
        cases = mean * (1 - mean) / variance
        rarest = int(self.counted_sizes[defined].min())
        ends = Effective(mean * cases, (1 - mean) * cases).ends(
            t_for(Z, min(degrees or rarest, rarest))
        )
        return Estimate(mean, *ends, classes_averaged=averaged, classes=len(self.names))

    def _share(self, rows: Mask) -> Rate:
        same = np.zeros(len(rows), np.int8)
        others = (~rows).view(np.int8)
        return Confusion.count(("", ""), same, others, self.counts, self.sampling).accuracy_rate

    @cached_property
    def _worth(self) -> Floats:
        if self.sampling:
            return self.sampling.sums
        return np.ones(len(self.truth)) if self.counts is None else self.counts.astype(float)

    @cached_property
    def _total(self) -> int:
        return round(float(self._worth.sum()))

    @cached_property
    def _hits(self) -> list[_Hits]:
        """Those found, those missed and the false alarms."""
        true, given = self.sets.keys(self.truth), self.sets.keys(self.answers)
        is_found = np.isin(true, given, assume_unique=True)
        is_true = np.isin(given, true, assume_unique=True)
        kinds = (true[is_found], true[~is_found], given[~is_true])
        return [_Hits(*np.divmod(keys, self.sets.width)) for keys in kinds]

    @cached_property
    def _sums(self) -> list[Floats]:
        return [self._by_tag(hits, self._worth) for hits in self._hits]

    def _by_tag(self, hits: _Hits, worth: Floats | Ints) -> Floats:
        return np.bincount(hits.tags, worth[hits.rows], self.sets.width).astype(float)
