"""The user's own words for one model's results: its name, the classes, and what a case is."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from core.analysis.class_targets import ClassTargets
from core.analysis.evaluation import Evaluation
from core.analysis.mix_ups import confused_together
from core.analysis.negation import is_negation
from core.analysis.scorecard import Scorecard
from core.choices.model import Scenario
from core.review import Review
from core.stats.measures import Measure
from core.stats.rates import Rate
from core.text import capital, isolated, quoted, the_number
from reporting.wording.class_words import ClassWords, Members, class_words
from reporting.wording.nouns import Noun
from reporting.wording.periods import period_name
from reporting.wording.phrases import finds_clause
from reporting.wording.short_names import short_names

_CASE = Noun("case", "cases")
_ROW = Noun("row", "rows")
_DECISION = Noun("tag decision", "tag decisions")


class SideNames(NamedTuple):
    """Headings for the class sought and for the rest."""

    positive: str
    negative: str


@dataclass(frozen=True)
class Voice:
    card: Scorecard
    noun: Noun
    name: str = ""  # the model's, if it has one
    scenario: Scenario = Scenario()
    unit_column: str = ""  # what several rows belong to, such as a patient
    keeps_order: bool = False  # the order of the classes means something, so no chart changes it
    class_words: tuple[ClassWords, ...] = ()
    period: str = ""  # the name of the one described, where that needs saying
    class_targets: ClassTargets | None = None
    case: Noun = _CASE  # the user's word, even where `noun` counts tag decisions

    @staticmethod
    def of(review: Review, model: Evaluation | None = None) -> "Voice":
        """Speak of a model, which is by default the one in focus."""
        model = model or review.focus
        name = review.choices.report.model_name.strip()
        if len(review.models) > 1:
            name = model_name(review, model)
        unit_column = "" if model.cases.clusters is None else review.dataset.design.cluster
        keeps_order = bool(review.choices.labels.order or model.task.scale)
        noun = noun_of(review)
        words = class_words(review, noun)
        voice = Voice(model, noun, name, review.choices.scenario, unit_column, keeps_order, words)
        targets = review.class_targets if model is review.focus else None
        case = Noun.typed(review.choices.noun)
        return replace(voice, period=period_name(review), class_targets=targets, case=case)

    def about(self, card: Scorecard) -> "Voice":
        """Use the same words for other figures, such as one group's."""
        return replace(self, card=card, class_targets=None)

    @property
    def model(self) -> str:
        return quoted(self.name) if self.name else "the model"

    @property
    def subject(self) -> str:
        """The model, at the start of a sentence."""
        return capital(self.model)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        better = {words.name: words.label for words in self.class_words}
        return short_names(tuple(better.get(name, name) for name in self.card.confusion.labels))

    @cached_property
    def confused_together(self) -> list[int]:
        """Kept here, since every version of a page asks for it."""
        return confused_together(self.card)

    def lists_by_grade(self, most: int | None = None) -> bool:
        """Grades keep their order in a list that has room for them all."""
        return self.card.task.scale is not None and (most is None or most >= len(self.labels))

    def listed_classes(self, most: int | None = None) -> list[int]:
        weakest_first = self.card.weakest_first
        return sorted(weakest_first) if self.lists_by_grade(most) else weakest_first[:most]

    def label(self, index: int) -> str:
        return quoted(self.labels[index])

    @property
    def unsure_name(self) -> str:
        """What the model says when it names no class. It must sometimes do so."""
        return short_names(self.card.confusion.whole.labels[-1:])[0]

    @property
    def unsure_words(self) -> str:
        return quoted(self.unsure_name)

    def members(self, index: int) -> Members:
        """Name the cases of a class, by the user's noun for them if there is one."""
        for words in self.class_words:
            if words.members and words.name == self.card.confusion.labels[index]:
                return words.members
        return Members.that_are(self.label(index))

    @property
    def those_sought(self) -> Members:
        assert self.card.sought is not None
        return self.members(self.card.sought)

    @property
    def sought_words(self) -> str:
        """The label of the class sought, in quotation marks."""
        assert self.card.sought is not None
        return self.label(self.card.sought)

    @property
    def sides(self) -> SideNames:
        """The two sides, without quotation marks."""
        sought = self.card.sought
        assert sought is not None
        rest = self.labels[1 - sought] if len(self.labels) == 2 else "anything else"
        return SideNames(self.labels[sought], rest)

    @property
    def headings(self) -> SideNames:
        """The sides for a chart."""
        return SideNames(_heading(self.sides.positive), _heading(self.sides.negative))

    @property
    def rest_after_is(self) -> str:
        """The other cases, after "is" or "are"."""
        if len(self.labels) != 2 or is_negation(self.sides.negative, of=self.sides.positive):
            return f"not {self.sought_words}"
        return quoted(self.sides.negative)

    @property
    def rest_after_says(self) -> str:
        """The other answers, after "says"."""
        if len(self.labels) == 2:
            return quoted(self.sides.negative)
        return f"anything but {self.sought_words}"

    @property
    def shortcut(self) -> str:
        return f"always saying {self.label(self.card.shortcut)}"

    def cases(self, count: int) -> str:
        return self.noun.count(count)

    def the_cases(self, count: int) -> str:
        return f"the one {self.noun.one}" if count == 1 else f"{the_number(count)} {self.noun.many}"

    def titled(self, title: str) -> str:
        """Mark the title of a table whose counts are estimates."""
        return f"{title} (estimated)" if self.card.confusion.is_estimated else title

    def rows_behind(self, rate: Rate) -> str:
        """Write what a rate rests on: "50 cases" or, with weights, "50 rows"."""
        if rate.is_estimated:
            unit = self.noun if self.noun is _DECISION else _ROW
            return unit.count(rate.counted.whole)
        return self.cases(rate.whole)

    @property
    def all_the_cases(self) -> str:
        """Such as "the 200 invoices"."""
        cases = self.the_cases(self.card.confusion.total)
        return f"{cases} answered" if self.card.abstains else cases

    @property
    def here(self) -> str:
        """Where the figures come from, after "nothing" or "everything"."""
        return "that it answers" if self.card.abstains else "in this file"

    def finds(self, index: int) -> str:
        """Say how many of a class the model finds, with the verb."""
        confusion = self.card.confusion
        recall = Rate(confusion.hits[index], confusion.actual[index])
        return finds_clause(recall, self.members(index))

    @property
    def finds_sought(self) -> str:
        assert self.card.sought is not None
        return self.finds(self.card.sought)

    def fill(self, template: str) -> str:
        """Fill the blanks in one of a measure's sentences."""
        if not self.card.task.seeks_class:
            return template.format(
                sought="the class",
                those="those in the class",
                rest="in other classes",
                other="another",
                cases=self.noun.many,
            )
        return template.format(
            sought=self.sought_words,
            those=self.those_sought.those,
            rest=self.rest_after_is,
            other=self.rest_after_says,
            cases=self.noun.many,
        )

    def question(self, measure: Measure) -> str:
        return self.fill(measure.question) if self.card.task.seeks_class else measure.mean_question


def _heading(label: str) -> str:
    """Quote a label such as 1, which would pass for a count."""
    return isolated(label) if any(map(str.isalpha, label)) else quoted(label)


def noun_of(review: Review) -> Noun:
    """Name what the matrix counts."""
    return _DECISION if review.dataset.holds_decisions else Noun.typed(review.choices.noun)


def model_name(review: Review, model: Evaluation) -> str:
    """Return a model's name, shortened so that it differs from the others'."""
    names = tuple(each.name for each in review.models)
    return short_names(names)[names.index(model.name)]
