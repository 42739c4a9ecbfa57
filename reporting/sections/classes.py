"""Class by class, where there are more than two."""

from core.review import Review
from reporting.document import Section
from reporting.task_views import view_of
from reporting.wording.voice import Voice


def section(review: Review) -> Section | None:
    view = view_of(Voice.of(review))
    blocks = view.class_by_class(review)
    return Section(view.classes_title, blocks) if blocks else None
