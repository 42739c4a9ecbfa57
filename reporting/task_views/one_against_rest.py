"""A matrix of many classes, of which one is sought. Accuracy and the verdict cover them all.

A model under a cut-off never has this view: its matrix has two classes, however many the file has.
"""

from core.review import Review
from core.stats.measures import ACCURACY, Measure
from reporting.deck import Slide
from reporting.document import Block, Columns
from reporting.parts import class_slides, class_tables, classes
from reporting.task_views.class_sought import ClassSoughtView
from reporting.task_views.view import ClassListPlace
from reporting.wording.phrases import finds_and_raises

_WEAKEST_ON_PAGE_ONE = (6, 3)
_MIX_UPS = 8
_PICTURE_SIDE = 370


class OneAgainstRestView(ClassSoughtView):
    def matrix_title(self) -> str:
        return f"{self.voice.sought_words} against all other classes"

    def page_one_fillers(self) -> list[list[Block]]:
        return [classes.weakest(self.voice, rows) for rows in _WEAKEST_ON_PAGE_ONE]

    def further_slides(self) -> list[Slide]:
        return class_slides.closer_look(self.voice)

    def has_cells(self, measure: Measure) -> bool:
        return measure is not ACCURACY

    def after_verdict(self, spoken_of: int | None) -> list[str]:
        """Sum up the class sought, unless the headline has."""
        voice = self.voice
        if spoken_of == voice.card.sought or not voice.card.binary.positives:
            return []
        return [finds_and_raises(voice.subject, voice.card.binary, voice.those_sought)]

    def class_by_class(self, review: Review) -> list[Block]:
        voice = self.voice
        mix_ups = classes.mix_ups(voice, _MIX_UPS)
        matrix: list[Block]
        if len(voice.labels) > classes.MOST_NUMBERED_ON_PAPER:
            matrix = [classes.matrix_heading(voice), classes.picture(voice, _PICTURE_SIDE)]
        else:
            matrix = classes.numbered(voice)
        if mix_ups:
            matrix = [Columns((matrix, mix_ups), (2.4, 1))]
        return [*matrix, *class_tables.each_class_on_paper(review)]

    @property
    def class_list(self) -> ClassListPlace:
        return ClassListPlace.UNDER_FINDINGS

    def summary_closing(self, review: Review) -> list[Block]:
        return classes.why_accuracy_differs(self.voice)
