"""Other scripts on paper, on a computer with no fonts installed."""

import unicodedata

import pytest

from core.choices.model import ReportDetails
from core.text import quoted
from reporting.pdf import font_fallback, fonts
from tests.core.figures.builders import review_of
from tests.reporting.reading import pages_of, pdf_of
from tests.reporting.samples import INVOICES, many_classes


def forget_fonts():
    font_fallback._fonts_at_weight.cache_clear()
    font_fallback._installed_fonts.cache_clear()
    font_fallback.font_with.cache_clear()
    fonts.runs.cache_clear()


@pytest.fixture(autouse=True)
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr(font_fallback, "_installed_paths", list)
    forget_fonts()
    yield
    forget_fonts()


def printed(text):
    """Return the pieces of a line from left to right."""
    return [piece for run in fonts.runs(text, False) if (piece := run.text.strip())]


@pytest.mark.parametrize(
    "word",
    ["απάτη", "мошенничество", "احتيال", "הונאה", "क्षेत्र", "ที่นี่"],
)
def test_titles_labels_and_notes(word):
    report = ReportDetails(title=word, notes=word, brief=True)
    pdf = pdf_of(review_of(many_classes([word, "other"], 50), sought=word, report=report))
    (page,) = pages_of(pdf.content)
    assert not pdf.warning
    assert page.count(word) > 8


def test_korean_with_no_font_is_warned_of():
    pdf = pdf_of(review_of(INVOICES, report=ReportDetails(title="사기", brief=True)))
    assert pdf.unprintable == set("사기")


@pytest.mark.parametrize("word", ["مُحَمَّد", "می\u200cخواهم", "שָׁלוֹם", "١٢٣"])
def test_marks_and_joiners_stay_with_their_letters(word):
    assert printed(f"a {word} b") == ["a", unicodedata.normalize("NFC", word), "b"]


def test_arabic_letters_are_joined():
    alone = sum(fonts.text_width(letter, 10, False) for letter in "سليمة")
    assert fonts.text_width("سليمة", 10, False) < 0.8 * alone


def test_word_order():
    assert printed(f"misses {quoted('הונאה כספית')} 30 times") == [
        "misses “",
        "כספית",
        "הונאה",
        "” 30 times",
    ]
    assert printed("מפספס 30 מקרים.") == [".", "מקרים", "30", "מפספס"]


def test_a_character_that_no_font_has_is_reported():
    pdf = pdf_of(review_of(INVOICES, report=ReportDetails(title="Ready 🚀", brief=True)))
    assert "U+1F680" in pdf.warning
    assert "Ready ?" in pages_of(pdf.content)[0]
