"""Text boxes, tables and grouped shapes as PresentationML.

python-pptx has no call for alt text, cell borders or compound paths, and looks through a whole
slide for each shape that it adds.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reporting.palette import Colour, Ink
from reporting.sketch import LEADING, Box, Line, Point, Shape, Text
from reporting.slides import markup
from reporting.slides.charts import ChartText, is_dot
from reporting.slides.items import Area, Drawing, Passage, Placed, Prose, SetCell, SetTable
from reporting.slides.markup import emu
from reporting.slides.metrics import width_in_arial
from reporting.slides.tables import CELL_SIDE_PADDING, CELL_TOP_PADDING

_PANEL_RADIUS = 8
_ASCENT = 0.94  # from the top of a text box to its first baseline, as a share of the size
_WRAPPING_SLACK = 2
_MOST_SEPARATE_BOXES = 60  # in a row, with no text between them
_TABLE_URI = "http://schemas.openxmlformats.org/drawingml/2006/table"
_TABLE_WITHOUT_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"


def shape_markup(item: Placed) -> str:
    if isinstance(item, Drawing):
        return _group(item)
    if isinstance(item, SetTable):
        return _table(item)
    assert isinstance(item, Prose)
    look = _rectangle(item.area, _PANEL_RADIUS if item.fill else 0) + markup.fill(item.fill)
    if not item.passages:
        return _shape("Panel", item.area, look)
    return _shape("Text", item.area, look, markup.text_body(item.passages, item.padding))


def _shape(name: str, area: Area, look: str, text: str = "") -> str:
    kind = '<p:cNvSpPr txBox="1"/>' if text else "<p:cNvSpPr/>"
    return (
        f"<p:sp><p:nvSpPr>{markup.identity(name)}{kind}<p:nvPr/></p:nvSpPr>"
        f"<p:spPr><a:xfrm>{markup.extent(area)}</a:xfrm>{look}</p:spPr>{text}</p:sp>"
    )


def _rectangle(area: Area, radius: float) -> str:
    shorter = min(area.width, area.height)
    if radius <= 0 or shorter <= 0:
        return '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
    rounding = f'<a:gd name="adj" fmla="val {round(100_000 * min(radius / shorter, 0.5))}"/>'
    return f'<a:prstGeom prst="roundRect"><a:avLst>{rounding}</a:avLst></a:prstGeom>'


def _group(drawing: Drawing) -> str:
    extents = markup.extent(drawing.area) + markup.extent(drawing.area, "ch")
    return (
        f"<p:grpSp><p:nvGrpSpPr>{markup.identity('Chart', drawing.description)}<p:cNvGrpSpPr/>"
        f"<p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{extents}</a:xfrm></p:grpSpPr>"
        f"{''.join(_members(drawing))}</p:grpSp>"
    )


def _members(drawing: Drawing) -> Iterator[str]:
    for are_plain_boxes, run in groupby(drawing.shapes, _is_plain_box):
        shapes = list(run)
        if are_plain_boxes and len(shapes) > _MOST_SEPARATE_BOXES:
            yield from _mosaic(drawing, [shape for shape in shapes if isinstance(shape, Box)])
        else:
            yield from (_member(drawing, shape) for shape in shapes)


def _is_plain_box(shape: Shape) -> bool:
    """Whether it is filled, has no outline, and is not a dot."""
    return isinstance(shape, Box) and not shape.stroke and not is_dot(shape)


def _member(drawing: Drawing, shape: Shape) -> str:
    match shape:
        case Text():
            return _text(drawing, shape)
        case Line():
            look = markup.outline(shape.ink, shape.weight * drawing.zoom, shape.dashed)
            return _path("Line", drawing, [shape.points], markup.fill(None) + look)
        case Box():
            area = _on_slide(drawing, Area(shape.x, shape.y, shape.width, shape.height))
            edge = markup.outline(shape.stroke, shape.weight * drawing.zoom, shape.dashed)
            form = _rectangle(area, shape.radius * drawing.zoom)
            return _shape("Box", area, form + markup.fill(shape.fill) + edge)


def _mosaic(drawing: Drawing, boxes: list[Box]) -> Iterator[str]:
    """Make one shape of all the cells of a colour, since thousands would stall PowerPoint."""
    by_colour: dict[Colour | None, list[Sequence[Point]]] = {}
    for box in boxes:
        right = box.x + box.width
        corners = [(box.x, box.y), (right, box.y), (right, box.bottom), (box.x, box.bottom)]
        by_colour.setdefault(box.fill, []).append(corners)
    for colour, cells in by_colour.items():
        yield _path("Cells", drawing, cells, markup.fill(colour), closed=True)


def _path(
    name: str, drawing: Drawing, strokes: list[Sequence[Point]], look: str, closed: bool = False
) -> str:
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    left, top = min(xs), min(ys)
    area = _on_slide(drawing, Area(left, top, max(xs) - left, max(ys) - top))
    steps = []
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            step = "lnTo" if index else "moveTo"
            point = f'x="{emu((x - left) * drawing.zoom)}" y="{emu((y - top) * drawing.zoom)}"'
            steps.append(f"<a:{step}><a:pt {point}/></a:{step}>")
        if closed:
            steps.append("<a:close/>")
    size = f'w="{max(emu(area.width), 1)}" h="{max(emu(area.height), 1)}"'
    form = (
        '<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>'
        f"<a:pathLst><a:path {size}>{''.join(steps)}</a:path></a:pathLst></a:custGeom>"
    )
    return _shape(name, area, form + look)


def _text(drawing: Drawing, text: Text) -> str:
    if not text.text:
        return ""
    if not isinstance(text, ChartText):
        width = width_in_arial(text.text, text.size, text.bold)
        text = ChartText(text.x, text.baseline, text.text, text.size, text.bold, text.ink, width)
    wraps = text.lines > 1
    slack = _WRAPPING_SLACK if wraps else 0
    top = text.baseline - text.size * _ASCENT
    height = text.size * (LEADING * (text.lines - 1) + 1.2)
    area = _on_slide(drawing, Area(text.x - slack * text.align, top, text.width + slack, height))
    passage = Passage(text.text, text.size * drawing.zoom, text.ink, text.bold, align=text.align)
    look = _rectangle(area, 0) + markup.fill(None)
    return _shape("Label", area, look, markup.text_body([passage], wraps=wraps))


def _on_slide(drawing: Drawing, in_sketch: Area) -> Area:
    x, y, width, height = (length * drawing.zoom for length in in_sketch)
    return Area(drawing.area.x + x, drawing.area.y + y, max(width, 0), max(height, 0))


def _table(table: SetTable) -> str:
    grid = "".join(f'<a:gridCol w="{emu(width)}"/>' for width in table.widths)
    rows = []
    for index, (cells, height) in enumerate(zip(table.rows, table.heights, strict=True)):
        is_header = table.has_header and index == 0
        row = "".join(_cell(cell, is_header) for cell in cells)
        rows.append(f'<a:tr h="{emu(height)}">{row}</a:tr>')
    return (
        f"<p:graphicFrame><p:nvGraphicFramePr>{markup.identity('Table', table.description)}"
        '<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>'
        f"</p:nvGraphicFramePr><p:xfrm>{markup.extent(table.area)}</p:xfrm><a:graphic>"
        f'<a:graphicData uri="{_TABLE_URI}"><a:tbl><a:tblPr firstRow="{table.has_header:d}">'
        f"<a:tableStyleId>{_TABLE_WITHOUT_STYLE}</a:tableStyleId></a:tblPr>"
        f"<a:tblGrid>{grid}</a:tblGrid>{''.join(rows)}</a:tbl></a:graphicData></a:graphic>"
        "</p:graphicFrame>"
    )


def _cell(cell: SetCell, is_header: bool) -> str:
    side, top = emu(CELL_SIDE_PADDING), emu(CELL_TOP_PADDING)
    margins = f'marL="{side}" marR="{side}" marT="{top}" marB="{top}"'
    rule = markup.outline(Ink.EDGE if is_header else Ink.RULE, 1, tag="lnB")
    return (
        f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{markup.paragraphs(cell.passages)}</a:txBody>"
        f'<a:tcPr {margins} anchor="{"b" if is_header else "ctr"}">{rule}{markup.fill(cell.fill)}'
        "</a:tcPr></a:tc>"
    )
