"""One form for whatever a vendor's slide or a paper gives: shares, totals or the four counts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QWidget

from core.analysis.claims import figures
from core.analysis.claims.figures import FOUR_COUNTS, QuotedClaim, QuotedCount, QuotedShare
from core.names import typed_numbers
from core.names.printed_shares import PrintedShare, printed_share
from core.text import capital, tidy
from gui.state.claim_draft import ClaimDraft
from gui.widgets.controls import button, named, plain_label, restyle
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.layouts import STRETCH, framed, grid_layout, hbox, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.wording.claim import NO_PERCENTAGES, as_printed

_FIELD_WIDTH = 92
_CELL_WIDTH = 118
_LONGEST_LABEL = 30
_NAMES_SHOWN = 3
_ALWAYS_SHOWN = (
    figures.ACCURACY,
    figures.RECALL,
    figures.PRECISION,
    figures.SPECIFICITY,
    figures.PREVALENCE,
)
_CELL_SYNONYMS = (
    "true positives, TP",
    "false negatives, FN",
    "false positives, FP",
    "true negatives, TN",
)


def _every_name() -> list[ListItem[QuotedShare]]:
    items = []
    for ratio in figures.SHARES:
        items += [ListItem(capital(name), ratio) for name in (ratio.name, *ratio.other_names)]
    return sorted(items, key=lambda item: item.text.lower())


def _row(
    name: str, field: QWidget, hint: QLabel | None = None, refusal: QLabel | None = None
) -> QFrame:
    words = vbox(plain_label(name), hint, spacing=0) if hint else vbox(plain_label(name))
    line = hbox(words, field)
    line.setStretchFactor(words, 1)
    return framed(vbox(line, refusal, spacing=0) if refusal else line)


class ClaimForm(QWidget):
    def __init__(
        self, draft: ClaimDraft, changed: Callable[[], None], explain: Callable[[], None]
    ) -> None:
        """`explain` opens the four counts as a review."""
        super().__init__()
        self._draft = draft
        self._changed = changed
        self._shares: dict[QuotedShare, NumberField[PrintedShare]] = {}
        self._counts: dict[QuotedCount, NumberField[int]] = {}
        self._rows = {ratio: self._share_row(ratio) for ratio in figures.SHARES}
        self._label = named("Looking for", QLineEdit(maxLength=_LONGEST_LABEL))
        self._label.setPlaceholderText("such as fraud")
        self._label.setFixedWidth(px(150))
        self._label.textEdited.connect(lambda _: changed())
        self._others: DropDown[QuotedShare] = DropDown("Another figure", self._reveal, widest=340)
        self._others.setPlaceholderText("More: AUC, F1, false-positive rate…")
        self._others.offer(_every_name(), None)
        self.explain = button("Explain them in full", explain)
        about_model = [row for ratio, row in self._rows.items() if ratio is not figures.PREVALENCE]
        self.setLayout(
            vbox(
                plain_label("What you were told", "heading"),
                *about_model,
                self._others,
                framed(vbox(plain_label("The test, if you know", "heading")), margins=(0, 2)),
                _row("Looking for", self._label),
                self._total_row(figures.CASES, "", typed_numbers.volume),
                self._total_row(figures.SOUGHT, "Such as the real frauds", typed_numbers.whole),
                self._rows[figures.PREVALENCE],
                framed(vbox(plain_label("Or the four counts", "heading")), margins=(0, 2)),
                *self._matrix(),
                hbox(STRETCH, self.explain),
                STRETCH,
                spacing=6,
            )
        )
        for ratio, row in self._rows.items():
            row.setVisible(ratio in _ALWAYS_SHOWN or ratio.name in draft.texts)
        for field in self._fields:
            field.setText(draft.texts.get(field.accessibleName(), ""))
            field.textChanged.connect(partial(draft.note, field.accessibleName()))

    @property
    def _fields(self) -> list[QLineEdit]:
        return [*self._shares.values(), *self._counts.values(), self._label]

    def _share_row(self, ratio: QuotedShare) -> QFrame:
        def entered(share: PrintedShare | None) -> None:
            # 0.5 could be meant either way, so what was understood is said at once.
            typed = field.text().replace(",", ".").strip("% ")
            reading = as_printed(ratio, share) if share else typed
            is_reworded = reading.rstrip("%") != typed
            hint.setText(f"Read as {reading}" if is_reworded else other_names)
            restyle(hint, "role", "reading" if is_reworded else "quiet")
            self._changed()

        refusal = refusal_line()
        other_names = capital(", ".join(ratio.other_names[:_NAMES_SHOWN]))
        hint = plain_label(other_names, "quiet")
        field = NumberField(ratio.name, printed_share, refusal, entered, _FIELD_WIDTH)
        field.setPlaceholderText("0 to 1" if ratio in NO_PERCENTAGES else "%")
        self._shares[ratio] = field
        return _row(ratio.name, field, hint, refusal)

    def _count_field(
        self, count: QuotedCount, parse: Callable[[str], int], refusal: QLabel, width: int
    ) -> NumberField[int]:
        field = NumberField(count.name, parse, refusal, lambda _: self._changed(), width)
        self._counts[count] = field
        return field

    def _total_row(self, count: QuotedCount, hint: str, parse: Callable[[str], int]) -> QFrame:
        refusal = refusal_line()
        field = self._count_field(count, parse, refusal, _FIELD_WIDTH)
        return _row(count.name, field, plain_label(hint, "quiet") if hint else None, refusal)

    def _matrix(self) -> tuple[QGridLayout, QLabel]:
        refusal = refusal_line()
        grid = grid_layout(spacing=6)
        for position, side in enumerate(("positive", "negative"), start=1):
            grid.addWidget(plain_label(f"Model said {side}", "quiet", wrap=False), 0, position)
            grid.addWidget(plain_label(f"Actually\n{side}", "quiet", wrap=False), position, 0)
        for position, count in enumerate(FOUR_COUNTS):
            field = self._count_field(count, typed_numbers.whole, refusal, _CELL_WIDTH)
            field.returnPressed.connect(self.explain.click)
            name = plain_label(count.name, wrap=False)
            synonyms = plain_label(_CELL_SYNONYMS[position], "quiet", wrap=False)
            row, column = divmod(position, 2)
            grid.addLayout(vbox(name, field, synonyms, spacing=1), row + 1, column + 1)
        return grid, refusal

    def _reveal(self, ratio: QuotedShare) -> None:
        self._others.setCurrentIndex(-1)
        self._rows[ratio].show()
        self._shares[ratio].setFocus()

    def field_for(self, figure: figures.Quoted) -> QLineEdit:
        return self._counts[figure] if isinstance(figure, QuotedCount) else self._shares[figure]

    def read_all(self) -> None:
        """Take in text that was put there, rather than typed."""
        for field in self._fields:
            field.textEdited.emit(field.text())

    def try_example(self) -> None:
        self._shares[figures.ACCURACY].insert("96%")
        self._shares[figures.RECALL].setFocus()

    def clear(self) -> None:
        for field in self._fields:
            field.selectAll()
            field.del_()

    @property
    def label(self) -> str:
        return tidy(self._label.text())

    @property
    def claim(self) -> QuotedClaim:
        return QuotedClaim(
            {ratio: box.value for ratio, box in self._shares.items() if box.value is not None},
            {count: box.value for count, box in self._counts.items() if box.value is not None},
        )

    @property
    def refused(self) -> list[str]:
        """The names of the fields whose text could not be read."""
        return [field.accessibleName() for field in self._fields if field.property("refused")]
