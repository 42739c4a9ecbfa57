"""Scripts that our typeface lacks, printed in the fonts that the computer has."""

import unicodedata

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from core.choices.model import ReportDetails
from reporting.document import Heading, Paragraph
from reporting.pdf import font_fallback, fonts
from reporting.pdf.writer import render
from tests.core.figures.builders import review_of
from tests.reporting.reading import opened, pages_of, pdf_of
from tests.reporting.samples import many_classes
from tests.reporting.test_accessible_pdf import document_of
from tests.reporting.test_fonts import forget_fonts

LETTER = "ক"


def skip_without(family):
    if not any(path.name.startswith(family) for path in font_fallback._installed_paths()):
        pytest.skip(f"{family} is not installed")


@pytest.mark.parametrize(
    ("word", "family"),
    [
        ("কোম্পানি", "NotoSansBengali"),
        ("மோசடி", "NotoSansTamil"),
        ("ការបោក", "NotoSansKhmer"),
        ("사기", "NotoSansCJK"),
        ("欺诈交易", "NotoSansCJK"),
        ("𠮷野家のふせい", "NotoSansCJK"),
    ],
)
def test_a_word_is_printed_and_copied_as_typed(word, family):
    skip_without(family)
    report = ReportDetails(title=word, notes=word, brief=True)
    pdf = pdf_of(review_of(many_classes([word, "other"], 50), sought=word, report=report))
    assert not pdf.warning
    assert pages_of(pdf.content)[0].count(unicodedata.normalize("NFC", word)) > 8


@pytest.mark.parametrize(
    ("line", "region"), [("不正な取引", "jp"), ("欺诈", "sc"), ("사기 詐", "kr")]
)
def test_shared_characters_take_the_forms_of_the_lines_language(line, region):
    skip_without("NotoSansCJK")
    names = {run.font.name for run in fonts.runs(line, True) if run.text.strip()}
    assert names == {f"NotoSansCJK{region}-Bold"}


def test_a_bengali_vowel_is_printed_before_its_consonant():
    skip_without("NotoSansBengali")
    (run,) = fonts.runs("কি", False)
    (syllable,) = run.syllables
    assert syllable.glyphs[-1].glyph == run.font.shaper.get_nominal_glyph(ord("ক"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The only folder of fonts."""
    monkeypatch.setattr(font_fallback, "_FONT_FOLDERS", [str(tmp_path)])
    forget_fonts()
    yield tmp_path
    forget_fonts()


def write_variable_font(path, rights=0, blank=False):
    """Write a font whose one letter is a bar, four times as wide in bold."""
    pen = TTGlyphPen(None)
    if not blank:
        pen.moveTo((0, 0))
        for corner in [(0, 700), (200, 700), (200, 0)]:
            pen.lineTo(corner)
        pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord(LETTER): "bar"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(fsType=rights)
    if not blank:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        widening = [(0, 0), (0, 0), (600, 0), (600, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
    builder.save(path)


def ink_of(block):
    *_, page = opened(render(document_of(block)).content)
    return (255 - np.asarray(page.render(scale=3, grayscale=True).to_pil(), dtype=float)).sum()


def test_a_variable_font_is_printed_at_each_weight(folder):
    write_variable_font(folder / "bars.ttf")
    regular = ink_of(Paragraph(LETTER * 20)) - ink_of(Paragraph(LETTER * 10))
    bold = ink_of(Heading(LETTER * 20)) - ink_of(Heading(LETTER * 10))
    assert 3 < bold / regular < 6


def test_fonts_that_are_damaged_blank_or_not_to_be_embedded_are_passed_over(folder):
    write_variable_font(folder / "restricted.ttf", rights=2)
    write_variable_font(folder / "blank.ttf", blank=True)
    (folder / "empty.otf").write_bytes(b"")
    (folder / "cut.ttc").write_bytes((folder / "blank.ttf").read_bytes()[:90])
    (folder / "gone.ttf").mkdir()
    pdf = render(document_of(Paragraph(f"A {LETTER}")))
    assert pdf.unprintable == {LETTER}
    assert "A ?" in pages_of(pdf.content)[-1]
