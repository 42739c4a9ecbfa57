"""The classes are grades and none is sought, so a mistake has a size and a direction."""

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.rates import Rate
from core.text import quoted
from reporting.deck import Slide
from reporting.document import Block, Columns, Heading, Paragraph
from reporting.parts import classes, grades
from reporting.task_views.every_class import EveryClassView
from reporting.wording import grades as words
from reporting.wording import meeting
from reporting.wording.unsure import who_takes_the_rest

_COLUMNS_ON_PAPER = 120
_COLUMNS_IN_WINDOW = 40
_COLUMNS_ON_SLIDE = 170


class GradesView(EveryClassView):
    def aim(self) -> str:
        names = words.scale_of(self.voice).names
        return f"{len(names)} grades, from {quoted(names[0])} to {quoted(names[-1])}"

    def class_sought(self) -> str:
        return "None: every grade counts alike"

    def contest_titles(self) -> dict[ErrorKind, str]:
        titles = {
            ErrorKind.MISTAKES: "The exact grade",
            ErrorKind.FAR_OUT: "Not two or more grades out",
        }
        return {kind: titles[kind] for kind in self.voice.card.task.error_kinds}

    def meeting_questions(self) -> list[meeting.MeetingQuestion]:
        voice = self.voice
        return [
            words.how_far_out(voice),
            meeting.which_to_trust(voice),
            *who_takes_the_rest(voice),
            meeting.enough_cases(voice),
        ]

    def class_by_class(self, review: Review) -> list[Block]:
        blocks = grades.against_fixed_answers(review)
        if len(self.voice.labels) > classes.FEW_CLASSES:  # page one has no room for it
            blocks = [*grades.how_far(self.voice, _COLUMNS_IN_WINDOW), *blocks]
        return [*blocks, *super().class_by_class(review)]

    def group_rates(self, card: Scorecard) -> dict[str, Rate]:
        near = {words.WITHIN_ONE: card.grading.within_one} if card.grading else {}
        return super().group_rates(card) | near

    def further_slides(self) -> list[Slide]:
        voice = self.voice
        title = words.which_way(voice)
        if not title:
            return super().further_slides()
        notes = [" ".join(words.how_far_out(voice)), words.safe_answer(voice)]
        own = Slide(title, grades.how_far(voice, _COLUMNS_ON_SLIDE), notes)
        return [own, *super().further_slides()]

    def summary_opening(self) -> list[Block]:
        heading, chart = grades.how_far(self.voice, _COLUMNS_IN_WINDOW)
        kappa = Paragraph(words.kappa_sentence(self.voice), quiet=True)
        return [Columns(([heading, kappa], [chart]), (1, 2.8))]

    def summary_closing(self, review: Review) -> list[Block]:
        return [*grades.against_fixed_answers(review), *super().summary_closing(review)]

    def _bodies(self, heading: Heading) -> list[list[Block]]:
        voice = self.voice
        if len(voice.labels) > classes.FEW_CLASSES:
            return super()._bodies(heading)
        matrix = [heading, *classes.numbered(voice)[1:]]
        kappa = Paragraph(words.kappa_sentence(voice), quiet=True)
        pair = Columns((matrix, [*grades.how_far(voice, _COLUMNS_ON_PAPER), kappa]), (1.15, 1))
        each = [pair, *classes.weakest(voice, len(voice.labels))]
        return [each, each, [pair]]
