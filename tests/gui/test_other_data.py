"""March's review on April's data, and a file that is corrected while it is open."""

import os
import time

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from core.choices import saved
from gui.widgets.chart import ChartView
from tests.gui.user import pdf_text

WORDS = {
    "Title": "Spring audit",
    "Date": "31 March",
    "Where the cases came from": "The Leeds ledger",
    "Where the true labels came from": "Two auditors",
    "Your notes": "A quiet month",
    "Your recommendation": "Approve for production",
}


def table(found, missed, header="actual,predicted", yes="yes"):
    rows = [f"{yes},{yes}"] * found + [f"{yes},no"] * missed + ["no,no"] * 60 + [f"no,{yes}"] * 5
    return "\n".join([header, *rows, ""])


def found(user):
    return user.window.session.review.focus.binary.true_positives


def save_as_excel_does(path, text):
    draft = path.with_name("A1B2C3.tmp")
    draft.write_text(text)
    draft.replace(path)


def let_it_look(user):
    watch = user.window.desk.freshness.watch
    for _ in range(2):  # a look that was under way may have come too early
        watch.look()
        while watch.lane.jobs:
            time.sleep(0.002)
            user.breathe()


@pytest.fixture
def march(user, file):
    path = file(table(30, 10), "march.csv")
    user.drop(path)
    return path


@pytest.fixture
def review(user, march, tmp_path):
    """March's review, written up, saved and still open."""
    user.go("Report")
    for name, text in {**WORDS, "Author": "Finance"}.items():
        user.type(name, text)
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "monthly.plainscore")
    return tmp_path / "monthly.plainscore"


def by_menu(user, review, march, file):
    user.menu("Use with Another File")
    user.choose_file(file(table(12, 28), "april.csv"))


def dropped_together(user, review, march, file):
    user.drop(file(table(12, 28), "april.csv"), review)


def old_data_missing(user, review, march, file):
    user.shortcut("Ctrl+W")
    march.unlink()
    user.drop(review)
    user.press("Use with another file")
    user.choose_file(file(table(12, 28), "april.csv"))


def overwritten_while_closed(user, review, march, file):
    user.shortcut("Ctrl+W")
    march.write_text(table(12, 28))
    user.drop(review)
    user.press("It is new data")


def overwritten_while_open(user, review, march, file):
    march.write_text(table(12, 28))
    let_it_look(user)
    user.press("Treat it as new data")


@pytest.mark.parametrize(
    "route",
    [by_menu, dropped_together, old_data_missing, overwritten_while_closed, overwritten_while_open],
)
def test_no_route_prints_old_words_over_new_figures(user, review, march, file, tmp_path, route):
    before = review.read_bytes()
    route(user, review, march, file)
    assert found(user) == 12
    assert user.named("The old title", QLineEdit).text() == "Spring audit"
    user.press("Export PDF")
    name = user.window.session.choices.sources[0].name.replace(".csv", " review.pdf")
    now, _, last_time = pdf_text(tmp_path / name).partition("Last time")
    assert "Finance" in now
    assert not [text for text in WORDS.values() if text in now]
    assert "march.csv, dated 31 March" in last_time
    assert "Approve for production" in last_time
    assert "A quiet month" not in last_time
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "next.plainscore")
    assert review.read_bytes() == before
    kept = saved.load(tmp_path / "next.plainscore").choices.report.last_time
    assert kept.recommendation == "Approve for production"


def test_the_old_title_is_edited_and_last_time_removed(user, review, march, file, tmp_path):
    by_menu(user, review, march, file)
    user.type("The old title, to edit", "Summer audit", enter=True)
    assert "is left out" not in user.sees
    user.go("Report")
    user.press("Remove from the report")
    user.press("Export PDF")
    text = pdf_text(tmp_path / "april review.pdf")
    assert "Summer audit" in text
    assert "Last time" not in text


def test_a_copy_of_the_same_data_keeps_the_words(user, review, march, file):
    user.drop(review, file(march.read_text(), "copy.csv"))
    report = user.window.session.choices.report
    assert (report.title, report.last_time) == ("Spring audit", None)
    assert "earlier figures" not in user.sees


def test_a_review_dropped_with_its_own_data_is_simply_opened(user, review, march):
    user.shortcut("Ctrl+W")
    user.drop(march, review)
    assert user.window.session.opening.saved_as == review
    assert not user.window.session.has_unsaved_work


def test_unsaved_words_are_not_cleared_without_asking(user, march, file):
    user.go("Report")
    user.type("Your notes", "A quiet month")
    by_menu(user, None, march, file)
    assert "Save this review first?" in user.sees


