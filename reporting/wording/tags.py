"""Sentences about a model that gives each case any number of tags."""

from dataclasses import dataclass, replace
from functools import cached_property

from core.analysis.evaluation import Evaluation
from core.analysis.scorecard import Weakness
from core.shapes.cases import Reason
from core.stats.measures import F1, PRECISION, RECALL
from core.stats.rates import Rate
from core.stats.tag_sets import TagFigures
from core.text import counted, listed, quoted
from reporting.document import Headline
from reporting.wording.estimates import figure, figure_with_range, share_range
from reporting.wording.meeting import MeetingQuestion
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.phrases import counts_of
from reporting.wording.short_names import short_names
from reporting.wording.voice import Voice

_MOST_NAMED = 3
_FEW_CASES = 30
_RARELY_PRESENT = 0.25  # under this, most tags must be absent from most cases
METHOD = (
    "Each tag of each case is one decision, and the five measures count all the decisions "
    "together (micro averages). The ranges and tests allow for the decisions of one case "
    "belonging together. Mean F1 counts every tag alike; its range is by the delta method, and "
    "is given only when every tag has ten true cases. A tag is clearly behind when its recall or "
    "precision is 10 points under that of all the tags, by a test that allows for their number."
)


@dataclass(frozen=True)
class TagWords:
    voice: Voice

    @property
    def model(self) -> Evaluation:
        assert isinstance(self.voice.card, Evaluation)
        return self.voice.card

    @property
    def figures(self) -> TagFigures:
        assert self.model.tag_figures
        return self.model.tag_figures

    @cached_property
    def names(self) -> tuple[str, ...]:
        return short_names(self.figures.names)

    def verdict(self) -> Headline:
        exact = self.figures.exact_match
        cases = replace(self.voice, noun=self.voice.case).the_cases(exact.whole)
        if self._unanswered:
            answered = Rate(exact.whole, exact.whole + self._unanswered)
            cases = replace(self.voice, noun=self.voice.case).the_cases(answered.whole)
            text = (
                f"{self.voice.subject} answers {percent(answered.value, 0)} of {cases}, and gets "
                f"every tag right on {percent(exact.value, 0)} of those."
            )
        elif exact.part == exact.whole:
            text = f"{self.voice.subject} gets every tag right on each of {cases}."
        elif not exact.part:
            text = f"{self.voice.subject} gets every tag right on none of {cases}."
        else:
            share = percent(exact.value, 0)
            text = f"{self.voice.subject} gets every tag right on {share} of {cases}."
        details = [self._finds(), self._against_a_fixed_answer(), self.weakest()]
        return Headline(text, " ".join(filter(None, details)))

    @property
    def _unanswered(self) -> int:
        """With weights or other models, the caution on the rows left out says it instead."""
        cases = self.model.cases
        if len(cases.models) > 1 or self.model.confusion.is_estimated:
            return 0
        blank = sum(rows.cases for rows in cases.left_out if rows.cause.reason is Reason.NO_ANSWER)
        return blank // self.model.predictions.dataset.counted_for_a_case

    def _finds(self) -> str:
        recall, precision = (each.rate(self.model.binary) for each in (RECALL, PRECISION))
        if not precision.whole:
            return "It never gives a tag."
        if not recall.whole:
            return f"No {self.voice.case.one} truly has a tag, so all that it gives are wrong."
        return (
            f"It finds {percent(recall.value, 0)} of the true tags ({counts_of(recall)}), and "
            f"{percent(precision.value, 0)} of the tags that it gives are right."
        )

    def _against_a_fixed_answer(self) -> str:
        tags, rate = self.figures.commonest_set
        if rate.compare(self.figures.exact_match) < 0:
            return ""
        fixed = (
            listed((quoted(self.names[tag]) for tag in tags), _MOST_NAMED) if tags else "no tags"
        )
        return f"Always giving {fixed} would be exactly right on {percent(rate.value, 0)}."

    def weakest(self) -> str:
        """Say nothing unless a tag is clearly behind."""
        behind = self.model.tags_behind
        if not behind:
            return ""
        name = quoted(self.names[behind[0].class_index])
        tags = len({each.class_index for each in behind})
        if tags == 1:
            return f"{name} is clearly behind: {_how(behind[0])}."
        return f"{tags:,} tags are clearly behind, {name} most of all: {_how(behind[0])}."

    @property
    def is_mostly_absent(self) -> bool:
        return self.model.binary.prevalence.value < _RARELY_PRESENT

    def trap(self) -> str:
        confusion = self.model.confusion
        case = self.voice.case
        decisions = f"Accuracy counts {counted(len(self.names), 'decision', 'decisions')}"
        decisions += f" for each {case.one}, one for each tag."
        if not self.is_mostly_absent:
            return f"{decisions} The exact match asks for all of them to be right at once."
        nothing = self.model.binary.prevalence.complement.value
        own, empty = percents_apart(confusion.accuracy, nothing, 1)
        return (
            f"{decisions} Most tags are absent from most {case.many}, so giving no tags at all "
            f"would score {empty}, against this model’s {own}. Go by recall and precision."
        )

    def what_accuracy_counts(self) -> str:
        share = percent(self.figures.exact_match.value, 0)
        many = self.voice.case.many
        return f"Accuracy counts tag decisions: every tag is right on {share} of the {many}."

    def overall(self) -> list[list[str]]:
        """Return the name, the figure and the meaning of each figure that only tags have."""
        exact = self.figures.exact_match.estimate()
        return [
            [
                "Exact match",
                f"{percent(exact.value or 0)} ({share_range(exact)})",
                "No tag missed, and none too many.",
            ],
            [
                "Micro F1",
                figure_with_range(F1, self.model.estimate(F1)),
                "All tags together, so the common ones count most.",
            ],
            [
                "Mean F1",
                figure_with_range(F1, self.figures.mean_f1),
                "Every tag counts alike, however rare.",
            ],
        ]

    def few_cases(self) -> str:
        few = [tag for tag, size in enumerate(self.figures.counted_sizes) if size < _FEW_CASES]
        if not few:
            return ""
        unit = "rows" if self.model.confusion.is_estimated else self.voice.case.many
        if len(few) == 1:
            name = quoted(self.names[few[0]])
            return f"{name} is true of fewer than {_FEW_CASES} {unit}, so its figures are rough."
        return (
            f"{len(few):,} of the tags are each true of fewer than {_FEW_CASES} {unit}, "
            "so their figures are rough."
        )

    def questions(self) -> list[MeetingQuestion]:
        exact = self.figures.exact_match
        case = self.voice.case
        wrong = (
            f"{counts_of(exact.complement)} {case.many} have a tag missing or a tag too many. "
            f"On others like them, that is likely {share_range(exact.complement.estimate(), 0)}."
        )
        mean = figure(F1, self.figures.mean_f1.value)
        even = f"None is shown to be far behind the rest. The mean F1 of the tags is {mean}."
        return [
            MeetingQuestion("How often would someone have to correct it?", wrong),
            MeetingQuestion(
                "Is any tag a problem?", f"{self.weakest() or even} {self.few_cases()}".strip()
            ),
        ]


def _how(weakness: Weakness) -> str:
    share = f"{percent(weakness.rate.value, 0)} of the time ({counts_of(weakness.rate)})"
    return (
        f"it is found {share}" if weakness.measure is RECALL else f"when given, it is right {share}"
    )
