"""Paragraphs on paper: a strip for each line, so that a page may break within them."""

from core.text import reads_leftwards
from reporting.document import Paragraph
from reporting.line_breaking import LineBreaker
from reporting.palette import Ink
from reporting.pdf.fonts import text_width
from reporting.pdf.strip import Strip, keep_ends_together, tagged_together
from reporting.pdf.tags import Tag, TagRole
from reporting.sketch import RIGHT, Sketch

_SPACE_ABOVE = 6
_LINE_GAP = 0.06  # as a share of the text's size


def paragraph_strips(paragraph: Paragraph, width: float, size: float) -> list[Strip]:
    if paragraph.lead:
        lines = _lines_with_lead(paragraph, width, size)
    else:
        lines = _plain_lines(paragraph, width, size)
    strips = [Strip.of(line, space_above=size * _LINE_GAP) for line in lines]
    strips[0].space_above = _SPACE_ABOVE
    keep_ends_together(strips)
    return tagged_together(strips, Tag(TagRole.PARAGRAPH))


def _plain_lines(paragraph: Paragraph, width: float, size: float) -> list[Sketch]:
    """Set the text from the side on which its script starts."""
    ink = _ink_of(paragraph)
    from_the_right = reads_leftwards(paragraph.text)
    lines = []
    for text in LineBreaker(text_width, size, bold=False, width=width).lines(paragraph.text):
        line = Sketch(width, text_width)
        if from_the_right:
            line.text(width, 0, text, size, ink, align=RIGHT)
        else:
            line.text(0, 0, text, size, ink)
        lines.append(line)
    return lines


def _lines_with_lead(paragraph: Paragraph, width: float, size: float) -> list[Sketch]:
    """Set the lead in bold, and the text running on from the lead's last line."""
    ink = _ink_of(paragraph)
    leads = LineBreaker(text_width, size, bold=True, width=width).lines(paragraph.lead)
    indent = text_width(leads[-1] + " ", size, bold=True)
    texts = LineBreaker(text_width, size, bold=False, width=width).lines(paragraph.text, indent)
    lines = []
    for lead in leads:
        line = Sketch(width, text_width)
        line.text(0, 0, lead, size, ink, bold=True)
        lines.append(line)
    lines[-1].text(indent, 0, texts[0], size, ink)
    for text in texts[1:]:
        line = Sketch(width, text_width)
        line.text(0, 0, text, size, ink)
        lines.append(line)
    return lines


def _ink_of(paragraph: Paragraph) -> Ink:
    return Ink.QUIET if paragraph.quiet else Ink.TEXT
