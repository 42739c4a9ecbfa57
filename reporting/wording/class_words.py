"""What a class and its members are called, where there is a better word than its label."""

from typing import NamedTuple

from core.analysis.negation import negation_of
from core.dataset.tagging import PRESENT
from core.names.subjects import says_no, says_yes, subject_of
from core.review import Review
from core.text import isolated, quoted, tidy
from reporting.wording.nouns import Noun


class Members(NamedTuple):
    """The words for the cases of one class, each to follow the word in its comment."""

    one: str  # "the only"
    many: str  # a number
    those: str  # "of"
    none: str  # "finds"

    @staticmethod
    def that_are(label: str) -> "Members":
        many = f"that are {label}"
        return Members(f"one that is {label}", many, f"those {many}", f"none {many}")

    @staticmethod
    def called(noun: Noun) -> "Members":
        return Members(noun.one, noun.many, f"the {noun.many}", f"none of the {noun.many}")


class ClassWords(NamedTuple):
    """Better words for the class of that `name`."""

    name: str
    label: str
    members: Members | None = None


def class_words(review: Review, case: Noun) -> tuple[ClassWords, ...]:
    if review.dataset.holds_decisions:
        return (ClassWords(PRESENT, PRESENT, Members.called(Noun("true tag", "true tags"))),)
    found = {words.name: words for words in _by_subject(review, case)}
    if noun := tidy(sought_noun(review)).strip("/ "):
        assert review.focus.sought_class is not None
        name = review.dataset.classes.names[review.focus.sought_class]
        label = found[name].label if name in found else name
        typed = Noun.typed(noun, one_of_unknown=f"one of the {noun}")
        members = Members.called(Noun(isolated(typed.one), isolated(typed.many)))
        found[name] = ClassWords(name, label, members)
    return tuple(found.values())


def sought_noun(review: Review) -> str:
    """Return the user's word for those sought, unless it was given for another class."""
    report = review.choices.report
    index = review.focus.sought_class
    if index is None or not report.sought_noun_for:
        return ""
    names = (review.dataset.classes.members[index].label, review.choices.sought)
    return report.sought_noun if report.sought_noun_for in names else ""


def _by_subject(review: Review, case: Noun) -> list[ClassWords]:
    """Under a header such as "Churn", 1 is "Churn" and 0 is "not Churn"."""
    names = review.dataset.classes.names
    if len(names) != 2:
        return []
    yes, no = names if says_yes(names[0]) else reversed(names)
    if not says_yes(yes) or not says_no(no):
        return []
    roles = review.dataset.roles_in_use
    subject = subject_of(roles.truth, (*roles.answers, *roles.scores))
    if not subject:
        return []
    noun = Noun(f"{quoted(subject)} {case.one}", f"{quoted(subject)} {case.many}")
    return [ClassWords(yes, subject, Members.called(noun)), ClassWords(no, negation_of(subject))]
