"""Which column holds the model's confidence in its own answer."""

from PySide6.QtWidgets import QWidget

from core.analysis.automation.confidence import possible_columns
from core.choices.automation_edits import ChooseConfidence
from core.review import Review
from core.text import quoted
from gui.state.session import Session
from gui.widgets.controls import plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.flow import Flow
from gui.widgets.layouts import vbox

_WIDEST = 420


class ConfidenceChoice(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._column: DropDown[str] = DropDown("Column of confidence", self._choose, _WIDEST)
        lead = plain_label("The model says how confident it is of its own answer:", wrap=False)
        self.setLayout(vbox(Flow(lead, self._column, gap=7)))

    def display(self, review: Review) -> bool:
        """Return whether this file has anything to choose."""
        in_use = review.confidences.get(review.focus.name)
        columns = possible_columns(review.focus.predictions) + ([in_use] if in_use else [])
        names = dict.fromkeys(column.name for column in columns)
        items = [ListItem(f"in {quoted(name)}", name) for name in names]
        self._column.offer([ListItem("in no column", ""), *items], in_use.name if in_use else "")
        return bool(items) and not review.knows_only_precision

    def _choose(self, column: str) -> None:
        if review := self._session.review:
            model = review.focus.name if len(review.models) > 1 else ""
            self._session.change(ChooseConfidence(column, model))
