"""The PDF as a screen reader meets it, and as veraPDF judges it."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from core.choices.model import ReportDetails
from reporting.document import (
    Card,
    Cards,
    Caution,
    Chart,
    Columns,
    Heading,
    Headline,
    Paragraph,
    Section,
    TableBlock,
)
from reporting.pdf.writer import render
from reporting.report import build_document
from tests.core.figures.builders import columns_of, review_of
from tests.reporting.reading import pages_of, pdf_of
from tests.reporting.samples import INVOICES, many_classes, scored
from tests.reporting.structure import tags_by_page, tags_of
from tests.reporting.test_pdf import crowded

SCRIPTS = ["জালিয়াতি", "மோசடி", "사기", "欺诈", "ふせい", "ที่นี่", "احتيال", "הונאה", "क्षेत्र", "🚀"]
VERAPDF = os.environ.get("VERAPDF") or shutil.which("verapdf")


def document_of(*blocks):
    """Return a report whose last section holds the blocks."""
    document = build_document(review_of(INVOICES))
    return replace(document, sections=[Section("More", blocks)])


def read_out(*blocks):
    elements = tags_of(render(document_of(*blocks)).content)
    return elements[[element.text for element in elements].index("More") + 1 :]


@pytest.fixture
def logo(tmp_path):
    Image.new("RGBA", (60, 20), "#00800080").save(tmp_path / "logo.png")
    return str(tmp_path / "logo.png")


def test_page_one_opens_with_the_title_the_logo_and_the_verdict(logo):
    review = review_of(INVOICES, report=ReportDetails(title="Invoices", logo=logo))
    title, _, picture, verdict, *_ = tags_of(pdf_of(review).content)
    assert (title.role, title.text) == ("H1", "Invoices")
    assert picture.role == "Figure"
    assert picture.description.startswith("Logo")
    assert verdict.role == "H2"
    assert "misses 30 of the 50" in verdict.text


def test_blocks_are_read_in_order_and_columns_one_after_the_other():
    chart = Chart(lambda sketch: sketch.text(0, 0, "7"), "Seven of them.")
    long = " ".join(["word"] * 80)
    elements = read_out(
        Headline("Claim", "Detail", minor=True),
        Columns(([Heading("Left"), Paragraph(long)], [Heading("Right"), chart])),
        Caution("Take care.", lead="Note."),
        Cards([Card("Finding", "Its sentence.", chart)]),
    )
    assert [(element.role, element.description or element.text) for element in elements] == [
        ("H3", "Claim"),
        ("P", "Detail"),
        ("H3", "Left"),
        ("P", long),
        ("H3", "Right"),
        ("Figure", "Seven of them."),
        ("P", "Note. Take care."),
        ("H3", "Finding"),
        ("P", "Its sentence."),
        ("Figure", "Seven of them."),
    ]


def test_a_long_table_is_one_table_whose_header_is_read_once():
    rows = [[f"row {number}", "", str(number)] for number in range(100)]
    pdf = render(document_of(TableBlock.of(["Name", "Blank", "Count"], rows, "Counts.")))
    parts = [tag for page in tags_by_page(pdf.content)[1:] for tag in page if tag.role == "Table"]
    header, *body = [row for part in parts for row in part.children]
    assert len(parts) > 1
    assert pdf.content.count("Counts.".encode("utf-16-be").hex().encode()) == 1
    assert "Name Blank Count" in pages_of(pdf.content)[-1]
    assert [cell.role for cell in header.children] == ["TH", "TH", "TH"]
    assert [row.text for row in body] == [f"row {number} {number}" for number in range(100)]
    assert {(row.children[0].role, row.children[-1].role) for row in body} == {("TH", "TD")}


def test_headers_and_footers_are_not_read_out():
    pdf = pdf_of(review_of(INVOICES))
    texts = [element.text for element in tags_of(pdf.content)]
    assert texts.count("Model review") == 1
    assert not [text for text in texts if f"of {pdf.pages}" in text and "Page" in text]


@pytest.mark.parametrize("line", ["מפספס 30 מקרים.", "It says “احتيال كبير” twice.", "Ready 🚀"])
def test_a_line_is_read_out_as_typed(line):
    (paragraph,) = read_out(Paragraph(line))
    assert paragraph.text == line


def varied_documents(logo):
    details = ReportDetails(title="R&D <1> \x07", notes=" ".join(SCRIPTS) * 60, logo=logo)
    reviews = {
        "plain": review_of(INVOICES),
        "brief": review_of(INVOICES, report=ReportDetails(brief=True)),
        "details": review_of(INVOICES, report=details),
        "nothing flagged": review_of(columns_of([[0, 50], [0, 950]], ("1", "0"))),
        "scores": review_of(scored()),
        "seven models": review_of(scored(7)),
        "groups": crowded([f"site {n}" for n in range(50)]),
        "scripts": review_of(many_classes(SCRIPTS)),
        "27 classes": review_of(many_classes([f"class {n}" for n in range(27)])),
        "100 classes": review_of(many_classes([f"{'long ' * 9}{n}" for n in range(100)])),
    }
    documents = {name: build_document(review) for name, review in reviews.items()}
    wide = [[str(row * column or "") for column in range(40)] for row in range(60)]
    documents["tables"] = document_of(
        TableBlock.of(["", *(f"column {n}" for n in range(39))], wide, "Wide."),
        TableBlock.of(["", ""], [["Name", "Value"]], "With no header.", prose=True),
    )
    return documents


@pytest.mark.skipif(not VERAPDF, reason="veraPDF is not installed")
def test_every_kind_of_report_passes_pdf_ua(tmp_path, logo):
    paths = []
    for name, document in varied_documents(logo).items():
        paths.append(tmp_path / f"{name}.pdf")
        paths[-1].write_bytes(render(document).content)
    # The Java that comes with it lies beside it.
    search_path = os.pathsep.join([str(Path(VERAPDF).parent), os.environ["PATH"]])
    checked = subprocess.run(
        [VERAPDF, "--flavour", "ua1", "--format", "text", "--verbose", *paths],
        env={**os.environ, "PATH": search_path},
        capture_output=True,
        text=True,
        check=False,
    )
    verdicts = [line.split()[0] for line in checked.stdout.splitlines()]
    assert verdicts == ["PASS"] * len(paths), checked.stdout + checked.stderr
