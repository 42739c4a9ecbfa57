"""Taking a review to other data: the set-up goes along, and what speaks of the old data does not.

Only what is listed here is kept, so a new choice is cleared until it is given a line.
"""

from dataclasses import replace

from core.checksums import checksum_of_source
from core.choices.model import Choices, Cutoff, LastTime, ReportDetails, Source, Timing
from core.text import listed


def carried_over(old: Choices, checksums: tuple[str, ...], sources: tuple[Source, ...]) -> Choices:
    """Return the choices for `sources`. `checksums` are the old data's. This reads the new files.

    The same data under other names keeps everything.
    """
    new_checksums = tuple(checksum_of_source(each.path, each.text) for each in sources)
    if sorted(new_checksums) == sorted(checksums):
        return replace(old, sources=_found_again(old.sources, checksums, sources, new_checksums))
    return Choices(
        sources,
        roles=replace(old.roles, truth_file=None, matrix=None),  # places among the old data
        labels=old.labels,
        sought=old.sought,
        noun=old.noun,
        model=old.model,
        cutoffs=tuple(_carried_cutoff(each, checksums, new_checksums) for each in old.cutoffs),
        scenario=old.scenario,
        grouping=old.grouping,
        design=old.design,
        kept_out=old.kept_out,
        confidence=old.confidence,
        automate=old.automate,
        timing=_carried_timing(old, not set(checksums).isdisjoint(new_checksums)),
        report=with_words_set_aside(old),
    )


def with_next_period(
    old: Choices, checksums: tuple[str, ...], added: tuple[Source, ...], described: str
) -> Choices:
    """Return the choices for the old files and some more, as periods. This reads them all.

    `described` names the data that the old conclusion was about.
    """
    carried = carried_over(old, checksums, (*old.sources, *added))
    if last := _conclusion_of(old):
        report = replace(carried.report, last_time=replace(last, data=described))
        carried = replace(carried, report=report)
    return replace(carried, timing=replace(carried.timing, files=True))


def lasting_details(report: ReportDetails) -> ReportDetails:
    """Return the report's details that hold for any data."""
    return ReportDetails(
        author=report.author,
        model_name=report.model_name,
        sought_noun=report.sought_noun,
        sought_noun_for=report.sought_noun_for,
        logo=report.logo,
        signature=report.signature,
        paper=report.paper,
        brief=report.brief,
        omitted=report.omitted,
        marbles=report.marbles,
        earlier_title=report.earlier_title,
        last_time=report.last_time,
    )


def with_words_set_aside(old: Choices) -> ReportDetails:
    """Keep the title only as an offer, and the conclusion only as last time's."""
    report = old.report
    return replace(
        lasting_details(report),
        earlier_title=report.title.strip() or report.earlier_title,
        last_time=_conclusion_of(old) or report.last_time,
    )


def _conclusion_of(choices: Choices) -> LastTime | None:
    report = choices.report
    if not (report.recommendation + report.decision).strip():
        return None
    data = listed((source.name for source in choices.sources), 3)
    return LastTime(
        data,
        report.date,
        report.recommendation,
        report.decision,
        report.owner,
        report.decision_date,
    )


def _carried_timing(old: Choices, shares_a_file: bool) -> Timing:
    """Files that were compared as models stay so. Wholly other files may not be periods."""
    is_kept = shares_a_file if old.timing.files else len(old.sources) > 1
    return replace(old.timing, period="", files=old.timing.files if is_kept else None)


def _carried_cutoff(cutoff: Cutoff, old: tuple[str, ...], new: tuple[str, ...]) -> Cutoff:
    """A cut-off flatters any data that shares a file with the data that it was chosen on."""
    chosen_on = cutoff.tuned_on or (old if cutoff.tuned else ())
    return replace(cutoff, tuned=not set(chosen_on).isdisjoint(new), tuned_on=chosen_on)


def _found_again(
    old: tuple[Source, ...],
    old_checksums: tuple[str, ...],
    new: tuple[Source, ...],
    new_checksums: tuple[str, ...],
) -> tuple[Source, ...]:
    """Keep the old order, and how each file is read."""
    unclaimed = list(zip(new_checksums, new, strict=True))
    found = []
    for source, wanted in zip(old, old_checksums, strict=True):
        place = [each for each, _ in unclaimed].index(wanted)
        _, twin = unclaimed.pop(place)
        found.append(replace(source, path=twin.path, text=twin.text, title=twin.title))
    return tuple(found)
