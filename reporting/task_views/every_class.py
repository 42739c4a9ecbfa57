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

# On page one.
_MOST_NUMBERED = 12
_MOST_IN_NARROW_MATRIX = 6
_ROWS_OF_NUMBERED_MATRIX = 6  # the rows of bars that it takes the room of


class _Room(NamedTuple):
    """How much of each chart a version of page one has room for."""

    classes: int
    mix_ups: int
    picture_side: float


_ROOMS = (_Room(19, 5, 230), _Room(14, 3, 190), _Room(9, 2, 120))
_ROOMS_UNDER_MODELS = ((9, 210), (6, 150), (4, 110))  # classes, and the side of the matrix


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
        arrange = self._around_numbers if self._is_numbered_on_page_one else self._around_picture
        return [[tiles, *arrange(room)] for room in _ROOMS]

    def page_one_fillers(self) -> list[list[Block]]:
        return [classes.why_accuracy_differs(self.voice)]

    def page_one_under_models(self) -> list[list[Block]]:
        """The five measures are among those of the models, so no tiles repeat them."""
        voice = self.voice
        heading = Heading(f"{classes.matrix_heading(voice).text}: {voice.model}")
        bodies: list[list[Block]] = []
        for rows, side in _ROOMS_UNDER_MODELS:
            if len(voice.labels) <= _MOST_IN_NARROW_MATRIX:
                matrix = compact_matrix(voice, classes.matrix_order(voice), side)
            else:
                matrix = classes.picture(voice, side)
            bodies.append([Columns(([heading, matrix], classes.weakest(voice, rows)), (1, 1.3))])
        return bodies

    def matrix_on_slide(self, words: list[Block]) -> list[Block]:
        return class_slides.matrix(self.voice, words)

    def further_slides(self) -> list[Slide]:
        return class_slides.closer_look(self.voice)

    def meeting_questions(self) -> list[meeting.MeetingQuestion]:
        return [
            meeting.which_to_trust(self.voice),
            meeting.where_wrong(self.voice),
            meeting.enough_cases(self.voice),
        ]

    def class_by_class(self, review: Review) -> list[Block]:
        """Give what page one does not, which is less under a comparison."""
        voice = self.voice
        blocks = class_tables.each_class_on_paper(review)
        numbered_before = _MOST_IN_NARROW_MATRIX if review.comparison else _MOST_NUMBERED
        if numbered_before < len(voice.labels) <= classes.MOST_NUMBERED_ON_PAPER:
            blocks += classes.numbered(voice)
        elif review.comparison and len(voice.labels) > numbered_before:
            blocks += classes.mix_ups(voice, _ROOMS[0].mix_ups)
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

    @property
    def _is_numbered_on_page_one(self) -> bool:
        return len(self.voice.labels) <= _MOST_NUMBERED

    def _around_numbers(self, room: _Room) -> list[Block]:
        """The matrix beside its mix-ups, with the classes in the room that is left."""
        voice = self.voice
        size = len(voice.labels)
        mix_ups = classes.mix_ups(voice, max(min(size, 5), size * 2 // 3 - 1))
        matrix = classes.numbered(voice)
        if mix_ups:
            share = 1.5 if size <= _MOST_IN_NARROW_MATRIX else 2.3
            matrix = [Columns((matrix, mix_ups), (share, 1))]
        return [*matrix, *classes.weakest(voice, room.classes - _ROWS_OF_NUMBERED_MATRIX)]

    def _around_picture(self, room: _Room) -> list[Block]:
        voice = self.voice
        beside = [
            classes.matrix_heading(voice),
            classes.picture(voice, room.picture_side),
            *classes.mix_ups(voice, room.mix_ups),
        ]
        return [Columns((classes.weakest(voice, room.classes), beside), (1.45, 1))]
