"""What "Looking for" offers: every class, a grade with those above it, or one class."""

from core.choices.label_edits import SeekGrades
from core.dataset.tagging import Tagging
from core.review import Review
from gui.widgets.drop_down import ListItem


def things_to_seek(review: Review) -> tuple[list[ListItem[SeekGrades]], SeekGrades]:
    """Return the list, and the entry that holds now."""
    if tagging := review.dataset.tagging:
        return _tags_to_seek(tagging)
    classes = review.dataset.classes
    joining, scale = classes.joining, classes.unjoined.scale
    members = classes.unjoined.proper
    items = []
    if len(members) > 1 and (joining or not review.whole.class_pair):
        items.append(ListItem("every grade" if scale else "every class", SeekGrades("")))
    if scale:
        for step in range(1, len(scale.labels)):
            if step < len(scale.labels) - 1 or (joining and step == joining.step):
                items.append(ListItem(scale.from_step(step), SeekGrades(scale.labels[step])))
    joined_names = {item.text for item in items} if joining else set()
    items += [
        ListItem(member.name, SeekGrades("", member.label))
        for member in members
        if member.name not in joined_names
    ]
    index = review.focus.sought_class
    single = "" if index is None else classes.members[index].label
    if not (joining and scale):
        return items, SeekGrades("", single)
    now = SeekGrades(scale.labels[joining.step], single if index else "")
    if now.single:
        items.append(ListItem(classes.names[index or 0], now))
    return items, now


def _tags_to_seek(tagging: Tagging) -> tuple[list[ListItem[SeekGrades]], SeekGrades]:
    tags = [ListItem(tag.name, SeekGrades("", tag.label)) for tag in tagging.classes.members]
    every = ListItem("every tag", SeekGrades(""))
    return [every, *tags], (every if tagging.sought is None else tags[tagging.sought]).value