def test_two_reviews_together_are_refused(user, review, file):
    user.drop(review, file(review.read_text(), "other.plainscore"))
    assert "one review at a time" in user.sees


def test_a_described_model_that_the_new_file_lacks_is_asked_about(user, file):
    rows = "yes,yes,no\nyes,yes,yes\nno,no,no\nno,yes,no\n" * 9
    user.drop(file(f"actual,predicted_old,predicted_new\n{rows}"))
    user.pick("Describ", "predicted_new")
    user.menu("Use with Another File")
    user.choose_file(file(table(12, 28), "april.csv"))
    assert "There is no model “predicted_new”" in user.sees
    user.press("Show the results")
    assert found(user) == 12


def test_a_corrected_file_is_read_again_and_the_words_checked(user, review, march, tmp_path):
    choices = user.window.session.choices
    save_as_excel_does(march, table(31, 9))
    let_it_look(user)
    assert "“march.csv” has changed on disk" in user.sees
    user.press("Read it again")
    assert (found(user), user.window.session.choices) == (31, choices)
    assert "changed on disk" not in user.sees
    assert "Your recommendation was written for the earlier figures" in user.sees
    user.press("Export PDF")
    assert user.dialog and not list(tmp_path.glob("*.pdf"))
    user.press("It still holds")
    assert "A quiet month" in pdf_text(tmp_path / "monthly review.pdf")
    assert "earlier figures" not in user.sees


def test_only_a_new_recommendation_vouches_for_the_words(user, review, march):
    march.write_text(table(31, 9))
    user.menu("Reload")
    user.press("Check it")
    assert user.window.focusWidget().accessibleName() == "Your recommendation"
    user.type("Title", "Another title")
    assert "written for the earlier figures" in user.sees
    user.type("Your recommendation", "Hold")
    assert "written for the earlier figures" not in user.sees


def test_after_adding_a_file_the_words_are_checked_and_the_review_kept(user, review, file):
    before = review.read_bytes()
    user.menu("Add a File")
    user.choose_file(file(table(12, 28), "april.csv"))
    assert "written for the earlier figures" in user.sees
    user.shortcut("Ctrl+S")
    assert "is the review of the data as it was before" in user.sees
    assert review.read_bytes() == before
    user.press("Replace it")
    assert len(saved.load(review).checksums) == 2
    user.shortcut("Ctrl+W")
    user.drop(review)
    assert "written for the earlier figures" in user.sees
    user.press("Start afresh")
    report = user.window.session.choices.report
    assert (report.notes, report.last_time.recommendation) == ("", "Approve for production")


def test_a_file_that_was_only_touched_has_not_changed(user, march, tmp_path):
    save_as_excel_does(march, march.read_text())
    os.utime(march, (1, 1))
    let_it_look(user)
    user.go("Cases")
    assert "has changed" not in user.sees
    user.press("Export PDF")
    assert (tmp_path / "march review.pdf").exists()


def test_a_deleted_file_is_noticed_and_so_is_its_return(user, march, tmp_path):
    away = march.rename(tmp_path / "away")
    let_it_look(user)
    assert "“march.csv” can no longer be found" in user.sees
    user.press("Export PDF")
    user.press("Use the earlier figures")
    assert (tmp_path / "march review.pdf").exists()
    away.rename(march)
    let_it_look(user)
    assert "no longer be found" not in user.sees


def test_nothing_goes_out_unasked_before_the_change_is_seen(user, march, tmp_path):
    def is_stopped():
        user.wait()
        assert user.dialog and "“march.csv” has changed on disk" in user.sees
        user.press("Cancel")

    user.go("Cases")
    march.write_text(table(12, 28))
    user.press("Save")
    user.choose_file(tmp_path / "out.csv")
    is_stopped()
    user.go("Summary")
    QApplication.clipboard().setText("untouched")
    for entry in ("Export PDF", "Print", "Copy the Verdict"):
        user.menu(entry)
        is_stopped()
    endings = {"Export All Figures": "xlsx", "Export Slides": "pptx", "Save Review": "plainscore"}
    for entry, ending in endings.items():
        user.menu(entry)
        user.choose_file(tmp_path / f"out.{ending}")
        is_stopped()
    user.all(ChartView)[0].copy()
    is_stopped()
    assert QApplication.clipboard().text() == "untouched"
    assert [path.name for path in tmp_path.glob("*.*")] == ["march.csv"]
