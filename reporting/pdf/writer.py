"""Pages of shapes to PDF bytes."""

import io
import threading
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from core import VERSION, progress
from core.problems import Problem
from core.words import listed, quoted
from reporting.document import Document
from reporting.palette import hex_of
from reporting.pdf import fonts
from reporting.pdf.pages import LOGO_BOX, WIDTH, paginate
from reporting.pdf.strip import Strip
from reporting.sketch import Box, Line, Text

_MARGIN, _TOP, _BOTTOM = 40, 36, 26
_one_at_a_time = threading.Lock()  # builds that share a font are not thread-safe
rl_config.useA85 = 0  # smaller and quicker


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: int
    unprintable: frozenset[str]

    @property
    def warning(self) -> str:
        if not self.unprintable:
            return ""
        shown = listed(f"{character} (U+{ord(character):04X})" for character in sorted(self.unprintable))
        return f"The PDF has no font for {shown}, and shows a question mark in place of each such character."


def render(document: Document) -> Pdf:
    with _one_at_a_time:
        width, height = LETTER if document.letter else A4
        unit = (width - 2 * _MARGIN) / WIDTH
        pages = paginate(document, (height - _TOP - _BOTTOM) / unit)
        stream = io.BytesIO()
        base_font = fonts.runs("", False)[0].font
        canvas = Canvas(stream, (width, height), pageCompression=1, lang="en", initialFontName=base_font)
        canvas.setTitle(document.title)
        canvas.setAuthor(document.author)
        canvas.setSubject(document.subject)
        canvas.setCreator(f"Plainscore {VERSION}")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        pen = _Pen(canvas)
        for number, page in enumerate(pages):
            progress.report(number / len(pages))
            for title, y in page.bookmarks:
                canvas.bookmarkPage(title, fit="XYZ", left=0, top=height - (y * page.zoom + page.top * bool(y)) * unit)
                canvas.addOutlineEntry(title, title)
            canvas.transform(unit, 0, 0, unit, _MARGIN, height - _TOP)
            if document.logo and not number:
                _draw_logo(canvas, document.logo)
            pen.draw(page.body, page.top, page.zoom)
            pen.draw(page.frame, 0, 1)
            canvas.showPage()
        canvas.save()
        return Pdf(stream.getvalue(), len(pages), frozenset(pen.unprintable))


def _draw_logo(canvas: Canvas, path: str) -> None:
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as picture:
            picture.thumbnail((800, 800))
            logo = ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as fault:
        raise Problem(
            f"The logo {quoted(path)} could not be read.", "Choose a PNG or JPEG picture, or remove the logo."
        ) from fault
    width, height = LOGO_BOX
    canvas.drawImage(
        ImageReader(logo), WIDTH - width, -height, width, height, "auto", preserveAspectRatio=True, anchor="ne"
    )


class _Pen:
    """Draws shapes, whose y runs down the page."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.unprintable: set[str] = set()

    def draw(self, strip: Strip, top: float, zoom: float) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.transform(zoom, 0, 0, zoom, 0, -top)
        canvas.setLineJoin(1)
        self._fill = ""
        for x, y, shapes in strip.pieces:
            for shape in shapes:
                if isinstance(shape, Text):
                    self._text(shape, x, y)
                elif isinstance(shape, Box):
                    self._box(shape, x, y)
                else:
                    self._line(shape, x, y)
        canvas.restoreState()

    def _set_fill(self, colour: str) -> None:
        if colour != self._fill:
            self._fill = colour
            self.canvas.setFillColor(colour)

    def _set_stroke(self, colour: str, weight: float, dashed: bool) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(weight)
        self.canvas.setDash([5, 3.5] if dashed else [])

    def _text(self, text: Text, x: float, y: float) -> None:
        if not text.text:
            return
        self.unprintable |= fonts.unprintable(text.text)
        self._set_fill(hex_of(text.ink))
        x += text.x
        for run in fonts.runs(text.text, text.bold):
            words = self.canvas.beginText(x, -y - text.baseline)
            words.setFont(run.font, text.size)
            words.textLine(run.glyphs)
            if run.meaning:
                self.canvas.addLiteral(f"/Span <</ActualText <FEFF{run.meaning.encode('utf-16-be').hex()}>>> BDC")
            self.canvas.drawText(words)
            if run.meaning:
                self.canvas.addLiteral("EMC")
            x += run.width * text.size

    def _box(self, box: Box, x: float, y: float) -> None:
        if box.fill:
            self._set_fill(hex_of(box.fill))
        if box.stroke:
            self._set_stroke(hex_of(box.stroke), box.weight, box.dashed)
        place = (x + box.x, -y - box.y - box.height, box.width, box.height)
        if box.radius:
            self.canvas.roundRect(*place, box.radius, stroke=bool(box.stroke), fill=bool(box.fill))
        else:
            self.canvas.rect(*place, stroke=bool(box.stroke), fill=bool(box.fill))

    def _line(self, line: Line, x: float, y: float) -> None:
        self._set_stroke(hex_of(line.ink), line.weight, line.dashed)
        first, *others = (f"{x + across:.2f} {-y - down:.2f}" for across, down in line.points)
        self.canvas.addLiteral(f"{first} m {' l '.join(others)} l S")  # a path object costs ten times as much
