"""Change over time as plain data, for the command's JSON and the workbook."""

from typing import Any

from core.analysis.change.course import RateCourse
from core.analysis.change.shifts import Pattern, Shift
from core.analysis.change.where import Concentrated, Seat
from reporting.exports.weak_spots import RATE_KEYS
from reporting.sections.over_time import explanations
from reporting.wording.change.claims import headline
from reporting.wording.change.teller import Teller
from reporting.wording.weak_spots import condition_words

Data = dict[str, Any]


def change_of(teller: Teller) -> Data:
    course = teller.course
    seats = [teller.change.seats.get(shift) for shift in course.changes]
    seat = next(filter(None, seats), None)
    return {
        "kind": course.kind.value,
        "where": condition_words(seat.condition) if seat else None,
        "group": _group(seat) if seat else None,
        "period": teller.last_judged.key,
        "mix_changed": course.mix is not None,
        "text": " ".join([str(headline(teller)), *map(str, explanations(teller))]),
        "tests": [_test(rate, shift) for rate in course.rates for shift in rate.tested],
    }


def _group(seat: Seat) -> Data:
    condition = seat.condition
    return {
        "column": condition.column,
        "relation": condition.relation.value,
        "value": condition.value,
        "changed": "rate" if isinstance(seat, Concentrated) else "share",
    }


def _test(rate: RateCourse, shift: Shift) -> Data:
    assert shift.drift
    return {
        "rate": RATE_KEYS[rate.kind],
        "test": "trend" if shift.contrast.pattern is Pattern.TREND else "latest",
        "value": shift.later.value,
        "against": shift.expected,
        "p_value": shift.drift.p,
        "clear": shift.is_clear,
    }
