"""The charts of many classes, each under its heading."""

from core.text import the_number
from reporting.charts.class_bars import class_bars
from reporting.charts.class_matrix import compact_matrix
from reporting.charts.matrix_picture import matrix_picture
from reporting.charts.mix_ups import answer_bars, mix_up_list
from reporting.document import Block, Chart, Heading
from reporting.parts import overview
from reporting.wording.voice import Voice

FEW_CLASSES = 8  # up to here the eye takes in a numbered matrix whole
MOST_NUMBERED_ON_PAPER = 15
_ANSWER_ROWS = 4


def matrix_order(voice: Voice) -> list[int]:
    """Return the classes as every form of the matrix shows them."""
    if voice.keeps_order:
        return list(range(len(voice.labels)))
    if len(voice.labels) <= FEW_CLASSES:
        return voice.card.order
    return voice.confused_together


def matrix_heading(voice: Voice) -> Heading:
    """Beside the four cells of a class sought, this matrix needs telling apart."""
    is_second = voice.card.task.seeks_class
    return Heading(voice.titled("The whole matrix" if is_second else "The confusion matrix"))


def numbered(voice: Voice) -> list[Block]:
    return [matrix_heading(voice), compact_matrix(voice, matrix_order(voice))]


def picture(voice: Voice, side: float) -> Chart:
    """Its marked row is the class sought, else the one furthest behind."""
    card = voice.card
    marked = card.sought
    if marked is None and card.clear_laggards:
        marked = card.clear_laggards[0].class_index
    return matrix_picture(voice, matrix_order(voice), marked, side)


def list_title(voice: Voice, most: int | None = None) -> str:
    return "Each grade" if voice.lists_by_grade(most) else "Each class, weakest first"


def weakest(voice: Voice, most: int) -> list[Block]:
    """Return nothing where there is room for none."""
    if most <= 0:
        return []
    classes = len(voice.card.weakest_first)
    if classes <= most:
        return [Heading(list_title(voice, most)), class_bars(voice, most)]
    return [Heading(f"The {most} weakest of the {classes:,} classes"), class_bars(voice, most)]


def mix_ups(voice: Voice, most: int) -> list[Block]:
    """Return nothing where there are no mistakes, or there is room for none."""
    if not voice.card.confusion.wrong or not most:
        return []
    return [Heading(voice.titled("The commonest mix-ups")), mix_up_list(voice, most)]


def why_accuracy_differs(voice: Voice) -> list[Block]:
    """Among many classes, accuracy's parts are worth a chart only where their sizes mislead."""
    if len(voice.labels) > FEW_CLASSES and not overview.mix_lifts_accuracy(voice.card):
        return []
    return overview.why_accuracy_differs(voice)


def answers_title(voice: Voice, index: int) -> str:
    cases = voice.card.confusion.actual[index]
    label = voice.label(index)
    if voice.card.confusion.unsure[index]:
        whole = voice.card.confusion.whole.actual[index]
        return f"What it says for {label}, where it answers {cases:,} of {whole:,}"
    if not cases:
        return f"Nothing here is actually {label}"
    if cases == 1:
        return f"What it says for the one that is {label}"
    return f"What it says for {the_number(cases)} that are {label}"


def answers(voice: Voice, index: int) -> list[Block]:
    """Return the chart that goes under `answers_title`, if the class has any cases."""
    return [answer_bars(voice, index, _ANSWER_ROWS)] if voice.card.confusion.actual[index] else []
