"""The five measures as bars with ranges, and the bar that shows what accuracy is made of."""

from dataclasses import dataclass

from core.intervals import Estimate
from core.metrics.measures import ACCURACY, FIVE, Measure
from core.words import capital, percent
from reporting.document import Chart
from reporting.palette import Ink, On, shade
from reporting.sketch import CENTRE, RIGHT, Box, Line, Sketch, Spot
from reporting.wording.voice import Voice, figure, over_classes, range_of

_MOST_SEGMENTS = 7


def range_bar(
    sketch: Sketch, x: float, middle: float, width: float, estimate: Estimate, ink: Ink, top: float = 1
) -> None:
    sketch.add(Box(x, middle - 6.5, width, 13, Ink.TRACK, radius=3))
    if estimate.value:
        filled = max(width * estimate.value / top, 1.5)
        sketch.add(Box(x, middle - 6.5, filled, 13, ink, radius=min(3, filled / 2)))
    if estimate.low is not None and estimate.high is not None:
        low, high = (x + width * min(end / top, 1) for end in (estimate.low, estimate.high))
        for points in ([(low, middle), (high, middle)], *([(at, middle - 5), (at, middle + 5)] for at in (low, high))):
            sketch.add(Line(points, Ink.TEXT, 1.3))


def basis_of(voice: Voice, measure: Measure, estimate: Estimate) -> str:
    """Write the technical name, and the counts or the classes that a figure rests on."""
    if voice.card.sought is None and measure is not ACCURACY and estimate.value is not None:
        return f"Mean {measure.noun} · {over_classes(estimate)}{' · 1 is best' * measure.harmonic}"
    name = "Recall, or sensitivity" if measure.key == "recall" else measure.name
    if estimate.value is None:
        return f"{name} · {estimate.reason}"
    return "F1 score · 1 is best" if measure.harmonic else f"{name} · {estimate.part:,} of {estimate.whole:,}"


def shortcut_figure(voice: Voice, measure: Measure) -> str:
    estimate = voice.card.shortcut_card.estimate(measure)
    partial = voice.card.sought is None and measure is not ACCURACY and estimate.part < estimate.whole
    return "not defined" if partial else figure(measure, estimate.value)


def five_measures(voice: Voice, compact: bool = False) -> Chart:
    """With `compact`, the technical names stand alone, for a narrow space."""
    estimates = {measure: voice.card.estimate(measure) for measure in FIVE}

    def draw(sketch: Sketch) -> None:
        ranged = voice.card.sought is not None
        shortcut_x = sketch.width - (0 if compact else max(112, sketch.width * 0.14))
        range_x = shortcut_x - (0 if compact else 122)
        value_x = min(sketch.width * 0.52, 520) if not compact else sketch.width * 0.62
        y = 0.0
        if not compact:
            shortcut, room = capital(voice.shortcut), sketch.width - shortcut_x
            if len(sketch.wrapped(shortcut, 12.5, False, room)) > 2:
                shortcut = "Always the commonest class"
            y = sketch.text(shortcut_x, 0, shortcut, 12.5, Ink.QUIET, width=room)
            sketch.text(range_x, y - 16.5, "Likely range (95%)", 12.5, Ink.QUIET)
            sketch.text(6, y - 16.5, "Question", 12.5, Ink.QUIET)
            y += 4
        for measure, estimate in estimates.items():
            shown = figure(measure, estimate.value)
            size = 19 if estimate.value is not None and len(shown) < 7 else 14
            room = value_x - sketch.measure(shown, size, True) - 18
            title = measure.name if compact else voice.question(measure)
            basis = basis_of(voice, measure, estimate)
            basis = capital(basis.partition(" · ")[2]) if compact else basis
            question, under = sketch.wrapped(title, 15.5, True, room), sketch.wrapped(basis, 12.5, False, room)
            height = 20.5 * len(question) + 16.5 * len(under) + (7 if compact else 11)
            middle = y + height / 2
            if sketch.selected == measure:
                sketch.add(Box(0, y, sketch.width, height, Ink.PANEL))
            sketch.rule(y)
            below = sketch.text(6, y + (4 if compact else 6), title, 15.5, bold=True, width=room)
            sketch.text(6, below - 1, basis, 12.5, Ink.QUIET, width=room)
            sketch.text(value_x, middle - size * 0.66, shown, size, bold=True, align=RIGHT)
            if estimate.value is not None:
                ink = Ink.NEUTRAL if measure is ACCURACY else Ink.BAR
                range_bar(sketch, value_x + 10, middle, range_x - value_x - (14 if compact else 26), estimate, ink)
            if not compact:
                span = range_of(measure, estimate) or ("" if ranged else "see each class")
                sketch.text(range_x, middle - 9, span, sketch.fitted_size(span, 13.5, False, 114), Ink.QUIET)
                sketch.text(shortcut_x, middle - 9, shortcut_figure(voice, measure), 13.5, Ink.QUIET)
            tip = f"{measure.name}: {shown}. {measure.meaning}"
            sketch.spots.append(Spot(0, y, sketch.width, height, tip, None if compact else measure))
            y += height
        sketch.reach(y)

    figures = ", ".join(f"{measure.name} {figure(measure, estimate.value)}" for measure, estimate in estimates.items())
    return Chart(draw, f"The five measures: {figures}.")


