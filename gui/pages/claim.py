"""Check a claim: the form, and beside it what follows from the figures as they are typed."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QScrollArea

from core.analysis.claims.check import CheckedClaim, check_claim
from core.analysis.claims.figures import ACCURACY, COUNTS, FOUR_COUNTS, SHARES
from core.choices.model import Paper, Source
from core.choices.role_edits import Role
from core.names import typed_numbers
from core.output import free_name, write_whole
from core.text import listed
from gui.actions import folders
from gui.actions.opening import local_paper
from gui.pages.claim_form import ClaimForm
from gui.pages.page import Desk, Page
from gui.state.claim_draft import ClaimDraft
from gui.widgets import dialogs
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import Slider, button, plain_label, restyle
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.pdf.writer import Pdf, render
from reporting.sections import claim as section
from reporting.wording.claim import INVITATION, ClaimTeller, plain_percent
from reporting.wording.setup import REQUESTS

_FORM_WIDTH = 366
_OWN_SHARE = "Share sought in your own use"
# The slider's stops, in hundredths of a per cent.
_STOPS = [step * scale for scale in (1, 10, 100) for step in range(1, 10)]
_STOPS += range(1000, 10_000, 500)
_PER_UNIT = 10_000


def _own_share(text: str) -> float:
    return typed_numbers.prevalence(f"{text.rstrip('% ')}%")


def _scrolling(content: QFrame) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setWidget(content)
    return area


class ClaimPage(Page):
    def __init__(self, desk: Desk, draft: ClaimDraft, leave: Callable[[], None]) -> None:
        super().__init__(desk)
        self._draft = draft
        self._checked: CheckedClaim | None = None
        self.form = ClaimForm(draft, self._check, self._explain)
        self._left_out = plain_label(role="caution")
        self._follows, self._in_use, self._worst, self._to_ask = (
            BlockStack(desk.follow) for _ in range(4)
        )
        self._export = button("Export PDF", self.export, "primary")
        self._own_use = self._build_own_use()
        self._copy = button("Copy the request", self._copy_request)
        parts = (self._left_out, self._follows, self._own_use, self._worst, self._to_ask)
        answer = vbox(*parts, spacing=12)
        self._example = button("Try it with “96% accurate”", self.form.try_example)
        answer.addLayout(hbox(self._example, self._copy, STRETCH))
        answer.addStretch(1)
        title = plain_label("Check a claim", "heading", wrap=False)
        clear = button("Clear the form", self._clear)
        bar = hbox(button("Back", leave), title, STRETCH, clear, self._export, spacing=12)
        self._form_area = _scrolling(framed(vbox(self.form), "side", (16, 10)))
        self._form_area.setFixedWidth(px(_FORM_WIDTH))
        body = hbox(self._form_area, _scrolling(framed(answer, margins=(24, 14))), spacing=0)
        self.fill(framed(bar, "bar", (16, 8)), body, spacing=0, margins=(0, 0))
        QShortcut(QKeySequence("Ctrl+E"), self).activated.connect(self._export.click)
        self.form.read_all()

    def _build_own_use(self) -> QFrame:
        refusal = refusal_line()
        self._share = NumberField(_OWN_SHARE, _own_share, refusal, self._share_typed, width=70)
        self._share.setPlaceholderText(f"{100 * section.EXAMPLE_SHARE:g}")
        self._slider = Slider(f"{_OWN_SHARE}, slider", 0, len(_STOPS) - 1, self._share_slid)
        self._share.setText(self._draft.texts.get(_OWN_SHARE, ""))
        self._share.textChanged.connect(partial(self._draft.note, _OWN_SHARE))
        name = plain_label(_OWN_SHARE, wrap=False)
        controls = hbox(name, self._slider, self._share, plain_label("%", wrap=False), spacing=10)
        panel = framed(vbox(controls, refusal, self._in_use, spacing=4), "panel", (16, 8))
        self._share.textEdited.emit(self._share.text())
        return panel

    def take_focus(self, on_counts: bool) -> None:
        self.form.field_for(FOUR_COUNTS[0] if on_counts else ACCURACY).setFocus()
        self.bring_into_view(self.form.explain if on_counts else self.form.field_for(ACCURACY))

    @property
    def _four_counts(self) -> list[int] | None:
        counts = self.form.claim.counts
        given = [counts[count] for count in FOUR_COUNTS if count in counts]
        return given if len(given) == len(FOUR_COUNTS) and any(given) else None

    def _check(self) -> None:
        claim = self.form.claim
        self.form.explain.setEnabled(self._four_counts is not None)
        self._export.setEnabled(bool(claim.about_the_model) and not self.form.refused)
        lane = self.session.lanes.claim
        if claim.about_the_model:
            lane.start("Checking the claim", partial(check_claim, claim), self._show)
        else:
            lane.drop()
            self._show(None)

    def _show(self, checked: CheckedClaim | None) -> None:
        self._checked = checked
        clashing = checked.clash.figures if checked and checked.clash else []
        for figure in (*SHARES, *COUNTS):
            restyle(self.form.field_for(figure), "clashing", figure in clashing)
        refused = self.form.refused
        self._left_out.setText(f"Not understood, and so left out: {listed(refused)}.")
        self._left_out.setVisible(bool(refused))
        teller = ClaimTeller(checked, self.form.label) if checked else None
        self._follows.display(section.what_follows(teller) if teller else INVITATION)
        self._worst.display(section.worst_model(teller) if teller else [])
        self._worst.setVisible(bool(checked and checked.worst))
        self._to_ask.display(
            [*section.questions(teller), *section.FILE_TO_ASK_FOR] if teller else []
        )
        self._to_ask.setVisible(checked is not None)
        self._copy.setText("Copy the request")
        self._example.setVisible(checked is None and not refused)
        self._copy.setVisible(checked is not None)
        self._own_use.setVisible(self._show_own_use())

    def _show_own_use(self) -> bool:
        """Return whether there is anything to say."""
        share = self._share.value or section.EXAMPLE_SHARE
        words = self._checked and ClaimTeller(self._checked, self.form.label).in_your_use(share)
        self._in_use.display([words] if words else [])
        return bool(words)

    def _share_typed(self, share: float | None) -> None:
        wanted = (share or section.EXAMPLE_SHARE) * _PER_UNIT
        nearest = min(_STOPS, key=lambda stop: abs(math.log(stop / wanted)))
        self._slider.show_value(_STOPS.index(nearest))
        self._show_own_use()

    def _share_slid(self, position: int) -> None:
        share = _STOPS[position] / _PER_UNIT
        self._share.show_value(share, plain_percent(share).rstrip("%"))
        self._show_own_use()

    def _clear(self) -> None:
        def clear() -> None:
            self.form.clear()
            self._share.selectAll()
            self._share.del_()
            self.take_focus(on_counts=False)

        if not self._draft.would_be_lost:
            clear()
            return
        actions = {"Clear it": clear, "Cancel": None}
        dialogs.tell(self, "Clear the form?", "The figures that you typed would be lost.", actions)

    def _copy_request(self) -> None:
        QGuiApplication.clipboard().setText(REQUESTS[Role.TRUTH])
        self._copy.setText("Copied")

    def _explain(self) -> None:
        if counts := self._four_counts:
            self.desk.opener.open_counts(Source.of_counts(*counts))
            if self._draft.texts.keys() == {count.name for count in FOUR_COUNTS}:
                self._draft.kept = dict(self._draft.texts)  # the review now holds all of it

    def export(self) -> None:
        inputs = self.desk.exporter.inputs()  # of any review that is open behind
        suggested = free_name(folders.documents_folder(), "Claim check", ".pdf")
        dialogs.choose_target(
            self, "Export the PDF", suggested, "PDF (*.pdf)", self._export_to, inputs
        )

    def _export_to(self, path: Path) -> None:
        claim, label, share = self.form.claim, self.form.label, self._share.value
        letter = local_paper() is Paper.LETTER
        draft, exported = self._draft, dict(self._draft.texts)

        def build() -> Pdf:
            teller = ClaimTeller(check_claim(claim), label)
            return render(section.claim_document(teller, share, letter))

        def save(pdf: Pdf) -> None:
            def work() -> None:
                write_whole(path, pdf.content, inputs=[], confirmed=True)
                draft.kept = exported

            self.desk.exporter.write(path, work, self.export)

        self.desk.exporter.make_pdf(build, save)
