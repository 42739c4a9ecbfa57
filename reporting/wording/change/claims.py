"""The verdict on the latest period and the trend."""

from collections.abc import Iterator

from core.analysis.change.course import ChangeKind, RateCourse
from core.analysis.change.shifts import FEWEST_FOR_A_TREND, Pattern, Shift, TimeContrast
from core.analysis.change.where import Regrouped
from core.analysis.groups import FEWEST_CASES
from core.choices.model import Every
from core.text import capital, isolated, listed, quoted
from reporting.document import Headline
from reporting.wording.change.reasons import may_lack_late_positives
from reporting.wording.change.teller import (
    SHOWN_NAMES,
    Teller,
    allows_for_mix,
    both_shown,
    one_shown,
    shown_rate,
    then_and_now,
)
from reporting.wording.phrases import counts_of
from reporting.wording.terms import ERROR_NAMES


def headline(teller: Teller) -> Headline:
    course = teller.course
    if warning := course.early_warning:
        return Headline(f"{warning_title(teller)}.", figures(teller, warning, is_dated=True))
    if course.changes:
        claim = title(teller, teller.voice.subject)
        details = all_figures(teller, with_counts=True)
        details.append("That is unlikely to be chance.")
        if len(details) > 2:
            none = "Neither" if len(course.changes) == 2 else "None of these"
            details[-1] = f"{none} is likely to be chance."
        return Headline(f"{claim}.", " ".join([*details, *_latest_alone(teller)]))
    if course.kind is ChangeKind.TOO_FEW:
        return _too_few(teller)
    return Headline(_no_change(teller), " ".join(_what_could_be_missed(teller)))


def _latest_alone(teller: Teller) -> Iterator[str]:
    """A trend is told with the last period's figure too, where that points the other way."""
    for rate in teller.course.rates:
        latest = rate.latest
        if rate.lead and latest.drift and latest.gap * rate.lead.gap < 0:
            yield (
                f"In {teller.later(latest.contrast)} alone {SHOWN_NAMES[rate.kind]} was "
                f"{then_and_now(latest).second}, but one {teller.unit} can swing by chance."
            )


def title(teller: Teller, subject: str = "It") -> str:
    """There must be a clear change."""
    changes = teller.course.changes
    first = changes[0]
    when = teller.when(first.contrast)
    if teller.describes_an_earlier_period and first.contrast.pattern is Pattern.ONE_PERIOD:
        when = f"later, {when}"
    if teller.course.kind is ChangeKind.MIXED:
        trade = f"More {ERROR_NAMES[first.kind]}, but fewer {ERROR_NAMES[changes[-1].kind]}"
        return (
            f"{trade} {when}" if changes[-1].contrast.pattern is first.contrast.pattern else trade
        )
    word = "worse" if first.gap > 0 else "better"
    if len(changes) == 1 and may_lack_late_positives(teller):
        return f"The results look worse {when}, but late labels could explain it"
    if is_only_the_mix(teller):
        return f"A different mix of {teller.voice.noun.many} made the results {word} {when}"
    got = "has got" if teller.runs_up_to_now(first.contrast) else "got"
    return f"{subject} {got} {word} {when}"


def is_only_the_mix(teller: Teller) -> bool:
    seats = [teller.change.seats.get(shift) for shift in teller.course.changes]
    return bool(seats) and all(isinstance(seat, Regrouped) for seat in seats)


def warning_title(teller: Teller) -> str:
    return f"{capital(teller.name(len(teller.course.periods) - 1))} looks worse so far"


def short(teller: Teller) -> str:
    """For the side bar."""
    course = teller.course
    if course.early_warning:
        return "Looks worse so far"
    if len(course.changes) == 1 and may_lack_late_positives(teller):
        return "Looks worse so far"
    if course.changes:
        words = {ChangeKind.WORSE: "Worse", ChangeKind.BETTER: "Better"}
        word = words.get(course.kind, "Changed")
        if course.changes[0].contrast.pattern is Pattern.TREND:
            return f"{word} over time"
        is_week = teller.history.periods.every is Every.WEEK
        last = isolated(teller.last_judged.short_name)
        return f"{word} from {last}" if is_week else f"{word} in {last}"
    if course.kind is ChangeKind.TOO_FEW:
        return "Too few to tell" if course.rates else "Too early to tell"
    if course.odd_periods:
        return f"One bad {teller.unit}" if len(course.odd_periods) == 1 else "No clear trend"
    return "The mix has changed" if course.mix else "No clear change"


def all_figures(teller: Teller, with_counts: bool = False) -> list[str]:
    """Return a sentence for each clear change, to follow the title."""
    changes = teller.course.changes
    is_dated = all(shift.contrast.pattern is Pattern.ONE_PERIOD for shift in changes)
    return [figures(teller, shift, is_dated, with_counts) for shift in changes]


