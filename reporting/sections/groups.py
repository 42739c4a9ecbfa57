"""Whom the model fails: one column's groups."""

from dataclasses import dataclass, replace

from core.analysis.groups import Group, GroupAnalysis
from core.analysis.selection import Selection
from core.analysis.task import ErrorKind
from core.dataset.group_column import GroupOrder
from core.review import Review
from core.stats.measures import FIVE
from core.stats.rates import Estimate
from core.text import capital, quoted
from reporting.charts.panels import Bar, BarRow, bar_panels, round_top, trend
from reporting.document import Block, Entry, Heading, Link, Paragraph, Section, TableBlock, TableRow
from reporting.palette import Ink
from reporting.parts.entries import FIGURES_HEADING, ranged_entry, rate_entry
from reporting.task_views import view_of
from reporting.task_views.view import TaskView
from reporting.wording.estimates import RANGE_LEVEL, share_range
from reporting.wording.groups import gap_lead, gap_sentence, groups_headline, is_too_small
from reporting.wording.numbers import percent
from reporting.wording.sampling import allowance_for_units
from reporting.wording.short_names import short_names
from reporting.wording.terms import RATE_NAMES
from reporting.wording.unsure import left_out_here, none_answered
from reporting.wording.voice import Voice

_MOST_FINDINGS = 6
_FEWEST_PERIODS_IN_TREND = 3
_TOO_FEW = "too few to tell"


@dataclass(frozen=True)
class GroupKey:
    """The key of a row or an entry that stands for a group."""

    code: int


def section(review: Review) -> Section | None:
    groups = review.groups
    if not groups:
        return None
    headline = groups_headline(groups, Voice.of(review))
    blocks = [headline.as_paragraph(), *pictures(groups), *details(review, groups)]
    return Section("Does it work for every group?", blocks)


def pictures(groups: GroupAnalysis) -> list[Block]:
    if not groups.tested:
        return []
    heading = Heading(f"How often it goes wrong, by {quoted(groups.column)}")
    rows = {group: _bar_row(groups, group, name) for group, name in _names_in_order(groups).items()}
    column = groups.group_column
    regular = [row for group, row in rows.items() if group.code < column.regular_groups]
    if column.order is GroupOrder.BY_TIME and len(regular) >= _FEWEST_PERIODS_IN_TREND:
        return [heading, *_trends(groups, regular)]
    return [heading, *_panels(groups, list(rows.values()))]


def details(review: Review, groups: GroupAnalysis) -> list[Block]:
    voice = Voice.of(review)
    figures: list[Block] = [FIGURES_HEADING, _figures(groups, voice), *allowance_for_units(review)]
    figures += left_out_here(voice, review.focus)
    return [*_findings(groups, voice), *figures]


def one_group(review: Review, group: Group) -> list[Block]:
    heading = Heading(f"The group {quoted(group.name)}")
    if not group.card.confusion.total:
        link = Link("Show them", Selection(group=group.code, unsure=True))
        return [heading, Paragraph(none_answered(Voice.of(review)), links=(link,))]
    voice = Voice.of(review).about(group.card)
    rows = voice.rows_behind(voice.card.confusion.accuracy_rate)
    shown = f"its {rows}" if voice.card.confusion.is_estimated else voice.all_the_cases
    link = Link(f"Show {shown}", Selection(group=group.code))
    return [
        heading,
        *view_of(voice).group_matrix(group.code, Paragraph("", links=(link,))),
    ]


def _names_in_order(groups: GroupAnalysis) -> dict[Group, str]:
    members = groups.members
    if groups.group_column.order is GroupOrder.BY_SIZE:
        members = sorted(members, key=lambda group: -group.card.confusion.whole.total)
    names = short_names(tuple(group.name for group in members))
    return dict(zip(members, names, strict=True))


def _bar_row(groups: GroupAnalysis, group: Group, name: str) -> BarRow:
    bars = [_bar(groups, group, kind) for kind in groups.error_kinds]
    return BarRow(name, bars, GroupKey(group.code))


def _bar(groups: GroupAnalysis, group: Group, kind: ErrorKind) -> Bar:
    if not group.can_tell(kind):
        return Bar(Estimate(None), _TOO_FEW)
    rate = group.rates[kind]
    shown = percent(rate.value)
    likely = share_range(rate.estimate())
    gap = next((gap for gap in groups.findings if gap.group is group and gap.kind is kind), None)
    if not gap:
        return Bar(rate.estimate(), shown, Ink.NEUTRAL, likely=likely)
    if gap.extra_errors > 0:
        return Bar(rate.estimate(), f"↑ {shown}", Ink.WRONG, bold=True, likely=likely)
    return Bar(rate.estimate(), f"↓ {shown}", Ink.BAR, bold=True, likely=likely)


def _rate_titles(groups: GroupAnalysis) -> list[str]:
    return [capital(RATE_NAMES[kind]) for kind in groups.error_kinds]


def _tested_against(groups: GroupAnalysis) -> str:
    return quoted(groups.reference.name) if groups.reference else "the rest"


def _trends(groups: GroupAnalysis, periods: list[BarRow]) -> list[Block]:
    charts = [trend(title, periods, index) for index, title in enumerate(_rate_titles(groups))]
    key = (
        f"Orange marks a period that is clearly higher than {_tested_against(groups)}. "
        "Periods with too few cases are left out."
    )
    return [*charts, Paragraph(key, quiet=True)]


def _panels(groups: GroupAnalysis, rows: list[BarRow]) -> list[Block]:
    titles = _rate_titles(groups)
    tops = [round_top(rows, index) for index in range(len(titles))]
    key = (
        f"↑ clearly higher than {_tested_against(groups)}; ↓ clearly lower. "
        f"The thin lines are likely ranges ({RANGE_LEVEL})."
    )
    return [bar_panels(titles, rows, "Each group’s error rates.", tops), Paragraph(key, quiet=True)]


def _findings(groups: GroupAnalysis, voice: Voice) -> list[Block]:
    if not groups.findings:
        return []
    in_headline = [groups.findings[0], *groups.widest]
    others = [gap for gap in groups.findings if gap not in in_headline]
    gaps: list[Block] = [
        Paragraph(gap_sentence(groups, gap, voice), gap_lead(gap))
        for gap in others[:_MOST_FINDINGS]
    ]
    if len(others) > _MOST_FINDINGS:
        gaps.insert(0, Heading("The widest other gaps that are unlikely to be chance"))
    elif others:
        gaps.insert(0, Heading("Other gaps that are unlikely to be chance"))
    closing = (
        "These are differences, not their causes. "
        "Whether they are acceptable is a judgement that figures cannot make."
    )
    return [*gaps, Paragraph(closing, quiet=True)]


def _figures(groups: GroupAnalysis, voice: Voice) -> TableBlock:
    view = view_of(voice)
    header = ["Group", voice.titled(capital(voice.noun.many)), *view.group_rates(voice.card)]
    header += map(view.measure_title, FIVE)
    rows = [_figures_row(view, group, name) for group, name in _names_in_order(groups).items()]
    return TableBlock.of(header, rows, "Each group’s figures")


def _figures_row(view: TaskView, group: Group, name: str) -> TableRow:
    card = group.card
    entries = [Entry(f"{card.confusion.whole.total:,}", _TOO_FEW if is_too_small(group) else "")]
    entries += map(rate_entry, view.group_rates(card).values())
    entries += [ranged_entry(card, measure, range_decimals=0) for measure in FIVE]
    key = GroupKey(group.code)
    return [Entry(name, bold=True), *(replace(entry, key=key) for entry in entries)]
