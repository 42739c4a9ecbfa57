"""The Report page, saved reviews, copying and the Learn page."""

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider

from gui.widgets.chart import ChartView
from gui.widgets.table_block import TableBlockView
from reporting.exports.result import result_of
from tests.gui.user import pdf_text


def previewed(user):
    document = user.window.page.preview.document()
    return [
        " ".join(document.getAllText(page).text().split()) for page in range(document.pageCount())
    ]


@pytest.fixture
def saved(user, sample, tmp_path):
    """A review of the invoices, with notes, saved and closed."""
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Your notes", "Hold")
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "march")
    user.shortcut("Ctrl+W")
    return tmp_path / "march.plainscore"


def test_the_preview_follows_the_form(user, sample, tmp_path):
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Title", "Q1 <audit> & more")
    user.press("Each measure explained")
    assert "Q1 <audit> & more" in previewed(user)[0]
    assert "Each measure explained" not in " ".join(previewed(user))
    logo = QImage(40, 20, QImage.Format.Format_RGB32)
    logo.fill(0)
    logo.save(str(tmp_path / "logo.png"))
    user.press("Add a logo")
    user.choose_file(tmp_path / "logo.png")
    user.pick("Length", "One-page brief")
    user.pick("Paper", "Letter")
    user.press("Lines for the decision")
    (page,) = previewed(user)
    assert "4 rows were left out" in page
    assert "Signature" in page
    assert user.window.page.preview.document().pagePointSize(0).height() == 792


@pytest.mark.parametrize(
    "title",
    [
        "Έλεγχος",
        "Проверка",
        "模型评审",
        "モデル",
        "모델 검토",
        "مراجعة",
        "סקירה",
        "समीक्षा",
        "ตรวจสอบ",
    ],
)
def test_other_scripts_are_printable(user, sample, title):
    user.drop(sample("reviews"))
    user.go("Report")
    QApplication.clipboard().setText(title)
    QTest.keySequence(user.named("Title"), "Ctrl+V")
    user.wait()
    assert (
        user.window.page.preview.document().metaData(
            user.window.page.preview.document().MetaDataField.Title
        )
        == title
    )
    assert "No font" not in user.sees


def test_a_character_that_no_font_has_is_reported_before_export(user, file, tmp_path):
    user.drop(file("actual,predicted\nok,ok\n\U0010fffd,ok\n"))
    user.press("Export PDF")
    assert "U+10FFFD" in user.sees
    user.press("Go back")
    assert not list(tmp_path.glob("*.pdf"))


def test_printing_sends_every_page(user, sample, tmp_path):
    user.drop(sample("reviews"))
    user.go("Report")
    user.pick("Length", "One-page brief")
    user.press("Print")
    assert isinstance(user.dialog, QPrintDialog)
    user.dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    user.dialog.done(QPrintDialog.DialogCode.Accepted)
    user.wait()
    assert (tmp_path / "printed.pdf").read_bytes().count(b"/Type /Page\n") == 1


def test_charts_tables_and_the_verdict_copy(user, sample):
    clipboard = QApplication.clipboard()
    user.drop(sample("tickets"))
    chart = user.named("The five measures", ChartView)
    chart.setFocus()
    user.shortcut("Ctrl+C")
    assert clipboard.image().width() > 2 * chart.width()
    user.press("Show with numbers")
    user.press("Show as a table")
    user.named("Confusion matrix", TableBlockView).setFocus()
    user.shortcut("Ctrl+C")
    assert [len(line.split("\t")) for line in clipboard.text().splitlines()] == [14] * 13
    assert "<table" in clipboard.mimeData().html()
    user.shortcut("Ctrl+Shift+C")
    assert clipboard.text().startswith(result_of(user.window.session.review)["headline"])


def test_all_figures_export_as_a_workbook(user, sample, tmp_path):
    user.drop(sample("invoices"))
    user.menu("Export All Figures")
    user.choose_file(tmp_path / "figures.xlsx")
    measures = {
        row[1]: row[2]
        for row in openpyxl.load_workbook(tmp_path / "figures.xlsx")["Measures"].values
    }
    assert (measures["Accuracy"], measures["Recall"]) == (0.96, 0.4)


