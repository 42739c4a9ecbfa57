"""The scales of degree that labels and headers give away. Sentiment is not one."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from core.names.headers import tokens
from core.names.numbers import parse_count


class Upwards(Enum):
    """What it means to be further up a scale. The values follow "or", as in "mild or worse"."""

    WORSE = "worse"
    BETTER = "better"
    HIGHER = "higher"


class Ladder(NamedTuple):
    steps: tuple[str, ...]  # lowest first: the labels, and any steps that lie between them
    upwards: Upwards
    is_welcome: bool = False  # the top is the good end


class _Need(Enum):
    ALWAYS = auto()  # a step even where the file lacks it
    IF_USED = auto()


class _Rung(NamedTuple):
    words: tuple[str, ...]
    need: _Need


def _rungs(text: str) -> tuple[_Rung, ...]:
    """Commas part the steps and bars their words. A step in brackets is one that many omit."""
    rungs = []
    for step in map(str.strip, text.split(",")):
        need = _Need.IF_USED if step.startswith("(") else _Need.ALWAYS
        rungs.append(_Rung(tuple(step.strip("()").split("|")), need))
    return tuple(rungs)


_NOTHING = "none|no|non|nil|absent|normal|healthy"
_KNOWN = {
    _rungs(
        f"{_NOTHING}, (minimal|trace|very mild), mild|slight, moderate, (moderately severe), "
        "severe, (very severe), (critical|extreme|profound|proliferative|proliferate|pdr)"
    ): Upwards.WORSE,
    _rungs(
        "none|no, (negligible|trivial|cosmetic), minor, (moderate), major|serious, (severe), "
        "critical, (blocker|catastrophic|fatal)"
    ): Upwards.WORSE,
    _rungs(
        "none|no, (very low|lowest), low, medium|moderate|mid|med|normal|intermediate, high, "
        "(very high|highest), (urgent|severe), (critical|extreme)"
    ): Upwards.HIGHER,
    _rungs(
        "very poor|very bad|terrible, poor|bad, fair|average|ok|okay|acceptable, good, "
        "(very good|great), excellent, (outstanding)"
    ): Upwards.BETTER,
    _rungs("never, rarely|seldom, sometimes, often, (usually|very often), always"): Upwards.HIGHER,
    _rungs("very easy, easy, medium|moderate, hard|difficult, very hard"): Upwards.HIGHER,
    _rungs("very small|tiny, small, medium, large, very large|extra large"): Upwards.HIGHER,
    _rungs("beginner|novice, intermediate, advanced, expert"): Upwards.HIGHER,
}
_WELCOME_WORDS = frozenset({"rating", "ratings", "star", "stars", "quality"})
_GRADE_WORDS = _WELCOME_WORDS | {"grade", "grades", "grading", "severity", "stage", "score"}
_ROMAN = ("0", "i", "ii", "iii", "iv", "v", "vi")
_WIDEST_GAP = 3  # a number further from the rest is likelier a code, such as 9 for "not known"
_MOST_STEPS = 21


def words_of_degree() -> Iterator[dict[str, int]]:
    """Give each known scale as its words, with the step of each."""
    for rungs in _KNOWN:
        yield {word: step for step, rung in enumerate(rungs) for word in rung.words}


def ladder_of(labels: Sequence[str], headers: Sequence[str]) -> Ladder | None:
    """Return the scale on which every one of the labels has a step of its own."""
    for rungs, upwards in _KNOWN.items():
        if steps := _worded_steps(labels, rungs):
            return Ladder(steps, upwards, upwards is Upwards.BETTER)
    return _numbered(labels, headers)


def _worded_steps(labels: Sequence[str], rungs: tuple[_Rung, ...]) -> tuple[str, ...]:
    """The labels may all be degrees of one thing, as "low risk" and "high risk" are."""
    placed: dict[int, str] = {}
    subjects = set()
    for label in labels:
        found = _rung_of(label, rungs)
        if found is None or found.place in placed:
            return ()
        placed[found.place] = label
        if found.subject and 0 < found.place < len(rungs) - 1:  # "no DR" beside "mild NPDR"
            subjects.add(found.subject)
    if len(subjects) > 1:
        return ()
    return tuple(
        placed.get(place, rungs[place].words[0])
        for place in range(min(placed), max(placed) + 1)
        if place in placed or rungs[place].need is _Need.ALWAYS
    )


class _Placed(NamedTuple):
    place: int
    subject: str


def _rung_of(label: str, rungs: tuple[_Rung, ...]) -> _Placed | None:
    words = tokens(label)
    if words and words[0].isdigit():  # "2 - moderate"
        words = words[1:]
    for length in (2, 1):
        for place, rung in enumerate(rungs):
            if " ".join(words[:length]) in rung.words:
                return _Placed(place, " ".join(words[length:]))
    return None


def _numbered(labels: Sequence[str], headers: Sequence[str]) -> Ladder | None:
    """Numbers are grades only where a header or the labels themselves say so."""
    said = {word for text in (*headers, *labels) for word in tokens(text)}
    by_number = {number: label for label in labels if (number := _number_in(label)) is not None}
    if said.isdisjoint(_GRADE_WORDS) or len(by_number) < len(labels):
        return None
    numbers = sorted(by_number)
    every = range(numbers[0], numbers[-1] + 1)
    if len(every) > _MOST_STEPS or any(high - low > _WIDEST_GAP for low, high in pairwise(numbers)):
        return None
    steps = tuple(by_number.get(number, str(number)) for number in every)
    return Ladder(steps, Upwards.HIGHER, not said.isdisjoint(_WELCOME_WORDS))


def _number_in(label: str) -> int | None:
    """Read "3", "3.0", "3 stars" or "Stage III"."""
    words = tokens(label)
    rest = [word for word in words if word not in _GRADE_WORDS]
    if len(rest) == 1 and rest[0] in _ROMAN:
        return _ROMAN.index(rest[0])
    if len(rest) == 1 and len(words) > 1:
        return parse_count(rest[0])
    return parse_count(label)
