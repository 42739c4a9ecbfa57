"""Words for the roles of columns, and for what a column of scores means."""

from core.choices.role_edits import Role
from core.dataset.scores import Basis, Score
from core.text import quoted

# The role that a column has.
ROLE_NAMES = {
    Role.TRUTH: "truth",
    Role.ANSWER: "model’s answer",
    Role.SCORE: "score",
    Role.COUNT: "count",
    Role.RIGHT: "right or wrong",
    Role.ID: "id",
    Role.MODEL: "model’s name",
}
# The roles that it can be given.
ROLE_OFFERS = {
    Role.TRUTH: "The truth",
    Role.ANSWER: "The model’s answer",
    Role.SCORE: "The model’s score",
    Role.OTHER_ANSWER: "Another model’s answer",
    Role.OTHER_SCORE: "Another score",
    Role.RIGHT: "Whether the answer was right",
    Role.COUNT: "The number of cases",
    Role.ID: "An id",
    Role.MODEL: "The model’s name",
    Role.UNUSED: "Not used",
}
_BASES = {
    Basis.HEADER: "as its header says",
    Basis.CHOSEN: "as was chosen",
    Basis.OWN_ANSWERS: "as the model’s own answers show",
    Basis.CONFIDENCE: "as it was worked out from the model’s confidence in its own answer",
    Basis.DIFFERENCE: "as it is the score for that class less the score for the other",
    Basis.SUM: "as it is the sum of the probabilities of those grades",
    Basis.CONVENTION: "as is the convention",
}


def score_title(score: Score) -> str:
    if score.basis is Basis.DIFFERENCE:
        return f"the lead of {quoted(score.column)} over the other class’s score"
    if score.is_derived:
        return f"the probability worked out from {quoted(score.column)}"
    return quoted(score.column)


def score_direction(score: Score, class_name: str) -> str:
    """Say which class a high score points to, and how that is known."""
    direction = f"{quoted(class_name)}, {_BASES[score.basis]}"
    return f"{direction}; 50% is shown as 0.5" if score.from_percentages else direction
