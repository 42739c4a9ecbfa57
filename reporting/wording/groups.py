"""What the groups show. The sentences report differences, and never rule on what is acceptable."""

from typing import NamedTuple

from core.analysis.groups import Gap, Group, GroupAnalysis
from core.analysis.task import ErrorKind
from core.stats.measures import ACCURACY, PRECISION
from core.stats.rates import Rate
from core.text import capital, listed, quoted
from reporting.document import Headline, Paragraph
from reporting.wording.errors import goes_wrong
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.phrases import counts_of
from reporting.wording.terms import ERROR_NAMES, RATE_NAMES
from reporting.wording.voice import Voice

_SIMILAR = 0.05


class Yardstick(NamedTuple):
    """What a group's error rate is set against."""

    name: str
    rate: Rate


def is_too_small(group: Group) -> bool:
    """Whether none of a group's rates can be judged."""
    return not any(group.can_tell(kind) for kind in group.rates)


def groups_headline(groups: GroupAnalysis, voice: Voice) -> Headline:
    column = quoted(groups.column)
    if len(groups.members) == 1:
        return Headline(
            f"Every {voice.noun.one} has the same {column}, so there are no groups to compare."
        )
    if not groups.tested:
        return Headline(_why_untested(groups), f"More {voice.noun.many} are needed.")
    if groups.findings:
        gap = groups.findings[0]
        headline = f"{_gap_claim(gap)}."
        details = [worst_gap_sentence(groups, gap, voice), _chance(groups, gap)]
        for other in groups.widest[1:]:
            details.append(_claim_with_rates(groups, other))
    else:
        headline = f"No group in {column} clearly differs in how often {voice.model} goes wrong."
        details = [
            "Allowing for the number of groups, chance could explain every gap.",
            "That does not prove that there is none.",
        ]
    tested = {gap.kind for gap in groups.tested}
    for kind in groups.error_kinds:
        if kind not in tested:
            details.append(f"There is too little to compare their {RATE_NAMES[kind]}s.")
    small = [group for group in groups.members if is_too_small(group)]
    if len(small) == 1:
        details.append("One group is too small to tell.")
    elif small:
        details.append(f"{len(small):,} groups are too small to tell.")
    return Headline(headline, " ".join(details))


def _why_untested(groups: GroupAnalysis) -> str:
    column = quoted(groups.column)
    large = [group for group in groups.members if not is_too_small(group)]
    if large and groups.reference and is_too_small(groups.reference):
        return f"The group {quoted(groups.reference.name)} is too small to compare others with."
    if len(large) == 1:
        return f"In {column}, only the group {quoted(large[0].name)} is large enough to compare."
    return f"The groups in {column} are too small to compare."


def _gap_claim(gap: Gap) -> str:
    errors = capital(ERROR_NAMES[gap.kind])
    more = "more" if gap.extra_errors > 0 else "less"
    return f"{errors} are {more} common in the group {quoted(gap.group.name)}"


def _claim_with_rates(groups: GroupAnalysis, gap: Gap) -> str:
    others = set_beside(groups, gap)
    own, theirs = percents_apart(gap.own.value, others.rate.value, 1)
    return f"{_gap_claim(gap)}: {own} ({counts_of(gap.own)}), against {theirs} for {others.name}."


def _chance(groups: GroupAnalysis, gap: Gap) -> str:
    peer = _peer(groups, gap)
    if not peer or peer.rates[gap.kind] == gap.against:
        return "The gap is unlikely to be chance."
    return (
        f"For all the other groups together the rate is {percent(gap.against.value)}, "
        "and that gap is unlikely to be chance."
    )


def gap_lead(gap: Gap) -> str:
    if gap.extra_errors > 0:
        return f"{quoted(gap.group.name)} has a higher {RATE_NAMES[gap.kind]}."
    return f"{quoted(gap.group.name)} has a lower {RATE_NAMES[gap.kind]}."


def gap_sentence(groups: GroupAnalysis, gap: Gap, voice: Voice, peer: Group | None = None) -> str:
    """Set a group's rate beside its peer's, or else beside the rate that it was tested against."""
    others = _yardstick(groups, gap, peer)
    own, theirs = percents_apart(gap.own.value, others.rate.value, 1)
    counts = counts_of(gap.own)
    other_rate = f"{theirs} for {others.name} ({counts_of(others.rate)})"
    errs = goes_wrong(gap.kind, voice, own)
    return f"There, {voice.model} {errs} ({counts}), against {other_rate}."


def gap_finding(groups: GroupAnalysis, gap: Gap, voice: Voice) -> Paragraph:
    lead = f"The group {quoted(gap.group.name)} has a clearly higher {RATE_NAMES[gap.kind]}."
    if gap is groups.worst:
        return Paragraph(worst_gap_sentence(groups, gap, voice), lead)
    return Paragraph(gap_sentence(groups, gap, voice, _peer(groups, gap)), lead)


def worst_gap_sentence(groups: GroupAnalysis, gap: Gap, voice: Voice) -> str:
    """Describe a gap, and name the overall measures that would not have shown it."""
    peer = _peer(groups, gap)
    sentence = gap_sentence(groups, gap, voice, peer)
    if not peer or gap.kind is ErrorKind.MISTAKES:
        return sentence
    similar = _similar_measures(gap.group, peer)
    if not similar:
        return sentence
    return f"{sentence} Yet the two groups have similar {listed(similar)}."


def _similar_measures(group: Group, peer: Group) -> list[str]:
    similar = []
    for measure in (ACCURACY, PRECISION):
        own = group.card.estimate(measure).value
        theirs = peer.card.estimate(measure).value
        if own is not None and theirs is not None and abs(own - theirs) < _SIMILAR:
            similar.append(f"{measure.noun} ({percent(own)} and {percent(theirs)})")
    return similar


def _others(groups: GroupAnalysis, gap: Gap) -> list[Group]:
    return [group for group in groups.members if group is not gap.group]


def _peer(groups: GroupAnalysis, gap: Gap) -> Group | None:
    """Return the group to name beside this one: the reference, else most of the others."""
    if groups.reference:
        return groups.reference
    largest = max(_others(groups, gap), key=lambda group: group.rates[gap.kind].whole)
    rate = largest.rates[gap.kind]
    # The gap was tested against all the others, so the peer must tell the same story.
    agrees = gap.own.compare(rate) * gap.extra_errors > 0
    stands_for_them = 2 * rate.whole > gap.against.whole and largest.can_tell(gap.kind)
    return largest if agrees and stands_for_them else None


def set_beside(groups: GroupAnalysis, gap: Gap) -> Yardstick:
    """Return whom a headline or a card sets a group beside."""
    return _yardstick(groups, gap, _peer(groups, gap))


def _yardstick(groups: GroupAnalysis, gap: Gap, peer: Group | None) -> Yardstick:
    if named := peer or groups.reference:
        return Yardstick(quoted(named.name), named.rates[gap.kind])
    others = _others(groups, gap)
    return Yardstick(quoted(others[0].name) if len(others) == 1 else "all the others", gap.against)
