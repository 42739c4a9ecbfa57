"""What the headers and the cells say about which column is the truth."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from core.columns.profile import ENOUGH_ROWS, Profile
from core.columns.relations import SOME_AGREEMENT, agreement, flags_difference, mirror, ranks_apart
from core.names import vocabulary
from core.names.headers import TruthStrength
from core.reading.table import Table

_SOME_OVERLAP = 0.3
_CLOSE_OVERLAP = 0.6
MOST_COLUMNS_PAIRED = 12
CLEAR_SKILL = 0.4  # of Cohen's kappa


class Claim(NamedTuple):
    """How well a column's header and labels suit the truth. Claims are compared field by field."""

    labels_fit: bool
    named_by_answer: bool  # as "Prediction (churn)" names "churn"
    strength: TruthStrength
    overlap: float
    never_names_a_feature: bool

    @property
    def is_certain(self) -> bool:
        return self.named_by_answer or self.strength == TruthStrength.CERTAIN

    @property
    def is_likely(self) -> bool:
        return self.strength == TruthStrength.LIKELY


@dataclass(frozen=True)
class Evidence:
    table: Table
    free: list[Profile]  # the columns that have no role yet
    answers: list[Profile]  # the model's columns, by name or by choice

    @cached_property
    def candidates(self) -> list[Profile]:
        return [each for each in self.free if each.could_be_labels and not each.header.predicts]

    @cached_property
    def model_gives_labels(self) -> bool:
        return any(answer.could_be_labels for answer in self.answers)

    @cached_property
    def claims(self) -> dict[Profile, Claim]:
        """The candidates whose header speaks for them."""
        claims = {}
        for column in self.candidates:
            claim = self._claim(column)
            is_hinted = claim.strength == TruthStrength.HINTED and claim.labels_fit
            if claim.is_certain or claim.is_likely or is_hinted:
                claims[column] = claim
        return claims

    @cached_property
    def best_named(self) -> list[Profile]:
        """The columns that share the strongest claim: words before numbers."""
        strongest = max(self.claims.values(), default=None)
        columns = [column for column, claim in self.claims.items() if claim == strongest]
        if len(columns) == 2:
            columns = [each for each in columns if not self._only_marks(each, columns)] or columns
        return sorted(columns, key=lambda column: (column.numeric, -sum(column.sizes.values())))

    @cached_property
    def favourite(self) -> Profile | None:
        """The column with the strongest claim, if any that equal it are copies or recodings."""
        if not self.best_named:
            return None
        first, *others = self.best_named
        for other in others:
            is_recoded = first.labels != other.labels and mirror(first, other)
            if not is_recoded and agreement(first, other).share < 1:
                return None
        return first

    @cached_property
    def same_labels(self) -> list[Profile]:
        """The candidates that hold the labels which the model gives."""
        close = [column for column in self.candidates if self._overlap(column) >= _CLOSE_OVERLAP]
        return [column for column in close if not column.header.decoy]

    @cached_property
    def same_spellings(self) -> list[Profile]:
        """Beside answers of yes and no, a column of yes and no is likelier than one of 1 and 0."""
        words = {value for answer in self.answers if not answer.numeric for value in answer.values}
        spelled_alike = [column for column in self.same_labels if words.intersection(column.values)]
        return spelled_alike or self.same_labels

    @cached_property
    def own_answers(self) -> list[Profile]:
        """The model's labels, where they stand in the same table as the candidates."""
        names = self.table.names
        labels = [answer for answer in self.answers if answer.could_be_labels]
        return [
            each
            for each in labels
            if each.sources or (each.name in names and self.table.sample[each.name] is each.sample)
        ]

    @cached_property
    def agreeing_pairs(self) -> list[tuple[Profile, Profile]]:
        """Candidates that share their labels and clearly agree, as a truth and its answers do."""
        columns = [each for each in self.candidates if each.rows >= ENOUGH_ROWS]
        return [
            (first, second)
            for first, second in combinations(columns[-MOST_COLUMNS_PAIRED:], 2)
            if first.shares_labels_with(second)
            and CLEAR_SKILL <= agreement(first, second).kappa < 1
        ]

    def skill_on(self, column: Profile) -> float:
        """Return how far beyond chance the best model agrees with a column."""
        return max((agreement(column, answer).kappa for answer in self.own_answers), default=0)

    def has_plain_answer(self, column: Profile) -> bool:
        """Whether a header that says just "prediction" has this column's labels."""
        plain = [answer for answer in self.answers if not answer.header.subject]
        return any(answer.could_be_labels and answer.shares_labels_with(column) for answer in plain)

    def runs_against(self, column: Profile) -> bool:
        """Whether the answers disagree with a column more than guesses would."""
        return column.rows >= ENOUGH_ROWS and self.skill_on(column) < -SOME_AGREEMENT

    def may_be_a_feature(self, column: Profile) -> bool:
        """Whether an unnamed column that the model hardly follows is among facts of the cases."""
        if column.rows < ENOUGH_ROWS or column in self.claims:
            return False
        scores = [each for each in self.free + self.answers if _may_be_a_score(each)]
        facts = [each for each in self.free if each not in (column, *scores, *self.answers)]
        if all(each.header.identifies for each in facts) or self.skill_on(column) >= CLEAR_SKILL:
            return False
        return not any(ranks_apart(score, column) for score in scores)

    def _only_marks(self, column: Profile, rivals: list[Profile]) -> bool:
        """Whether a column says, in labels of its own, where the answers match a rival."""
        for answer in self.own_answers[:1]:
            if set(column.values).isdisjoint(answer.values):
                return any(flags_difference(column, answer, rival) for rival in rivals)
        return False

    def _claim(self, column: Profile) -> Claim:
        overlap = self._overlap(column)
        fits = overlap >= _SOME_OVERLAP if self.model_gives_labels else len(column.labels) == 2
        subjects = {answer.header.subject for answer in self.answers}
        about = column.header.truth_subject
        is_named = column.header.words in subjects or bool(about and about in subjects)
        strength = TruthStrength.CERTAIN if is_named else column.header.truth_strength
        is_sure = column.header.has(vocabulary.SURE_TRUTH)
        return Claim(fits, is_named, strength, round(overlap, 1), is_sure)

    def _overlap(self, column: Profile) -> float:
        overlaps = [0.0]
        for answer in self.answers:
            if len(column.labels) == 2 and answer.labels and answer.labels < column.labels:
                return 1  # a model that never flags shows only one of two answers
            if not answer.continuous:
                overlaps.append(column.overlap(answer))
                if column.shares_labels_with(answer) and not column.numeric:
                    overlaps.append(_CLOSE_OVERLAP)
        return max(overlaps)


def _may_be_a_score(column: Profile) -> bool:
    is_named = column.header.scores or column.header.predicts
    return (column.continuous and is_named) or (column.fractional and column.within_0_and_1)
