"""The PDF, read back through its text."""

from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

from core.choices.model import Cutoff, Grouping, LabelRules, Paper, ReportDetails, Scenario
from core.problems import Problem
from reporting.document import Chart, Section
from reporting.parts.class_tables import whole_matrix
from reporting.pdf.fonts import text_width
from reporting.pdf.pages import paginate
from reporting.pdf.printed_page import WIDTH
from reporting.pdf.writer import render
from reporting.report import build_document
from reporting.sections.summary import headlines
from reporting.sketch import Box, Text
from reporting.wording.voice import Voice
from tests.core.figures.builders import review_of
from tests.reporting.reading import blocks_of, drawn, opened, pages_of, pdf_of
from tests.reporting.samples import INVOICES, many_classes, scored

LONG = (
    "Needs urgent review by the regional compliance officer {} "
    "before any payment at all is released"
)
SCENARIO = Scenario(500, 20, "€", 0.02, 30_000, (("accuracy", 0.9), ("recall", 0.8), ("f1", 0.5)))


def crowded(groups):
    return review_of(
        scored(10, groups, 3000),
        sought="yes",
        labels=LabelRules(score_for="yes"),
        cutoffs=(Cutoff(0.4, tuned=True),),
        scenario=SCENARIO,
        grouping=Grouping("group"),
        model="score 3",
        report=ReportDetails(title="A long title " * 20, paper=Paper.LETTER),
    )


BUILDERS = {
    "invoices": lambda: review_of(INVOICES, noun="invoices", sought="fraud"),
    "two long labels": lambda: review_of(
        many_classes([LONG.format(n) for n in range(2)]), sought=LONG.format(0)
    ),
    "12 long labels": lambda: review_of(many_classes([LONG.format(n) for n in range(12)])),
    "one of 30 classes": lambda: review_of(
        many_classes([f"kind {n}" for n in range(30)]), sought="kind 4"
    ),
    "100 classes": lambda: review_of(many_classes([f"kind {n}" for n in range(100)])),
    "crowded": lambda: crowded([f"site {n}" for n in range(50)]),
    "dated": lambda: crowded([f"2025-{month:02}-15" for month in range(1, 13)]),
}


@cache
def sample(name):
    return BUILDERS[name]()


def presented(**report):
    review = sample("invoices")
    return replace(
        review, choices=replace(review.choices, report=replace(review.choices.report, **report))
    )


def test_page_one_stands_alone():
    first = pages_of(pdf_of(sample("invoices")).content)[0]
    assert str(headlines(sample("invoices"))[0]) in first
    for words in (
        "96.0%",
        "40.0%",
        "27.6 to 53.8%",
        "66.7%",
        "98.9%",
        "0.50",
        "not defined",
        "Only 50 invoices",
    ):
        assert words in first


def test_title_language_bookmarks_and_embedded_fonts():
    content = pdf_of(presented(title="Invoices <b>& more", author="Finance")).content
    pdf, pages = opened(content), pages_of(content)
    assert (pdf.get_metadata_value("Title"), pdf.get_metadata_value("Author")) == (
        "Invoices <b>& more",
        "Finance",
    )
    assert b"/Lang (en)" in content
    assert b"/FontFile2" in content
    assert b"Helvetica" not in content
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
    assert list(marks) == [
        "Summary",
        "Questions the meeting will ask",
        "Each measure explained",
        "Data and method",
    ]
    assert all(title in pages[page] for title, page in marks.items() if page)


def test_every_page_names_file_model_class_and_cutoff():
    pages = pages_of(pdf_of(sample("crowded")).content)
    assert "is missed" in pages[0] or "are missed" in pages[0]
    for number, page in enumerate(pages, 1):
        for words in (
            "cases.csv",
            "“score 3”",
            "looking for “yes”",
            "cut-off 0.40",
            f"Page {number} of {len(pages)}",
        ):
            assert words in page