@dataclass(frozen=True)
class _Segment:
    name: str
    right: int
    cases: int


def _segments(voice: Voice) -> list[_Segment]:
    card, confusion = voice.card, voice.card.confusion
    classes = sorted(confusion.true_classes, key=lambda index: (index != card.sought, -confusion.actual[index]))
    shown = classes if len(classes) <= _MOST_SEGMENTS else classes[: _MOST_SEGMENTS - 1]
    segments = [_Segment(voice.label(index), confusion.hits[index], confusion.actual[index]) for index in shown]
    if others := classes[len(shown) :]:
        right, cases = (sum(side[index] for index in others) for side in (confusion.hits, confusion.actual))
        segments.append(_Segment(f"{len(others):,} other classes", right, cases))
    return segments


def accuracy_bar(voice: Voice) -> Chart:
    """Accuracy is each class's recall, averaged by class size: the blue part of the whole bar."""
    segments, total = _segments(voice), voice.card.confusion.total

    def draw(sketch: Sketch) -> None:
        room, x, free = sketch.width - 4 * (len(segments) - 1), 0.0, 0.0
        ending = " of the accuracy figure"
        if any(sketch.measure(f"{s.name}: 100%{ending}", 12.5, False) > sketch.width / 2 - 8 for s in segments):
            ending = ""
        for number, segment in enumerate(segments):
            width = room * segment.cases / total
            left = x
            for right, count in ((True, segment.right), (False, segment.cases - segment.right)):
                part, fill = width * count / segment.cases, shade(right, 1 if right else 0.75)
                words = f"{count:,} {'right' if right else 'wrong'}"
                if count:
                    sketch.add(Box(left, 0, max(part, 0.8), 28, fill))
                    sketch.spots.append(Spot(left, 0, max(part, 4), 28, f"{segment.name}: {words}"))
                if fitting := next((t for t in (words, f"{count:,}") if sketch.measure(t, 13, False) < part - 6), None):
                    sketch.text(left + part / 2, 5, fitting, 13, On(fill), align=CENTRE)
                left += part
            sketch.add(Line([(x, 31), (x, 36), (x + width, 36), (x + width, 31)], Ink.EDGE))
            weight = percent(segment.cases / total, 0)
            if len(segments) == 2:
                caption, half = f"{segment.name}: {weight}{ending}", sketch.width / 2 - 8
                sketch.text(sketch.width * number, 39, caption, 12.5, Ink.QUIET, align=number, width=half)
            else:
                needed = sketch.measure(caption := f"{segment.name}: {weight}", 12.5, False)
                if free <= x <= sketch.width - needed and (needed <= width or not number):
                    sketch.text(x, 39, caption, 12.5, Ink.QUIET)
                    free = x + needed + 8
            x += width + 4

    parts = "; ".join(f"{segment.name}, {segment.right:,} right of {segment.cases:,}" for segment in segments)
    return Chart(draw, f"Each class's share of accuracy: {parts}.")
