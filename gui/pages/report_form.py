"""The Report page's form. A control changes its own detail, and leaves the others as they are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from core.choices.edits import SetReportDetails
from core.choices.model import Paper, ReportDetails
from core.choices.own_words import rewritten
from core.review import Review
from gui.actions.folders import working_folder
from gui.pages.last_time_panel import LastTimePanel
from gui.state.session import Session
from gui.widgets import dialogs
from gui.widgets.controls import button, literal, named, plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, framed, hbox, vbox
from gui.widgets.theme import px
from reporting.report import OPTIONAL_SECTIONS
from reporting.wording.class_words import sought_noun

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class _Detail(Generic[_Value]):
    """One of the report's details: its name in the form, and how it is read and changed."""

    name: str
    read: Callable[[ReportDetails], _Value]
    changed: Callable[[ReportDetails, _Value], ReportDetails]
    placeholder: str = ""


_MODEL_NAME = _Detail[str](
    "The model’s name",
    lambda report: report.model_name,
    lambda report, text: replace(report, model_name=text),
)
_SOUGHT_NOUN = "Your word for those sought"
_TITLE = _Detail[str](
    "Title",
    lambda report: report.title,
    lambda report, text: replace(report, title=text),
    placeholder="Model review",
)
_BACKGROUND: tuple[_Detail[str], ...] = (
    _Detail(
        "Author",
        lambda report: report.author,
        lambda report, text: replace(report, author=text),
    ),
    _Detail(
        "Date",
        lambda report: report.date,
        lambda report, text: replace(report, date=text),
        placeholder="Today",
    ),
    _MODEL_NAME,
    _Detail(
        "Where the cases came from",
        lambda report: report.cases_from,
        lambda report, text: replace(report, cases_from=text),
    ),
    _Detail(
        "Where the true labels came from",
        lambda report: report.truth_from,
        lambda report, text: replace(report, truth_from=text),
    ),
)
_RECOMMENDATION = _Detail[str](
    "Your recommendation",
    lambda report: report.recommendation,
    lambda report, text: replace(report, recommendation=text),
)
_NOTES = _Detail[str](
    "Your notes",
    lambda report: report.notes,
    lambda report, text: replace(report, notes=text),
)
_DECISION: tuple[_Detail[str], ...] = (
    _Detail(
        "The decision",
        lambda report: report.decision,
        lambda report, text: replace(report, decision=text),
        placeholder="Leave blank to write it in the meeting",
    ),
    _Detail(
        "Owner of the decision",
        lambda report: report.owner,
        lambda report, text: replace(report, owner=text),
    ),
    _Detail(
        "Date of the decision",
        lambda report: report.decision_date,
        lambda report, text: replace(report, decision_date=text),
    ),
)
_TICKS: tuple[_Detail[bool], ...] = (
    _Detail(
        "Lines for the decision and a signature",
        lambda report: report.signature,
        lambda report, ticked: replace(report, signature=ticked),
    ),
    _Detail(
        "Appendix: the marble jar",
        lambda report: report.marbles,
        lambda report, ticked: replace(report, marbles=ticked),
    ),
)
_SECTIONS = "choice of sections"
_LENGTHS = (ListItem("Full report", False), ListItem("One-page brief", True))
_PAPERS = (ListItem("A4", Paper.A4), ListItem("Letter", Paper.LETTER))


def _labelled(box: QWidget) -> QLayout:
    return vbox(plain_label(box.accessibleName(), "quiet"), box, spacing=2)


