"""Each measure explained with this file's numbers."""

from core.analysis.scorecard import Scorecard
from core.analysis.selection import Selection
from core.review import Review
from core.stats.binary import Cell
from core.stats.measures import ACCURACY, F1, FIVE, PRECISION, RECALL, SPECIFICITY, Measure
from core.text import capital, counted, number
from reporting.charts.matrix import small_matrix
from reporting.charts.sums import harmonic_line, measure_sum
from reporting.document import Block, Columns, Heading, Link, Panel, Paragraph, Section
from reporting.places import Place
from reporting.task_views import view_of
from reporting.wording.class_words import Members
from reporting.wording.estimates import figure, over_classes, round_alike
from reporting.wording.numbers import percent
from reporting.wording.phrases import false_alarms, some_of
from reporting.wording.voice import Voice

WHY_HARMONIC = (
    "Rates of “1 in 2” and “1 in 100” are averaged by averaging the 2 and the 100, which gives "
    "1 in 51. That is the harmonic mean. The ordinary average would give about 1 in 4, "
    "and hide the weak side."
)
_KEY = "A solid outline marks the cells that count in a measure’s favour; a dashed one, against it."


def section(review: Review) -> Section:
    voice = Voice.of(review)
    blocks: list[Block] = [Paragraph(_KEY, quiet=True)]
    for measure in FIVE:
        heading, *body = _explanation(voice, measure)
        if measure is F1:
            body.append(Paragraph(WHY_HARMONIC, "Why not the ordinary average?"))
        if example := _worked_example(voice, measure):
            body = [Columns(([small_matrix(example, measure)], body), (1, 2.7))]
        blocks.append(Panel([heading, *body]))
    return Section("Each measure explained", blocks)


def linked_panel(voice: Voice, measure: Measure) -> Panel:
    """Explain one measure in the window, with links to the cases that count against it."""
    links = (*_links_to_mistakes(voice, measure), Link("Try it with marbles", Place.LEARN))
    worked = _worked_out(voice, measure)
    advice = [*_advice(voice, measure), Paragraph("", links=links)]
    return Panel([_title(voice, measure), Columns((worked, advice), (1.25, 1))])


def spoken(voice: Voice) -> list[str]:
    """Explain each measure in a paragraph, for a speaker's notes."""
    return [
        f"{measure.name}. {voice.question(measure)} {_in_counts(voice, measure)} "
        f"{measure.name} does not show {voice.fill(measure.blind_spot)}"
        for measure in FIVE
    ]


def _explanation(voice: Voice, measure: Measure) -> list[Block]:
    return [_title(voice, measure), *_worked_out(voice, measure), *_advice(voice, measure)]


def _title(voice: Voice, measure: Measure) -> Heading:
    return Heading(f"{voice.question(measure)}  ·\u00a0\u00a0{measure.name}")


def _worked_out(voice: Voice, measure: Measure) -> list[Block]:
    return [Paragraph(_in_counts(voice, measure)), *_working(voice, measure)]


def _advice(voice: Voice, measure: Measure) -> list[Block]:
    return [
        Paragraph(voice.fill(measure.watch), "Watch it"),
        Paragraph(voice.fill(measure.blind_spot), "It does not show"),
    ]


def _in_counts(voice: Voice, measure: Measure) -> str:
    estimate = voice.card.estimate(measure)
    if estimate.value is None:
        return (
            f"{measure.name} is not defined here, because {estimate.reason}. "
            "That is not the same as 0."
        )
    if measure is ACCURACY:
        return _accuracy_in_counts(voice)
    if not view_of(voice).has_cells(measure):
        return _mean_in_words(voice, measure)
    if measure in _IN_COUNTS:
        return _IN_COUNTS[measure](voice)
    return measure.meaning


def _accuracy_in_counts(voice: Voice) -> str:
    confusion = voice.card.confusion
    shortcut = percent(voice.card.shortcut_card.confusion.accuracy)
    return (
        f"{voice.subject} is right on {number(confusion.right)} of {voice.all_the_cases} "
        f"and wrong on {number(confusion.wrong)}. {capital(voice.shortcut)} would score {shortcut}."
    )


