"""The Cut-off, What if, Models and Groups pages."""

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from gui.widgets.rows import RowsView
from gui.widgets.table_block import TableBlockView
from tests.gui.user import pdf_text


def flagged(data, cutoff):
    truths = pd.read_csv(data).query("Score >= @cutoff")["Audit result"]
    return int((truths == "fraud").sum()), int((truths == "legit").sum())


def test_the_slider_answers_at_once_and_the_cutoff_reaches_the_pdf(user, sample, tmp_path):
    data = sample("invoices")
    user.drop(data)
    user.go("Cut-off")
    user.type("Cut-off", "0.31")
    QTest.keyClick(user.named("Cut-off", QSlider), Qt.Key.Key_Left)
    found, alarms = flagged(data, 0.3)
    assert f"At 0.30 it finds {found - 20} more, for {alarms - 10} more false alarm" in user.sees
    user.press("Export PDF")
    text = pdf_text(tmp_path / "invoices review.pdf")
    assert text.count("cut-off 0.30") >= text.count("Page ")
    assert "chosen on this same file" in text


def test_the_suggested_cutoffs(user, sample):
    def now():
        return user.window.session.review.focus

    data = sample("invoices")
    user.drop(data)
    user.go("Cut-off")
    user.type("Share to find", "80", enter=True)
    assert now().binary.true_positives == flagged(data, now().cutoff.value)[0] >= 40
    user.type("Cases that we can check", "25", enter=True)
    assert now().binary.flagged == 25
    user.press("The lowest cost")
    user.press("Go to What if")
    user.type("Cost of a miss", "1000")
    user.type("Cost of a false alarm", "0")
    user.go("Cut-off")
    user.press("The lowest cost")
    assert now().binary.false_negatives == 0
    user.press("The model’s own answers")
    assert (now().cutoff, now().binary.true_positives) == (None, 20)


def test_without_scores_the_page_says_what_would_unlock_it(user, sample):
    user.drop(sample("reviews"))
    user.go("Cut-off")
    assert "column of scores would unlock" in user.sees
    assert not user.all(QSlider)


def test_what_if_follows_the_entries_and_refuses_nonsense(user, sample):
    user.drop(sample("invoices"))
    user.go("What if")
    user.type("Cost of a miss", "100")
    user.type("Cost of a false alarm", "10")
    assert "cost 3,100" in user.sees
    user.type("Cost of a false alarm", "-10")
    assert "cannot be negative" in user.sees
    assert "3,100" not in user.sees
    user.type("1 in how many", "100")
    assert "27.7%" in user.sees
    user.type("Precision target", "160")
    assert "from 0 to 100" in user.sees
    user.type("Recall target", "80")
    user.go("Summary")
    user.follow("See the targets")
    targets = user.named("Targets", TableBlockView).table
    assert (targets.rows, targets.entry(0, 1).text) == (1, "Missed")


def test_the_summary_leads_with_the_comparison_and_the_user_picks_the_model(user, sample):
    user.drop(sample("scans"))
    assert "finds 22 more of the 80" in user.sees
    assert "rank the models differently" in user.sees
    user.go("Models")
    user.point_at("New prediction")
    assert "describing “New prediction”" in user.window.status.line.text()


def test_adding_a_file_is_one_action(user, file):
    earlier = file("actual,predicted\n" + "yes,no\n" * 30 + "no,no\n" * 50, "march.csv")
    user.drop(file("actual,predicted\n" + "yes,yes\n" * 40 + "no,no\n" * 45, "april.csv"))
    user.go("Models")
    user.press("Add a file")
    user.choose_file(earlier)
    assert "“april” finds 100%" in user.sees
    assert not user.window.session.review.comparison.pairs[0].same_cases


def test_a_group_shows_its_matrix_and_its_cases(user, sample):
    data = sample("invoices")
    user.drop(data)
    user.go("Groups")
    user.pick("Group by", "Region")
    user.pick("Compared with", "South")
    user.point_at("East")
    user.follow("Show the")
    east = pd.read_csv(data).dropna().query("Region == 'East'")
    assert user.named("Cases", RowsView).cells.rows == len(east)


def test_an_ambiguous_date_order_is_asked_about(user, file):
    rows = "".join(
        f"yes,yes,0{day}/0{month}/2026\nno,no,0{day}/0{month}/2026\n"
        for day in (1, 2)
        for month in (3, 9)
    )
    user.drop(file("actual,predicted,date\n" + rows))
    user.go("Groups")
    user.pick("Group by", "date")
    user.press("Day first")
    assert len(user.window.session.review.groups.members) == 2
