"""A deck to the bytes of a PowerPoint file."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime

from pptx.presentation import Presentation
from pptx.shapes.base import BaseShape
from pptx.slide import Slide as PptxSlide
from pptx.util import Pt

from core import VERSION, progress
from core.output_kinds import MAKER
from core.text import shortened
from reporting.deck import Deck
from reporting.document import Document
from reporting.line_breaking import LineBreaker
from reporting.logo import read_logo
from reporting.palette import Ink
from reporting.slides import markup, template
from reporting.slides.items import Area, Passage, height_of
from reporting.slides.metrics import width_in_arial
from reporting.slides.paging import SetSlide, set_slides
from reporting.slides.shapes import shape_markup
from reporting.slides.template import COVER_LINES, COVER_TITLE, FOOTER, FOOTER_SIZE, element_of

_COVER_TITLE_SIZES = (44, 36, 28, 22)
_COVER_LINE_SIZES = (22, 18, 14)
_LOGO = Area(COVER_TITLE.x, 44, 220, 66)
_NOTES_SIZE = 12
_LONGEST_PROPERTY = 255
_LONGEST_ON_COVER = 300
_SLIDE_NUMBER_FIELD = "{C1FF6DA9-008F-8B48-92A6-B652298478BF}"


def render_slides(deck: Deck) -> bytes:
    """Raise a `Problem` if the logo cannot be read."""
    presentation = template.blank_presentation()
    _set_properties(presentation, deck.document)
    _add_cover(presentation, deck.document)
    for index, slide in enumerate(deck.slides):
        progress.report(index / len(deck.slides))
        for part in set_slides(slide):
            _add_slide(presentation, part, deck.document.footer)
    stream = io.BytesIO()
    presentation.save(stream)
    return stream.getvalue()


def _set_properties(presentation: Presentation, document: Document) -> None:
    properties = presentation.core_properties
    properties.title, properties.subject, properties.author = (
        shortened(markup.storable(text), _LONGEST_PROPERTY)
        for text in (document.title, document.subject, document.author)
    )
    properties.last_modified_by = f"{MAKER} {VERSION}"
    properties.comments = ""
    properties.language = "en-GB"
    properties.created = properties.modified = datetime.now(UTC)


def _add_cover(presentation: Presentation, document: Document) -> None:
    slide = presentation.slides.add_slide(template.layout_named(presentation, template.COVER))
    title, subtitle = slide.placeholders
    _write(title, _on_cover([document.title], _COVER_TITLE_SIZES, COVER_TITLE, Ink.TEXT))
    lines = [document.subject, document.byline]
    _write(subtitle, _on_cover(lines, _COVER_LINE_SIZES, COVER_LINES, Ink.QUIET))
    if document.logo:
        _add_logo(slide, document.logo)


def _on_cover(texts: list[str], sizes: Sequence[float], area: Area, ink: Ink) -> list[Passage]:
    """Set text at the largest of the sizes that fits."""
    for size in sizes:
        passages = [
            Passage(shortened(text, _LONGEST_ON_COVER), size, ink, bold=ink is Ink.TEXT)
            for text in texts
        ]
        if height_of(passages, area.width) <= area.height:
            break
    return passages


def _add_logo(slide: PptxSlide, path: str) -> None:
    logo = read_logo(path)
    stream = io.BytesIO()
    logo.save(stream, "PNG")
    scale = min(_LOGO.width / logo.width, _LOGO.height / logo.height)
    picture = slide.shapes.add_picture(
        stream, Pt(_LOGO.x), Pt(_LOGO.y), Pt(logo.width * scale), Pt(logo.height * scale)
    )
    picture.element.xpath(".//p:cNvPr")[0].set("descr", "Logo")


def _add_slide(presentation: Presentation, content: SetSlide, footer: str) -> None:
    slide = presentation.slides.add_slide(template.layout_named(presentation, template.TITLE_ONLY))
    template.place(slide.shapes.title, content.title.area)
    _write(slide.shapes.title, content.title.passages)
    shapes = [*map(shape_markup, content.body), *_footer(footer, len(presentation.slides))]
    tree = slide.element.cSld.spTree
    tree.extend(map(element_of, shapes))
    for number, identity in enumerate(tree.xpath(".//p:cNvPr"), start=1):
        identity.set("id", str(number))
    if content.notes:
        notes = [Passage(text, _NOTES_SIZE, space_above=_NOTES_SIZE / 2) for text in content.notes]
        _write(slide.notes_slide.notes_placeholder, notes)


def _write(placeholder: BaseShape, passages: Sequence[Passage]) -> None:
    (body,) = placeholder.element.xpath("p:txBody")
    body.clear_content()
    body.extend(element_of(markup.paragraph(passage)) for passage in passages)


def _footer(text: str, slide_number: int) -> list[str]:
    breaker = LineBreaker(width_in_arial, FOOTER_SIZE, False, FOOTER.width * 0.95)
    context = Passage(" ".join(breaker.wrapped(text, most_lines=2)), FOOTER_SIZE, Ink.QUIET)
    number = (
        f'<a:p><a:fld id="{_SLIDE_NUMBER_FIELD}" type="slidenum"><a:rPr lang="en-GB"/>'
        f"<a:t>{slide_number}</a:t></a:fld></a:p>"
    )
    return [
        _placeholder("Footer", 'type="ftr" idx="11"', markup.paragraph(context)),
        _placeholder("Slide number", 'type="sldNum" idx="12"', number),
    ]


def _placeholder(name: str, kind: str, paragraph: str) -> str:
    """python-pptx does not carry a layout's footers over to its slides."""
    return (
        f"<p:sp><p:nvSpPr>{markup.identity(name)}"
        '<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'
        f'<p:nvPr><p:ph {kind} sz="quarter"/></p:nvPr></p:nvSpPr><p:spPr/>'
        f"<p:txBody><a:bodyPr/><a:lstStyle/>{paragraph}</p:txBody></p:sp>"
    )
