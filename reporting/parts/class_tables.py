"""Many classes as tables: the whole matrix, and each class's measures."""

from dataclasses import replace

from core.analysis.scorecard import Scorecard
from core.analysis.selection import Selection
from core.choices.edits import SeekClass
from core.review import Review
from core.stats.confusion import Confusion
from core.stats.measures import PER_CLASS
from core.text import capital, listed
from reporting.charts.class_fill import class_fill
from reporting.document import Block, Entry, Heading, Paragraph, TableBlock
from reporting.palette import unsure_shade
from reporting.parts.classes import MOST_NUMBERED_ON_PAPER, matrix_order
from reporting.parts.entries import ranged_entry
from reporting.wording.estimates import RANGE_LEVEL, with_scale
from reporting.wording.voice import Voice

_MOST_PRINTED_CLASSES = 100
_CORNER = "Actually\u00a0↓  Model\u00a0said\u00a0→"  # breaks only between its halves


def whole_matrix(voice: Voice, group: int | None = None) -> TableBlock:
    """`group` is the code of the group, if any, whose cases the entries lead to."""
    confusion = voice.card.confusion
    order = matrix_order(voice)
    unsure = [voice.unsure_name] if voice.card.abstains else []

    def entry(row: int, column: int) -> Entry:
        truth = order[row]
        if column == 0:
            return Entry(voice.labels[truth], bold=True)
        if unsure and column == len(order) + 1:
            return _unsure_entry(confusion, truth, group)
        if column > len(order):
            cases = Selection(truth=truth, group=group)
            return Entry(f"{confusion.whole.actual[truth]:,}", bold=True, key=cases)
        return _matrix_entry(voice.card, truth, order[column - 1], group)

    return TableBlock(
        [_CORNER, *(voice.labels[index] for index in order), *unsure, "Total"],
        len(order),
        entry,
        "Confusion matrix: rows are the truth and columns are the model’s answers",
    )


def _matrix_entry(card: Scorecard, truth: int, answer: int, group: int | None) -> Entry:
    count = card.confusion.cell(truth, answer)
    if not count:
        return Entry("·")
    is_right = truth == answer
    return Entry(
        f"{count:,}",
        fill=class_fill(card, truth, answer, count),
        bold=is_right,
        key=Selection(truth=truth, answer=answer, group=group),
    )


def _unsure_entry(confusion: Confusion, truth: int, group: int | None) -> Entry:
    count = confusion.unsure[truth]
    if not count:
        return Entry("·")
    fill = unsure_shade(count / confusion.whole.actual[truth])
    return Entry(f"{count:,}", fill=fill, key=Selection(truth=truth, unsure=True, group=group))


def each_class(review: Review, most: int | None = None) -> list[Block]:
    voice = Voice.of(review)
    confusion = voice.card.confusion
    order = voice.listed_classes(most)

    def entry(row: int, column: int) -> Entry:
        index = order[row]
        if column == 0:
            return Entry(voice.labels[index], bold=True)
        seek = SeekClass(review.dataset.classes.members[index].label)
        if column == 1:
            return Entry(f"{confusion.actual[index]:,}", key=seek)
        measured = ranged_entry(Scorecard.of(confusion, index), PER_CLASS[column - 2])
        return replace(measured, key=seek)

    measures = [with_scale(measure.name, measure) for measure in PER_CLASS]
    title = "Each class against the rest, weakest first"
    if voice.lists_by_grade(most):
        title = "Each grade against the rest"
    return [
        Heading(title),
        Paragraph(_note_on_each_class(voice, len(order)), quiet=True),
        TableBlock(["Class", capital(voice.noun.many), *measures], len(order), entry, title),
    ]


def each_class_on_paper(review: Review) -> list[Block]:
    blocks = each_class(review, _MOST_PRINTED_CLASSES)
    if len(review.focus.confusion.labels) > MOST_NUMBERED_ON_PAPER:
        where = "The spreadsheet of all figures has the count of every cell of the matrix."
        blocks.append(Paragraph(where, quiet=True))
    return blocks


def _note_on_each_class(voice: Voice, classes_shown: int) -> str:
    confusion = voice.card.confusion
    sentences = [
        f"Under each figure is its likely range ({RANGE_LEVEL}).",
    ]
    if voice.card.abstains:
        sentences.append(f"All are of {voice.all_the_cases}.")
    if confusion.is_estimated:
        sentences.append("The counts are estimates.")
    never_said = [
        voice.label(index) for index in confusion.true_classes if not confusion.said[index]
    ]
    if never_said:
        sentences.append(f"{voice.subject} never says {listed(never_said, 5, 'or')}.")
    if classes_shown < len(voice.card.weakest_first):
        sentences.append(
            f"These are the weakest {classes_shown:,}; "
            "the spreadsheet of all figures has every class."
        )
    return " ".join(sentences)
