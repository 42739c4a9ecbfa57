"""The Over time page."""

from functools import partial

from core.choices.model import ALL_PERIODS, Every
from core.choices.timing_edits import ChooseDateColumn, GatherBy
from core.columns.dates import date_columns
from core.review import Review
from core.text import quoted
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button
from gui.widgets.drop_down import DropDown, ListItem, items_named
from gui.widgets.flow import Flow
from gui.widgets.invitation import Invitation, Offers
from gui.widgets.layouts import STRETCH, framed, phrase, vbox
from reporting.document import Block, Headline, Link, Paragraph
from reporting.sections import examples, over_time
from reporting.wording.change import claims
from reporting.wording.change.teller import Teller
from reporting.wording.periods import AS_PERIODS, could_be_periods

_QUESTION = "Is it getting better or worse?"
_NO_DATES = Headline(
    _QUESTION,
    "To tell, this needs a column with each case’s date, or one file for each week, month or "
    "quarter.",
)
_UNUSED_DATES = Headline(
    _QUESTION, "Choose the column that says when each case happened, or add another period’s file."
)
_NO_PERIODS = Headline(
    _QUESTION,
    "The dates in that column do not give two periods to compare. Choose another column, or add "
    "another period’s file.",
)
_FILES_ARE_MODELS = Headline(
    _QUESTION,
    "The files are compared as models. They may be one model’s results at different times.",
)
_MISSES_UNKNOWN = Headline(
    "The periods cannot be compared.",
    "In at least one of them, the cases that were checked do not stand for the others.",
)
_REQUEST = (
    "Could you send the model’s results again, with one row for each case and the date on which "
    "the model judged it? Earlier months would help too. I would like to see whether the model is "
    "getting better or worse."
)
_WORKING = Paragraph("Comparing the periods…", quiet=True)
_MOST_SUGGESTED = 2


class OverTimePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._every: DropDown[Every] = DropDown("Length of a period", self._gather_by)
        self._column = DropDown("Dated by", self._date_by, widest=300)
        self._every_phrase = phrase("Show each", self._every)
        self._column_phrase = phrase("Dated by", self._column)
        self._add = button("Add the next period…", desk.opener.add_next_period)
        self._pickers = framed(Flow(self._every_phrase, self._column_phrase, self._add))
        self._invitation = Invitation(examples.over_time())
        self._top = BlockStack(desk.follow)
        self._details = BlockStack(desk.follow)
        self._results = framed(vbox(self._top, self._details, spacing=14))
        self.fill(self._pickers, self._invitation, self._results, STRETCH, spacing=14)

    def display(self, review: Review) -> None:
        columns = [name for table in review.dataset.tables for name in date_columns(table)]
        columns = list(dict.fromkeys(columns))
        self._show_pickers(review, columns)
        self._invitation.setVisible(not review.history)
        self._results.setVisible(bool(review.history))
        if not review.history:
            self._invite(review, columns)
        elif teller := Teller.of(review):
            self._show_change(review, teller)
        else:
            self._top.display([_WORKING if review.has_periods else _MISSES_UNKNOWN])
            self.later(lambda: self._details.display([]))

    def follow_search(self, review: Review) -> None:
        self.display(review)

    def _show_pickers(self, review: Review, columns: list[str]) -> None:
        periods = review.history.periods if review.history else None
        lengths = periods.lengths if periods else ()
        every = periods.every if periods else None
        self._every.offer([ListItem(each.value, each) for each in lengths], every)
        self._every_phrase.setVisible(len(lengths) > 1)
        current = periods.column if periods else review.choices.timing.column or ""
        names = [name for name in dict.fromkeys([*columns, current]) if name]
        self._column.offer([ListItem("nothing", ""), *items_named(names)], current)
        has_choice = bool(names) and not (periods and periods.are_files)
        self._column_phrase.setVisible(has_choice)
        self._pickers.setVisible(has_choice or periods is not None)
        self._add.setVisible(periods is not None)

    def _invite(self, review: Review, columns: list[str]) -> None:
        chosen = review.choices.timing.column
        unused = [name for name in columns if name != chosen][:_MOST_SUGGESTED]
        offers: Offers = {
            **{f"Date by {quoted(name)}": partial(self._date_by, name) for name in unused},
            "Add the next period…": self.desk.opener.add_next_period,
            "Use with another file…": self.desk.opener.use_with_another_file,
        }
        if could_be_periods(review):
            offers = {"Take the files as periods": partial(self.desk.follow, AS_PERIODS.key)}
            self._invitation.display(_FILES_ARE_MODELS, offers)
        elif chosen:
            self._invitation.display(_NO_PERIODS, offers, _REQUEST)
        elif unused:
            self._invitation.display(_UNUSED_DATES, offers)
        else:
            self._invitation.display(_NO_DATES, offers, _REQUEST)

    def _show_change(self, review: Review, teller: Teller) -> None:
        periods, described = teller.history.periods, teller.history.described
        key = periods.describing(described.key) if described else None
        links = (
            (Link("Describe them all together", periods.describing(ALL_PERIODS)),) if key else ()
        )
        hint = f"Click a {teller.unit} to describe it on the other pages."
        top: list[Block] = [
            claims.headline(teller),
            *over_time.explanations(teller),
            over_time.chart(review, teller),
            over_time.key(review, teller),
            Paragraph(hint, quiet=True, links=links),
        ]
        self._top.display(top, key)

        def show_details() -> None:
            details = [*over_time.seat_charts(teller), *over_time.tests(teller)]
            self._details.display([*details, *over_time.figures(teller)], key)

        self.later(show_details)

    def _gather_by(self, every: Every) -> None:
        self.session.change(GatherBy(every))

    def _date_by(self, column: str) -> None:
        self.session.change(ChooseDateColumn(column))
