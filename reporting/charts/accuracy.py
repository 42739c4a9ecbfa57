"""The bar that shows what accuracy is made of."""

from dataclasses import dataclass
from typing import NamedTuple

from reporting.document import Chart
from reporting.palette import Ink, On, Tint, shade
from reporting.sketch import CENTRE, LEFT, RIGHT, Box, Line, Sketch, Spot
from reporting.wording.numbers import percent
from reporting.wording.voice import Voice

_MOST_SEGMENTS = 7
_BAR_HEIGHT = 28
_SEGMENT_GAP = 4
_THINNEST_PART = 0.8
_THINNEST_SPOT = 4
_BRACKET_TOP = 31
_BRACKET_BOTTOM = 36
_CAPTION_TOP = 39
_CAPTION_SIZE = 12.5
_CAPTION_GAP = 8
_FULL_CAPTION = "{name}: {share} of the accuracy figure"
_SHORT_CAPTION = "{name}: {share}"


@dataclass(frozen=True)
class _Segment:
    """One class, or all the smallest together."""

    name: str
    right: int
    cases: int


class _Span(NamedTuple):
    left: float
    width: float


class _Part(NamedTuple):
    """A segment's right answers, or its wrong ones."""

    cases: int
    words: str
    fill: Tint


def accuracy_bar(voice: Voice) -> Chart:
    """Accuracy is each class's recall, averaged by class size: the blue part of the whole bar."""
    segments = _segments(voice)
    total = voice.card.confusion.total

    def draw(sketch: Sketch) -> None:
        room = sketch.width - _SEGMENT_GAP * (len(segments) - 1)
        left = 0.0
        free_from = 0.0  # where the next caption may start
        for segment in segments:
            span = _Span(left, room * segment.cases / total)
            _draw_segment(sketch, segment, span)
            share = percent(segment.cases / total, 0)
            if len(segments) == 2:
                _caption_at_an_end(sketch, segments, segment, share)
            else:
                caption = _SHORT_CAPTION.format(name=segment.name, share=share)
                free_from = _caption_if_it_fits(sketch, caption, span, free_from)
            left += span.width + _SEGMENT_GAP

    counts = "; ".join(
        f"{segment.name}, {segment.right:,} right of {segment.cases:,} "
        f"and {segment.cases - segment.right:,} wrong, "
        f"makes {percent(segment.cases / total, 0)} of the accuracy figure"
        for segment in segments
    )
    return Chart(draw, f"Each class’s share of accuracy: {counts}.")


def _segments(voice: Voice) -> list[_Segment]:
    """Return the class sought, and then the others from the largest down."""
    confusion = voice.card.confusion
    classes = sorted(
        confusion.true_classes,
        key=lambda index: (index != voice.card.sought, -confusion.actual[index]),
    )
    shown = classes if len(classes) <= _MOST_SEGMENTS else classes[: _MOST_SEGMENTS - 1]
    segments = [
        _Segment(voice.label(index), confusion.hits[index], confusion.actual[index])
        for index in shown
    ]
    if others := classes[len(shown) :]:
        right = sum(confusion.hits[index] for index in others)
        cases = sum(confusion.actual[index] for index in others)
        segments.append(_Segment(f"{len(others):,} other classes", right, cases))
    return segments


def _draw_segment(sketch: Sketch, segment: _Segment, span: _Span) -> None:
    wrong = segment.cases - segment.right
    left = span.left
    for part in (
        _Part(segment.right, f"{segment.right:,} right", shade(right=True, share=1)),
        _Part(wrong, f"{wrong:,} wrong", shade(right=False, share=0.75)),
    ):
        if part.cases:
            width = span.width * part.cases / segment.cases
            _draw_part(sketch, segment, part, _Span(left, width))
            left += width
    _draw_bracket(sketch, span)


def _draw_part(sketch: Sketch, segment: _Segment, part: _Part, span: _Span) -> None:
    sketch.add(Box(span.left, 0, max(span.width, _THINNEST_PART), _BAR_HEIGHT, part.fill))
    tip = f"{segment.name}: {part.words}"
    sketch.spots.append(Spot(span.left, 0, max(span.width, _THINNEST_SPOT), _BAR_HEIGHT, tip))
    for text in (part.words, f"{part.cases:,}"):
        if sketch.measure(text, 13, False) < span.width - 6:
            sketch.text(span.left + span.width / 2, 5, text, 13, On(part.fill), align=CENTRE)
            return


def _draw_bracket(sketch: Sketch, span: _Span) -> None:
    right = span.left + span.width
    corners = [
        (span.left, _BRACKET_TOP),
        (span.left, _BRACKET_BOTTOM),
        (right, _BRACKET_BOTTOM),
        (right, _BRACKET_TOP),
    ]
    sketch.add(Line(corners, Ink.EDGE))


def _caption_at_an_end(sketch: Sketch, pair: list[_Segment], segment: _Segment, share: str) -> None:
    """Each of two captions has half of the width, however narrow its segment is."""
    room = sketch.width / 2 - _CAPTION_GAP
    longest = [_FULL_CAPTION.format(name=each.name, share="100%") for each in pair]
    both_fit = all(sketch.measure(text, _CAPTION_SIZE, False) <= room for text in longest)
    template = _FULL_CAPTION if both_fit else _SHORT_CAPTION
    caption = template.format(name=segment.name, share=share)
    align = LEFT if segment is pair[0] else RIGHT
    x = 0 if align == LEFT else sketch.width
    sketch.text(x, _CAPTION_TOP, caption, _CAPTION_SIZE, Ink.QUIET, align=align, width=room)


def _caption_if_it_fits(sketch: Sketch, caption: str, span: _Span, free_from: float) -> float:
    """Return where the next caption may start. Only the first may be wider than its segment."""
    needed = sketch.measure(caption, _CAPTION_SIZE, False)
    if not free_from <= span.left <= sketch.width - needed:
        return free_from
    is_first = span.left == 0
    if needed > span.width and not is_first:
        return free_from
    sketch.text(span.left, _CAPTION_TOP, caption, _CAPTION_SIZE, Ink.QUIET)
    return span.left + needed + _CAPTION_GAP
