"""Reading a report back: the words in its blocks, and the text of its pages."""

import re

import pypdfium2

from reporting.document import Cards, Chart, Columns, Heading, Panel, Paragraph, TableBlock
from reporting.pdf.writer import render
from reporting.report import build_document
from reporting.sketch import Sketch, Text

BROKEN = re.compile(
    r"""
    \b(nan|inf|None(?!:)|fair|unfair)\b | \de[+-]\d | [{}] | \(\) | \.\. | \ [,.]
    | (?<![\d.,])1\ (cases|rows|mistakes|false\ alarms|times|classes|points|others|groups)\b
    | \bthe\ 1\ that
    | (?<![\d.])(100|0)\.0+% | [-−]0(?![.\d])
    """,
    re.VERBOSE,
)


def rough_width(text, size, bold):
    return len(text) * size / 2


def leaves(blocks):
    for block in blocks:
        if isinstance(block, Columns):
            yield from leaves(inner for column in block.columns for inner in column)
        elif isinstance(block, Panel):
            yield from leaves(block.blocks)
        elif isinstance(block, Cards):
            for card in block.cards:
                yield from (Heading(card.title), Paragraph(card.text))
                yield from [card.chart] if card.chart else []
        else:
            yield block


def blocks_of(review):
    document = build_document(review)
    first = document.first_page[0]
    sections = [*first.overleaf, *document.sections]
    return list(
        leaves([*first.blocks, *first.foot, *(block for each in sections for block in each.blocks)])
    )


def drawn(chart, width, measure=rough_width):
    sketch = Sketch(width, measure)
    chart.draw(sketch)
    return sketch


def texts_of(review):
    """Yield every sentence, table entry and chart label of a report."""
    for block in blocks_of(review):
        if isinstance(block, Chart):
            yield block.description
            yield from (
                shape.text for shape in drawn(block, 1200).shapes if isinstance(shape, Text)
            )
        elif isinstance(block, TableBlock):
            yield from block.header
            for row in range(block.rows):
                entries = [block.entry(row, column) for column in range(len(block.header))]
                yield from (text for entry in entries for text in (entry.text, entry.under))
        else:
            yield block.text if isinstance(block, Heading) else str(block)


def opened(content):
    return pypdfium2.PdfDocument(content)


def pages_of(content):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in opened(content)]


def pdf_of(review):
    return render(build_document(review))
