"""Judging an LLM's labels, from the file to the PDF."""

from tests.gui.user import pdf_text


def test_from_file_to_pdf(user, sample, tmp_path):
    user.drop(sample("llm-labels"))
    assert "answers 93% of the 1,600 cases, and is right on 90% of those" in user.sees
    user.point_at("Actually “Payment reversed”, model said “unsure”")
    assert "44 rows" in user.sees

    user.go("What if")
    user.type("Precision target for every class", "85")
    assert "1 of the 8 classes falls short" in user.sees

    user.press("Export PDF")
    text = pdf_text(tmp_path / "llm-labels review.pdf")
    assert "Payment reversed Clear miss" in text
    assert "Who decides when it says “unsure”?" in text


def test_it_is_switched_on_the_data_page(user, sample):
    user.drop(sample("llm-labels"))
    user.go("Data")
    user.pick("Answers that mean unsure", "never")
    user.go("Summary")
    assert "is right on 84% of the 1,600 cases" in user.sees
    user.go("Data")
    user.pick("Answers that mean unsure", "when it says “unsure”")
    user.go("Summary")
    assert "answers 93%" in user.sees
