"""What is common to the kinds of task in which one class is sought."""

from abc import abstractmethod

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.stats.measures import FIVE
from core.stats.rates import Rate
from core.text import capital
from reporting.charts.matrix import worded_matrix
from reporting.deck import beside
from reporting.document import Block, Columns, Heading, Paragraph
from reporting.parts import overview
from reporting.task_views.view import TaskView
from reporting.wording import meeting
from reporting.wording.terms import RATE_NAMES
from reporting.wording.unsure import who_takes_the_rest


class ClassSoughtView(TaskView):
    @abstractmethod
    def matrix_title(self) -> str:
        """Name the four cells."""

    def aim(self) -> str:
        return f"looking for {self.voice.sought_words}"

    def class_sought(self) -> str:
        return self.voice.sought_words

    def contest_titles(self) -> dict[ErrorKind, str]:
        return {
            ErrorKind.MISSES: f"Among {self.voice.sought_words}",
            ErrorKind.FALSE_ALARMS: "Among the rest",
        }

    def page_one_bodies(self) -> list[list[Block]]:
        measures = overview.measures(self.voice)
        return [[top, *measures] for top in self._matrix_and_why(self.matrix_title())]

    def page_one_under_models(self) -> list[list[Block]]:
        return [[top] for top in self._matrix_and_why(f"{self.matrix_title()}: {self.voice.model}")]

    def matrix_on_slide(self, words: list[Block]) -> list[Block]:
        heading = Heading(self.voice.titled(self.matrix_title()))
        return beside(words, [heading, worded_matrix(self.voice)])

    def meeting_questions(self) -> list[meeting.MeetingQuestion]:
        return [
            meeting.should_we_act(self.voice),
            meeting.can_we_relax(self.voice),
            *who_takes_the_rest(self.voice),
            meeting.enough_cases(self.voice),
        ]

    def group_rates(self, card: Scorecard) -> dict[str, Rate]:
        rates = {f"Share {self.voice.sought_words}": card.binary.prevalence}
        for kind in card.task.error_kinds:
            rates[capital(RATE_NAMES[kind])] = card.error_rate(kind)
        return rates

    def summary_measures(self) -> list[Block]:
        voice = self.voice
        title = voice.titled(self.matrix_title())
        matrix: list[Block] = [
            Heading(f"{title}: {voice.model}" if voice.name else title),
            worded_matrix(voice, markable=[each for each in FIVE if self.has_cells(each)]),
            Paragraph("Choose a cell to see its cases.", quiet=True),
        ]
        hint = Paragraph("Choose a measure to see how it is worked out.", quiet=True)
        return [Columns((matrix, [*overview.measures(voice), hint]), (1, 1.75))]

    def group_matrix(self, group: int, link: Block) -> list[Block]:
        return [Columns(([worded_matrix(self.voice, group=group)], [link]))]

    def _matrix_and_why(self, title: str) -> list[Columns]:
        """Return them with a tall matrix, and then with a low one."""
        heading = Heading(self.voice.titled(title))
        why = overview.why_accuracy_differs(self.voice)
        return [
            Columns(([heading, worded_matrix(self.voice, low=low)], why), (1.15, 0.8))
            for low in (False, True)
        ]
