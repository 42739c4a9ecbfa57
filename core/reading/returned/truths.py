"""What a checker meant by what they typed."""

import re
from collections.abc import Sequence

from core.names import vocabulary
from core.names.headers import tokens
from core.names.spelling import comparable, is_missing, spelling_key
from core.reading.returned.record import NO_TAGS, TAG_SEPARATOR

_NOT_KNOWING = {"notsure", "dontknow", "donotknow", "idontknow", "canttell", "cannottell", "skip"}
_NO_TRUTH = vocabulary.NOT_YET_KNOWN | vocabulary.DECLINING | _NOT_KNOWING
_YES_AND_NO = {"0", "1"}
_SHORTEST_MISTYPED = 4  # letters; shorter words are often one slip from another word


class PickedFrom:
    """The list that the checker was given."""

    def __init__(self, labels: Sequence[str], has_tags: bool) -> None:
        self._has_tags = has_tags
        self._labels = {spelling_key(label): label for label in labels}
        by_meaning = {comparable(label): label for label in labels}
        self._yes_and_no = by_meaning if by_meaning.keys() <= _YES_AND_NO else {}

    def truth_in(self, cell: str) -> str:
        """Return the list's own spelling where there is one, and "" for not knowing."""
        if label := self._listed(cell):
            return label
        if self._has_tags and spelling_key(cell) == "none":
            return NO_TAGS
        if is_missing(cell) or "?" in cell or "".join(tokens(cell)) in _NO_TRUTH:
            return ""
        truths = (self._listed(each) or self._meant(each) or each for each in self._parts(cell))
        return TAG_SEPARATOR.join(truths)

    def holds(self, cell: str) -> bool:
        return all(map(self._listed, self._parts(cell)))

    def _parts(self, cell: str) -> list[str]:
        if not self._has_tags:
            return [cell.strip()]
        parts: list[str] = []
        for part in re.split(r"[;|\n]", cell):
            parts += [part] if self._listed(part) else part.split(",")
        return [part.strip() for part in parts if part.strip()]

    def _listed(self, word: str) -> str | None:
        return self._labels.get(spelling_key(word)) or self._yes_and_no.get(comparable(word))

    def _meant(self, word: str) -> str | None:
        """Return the only label that a word is the initial of, or one slip away from."""
        typed = spelling_key(word)
        near = [key for key in self._labels if _is_initial(typed, key) or _is_slip(typed, key)]
        return self._labels[near[0]] if len(near) == 1 else None


def _is_initial(typed: str, label: str) -> bool:
    return typed == label[:1] and typed.isalpha() and typed not in ("y", "n")  # yes and no


def _is_slip(typed: str, label: str) -> bool:
    """One letter added, dropped, changed or swapped.

    Not the first, which parts "typical" from "atypical", nor in a code such as "type b".
    """
    words = typed.split(), label.split()
    if len(words[0]) != len(words[1]):
        return "".join(words[0]) == "".join(words[1])
    differing = [pair for pair in zip(*words, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return False
    shorter, longer = sorted(differing[0], key=len)
    if len(longer) < _SHORTEST_MISTYPED or shorter[0] != longer[0]:
        return False
    if not (shorter + longer).isalpha():
        return False
    at = next(at for at in range(len(longer)) if shorter[at : at + 1] != longer[at])
    before, after = longer[:at], longer[at + 1 :]
    dropped = before + after
    changed = before + shorter[at : at + 1] + after
    swapped = before + after[:1] + longer[at] + after[1:]
    return shorter in (dropped, changed, swapped)
