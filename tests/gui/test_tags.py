"""Several tags, from the file to the PDF."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.widgets.bar_list import BarListView
from tests.gui.user import LEFT, pdf_text


def test_from_the_list_of_tags_to_one_tags_review_and_back(user, sample, tmp_path):
    user.drop(sample("generated-tags.csv"))
    assert "gets every tag right on 65% of the 1,200 cases" in user.sees
    assert "giving no tags at all would score 83.6%" in user.sees
    tags = user.named("Each tag, weakest first", BarListView)
    QTest.mouseClick(tags, LEFT, pos=QPoint(30, tags.middle_of(tags.items[0])))
    user.press("Open the chosen tag’s review ›")
    assert user.window.session.review.focus.binary.true_positives == 35
    assert "“complaint”" in user.sees
    user.pick("Looking for", "every tag")
    for page in ("Cases", "Groups", "Over time", "Models", "Cut-off", "What if", "Data", "Report"):
        user.go(page)
    user.press("Export PDF")
    text = pdf_text(next(tmp_path.glob("*.pdf")))
    assert "Tag by tag" in text
    assert "Exact match" in text


def test_either_tag_counts_until_the_data_page_says_otherwise(user, file):
    user.drop(file("actual,predicted\n" + "a,a\nb,b\nc,a\nc,c\na; b,b\n" * 10))
    assert "10 rows have more than one true tag" in user.sees
    user.go("Data")
    user.pick("Several labels for a case", "tags, each of which the model should give")
    user.go("Summary")
    assert "gets every tag right on 60% of the 50 cases" in user.sees


def test_a_column_for_each_tag_survives_being_set_up_again(user, file):
    header = "true_a,true_b,true_c,pred_a,pred_b,pred_c\n"
    user.drop(file(header + "1,1,0,1,1,0\n0,1,0,0,1,1\n0,0,1,0,0,1\n1,0,1,1,0,1\n" * 10))
    user.go("Data")
    user.press("Set it up again")
    assert "40 cases with 3 tags; every tag is right on 75%" in user.sees


def test_spaces_are_asked_about(user, file):
    user.drop(file("labels,predicted\n" + "a b,b a\na,a\nb,b\nc,c\nc a,a\n" * 10))
    assert "one class, or several tags?" in user.sees
