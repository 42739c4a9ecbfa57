"""What a page shows until it can work: what it needs, buttons that supply it, and an example."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button, literal, plain_label, restyle
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from reporting.document import Block, Headline

Offers = Mapping[str, Callable[[], object]]  # by each button's text
_MOST_OFFERS = 4
_COPY_REQUEST = "Copy a request for it"


def _leads_nowhere(_: object) -> None:
    """An example has no links."""


def example_frame(blocks: Sequence[Block]) -> QFrame:
    stack = BlockStack(_leads_nowhere)
    stack.display(blocks)
    mark = plain_label("Example: not your figures", "tag", wrap=False)
    return framed(vbox(hbox(mark, STRETCH), stack, spacing=4), "example", margins=(16, 10))


class Invitation(QWidget):
    def __init__(self, example: Sequence[Block]) -> None:
        super().__init__()
        self._actions: list[Callable[[], object]] = []
        self._request = ""
        self._words = BlockStack(_leads_nowhere)
        self._buttons = [button("", partial(self._press, at)) for at in range(_MOST_OFFERS)]
        self._copy = button(_COPY_REQUEST, self._copy_request)
        ways = framed(Flow(*self._buttons, self._copy))
        self.example = example_frame(example)
        self.setLayout(vbox(self._words, ways, self.example, spacing=18))

    def display(self, words: Headline, offers: Offers, request: str = "") -> None:
        """The first offer stands out. `request` is text to send to whoever makes the file."""
        self._words.display([words])
        self._actions = list(offers.values())
        texts = list(offers)
        for position, widget in enumerate(self._buttons):
            _offer(widget, texts[position] if position < len(texts) else "", position == 0)
        self._request = request
        _offer(self._copy, _COPY_REQUEST if request else "", not offers)

    def _press(self, position: int) -> None:
        self._actions[position]()

    def _copy_request(self) -> None:
        QGuiApplication.clipboard().setText(self._request)
        self._copy.setText("Copied: paste it into a message")


def _offer(widget: QPushButton, text: str, stands_out: bool) -> None:
    widget.setText(literal(text, 50))
    widget.setVisible(bool(text))
    restyle(widget, "role", "primary" if stands_out else "")
