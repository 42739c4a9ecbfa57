"""The tags as bars, weakest first. Each opens its own two-class review."""

from collections.abc import Callable, Hashable

from PySide6.QtWidgets import QLineEdit, QWidget

from core.choices.edits import SeekClass
from core.review import Review
from core.text import quoted
from gui.widgets.bar_list import BarListView
from gui.widgets.controls import button, named, plain_label
from gui.widgets.layouts import STRETCH, hbox, vbox
from gui.widgets.theme import px
from reporting.parts import tags
from reporting.wording.tags import TagWords
from reporting.wording.voice import Voice

_ROWS_AT_FIRST = 12
_TITLE = "Each tag, weakest first"


class TagList(QWidget):
    _review: Review
    _words: TagWords

    def __init__(self, follow: Callable[[Hashable], None]) -> None:
        super().__init__()
        self._follow = follow
        self._chosen = -1
        self._shows_all = False
        self._find = named("Find a tag", QLineEdit(placeholderText="Find a tag"))
        self._find.setClearButtonEnabled(True)
        self._find.textChanged.connect(lambda: self._show_list())
        self._list = BarListView(_TITLE, self._choose, self._open)
        self._find.returnPressed.connect(self._list.setFocus)
        self._none_found = plain_label(role="quiet")
        self._look = button(
            "Open the chosen tag’s review ›", lambda: self._open(self._chosen), "link"
        )
        self._more = button("", self._show_all_or_fewer, "link")
        title = plain_label(_TITLE, "heading", False)
        top = hbox(title, STRETCH, self._look, self._find, spacing=14)
        self.setLayout(
            vbox(top, self._list, self._none_found, hbox(self._more, STRETCH), spacing=4)
        )

    def display(self, review: Review) -> None:
        self._review = review
        self._words = TagWords(Voice.of(review))
        self._bars = tags.tag_list(self._words)
        is_long = len(self._words.names) > _ROWS_AT_FIRST
        if not is_long:
            self._find.clear()
        self._find.setVisible(is_long)
        self._find.setFixedWidth(px(170))
        self._show_list()

    def _show_list(self) -> None:
        wanted = self._find.text().strip()
        names = self._words.figures.names
        found = [t for t in tags.in_order(self._words) if wanted.casefold() in names[t].casefold()]
        if found and self._chosen not in found:
            self._chosen = found[0]
        if self._chosen in found[_ROWS_AT_FIRST:]:
            self._shows_all = True
        shown = len(found) if self._shows_all else _ROWS_AT_FIRST
        self._list.display(self._bars, found, shown, self._chosen)
        self._list.setVisible(bool(found))
        self._look.setEnabled(bool(found))
        self._none_found.setText(f"No tag has {quoted(wanted)} in its name.")
        self._none_found.setVisible(not found)
        every = f"Show all {len(found):,} tags"
        self._more.setText("Show only the weakest" if self._shows_all else every)
        self._more.setVisible(len(found) > _ROWS_AT_FIRST)

    def _show_all_or_fewer(self) -> None:
        self._shows_all = not self._shows_all
        self._chosen = -1
        self._show_list()

    def _choose(self, tag: int) -> None:
        self._chosen = tag
        self._show_list()

    def _open(self, tag: int) -> None:
        self._follow(SeekClass(self._review.dataset.seekable.members[tag].label))
