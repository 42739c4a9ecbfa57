"""No work is lost: the question at closing, the recovery copy, and a file's earlier choices."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from gui.shell.window import MainWindow
from gui.state.shelf import history_folder
from tests.gui.restarting import kill, start_again
from tests.gui.test_undo import ANIMALS, NOUN, SCORED
from tests.gui.user import User

ASKED = "Save this review first?"
TO_RECOVER = "Plainscore closed before you saved"
EARLIER = "You made choices for"
TWO_CLASSES = "actual,predicted\n" + "cat,cat\ndog,dog\ncat,dog\ndog,cat\n" * 5
UNCLEAR = "left,right\n" + "a,a\na,b\nb,b\nc,c\n" * 3
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and file modes")


def write_notes(user, data):
    user.drop(data)
    user.type(NOUN, "claims")
    user.go("Report")
    user.type("Your notes", "Ask the vendor")
    return user.window.session.choices


def close_unsaved(user):
    user.shortcut("Ctrl+W")
    user.press("Don’t save")


@pytest.mark.parametrize(
    "choose",
    [
        lambda user: user.type(NOUN, "claims"),
        lambda user: (user.go("Cut-off"), user.press("The best F1")),
        lambda user: (user.go("Groups"), user.pick("Group by", "site")),
        lambda user: (user.go("Data"), user.press("Move down")),
    ],
)
def test_closing_asks_after_any_choice_but_not_once_it_is_undone(user, file, choose):
    user.drop(file(SCORED))
    choose(user)
    user.drop(file(ANIMALS, "other.csv"))
    assert ASKED in user.sees
    user.press("Cancel")
    user.press("Undo")
    assert user.window.close()


def test_closing_asks_about_a_pasted_table(user, file):
    QApplication.clipboard().setText(ANIMALS)
    user.press("Paste a table")
    assert not user.window.close()
    assert ASKED in user.sees
    user.press("Cancel")
    user.menu("Use with Another File")
    user.choose_file(file(ANIMALS))
    assert ASKED in user.sees


def test_typed_counts_are_recovered(user):
    user.press("Type four counts…")
    for name in ("Found", "Missed", "False alarms", "Rightly ruled out"):
        user.type(name, "12")
    user.press("Explain them")
    kill(user)
    user.press("Recover it")
    assert user.window.session.review.focus.confusion.total == 48


def test_closing_asks_about_a_set_up_that_is_under_way(user, file):
    user.drop(file(UNCLEAR))
    user.pick("The truth", "right")
    assert not user.window.close()
    user.press("Go back")
    user.drop(file(ANIMALS, "other.csv"))
    user.press("Leave it")
    assert user.window.close()


def test_one_who_only_said_which_class_and_exported_is_not_asked(user, file):
    user.drop(file(TWO_CLASSES))
    assert user.is_setting_up
    user.key("Return")
    user.shortcut("Ctrl+E")
    assert user.window.close()
    start_again(user)
    assert TO_RECOVER not in user.sees


@pytest.mark.parametrize("changes", [False, True])
def test_a_set_up_is_asked_about_only_if_it_was_changed(user, file, changes):
    user.drop(file(UNCLEAR))
    if changes:
        user.pick("The truth", "right")
    user.press("Show the results")
    assert user.window.close() is not changes


def test_work_is_offered_after_a_kill_until_it_is_recovered(user, file):
    choices = write_notes(user, file(SCORED))
    kill(user)
    user.drop(file(ANIMALS, "other.csv"))
    assert user.window.session.review and not user.dialog
    user.press("Later")
    kill(user)
    user.press("Recover it")
    assert user.window.session.choices == choices
    assert TO_RECOVER not in user.sees
    kill(user)
    assert len(list(history_folder().glob("open-*.json"))) == 1
    user.press("Recover it")
    user.window.close()
    user.press("Don’t save")
    start_again(user)
    assert TO_RECOVER not in user.sees


def test_changes_to_a_saved_review_are_recovered_and_saved_to_it(user, file, tmp_path):
    write_notes(user, file(SCORED))
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "march.plainscore")
    assert not list(history_folder().glob("open-*"))
    user.type("Title", "Second thoughts")
    kill(user)
    user.press("Recover it")
    user.shortcut("Ctrl+S")
    assert "Second thoughts" in (tmp_path / "march.plainscore").read_text(encoding="utf-8")


def test_a_copy_waits_while_its_data_is_missing(user, file, tmp_path):
    data = file(SCORED)
    write_notes(user, data)
    kill(user)
    (tmp_path / "away").mkdir()
    moved = data.rename(tmp_path / "away" / "data.csv")
    user.press("Recover it")
    user.press("Cancel")
    user.press("Recover it")
    user.press("Find the file…")
    user.choose_file(moved)
    assert user.window.session.choices.report.notes == "Ask the vendor"


@pytest.mark.parametrize(
    ("reply", "notes"), [("It was corrected", "Ask the vendor"), ("It is new data", "")]
)
def test_a_copy_whose_data_has_changed_asks_how(user, file, reply, notes):
    write_notes(user, file(SCORED))
    kill(user)
    file(SCORED.replace("\n1,1,", "\n1,0,"))
    user.press("Recover it")
    user.press(reply)
    review = user.window.session.review
    assert (review.choices.noun, review.choices.report.notes) == ("claims", notes)
    assert review.words_need_check is bool(notes)


def test_a_live_windows_copy_is_neither_offered_to_another_nor_cleared_by_it(user, file):
    write_notes(user, file(SCORED))
    other = User(MainWindow())
    other.wait()
    assert TO_RECOVER not in other.sees
    other.press("Clear the history…")
    other.press("Clear the history")
    other.window.close()
    other.window.deleteLater()
    kill(user)
    assert TO_RECOVER in user.sees


def test_a_file_opened_again_offers_its_earlier_choices_as_one_step(user, file):
    data = file(SCORED)
    choices = write_notes(user, data)
    close_unsaved(user)
    user.press("data.csv")  # a mere look, which must not wipe them out
    assert EARLIER in user.sees
    user.window.close()
    start_again(user)
    user.press("data.csv")
    user.press("Use those choices")
    assert user.window.session.choices == choices
    assert EARLIER not in user.sees
    user.menu("Undo earlier choices")
    assert user.window.session.choices.noun == "cases"


def test_earlier_choices_spare_the_set_up(user, file):
    data = file(UNCLEAR)
    user.drop(data)
    user.pick("The truth", "right")
    user.press("Show the results")
    close_unsaved(user)
    user.drop(data)
    assert user.is_setting_up
    user.press("Use those choices")
    assert user.window.session.choices.roles.truth == "right"
    assert user.window.close()


def test_words_about_the_old_data_do_not_come_back_over_new_data(user, file):
    write_notes(user, file(SCORED))
    user.type("Your recommendation", "Approve")
    close_unsaved(user)
    user.drop(file(SCORED.replace("\n1,1,", "\n1,0,")))
    user.press("Use those choices")
    choices = user.window.session.choices
    assert (choices.noun, choices.report.notes, choices.report.recommendation) == ("claims", "", "")


@pytest.mark.parametrize(
    "buttons", [("Clear the history…", "Clear the history"), ("Delete it", "Delete the review")]
)
def test_the_history_can_be_cleared(user, file, buttons):
    write_notes(user, file(SCORED))
    kill(user)
    for text in buttons:
        user.press(text)
    assert TO_RECOVER not in user.sees
    assert not list(history_folder().iterdir())


def test_a_damaged_history_is_passed_over(user, file):
    data = file(SCORED)
    write_notes(user, data)
    for path in history_folder().glob("*.json"):
        path.write_bytes(path.read_bytes()[:200])
    kill(user)
    user.drop(data)
    assert TO_RECOVER not in user.sees and EARLIER not in user.sees


def test_the_user_is_told_once_when_no_copy_can_be_kept(user, file):
    history_folder().parent.mkdir(parents=True, exist_ok=True)
    history_folder().write_text("in the way")
    write_notes(user, file(SCORED))
    assert "No recovery copy can be kept" in user.sees
    user.press("Dismiss")
    user.type("Title", "More")
    assert "No recovery copy" not in user.sees


TYPES_AND_STAYS = """
import sys
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from gui.shell.application import prepare
from gui.shell.window import MainWindow
from tests.gui.user import User

QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
prepare(QApplication([]))
user = User(MainWindow())
user.drop(sys.argv[2])
user.type(sys.argv[3], "claims")
print("typed", flush=True)
sys.stdin.read()
"""


@posix_only
def test_a_real_process_is_killed_and_its_private_copy_recovered(user, file, tmp_path):
    command = [sys.executable, "-c", TYPES_AND_STAYS, tmp_path / "settings", file(SCORED), NOUN]
    root = Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=root, text=True, **pipes) as process:
        assert process.stdout.readline() == "typed\n"
        user.window.close()
        start_again(user)
        assert TO_RECOVER not in user.sees
        process.kill()
    private = [history_folder(), *history_folder().glob("*.json")]
    assert [path.stat().st_mode & 0o777 for path in private] == [0o700, 0o600, 0o600]
    user.window.close()
    start_again(user)
    user.press("Recover it")
    assert user.window.session.choices.noun == "claims"
