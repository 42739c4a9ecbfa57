"""What differs between the kinds of task. A new kind is a module and a line in the table."""

from core.analysis.task import TaskKind
from reporting.task_views.every_class import EveryClassView
from reporting.task_views.grades import GradesView
from reporting.task_views.one_against_rest import OneAgainstRestView
from reporting.task_views.tags import TagsView
from reporting.task_views.two_classes import TwoClassesView
from reporting.task_views.view import TaskView
from reporting.wording.voice import Voice

_VIEWS: dict[TaskKind, type[TaskView]] = {
    TaskKind.TWO_CLASSES: TwoClassesView,
    TaskKind.ONE_AGAINST_REST: OneAgainstRestView,
    TaskKind.EVERY_CLASS: EveryClassView,
    TaskKind.GRADES: GradesView,
    TaskKind.TAGS: TagsView,
}


def view_of(voice: Voice) -> TaskView:
    return _VIEWS[voice.card.task.kind](voice)