def figures(teller: Teller, shift: Shift, is_dated: bool, with_counts: bool = False) -> str:
    """`is_dated`: the words before it have named the later period."""
    then, now = then_and_now(shift)
    earlier = teller.earlier(shift.contrast)
    start = "It" if is_dated else f"In {teller.later(shift.contrast)} it"
    against = f"{then} in {earlier}"
    if allows_for_mix(shift):
        against = f"the {then} that {earlier} would give at this mix of classes"
    counts = f" ({counts_of(shown_rate(shift.kind, shift.later))})" if with_counts else ""
    return f"{start} {teller.did(shift.kind, now)}{counts}, against {against}."


def _too_few(teller: Teller) -> Headline:
    voice = teller.voice
    if not teller.course.rates:
        return Headline(
            f"It is too early to tell whether {voice.model} has changed.",
            f"Only {teller.name(0)} can be judged.",
        )
    detail = f"That takes about {FEWEST_CASES} behind a rate, both earlier and later."
    if voice.unit_column:
        detail += f" Rows with the same {quoted(voice.unit_column)} count for less."
    return Headline(
        f"There are too few {voice.noun.many} to tell whether {voice.model} has changed.", detail
    )


def _no_change(teller: Teller) -> str:
    course = teller.course
    model = teller.voice.model
    tested = [rate.kind for rate in course.rates if rate.tested]
    if len(tested) < len(course.rates):
        others = listed(ERROR_NAMES[rate.kind] for rate in course.rates if not rate.tested)
        steady = listed((ERROR_NAMES[kind] for kind in tested), last="or")
        return f"No clear change in {steady}. For {others}, too few to tell."
    if course.odd_periods:
        odd = course.odd_periods[0]
        errors = capital(ERROR_NAMES[odd.kind])
        return (
            f"{errors} were more common in {teller.name(odd.place)}, but there is no clear trend."
        )
    if mix := course.mix:
        effect = mix.effects[0]
        if effect.explains_the_move:
            moved = "rose" if effect.later > effect.earlier else "fell"
            return (
                f"{effect.measure.name} {moved} because the mix of {teller.voice.noun.many} "
                f"changed. {capital(model)} itself shows no clear change."
            )
    if any(shift.is_beyond_chance for rate in course.rates for shift in rate.tested):
        return f"{capital(model)} has not changed by enough to matter."
    if course.judged < len(course.periods):
        return f"{capital(model)} shows no clear change up to {teller.name(course.judged - 1)}."
    if not any(rate.latest.can_tell for rate in course.rates):
        return f"{capital(model)} shows no clear trend."
    if course.judged < FEWEST_FOR_A_TREND:
        return f"{capital(model)} shows no clear change from {teller.name(0)} to {teller.name(1)}."
    latest = teller.name(course.judged - 1)
    return f"{capital(model)} shows no clear change in {latest}, and no clear trend."


def _what_could_be_missed(teller: Teller) -> list[str]:
    sentences = []
    for rate in teller.course.rates:
        if rate.tested:
            sentences.append(_reach(teller, rate.tested[0]))
    return [*sentences, "A smaller change could have been missed."]


def _reach(teller: Teller, shift: Shift) -> str:
    name = SHOWN_NAMES[shift.kind]
    later = teller.later(shift.contrast)
    seen = shift.surely_seen
    if seen is None:
        then = one_shown(shift.kind, shift.expected)
        return f"{capital(name)} was {then} already, so a change for the worse could hardly show."
    then, now = both_shown(shift.kind, shift.expected, seen)
    mix = " at this mix of classes" if allows_for_mix(shift) else ""
    return f"Had {name} gone from {then} to {now} in {later}{mix}, that would probably have shown."


def outcome(teller: Teller, rate: RateCourse, shift: Shift) -> str:
    """Sum up one test in a few words."""
    if not shift.can_tell:
        return "Too few to tell"
    if shift.is_owed_to_odd_period and rate.odd:
        return f"No clear change apart from {teller.name(rate.odd.place)}"
    if not shift.is_clear:
        return "Too small to matter" if shift.is_beyond_chance else "No clear change"
    word = "Worse" if shift.gap > 0 else "Better"
    if shift is rate.trend and rate.trend_rests_on_latest:
        return f"{word}, but not clearly without {teller.name(teller.course.judged - 1)}"
    return word


def contrast_title(teller: Teller, contrast: TimeContrast) -> str:
    if contrast.pattern is Pattern.TREND:
        return f"The trend over {len(contrast.span)} {teller.unit}s"
    return capital(f"{teller.later(contrast)} against {teller.earlier(contrast)}")


def compared(teller: Teller, shift: Shift) -> str:
    """Give one test's two figures."""
    if not shift.can_tell:
        return ""
    then, now = then_and_now(shift)
    ending = " at the same mix" if allows_for_mix(shift) else ""
    if shift.contrast.pattern is Pattern.ONE_PERIOD:
        return f"{now}, against {then}{ending}"
    count = len(shift.contrast.later)
    if count == 1:
        return f"from {then} in the first to {now} in the last{ending}"
    return f"from {then} in the first {count} to {now} in the last {count}{ending}"
