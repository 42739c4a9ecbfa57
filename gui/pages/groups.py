"""The Groups page."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from core.analysis.groups import GroupAnalysis
from core.analysis.spots.candidates import columns_without_role
from core.choices.edits import KeepColumnsOut, SetGrouping
from core.choices.model import Grouping
from core.dataset.spare_for_groups import columns_to_group_by, likely_groupings
from core.names.headers import is_among
from core.review import Review
from core.text import quoted
from gui.pages.keeping_out import ask_which_to_keep_out
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import button
from gui.widgets.drop_down import DropDown, ListItem, items_named
from gui.widgets.flow import Flow
from gui.widgets.invitation import Invitation, Offers
from gui.widgets.layouts import STRETCH, framed, phrase, vbox
from reporting.document import Headline, Paragraph
from reporting.sections import examples, groups, weak_spots
from reporting.wording.groups import groups_headline
from reporting.wording.voice import Voice

_INVITATION = Headline(
    "Does it work for everyone?",
    "Pick a column, such as a region, a site, an age or a date, "
    "to see where the model goes wrong more often.",
)
_LOOK_YOURSELF = Headline(
    "Does it work for everyone?", "Pick a column to see how each of its groups fares.", minor=True
)
_SEARCHING = Headline("Searching the other columns for weak spots…", minor=True)
_NO_COLUMN = Headline(
    "This file has no column to group by.",
    "Ask for it again with one row for each case, and a column such as region, site, age or date.",
)
_REQUEST = (
    "Could you send the model’s results again, with one row for each case and the columns that "
    "describe the cases, such as region, site, age or date? I would like to see whether the model "
    "works as well for each group."
)
_KEEP_OUT = "Keep columns out…"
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
        self._spots = BlockStack(self._follow)
        self._keep_out = button(_KEEP_OUT, self._ask_which_to_keep_out)
        self._pickers = framed(Flow(self._column_phrase, self._reference_phrase, self._keep_out))
        self._results = framed(vbox(self._top, self._chosen, self._details, spacing=14))
        self.finding_parts = {"weak_spot": self._spots}
        self.fill(self._pickers, self._results, self._spots, self._invitation, STRETCH, spacing=14)

    def display(self, review: Review) -> None:
        spare = columns_without_role(review.focus.cases)
        kept_out = [each.name for each in spare if is_among(each.name, review.choices.kept_out)]
        columns = [name for name in columns_to_group_by(review.focus.cases) if name not in kept_out]
        self._keep_out.setVisible(bool(spare))
        self._keep_out.setText(f"{_KEEP_OUT} ({len(kept_out):,})" if kept_out else _KEEP_OUT)
        current = review.choices.grouping.column
        names = [name for name in dict.fromkeys([*columns, current]) if name]
        self._column.offer([ListItem("nothing", ""), *items_named(names)], current)
        self._pickers.setVisible(bool(columns or current or spare))
        has_search = self._show_spots(review)
        self._invitation.setVisible(not review.groups and bool(columns or not spare))
        self._invitation.example.setVisible(not has_search)
        self._results.setVisible(bool(review.groups))
        self._reference_phrase.setVisible(bool(review.groups))
        if review.groups:
            self._show_groups(review, review.groups)
        elif columns:
            words = _LOOK_YOURSELF if has_search else _INVITATION
            self._invitation.display(words, self._suggestions(review, kept_out))
        else:
            another = {"Use with another file…": self.desk.opener.use_with_another_file}
            self._invitation.display(_NO_COLUMN, another, _REQUEST)

    def follow_search(self, review: Review) -> None:
        self.display(review)

    def _show_spots(self, review: Review) -> bool:
        """Return whether there is a search to speak of."""
        search = review.weak_spots
        is_due = search is None or search.was_due
        if is_due:
            self._spots.display(weak_spots.on_the_page(review, search) if search else [_SEARCHING])
        self._spots.setVisible(is_due)
        return is_due

    def _ask_which_to_keep_out(self) -> None:
        if review := self.session.review:
            ask_which_to_keep_out(self, review, self._keep_columns_out)

    def _keep_columns_out(self, columns: tuple[str, ...]) -> None:
        self.session.change(KeepColumnsOut(columns))

    def _suggestions(self, review: Review, kept_out: list[str]) -> Offers:
        likely = [name for name in likely_groupings(review.focus.cases) if name not in kept_out]
        likely = likely[:_MOST_SUGGESTED]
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
