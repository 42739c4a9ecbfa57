"""Whether the model is changing: the verdict, what lies behind it, and the figures by period."""

from collections.abc import Iterator
from dataclasses import replace

from core.analysis.change.course import ChangeKind, RateCourse
from core.analysis.change.shifts import Shift
from core.analysis.change.where import Concentrated
from core.analysis.targets import check_targets
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.measures import ACCURACY, FIVE, RECALL, SPECIFICITY, Measure
from core.stats.rates import Estimate
from core.text import capital, listed
from reporting.charts.over_time import Moment, Track, measures_by_period
from reporting.charts.panels import Bar, BarRow, bar_panels, round_top
from reporting.document import Block, Chart, Entry, Heading, Paragraph, Section, TableBlock
from reporting.palette import Ink, Tint
from reporting.parts.entries import FIGURES_HEADING, ranged_entry, rate_entry
from reporting.task_views import view_of
from reporting.wording.change import claims, reasons
from reporting.wording.change.teller import Teller, allows_for_mix, shown, shown_range, then_and_now
from reporting.wording.estimates import RANGE_LEVEL, figure, measure_at, range_of, share_range
from reporting.wording.unsure import left_out_here

_MEASURES = {
    ErrorKind.MISSES: RECALL,
    ErrorKind.FALSE_ALARMS: SPECIFICITY,
    ErrorKind.MISTAKES: ACCURACY,
}
_FILL = 0.25


def section(review: Review) -> Section | None:
    teller = Teller.of(review)
    if not teller:
        return None
    blocks: list[Block] = [claims.headline(teller).as_paragraph(), *explanations(teller)]
    if teller.course.kind is not ChangeKind.TOO_FEW:
        blocks += [Heading(chart_title(teller)), chart(review, teller), key(review, teller)]
        blocks += [*seat_charts(teller), *tests(teller)]
    return Section("Is it changing over time?", blocks)


def explanations(teller: Teller) -> Iterator[Paragraph]:
    course = teller.course
    yield from reasons.which_is_described(teller)
    for shift in course.changes:
        if seat := reasons.seat_in_full(teller, shift):
            yield seat
    yield from reasons.no_seat(teller)
    if course.mix:
        yield reasons.mix_of_classes(teller, course.mix)
    yield from reasons.odd_periods(teller)
    yield from reasons.periods_left_out(teller)
    yield from reasons.truths_to_come(teller)
    yield from left_out_here(teller.voice, teller.followed)


def moments(teller: Teller) -> list[Moment]:
    course = teller.course
    return [
        Moment(
            period.name,
            period.short_name,
            period.position,
            course.cards[place].cases,
            place >= course.judged,
            teller.history.periods.describing(period.key),
        )
        for place, period in enumerate(course.periods)
    ]


def chart_title(teller: Teller) -> str:
    subject = "How it fares" if _further(teller) else "The five measures"
    return f"{subject}, {teller.unit} by {teller.unit}"


def _counted(teller: Teller) -> str:
    is_estimated = teller.course.cards[0].confusion.whole.is_estimated
    return "Rows" if is_estimated else capital(teller.voice.noun.many)


def target_missed_lately(review: Review) -> str:
    """A target that holds over all the periods together may no longer hold."""
    teller = Teller.of(review)
    if not teller or teller.history.described or not teller.course.changes:
        return ""
    place = teller.course.judged - 1
    missed = []
    for measure, wanted in _targets(review).items():
        high = teller.course.cards[place].estimate(measure).high
        if high is not None and high < wanted:
            missed.append(measure_at(measure, wanted))
    return f"But {teller.name(place)} alone falls short of {listed(missed)}." if missed else ""


def _targets(review: Review) -> dict[Measure, float]:
    """A target for real use says nothing of a period with another mix."""
    checks = check_targets(review.focus, review.choices.scenario)
    return {check.measure: check.wanted for check in checks if not check.is_in_real_use}


def chart(review: Review, teller: Teller, is_low: bool = False) -> Chart:
    course = teller.course
    targets = _targets(review)
    worse = {each.kind: each.contrast.later for each in course.changes if each.gap > 0}
    worse_measures = {_MEASURES[kind]: span for kind, span in worse.items() if kind in _MEASURES}
    tracks = [_rate_track(teller, kind, worse.get(kind, range(0))) for kind in _further(teller)]
    for measure in FIVE:
        estimates = [card.estimate(measure) for card in course.cards]
        track = Track(
            view_of(teller.voice).measure_title(measure),
            estimates,
            [figure(measure, estimate.value) for estimate in estimates],
            [range_of(measure, estimate) for estimate in estimates],
            worse_measures.get(measure, range(0)),
            targets.get(measure),
            measure.is_percentage,
        )
        tracks.append(track)
    if is_low:
        tracks = _most_telling(tracks)
    return measures_by_period(moments(teller), tracks, _counted(teller), is_low)


def _most_telling(tracks: list[Track]) -> list[Track]:
    """A slide has room for five rows. The last give way, but never one that got worse."""
    kept = sorted(tracks, key=lambda track: not track.worse)[: len(FIVE)]
    return [track for track in tracks if track in kept]


