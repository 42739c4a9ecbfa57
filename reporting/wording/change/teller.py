"""The phrases that all sentences about change share."""

from dataclasses import dataclass

from core.analysis.change.change import Change
from core.analysis.change.course import Course
from core.analysis.change.shifts import Pattern, Shift, TimeContrast
from core.analysis.evaluation import Evaluation
from core.analysis.history import History
from core.analysis.task import ErrorKind
from core.dataset.periods import Period
from core.review import Review
from core.stats.rates import Range, Rate
from core.text import isolated
from reporting.wording.numbers import Apart, percent, percents_apart
from reporting.wording.voice import Voice

_SMALL_RATE = 0.1  # under it, a whole percent is too coarse
SHOWN_NAMES = {
    ErrorKind.MISSES: "recall",
    ErrorKind.FALSE_ALARMS: "the false-alarm rate",
    ErrorKind.MISTAKES: "accuracy",
    ErrorKind.FAR_OUT: "the large-mistake rate",
    ErrorKind.UNSURE: "the no-answer rate",
}
TOLD_AS_SUCCESS = (ErrorKind.MISSES, ErrorKind.MISTAKES)


def shown(kind: ErrorKind, error_rate: float) -> float:
    """Misses and mistakes are told as recall and accuracy, which the reader has met."""
    return 1 - error_rate if kind in TOLD_AS_SUCCESS else error_rate


def shown_rate(kind: ErrorKind, errors: Rate) -> Rate:
    return errors.complement if kind in TOLD_AS_SUCCESS else errors


def shown_range(kind: ErrorKind, errors: Rate) -> Range:
    return Range(*sorted(shown(kind, end) for end in errors.range()))


def _decimals(*error_rates: float) -> int:
    return 1 if min(error_rates) < _SMALL_RATE else 0


def both_shown(kind: ErrorKind, first: float, second: float) -> Apart:
    return percents_apart(shown(kind, first), shown(kind, second), _decimals(first, second))


def one_shown(kind: ErrorKind, error_rate: float) -> str:
    return percent(shown(kind, error_rate), _decimals(error_rate))


def then_and_now(shift: Shift) -> Apart:
    """Two figures that do not clearly differ may look the same."""
    if shift.is_clear:
        return both_shown(shift.kind, shift.expected, shift.later.value)
    rates = (shift.expected, shift.later.value)
    return Apart(*(percent(shown(shift.kind, rate), _decimals(*rates)) for rate in rates))


def allows_for_mix(shift: Shift) -> bool:
    """Whether the earlier figure that is quoted differs from the one that was counted."""
    return one_shown(shift.kind, shift.expected) != one_shown(shift.kind, shift.earlier.value)


@dataclass(frozen=True)
class Teller:
    change: Change
    history: History
    voice: Voice
    followed: Evaluation  # over all the periods

    @staticmethod
    def of(review: Review) -> "Teller | None":
        """Return None without periods, and until they have been compared."""
        change = review.change
        if change is None or review.history is None:
            return None
        answered = [card for card in change.course.cards if card.confusion.total]
        voice = Voice.of(review).about(answered[-1] if answered else review.focus)
        return Teller(change, review.history, voice, review.history.model(review.focus.name))

    @property
    def course(self) -> Course:
        return self.change.course

    @property
    def unit(self) -> str:
        every = self.history.periods.every
        return every.value if every else "period"

    @property
    def last_judged(self) -> Period:
        return self.course.periods[self.course.judged - 1]

    @property
    def describes_an_earlier_period(self) -> bool:
        described = self.history.described
        return described is not None and described.position < self.last_judged.position

    def name(self, place: int) -> str:
        return isolated(self.course.periods[place].in_sentence)

    def earlier(self, contrast: TimeContrast) -> str:
        """Write "the 5 months before", or "the first 4 months"."""
        count = len(contrast.earlier)
        if count == 1:
            return self.name(0)
        if contrast.pattern is Pattern.TREND:
            return f"the first {count} {self.unit}s"
        if self._is_unbroken(contrast.span):
            return f"the {count} {self.unit}s before"
        return f"the {count} earlier {self.unit}s"

    def later(self, contrast: TimeContrast) -> str:
        """Write "March 2026", or "the 4 months to March 2026"."""
        span = contrast.later
        last = self.name(span[-1])
        if len(span) == 1:
            return last
        if self._is_unbroken(span):
            return f"the {len(span)} {self.unit}s to {last}"
        return f"the {self.unit}s from {self.name(span[0])} to {last}"

    def when(self, contrast: TimeContrast) -> str:
        """Write "in March 2026", or "since January 2025"."""
        last = contrast.later[-1]
        if contrast.pattern is Pattern.ONE_PERIOD:
            return f"in {self.name(last)}"
        if self.runs_up_to_now(contrast):
            return f"since {self.name(0)}"
        return f"between {self.name(0)} and {self.name(last)}"

    def runs_up_to_now(self, contrast: TimeContrast) -> bool:
        """Whether it is a trend that ends in the latest period, with no earlier one described."""
        is_whole = len(contrast.span) == len(self.course.periods)
        return (
            contrast.pattern is Pattern.TREND and is_whole and not self.describes_an_earlier_period
        )

    def did(self, kind: ErrorKind, figure: str) -> str:
        """Write "found 56% of the frauds"."""
        voice = self.voice
        if kind is ErrorKind.MISSES:
            return f"found {figure} of {voice.those_sought.those}"
        if kind is ErrorKind.FALSE_ALARMS:
            return f"wrongly said {voice.sought_words} for {figure} of {self.resting_on(kind)}"
        if kind is ErrorKind.FAR_OUT:
            return f"was two or more grades out {figure} of the time"
        if kind is ErrorKind.UNSURE:
            return f"gave no answer for {figure} of {self.resting_on(kind)}"
        return f"was right {figure} of the time"

    def resting_on(self, kind: ErrorKind) -> str:
        """Name the cases that a rate rests on, to follow "of"."""
        if kind is ErrorKind.MISSES:
            return self.voice.those_sought.those
        if kind is ErrorKind.FALSE_ALARMS:
            return f"those that are {self.voice.rest_after_is}"
        return f"the {self.voice.noun.many}"

    def _is_unbroken(self, span: range) -> bool:
        periods = self.course.periods
        return periods[span[-1]].position - periods[span[0]].position + 1 == len(span)
