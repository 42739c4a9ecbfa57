"""Keeping a recovery copy of the figures typed for a claim, and finding one after a crash."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from gui.state.claim_draft import ClaimDraft
from gui.state.session import Session
from gui.state.shelf import AbandonedClaim, Shelf


class ClaimKeeper(QObject):
    offer_changed = Signal()
    recovered = Signal()

    def __init__(self, session: Session, shelf: Shelf) -> None:
        super().__init__(session)
        self._lane = session.lanes.history
        self._shelf = shelf
        self._abandoned: AbandonedClaim | None = None
        self.draft = ClaimDraft(changed=self._copy_draft)
        self._lane.start("", shelf.abandoned_claim, self._offer)

    @property
    def can_recover(self) -> bool:
        """Never over figures that have been typed since."""
        return self._abandoned is not None and not self.draft.texts

    def recover(self) -> None:
        if self._abandoned:
            self.draft.texts.update(self._abandoned.texts)
            self._copy_draft()
            self.delete()
            self.recovered.emit()

    def delete(self) -> None:
        if self._abandoned:
            self._lane.start("", partial(self._shelf.release, self._abandoned), lambda _: None)
        self.put_off()

    def put_off(self) -> None:
        self._offer(None)

    def leave(self) -> None:
        self._lane.start("", self._shelf.drop_claim, lambda _: None)

    def _offer(self, abandoned: AbandonedClaim | None) -> None:
        self._abandoned = abandoned
        self.offer_changed.emit()

    def _copy_draft(self) -> None:
        texts = dict(self.draft.texts)

        def write() -> None:
            with suppress(OSError):  # a few figures are not worth a warning
                self._shelf.keep_claim(texts)

        self._lane.start("", write if texts else self._shelf.drop_claim, lambda _: None)
        if self._abandoned:
            self.offer_changed.emit()
