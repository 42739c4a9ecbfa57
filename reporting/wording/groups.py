"""What the groups show. These sentences report differences, and never rule on whether they are acceptable."""

from core.groups import Gap, Group, Groups, Rate
from core.metrics.measures import ACCURACY, PRECISION
from core.words import capital, counted, listed, percent, percents_apart, quoted
from reporting.document import Headline
from reporting.wording.voice import Voice

_SIMILAR = 0.05


def _others(groups: Groups, gap: Gap) -> list[Group]:
    return [group for group in groups.members if group is not gap.group]


def _peer(groups: Groups, gap: Gap) -> Group | None:
    """Return the one group worth naming beside this one: the reference, else the largest other."""
    if groups.reference:
        return groups.reference
    largest = max(_others(groups, gap), key=lambda group: group.confusion.total)
    return largest if largest.can_tell(gap.rate) and not groups.banding.dated else None


def against_whom(groups: Groups, gap: Gap) -> str:
    others = _others(groups, gap)
    return quoted((groups.reference or others[0]).name) if groups.reference or len(others) == 1 else "all the others"


def _error(gap: Gap, voice: Voice, share: str) -> str:
    if gap.rate is Rate.MISSES:
        return f"misses {share} of those that are {voice.sought}"
    if gap.rate is Rate.FALSE_ALARMS:
        return f"wrongly says {voice.sought} for {share} of those that are {voice.rest}"
    return f"is wrong {share} of the time"


def gap_sentence(groups: Groups, gap: Gap, voice: Voice) -> str:
    own, against = percents_apart(gap.own[0] / gap.own[1], gap.against[0] / gap.against[1], 1)
    return (
        f"There, {voice.model} {_error(gap, voice, own)} ({gap.own[0]:,} of {gap.own[1]:,}), "
        f"against {against} for {against_whom(groups, gap)} ({gap.against[0]:,} of {gap.against[1]:,})."
    )


def groups_headline(groups: Groups, voice: Voice) -> Headline:
    column = quoted(groups.column)
    small = sum(not any(map(group.can_tell, groups.rates)) for group in groups.members)
    too_few = f" {capital(counted(small, 'group is', 'groups are'))} too small to tell." if small else ""
    if len(groups.members) == 1:
        return Headline(f"Every {voice.noun.one} has the same {column}, so there are no groups to compare.")
    if not groups.tested:
        return Headline(f"The groups in {column} are too small to compare.", f"More {voice.noun.many} are needed.")
    if not groups.findings:
        detail = (
            "Allowing for the number of groups, chance could explain every gap. That does not prove that there is none."
        )
        return Headline(
            f"No group in {column} clearly differs in how often {voice.model} goes wrong.", detail + too_few
        )
    gap = groups.findings[0]
    own, peer = gap.own[0] / gap.own[1], _peer(groups, gap)
    # The gap was tested against the reference or the rest: name the peer only if it tells the same story.
    if peer and (peer.rates[gap.rate][0] / peer.rates[gap.rate][1] < own) != (gap.extra_errors > 0):
        peer = None
    errors, cases = peer.rates[gap.rate] if peer else gap.against
    shown, other = percents_apart(own, errors / cases, 1)
    whom = quoted(peer.name) if peer else against_whom(groups, gap)
    headline = (
        f"In the group {quoted(gap.group.name)}, {voice.model} {_error(gap, voice, shown)}, against {other} for {whom}."
    )
    details = [f"That is {gap.own[0]:,} of {gap.own[1]:,} against {errors:,} of {cases:,}."]
    if whom == against_whom(groups, gap):
        details.append("The gap is unlikely to be chance.")
    else:
        rest = percent(gap.against[0] / gap.against[1])
        details.append(f"For all the other groups together it is {rest}, a gap that is unlikely to be chance.")
    return Headline(headline, " ".join(details + (_hidden_by(gap, peer, voice) if peer else [])) + too_few)


def _hidden_by(gap: Gap, peer: Group, voice: Voice) -> list[str]:
    similar = []
    for measure in (ACCURACY, PRECISION) if gap.rate is not Rate.MISTAKES else ():
        first, second = (measure.of_matrix(group.confusion, voice.card.sought).value for group in (gap.group, peer))
        if first is not None and second is not None and abs(first - second) < _SIMILAR:
            similar.append(f"{measure.noun} ({percent(first)} and {percent(second)})")
    return [f"Yet the two groups have similar {listed(similar)}."] if similar else []
