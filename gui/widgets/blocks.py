"""Blocks as widgets, updated in place so that nothing flickers or loses the focus."""

import html
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar, assert_never

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from gui.widgets.cards import CardsView
from gui.widgets.chart import ChartView
from gui.widgets.controls import plain_label, pop_up, restyle
from gui.widgets.copying import copy_figures
from gui.widgets.layouts import STRETCH, discard, hbox, vbox
from gui.widgets.table_block import TableBlockView
from gui.widgets.theme import Look
from reporting.document import (
    Block,
    Cards,
    Caution,
    Chart,
    Columns,
    Heading,
    Headline,
    Link,
    Panel,
    Paragraph,
    TableBlock,
)

Follow = Callable[[Hashable], None]


class HeadlineView(QWidget):
    def __init__(self, _: Follow) -> None:
        super().__init__()
        self._text = plain_label(role="headline")
        self._detail = plain_label(role="detail")
        self.setLayout(vbox(self._text, self._detail, spacing=4))

    def display(self, headline: Headline) -> None:
        restyle(self._text, "role", "heading" if headline.minor else "headline")
        restyle(self._detail, "role", "" if headline.minor else "detail")
        self._text.setText(headline.text)
        self._detail.setText(headline.detail)
        self._detail.setVisible(bool(headline.detail))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        text = f"{self._text.text()} {self._detail.text()}".strip()
        copy = partial(QGuiApplication.clipboard().setText, text)
        pop_up(self, event.globalPos(), {"Copy as text": partial(copy_figures, self, copy)})


class HeadingView(QLabel):
    def __init__(self, _: Follow) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setMinimumWidth(1)
        self.setProperty("role", "heading")

    def display(self, heading: Heading) -> None:
        self.setText(heading.text)


def _role_of(paragraph: Paragraph) -> str:
    if isinstance(paragraph, Caution):
        return "caution"
    return "quiet" if paragraph.quiet else ""


def _markup(paragraph: Paragraph) -> str:
    """The one place where a block's text becomes markup. A link's address is its position."""
    links = " · ".join(
        f'<nobr><a href="{position}">{html.escape(link.label)}</a></nobr>'
        for position, link in enumerate(paragraph.links)
    )
    lead = html.escape(paragraph.lead)
    return f'<div dir="ltr"><b>{lead}</b> {html.escape(paragraph.text)} {links}</div>'


class ParagraphView(QLabel):
    def __init__(self, follow: Follow) -> None:
        self._was_dark = Look.dark
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setMinimumWidth(1)
        self.links: tuple[Link, ...] = ()
        self.linkActivated.connect(lambda number: follow(self.links[int(number)].key))

    def display(self, paragraph: Paragraph) -> None:
        self.links = paragraph.links
        restyle(self, "role", _role_of(paragraph))
        self.setText(_markup(paragraph))
        self.setAccessibleName(" ".join([str(paragraph), *(link.label for link in self.links)]))
        flags = Qt.TextInteractionFlag
        by_links = flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard
        self.setTextInteractionFlags(by_links if self.links else flags.TextSelectableByMouse)

    def changeEvent(self, event: QEvent) -> None:
        """Links take their colour when the text is set, so a change of theme sets it again."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._was_dark != Look.dark:
            self._was_dark = Look.dark
            markup = self.text()
            self.clear()
            self.setText(markup)


class ColumnsView(QWidget):
    def __init__(self, follow: Follow) -> None:
        super().__init__()
        self._follow = follow
        self._box = hbox(spacing=28)
        self._stacks: list[BlockStack] = []
        self.setLayout(self._box)

    def display(self, columns: Columns, selected: Hashable) -> None:
        if len(columns.columns) != len(self._stacks):
            discard(*self._stacks)
            self._stacks = [BlockStack(self._follow) for _ in columns.columns]
            for position, stack in enumerate(self._stacks):
                stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                self._box.insertWidget(position, stack)
        for position, stack in enumerate(self._stacks):
            self._box.setStretch(position, round(100 * columns.shares[position]))
            stack.display(columns.columns[position], selected)


class PanelView(QFrame):
    def __init__(self, follow: Follow) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._blocks = BlockStack(follow)
        layout = vbox(self._blocks)
        layout.setContentsMargins(18, 12, 18, 12)
        self.setLayout(layout)

    def display(self, panel: Panel, selected: Hashable) -> None:
        self._blocks.display(panel.blocks, selected)


_View = TypeVar(
    "_View",
    HeadlineView,
    HeadingView,
    ParagraphView,
    ChartView,
    TableBlockView,
    CardsView,
    ColumnsView,
    PanelView,
)


class BlockStack(QWidget):
    """Blocks one under another."""

    def __init__(self, follow: Follow) -> None:
        super().__init__()
        self._follow = follow
        self._box = vbox(STRETCH)
        self._views: list[QWidget] = []
        self._spare: list[QWidget] = []  # during `display`: earlier views not yet used again
        self.setLayout(self._box)

    def display(self, blocks: Sequence[Block], selected: Hashable = None) -> None:
        """`selected` is the key of the spot or the entry to mark."""
        self._spare = self._views
        self._views = []
        # A panel alone in its column fills it, so that it lines up with its neighbour.
        lone_panel = len(blocks) == 1 and isinstance(blocks[0], Panel)
        for position, block in enumerate(blocks):
            self._append(block, selected)
            view = self._views[position]
            self._box.setStretch(position, 1 if lone_panel else 0)
            if isinstance(block, Heading | Columns):
                follows_heading = position > 0 and isinstance(blocks[position - 1], Heading)
                view.setContentsMargins(0, 10 if position and not follows_heading else 0, 0, 0)
            view.show()
        discard(*self._spare)
        self._spare = []
        self._box.setStretch(self._box.count() - 1, 0 if lone_panel else 1)

    def _append(self, block: Block, selected: Hashable) -> None:
        match block:
            case Headline():
                self._next_view(HeadlineView).display(block)
            case Heading():
                self._next_view(HeadingView).display(block)
            case Paragraph():
                self._next_view(ParagraphView).display(block)
            case Chart():
                self._next_view(ChartView).display(block, selected)
            case TableBlock():
                self._next_view(TableBlockView).display(block, selected)
            case Columns():
                self._next_view(ColumnsView).display(block, selected)
            case Panel():
                self._next_view(PanelView).display(block, selected)
            case Cards():
                self._next_view(CardsView).display(block)
            case _:
                assert_never(block)

    def _next_view(self, kind: type[_View]) -> _View:
        """Put a view under the last: a spare one if there is one of its kind."""
        view = next((spare for spare in self._spare if isinstance(spare, kind)), None)
        if view is None:
            view = kind(self._follow)
        else:
            self._spare.remove(view)
        position = len(self._views)
        if self._box.indexOf(view) != position:
            self._box.insertWidget(position, view)
        self._views.append(view)
        return view
