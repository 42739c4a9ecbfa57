"""The Groups page."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from core.analysis.groups import GroupAnalysis
from core.choices.edits import SetGrouping
from core.choices.model import Grouping
from core.dataset.spare_for_groups import columns_to_group_by, likely_groupings
from core.review import Review
from core.text import quoted
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.drop_down import DropDown, ListItem, items_named
from gui.widgets.flow import Flow
from gui.widgets.invitation import Invitation, Offers
from gui.widgets.layouts import STRETCH, framed, phrase, vbox
from reporting.document import Headline, Paragraph
from reporting.sections import examples, groups
from reporting.wording.groups import groups_headline
from reporting.wording.voice import Voice

_INVITATION = Headline(
    "Does it work for everyone?",
    "Pick a column, such as a region, a site, an age or a date, "
    "to see where the model goes wrong more often.",
)
_NO_COLUMN = Headline(
    "This file has no column to group by.",
    "Ask for it again with one row for each case, and a column such as region, site, age or date.",
)
_REQUEST = (
    "Could you send the model’s results again, with one row for each case and the columns that "
    "describe the cases, such as region, site, age or date? I would like to see whether the model "
    "works as well for each group."
)
_MOST_SUGGESTED = 3
_HINT = Paragraph("Choose a group to see its matrix and its cases.", quiet=True)


class GroupsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._chosen_name = ""  # of the group whose matrix is shown
        self._column = DropDown("Group by", self._group_by, widest=300)
        self._reference = DropDown("Compared with", self._compare_with, widest=300)
        self._column_phrase = phrase("Group by", self._column)
        self._reference_phrase = phrase("and compare each with", self._reference)
        self._top = BlockStack(self._follow)
        self._chosen = BlockStack(self._follow)
        self._details = BlockStack(self._follow)
        self._invitation = Invitation(examples.groups())
        self._pickers = framed(Flow(self._column_phrase, self._reference_phrase))
        self._results = framed(vbox(self._top, self._chosen, self._details, spacing=14))
        self.fill(self._pickers, self._invitation, self._results, STRETCH, spacing=14)

    def display(self, review: Review) -> None:
        columns = columns_to_group_by(review.focus.cases)
        current = review.choices.grouping.column
        names = [name for name in dict.fromkeys([*columns, current]) if name]
        self._column.offer([ListItem("nothing", ""), *items_named(names)], current)
        self._pickers.setVisible(bool(columns or current))
        self._invitation.setVisible(not review.groups)
        self._results.setVisible(bool(review.groups))
        self._reference_phrase.setVisible(bool(review.groups))
        if review.groups:
            self._show_groups(review, review.groups)
        elif columns:
            self._invitation.display(_INVITATION, self._suggestions(review))
        else:
            another = {"Use with another file…": self.desk.opener.use_with_another_file}
            self._invitation.display(_NO_COLUMN, another, _REQUEST)

    def _suggestions(self, review: Review) -> Offers:
        likely = likely_groupings(review.focus.cases)[:_MOST_SUGGESTED]
        if not likely:
            return {"Choose a column…": self._column.showPopup}
        return {f"Group by {quoted(name)}": partial(self._group_by, name) for name in likely}

    def _show_groups(self, review: Review, analysis: GroupAnalysis) -> None:
        members = analysis.members
        references = [ListItem("all the others", ""), *items_named(each.name for each in members)]
        self._reference.offer(references, review.choices.grouping.reference)
        chosen = next((group for group in members if group.name == self._chosen_name), None)
        key = groups.GroupKey(chosen.code) if chosen else None
        headline = groups_headline(analysis, Voice.of(review))
        self._top.display([headline, *groups.pictures(analysis)], key)
        self._chosen.display(groups.one_group(review, chosen) if chosen else [_HINT])
        self.later(lambda: self._details.display(groups.details(review, analysis), key))

    def _group_by(self, column: str) -> None:
        self._column.setFocus()  # a button that suggested the column is about to go
        self.session.change(SetGrouping(Grouping(column)))

    def _compare_with(self, name: str) -> None:
        self.session.change(SetGrouping(replace(self.session.choices.grouping, reference=name)))

    def _follow(self, key: Hashable) -> None:
        review = self.session.review
        if isinstance(key, groups.GroupKey) and review and review.groups:
            self._chosen_name = review.groups.group_column.names[key.code]
            self.display(review)
            self.bring_into_view(self._chosen)
        else:
            self.desk.follow(key)
