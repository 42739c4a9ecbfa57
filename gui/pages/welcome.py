"""The first screen: what the app is for, and the ways in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QPushButton, QSizePolicy

from core.text import listed, shortened
from gui.pages.page import Desk, Page
from gui.widgets.controls import button, plain_label, pop_up, restyle, tooltip
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, discard, framed, grid_layout, hbox, vbox
from gui.widgets.theme import px
from reporting.places import ClaimPart, Place
from resources.samples import FIRST_SAMPLES, MORE_SAMPLES

_CARDS_IN_A_ROW = 3
_PITCH = (
    "Plainscore shows in plain words what that figure hides, and makes the PDF for your meeting. "
    "Your file stays on this computer, and is never changed."
)
_WHAT_TO_DROP = (
    "One row for each case: what was true, and what the model said. Excel, CSV and more."
)


def _card(title: str, lesson: str, pressed: Callable[[], object]) -> QPushButton:
    card = button("", pressed, "item")
    card.setAccessibleName(f"{title}: {lesson}")
    words = vbox(plain_label(title, "strong"), plain_label(lesson, "quiet"), STRETCH, spacing=0)
    words.setContentsMargins(14, 9, 8, 9)
    card.setLayout(words)
    # It grows when its words wrap.
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return card


class WelcomePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.open_button = button("Open a file…", desk.opener.choose, "primary")
        self._drop_zone = self._build_drop_zone()
        self._recent = Flow(gap=8)
        clear = button("Clear the history…", desk.offerer.clear_history, "link")
        heading = hbox(plain_label("Recent files", "heading", wrap=False), STRETCH, clear)
        self._recent_frame = framed(vbox(heading, self._recent))
        lists = vbox(self._recent_frame, self._build_samples(), spacing=16)
        ways_in = vbox(self._drop_zone, self._build_no_file(), spacing=10)
        content = framed(vbox(self._build_title(), ways_in, lists, spacing=22))
        content.setMaximumWidth(px(940))
        centred = hbox(STRETCH, content, STRETCH)
        centred.setStretchFactor(content, 100)
        self.fill(STRETCH, centred, STRETCH)
        desk.recent.changed.connect(self._list_recent)
        self._list_recent()

    def _build_title(self) -> QLayout:
        icon = plain_label(wrap=False)
        size = QSize(px(76), px(76))
        icon.setPixmap(QApplication.windowIcon().pixmap(size, self.devicePixelRatio()))
        words = vbox(
            plain_label("“The model is 96% accurate.” Is that good?", "title"),
            plain_label(_PITCH, "detail"),
        )
        title = hbox(icon, words, spacing=20)
        title.setStretchFactor(words, 1)
        return title

    def _build_drop_zone(self) -> QFrame:
        invitation = [
            plain_label("Drop a file of predictions here", "headline"),
            plain_label(_WHAT_TO_DROP, "quiet"),
        ]
        for line in invitation:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways_in = hbox(
            STRETCH,
            self.open_button,
            button("Paste a table", self.desk.opener.paste),
            STRETCH,
        )
        return framed(vbox(*invitation, ways_in, spacing=12), "drop", (24, 28))

    def _build_no_file(self) -> QFrame:
        words = plain_label("No file, only figures from a vendor’s slide or a paper?")
        line = hbox(
            words,
            button("Check a claim…", partial(self.desk.follow, ClaimPart.FIGURES)),
            button("Type four counts…", partial(self.desk.follow, ClaimPart.FOUR_COUNTS)),
        )
        line.setStretchFactor(words, 1)
        return framed(line, "card", (16, 8))

    def _build_samples(self) -> QLayout:
        cards = [
            _card(sample.title, sample.lesson, partial(self.desk.opener.open_sample, sample))
            for sample in FIRST_SAMPLES
        ]
        learn = partial(self.desk.follow, Place.LEARN)
        cards.append(_card("Learn the measures", "Pick marbles from a jar", learn))
        grid = grid_layout(spacing=10)
        for position, card in enumerate(cards):
            row, column = divmod(position, _CARDS_IN_A_ROW)
            grid.addWidget(card, row, column)
        title = plain_label("Or try a generated sample", "heading", wrap=False)
        more: QPushButton = button("More samples", lambda: self._offer_more_samples(more), "link")
        return vbox(hbox(title, STRETCH, more), grid)

    def _offer_more_samples(self, under: QPushButton) -> None:
        offers = {
            f"{sample.title}: {sample.lesson}": partial(self.desk.opener.open_sample, sample)
            for sample in MORE_SAMPLES
        }
        pop_up(self, under.mapToGlobal(under.rect().bottomLeft()), offers)

    def highlight(self, active: bool) -> None:
        restyle(self._drop_zone, "active", active)

    def _list_recent(self) -> None:
        discard(*self._recent.widgets)
        recent = self.desk.recent.entries
        self._recent_frame.setVisible(bool(recent))
        for paths in recent:
            entry = button(
                shortened(listed(path.name for path in paths), 40),
                partial(self.desk.opener.open_paths, paths),
                "item",
            )
            entry.setToolTip(tooltip(str(paths[0])))
            self._recent.addWidget(entry)