def text_boxes(strip, zoom=1, top=0):
    for x, y, shapes, _ in strip.pieces:
        for text in (shape for shape in shapes if isinstance(shape, Text) and shape.text):
            left, base = x + text.x, y + text.baseline
            right = left + text_width(text.text, text.size, text.bold)
            yield (
                top + (base - text.size * 0.7) * zoom,
                top + base * zoom,
                left * zoom,
                right * zoom,
                text.text,
            )


def assert_legible(boxes, width):
    boxes = sorted(boxes)
    for at, (_, bottom, left, right, text) in enumerate(boxes):
        assert -1 <= left <= right <= width + 1, text
        for other_top, _, other_left, other_right, other in boxes[at + 1 : at + 40]:
            assert other_top >= bottom or other_left >= right - 0.5 or other_right <= left + 0.5, (
                text,
                other,
            )


@pytest.mark.parametrize("name", BUILDERS)
def test_no_text_overlaps_or_leaves_its_page(name):
    for page in paginate(build_document(sample(name)), 1100):
        assert page.zoom > 0.7
        assert page.top + page.body.height * page.zoom < 1100 - 40
        assert_legible(
            [*text_boxes(page.body, page.zoom, page.top), *text_boxes(page.frame)], WIDTH
        )


@pytest.mark.parametrize("name", ["invoices", "two long labels", "dated"])
@pytest.mark.parametrize("width", [350, 1250])
def test_charts_keep_within_any_width(name, width):
    for chart in (block for block in blocks_of(sample(name)) if isinstance(block, Chart)):
        for shape in drawn(chart, width, text_width).shapes:
            if isinstance(shape, Box):
                assert 0 <= shape.width <= width + 1 - shape.x, chart.description
            elif isinstance(shape, Text):
                assert (
                    -1 <= shape.x <= width + 1 - text_width(shape.text, shape.size, shape.bold)
                ), shape.text


def test_long_labels_stay_distinguishable_and_are_given_in_full():
    text = " ".join(pages_of(pdf_of(sample("12 long labels")).content))
    assert all(LONG.format(number) in text and f"…{number} before" in text for number in range(12))


def test_a_wide_table_is_split_with_its_headings_repeated():
    review = sample("one of 30 classes")
    wide = Section("Wide", [whole_matrix(Voice.of(review))])
    text = " ".join(pages_of(render(replace(build_document(review), sections=[wide])).content))
    assert text.count("Model said →") > 1


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_a_brief_with_notes_logo_and_signature_is_one_page(tmp_path, paper, size):
    Image.new("RGB", (300, 100), "teal").save(logo := tmp_path / "logo.png")
    words = {"notes": "From March.\nAudited labels.", "recommendation": "Wait."}
    content = pdf_of(
        presented(brief=True, paper=paper, logo=str(logo), signature=True, **words)
    ).content
    (page,) = pages_of(content)
    assert all(
        text in page
        for text in ("From March. Audited labels.", "Wait.", "Signature", "Only 50 invoices")
    )
    assert opened(content).get_page_size(0) == pytest.approx(size, abs=0.5)
    assert b"/Subtype /Image" in content


def test_long_notes_are_printed_in_full():
    text = " ".join(pages_of(pdf_of(presented(brief=True, notes="Remark. " * 3000)).content))
    assert text.count("Remark.") == 3000


def test_an_unreadable_logo_is_refused(tmp_path):
    (logo := tmp_path / "logo.png").write_text("not a picture")
    with pytest.raises(Problem, match="logo"):
        pdf_of(presented(logo=str(logo)))


@pytest.mark.parametrize("paper", Paper)
def test_the_marble_appendix_is_one_page(paper):
    without, with_jar = (
        pdf_of(presented(paper=paper, marbles=marbles)) for marbles in (False, True)
    )
    assert with_jar.pages == without.pages + 1
    assert "the marble jar" in pages_of(with_jar.content)[-1]


def test_sections_can_be_switched_off():
    text = " ".join(pages_of(pdf_of(presented(omitted=("measures", "method"))).content))
    assert "Questions the meeting will ask" in text
    assert "Each measure explained" not in text
