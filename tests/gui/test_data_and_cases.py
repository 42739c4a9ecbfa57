"""Other ways in, the Data page and the Cases page."""

import csv

import openpyxl
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.widgets.rows import RowsView


def column_of(view, name):
    at = next(at for at, title in enumerate(view.cells.header) if title.split("\n")[0] == name)
    return [view.cells.text(row, at) for row in range(view.cells.rows)]


def click_header(user, view, section):
    header = view.horizontalHeader()
    QTest.mouseClick(
        header.viewport(),
        Qt.MouseButton.LeftButton,
        pos=QPoint(header.sectionViewportPosition(section) + 15, 8),
    )
    user.wait()


def counts(user):
    return tuple(vars(user.window.session.review.focus.binary).values())


def test_a_pasted_table_opens(user):
    QApplication.clipboard().setText("Actual\tPredicted\nyes\tyes\nyes\tno\nno\tno\nno\tno\n")
    user.shortcut("Ctrl+V")
    assert counts(user) == (1, 1, 0, 2)


def test_four_counts_are_checked_as_they_are_typed(user):
    user.press("Type four counts")
    for name, count in (
        ("Found", "20"),
        ("Missed", "-30"),
        ("False alarms", "10"),
        ("Rightly ruled out", "1,940"),
    ):
        user.type(name, count)
    assert "Missed: Type a whole number" in user.sees
    assert not user.window.page.form.explain.isEnabled()
    user.type("Missed", "30", enter=True)
    assert counts(user) == (20, 30, 10, 1940)


def test_the_second_of_two_files_can_be_added_afterwards(user, file):
    answers = file("id,prediction\nc,no\nb,no\na,yes\n", "answers.csv")
    user.drop(file("id,label\na,yes\nb,yes\nc,no\n", "truth.csv"))
    user.press("Add ")
    user.choose_file(answers)
    assert counts(user) == (1, 1, 0, 1)


def test_a_cell_shows_its_rows_to_sort_search_and_copy(user, sample):
    user.drop(sample("invoices"))
    user.point_at("30 missed")
    rows = user.named("Cases", RowsView)
    assert (column_of(rows, "Actually"), column_of(rows, "Model said")) == (
        ["fraud"] * 30,
        ["legit"] * 30,
    )
    assert [int(number[4:]) + 1 for number in column_of(rows, "Invoice id")] == list(
        map(int, column_of(rows, "Row"))
    )
    for descending in (False, True):
        click_header(user, rows, rows.cells.header.index("Amount"))
        amounts = list(map(float, column_of(rows, "Amount")))
        assert amounts == sorted(amounts, reverse=descending)
    northern = column_of(rows, "Region").count("North")
    user.type("Search", "north")
    assert column_of(rows, "Region") == ["North"] * northern
    user.press("Copy")
    assert len(QApplication.clipboard().text().splitlines()) == northern + 1


def test_saved_rows_keep_text_as_text(user, file, tmp_path):
    user.drop(file('actual,predicted,note\nyes,no,"=1+1"\nno,yes,007\nno,no,x\n'))
    user.go("Cases")
    for name in ("rows.xlsx", "rows.csv"):
        user.press("Save")
        user.choose_file(tmp_path / name)
    cells = [
        row[3] for row in openpyxl.load_workbook(tmp_path / "rows.xlsx").active.iter_rows(min_row=2)
    ]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1", "s"), ("007", "s")]
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as stream:
        assert [row["note"] for row in csv.DictReader(stream)] == ["'=1+1", "007"]


def test_rows_left_out_are_listed_with_reason_and_row_number(user, file):
    user.drop(file("Audit\n\nactual,predicted\nyes,yes\nno,\nno,no\n,yes\n"))
    user.follow("Show them")
    rows = user.named("Cases", RowsView)
    reasons = dict(zip(column_of(rows, "Row"), column_of(rows, "Left out because"), strict=True))
    assert reasons == {"5": "the model gave no answer", "7": "the true label is missing"}


def test_a_file_that_changed_is_not_mixed_with_the_old_figures(user, file):
    user.drop(file("actual,predicted\nyes,yes\nyes,no\nno,no\n"))
    file("actual,predicted\nyes,yes\nyes,no\nno,no\nno,yes\n")
    user.go("Cases")
    assert "has changed" in user.sees
    user.menu("Reload")
    assert counts(user) == (1, 1, 1, 1)


def test_classes_are_renamed_separated_merged_reordered_and_marked_missing(user, file):
    def classes():
        return column_of(user.named("Classes", RowsView), "Class")

    def choose(name):
        user.named("Classes", RowsView).selectRow(classes().index(name))

    user.drop(file("actual,predicted\n" + "cat,cat\ndog,dog\nfox,dog\nowl,owl\n" * 3 + "Cat,cat\n"))
    user.go("Data")
    user.press("Separate")
    assert sorted(classes()) == ["Cat", "cat", "dog", "fox", "owl"]
    user.press("Reset the classes")
    choose("fox")
    user.press("Merge into")
    user.pick("Merge into", "dog")
    user.dialog.buttons[0].click()
    user.wait()
    choose("owl")
    user.press("Move up")
    user.press("Rename")
    user.type("New name", "bird", enter=True)
    assert classes() == ["cat", "bird", "dog"]
    assert user.window.session.review.focus.confusion.accuracy == 1
    choose("cat")
    user.press("Mark as missing")
    user.press("bird")
    assert user.window.session.review.dataset.rows_left_out == 4


def test_roles_are_shown_on_the_headers_and_changed_there(user, file):
    user.drop(file("actual,predicted,second\nyes,no,yes\nno,no,no\nyes,yes,yes\n"))
    user.go("Data")
    rows = user.named("The file as it was read", RowsView)
    assert rows.cells.header[1:] == [
        "actual\n● truth",
        "predicted\n● model’s answer",
        "second\nnot used",
    ]
    click_header(user, rows, 3)
    user.menu("Another model’s answer")
    assert [model.name for model in user.window.session.review.models] == ["predicted", "second"]


def test_the_sheet_can_be_overridden(user, tmp_path):
    book = openpyxl.Workbook()
    for sheet, answers in (
        (book.active, ["yes", "no"]),
        (book.create_sheet("April"), ["no", "no", "yes"]),
    ):
        sheet.append(["actual", "predicted"])
        for truth, answer in zip(["yes", "no", "no"], answers, strict=False):
            sheet.append([truth, answer])
    book.save(tmp_path / "months.xlsx")
    user.drop(tmp_path / "months.xlsx")
    user.go("Data")
    user.pick("Sheet", "April")
    assert counts(user) == (0, 1, 1, 1)


def test_the_encoding_can_be_overridden(user, tmp_path):
    (tmp_path / "mac.csv").write_bytes(
        "actual,predicted\nsain,sain\nlésé,lésé\nsain,lésé\n".encode("mac-roman")
    )
    user.drop(tmp_path / "mac.csv")
    user.go("Data")
    user.pick("Encoding", "Western European (Mac)")
    assert user.window.session.review.dataset.classes.names == ("lésé", "sain")
