"""Groups in which the model that is ahead overall does worse than another."""

import math
from collections.abc import Callable
from typing import NamedTuple

from core.analysis.comparison import Comparison, ModelPair, Standing
from core.analysis.evaluation import Evaluation
from core.analysis.groups import Group, GroupAnalysis
from core.analysis.task import ErrorKind
from core.analysis.trifles import is_trifling
from core.stats.level import LEVEL
from core.stats.rates import Rate, difference_range
from core.stats.significance import fisher_p, holm

GroupsOf = Callable[[Evaluation], GroupAnalysis | None]


class GroupMatch(NamedTuple):
    """Two models' rates of one kind of error, in one group."""

    group: str
    kind: ErrorKind
    own: Rate  # of the model that is ahead overall
    theirs: Rate

    @property
    def cases(self) -> int:
        return self.own.whole + self.theirs.whole

    @property
    def loss(self) -> float:
        return self.own.value - self.theirs.value

    @property
    def is_lost(self) -> bool:
        return self.loss > 0 and not is_trifling(self.own.value, self.theirs.value)


class Reversal(NamedTuple):
    """The first model of the pair is ahead overall, and clearly behind in some groups."""

    pair: ModelPair
    losses: list[GroupMatch]  # the widest first


class EasierMix(NamedTuple):
    """The first model of the pair owes its lead to the mix of groups that it faced."""

    pair: ModelPair
    kind: ErrorKind
    own: float  # the two rates, had both faced the same mix
    theirs: float


def find_reversal(comparison: Comparison, groups_of: GroupsOf) -> Reversal | EasierMix | None:
    """Set the leader against each model that it is ahead of, and return the worst that is found."""
    leader = comparison.leader
    rivals = [model for model in comparison.models if model is not leader]
    pairs = [comparison.between(leader, rival) for rival in rivals]
    pairs = [pair for pair in pairs if pair.standing is Standing.FIRST_AHEAD]
    reversals = []
    for pair in pairs:
        matches = _matches(pair, groups_of)
        if easier := _easier_mix(pair, matches):
            return easier
        if losses := _clear_losses(matches, LEVEL / len(pairs)):
            reversals.append(Reversal(pair, sorted(losses, key=lambda match: -match.loss)))
    return max(reversals, key=lambda each: each.losses[0].loss, default=None)


def _matches(pair: ModelPair, groups_of: GroupsOf) -> list[GroupMatch]:
    own, theirs = (groups_of(model) for model in pair.as_compared)
    if not own or not theirs:
        return []
    by_name: dict[str, Group] = {group.name: group for group in theirs.members}
    matches = []
    for group in own.members:
        twin = by_name.get(group.name)
        for kind in pair.deciding:
            if twin and group.can_tell(kind) and twin.can_tell(kind):
                matches.append(GroupMatch(group.name, kind, group.rates[kind], twin.rates[kind]))
    return matches


def _easier_mix(pair: ModelPair, matches: list[GroupMatch]) -> EasierMix | None:
    """Only models that faced different cases can owe a lead to the mix of groups."""
    if pair.same_cases:
        return None
    gains = [kind for kind, contest in pair.deciding.items() if contest.real_lead > 0]
    lost = [_lost_on_one_mix(pair, kind, matches) for kind in gains]
    return lost[0] if all(lost) else None


def _lost_on_one_mix(
    pair: ModelPair, kind: ErrorKind, matches: list[GroupMatch]
) -> EasierMix | None:
    """A gain is lost when, on the mix of both together, it is under half the size and unclear."""
    of_kind = [match for match in matches if match.kind is kind]
    if len(of_kind) < 2:
        return None
    total = sum(match.cases for match in of_kind)
    own = theirs = luck = 0.0
    for match in of_kind:
        share = match.cases / total
        own += share * match.own.value
        theirs += share * match.theirs.value
        luck = math.hypot(
            luck, share * (difference_range(match.own, match.theirs).high - match.loss)
        )
    if theirs - own >= min(luck, pair.deciding[kind].gain / 2):
        return None
    return EasierMix(pair, kind, own, theirs)


def _clear_losses(matches: list[GroupMatch], level: float) -> list[GroupMatch]:
    adjusted = holm([fisher_p(match.own, match.theirs) for match in matches])
    tested = zip(matches, adjusted, strict=True)
    return [match for match, p_value in tested if p_value < level and match.is_lost]
