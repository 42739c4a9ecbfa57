"""What is taken for what: the commonest mix-ups, and the answers given for one class."""

from collections.abc import Sequence
from typing import NamedTuple

from core.analysis.selection import Selection
from core.stats.rates import Rate
from core.text import counted
from reporting.document import Chart
from reporting.palette import Ink
from reporting.sketch import RIGHT, Box, Sketch, Spot
from reporting.wording.phrases import counts_of
from reporting.wording.voice import Voice

_SIZE = 13.5
_SMALL = 12
_BAR_HEIGHT = 11
_GAP = 10


def cell_in_words(voice: Voice, truth: int, answer: int, cases: int) -> str:
    share = counts_of(Rate(cases, voice.card.confusion.actual[truth]))
    return f"Actually {voice.label(truth)}, model said {voice.label(answer)}: {share}"


def mix_up_list(voice: Voice, most: int) -> Chart:
    """The commonest mix-ups, each with its count among the cases of its true class."""
    confusion = voice.card.confusion
    mix_ups = confusion.mix_ups(most)
    counts = [counts_of(Rate(cases, confusion.actual[truth])) for truth, _, cases in mix_ups]
    tips = [cell_in_words(voice, *mix_up) for mix_up in mix_ups]

    def draw(sketch: Sketch) -> None:
        top = 0.0
        for (truth, answer, _), count, tip in zip(mix_ups, counts, tips, strict=True):
            sketch.rule(top)
            sketch.text(sketch.width, top + 4, count, _SIZE, bold=True, align=RIGHT)
            room = sketch.width - sketch.measure(count, _SIZE, True) - _GAP
            y = sketch.text(0, top + 4, voice.labels[truth], _SIZE, width=room, lines=2)
            said = f"taken for {voice.label(answer)}"
            bottom = sketch.text(0, y - 1, said, _SMALL, Ink.QUIET, width=sketch.width, lines=2) + 4
            key = Selection(truth=truth, answer=answer)
            sketch.spots.append(Spot(0, top, sketch.width, bottom - top, tip, key))
            top = bottom

    return Chart(draw, f"The commonest mix-ups. {'. '.join(tips)}.")


class _AnswerBar(NamedTuple):
    name: str
    cases: int
    ink: Ink
    tip: str
    key: Selection


def answer_bars(voice: Voice, truth: int, rows: int) -> Chart:
    """What the model says for one true class: the right answer, then the commonest wrong ones."""
    bars = _answers(voice, truth, rows)
    total = voice.card.confusion.actual[truth]

    def draw(sketch: Sketch) -> None:
        wanted = max(sketch.measure(bar.name, _SIZE, False) for bar in bars) + 1
        name_width = min(max(wanted, 0.35 * sketch.width), 0.6 * sketch.width)
        left = name_width + _GAP
        track = sketch.width - left - sketch.measure(f"{total:,}", _SIZE, True) - _GAP
        for bar in bars:
            top = sketch.height
            size = _SIZE if sketch.measure(bar.name, _SIZE, False) <= name_width else _SMALL
            bottom = sketch.text(0, top + 2, bar.name, size, width=name_width, lines=2) + 3
            sketch.add(Box(left, top + 6, track, _BAR_HEIGHT, Ink.TRACK, radius=3))
            if bar.cases:
                filled = max(track * bar.cases / total, 2)
                sketch.add(Box(left, top + 6, filled, _BAR_HEIGHT, bar.ink, radius=3))
            sketch.text(sketch.width, top + 2, f"{bar.cases:,}", _SIZE, bold=True, align=RIGHT)
            key = bar.key if bar.cases else None
            sketch.spots.append(Spot(0, top, sketch.width, bottom - top, bar.tip, key))
            sketch.reach(bottom)

    return Chart(draw, f"What it says. {'. '.join(bar.tip for bar in bars)}.")


def _answers(voice: Voice, truth: int, rows: int) -> Sequence[_AnswerBar]:
    confusion = voice.card.confusion

    def bar(answer: int) -> _AnswerBar:
        cases = confusion.cell(truth, answer)
        ink = Ink.BAR if answer == truth else Ink.WRONG
        tip = cell_in_words(voice, truth, answer, cases)
        return _AnswerBar(
            voice.labels[answer], cases, ink, tip, Selection(truth=truth, answer=answer)
        )

    said = confusion.answers[(confusion.truths == truth) & (confusion.answers != truth)].tolist()
    said.sort(key=lambda answer: -confusion.cell(truth, answer))
    if len(said) < rows:
        every = [truth, *said]
        return [bar(answer) for answer in (sorted(every) if voice.lists_by_grade() else every)]
    named = [bar(answer) for answer in (truth, *said[: rows - 2])]
    others = counted(len(said) - (rows - 2), "other class", "other classes")
    rest = Rate(
        confusion.actual[truth] - sum(each.cases for each in named), confusion.actual[truth]
    )
    tip = f"Actually {voice.label(truth)}, model said one of {others}: {counts_of(rest)}"
    every_miss = Selection(truth=truth, mistakes=True)
    return [*named, _AnswerBar(others, rest.part, Ink.WRONG, tip, every_miss)]
