"""What differs between the kinds of task. A new kind is a module and a line in the table."""

from pkgutil import resolve_name

from core.analysis.task import TaskKind
from reporting.task_views.view import TaskView
from reporting.wording.voice import Voice

# By name, so that a report imports only its own view, with that view's parts and charts.
_VIEWS = {
    TaskKind.TWO_CLASSES: "two_classes:TwoClassesView",
    TaskKind.ONE_AGAINST_REST: "one_against_rest:OneAgainstRestView",
    TaskKind.EVERY_CLASS: "every_class:EveryClassView",
    TaskKind.GRADES: "grades:GradesView",
    TaskKind.TAGS: "tags:TagsView",
}


def view_of(voice: Voice) -> TaskView:
    view: type[TaskView] = resolve_name(f"{__name__}.{_VIEWS[voice.card.task.kind]}")
    return view(voice)
