"""The words for a check that gives precision alone: what is known, what is not, and what to do."""

from collections.abc import Iterator

from core.analysis.evaluation import Evaluation
from core.analysis.known_answers import CheckedAnswer, checked_answers
from core.choices.model import Checked
from core.design.returned import returned_as
from core.review import Review
from core.text import listed
from reporting.document import Caution, Headline, Paragraph
from reporting.wording.cutoff import cutoff_sentence
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent, percent_span
from reporting.wording.periods import dated
from reporting.wording.voice import Voice

CANNOT_BE_KNOWN = "cannot be known"
_MOST_NAMED = 3


def precision_verdict(review: Review, model: Evaluation) -> Headline:
    voice = Voice.of(review, model)
    answers = checked_answers(model)
    known = [answer for answer in answers if answer.is_known]
    details = [_why_no_more(review, answers, voice)]
    if len(known) == 1:
        headline = f"{_how_right(known[0], voice)} {_what_is_unknown(known[0], voice)}"
        details.insert(0, _rests_on(known[0], voice))
    elif known:
        headline = (
            f"The check shows how often some answers of {voice.model} are right, "
            "but not what it misses."
        )
    else:
        headline = f"How well {voice.model} does cannot be known from these checks."
    if model.cutoff:
        details.append(cutoff_sentence(model, voice))
    return dated(Headline(headline, " ".join(details)), voice.period)


def _how_right(answer: CheckedAnswer, voice: Voice) -> str:
    label = voice.label(answer.index)
    share = percent(answer.precision.value or 0, 0)
    if answer.unchecked:
        return f"Where {voice.model} said {label} and that was checked, {share} were right."
    return f"When {voice.model} says {label}, it is right {share} of the time."


def _what_is_unknown(answer: CheckedAnswer, voice: Voice) -> str:
    if answer.index == voice.card.sought:
        return "How many it misses cannot be known."
    return "How right its other answers are cannot be known."


def _rests_on(answer: CheckedAnswer, voice: Voice) -> str:
    likely = share_range(answer.precision, 0)
    return f"That rests on {voice.cases(answer.checked)}, and its likely range is {likely}."


def _why_no_more(review: Review, answers: list[CheckedAnswer], voice: Voice) -> str:
    never = [answer for answer in answers if answer.unchecked and not answer.checked]
    if never:
        labels = listed((voice.label(answer.index) for answer in never), _MOST_NAMED, "or")
        cause = f"No {voice.noun.one} that it called {labels} was checked"
    elif sum(1 for answer in answers if answer.checked) == 1:
        cause = f"The file holds no {voice.noun.one} with another answer"
    elif review.choices.design.checked is Checked.SELECTED or returned_as(review.focus.cases):
        cause = f"The checked {voice.noun.many} are not known to be a random sample"
    else:
        cause = f"The checks left out a whole part of the {voice.noun.many}"
    return f"{cause}, so recall and accuracy cannot be known."


def partly_checked(review: Review, voice: Voice) -> Iterator[Caution]:
    """Warn that a precision is only that of the answers that someone chose to check."""
    partly = [each for each in checked_answers(review.focus) if each.is_known and each.unchecked]
    if not partly:
        return
    answer = max(partly, key=lambda each: each.limits.high - each.limits.low)
    given = answer.checked + (answer.unchecked or 0)
    yield Caution(
        "If those were not picked at random, the precision over all of them could be anywhere "
        f"from {percent_span(*answer.limits, 0)}.",
        f"Only {answer.checked:,} of the {given:,} answers {voice.label(answer.index)} "
        "had their truth checked.",
    )


def not_worked_out(review: Review) -> list[Paragraph]:
    """Name what the user asked for and does not get."""
    choices = review.choices
    asked = {
        "the costs": choices.scenario.prices,
        "the figures in real use": choices.scenario.prevalence or choices.scenario.volume,
        "the gaps between groups": choices.grouping.column,
    }
    names = [name for name, choice in asked.items() if choice]
    if not names:
        return []
    return [Paragraph(f"Without the misses, this review leaves out {listed(names)}.")]


def how_to_find_out(review: Review) -> list[Paragraph]:
    voice = Voice.of(review)
    many = voice.noun.many
    returned = returned_as(review.focus.cases)
    if returned and returned.unseen:
        text = f"Once it has checked {many} for every answer, they can stand for the whole file."
        return [Paragraph(text, "Fill in more of the workbook, and open it again.")]
    if returned and returned.only_needs_filling_in:
        text = "With none passed over, the checked cases can stand for the whole file."
        return [Paragraph(text, "Fill in the gaps in the workbook, and open it again.")]
    answers = checked_answers(review.focus)
    wanted = [answer for answer in answers if answer.unchecked and not answer.is_known]
    if wanted:
        labels = listed((voice.label(answer.index) for answer in wanted), _MOST_NAMED, "or")
        pool = f"from the {many} that {voice.model} called {labels}"
    else:
        pool = f"from all the {many} that {voice.model} judged, whatever it answered"
    return [
        Paragraph(
            "Have them checked by someone who cannot see the model’s answer. "
            "The rarer its mistakes are among them, the larger the sample has to be. "
            "Plainscore’s “Draw a sample to check” does both steps, with a workbook to fill in.",
            f"Draw a random sample {pool}.",
        ),
        Paragraph(
            f"Keep every row, and leave the truth blank for the other {many} of that kind, even "
            "those that drew attention. Told that the check was random, Plainscore then estimates "
            "recall and accuracy.",
            "Put what they find in the file, and open it again.",
        ),
    ]
