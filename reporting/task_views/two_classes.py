"""Two classes, of which one is sought. Its four cells are the whole matrix."""

from core.review import Review
from core.stats.measures import Measure
from reporting.document import Block, Columns
from reporting.parts import overview
from reporting.task_views.class_sought import ClassSoughtView
from reporting.wording.phrases import false_alarms, some_of


class TwoClassesView(ClassSoughtView):
    def matrix_title(self) -> str:
        return "The confusion matrix"

    def page_one_fillers(self) -> list[list[Block]]:
        return [overview.tree(self.voice), overview.tree(self.voice, flat=True)]

    def has_cells(self, measure: Measure) -> bool:
        return True

    def consistent_headline(self, accuracy: str) -> str:
        voice = self.voice
        binary = voice.card.binary
        most = f"{accuracy} of {voice.all_the_cases}"
        alarms = false_alarms(binary.false_positives)
        if binary.false_negatives:
            missed = some_of(binary.false_negatives, binary.positives, voice.those_sought)
            return f"{voice.subject} is right on {most}: it misses {missed} and raises {alarms}."
        found = some_of(binary.true_positives, binary.positives, voice.those_sought)
        return f"{voice.subject} is right on {most}: it finds {found} and raises {alarms}."

    def recall_is_specificity(self, class_index: int) -> bool:
        return class_index != self.voice.card.sought

    def class_by_class(self, review: Review) -> list[Block]:
        return []

    def summary_closing(self, review: Review) -> list[Block]:
        why = overview.why_accuracy_differs(self.voice)
        return [Columns((overview.tree(self.voice), why), (1, 1.5))]
