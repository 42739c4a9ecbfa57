"""A manager's whole job on files whose rows are not a plain sample."""

import openpyxl
import pytest
from PySide6.QtWidgets import QComboBox

from gui.widgets.table_block import TableBlockView
from reporting.exports.result import result_of
from tests.gui import chosen_files as files
from tests.gui.chosen_files import write
from tests.gui.pointing import cases_shown, cell, click_cell
from tests.gui.test_how_chosen import tick
from tests.gui.user import pdf_text

PAGES = ("Cases", "Cut-off", "What if", "Models", "Groups", "Data", "Learn", "Summary", "Report")


def rows_with(frame, truth, answer):
    return int(((frame.actual == truth) & (frame.predicted == answer)).sum())


@pytest.mark.parametrize("make", files.CHOSEN)
def test_every_page_the_pdf_and_the_saved_review(user, file, tmp_path, make):
    user.drop(write(file, make))
    if user.is_setting_up:
        user.press("At random")
    for page in PAGES:
        user.go(page)
        assert not any(word in user.sees.lower() for word in ("strat", "cluster", "the about"))
    user.press("Export PDF")
    text = pdf_text(tmp_path / f"{make.__name__} review.pdf")
    assert ("F1’s is" in text) == (make is files.training_and_test)
    assert ("belong to only" in text) == (make is files.images_of_patients)
    before = result_of(user.window.session.review)
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "march.plainscore")
    user.shortcut("Ctrl+W")
    user.drop(tmp_path / "march.plainscore")
    assert result_of(user.window.session.review) == before


def test_a_link_counts_the_rows_that_it_opens(user, file):
    misses = rows_with(files.weighted(), "fraud", "legit")
    user.drop(write(file, files.weighted))
    user.point_at("Recall")
    user.follow(f"Show the {misses} rows behind the misses")
    assert cases_shown(user) == [("fraud", "legit")] * misses


def test_the_workbook_names_the_matrix_that_is_not_weighted(user, file, tmp_path):
    user.drop(write(file, files.weighted))
    user.menu("Export All Figures")
    user.choose_file(tmp_path / "figures.xlsx")
    book = openpyxl.load_workbook(tmp_path / "figures.xlsx")
    assert "Matrix" not in book.sheetnames
    misses = rows_with(files.weighted(), "fraud", "legit")
    assert ("predicted", "fraud", "legit", misses) in book["Unweighted matrix"].values
    assert ("predicted", "fraud", "legit", 10 * misses) in book["Estimated matrix"].values


def test_the_known_cells_open_their_cases(user, file):
    user.drop(write(file, files.only_flags_checked))
    for truth, name in (("fraud", "found"), ("legit", "false alarms")):
        user.go("Summary")
        wanted = rows_with(files.only_flags_checked(), truth, "fraud")
        user.point_at(f"{wanted:,} {name}")
        assert cases_shown(user) == [(truth, "fraud")] * wanted


def test_each_checked_answer_opens_its_cases(user, file):
    rows = ["cat,cat"] * 30 + ["dog,cat"] * 9 + ["dog,dog"] * 25 + ["owl,dog"] * 8 + [",owl"] * 200
    user.drop(file("\n".join(["actual,predicted", *rows])))
    answers = user.named("Answer by answer", TableBlockView)
    click_cell(user, answers, cell(answers, "“dog”", "Checked"))
    assert "Model said “dog”" in user.sees
    assert cases_shown(user) == [("dog", "dog")] * 25 + [("owl", "dog")] * 8


def test_a_target_for_precision_needs_no_misses(user, file):
    user.drop(write(file, files.only_flags_checked))
    user.go("What if")
    user.type("Recall target", "50")
    user.type("Precision target", "60")
    targets = user.named("Targets", TableBlockView).table
    assert [targets.entry(row, 1).text for row in range(2)] == ["Cannot be judged", "Met"]


def test_the_models_page_gives_each_precision(user, file):
    user.drop(write(file, files.images_of_patients))
    user.go("Data")
    user.pick("Cases checked", "only those")
    user.go("Models")
    assert "Which model is better cannot be known" in user.sees
    assert user.named("Each model’s precision", TableBlockView).table.rows == 2


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (files.training_and_test, "No unchecked rows were found"),
        (files.only_flags_checked, "even if the checks were random"),
    ],
)
def test_a_choice_that_changes_nothing_says_why(user, file, make, why):
    user.drop(write(file, make))
    user.go("Data")
    user.pick("Cases checked", "some, picked at random")
    assert why in user.sees


def test_the_data_page_does_not_say_that_unchecked_rows_count(user, file):
    user.drop(write(file, files.flags_and_a_sample_checked))
    user.press("At random")
    user.go("Data")
    assert "Every checked row counts." in user.sees
    assert "also stand for the unchecked" in user.sees


def test_a_refused_choice_is_explained_and_put_back(user, file):
    user.drop(write(file, files.only_flags_checked))
    user.go("Data")
    user.pick("Choose the rows by a column", "predicted")
    tick(user, "legit")
    user.press("Use these rows")
    assert "none of the rows where “predicted” is “legit” can be judged" in user.sees
    user.press("OK")
    user.pick("Each row stands for", "“region”")
    user.press("OK")
    assert user.named("Each row stands for", QComboBox).currentText().startswith("none")


def test_comparisons_say_how_few_patients_they_rest_on(user, file):
    user.drop(write(file, files.images_of_patients))
    user.go("Models")
    assert "only 40 different values of “patient_id”" in user.sees
    user.go("Groups")
    user.pick("Group by", "hospital")
    assert "only 40 different values of “patient_id”" in user.sees


@pytest.mark.parametrize(
    "make", [files.weighted, files.images_of_patients, files.only_flags_checked]
)
def test_the_summary_leads_to_the_controls_even_in_a_small_window(user, file, make):
    user.window.resize(1000, 600)
    user.drop(write(file, make))
    user.follow("Change")
    for name in ("Each row stands for", "Cases checked"):
        box = user.named(name, QComboBox)
        assert box.visibleRegion().boundingRect() == box.rect()
