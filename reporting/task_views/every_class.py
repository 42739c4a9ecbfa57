"""No class is sought. Every measure but accuracy is a mean over the classes."""

from typing import NamedTuple

from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.measures import Measure
from reporting.charts.class_matrix import compact_matrix
from reporting.charts.tiles import overall_tiles
from reporting.deck import Slide
from reporting.document import Block, Columns, Heading
from reporting.parts import class_slides, class_tables, classes
from reporting.task_views.view import ClassListPlace, TaskView
from reporting.wording import meeting
from reporting.wording.unsure import who_takes_the_rest

# On page one.
_MOST_NUMBERED = 12
_MOST_IN_NARROW_MATRIX = 6
_ROWS_OF_NUMBERED_MATRIX = 10  # the rows of bars that it takes the room of


class _Room(NamedTuple):
    """How much of each chart a version of page one has room for."""

    classes: int
    mix_ups: int
    picture_side: float


_ROOMS = (
    _Room(27, 8, 240),
    _Room(22, 6, 240),
    _Room(18, 4, 230),
    _Room(13, 3, 170),
    _Room(7, 0, 150),
)


class EveryClassView(TaskView):
    def aim(self) -> str:
        return f"{len(self.voice.labels):,} classes, none singled out"

    def class_sought(self) -> str:
        return "None: every class counts alike"

    def contest_titles(self) -> dict[ErrorKind, str]:
        return {ErrorKind.MISTAKES: f"Among all {self.voice.noun.many}"}

    def has_cells(self, measure: Measure) -> bool:
        return False

    def page_one_bodies(self) -> list[list[Block]]:
        tiles = overall_tiles(self.voice, on_paper=True)
        return [[tiles, *body] for body in self._bodies(classes.matrix_heading(self.voice))]

    def page_one_fillers(self) -> list[list[Block]]:
        return [classes.why_accuracy_differs(self.voice)]

    def page_one_under_models(self) -> list[list[Block]]:
        """The five measures are among those of the models, so no tiles repeat them."""
        title = classes.matrix_heading(self.voice).text
        return self._bodies(Heading(f"{title}: {self.voice.model}"))

    def matrix_on_slide(self, words: list[Block]) -> list[Block]:
        return class_slides.matrix(self.voice, words)

    def further_slides(self) -> list[Slide]:
        return class_slides.closer_look(self.voice)

    def meeting_questions(self) -> list[meeting.MeetingQuestion]:
        return [
            meeting.which_to_trust(self.voice),
            meeting.where_wrong(self.voice),
            *who_takes_the_rest(self.voice),
            meeting.enough_cases(self.voice),
        ]

    def class_by_class(self, review: Review) -> list[Block]:
        blocks = class_tables.each_class_on_paper(review)
        if _MOST_NUMBERED < len(self.voice.labels) <= classes.MOST_NUMBERED_ON_PAPER:
            blocks += classes.numbered(self.voice)
        return blocks

    @property
    def class_list(self) -> ClassListPlace:
        return ClassListPlace.UNDER_MEASURES

    def summary_measures(self) -> list[Block]:
        return [overall_tiles(self.voice)]

    def summary_closing(self, review: Review) -> list[Block]:
        return classes.why_accuracy_differs(self.voice)

    def group_matrix(self, group: int, link: Block) -> list[Block]:
        return [class_tables.whole_matrix(self.voice, group), link]

    def _bodies(self, heading: Heading) -> list[list[Block]]:
        if len(self.voice.labels) <= _MOST_NUMBERED:
            return self._around_numbers(heading)
        return self._around_picture(heading)

    def _around_numbers(self, heading: Heading) -> list[list[Block]]:
        """The matrix beside its mix-ups, with the classes in the room that is left."""
        voice = self.voice
        size = len(voice.labels)
        matrix: list[Block] = [heading, compact_matrix(voice, classes.matrix_order(voice))]
        if mix_ups := classes.mix_ups(voice, max(5, size * 2 // 3 - 1)):
            share = 1.5 if size <= _MOST_IN_NARROW_MATRIX else 2.3
            matrix = [Columns((matrix, mix_ups), (share, 1))]
        return [
            [*matrix, *classes.weakest(voice, room.classes - _ROWS_OF_NUMBERED_MATRIX)]
            for room in _ROOMS
        ]

    def _around_picture(self, heading: Heading) -> list[list[Block]]:
        voice = self.voice
        bodies: list[list[Block]] = []
        for room in _ROOMS:
            picture = classes.picture(voice, room.picture_side)
            mix_ups = min(room.mix_ups, len(voice.labels) // 3 - 1)  # about as tall as the bars
            beside = [heading, picture, *classes.mix_ups(voice, mix_ups)]
            bodies.append([Columns((classes.weakest(voice, room.classes), beside), (1.45, 1))])
        return bodies
