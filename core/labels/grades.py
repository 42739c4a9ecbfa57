"""Whether the classes are grades, and joining them into "moderate or worse" and the rest."""

from collections.abc import Sequence
from dataclasses import replace

from core.choices.label_edits import OrderGrades, SeekGrades
from core.choices.model import LabelRules
from core.labels.classes import Classes, Joining, LabelClass
from core.labels.notes import GradesJoined, ReadAsGrades, TakenAsUnsure
from core.labels.scale import GradeScale
from core.names.declining import says_ungraded
from core.names.degrees import Ladder, Upwards, ladder_of
from core.names.spelling import comparable
from core.problems import Problem
from core.questions import offering_to_forget
from core.stats.grading import OFF_SCALE
from core.text import quoted, quoted_list

_FEWEST_GRADES = 3
_MOST_GRADES = 101


def with_scale(classes: Classes, rules: LabelRules, headers: Sequence[str]) -> Classes:
    """Give the classes their scale, if they have one. `headers` are those of the truth."""
    if rules.grades is None:
        ladder = _recognised(classes, rules.at_least, headers)
    else:
        ladder = _as_chosen(classes, rules.grades, headers)
    if ladder is None:
        return classes
    if rules.grades or not rules.order:  # else the user has said how to show them
        classes = _in_order(classes, _places(classes, ladder))
    places = _places(classes, ladder)
    labels, names = list(ladder.steps), list(ladder.steps)
    absent = [name for step, name in enumerate(names) if step not in places]
    others = []
    for member, place in zip(classes.proper, places, strict=False):
        if place == OFF_SCALE:
            others.append(member.name)
        else:
            labels[place], names[place] = member.label, member.name
    scale = GradeScale(tuple(labels), tuple(names), places, ladder.upwards, ladder.is_welcome)
    note = ReadAsGrades(scale.names, tuple(absent), tuple(others), bool(rules.grades))
    return replace(classes, scale=scale, notes=(*classes.notes, note))


def likely_order(classes: Classes, headers: Sequence[str]) -> tuple[str, ...]:
    """Return the order to offer: that of a known scale, else the classes as they are listed."""
    if classes.scale:
        return classes.scale.labels
    if ladder := _recognised(classes, "", headers):
        return ladder.steps
    labels = tuple(each.label for each in classes.proper if not says_ungraded(each.label))
    return labels if _FEWEST_GRADES <= len(labels) <= _MOST_GRADES else ()


def _recognised(classes: Classes, at_least: str, headers: Sequence[str]) -> Ladder | None:
    """Every true class must be a grade. An answer that is none stays off the scale."""
    true = set(classes.of_truth.values())
    members = [each for each in enumerate(classes.proper) if not says_ungraded(each[1].label)]
    if len(members) > _MOST_GRADES:
        return None
    named = [at_least] if at_least and classes.find(at_least) is None else []
    for words in (
        {index: member.label for index, member in members},
        {index: member.name for index, member in members},
    ):
        steps = [word for index, word in words.items() if index in true]
        ladder = ladder_of(steps, headers) if steps else None
        if ladder is None:
            continue
        for word in [word for index, word in words.items() if index not in true] + named:
            if longer := ladder_of([*steps, word], headers):
                steps, ladder = [*steps, word], longer
        if len(steps) >= (2 if at_least else _FEWEST_GRADES):
            return ladder
    return None


def _as_chosen(classes: Classes, order: tuple[str, ...], headers: Sequence[str]) -> Ladder | None:
    if not order:
        return None
    found = [classes.find(label) for label in order]
    steps: dict[int | str, str] = {}  # grades that were merged are one step
    for label, index in zip(order, found, strict=True):
        steps.setdefault(comparable(label) if index is None else index, label)
    unplaced = [
        classes.names[index]
        for index in sorted(set(classes.of_truth.values()))
        if index not in found and not says_ungraded(classes.members[index].label)
    ]
    # Both a class without a step and a step without a class: likely a slip, or other data.
    if unplaced and None in found:
        with offering_to_forget(OrderGrades(None), '--order A,B,C, or --order "" for none'):
            raise Problem(
                f"The order of the grades leaves out {quoted_list(unplaced, 10)}.",
                f"It has {quoted_list(order, 20)}.",
            )
    labels = tuple(steps.values())
    if len(labels) < 2 or all(index is None for index in found):
        return None
    known = ladder_of(labels, headers)
    if known and tuple(step for step in known.steps if step in labels) == labels:
        return known._replace(steps=labels)
    return Ladder(labels, Upwards.HIGHER)