def test_a_saved_review_reopens_to_the_same_result(user, sample, tmp_path):
    user.drop(sample("invoices"))
    user.type("Your word for the cases", "bills", enter=True)
    user.go("Cut-off")
    user.press("The best F1")
    user.go("What if")
    user.type("Recall target", "55")
    user.go("Groups")
    user.pick("Group by", "Date")
    before = result_of(user.window.session.review)
    user.shortcut("Ctrl+S")
    user.choose_file(tmp_path / "march.plainscore")
    user.shortcut("Ctrl+W")
    user.drop(tmp_path / "march.plainscore")
    assert result_of(user.window.session.review) == before


@pytest.mark.parametrize("leave", ["close", "open"])
def test_notes_are_not_lost_without_asking(user, sample, leave):
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Your notes", "Hold")
    user.window.close() if leave == "close" else user.drop(sample("tickets"))
    assert "Save this review first?" in user.sees
    user.press("Cancel")
    assert user.window.isVisible()
    assert user.window.session.choices.report.notes == "Hold"


def test_moved_data_is_found_with_the_users_help(user, saved, tmp_path):
    (tmp_path / "archive").mkdir()
    moved = (tmp_path / "invoices.csv").rename(tmp_path / "archive" / "old.csv")
    user.drop(saved)
    assert "is no longer in" in user.sees
    user.press("Find the file")
    user.choose_file(moved)
    assert "misses 30 of the 50" in user.sees
    assert user.window.session.choices.report.notes == "Hold"


def test_changed_data_is_reported(user, saved, tmp_path):
    with (tmp_path / "invoices.csv").open("a") as data:
        data.write("INV-9,2026-07-01,East,1,fraud,legit,0.1\n")
    user.drop(saved)
    assert "has changed since" in user.sees
    user.press("It was corrected")
    assert "misses 31 of the 51" in user.sees


def test_a_review_is_repeated_on_another_file(user, saved, file, tmp_path):
    april = file("Audit result,Prediction\nfraud,fraud\nlegit,legit\nlegit,fraud\n", "april.csv")
    before = saved.read_bytes()
    user.drop(saved)
    user.menu("Use with Another File")
    user.choose_file(april)
    user.press("Export PDF")
    assert "Hold" not in pdf_text(tmp_path / "april review.pdf")
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "cause"), [('"version": 2', '"version": 3', "newer"), ("}", "", "damaged")]
)
def test_an_unreadable_review_is_left_untouched(user, saved, old, new, cause):
    saved.write_text(text := saved.read_text().replace(old, new))
    user.drop(saved)
    assert cause in user.sees
    assert saved.read_text() == text


def test_the_marble_jar_works_with_no_file(user):
    user.press("Learn the measures")
    user.press("Take nothing")

    def is_read_out(*figures):
        return all(figure in user.named("The five").accessibleName() for figure in figures)

    assert is_read_out("Accuracy: 95.0%", "sensitivity: 0%", "Precision: not defined")
    assert is_read_out("Specificity: 100%")
    QTest.keyClick(user.named("Black that you take", QSlider), Qt.Key.Key_Right)
    assert is_read_out("sensitivity: 20.0%", "Precision: 100%")
    user.press("Black is common")
    assert is_read_out("Specificity: 0%", "F1 score: 0.97")
    QTest.keyClick(user.named("Precision", QSlider), Qt.Key.Key_End)
    assert "F1 0.02" in user.sees
    assert "hit rate" in user.sees


def test_the_jar_fills_in_the_files_proportions(user, sample):
    user.drop(sample("invoices"))
    user.point_at("Recall")
    user.follow("Try it with marbles")
    user.press("Fill the jar")
    assert "In your hand: 2 black and 1 white" in user.named("In your hand").accessibleName()