def _recall_in_counts(voice: Voice) -> str:
    return f"{voice.subject} {voice.finds_sought}."


def _precision_in_counts(voice: Voice) -> str:
    binary = voice.card.binary
    alarms = false_alarms(binary.false_positives)
    if binary.flagged == 1:
        return f"{voice.subject} says {voice.sought_words} once, with {alarms}."
    return (
        f"{voice.subject} says {voice.sought_words} {number(binary.flagged)} times, with {alarms}."
    )


def _specificity_in_counts(voice: Voice) -> str:
    binary = voice.card.binary
    rest = Members.that_are(voice.rest_after_is)
    if binary.false_positives:
        flagged = some_of(binary.false_positives, binary.negatives, rest)
        return f"{voice.subject} wrongly says {voice.sought_words} for {flagged}."
    ruled_out = some_of(binary.negatives, binary.negatives, rest)
    return f"{voice.subject} rightly rules out {ruled_out}."


_IN_COUNTS = {
    RECALL: _recall_in_counts,
    PRECISION: _precision_in_counts,
    SPECIFICITY: _specificity_in_counts,
}


def _mean_in_words(voice: Voice, measure: Measure) -> str:
    mean = voice.card.estimate(measure)
    sentences = [
        measure.meaning,
        "Each class takes its turn as the one sought.",
        f"The plain mean {over_classes(mean)} is {figure(measure, mean.value)}.",
    ]
    by_class = measure.of_each_class(voice.card.confusion)
    ranked = sorted(by_class, key=lambda index: by_class[index])
    worst = ranked[0]
    best = ranked[-1]
    if not round_alike(measure, by_class[worst], by_class[best]):
        sentences.append(
            f"It runs from {figure(measure, by_class[worst])} for {voice.label(worst)} "
            f"to {figure(measure, by_class[best])} for {voice.label(best)}."
        )
    if mean.skips_classes:
        sentences.append("The mean skips the classes where it is not defined, which can flatter.")
    return " ".join(sentences)


def _worked_example(voice: Voice, measure: Measure) -> Voice | None:
    """Return whose four cells show the working: the class sought's, else the lowest class's."""
    if view_of(voice).has_cells(measure):
        return voice
    if measure is ACCURACY:
        return None
    by_class = measure.of_each_class(voice.card.confusion)
    if not by_class:
        return None
    lowest = min(by_class, key=lambda index: by_class[index])
    return voice.about(Scorecard.of(voice.card.confusion, lowest))


def _working(voice: Voice, measure: Measure) -> list[Block]:
    example = _worked_example(voice, measure)
    if not example or example.card.estimate(measure).value is None:
        return []
    blocks: list[Block] = []
    if example is not voice:
        blocks.append(
            Paragraph(f"For {example.sought_words} against all other classes:", quiet=True)
        )
    blocks.append(measure_sum(example, measure))
    precision = example.card.estimate(PRECISION).value
    recall = example.card.estimate(RECALL).value
    if measure is F1 and precision is not None and recall is not None:
        blocks.append(harmonic_line(precision, recall))
    return blocks


def _links_to_mistakes(voice: Voice, measure: Measure) -> list[Link]:
    card = voice.card
    if view_of(voice).has_cells(measure):
        return [_link_to_cell(card, cell) for cell in measure.bad if card.binary[cell]]
    if card.confusion.wrong:
        return [Link("Show the mistakes", Selection(mistakes=True))]
    return []


def _link_to_cell(card: Scorecard, cell: Cell) -> Link:
    """The link counts what it opens: real rows, and never an estimate."""
    is_miss = cell is Cell.FALSE_NEGATIVE
    count = card.binary[cell]
    if card.confusion.is_estimated:
        assert card.sought is not None
        rows = counted(card.confusion.counted.binary(card.sought)[cell], "row", "rows")
        mistakes = f"{rows} behind the {'misses' if is_miss else 'false alarms'}"
    elif is_miss:
        mistakes = counted(count, "miss", "misses")
    else:
        mistakes = false_alarms(count)
    return Link(f"Show the {mistakes}", Selection(cell))
