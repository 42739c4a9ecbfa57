"""A chart's shapes on screen: painted, pointed at, walked with the keys, and copied."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QContextMenuEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.widgets import theme
from gui.widgets.controls import pop_up, tooltip
from gui.widgets.copying import copy_figures
from gui.widgets.layouts import scroll_page_to
from gui.widgets.theme import Look
from reporting.document import Chart
from reporting.palette import Colour, Ink
from reporting.sketch import Box, Line, Sketch, Spot, Text

_NARROWEST = 180
_COPY_SCALE = 3
_COPY_MARGIN = 12
_METRES_PER_INCH = 0.0254
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


def _pen(colour: Colour, weight: float, dashed: bool, dark: bool) -> QPen:
    pen = QPen(theme.colour_in(colour, dark), weight)
    if dashed:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([5 / weight, 3.5 / weight])
    return pen


def _paint_box(painter: QPainter, box: Box, dark: bool) -> None:
    if box.stroke:
        painter.setPen(_pen(box.stroke, box.weight, box.dashed, dark))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour_in(box.fill, dark) if box.fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box.x, box.y, box.width, box.height), box.radius, box.radius)


def _paint_line(painter: QPainter, line: Line, dark: bool) -> None:
    painter.setPen(_pen(line.ink, line.weight, line.dashed, dark))
    painter.drawPolyline([QPointF(x, y) for x, y in line.points])


def _paint_text(painter: QPainter, text: Text, dark: bool) -> None:
    painter.setPen(theme.colour_in(text.ink, dark))
    painter.setFont(theme.font(theme.whole_pixels(text.size), text.bold))
    painter.drawText(QPointF(text.x, text.baseline), text.text)


def paint_sketch(painter: QPainter, sketch: Sketch, dark: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    for shape in sketch.shapes:
        if isinstance(shape, Box):
            _paint_box(painter, shape, dark)
        elif isinstance(shape, Line):
            _paint_line(painter, shape, dark)
        else:
            _paint_text(painter, shape, dark)


def copy_picture(widget: QWidget, sketch: Sketch) -> None:
    image = QImage(
        round(_COPY_SCALE * (sketch.width + 2 * _COPY_MARGIN)),
        round(_COPY_SCALE * (sketch.height + 2 * _COPY_MARGIN)),
        QImage.Format.Format_RGB32,
    )
    image.setDotsPerMeterX(round(widget.logicalDpiX() / _METRES_PER_INCH))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    image.fill(theme.colour_in(Ink.PAPER, dark=False))
    with QPainter(image) as painter:
        painter.scale(_COPY_SCALE, _COPY_SCALE)
        painter.translate(_COPY_MARGIN, _COPY_MARGIN)
        paint_sketch(painter, sketch, dark=False)
    copy_figures(widget, lambda: QGuiApplication.clipboard().setImage(image))


def _area(spot: Spot) -> QRectF:
    return QRectF(spot.x, spot.y, spot.width, spot.height)


class ChartView(QWidget):
    def __init__(self, follow: Callable[[Hashable], None]) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._follow = follow
        self._chart: Chart | None = None
        self._selected: Hashable = None
        self._current = 0  # the spot that the keyboard is on
        self.sketch = Sketch(0, theme.text_width)

    def display(self, chart: Chart, selected: Hashable) -> None:
        self._chart = chart
        self._selected = selected
        self.setAccessibleName(chart.description)
        self._draw()

    @property
    def _choosable(self) -> list[Spot]:
        return [spot for spot in self.sketch.spots if spot.key is not None]

    def _sketched(self, selected: Hashable) -> Sketch:
        width = max(self.width() / Look.zoom - 2, _NARROWEST)
        sketch = Sketch(width, theme.text_width, selected)
        if self._chart:
            self._chart.draw(sketch)
        return sketch

    def _draw(self) -> None:
        self.sketch = self._sketched(self._selected)
        self.setFixedHeight(theme.px(self.sketch.height + 3))
        self.update()

    def copy(self) -> None:
        """Put the chart on the clipboard, on white and at three times its size, for slides.

        It is drawn afresh with nothing chosen, so that no part of it is greyed or marked.
        """
        copy_picture(self, self._sketched(None))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._draw()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(Look.zoom, Look.zoom)
            painter.translate(1, 1)
            paint_sketch(painter, self.sketch, Look.dark)
            by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if self.hasFocus() and by_keyboard:
                self._paint_focus_ring(painter)

    def _paint_focus_ring(self, painter: QPainter) -> None:
        if spots := self._choosable:
            area = _area(spots[self._current % len(spots)])
        else:
            area = QRectF(0, 0, self.sketch.width, self.sketch.height)
        painter.setPen(_pen(Ink.ACCENT, weight=2.5, dashed=False, dark=Look.dark))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area, 6, 6)

    def _spot_at(self, event: QMouseEvent) -> Spot | None:
        position = event.position() / Look.zoom
        for spot in self.sketch.spots:
            if _area(spot).contains(position):
                return spot
        return None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event)
        self.setToolTip(tooltip(spot.tip if spot else ""))
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if spot and spot.key else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event)
        if event.button() == Qt.MouseButton.LeftButton and spot and spot.key is not None:
            self._current = self._choosable.index(spot)
            self._follow(spot.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        spots = self._choosable
        key = event.key()
        if spots and key in _STEPS:
            self._current = (self._current + _STEPS[Qt.Key(key)]) % len(spots)
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self, spots[self._current].tip)
            )
            area = _area(spots[self._current])
            scroll_page_to(
                self, QRectF(area.topLeft() * Look.zoom, area.size() * Look.zoom).toRect()
            )
            self.update()
        elif spots and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._follow(spots[self._current % len(spots)].key)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, event.globalPos(), {"Copy as a picture": self.copy})
