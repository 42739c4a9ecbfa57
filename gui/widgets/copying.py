"""Putting figures on the clipboard, once the window has had its say on whether they are current."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget


@runtime_checkable
class _Vouching(Protocol):
    def before_copying(self, copy: Callable[[], None]) -> None: ...


def copy_figures(shown_in: QWidget, copy: Callable[[], None]) -> None:
    """`copy` may be called later, when the widget is gone, or never."""
    window = shown_in.window()
    if isinstance(window, _Vouching):
        window.before_copying(copy)
    else:
        copy()
