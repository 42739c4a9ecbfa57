"""All that is known of a model's change over time."""

from collections.abc import Callable
from dataclasses import dataclass, field

from core.analysis.change.course import Course, course_of
from core.analysis.change.ledger import TimedCases
from core.analysis.change.shifts import Shift
from core.analysis.change.where import Concentrated, Seat, SeatSearch
from core.analysis.evaluation import Evaluation
from core.analysis.history import History
from core.analysis.spots.candidates import Candidates
from core.analysis.spots.search import WeakSpot
from core.problems import Problem


@dataclass(frozen=True, eq=False)
class Change:
    course: Course
    seats: dict[Shift, Seat] = field(default_factory=dict)
    columns: tuple[str, ...] = ()  # those in which a seat was looked for

    def lying_in(self, spot: WeakSpot) -> Shift | None:
        """Return the change within a weak spot, if that is where the model has changed."""
        for shift, seat in self.seats.items():
            is_there = all(map(seat.condition.reads_like, spot.conditions))
            if is_there and shift.kind is spot.kind and isinstance(seat, Concentrated):
                return seat.inside
        return None


def change_in(history: History, model: Evaluation, candidates: Callable[[], Candidates]) -> Change:
    """`model` is one of the history's. Other columns are read only if something has changed."""
    periods, codes = history.periods_of(model)
    cases = TimedCases(model, codes, len(periods), history.sampling(model))
    course = course_of(cases.ledger(), periods)
    if not course.changes:
        return Change(course)
    seats = {}
    try:
        search = SeatSearch(cases, candidates())
        for shift in course.changes:
            if seat := search.seat_of(shift):
                seats[shift] = seat
    except Problem:  # the file cannot be read again, which takes nothing from the change itself
        return Change(course)
    return Change(course, seats, tuple(trait.name for trait in search.candidates.traits))
