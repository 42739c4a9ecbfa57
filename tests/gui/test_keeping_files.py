"""Two windows on one review, closing during a save, and replacing a file."""

import threading

import pytest

from core.choices import saved
from gui.shell.window import MainWindow
from tests.gui.user import User


@pytest.fixture
def review(user, sample, tmp_path):
    user.drop(sample("invoices"))
    user.shortcut("Ctrl+S")
    user.choose_file(path := tmp_path / "march.plainscore")
    return path


@pytest.fixture
def other(user):
    person = User(MainWindow())
    yield person
    person.window.session.shut_down()
    person.window.deleteLater()
    person.breathe()


@pytest.fixture
def slow_disk(monkeypatch):
    """Saving waits until this is set."""
    may_finish = threading.Event()
    save = saved.save

    def slowly(*arguments, **options):
        may_finish.wait(60)
        save(*arguments, **options)

    monkeypatch.setattr(saved, "save", slowly)
    yield may_finish
    may_finish.set()


def write_notes(user, text):
    user.go("Report")
    user.type("Your notes", text)


def notes_in(path):
    return saved.load(path).choices.report.notes


def test_two_windows_keep_each_others_notes(user, review, other):
    other.drop(review)
    write_notes(user, "First")
    write_notes(other, "Second")
    user.shortcut("Ctrl+S")
    other.shortcut("Ctrl+S")
    assert "changed in another window" in other.sees
    other.press("Save mine as a copy")
    copy = review.with_name("march 2.plainscore")
    assert (notes_in(review), notes_in(copy)) == ("First", "Second")
    for person in (user, other):
        write_notes(person, "Later")
        person.shortcut("Ctrl+S")
        assert person.dialog is None
    assert (notes_in(review), notes_in(copy)) == ("Later", "Later")


def test_closing_stops_when_the_review_changed_elsewhere(user, review):
    write_notes(user, "Mine")
    review.write_text(newer := review.read_text().replace('"version": 2', '"version": 9'))
    user.shortcut("Ctrl+W")
    user.press("Save the review")
    user.press("Cancel")
    assert (review.read_text(), user.window.session.choices.report.notes) == (newer, "Mine")


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_closing_again_during_the_save(user, review, slow_disk, keys):
    write_notes(user, "Kept")
    user.shortcut(keys)
    user.press("Save the review", wait=False)
    user.shortcut(keys, wait=False)
    assert user.dialog is None
    slow_disk.set()
    user.wait()
    assert notes_in(review) == "Kept"
    assert user.window.session.review is None or not user.window.isVisible()


def test_a_second_save_waits_for_the_first(user, review, slow_disk):
    write_notes(user, "Kept")
    user.shortcut("Ctrl+S", wait=False)
    user.shortcut("Ctrl+S", wait=False)
    slow_disk.set()
    user.wait()
    assert (user.dialog, notes_in(review)) == (None, "Kept")


@pytest.mark.parametrize(
    ("entry", "name", "start"),
    [
        ("Export PDF As", "old.pdf", b"%PDF"),
        ("Export All Figures", "old.xlsx", b"PK"),
        ("Save Review As", "old.plainscore", b"{"),
    ],
)
def test_a_file_is_replaced_only_once_confirmed(user, sample, file, entry, name, start):
    old = file("Mine", name)
    user.drop(sample("invoices"))
    user.menu(entry)
    user.choose_file(old.with_suffix(""))
    assert f"“{name}” already exists" in user.sees
    user.press("Choose another name")
    assert old.read_text() == "Mine"
    user.choose_file(old)
    user.press("Replace it")
    assert old.read_bytes().startswith(start)
