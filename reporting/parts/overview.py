"""The figures of the Summary page and of page one, each under its heading."""

from core.analysis.scorecard import Scorecard
from core.stats.measures import RECALL
from core.text import capital, number, the_number
from reporting.charts.accuracy import accuracy_bar
from reporting.charts.bars import five_measures
from reporting.charts.tree import count_tree
from reporting.deck import Slide
from reporting.document import Block, Heading, Panel, Paragraph
from reporting.wording.numbers import percent, percentage_points
from reporting.wording.voice import Voice

_FEW_POINTS = 0.05
_HIGH_ACCURACY = 0.75
_EVEN_ENOUGH = 0.9  # the smallest class, as a share of the largest
_HOW_TO_READ_THE_BAR = (
    "In the bar, each class is as wide as its share of the whole. "
    "Blue is right and orange is wrong, so accuracy is the share of the bar that is blue."
)


def tree(voice: Voice, flat: bool = False) -> list[Block]:
    return [Heading(f"What happened to {voice.all_the_cases}"), count_tree(voice, flat)]


def measures(voice: Voice) -> list[Block]:
    title = "Accuracy beside the four measures that it can hide"
    if voice.card.abstains:
        title = f"The five measures, of {voice.all_the_cases}"
    return [Heading(title), five_measures(voice)]


def why_accuracy_differs(voice: Voice) -> list[Block]:
    card = voice.card
    if len(card.confusion.true_classes) < 2:
        return []
    looks_high = mix_lifts_accuracy(card)
    sentences = [_how_accuracy_weighs(voice), _cost_of_weakest(voice, looks_high)]
    return [
        Heading("Why accuracy looks so high" if looks_high else "What accuracy is made of"),
        Paragraph(" ".join(filter(None, sentences))),
        accuracy_bar(voice),
    ]


def accuracy_slide(voice: Voice) -> Slide:
    """Say the same as `why_accuracy_differs`, with its first sentence as the title."""
    heading, in_full, bar = why_accuracy_differs(voice)
    cost = _cost_of_weakest(voice, mix_lifts_accuracy(voice.card))
    blocks: list[Block] = [Paragraph(cost)] if cost else []
    blocks.append(Panel([heading, bar]))
    return Slide(_how_accuracy_weighs(voice), blocks, [str(in_full), _HOW_TO_READ_THE_BAR])


def mix_lifts_accuracy(card: Scorecard) -> bool:
    """Whether accuracy is high, and hides a class because that is at most half the commonest."""
    if not card.laggard or not card.surely_flatters or card.confusion.accuracy < _HIGH_ACCURACY:
        return False
    sizes = card.confusion.actual
    return 2 * sizes[card.laggard.class_index] <= sizes[card.shortcut]


def _how_accuracy_weighs(voice: Voice) -> str:
    confusion = voice.card.confusion
    commonest = confusion.actual[voice.card.shortcut]
    rarest = min(confusion.actual[index] for index in confusion.true_classes)
    if rarest >= _EVEN_ENOUGH * commonest:
        return "The classes are about equal in size, so accuracy weighs them about alike."
    share = percent(commonest / confusion.total, 0)
    label = voice.label(voice.card.shortcut)
    if len(confusion.true_classes) == 2 or 2 * commonest > confusion.total:
        return f"Accuracy counts every {voice.noun.one} alike, and {share} of them are {label}."
    return f"Accuracy weighs each class by its size, up to {share} for {label}."


def _cost_of_weakest(voice: Voice, looks_high: bool) -> str:
    """Say how many points of accuracy the weakest class's mistakes cost, if it has any."""
    weakest = voice.card.laggard or voice.card.weakest
    mistakes = weakest.rate.complement.part
    if not mistakes:
        return ""
    share = mistakes / voice.card.confusion.total
    points = percentage_points(share)
    if looks_high and share < _FEW_POINTS:
        points = f"only {points}"
    label = voice.label(weakest.class_index)
    if weakest.measure is RECALL and mistakes == 1:
        return f"The one mistake on {label} costs it {points}."
    if weakest.measure is RECALL:
        return f"{capital(the_number(mistakes))} mistakes on {label} cost it {points}."
    if mistakes == 1:
        return f"Wrongly saying {label} once costs it {points}."
    return f"Wrongly saying {label} {number(mistakes)} times costs it {points}."
