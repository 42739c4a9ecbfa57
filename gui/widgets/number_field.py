"""A box for a number, which refuses nonsense where it is typed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLabel, QLineEdit

from gui.widgets.controls import plain_label, restyle
from gui.widgets.theme import px

Parsed = TypeVar("Parsed")


def refusal_line() -> QLabel:
    """Return the line on which some fields say what they refuse. It hides while it is empty."""
    line = plain_label(role="refusal")
    line.hide()
    return line


class NumberField(QLineEdit, Generic[Parsed]):
    """Calls back with each entry: None when it is empty or refused, so no old value lingers."""

    def __init__(
        self,
        name: str,
        parse: Callable[[str], Parsed],
        refusal: QLabel,
        entered: Callable[[Parsed | None], object] | None = None,
        width: int = 90,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._parse = parse
        self._refusal = refusal
        self._entered = entered
        self.value: Parsed | None = None
        self.setFixedWidth(px(width))
        self.textEdited.connect(self._read)

    def show_value(self, value: Parsed | None, text: str) -> None:
        """Show a value that was set elsewhere, leaving alone what the user is typing."""
        if value != self.value:
            self.value = value
            self.setText(text)
            self._refuse("")

    def _read(self, text: str) -> None:
        try:
            self.value = self._parse(text) if text.strip() else None
            self._refuse("")
        except ValueError as advice:
            self.value = None
            self._refuse(f"{self.accessibleName()}: {advice}")
        if self._entered:
            self._entered(self.value)

    def _refuse(self, advice: str) -> None:
        """Set or clear this field's advice, beside that of the others that share its line."""
        if advice == self.accessibleDescription():
            return
        restyle(self, "refused", bool(advice))
        self.setAccessibleDescription(advice)
        standing = [
            field.accessibleDescription()
            for field in self.window().findChildren(NumberField)
            if field._refusal is self._refusal and field.accessibleDescription()
        ]
        self._refusal.setText("\n".join(standing))
        self._refusal.setVisible(bool(standing))
