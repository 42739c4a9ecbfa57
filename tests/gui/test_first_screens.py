"""What matters most on a page is there before any scrolling."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from tests.core.figures.builders import csv_text
from tests.gui.test_at_a_glance import LAPTOP, is_in_view


def test_a_finding_is_named_above_a_long_list_of_classes(user, file):
    truth = [f"kind {row % 27}" for row in range(2160)]
    channel = ["mail" if row < 540 else "web" for row in range(2160)]
    answers = truth[1:271] + truth[270:]
    user.window.resize(*LAPTOP)
    user.drop(file(csv_text({"actual": truth, "predicted": answers, "via": channel})))
    naming = [label for label in user.all(QLabel) if "Mistakes gather" in label.text()]
    assert any(is_in_view(user, label) for label in naming)


def test_the_report_page_opens_on_the_recommendation(user, sample):
    user.window.resize(*LAPTOP)
    user.drop(sample("invoices"))
    user.go("Report")
    box = user.named("Your recommendation", QPlainTextEdit)
    assert box.mapTo(user.window, QPoint()).y() + box.height() < LAPTOP[1] / 2
