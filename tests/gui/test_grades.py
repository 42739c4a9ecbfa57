"""Judging a tool that grades images, in the window."""

from gui.widgets.rows import RowsView
from tests.gui.user import pdf_text


def test_from_the_file_to_a_pdf_on_moderate_or_worse(user, sample, tmp_path):
    user.drop(sample("eye-images"))
    assert "It leans low: it grades 227 too low and 110 too high." in user.sees
    user.go("Cases")
    user.pick("Which cases", "Two or more grades too low")
    assert user.window.page.rows.model().rowCount() == 2
    user.go("Summary")
    user.pick("Looking for", "moderate or worse")
    assert "misses 63 of the 385 that are “moderate or worse”" in user.sees
    user.press("Export PDF")
    assert "misses 63 of the 385" in pdf_text(tmp_path / "eye-images review.pdf")
    user.pick("Looking for", "severe")
    assert user.window.session.review.focus.binary.positives == 157
    user.pick("Looking for", "every grade")
    assert "It leans low" in user.sees


def test_the_data_page_makes_grades_reorders_them_and_takes_the_order_away(user, file):
    rows = "bronze,bronze\ngold,gold\nsilver,silver\n" * 20 + "gold,bronze\n" * 3
    user.drop(file(f"actual,predicted\n{rows}"))
    user.go("Data")
    user.pick("Order of the classes", "are grades, from “bronze” to “silver”")
    user.named("Classes", RowsView).selectRow(1)
    user.press("Move down")
    user.go("Summary")
    assert "It puts 3 of the 23 that are “gold” two or more grades too low." in user.sees
    user.go("Data")
    user.pick("Order of the classes", "have no order")
    assert user.window.session.review.focus.grading is None
