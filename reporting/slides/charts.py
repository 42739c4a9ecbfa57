"""Charts drawn to the room that a slide has for them."""

from dataclasses import dataclass, replace

from reporting.document import Chart
from reporting.palette import Colour, Ink
from reporting.sketch import LEFT, Box, Line, Shape, Sketch, Text
from reporting.slides.items import Area, Drawing
from reporting.slides.metrics import width_in_arial

_NARROWEST_SKETCH = 340  # in units; enlarged beyond that, a chart has no room for its words
_LEAST_ZOOM = 1
_TALLEST_FLAT_CHART = 100  # in units
_MOST_STRETCH_IF_FLAT = 2.3
_MOST_STRETCH = 1.5
_MIDDLE_OF_LETTERS = 0.35  # above the baseline, as a share of their size
_MOST_ZOOM_UNLESS_FLAT = 1.75


@dataclass(frozen=True)
class ChartText(Text):
    """All the lines of one text, with what is needed to align and wrap them afresh."""

    width: float = 0
    lines: int = 1
    align: float = LEFT


class _SlideSketch(Sketch):
    """Keeps wrapped text together, so that it can be edited as one box."""

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 14,
        ink: Colour = Ink.TEXT,
        *,
        bold: bool = False,
        align: float = LEFT,
        width: float | None = None,
        lines: int | None = None,
    ) -> float:
        first = len(self.shapes)
        bottom = super().text(
            x, y, text, size, ink, bold=bold, align=align, width=width, lines=lines
        )
        written = [shape.text for shape in self.shapes[first:] if isinstance(shape, Text)]
        if width is None or len(written) == 1:
            width = self.measure(written[0], size, bold)
        if "".join("".join(written).split()) != "".join(text.split()):
            text = "\n".join(written)  # it was cut short
        left = x - align * width
        whole = ChartText(left, y + size, text, size, bold, ink, width, len(written), align)
        self.shapes[first:] = [whole]
        return bottom


def drawn(chart: Chart, width: float, zoom: float) -> Drawing:
    zoom = min(zoom, max(width / max(_NARROWEST_SKETCH, chart.roomy_width), _LEAST_ZOOM))
    drawing = _drawn_at(chart, width, zoom)
    if zoom > _MOST_ZOOM_UNLESS_FLAT and not _is_flat(drawing):
        return _drawn_at(chart, width, _MOST_ZOOM_UNLESS_FLAT)
    return drawing


def _is_flat(drawing: Drawing) -> bool:
    """Whether it is no more than a bar or two."""
    return drawing.area.height <= _TALLEST_FLAT_CHART * drawing.zoom


def shrunk(chart: Chart, width: float, room: float) -> Drawing:
    """Draw a chart as small as it takes."""
    full = _drawn_at(chart, width, _LEAST_ZOOM)
    share = min(room / full.area.height, 1)
    area = Area(0, 0, width * share, full.area.height * share)
    return Drawing(area, full.shapes, full.zoom * share, full.description)


def heightened(drawing: Drawing, spare: float) -> Drawing:
    """Make a chart taller if it leaves much room empty. Its words and dots keep their form."""
    height = drawing.area.height
    if not height or 3 * spare < height:
        return drawing
    factor = min(1 + spare / height, _MOST_STRETCH_IF_FLAT if _is_flat(drawing) else _MOST_STRETCH)
    shapes = [_stretched(shape, factor) for shape in drawing.shapes]
    return replace(drawing, area=drawing.area._replace(height=height * factor), shapes=shapes)


def _stretched(shape: Shape, factor: float) -> Shape:
    match shape:
        case Text():
            middle = shape.baseline - shape.size * _MIDDLE_OF_LETTERS
            return replace(shape, baseline=shape.baseline + middle * (factor - 1))
        case Line():
            return replace(shape, points=[(x, y * factor) for x, y in shape.points])
        case Box() if is_dot(shape):
            return replace(shape, y=(shape.y + shape.radius) * factor - shape.radius)
        case Box():
            return replace(shape, y=shape.y * factor, height=shape.height * factor)


def is_dot(box: Box) -> bool:
    return box.width == box.height == 2 * box.radius


def _drawn_at(chart: Chart, width: float, zoom: float) -> Drawing:
    sketch = _SlideSketch(width / zoom, width_in_arial)
    chart.draw(sketch)
    return Drawing(Area(0, 0, width, sketch.height * zoom), sketch.shapes, zoom, chart.description)
