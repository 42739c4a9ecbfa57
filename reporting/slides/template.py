"""python-pptx's blank presentation, made 16:9 and given our look. Slides added later share it."""

import re

import pptx
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.oxml.xmlchemy import BaseOxmlElement
from pptx.presentation import Presentation
from pptx.shapes.base import BaseShape
from pptx.slide import SlideLayout
from pptx.util import Pt

from core import VERSION
from reporting.palette import Ink
from reporting.slides import markup
from reporting.slides.items import BODY_WIDTH, MARGIN, SLIDE_HEIGHT, SLIDE_WIDTH, Area, Prose
from reporting.slides.metrics import TYPEFACE
from reporting.slides.paging import BODY_BOTTOM, TITLE_SIZE, TITLE_TOP
from reporting.slides.shapes import shape_markup

COVER = "Title Slide"
TITLE_ONLY = "Title Only"
_KEPT_LAYOUTS = (COVER, "Title and Content", TITLE_ONLY)

FOOTER_SIZE = 11
FOOTER = Area(MARGIN, 498, BODY_WIDTH - 60, 30)
COVER_TITLE = Area(96, 120, 768, 180)
COVER_LINES = Area(96, 320, 768, 170)
_COVER_BAND = Area(0, 0, 28, SLIDE_HEIGHT)
_AREAS = {  # by the type of placeholder
    "title": Area(MARGIN, TITLE_TOP, BODY_WIDTH, 68),
    "body": Area(MARGIN, 120, BODY_WIDTH, BODY_BOTTOM - 120),
    "ftr": FOOTER,
    "sldNum": Area(SLIDE_WIDTH - MARGIN - 50, FOOTER.y, 50, FOOTER.height),
    "ctrTitle": COVER_TITLE,
    "subTitle": COVER_LINES,
}
_BODY_SIZES = (20, 18, 16, 16, 16)  # by level
_THEME = {
    "dk1": Ink.TEXT,
    "lt1": Ink.PAPER,
    "dk2": Ink.QUIET,
    "lt2": Ink.CHROME,
    "accent1": Ink.ACCENT,
    "accent2": Ink.WRONG,
    "accent3": Ink.BAR,
    "accent4": Ink.NEUTRAL,
    "accent5": Ink.WARNING,
    "accent6": Ink.EDGE,
    "hlink": Ink.ACCENT,
    "folHlink": Ink.QUIET,
}
_PROPERTIES = "http://schemas.openxmlformats.org/officeDocument/2006/extended-properties"


def blank_presentation() -> Presentation:
    presentation = pptx.Presentation()
    presentation.slide_width = Pt(SLIDE_WIDTH)
    presentation.slide_height = Pt(SLIDE_HEIGHT)
    del presentation.element.sldSz.attrib["type"]  # it says 4:3
    for layout in list(presentation.slide_layouts):
        if layout.name in _KEPT_LAYOUTS:
            _arrange(layout.element)
        else:
            presentation.slide_layouts.remove(layout)
    _arrange(presentation.slide_master.element)
    _set_type(presentation.slide_master.element)
    _set_theme(presentation.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME))
    _dress_cover(layout_named(presentation, COVER))
    _list_notes_master(presentation)
    _replace_origin(presentation)
    return presentation


def layout_named(presentation: Presentation, name: str) -> SlideLayout:
    return next(layout for layout in presentation.slide_layouts if layout.name == name)


def element_of(xml: str) -> BaseOxmlElement:
    element: BaseOxmlElement = parse_xml(f"<p:holder {nsdecls('a', 'p', 'r')}>{xml}</p:holder>")[0]
    return element


def place(shape: BaseShape, area: Area) -> None:
    shape.left, shape.top, shape.width, shape.height = map(Pt, area)


def _arrange(page: BaseOxmlElement) -> None:
    """Move the placeholders of the master or of a layout. A layout inherits what it leaves out."""
    for shape in page.xpath(".//p:sp"):
        kind = shape.ph.get("type")
        if kind == "dt":
            shape.getparent().remove(shape)
        elif shape.spPr.xfrm is not None:
            shape.x, shape.y, shape.cx, shape.cy = map(Pt, _AREAS[kind])


def _set_type(master: BaseOxmlElement) -> None:
    for frame in master.xpath(".//a:bodyPr"):
        frame.attrib.update({"lIns": "0", "tIns": "0", "rIns": "0", "bIns": "0"})
    master.xpath(".//p:sp[.//p:ph/@type='title']//a:bodyPr")[0].set("anchor", "t")
    (title,) = master.xpath(".//p:titleStyle/a:lvl1pPr")
    title.set("algn", "l")
    title[-1].attrib.update({"sz": f"{TITLE_SIZE}00", "b": "1"})
    for level, size in zip(master.xpath(".//p:bodyStyle//a:defRPr"), _BODY_SIZES, strict=False):
        level.set("sz", f"{size}00")
    master.xpath(".//p:sp[.//p:ph/@type='ftr']//a:lvl1pPr")[0].set("algn", "l")
    for small_print in master.xpath(".//p:sp//a:lstStyle//a:defRPr"):
        small_print.set("sz", f"{FOOTER_SIZE}00")
        small_print[:] = [element_of(markup.fill(Ink.QUIET))]


def _set_theme(theme: Part) -> None:
    colours = "".join(f"<a:{name}>{markup.rgb(ink)}</a:{name}>" for name, ink in _THEME.items())
    scheme = f'<a:clrScheme name="Plainscore">{colours}</a:clrScheme>'
    xml = re.sub("<a:clrScheme.*?</a:clrScheme>", scheme, theme.blob.decode())
    theme.blob = re.sub('"Calibri"|"Times New Roman"', f'"{TYPEFACE}"', xml).encode()


def _dress_cover(layout: SlideLayout) -> None:
    band = element_of(shape_markup(Prose(_COVER_BAND, [], Ink.ACCENT)))
    band.xpath(".//p:cNvPr")[0].set("id", "100")
    band.xpath(".//a:gd")[0].set("fmla", "val 0")  # square corners
    layout.element.cSld.spTree.insert_element_before(band, "p:sp")
    layout.element.xpath(".//a:bodyPr")[0].set("anchor", "b")


def _list_notes_master(presentation: Presentation) -> None:
    """python-pptx leaves it out of the list, and Keynote then refuses the file."""
    link = presentation.part.relate_to(
        presentation.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER
    )
    entry = element_of(f'<p:notesMasterIdLst><p:notesMasterId r:id="{link}"/></p:notesMasterIdLst>')
    presentation.element.sldMasterIdLst.addnext(entry)


def _replace_origin(presentation: Presentation) -> None:
    """Drop the template's thumbnail and printer, and name the program that made the file."""
    package = presentation.part.package
    for owner, links in ((package, package._rels), (presentation.part, presentation.part.rels)):
        for key, link in list(links.items()):
            if link.reltype in (RELATIONSHIP_TYPE.THUMBNAIL, RELATIONSHIP_TYPE.PRINTER_SETTINGS):
                owner.drop_rel(key)
    package.part_related_by(RELATIONSHIP_TYPE.EXTENDED_PROPERTIES).blob = (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
        f'<Properties xmlns="{_PROPERTIES}"><Application>Plainscore {VERSION}</Application>'
        "</Properties>"
    ).encode()
