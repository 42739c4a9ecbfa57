"""A PDF's tags, read back with PDFium as a screen reader would find them."""

import ctypes
from collections import defaultdict
from dataclasses import dataclass, field

import pypdfium2.raw as pdfium

from tests.reporting.reading import opened


@dataclass
class Tagged:
    role: str
    description: str = ""
    text: str = ""
    children: list["Tagged"] = field(default_factory=list)


def tags_by_page(content):
    """Return each page's elements, in reading order."""
    pages = []
    for page in opened(content):
        tree = pdfium.FPDF_StructTree_GetForPage(page)
        document = pdfium.FPDF_StructTree_GetChildAtIndex(tree, 0)
        pages.append(_element(document, _text_by_mark(page)).children)
        pdfium.FPDF_StructTree_Close(tree)
    return pages


def tags_of(content):
    return [element for page in tags_by_page(content) for element in page]


def _text_by_mark(page):
    words = page.get_textpage()
    texts = defaultdict(str)
    for item in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT]):
        mark = pdfium.FPDFPageObj_GetMarkedContentID(item)
        texts[mark] += _string(pdfium.FPDFTextObj_GetText, item, words, kind=ctypes.c_ushort)
    return texts


def _element(handle, texts):
    element = Tagged(
        _string(pdfium.FPDF_StructElement_GetType, handle),
        _string(pdfium.FPDF_StructElement_GetAltText, handle),
    )
    pieces = []
    for index in range(pdfium.FPDF_StructElement_CountChildren(handle)):
        child = pdfium.FPDF_StructElement_GetChildAtIndex(handle, index)
        mark = pdfium.FPDF_StructElement_GetChildMarkedContentID(handle, index)
        if child:
            element.children.append(_element(child, texts))
            pieces.append(element.children[-1].text)
        elif mark >= 0:
            pieces.append(texts[mark])
    wording = _string(pdfium.FPDF_StructElement_GetActualText, handle)
    element.text = " ".join((wording or " ".join(pieces)).split())
    return element


def _string(getter, *handles, kind=ctypes.c_char):
    length = getter(*handles, None, 0)
    buffer = ctypes.create_string_buffer(length)
    getter(*handles, ctypes.cast(buffer, ctypes.POINTER(kind)), length)
    return buffer.raw.decode("utf-16-le").rstrip("\0")
