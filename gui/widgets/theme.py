"""The look of the window: light or dark as the system is, at the size that the user chose."""

import re
from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

import resources
from reporting import typeface
from reporting.palette import Colour, Ink, Tint, hex_of

FAMILY = "FiraGO"
CHOSEN = Tint(Ink.BAR, 0.28)
_RULER_SIZE = 100
_POINTS_PER_INCH = 72
_ROLE = QPalette.ColorRole
_PALETTE_ROLES: dict[Colour, tuple[QPalette.ColorRole, ...]] = {
    Ink.TEXT: (
        _ROLE.WindowText,
        _ROLE.Text,
        _ROLE.ButtonText,
        _ROLE.ToolTipText,
        _ROLE.HighlightedText,
    ),
    Ink.PAPER: (_ROLE.Window, _ROLE.Base, _ROLE.ToolTipBase),
    Ink.CHROME: (_ROLE.AlternateBase, _ROLE.Button),
    Ink.ACCENT: (_ROLE.Link, _ROLE.LinkVisited, _ROLE.Accent),
    Ink.EDGE: (_ROLE.PlaceholderText,),
    Ink.RULE: (_ROLE.Dark,),
    Tint(Ink.BAR, 0.45): (_ROLE.Highlight,),
}


class Look:
    """The present state, which widgets read as they paint."""

    dark = False
    zoom = 1.0


def colour(role: Colour) -> QColor:
    return colour_in(role, Look.dark)


@lru_cache(1024)
def colour_in(role: Colour, dark: bool) -> QColor:
    return QColor(hex_of(role, dark))


def px(size: float) -> int:
    """Return a size in pixels, at the user's zoom."""
    return round(size * Look.zoom)


@lru_cache(256)
def font(size: float, bold: bool = False) -> QFont:
    """Return a font of some size in pixels, whose widths scale exactly with the size."""
    result = QFont(FAMILY)
    result.setPointSizeF(
        size * _POINTS_PER_INCH / QGuiApplication.primaryScreen().logicalDotsPerInchY()
    )
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@cache
def _ruler(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(_RULER_SIZE, bold))


@lru_cache(1 << 13)
def _unit_width(text: str, bold: bool) -> float:
    return _ruler(bold).horizontalAdvance(text) / _RULER_SIZE


def whole_pixels(size: float) -> int:
    """Round a font's size as Qt does."""
    return int(size + 0.5)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * whole_pixels(size)


def install(application: QApplication) -> None:
    for face in typeface.unpacking():
        QFontDatabase.addApplicationFontFromData(face.result())
    application.setStyle("Fusion")
    apply(application.styleHints().colorScheme() == Qt.ColorScheme.Dark, Look.zoom)
    application.styleHints().colorSchemeChanged.connect(
        lambda scheme: apply(scheme == Qt.ColorScheme.Dark, Look.zoom)
    )


def apply(dark: bool, zoom: float) -> None:
    Look.dark = dark
    Look.zoom = zoom
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setPalette(_palette())
    application.setFont(font(px(15)))
    application.setStyleSheet(_style_sheet())


def _palette() -> QPalette:
    palette = QPalette(colour(Ink.CHROME), colour(Ink.PAPER))
    for ink, roles in _PALETTE_ROLES.items():
        for role in roles:
            palette.setColor(role, colour(ink))
    for role in _PALETTE_ROLES[Ink.TEXT]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, colour(Ink.EDGE))
    return palette


def _style_sheet() -> str:
    """Fill in the sheet's colours, and turn its sizes in dp into pixels."""
    blanks = {ink.name.lower(): hex_of(ink, Look.dark) for ink in Ink}
    blanks["chosen"] = hex_of(CHOSEN, Look.dark)
    blanks["family"] = FAMILY
    blanks["folder"] = resources.FOLDER.as_posix()
    template = Template((resources.FOLDER / "window.qss").read_text(encoding="utf-8"))
    rules = template.safe_substitute(blanks)
    return re.sub(r"(?<= )(\d+)dp\b", lambda size: f"{px(int(size[1]))}px", rules)
