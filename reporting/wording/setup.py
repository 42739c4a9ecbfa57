"""Words for the set-up screen: what a reading gives, and what to do when a column is lacking."""

from typing import NamedTuple

from core.choices.model import Checked
from core.choices.role_edits import AssignRole, Role
from core.labels.unknown import PairingQuestion
from core.review import Review
from core.setup import Setup
from core.text import counted, quoted, quoted_list
from reporting.wording.columns import ROLE_OFFERS
from reporting.wording.nouns import Noun
from reporting.wording.numbers import percent


class Explained(NamedTuple):
    title: str
    detail: str


ROLE_FIELDS = {
    Role.TRUTH: Explained("The truth", "What each case really was."),
    Role.RIGHT: Explained("Right or wrong", "Whether each answer was right."),
    Role.ANSWER: Explained("The model’s answer", "What the model said it was."),
    Role.SCORE: Explained("The model’s score", "How sure it was, if you know."),
}
SOUGHT_FIELD = Explained("Looking for", "Which are you trying to find?")
LEAVE_IT = "Leave it: it counts as wrong"

LACKING = {
    Role.TRUTH: Explained(
        "Without the truth, a model cannot be judged",
        "Its answers have to be compared with what really happened. There are five ways on.",
    ),
    Role.ANSWER: Explained(
        "Without the model’s answers, there is nothing to judge",
        "The truth has to be compared with what the model said. There are four ways on.",
    ),
}
OTHER_FILE = {
    Role.TRUTH: "The truth is in another file. The two are matched by an id that both have.",
    Role.ANSWER: "The answers are in another file. The two are matched by an id that both have.",
}
OTHER_COLUMN = {
    Role.TRUTH: "Someone marked each answer right or wrong. With two classes, that is enough.",
    Role.ANSWER: "The model gave a number for each case, such as a probability. That is enough.",
}
NOBODY_CHECKED = "Nobody has checked yet. A random sample, checked by a person, is enough."
NO_TRUTH_YET = Explained(
    "Has nobody checked the model’s answers yet?",
    "A person can check a random sample in a spreadsheet. That gives figures for the whole file.",
)
FOUR_COUNTS = "You know how many were found, missed, false alarms and rightly ruled out."
ASK_FOR_IT = "Someone else has it. You could send them this:"
REQUESTS = {
    Role.TRUTH: (
        "Could you send me the model’s results as a spreadsheet or CSV file, with one row for each "
        "case? I need an id, what the model said, its score if it has one, and what the case "
        "really turned out to be. Please include the cases that it did not flag, and only cases "
        "that it was not trained on."
    ),
    Role.ANSWER: (
        "Could you run the model on these cases, and send me a spreadsheet or CSV file with one "
        "row for each? I need the case’s id, what the model said, and its score if it has one. "
        "Please include the cases that it does not flag, and tell me if it was trained on any."
    ),
}


def opening_words(setup: Setup) -> Explained:
    if setup.refusal:
        return Explained(
            "This reading gives no results yet",
            "Change a column’s role or how the file is read, or add another file.",
        )
    if setup.may_lack_truth:
        return Explained(
            "Does your file say what really happened?",
            "The column guessed as the truth has none of the labels that the model gives, so these "
            "results may mean nothing. Check it, or press “I don’t have this”.",
        )
    if setup.has_only_answers:
        return Explained(
            "Does your file say what really happened?",
            f"No column is named as the truth, so {quoted(setup.in_use.truth)} is a guess. If it "
            "only describes the case, the results mean nothing.",
        )
    if setup.has_guesses:
        return Explained(
            "Is this the right way to read your file?",
            "The file leaves some things open. Check what is marked “guessed”, and change what "
            "is wrong.",
        )
    return Explained(
        "Is this the right way to read your file?",
        "Change whatever is wrong, or go on to the results.",
    )


def outcome(review: Review) -> str:
    """Write "412 cases in 2 classes; the model is right on 88%"."""
    noun = Noun.typed(review.choices.noun)
    if review.dataset.holds_decisions and (tags := review.focus.tag_figures):
        exact = tags.exact_match
        sizes = f"{noun.count(exact.counted.whole)} with {counted(len(tags.names), 'tag', 'tags')}"
        return f"{sizes}; every tag is right on {percent(exact.value, 0)}."
    cases = counted(review.focus.confusion.counted.whole.total, noun.one, noun.many)
    classes = counted(sum(1 for size in review.dataset.class_sizes if size), "class", "classes")
    if review.dataset.design.checked is not Checked.ALL:
        return f"The truth was checked for {cases}."
    shares = [model.confusion.accuracy for model in review.models]
    lowest = percent(min(shares), 0)
    highest = percent(max(shares), 0)
    span = lowest if lowest == highest else f"{lowest} to {highest}"
    if len(shares) == 1:
        line = f"{cases} in {classes}; the model is right on {span}."
    else:
        line = f"{cases} in {classes}; the {len(shares)} models are right on {span}."
    if left_out := review.dataset.rows_left_out:
        line += f" {counted(left_out, 'row is', 'rows are')} left out."
    return line


def role_offer(edit: AssignRole) -> str:
    """Among several models, say whose column would be replaced."""
    if edit.instead_of:
        return f"{ROLE_OFFERS[edit.role]}, in place of {quoted_list(edit.instead_of, 1)}"
    return ROLE_OFFERS[edit.role]


def several_columns(names: tuple[str, ...]) -> str:
    return f"{len(names):,} columns: {names[0]} to {names[-1]}"


def pairing_words(question: PairingQuestion) -> Explained:
    """The answers are listed beside these words, and so need not be named in them."""
    if len(question.answers) == 1:
        return Explained(question.what, question.advice)
    title = f"Which class does the model mean by each of these {len(question.answers):,} answers?"
    detail = "They are not written as the classes in the truth are."
    unclear = sum(not answer.suggestion for answer in question.answers)
    if not unclear:
        return Explained(title, f"{detail} Each starts at the class that seems likeliest.")
    return Explained(
        title,
        f"{detail} For {unclear:,} of them no class seems likely, and an answer with no class "
        "counts as wrong.",
    )


def answer_field_name(label: str) -> str:
    return f"The answer {quoted(label)} means"


def unknown_answers_words(answers: int) -> Explained:
    if answers == 1:
        title = "The model gives an answer that is not one of the classes"
    else:
        title = f"The model gives {answers:,} answers that are not among the classes"
    return Explained(title, "Until an answer is merged with a class, it counts as wrong.")
