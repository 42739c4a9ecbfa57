"""“What kind of answer is this?”. Each way of reading the answers is one part in a list."""

from PySide6.QtWidgets import QWidget

from core.choices.label_edits import ChooseUnsure, OrderGrades, ReadTags
from core.choices.model import TagReading
from core.labels.grades import likely_order
from core.names.tag_lists import may_be_a_list
from core.review import Review
from core.tags.notes import EitherTagCounts
from core.text import quoted, quoted_list
from gui.pages.confidence_choice import ConfidenceChoice
from gui.state.session import Session
from gui.widgets.controls import plain_label
from gui.widgets.drop_down import DropDown, ListItem
from gui.widgets.flow import Flow
from gui.widgets.layouts import vbox

_WIDEST = 420
_MOST_OFFERED = 30
_TAG_READINGS = {
    TagReading.SEVERAL: "tags, each of which the model should give",
    TagReading.EITHER: "alternatives: any of them counts as right",
    TagReading.NO: "one class, just as it is written",
}

Words = tuple[str, ...]


class UnsureChoice(QWidget):
    """Only a word that no case actually is can mean "unsure"."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._words: DropDown[Words] = DropDown(
            "Answers that mean unsure", lambda words: session.change(ChooseUnsure(words)), _WIDEST
        )
        lead = plain_label("The model is unsure, and gives no answer:", wrap=False)
        self.setLayout(vbox(Flow(lead, self._words, gap=7)))

    def display(self, review: Review) -> bool:
        """Return whether this file has anything to choose."""
        dataset = review.whole
        classes = dataset.classes
        in_use = () if classes.unsure is None else classes.members[classes.unsure].spellings
        sizes = zip(classes.proper, dataset.class_sizes, strict=False)
        strays = [member.label for member, size in sizes if not size][:_MOST_OFFERED]
        offered = [in_use] if in_use else []
        offered += [(*in_use, label) for label in strays]
        items: list[ListItem[Words]] = [ListItem("never: every answer names a class", ())]
        for words in offered:
            items.append(ListItem(f"when it says {quoted_list(words, last='or')}", words))
        self._words.offer(items, in_use)
        return bool(offered)


class GradesChoice(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._order: DropDown[Words] = DropDown(
            "Order of the classes", lambda order: session.change(OrderGrades(order)), _WIDEST
        )
        self._hint = plain_label(role="quiet")
        lead = plain_label("The classes:", wrap=False)
        self.setLayout(vbox(Flow(lead, self._order, gap=7), self._hint, spacing=2))

    def display(self, review: Review) -> bool:
        classes = review.whole.classes.unjoined
        order = likely_order(classes, [review.whole.roles_in_use.truth])
        items: list[ListItem[Words]] = [ListItem("have no order", ())]
        if order:
            lowest, *_, highest = classes.scale.names if classes.scale else order
            items.append(ListItem(f"are grades, from {quoted(lowest)} to {quoted(highest)}", order))
        self._order.offer(items, order if classes.scale else ())
        hint = "The list of classes below has the lowest first. Move them to change the order."
        if review.whole.classes.joining:
            hint = "To change the classes or their order, first look for every grade."
        self._hint.setText(hint)
        self._hint.setVisible(classes.scale is not None)
        return bool(order)


class TagsChoice(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._reading: DropDown[TagReading] = DropDown(
            "Several labels for a case", lambda way: session.change(ReadTags(way)), _WIDEST
        )
        lead = plain_label("Several labels for one case are:", wrap=False)
        self.setLayout(vbox(Flow(lead, self._reading, gap=7)))

    def display(self, review: Review) -> bool:
        """Return whether any label could be a list."""
        in_use = review.choices.labels.tags or TagReading.NO
        if review.dataset.tagging:
            in_use = TagReading.SEVERAL
        elif any(isinstance(note, EitherTagCounts) for note in review.notes):
            in_use = TagReading.EITHER
        self._reading.offer([ListItem(text, way) for way, text in _TAG_READINGS.items()], in_use)
        is_chosen = review.choices.labels.tags is not None or in_use is not TagReading.NO
        return is_chosen or any(may_be_a_list(each.label) for each in review.whole.classes.members)


class AnswerKind(QWidget):
    """It is hidden when no part has anything to choose."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._parts = (
            UnsureChoice(session),
            GradesChoice(session),
            TagsChoice(session),
            ConfidenceChoice(session),
        )
        title = plain_label("What kind of answer is this?", "heading")
        self.setLayout(vbox(title, *self._parts))

    def display(self, review: Review) -> None:
        applies = [part.display(review) for part in self._parts]
        for part, is_shown in zip(self._parts, applies, strict=True):
            part.setVisible(is_shown)
        self.setVisible(any(applies))
