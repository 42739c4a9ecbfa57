"""What lies behind a change, and what to bear in mind about the periods."""

from collections.abc import Iterator

from core.analysis.change.class_mix import ClassMix, MixEffect
from core.analysis.change.shifts import CHANGE_LEVEL, Shift
from core.analysis.change.where import Concentrated, Regrouped, Seat
from core.analysis.task import ErrorKind
from core.periods.calendar import day_name
from core.text import capital, counted, isolated, listed, quoted_list
from reporting.document import Paragraph
from reporting.wording.change.teller import (
    SHOWN_NAMES,
    TOLD_AS_SUCCESS,
    Teller,
    both_shown,
    then_and_now,
)
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.terms import RATE_NAMES
from reporting.wording.weak_spots import condition_words

_MOST_COLUMNS_NAMED = 5
_SMALL_SHARE = 0.1

METHOD = (
    "For each error rate, the latest period is tested against all before it, and the trend by the "
    "Cochran-Armitage test, within each true class and with saddlepoint tails. As a review is "
    f"repeated, Bonferroni’s adjustment holds these tests together to {percent(CHANGE_LEVEL, 0)}."
)


def where(seat: Seat) -> str:
    return f"where {condition_words(seat.condition)}"


def seat_in_short(teller: Teller, shift: Shift) -> str:
    seat = teller.change.seats.get(shift)
    if isinstance(seat, Concentrated):
        verb = "is largest" if _also_elsewhere(seat) else "lies"
        return f"The change {verb} {where(seat)}."
    if isinstance(seat, Regrouped):
        more = "larger" if seat.later_share > seat.earlier_share else "smaller"
        return f"A {more} share {where(seat)} accounts for it."
    return ""


def _also_elsewhere(seat: Concentrated) -> bool:
    return seat.outside.is_clear and seat.outside.gap * seat.inside.gap > 0


def seat_in_full(teller: Teller, shift: Shift) -> Paragraph | None:
    seat = teller.change.seats.get(shift)
    if isinstance(seat, Concentrated):
        return Paragraph(_concentrated(seat), seat_in_short(teller, shift))
    if isinstance(seat, Regrouped):
        return Paragraph(_regrouped(teller, shift, seat), seat_in_short(teller, shift))
    return None


def _concentrated(seat: Concentrated) -> str:
    then, now = then_and_now(seat.inside)
    there = f"There {SHOWN_NAMES[seat.inside.kind]} went from {then} to {now}."
    then, now = then_and_now(seat.outside)
    if seat.outside.is_clear:
        return f"{there} Elsewhere it went from {then} to {now}."
    return f"{there} Elsewhere it did not clearly change: {then} before, and {now} after."


def _regrouped(teller: Teller, shift: Shift, seat: Regrouped) -> str:
    then, now = _shares(seat.earlier_share, seat.later_share)
    inside, outside = both_shown(shift.kind, seat.inside, seat.outside)
    return (
        f"That share went from {then} to {now} of {teller.resting_on(shift.kind)}. "
        f"{capital(SHOWN_NAMES[shift.kind])} is {inside} there, against {outside} elsewhere. "
        f"Compared like with like, {teller.voice.model} shows no clear change."
    )


def _shares(first: float, second: float) -> tuple[str, str]:
    return percents_apart(first, second, 1 if min(first, second) < _SMALL_SHARE else 0)


def no_seat(teller: Teller) -> Iterator[Paragraph]:
    columns = teller.change.columns
    if not columns or teller.change.seats:
        return
    searched = counted(len(columns), "column", "columns")
    if len(columns) <= _MOST_COLUMNS_NAMED:
        searched = quoted_list(columns, last="or")
    yield Paragraph(f"No group in {searched} changed clearly more than the rest.")


def mix_of_classes(teller: Teller, mix: ClassMix) -> Paragraph:
    voice = teller.voice
    then, now = _shares(mix.earlier_share, mix.later_share)
    shares = (
        f"{capital(voice.members(mix.class_index).those)} made up {now} of the {voice.noun.many} "
        f"in {teller.later(mix.contrast)}, against {then} in {teller.earlier(mix.contrast)}."
    )
    effects = f"That alone would take {listed(map(_effect, mix.effects))}."
    return Paragraph(f"{shares} {effects}", "The mix of classes changed.")


def _effect(effect: MixEffect) -> str:
    then, expected = percents_apart(effect.earlier, effect.expected)
    return f"{effect.measure.noun} from {then} to {expected} (in fact {percent(effect.later, 0)})"


def odd_periods(teller: Teller) -> Iterator[Paragraph]:
    for odd in teller.course.odd_periods:
        own, others = both_shown(odd.kind, odd.own, odd.others)
        yield Paragraph(
            f"It {teller.did(odd.kind, own)}, against {others} in the other {teller.unit}s.",
            f"{capital(teller.name(odd.place))} stands out.",
        )


def periods_left_out(teller: Teller) -> Iterator[Paragraph]:
    absent = [each for each in teller.history.periods.each if each not in teller.course.periods]
    if absent:
        names = listed((isolated(period.in_sentence) for period in absent), 3)
        why = f"{teller.voice.model} has no results there that can be compared"
        if teller.history.periods.weights:
            why = f"the {teller.voice.noun.many} checked there cannot stand for the rest"
        yield Paragraph(f"There are no figures for {names}: {why}.")


def truths_to_come(teller: Teller) -> Iterator[Paragraph]:
    course = teller.course
    waiting = range(course.judged, len(course.periods))
    if waiting:
        own, usual = percents_apart(
            course.without_truth(waiting).value, course.without_truth(range(course.judged)).value
        )
        yield Paragraph(
            f"There, {own} of the rows have no true label, against {usual} before. "
            "The labels that come first are seldom typical, so the figures may still move.",
            f"It is too early to judge {listed(map(teller.name, waiting), 3)}.",
        )
    if awaited := teller.history.periods.awaited:
        names = listed((isolated(period.in_sentence) for period in awaited), 3)
        yield Paragraph(f"No row from {names} has a true label yet.")
    if may_lack_late_positives(teller):
        yield Paragraph(
            f"If a {teller.voice.noun.one} counts as {teller.voice.rest_after_is} until it is "
            f"shown to be {teller.voice.sought_words}, some recent false alarms may yet prove "
            "right.",
            "Are the latest true labels complete?",
        )


def may_lack_late_positives(teller: Teller) -> bool:
    """Where "no" is the default until a "yes" arrives, this is how a young period looks."""
    course = teller.course
    are_fewer = course.mix is not None and course.mix.later_share < course.mix.earlier_share
    return are_fewer and any(
        shift.kind is ErrorKind.FALSE_ALARMS and shift.gap > 0 for shift in course.changes
    )


def partial_periods(teller: Teller) -> Iterator[str]:
    for place, period in enumerate(teller.course.periods):
        name = teller.name(place)
        if period.starts_late:
            yield f"The data for {name} starts on {day_name(period.starts_late)}."
        if period.ends_early:
            yield f"The data for {name} ends on {day_name(period.ends_early)}."


def which_is_described(teller: Teller) -> Iterator[Paragraph]:
    described = teller.history.described
    if described and described != teller.history.periods.latest:
        yield Paragraph(
            f"The rest of this review describes {isolated(described.in_sentence)}. "
            f"This part covers every {teller.unit}, up to {teller.name(-1)}."
        )


def rate_title(kind: ErrorKind) -> str:
    return capital(SHOWN_NAMES[kind] if kind in TOLD_AS_SUCCESS else RATE_NAMES[kind])