def _further(teller: Teller) -> list[ErrorKind]:
    """Return the rates that are tested, and that none of the five measures shows."""
    return [kind for kind in teller.followed.task.watched_kinds if kind not in _MEASURES]


def _rate_track(teller: Teller, kind: ErrorKind, worse: range) -> Track:
    rates = [card.error_rate(kind) for card in teller.course.cards]
    entries = list(map(rate_entry, rates))
    return Track(
        reasons.rate_title(kind),
        [rate.estimate() if rate.whole else Estimate(None) for rate in rates],
        [entry.text for entry in entries],
        [share_range(rate.estimate()) if rate.whole else "" for rate in rates],
        worse,
    )


def key(review: Review, teller: Teller) -> Paragraph:
    course = teller.course
    sentences = [
        f"The bar behind a dot is its likely range ({RANGE_LEVEL}). Each row has its own scale."
    ]
    if any(map(teller.voice.card.task.is_mean, FIVE)):
        sentences.append("A mean over the classes has no range.")
    if _targets(review):
        sentences.append("A dashed line is a target.")
    if marked := [len(shift.contrast.later) for shift in course.changes if shift.gap > 0]:
        together = f"the {teller.unit}s that are worse, taken together"
        sentences.append(f"Orange marks {together if max(marked) > 1 else 'what got worse'}.")
    if course.judged < len(course.periods):
        sentences.append("A hollow dot may still move: its true labels are not all in.")
    return Paragraph(" ".join([*sentences, *reasons.partial_periods(teller)]), quiet=True)


def seat_charts(teller: Teller) -> Iterator[Block]:
    for shift, seat in teller.change.seats.items():
        if isinstance(seat, Concentrated):
            yield Heading(f"{reasons.rate_title(shift.kind)} {reasons.where(seat)}, and elsewhere")
            yield seat_chart(teller, seat)


def seat_chart(teller: Teller, seat: Concentrated) -> Chart:
    contrast = seat.inside.contrast
    rows = [BarRow("There", _bars(seat.inside)), BarRow("Elsewhere", _bars(seat.outside))]
    titles = [capital(teller.earlier(contrast)), capital(teller.later(contrast))]
    top = max(round_top(rows, 0), round_top(rows, 1))
    return bar_panels(titles, rows, f"{reasons.rate_title(seat.inside.kind)}.", (top, top))


def _bars(shift: Shift) -> list[Bar]:
    then, now = then_and_now(shift)
    kind = shift.kind
    usual = () if allows_for_mix(shift) else shown_range(kind, shift.earlier)
    earlier = Estimate(shown(kind, shift.expected), *usual)
    later = Estimate(shown(kind, shift.later.value), *shown_range(kind, shift.later))
    is_worse = shift.is_clear and shift.gap > 0
    ink = Ink.WRONG if is_worse else Ink.BAR
    return [Bar(earlier, then, Ink.NEUTRAL), Bar(later, now, ink, bold=is_worse)]


def tests(teller: Teller) -> list[Block]:
    rates = teller.course.rates
    if not any(rate.tested for rate in rates):
        return []
    header = [""]
    for shift in filter(None, (rates[0].latest, rates[0].trend)):
        header.append(claims.contrast_title(teller, shift.contrast))
    rows = [
        [
            Entry(reasons.rate_title(rate.kind), bold=True),
            *(_outcome(teller, rate, shift) for shift in (rate.latest, rate.trend) if shift),
        ]
        for rate in rates
    ]
    title = "What was tested"
    return [Heading(title), TableBlock.of(header, rows, title, word_columns=(1, 2))]


def _outcome(teller: Teller, rate: RateCourse, shift: Shift) -> Entry:
    fill = None
    if shift is rate.lead:
        fill = Tint(Ink.WRONG if shift.gap > 0 else Ink.BAR, _FILL)
    return Entry(
        claims.outcome(teller, rate, shift), claims.compared(teller, shift), fill, bool(fill)
    )


def figures(teller: Teller) -> list[Block]:
    """The latest period comes first."""
    course = teller.course
    titles = map(view_of(teller.voice).measure_title, FIVE)
    header = [
        capital(teller.unit),
        _counted(teller),
        *map(reasons.rate_title, _further(teller)),
        *titles,
    ]
    rows = []
    for moment, period, card in zip(moments(teller), course.periods, course.cards, strict=True):
        remark = "in part" if period.is_partial else ""
        if moment.is_provisional:
            remark = "labels to come"
        entries = [Entry(f"{moment.cases:,}", remark)]
        entries += [rate_entry(card.error_rate(kind)) for kind in _further(teller)]
        entries += [ranged_entry(card, measure, range_decimals=0) for measure in FIVE]
        keyed = [replace(entry, key=moment.key) for entry in entries]
        rows.append([Entry(period.name, bold=True), *keyed])
    return [FIGURES_HEADING, TableBlock.of(header, rows[::-1], "Each period’s figures")]
