"""Buttons and links that give a page what it lacks."""

from functools import partial
from typing import NamedTuple

from core.choices.edits import SeekClass
from core.choices.label_edits import SeekGrades
from core.dataset.spare_for_groups import columns_to_group_by
from core.names.numbers import looks_numeric
from core.review import Review
from core.shapes.cases import Cases
from core.text import quoted
from gui.pages.page import Desk
from gui.widgets.invitation import Offers
from reporting.document import Link
from reporting.places import Place
from reporting.wording.voice import Voice

_MOST_CLASSES_OFFERED = 3
_CELLS_GLANCED_AT = 20
_REQUEST_FOR_SCORES = (
    "Could you send the model’s results again, with one row for each case and the score or "
    "probability that the model gave it? With more than two classes, I need a column of "
    "probabilities for each class. I would like to see what other cut-offs would do."
)


class Unlocking(NamedTuple):
    offers: Offers
    request: str = ""


def classes_to_seek(review: Review) -> list[Link]:
    """Return links that each look for one of the weakest classes, or for a grade or worse."""
    voice = Voice.of(review)
    if scale := review.dataset.classes.scale:
        steps = range(1, len(scale.labels))[-_MOST_CLASSES_OFFERED:]
        return [
            Link(f"Look for {quoted(scale.from_step(step))}", SeekGrades(scale.labels[step]))
            for step in steps
        ]
    members = review.dataset.classes.members
    weakest = voice.card.weakest_first[:_MOST_CLASSES_OFFERED]
    return [Link(f"Look for {voice.label(at)}", SeekClass(members[at].label)) for at in weakest]


def _has_spare_numbers(cases: Cases) -> bool:
    spare = set(columns_to_group_by(cases)) - {plan.id for plan in cases.plans}
    for origin in cases.origins:
        for name, cells in origin.table.sample.items():
            if name in spare and any(map(looks_numeric, cells[:_CELLS_GLANCED_AT])):
                return True
    return False


def ways_to_scores(desk: Desk, review: Review) -> Unlocking:
    model = review.focus
    another_file: Offers = {"Use with another file…": desk.opener.use_with_another_file}
    if model.curve or review.dataset.tagging:
        return Unlocking(another_file)
    if model.predictions.scoring.by_class and not model.task.seeks_class:
        links = classes_to_seek(review)
        return Unlocking({link.label: partial(desk.follow, link.key) for link in links})
    if not _has_spare_numbers(model.cases):
        return Unlocking(another_file, _REQUEST_FOR_SCORES)
    choose = {"Choose the column of scores": partial(desk.follow, Place.DATA)}
    return Unlocking({**choose, **another_file}, _REQUEST_FOR_SCORES)
