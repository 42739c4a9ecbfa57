"""DrawingML for text, colours and places. All text is escaped here.

PowerPoint refuses a file whose elements are out of the schema's order, so keep to it.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape

from core.text import RIGHT_TO_LEFT, reads_leftwards
from reporting.palette import Colour, Ink, hex_of
from reporting.sketch import CENTRE, LEFT, RIGHT
from reporting.slides.items import Area, Passage

_EMU_PER_POINT = 12700
_ALIGNMENTS = {LEFT: "l", CENTRE: "ctr", RIGHT: "r"}
_THEME_COLOURS: dict[Colour, str] = {Ink.TEXT: "tx1", Ink.QUIET: "tx2", Ink.ACCENT: "accent1"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LEFTWARD_WORDS = re.compile(rf"({RIGHT_TO_LEFT.pattern}+(?:[ \u200c]+{RIGHT_TO_LEFT.pattern}+)*)")
_HEBREW = re.compile(r"[\u0590-\u05ff]")


def emu(points: float) -> int:
    return round(points * _EMU_PER_POINT)


def storable(text: str) -> str:
    """Drop the characters that XML cannot hold."""
    return _NOT_IN_XML.sub("", text)


def identity(name: str, description: str = "") -> str:
    """Name a shape, and describe it for screen readers. It gets its id once it is on a slide."""
    described = f' descr="{escape(storable(description))}"' if description else ""
    return f'<p:cNvPr id="0" name="{name}"{described}/>'


def extent(area: Area, prefix: str = "") -> str:
    """With the prefix "ch", it is the extent of a group's children."""
    corner, size = (f"{prefix}Off", f"{prefix}Ext") if prefix else ("off", "ext")
    return (
        f'<a:{corner} x="{emu(area.x)}" y="{emu(area.y)}"/>'
        f'<a:{size} cx="{emu(area.width)}" cy="{emu(area.height)}"/>'
    )


def fill(colour: Colour | None) -> str:
    if colour is None:
        return "<a:noFill/>"
    if colour in _THEME_COLOURS:
        return f'<a:solidFill><a:schemeClr val="{_THEME_COLOURS[colour]}"/></a:solidFill>'
    return f"<a:solidFill>{rgb(colour)}</a:solidFill>"


def rgb(colour: Colour) -> str:
    return f'<a:srgbClr val="{hex_of(colour).removeprefix("#").upper()}"/>'


def outline(colour: Colour | None, weight: float = 0, dashed: bool = False, tag: str = "ln") -> str:
    dash = '<a:prstDash val="dash"/>' if dashed else ""
    return f'<a:{tag} w="{emu(weight)}">{fill(colour)}{dash}<a:round/></a:{tag}>'


def text_body(passages: Sequence[Passage], padding: float = 0, wraps: bool = True) -> str:
    insets = " ".join(f'{side}Ins="{emu(padding)}"' for side in "ltrb")
    wrap = "square" if wraps else "none"
    anchor = "ctr" if padding else "t"
    return (
        f'<p:txBody><a:bodyPr wrap="{wrap}" {insets} anchor="{anchor}"><a:noAutofit/></a:bodyPr>'
        f"<a:lstStyle/>{paragraphs(passages)}</p:txBody>"
    )


def paragraphs(passages: Sequence[Passage]) -> str:
    return "".join(map(paragraph, passages)) or "<a:p/>"


def paragraph(passage: Passage) -> str:
    leftwards = reads_leftwards(passage.lead + passage.text)
    space = f'<a:spcBef><a:spcPts val="{round(passage.space_above * 100)}"/></a:spcBef>'
    settings = f'<a:pPr algn="{_ALIGNMENTS[passage.align]}" rtl="{leftwards:d}">{space}</a:pPr>'
    runs = list(_runs(f"{passage.lead} ", passage, True)) if passage.lead else []
    runs += _runs(passage.text, passage, passage.bold)
    end = f'<a:endParaRPr lang="en-GB" sz="{_hundredths(passage.size)}"/>'
    return f"<a:p>{settings}{''.join(runs)}{end}</a:p>"


def _runs(text: str, passage: Passage, bold: bool) -> Iterator[str]:
    """PowerPoint orders words by their run's language, so right-to-left ones get their own."""
    look = f'sz="{_hundredths(passage.size)}" b="{bold:d}"'
    for index, line in enumerate(storable(text).split("\n")):
        if index:
            yield f"<a:br><a:rPr {look}/></a:br>"
        stretches = [line] if reads_leftwards(line) else _LEFTWARD_WORDS.split(line)
        for stretch in filter(None, stretches):
            settings = f'<a:rPr lang="{_language(stretch)}" {look}>{fill(passage.ink)}</a:rPr>'
            yield f"<a:r>{settings}<a:t>{escape(stretch)}</a:t></a:r>"


def _language(text: str) -> str:
    if _HEBREW.search(text):
        return "he-IL"
    return "ar-SA" if RIGHT_TO_LEFT.search(text) else "en-GB"


def _hundredths(size: float) -> int:
    """Sizes go in tenths of a point, from one point up."""
    return max(int(size * 10 + 0.01) * 10, 100)
