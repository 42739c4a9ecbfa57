"""Columns that repeat the result. A mark of right and wrong would explain every mistake."""

import numpy as np

from core.analysis.evaluation import Evaluation
from core.analysis.groups import FEWEST_PER_RATE
from core.analysis.spots.traits import FEWEST_IN_A_SPOT, Trait
from core.names import vocabulary
from core.stats.arrays import Floats, Ints
from core.stats.sameness import sameness

_NEARLY_FIXED = 0.9
_FIXED = 0.98
_SIDES_WITH_THE_ANSWER = 0.2
_SAME_ORDER = 0.97
_MOST_SCORE_BINS = 200
_SCORES_IN_A_BIN = 10
_MOST_RIVALS = 5
_CLOSE_TIE = 0.6  # as a gap between the shares of two cells that meet a condition
_LOOSE_TIE = 0.25
_NO_TIE = 0.15


class Results:
    """The truth, the answers and the scores of the rows that are searched."""

    def __init__(self, model: Evaluation, rows: Ints, counts: Ints | None) -> None:
        cases = model.cases
        codes = model.codes()
        self._counts = counts
        self._truth = cases.truth.codes[rows]
        self._is_wrong = codes.truth[rows] != codes.answers[rows]
        self._is_wrong &= model.is_answered(codes.answers[rows])
        self._answers = [codes.answers[rows]]
        self._cells = None
        if model.sought is not None:
            is_sought, is_flagged = (each[rows] == model.sought for each in codes)
            self._cells = 2 * is_sought.view(np.int8) + is_flagged
        for rival in cases.models[:_MOST_RIVALS]:
            if rival.answers is not None:
                own = rival.answers.codes[rows]
                if not np.array_equal(own, self._answers[0]):
                    self._answers.append(own)
        self._scores = []
        for rival in dict.fromkeys([model.predictions.model, *cases.models[:_MOST_RIVALS]]):
            if len(rival.scores.columns):
                highest = np.fmax.reduce(rival.scores.iloc[rows].to_numpy(), axis=1)
                self._scores.append(_score_bins(highest))
        if model.score:
            self._scores.append(_score_bins(model.score.values[rows]))
        self._causes = [_joint(self._truth, each) for each in (*self._answers, *self._scores)]

    def are_echoed_by(self, trait: Trait) -> bool:
        return (
            self._tells_the_result(trait)
            or self._follows_from_the_result(trait)
            or self._marks_mistakes(trait)
            or self._ranks_like_a_score(trait)
            or self._is_another_score(trait)
            or self._came_after_the_answer(trait)
            or self._came_after_a_mistake(trait)
        )

    def _meeting(self, trait: Trait, codes: Ints, size: int) -> tuple[Floats, Floats]:
        """Count the cases of each code: those that meet each condition, and all."""
        keys = size * trait.bins.astype(np.int16) + codes
        by_bin = np.bincount(keys, self._counts, size * trait.width).reshape(-1, size)
        return trait.membership @ by_bin, by_bin.sum(axis=0).astype(float)

    def _came_after_the_answer(self, trait: Trait) -> bool:
        if self._cells is None:
            return False
        met, sizes = self._meeting(trait, self._cells, 4)
        if sizes.min() < FEWEST_PER_RATE:
            return False
        shares = (met / sizes).reshape(-1, 2, 2)  # by condition, truth and answer
        with_the_answer = np.abs(np.diff(shares, axis=2).sum(axis=(1, 2))) / 2
        with_the_truth = np.abs(np.diff(shares, axis=1)).max(axis=(1, 2))
        # A queue for flagged cases is nearly the same for the rightly and the wrongly flagged.
        closest = with_the_answer.argmax()
        chance = 1 / np.sqrt(sizes.min())
        if with_the_answer[closest] >= _CLOSE_TIE and with_the_truth[closest] <= _NO_TIE + chance:
            return True
        return _splits_the_answers(met)

    def _came_after_a_mistake(self, trait: Trait) -> bool:
        """Of a column that is named like a refund or an appeal, a loose tie is enough."""
        subject = set(trait.column.header.words) - vocabulary.AROUND_AN_AFTERMATH
        if not subject or not subject <= vocabulary.AFTERMATH:
            return False
        if self._cells is None:
            met, sizes = self._meeting(trait, self._is_wrong.view(np.int8), 2)
        else:
            met, sizes = self._meeting(trait, self._cells, 4)
        shares = (met / np.maximum(sizes, 1)).reshape(len(met), -1, 2)
        is_enough = sizes.reshape(-1, 2).min(axis=1) >= FEWEST_PER_RATE
        return bool(np.any(np.abs(np.diff(shares[:, is_enough])) >= _LOOSE_TIE))

    def _tells_the_result(self, trait: Trait) -> bool:
        results = [self._truth, self._is_wrong.view(np.int8), *self._answers]
        return any(sameness(trait.bins, each, self._counts) >= _FIXED for each in results)

    def _follows_from_the_result(self, trait: Trait) -> bool:
        """As a band of the score does, or a queue that the answer sends the case to."""
        likeness = (sameness(each, trait.bins, self._counts) for each in self._causes)
        return any(each >= _NEARLY_FIXED for each in likeness)

    def _marks_mistakes(self, trait: Trait) -> bool:
        """As the sum lost on a miss does: some value is met only where the model was wrong."""
        sizes = trait.membership @ np.bincount(trait.bins, self._counts, trait.width)
        right = trait.membership @ np.bincount(trait.bins[~self._is_wrong], minlength=trait.width)
        return bool(np.any((sizes >= FEWEST_IN_A_SPOT) & (right == 0)))

    def _ranks_like_a_score(self, trait: Trait) -> bool:
        if not trait.is_ordered or np.ptp(trait.bins) == 0:
            return False
        varied = [bins for bins in self._scores if np.ptp(bins)]
        return any(abs(np.corrcoef(trait.bins, bins)[0, 1]) > _SAME_ORDER for bins in varied)

    def _is_another_score(self, trait: Trait) -> bool:
        """Of a column that is called a score, far less likeness is enough."""
        if not trait.column.header.scores:
            return False
        likeness = (sameness(trait.bins, each, self._counts) for each in self._answers)
        return any(each >= _SIDES_WITH_THE_ANSWER for each in likeness)


def _splits_the_answers(met: Floats) -> bool:
    """As bands of a score do: one is always flagged and one never, whatever the truth."""
    ruled_out, false_alarms, missed, found = met.T
    always = (false_alarms >= FEWEST_PER_RATE) & (ruled_out + missed == 0)
    never = (missed >= FEWEST_PER_RATE) & (false_alarms + found == 0)
    return bool(always.any() and never.any())


def _score_bins(scores: Floats) -> Ints:
    """Each bin holds several different scores, so that it never stands for a single case."""
    distinct, places = np.unique(scores, return_inverse=True)
    bins = min(max(len(distinct) // _SCORES_IN_A_BIN, _SCORES_IN_A_BIN), _MOST_SCORE_BINS)
    return places * bins // len(distinct)


def _joint(first: Ints, second: Ints) -> Ints:
    keys = first.astype(np.int64) * (int(second.max()) + 1) + second
    return np.unique(keys, return_inverse=True)[1]