class ReportForm(QScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        lines = (_TITLE, *_DECISION, *_BACKGROUND)
        self._lines = {detail: self._build_line(detail) for detail in lines}
        self._texts = {detail: self._build_text(detail) for detail in (_RECOMMENDATION, _NOTES)}
        self._sought_label = ""
        self._sought_noun = self._build_sought_noun()
        self._ticks = {detail: self._build_tick(detail) for detail in _TICKS}
        self._last_time = LastTimePanel(self._set)
        self._sections = self._build_section_ticks()
        self._length = DropDown("Length", self._set_brief)
        self._paper = DropDown("Paper", self._set_paper)
        self._logo = button("Add a logo…", self._choose_logo)
        self._remove_logo = button("Remove", lambda: self._set_logo(""))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(framed(self._build_layout(), margins=(18, 16)))
        self.setFixedWidth(px(352))

    def _build_line(self, detail: _Detail[str]) -> QLineEdit:
        line = named(detail.name, QLineEdit(placeholderText=detail.placeholder, maxLength=300))
        line.textEdited.connect(lambda text: self._type(detail, text))
        return line

    def _build_sought_noun(self) -> QLineEdit:
        line = named(_SOUGHT_NOUN, QLineEdit(placeholderText="Such as frauds", maxLength=40))
        line.textEdited.connect(self._set_sought_noun)
        return line

    def _build_text(self, detail: _Detail[str]) -> QPlainTextEdit:
        box = named(detail.name, QPlainTextEdit(tabChangesFocus=True))
        box.setFixedHeight(px(84))
        box.textChanged.connect(lambda: self._type(detail, box.toPlainText()))
        return box

    def _build_tick(self, detail: _Detail[bool]) -> QCheckBox:
        tick = QCheckBox(detail.name)
        tick.clicked.connect(lambda: self._tick(detail, tick.isChecked()))
        return tick

    def _build_section_ticks(self) -> dict[str, QCheckBox]:
        ticks = {key: QCheckBox(section.name) for key, section in OPTIONAL_SECTIONS.items()}
        for tick in ticks.values():
            tick.clicked.connect(lambda: self._set_sections())
        return ticks

    def _build_layout(self) -> QLayout:
        for_the_meeting = [
            self._lines[_TITLE],
            self._texts[_RECOMMENDATION],
            *(self._lines[detail] for detail in _DECISION),
            self._texts[_NOTES],
        ]
        background = [*(self._lines[detail] for detail in _BACKGROUND), self._sought_noun]
        about_sections = (
            "Page one and the cautions are always included. "
            "A section with nothing to show is left out."
        )
        return vbox(
            plain_label("All of this is optional", "heading"),
            Flow(self._length, self._paper),
            *map(_labelled, for_the_meeting),
            self._last_time,
            plain_label("Background", "heading"),
            *map(_labelled, background),
            hbox(self._logo, self._remove_logo, STRETCH),
            plain_label("Sections", "heading"),
            plain_label(about_sections, "quiet"),
            vbox(*self._sections.values(), *self._ticks.values(), spacing=0),
            STRETCH,
        )

    def display(self, review: Review) -> None:
        report = review.choices.report
        self._show_typed(report)
        self._last_time.display(report)
        self._show_sought_noun(review)
        for detail, tick in self._ticks.items():
            tick.setChecked(detail.read(report))
        for key, tick in self._sections.items():
            tick.setChecked(key not in report.omitted)
            tick.setEnabled(not report.brief)
        self._lines[_MODEL_NAME].setEnabled(len(review.models) == 1)
        self._length.offer(_LENGTHS, report.brief)
        self._paper.offer(_PAPERS, report.paper)
        self._logo.setText(literal(Path(report.logo).name, 24) if report.logo else "Add a logo…")
        self._remove_logo.setVisible(bool(report.logo))

    def go_to_recommendation(self) -> None:
        box = self._texts[_RECOMMENDATION]
        box.setFocus()
        self.ensureWidgetVisible(box, 0, px(140))

    def _show_typed(self, report: ReportDetails) -> None:
        """Leave alone a box that is up to date, so that its cursor stays where it is."""
        for detail, line in self._lines.items():
            if line.text() != detail.read(report):
                line.setText(detail.read(report))
        for detail, box in self._texts.items():
            if box.toPlainText() != detail.read(report):
                with QSignalBlocker(box):
                    box.setPlainText(detail.read(report))

    def _show_sought_noun(self, review: Review) -> None:
        """The word belongs to one class, so the box is empty while another is sought."""
        index = review.focus.sought_class
        self._sought_label = "" if index is None else review.dataset.classes.members[index].label
        self._sought_noun.setEnabled(index is not None)
        noun = sought_noun(review)
        if self._sought_noun.text() != noun:
            self._sought_noun.setText(noun)

    def _set_sought_noun(self, noun: str) -> None:
        report = replace(self._report, sought_noun=noun, sought_noun_for=self._sought_label)
        self._set(report, f"typing in “{_SOUGHT_NOUN}”", in_run=True)

    @property
    def _report(self) -> ReportDetails:
        return self._session.choices.report

    def _set(self, report: ReportDetails, called: str, in_run: bool = False) -> None:
        if review := self._session.review:
            report = rewritten(self._report, report, review.data_mark)
        self._session.change(SetReportDetails(report), called=called, in_run=in_run)

    def _type(self, detail: _Detail[str], text: str) -> None:
        self._set(detail.changed(self._report, text), f"typing in “{detail.name}”", in_run=True)

    def _tick(self, detail: _Detail[bool], ticked: bool) -> None:
        self._set(detail.changed(self._report, ticked), _SECTIONS)

    def _set_brief(self, brief: bool) -> None:
        self._set(replace(self._report, brief=brief), "length of the report")

    def _set_paper(self, paper: Paper) -> None:
        self._set(replace(self._report, paper=paper), "paper size")

    def _set_logo(self, path: str) -> None:
        self._set(replace(self._report, logo=path), "logo")

    def _set_sections(self) -> None:
        omitted = tuple(key for key, tick in self._sections.items() if not tick.isChecked())
        self._set(replace(self._report, omitted=omitted), _SECTIONS)

    def _choose_logo(self) -> None:
        dialogs.choose_files(
            self,
            "Choose a logo",
            working_folder(self._session),
            "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp)",
            lambda paths: self._set_logo(str(paths[0])),
        )
