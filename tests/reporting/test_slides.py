"""The slides, read back from the PowerPoint file."""

import io
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pptx
import pytest
from PIL import Image
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER

import main
from core.choices.model import Choices, Grouping, ReportDetails, Scenario, Source, Target
from core.problems import Problem
from core.review import Reviewer
from reporting import talk
from reporting.deck import Deck, Slide
from reporting.document import Caution, TableBlock
from reporting.report import build_document
from reporting.sections.findings import cards
from reporting.slides.writer import render_slides
from tests.core.figures.builders import columns_of, csv_text, review_of
from tests.reporting.examples import fraud, model_columns, pets
from tests.reporting.samples import INVOICES, many_classes, scored
from tests.reporting.test_precision_only import checks

LONG = ("Suspected fraud that needs a look by the second line " * 2, "Cleared without checks " * 4)
ARABIC = ("احتيال محتمل", "سليم")
SENTENCES = [f"Point {number} needs a decision soon." for number in range(150)]


def labelled(labels, **chosen):
    labels = [label.strip() for label in labels]
    return review_of(columns_of([[20, 30], [10, 940]], labels), sought=labels[0], **chosen)


def with_findings():
    scenario = Scenario(prevalence=0.01, targets=(Target("recall", 0.95),))
    return review_of(scored(), sought="yes", grouping=Grouping("group"), scenario=scenario)


def only_precision():
    text = checks(unchecked_flags=300).to_csv(index=False)
    return Reviewer().review(Choices((Source(text=text, title="checks.csv"),)))


def models(count, name="model"):
    figures = {f"{name} {number}": (30 + 3 * number, 10 + number) for number in range(count)}
    return review_of(model_columns(**figures), sought="fraud")


def classes(count, size=2000):
    return review_of(many_classes([f"kind {number}" for number in range(count)], size))


REVIEWS = {
    "two classes": fraud,
    "never flags": lambda: fraud(found=0, alarms=0),
    "one class": lambda: fraud(alarms=0, ruled_out=0),
    "perfect": lambda: pets([[9, 0, 0], [0, 9, 0], [0, 0, 9]]),
    "one of three": lambda: pets(sought="fox"),
    "ten classes": lambda: classes(10),
    "27 classes": lambda: classes(27),
    "20 models": lambda: models(20),
    "long model names": lambda: models(10, LONG[0]),
    "findings": with_findings,
    "long labels": lambda: labelled(LONG, report=ReportDetails(title="Long " * 99)),
    "right to left": lambda: labelled(ARABIC),
    "long advice": lambda: fraud(report=ReportDetails(recommendation=" ".join(SENTENCES))),
    "only precision": only_precision,
}


def opened(deck):
    return pptx.Presentation(io.BytesIO(render_slides(deck)))


def slides_of(review):
    """Leave out the cover."""
    return list(opened(talk.build_deck(review)).slides)[1:]


def texts_of(slide):
    paragraphs = slide.element.xpath(".//a:p")
    return ["".join(paragraph.xpath(".//a:t/text()")) for paragraph in paragraphs]


def notes_of(slide):
    return slide.notes_slide.notes_text_frame.text


def overlap(first, second):
    across = min(s.left + s.width for s in (first, second)) - max(first.left, second.left)
    down = min(s.top + s.height for s in (first, second)) - max(first.top, second.top)
    return across > 2 and down > 2


@pytest.mark.parametrize("name", REVIEWS)
def test_every_slide_is_titled_described_and_within_its_edges(name):
    presentation = opened(talk.build_deck(REVIEWS[name]()))
    assert presentation.slide_width * 9 == presentation.slide_height * 16
    for number, slide in enumerate(list(presentation.slides)[1:], start=2):
        assert slide.shapes[0] == slide.shapes.title and slide.shapes.title.text
        assert notes_of(slide)
        marks = {each.placeholder_format.type: each.text for each in slide.placeholders}
        assert marks[PP_PLACEHOLDER.SLIDE_NUMBER] == str(number)
        assert ".csv" in marks[PP_PLACEHOLDER.FOOTER]
        ids = slide.element.xpath(".//p:cNvPr/@id")
        assert len(set(ids)) == len(ids)
        assert min(map(int, slide.element.xpath(".//a:rPr/@sz"))) >= 1100
        for shape in slide.shapes:
            assert 0 <= shape.left <= presentation.slide_width - shape.width
            assert 0 <= shape.top <= presentation.slide_height - shape.height
            assert shape.has_text_frame or shape.element.xpath("./*/p:cNvPr/@descr")
        content = [shape for shape in slide.shapes if shape.name != "Panel"]
        assert not any(overlap(*pair) for pair in combinations(content, 2))


