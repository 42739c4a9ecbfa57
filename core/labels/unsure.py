"""The answers by which a model declines to name a class."""

from collections import Counter
from dataclasses import replace

from core.labels.spellings import LabelColumn, Spellings
from core.names.declining import sounds_unsure
from core.names.spelling import comparable
from core.problems import Problem
from core.text import quoted


def without_unsure(spellings: Spellings, chosen: tuple[str, ...] | None) -> Spellings:
    """Hide the answers that may mean "unsure", so that nobody is asked which class they name."""
    true_keys = set(spellings.truth.keys.values())
    hidden = _candidates(spellings, chosen) - true_keys
    answers = spellings.answers
    keys = {spelling: key for spelling, key in answers.keys.items() if key not in hidden}
    sizes = Counter(answers.sizes)
    for spelling in set(answers.keys) - set(keys):
        del sizes[spelling]
    return replace(spellings, answers=LabelColumn(sizes, keys)) if hidden else spellings


def unsure_keys(spellings: Spellings, chosen: tuple[str, ...] | None) -> list[str]:
    """Return the keys of the unsure answers, the commonest first. With None they are guessed."""
    true_keys = set(spellings.truth.keys.values())
    sizes = spellings.answers.key_sizes
    keys = _candidates(spellings, chosen)
    if chosen is None and len(true_keys & set(sizes)) < 2:
        return []
    for label in chosen or ():
        if spellings.key_of(label) in true_keys:
            raise Problem(
                f"{quoted(label)} cannot mean “unsure”, because some cases actually are that.",
                "Take it as a class, or mark it as missing to leave those rows out.",
                '--unsure ""',
            )
    return sorted(keys - true_keys, key=lambda key: (-sizes[key], key))


def _candidates(spellings: Spellings, chosen: tuple[str, ...] | None) -> set[str]:
    """A chosen word that this file lacks is no fault: this month the model may always be sure."""
    wanted = {comparable(word) for word in chosen or ()}
    keys = set()
    for spelling, key in spellings.answers.keys.items():
        label = spellings.bare[spelling]
        if sounds_unsure(label) if chosen is None else comparable(label) in wanted:
            keys.add(key)
    return keys
