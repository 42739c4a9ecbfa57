"""The promises in docs/architecture.md that no linter holds."""

import ast
import dataclasses
import inspect
from collections import Counter
from importlib import import_module
from pathlib import Path

import core.review  # noqa: F401 (which brings in every note)
from core.choices.edits import Edit
from core.choices.saved_format import SAVED_NAMES
from core.notes import Doubt, Note
from reporting.wording.notes.words import words_for

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    names = Counter()
    for folder in ("core", "reporting", "gui"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.parse(path.read_text(encoding="utf-8")).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    names[node.name] += 1
    assert [name for name, uses in names.items() if uses > 1] == []


def test_every_note_has_words():
    kinds = {*Note.__subclasses__(), *Doubt.__subclasses__()} - {Doubt}
    assert len(kinds) > 30
    assert kinds - set(words_for.registry) == set()


def test_every_choice_has_a_saved_name():
    for record, names in SAVED_NAMES.items():
        assert sorted(names.values()) == sorted(field.name for field in dataclasses.fields(record))


def test_every_edit_has_a_name_for_undo():
    for path in (ROOT / "core" / "choices").glob("[a-z]*.py"):
        import_module(f"core.choices.{path.stem}")
    kinds = Edit.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    unnamed = [
        kind for kind in kinds if not inspect.isabstract(kind) and not vars(kind).get("called")
    ]
    assert len(kinds) > 30
    assert unnamed == []