def _places(classes: Classes, ladder: Ladder) -> tuple[int, ...]:
    steps: dict[int | None, int] = {}
    for step, label in enumerate(ladder.steps):
        steps.setdefault(classes.find(label), step)
    steps.pop(classes.unsure, None)
    return tuple(steps.get(index, OFF_SCALE) for index in range(len(classes.members)))


def _in_order(classes: Classes, places: tuple[int, ...]) -> Classes:
    order = sorted(range(len(places)), key=lambda at: (places[at] == OFF_SCALE, places[at]))
    moves = [order.index(index) for index in range(len(order))]
    return _regrouped(classes, [classes.members[index] for index in order], moves)


def _regrouped(classes: Classes, members: Sequence[LabelClass], moves: Sequence[int]) -> Classes:
    return replace(
        classes,
        members=tuple(members),
        of_truth={spelling: moves[index] for spelling, index in classes.of_truth.items()},
        of_answer={spelling: moves[index] for spelling, index in classes.of_answer.items()},
        unsure=None if classes.unsure is None else moves[classes.unsure],
    )


def joined_from(classes: Classes, at_least: str) -> Classes:
    """Return the grades from one up, then those below, then any classes that are no grade."""
    with offering_to_forget(SeekGrades(""), '--at-least GRADE, or --at-least "" for none'):
        scale, step = _step_of(classes, at_least)
    moves = []
    others: list[LabelClass] = []
    spellings: tuple[list[str], list[str]] = ([], [])
    for member, place in zip(classes.members, scale.places, strict=True):
        if place == OFF_SCALE:
            moves.append(len(spellings) + len(others))
            others.append(member)
        else:
            moves.append(int(place < step))
            spellings[moves[-1]].extend(member.spellings)
    names = (scale.from_step(step), scale.below_step(step))
    sides = [LabelClass(name, name, tuple(own)) for name, own in zip(names, spellings, strict=True)]
    note = GradesJoined(names[0], scale.names[step:], scale.names[:step])
    return replace(
        _regrouped(classes, [*sides, *others], moves),
        scale=None,
        joining=Joining(classes, step, tuple(moves)),
        notes=(note,),
    )


def ungraded_as_unsure(classes: Classes) -> Classes:
    """Make "ungradable" an unsure answer, and no true class. The classes must be joined."""
    assert classes.joining
    ungraded = [
        index
        for index, member in enumerate(classes.proper)
        if index > 1 and says_ungraded(member.label)
    ]
    if not ungraded:
        return classes
    kept = [index for index in range(len(classes.proper)) if index not in ungraded]
    unsure = [member for index, member in enumerate(classes.members) if index not in kept]
    moves = [kept.index(at) if at in kept else len(kept) for at in range(len(classes.members))]
    spellings = tuple(spelling for member in unsure for spelling in member.spellings)
    members = [*(classes.members[index] for index in kept), replace(unsure[0], spellings=spellings)]
    regrouped = _regrouped(classes, members, moves)
    note = TakenAsUnsure(tuple(classes.members[index].label for index in ungraded))
    is_said = len(kept) in regrouped.of_answer.values()
    return replace(
        regrouped,
        of_truth={each: index for each, index in regrouped.of_truth.items() if index < len(kept)},
        unsure=len(kept),
        joining=classes.joining._replace(moves=tuple(moves[at] for at in classes.joining.moves)),
        notes=(*classes.notes, note) if is_said else classes.notes,
    )


def _step_of(classes: Classes, label: str) -> tuple[GradeScale, int]:
    scale = classes.scale
    if scale is None:
        raise Problem(
            f"To look for {quoted(label)} and above, the classes must be grades.",
            "Give their order, lowest first: on the Data page, or with --order.",
        )
    index = classes.find(label)
    steps = {comparable(each): step for step, each in enumerate(scale.labels)}
    step = steps.get(comparable(label), OFF_SCALE) if index is None else scale.places[index]
    known = f"From the lowest up, the grades are {quoted_list(scale.names, 20)}."
    if step == OFF_SCALE:
        raise Problem(f"There is no grade {quoted(label)}.", known)
    if step == 0:
        raise Problem(f"Every grade is at least {quoted(label)}.", known)
    return scale, step
