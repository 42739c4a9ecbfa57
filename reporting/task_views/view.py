"""What the report and the window ask of each kind of task."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from core.analysis.scorecard import Scorecard
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.measures import Measure
from core.stats.rates import Rate
from core.text import capital, counted
from reporting.deck import Slide
from reporting.document import Block, Headline
from reporting.wording.meeting import MeetingQuestion
from reporting.wording.voice import Voice


class ClassListPlace(Enum):
    NOWHERE = auto()
    UNDER_MEASURES = auto()  # it is what the page is about
    UNDER_FINDINGS = auto()
    AS_TAGS = auto()  # a list of the tags stands in its place


class TaskView(ABC):
    """One model's results, shown as suits their kind of task."""

    classes_title = "Class by class"

    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    # Names and titles

    @abstractmethod
    def aim(self) -> str:
        """Say what is sought, for the line that every page carries."""

    @abstractmethod
    def class_sought(self) -> str:
        """Say what is sought, for the table of what was read."""

    def measure_noun(self, measure: Measure) -> str:
        """Name a measure in the middle of a sentence."""
        return f"mean {measure.noun}" if self.voice.card.task.is_mean(measure) else measure.noun

    def measure_title(self, measure: Measure) -> str:
        return capital(self.measure_noun(measure))

    @abstractmethod
    def contest_titles(self) -> dict[ErrorKind, str]:
        """Name the cases on which models are compared, for each of the task's kinds of error."""

    @abstractmethod
    def has_cells(self, measure: Measure) -> bool:
        """Whether a measure is worked out from the four cells of the class sought."""

    # The verdict

    def own_verdict(self) -> Headline | None:
        """Return the verdict, where that on the matrix would mislead."""
        return None

    def consistent_headline(self, accuracy: str) -> str:
        """Write the headline for a model whose accuracy does not mislead."""
        voice = self.voice
        mistakes = counted(voice.card.confusion.wrong, "mistake", "mistakes")
        right = f"{voice.subject} is right on {accuracy} of {voice.all_the_cases}"
        if voice.card.is_far_behind(voice.card.weakest):
            return f"{right}, with {mistakes}; no class is shown to be far behind."
        return f"{right}, with {mistakes} and no class far behind."

    def recall_is_specificity(self, class_index: int) -> bool:
        """Whether the report calls a class's recall the model's specificity."""
        return False

    def after_verdict(self, spoken_of: int | None) -> list[str]:
        """Return sentences to add to a verdict whose headline names that class, or none."""
        return []

    # The report

    @abstractmethod
    def page_one_bodies(self) -> list[list[Block]]:
        """Return the figures of page one, from roomiest to tightest."""

    def page_one_under_models(self) -> list[list[Block]]:
        """Return the same where the five measures are given already, for several models."""
        return self.page_one_bodies()

    def page_one_fillers(self) -> list[list[Block]]:
        """Return what may take the room when there are no findings, from roomiest to tightest."""
        return []

    @abstractmethod
    def meeting_questions(self) -> list[MeetingQuestion]: ...

    @abstractmethod
    def class_by_class(self, review: Review) -> list[Block]:
        """Return the section on each class, which may be empty."""

    def group_rates(self, card: Scorecard) -> dict[str, Rate]:
        """Return, by their titles, the rates that stand before a group's five measures."""
        return {}

    # The slides

    @abstractmethod
    def matrix_on_slide(self, words: list[Block]) -> list[Block]:
        """Set the matrix beside the words of the verdict."""

    def further_slides(self) -> list[Slide]:
        """Return those that come between the measures and the findings."""
        return []

    # The window

    @property
    def class_list(self) -> ClassListPlace:
        """Where the Summary page lists the classes, beside their whole matrix."""
        return ClassListPlace.NOWHERE

    def summary_opening(self) -> list[Block]:
        """Return what stands between the verdict and the measures."""
        return []

    @abstractmethod
    def summary_measures(self) -> list[Block]:
        """Return the five measures, under which the chosen one is explained."""

    @abstractmethod
    def summary_closing(self, review: Review) -> list[Block]:
        """Return what the Summary page shows after the measures."""

    @abstractmethod
    def group_matrix(self, group: int, link: Block) -> list[Block]:
        """Return the matrix of the group that the voice speaks of, with the link to its cases."""