def test_the_simple_case_is_the_verdict_the_measures_and_why_they_differ():
    verdict, measures, why = slides_of(fraud(ruled_out=940))
    assert "96%" in verdict.shapes.title.text and "misses 30" in verdict.shapes.title.text
    assert "|20|found|" in "|".join(texts_of(verdict))
    assert measures.shapes.title.text == (
        "Accuracy is 96.0%, but recall is 40.0% and precision is 66.7%."
    )
    assert {"98.9%", "0.50"} <= set(texts_of(measures))
    assert "finds 20 of the 50" in notes_of(measures)
    assert "95% of them are “legit”" in why.shapes.title.text


@pytest.mark.parametrize(
    ("counts", "title"),
    [
        (
            (90, 10, 5, 95),
            "Accuracy is 92.5%, recall 90.0%, precision 94.7% and specificity 95.0%.",
        ),
        ((190, 0, 8, 2), "Accuracy is 96.0%, but specificity is 20.0%."),
        ((0, 10, 0, 190), "Accuracy is 95.0%, but recall is 0%."),
    ],
)
def test_the_measures_title_names_what_accuracy_hides(counts, title):
    assert slides_of(fraud(*counts))[1].shapes.title.text.replace("\u00a0", " ") == title


def test_each_finding_has_a_slide_in_order():
    review = with_findings()
    wanted = [card.title for card in cards(review)]
    assert len(wanted) > 3
    assert [slide.shapes.title.text for slide in slides_of(review)[3:]] == wanted


def test_several_models_open_with_the_comparison():
    assert {f"model {number}" for number in range(7)} <= set(texts_of(slides_of(models(7))[0]))
    assert "8 of the 20 models" in " ".join(texts_of(slides_of(models(20))[0]))


def test_a_crowded_comparison_shows_fewer_models_and_says_so():
    comparison, verdict, *_ = slides_of(models(10, LONG[0]))
    assert "of the 10 models. The exported" in " ".join(texts_of(comparison))
    assert "found" in texts_of(verdict)


@pytest.mark.parametrize("count", [1, 4, 20])
def test_no_caution_is_lost_and_the_first_slide_shows_that_there_are_some(monkeypatch, count):
    given = [Caution("A reason to doubt it. " * 6, f"Doubt {number}.") for number in range(count)]
    monkeypatch.setattr(talk, "cautions", lambda _: given)
    slides = slides_of(fraud())
    shown = [text.strip() for slide in slides for text in texts_of(slide)]
    assert all(str(caution) in shown for caution in given)
    sign = "Doubt 0." if count == 1 else f"{count} reasons for caution"
    assert sign in " ".join(texts_of(slides[0]))


def test_with_only_precision_no_slide_gives_an_accuracy():
    slides = slides_of(only_precision())
    texts = texts_of(slides[1])
    assert [text for text in texts if text.endswith("%") and "likely" not in text] == ["80.0%"]
    assert texts.count("cannot be known") == 4


def test_a_long_caution_goes_beside_the_matrix_and_not_on_a_slide_of_its_own(monkeypatch):
    caution = Caution("A reason to doubt it. " * 10, "Doubt.")
    monkeypatch.setattr(talk, "cautions", lambda _: [caution])
    assert str(caution) in [text.strip() for text in texts_of(slides_of(fraud())[0])]


def test_a_matrix_of_a_hundred_classes_is_a_few_shapes():
    verdict = slides_of(classes(100, 40_000))[0]
    assert len(verdict.element.xpath(".//a:close")) > 4000
    assert len(verdict.element.xpath(".//p:sp")) < 100


