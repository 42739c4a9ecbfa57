"""Several tags a case, none sought. The four cells count the decisions on all the tags."""

from functools import cached_property

from core.analysis.task import ErrorKind
from core.review import Review
from core.text import counted
from reporting.charts.matrix import worded_matrix
from reporting.deck import Slide
from reporting.document import Block, Columns, Heading, Headline
from reporting.parts import overview, tags
from reporting.task_views.two_classes import TwoClassesView
from reporting.task_views.view import ClassListPlace
from reporting.wording.meeting import MeetingQuestion
from reporting.wording.tags import TagWords

_TAGS_ON_PAGE_ONE = (8, 5, 3)
_TAGS_ON_A_SLIDE = 8


class TagsView(TwoClassesView):
    classes_title = "Tag by tag"

    @cached_property
    def _words(self) -> TagWords:
        return TagWords(self.voice)

    def aim(self) -> str:
        return f"{counted(len(self._words.names), 'tag', 'tags')}, none singled out"

    def class_sought(self) -> str:
        return "None: every tag is judged"

    def matrix_title(self) -> str:
        return "All tag decisions"

    def contest_titles(self) -> dict[ErrorKind, str]:
        return {ErrorKind.MISSES: "Among true tags", ErrorKind.FALSE_ALARMS: "Among absent tags"}

    def own_verdict(self) -> Headline:
        return self._words.verdict()

    def page_one_bodies(self) -> list[list[Block]]:
        measures = overview.measures(self.voice)
        tall, low = self._matrix_and_why(self.matrix_title())
        weakest = [tags.weakest(self._words, rows) for rows in _TAGS_ON_PAGE_ONE]
        return [
            [tall, *measures, *weakest[0]],
            *([low, *measures, *rest] for rest in [*weakest, []]),
        ]

    def page_one_under_models(self) -> list[list[Block]]:
        tall, low = super().page_one_under_models()
        weakest = [tags.weakest(self._words, rows) for rows in _TAGS_ON_PAGE_ONE]
        return [[*tall, *weakest[0]], *([*low, *rest] for rest in [*weakest, []])]

    def page_one_fillers(self) -> list[list[Block]]:
        return []

    def meeting_questions(self) -> list[MeetingQuestion]:
        return self._words.questions()

    def class_by_class(self, review: Review) -> list[Block]:
        return [*tags.overall(self._words), *tags.each_tag(self._words)]

    def further_slides(self) -> list[Slide]:
        words = self._words
        notes = [" ".join(question) for question in words.questions()]
        title = words.weakest() or "No tag is shown to be far behind the rest."
        meanings = [" ".join(row) for row in words.overall()]
        return [
            Slide("A few figures sum up all the tags.", tags.overall(words), meanings),
            Slide(title, tags.weakest(words, _TAGS_ON_A_SLIDE), notes),
        ]

    @property
    def class_list(self) -> ClassListPlace:
        return ClassListPlace.AS_TAGS

    def summary_measures(self) -> list[Block]:
        beside = Columns((tags.trap(self._words), tags.overall(self._words)), (1, 1.75))
        return [*super().summary_measures(), beside]

    def summary_closing(self, review: Review) -> list[Block]:
        return []

    def _matrix_and_why(self, title: str) -> list[Columns]:
        heading = Heading(self.voice.titled(title))
        why = [*tags.trap(self._words), tags.overall_in_short(self._words)]
        return [
            Columns(([heading, worded_matrix(self.voice, low=low)], why), (1.15, 0.8))
            for low in (False, True)
        ]
