"""The class sought: the user's, else the conventional one of two, else the rarer."""

from dataclasses import dataclass, replace

from core.choices.edits import SeekClass
from core.dataset.dataset import Dataset
from core.dataset.notes import RarerClassSought, SoughtClassAbsent
from core.labels.classes import LabelClass
from core.notes import Note
from core.problems import Problem
from core.questions import Question, Reply
from core.shapes.cases import TRUTH, Cases
from core.text import quoted


@dataclass(frozen=True)
class Sought:
    index: int | None  # None: every class counts alike
    notes: tuple[Note, ...] = ()


def with_class_sought(dataset: Dataset, chosen: str) -> Dataset:
    """Add the class sought to a file of one other class, such as a month without a fraud.

    With more classes, an unknown one is likelier to be a slip, and `find_sought` refuses it.
    """
    classes = dataset.classes
    if not chosen or len(classes.members) != 1 or classes.find(chosen) is not None:
        return dataset
    members = (*classes.members, LabelClass(chosen, chosen, (chosen,)))
    return replace(
        dataset,
        classes=replace(classes, members=members, scale=None),
        case_sets=tuple(_with_category(cases, chosen) for cases in dataset.case_sets),
        notes=(*dataset.notes, SoughtClassAbsent(chosen)),
    )


def _with_category(cases: Cases, name: str) -> Cases:
    frame = cases.frame.copy(deep=False)
    frame[TRUTH] = cases.truth.add_categories([name])
    models = []
    for model in cases.models:
        if model.answers is not None:
            model = replace(model, answers=model.answers.add_categories([name]))
        models.append(model)
    return replace(cases, frame=frame, models=tuple(models))


def find_sought(dataset: Dataset, chosen: str, ask: bool) -> Sought:
    """With `ask`, raise a question rather than take the rarer."""
    if dataset.tagging:
        return Sought(0)
    if chosen:
        index = dataset.classes.require(chosen, "--positive LABEL")
        if index == dataset.classes.unsure:
            raise Problem(
                f"{quoted(chosen)} is no class to look for: it is what the model says when unsure.",
                "Choose one of the true classes.",
                "--positive LABEL",
            )
        return Sought(index)
    if len(dataset.classes.proper) == 1:
        return Sought(0)
    if dataset.class_pair is None or dataset.conventional_class is not None:
        return Sought(dataset.conventional_class)
    sizes = dataset.class_sizes
    rarer, commoner = sorted(dataset.class_pair, key=lambda index: sizes[index])
    if ask:
        raise _which_is_sought(dataset, [rarer, commoner])
    note = RarerClassSought(dataset.classes.names[rarer], is_tie=sizes[rarer] == sizes[commoner])
    return Sought(rarer, (note,))


def _which_is_sought(dataset: Dataset, offered: list[int]) -> Question:
    replies = []
    for index in offered:
        member = dataset.classes.members[index]
        label = f"{member.name}  ({dataset.class_sizes[index]:,} in the file)"
        replies.append(Reply(label, SeekClass(member.label)))
    return Question(
        "Which are you trying to find?",
        "Recall and precision describe one class: the one that the model is there to pick out.",
        "--positive LABEL",
        replies,
        dataset.tables[0].preview,
    )
