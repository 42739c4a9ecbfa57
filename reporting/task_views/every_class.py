"""No class is sought. Every measure but accuracy is a mean over the classes."""

from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.measures import Measure
from reporting.charts.class_matrix import compact_matrix
from reporting.document import Block, Columns, Heading
from reporting.parts import classes, overview
from reporting.task_views.view import TaskView
from reporting.wording import meeting

# On page one.
_MOST_CLASSES_IN_MATRIX = 12
_MOST_CLASSES_IN_NARROW_MATRIX = 7
_FEWEST_ROWS_BESIDE_MATRIX = 6
_ROWS_IN_LONG_LISTS = 10
_ROWS_IN_SHORT_LISTS = 5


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
        if self._matrix_is_on_page_one:
            roomy = tight = self._matrix_and_weakest()
        else:
            roomy = self._lists(_ROWS_IN_LONG_LISTS)
            tight = self._lists(_ROWS_IN_SHORT_LISTS)
        measures = overview.measures(self.voice)
        return [[roomy, *measures, *overview.why_accuracy_differs(self.voice)], [tight, *measures]]

    def meeting_questions(self) -> list[meeting.MeetingQuestion]:
        return [
            meeting.which_to_trust(self.voice),
            meeting.where_wrong(self.voice),
            meeting.enough_cases(self.voice),
        ]

    def class_by_class(self, review: Review) -> list[Block]:
        if self._matrix_is_on_page_one:
            return classes.classes_on_paper(review)
        return [*classes.classes_on_paper(review), *classes.matrix_on_paper(self.voice)]

    def summary_opening(self) -> list[Block]:
        return classes.matrix_on_screen(self.voice)

    def summary_measures(self) -> list[Block]:
        return overview.measures(self.voice)

    def summary_closing(self, review: Review) -> list[Block]:
        return [*overview.why_accuracy_differs(self.voice), *classes.classes_on_screen(review)]

    def group_matrix(self, group: int, link: Block) -> list[Block]:
        return [classes.whole_matrix(self.voice, group), link]

    @property
    def _matrix_is_on_page_one(self) -> bool:
        return len(self.voice.labels) <= _MOST_CLASSES_IN_MATRIX

    def _matrix_and_weakest(self) -> Columns:
        order = self.voice.card.order
        matrix: list[Block] = [
            Heading(self.voice.titled("The confusion matrix")),
            compact_matrix(self.voice, order),
        ]
        rows = max(len(order) - 3, _FEWEST_ROWS_BESIDE_MATRIX)  # about as tall as the matrix
        matrix_share = 1.25 if len(order) > _MOST_CLASSES_IN_NARROW_MATRIX else 1
        return Columns((matrix, classes.weakest(self.voice, rows)), (matrix_share, 0.9))

    def _lists(self, rows: int) -> Columns:
        return Columns((classes.mix_ups(self.voice, rows), classes.weakest(self.voice, rows)))
