"""The colour of a filled cell, in every form of the whole matrix."""

from core.analysis.scorecard import Scorecard
from core.stats.grading import OFF_SCALE
from reporting.palette import Ink, Tint, shade, shade_by_distance


def class_fill(card: Scorecard, truth: int, answer: int, cases: int) -> Tint:
    """A wrong grade is darker the further out it is. Other cells go by their share of the row."""
    scale = card.task.scale
    if scale is None or truth == answer:
        return shade(truth == answer, cases / card.confusion.actual[truth])
    true, said = scale.places[truth], scale.places[answer]
    if OFF_SCALE in (true, said):
        return Tint(Ink.NEUTRAL, 0.5)
    return shade_by_distance(abs(said - true))