def test_a_wrapped_label_is_one_text_box():
    label = "Suspected card fraud abroad"
    verdict = slides_of(labelled((label, "legit")))[0]
    (chart,) = (shape for shape in verdict.shapes if shape.shape_type == MSO_SHAPE_TYPE.GROUP)
    boxes = [shape for shape in chart.shapes if shape.text == label]
    assert len(boxes) == 2 and any(box.text_frame.word_wrap for box in boxes)


def test_the_recommendation_closes_with_the_decision():
    report = ReportDetails(
        recommendation="Retrain it.", decision="Agreed", owner="Risk", decision_date="4 April"
    )
    last = slides_of(fraud(report=report))[-1]
    assert last.shapes.title.text == "Recommendation: Retrain it."
    assert "Decision|Agreed|Owner|Risk|Date|4 April" in "|".join(texts_of(last))


def test_long_words_and_tables_run_on_and_lose_nothing():
    slides = slides_of(REVIEWS["long advice"]())[3:]
    said = " ".join(text for slide in slides for text in texts_of(slide))
    assert len(slides) > 2 and all(sentence in said for sentence in SENTENCES)

    table = TableBlock.of(["Point"], [[sentence] for sentence in SENTENCES[:40]], "Points")
    slides = opened(Deck(build_document(fraud()), [Slide("Points", [table])])).slides
    rows = [text for slide in slides for text in texts_of(slide) if text.endswith("soon.")]
    assert rows == SENTENCES[:40]


def test_the_users_text_stays_text():
    markup = '</a:t><b>&amp;"'
    deck = talk.build_deck(labelled((markup, "a\x01b\uffff")))
    deck = replace(deck, document=replace(deck.document, title=f"{markup}\x0b\ud800"))
    cover, verdict, *_ = opened(deck).slides
    assert cover.shapes.title.text == markup
    assert {markup, "ab"} <= set(texts_of(verdict))


def test_only_a_paragraph_that_reads_leftwards_is_set_so():
    advice = "نوصي بالإبقاء على النموذج."
    verdict, *_, last = slides_of(labelled(ARABIC, report=ReportDetails(recommendation=advice)))
    assert verdict.shapes.title.element.xpath(".//a:pPr/@rtl") == ["0"]
    assert last.element.xpath(".//a:p[a:pPr/@rtl='1']//a:t/text()") == [advice]


def test_the_cover_has_the_title_author_and_logo(tmp_path):
    Image.new("RGB", (400, 100)).save(logo := tmp_path / "logo.png")
    report = ReportDetails(title="March", author="Risk team", logo=str(logo))
    presentation = opened(talk.build_deck(fraud(report=report)))
    title, lines, picture = presentation.slides[0].shapes
    assert title.text == presentation.core_properties.title == "March"
    assert "Risk team" in lines.text and presentation.core_properties.author == "Risk team"
    assert picture.width == 4 * picture.height
    logo.write_text("not a picture")
    with pytest.raises(Problem):
        slides_of(fraud(report=report))


@pytest.fixture
def data(tmp_path):
    (path := tmp_path / "invoices.csv").write_text(csv_text(INVOICES))
    return path


def run(*arguments):
    return main.main(["report", *map(str, arguments)])


def test_the_option_alone_writes_no_pdf_and_replaces_only_its_own_slides(data):
    deck = data.with_name("talk.pptx")
    assert run(data, "--slides", deck) == run(data, "--slides", deck) == 0
    assert sorted(data.parent.iterdir()) == [data, deck]

    edited = pptx.Presentation(deck)
    edited.core_properties.last_modified_by = "A reader"
    edited.save(deck)
    before = deck.read_bytes()
    assert run(data, "--slides", deck, "-o", data.with_suffix(".pdf")) != 0
    assert run(data, "--slides", data) != 0
    assert run(data, "--slides", data.with_name("both"), "-o", data.with_name("both")) != 0
    assert deck.read_bytes() == before and sorted(data.parent.iterdir()) == [data, deck]


def test_python_pptx_is_imported_only_for_slides():
    code = "import sys, reporting.cli.command, gui.shell.window; sys.exit('pptx' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(main.__file__).parent, check=True)
