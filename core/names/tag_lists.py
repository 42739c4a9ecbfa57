"""Cells that list several tags: how a column separates them, and the tags of each cell."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass

from core.names.numbers import looks_numeric
from core.names.spelling import is_missing

SPACE = " "
_SURE_SEPARATORS = (";", "|", "\n", "\t", "#", ",")
_JOINING_WORDS = ("+", "&", "/")  # one such label, as "mixed" might be, is a class of its own
_SEPARATORS = (*_SURE_SEPARATORS, *_JOINING_WORDS)
_LIST = re.compile(r"\[(.*)\]|\{([^:]*)\}|\((['\"].*)\)|c\((.*)\)|set\(()\)|\(()\)", re.DOTALL)
_QUOTED = re.compile(r"""'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*\"""")
_FLAGS = {"0": False, "1": True, "0.": False, "1.": True, "0.0": False, "1.0": True}
_FEWEST_LISTS_WITHOUT_LONE_TAGS = 20


def _listed(cell: str) -> list[str] | None:
    """Return the items of a list as Python, JSON, NumPy or R print it."""
    match = _LIST.fullmatch(cell)
    if not match:
        return None
    inside = "".join(match.groups("")).strip()
    if items := _QUOTED.findall(inside):
        return [_unescaped(item) if "\\" in item else item[1:-1] for item in items]
    is_numbers = all(map(looks_numeric, inside.split()))
    return _parts(inside, SPACE if is_numbers and "," not in inside else ",")


def _unescaped(item: str) -> str:
    with suppress(ValueError, SyntaxError):
        return str(ast.literal_eval(item))
    return item[1:-1]


def _parts(cell: str, separator: str) -> list[str]:
    return list(filter(None, map(str.strip, cell.split(separator))))


def _are_flags(cells: Iterable[str]) -> bool:
    """Whether every list has a 0 or a 1 for each tag. Alone, "[0, 1]" may name two tags."""
    lengths = set()
    for cell in cells:
        if (items := _listed(cell.strip())) is not None:
            if not all(item in _FLAGS for item in items):
                return False
            lengths.add(len(items))
    return len(lengths) == 1 and lengths != {1}


@dataclass(frozen=True)
class Splitter:
    """With no separators, it takes apart only lists in brackets."""

    separators: tuple[str, ...] = ()
    whole: frozenset[str] = frozenset()  # labels that merely hold a separator
    reads_flags: bool = False

    def tags_in(self, cell: str) -> list[str]:
        cell = cell.strip()
        items = _listed(cell)
        if items is not None and self.reads_flags:
            return [str(place) for place, item in enumerate(items) if _FLAGS[item]]
        if items is not None:
            return items
        if not cell or not self.separators:
            return [cell] if cell else []
        tags = self._split(cell, self.separators[0])
        for separator in self.separators[1:]:
            tags = [part for tag in tags for part in self._split(tag, separator)]
        return tags

    def _split(self, text: str, separator: str) -> list[str]:
        return [text] if text.casefold() in self.whole else _parts(text, separator)


def splitter_for(cells: Collection[str], is_sure: bool = False) -> Splitter:
    """Find the separators among the cells of the truth and the answers.

    `is_sure` is the user's word that there are tags, which only a space still has to be earned by.
    """
    plain = _plain(cells)
    separators = []
    whole: set[str] = set()
    for separator in _SEPARATORS:
        is_given = is_sure and separator in _SURE_SEPARATORS and any(separator in c for c in plain)
        if is_given or _separates(separator, plain):
            separators.append(separator)
            whole |= set() if is_given else _kept_whole(separator, plain)
    if not separators and is_sure and _separates(SPACE, plain):
        separators.append(SPACE)
    return Splitter(tuple(separators), frozenset(whole), _are_flags(cells))


def spaces_may_separate(cells: Iterable[str]) -> bool:
    return _separates(SPACE, _plain(cells))


def may_be_a_list(label: str) -> bool:
    return any(separator in label for separator in _SURE_SEPARATORS) and not looks_numeric(label)


def lists_tags(cells: Collection[str]) -> bool:
    """Whether some of a column's cells give several tags."""
    splitter = splitter_for(cells)
    return any(len(splitter.tags_in(cell)) > 1 for cell in cells)


def _plain(cells: Iterable[str]) -> list[str]:
    """They keep their order, in which many strings are far quicker to go through than in a set."""
    distinct = dict.fromkeys(cell.strip().casefold() for cell in cells)
    return [cell for cell in distinct if not _LIST.fullmatch(cell) and not is_missing(cell)]


def _separates(separator: str, cells: list[str]) -> bool:
    """The parts must also occur alone or, in a column of long lists, recur in any place."""
    split = {cell: _parts(cell, separator) for cell in cells if separator in cell}
    lists = [parts for parts in split.values() if len(set(parts)) > 1]
    if not lists or all(map(looks_numeric, split)):
        return False
    if len(lists) == 1 and separator in _JOINING_WORDS:
        return False
    alone = {cell for cell in cells if separator not in cell}
    alone.update(parts[0] for parts in split.values() if len(parts) == 1)
    if sum(map(alone.issuperset, lists)) * 2 > len(lists):
        return True
    if len(lists) < _FEWEST_LISTS_WITHOUT_LONE_TAGS or separator not in _SURE_SEPARATORS:
        return False
    first = {parts[0] for parts in lists}
    later = {part for parts in lists for part in parts[1:]}
    recur = sum(map(len, lists)) >= 2 * len(first | later)
    return recur and len(first & later) * 2 >= len(first)


def _kept_whole(separator: str, cells: list[str]) -> set[str]:
    """A label such as "health, safety" has parts that no other cell has."""
    if separator in _SURE_SEPARATORS and separator != ",":
        return set()
    split = {cell: _parts(cell, separator) for cell in cells}
    uses = Counter(part for parts in split.values() for part in set(parts))
    lists = {cell: parts for cell, parts in split.items() if len(parts) > 1}
    return {cell for cell, parts in lists.items() if all(uses[part] == 1 for part in parts)}
