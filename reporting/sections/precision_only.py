"""Page one when only precision can be known. Nothing here may need the misses."""

from core.analysis.evaluation import Evaluation
from core.analysis.known_answers import (
    CheckedAnswer,
    answer_sought,
    checked_answers,
    target_outcomes,
)
from core.analysis.selection import Selection
from core.analysis.targets import Outcome
from core.review import Review
from core.stats.measures import FIVE, PRECISION
from core.text import capital
from reporting.charts.partly_known import flagged_cells, precision_alone
from reporting.document import (
    Block,
    Columns,
    Entry,
    Heading,
    Paragraph,
    Section,
    TableBlock,
    TableRow,
)
from reporting.palette import shade
from reporting.wording.estimates import NOT_DEFINED, figure_with_range, measure_at
from reporting.wording.precision_only import CANNOT_BE_KNOWN, how_to_find_out
from reporting.wording.terms import OUTCOME_NAMES
from reporting.wording.voice import Voice, model_name

_TINT = 0.3
_MOST_ANSWERS = 8
_MOST_MODELS = 6
_WHY = {
    Outcome.MET: "The whole range is at or above the target.",
    Outcome.MISSED: "The whole range is below the target.",
    Outcome.UNCLEAR: "It could lie on either side of the target.",
}


def page_one_body(review: Review) -> list[Block]:
    next_step = advice(review)
    return [*what_is_known(review), Heading(next_step.title), *next_step.blocks]


def advice(review: Review) -> Section:
    return Section("How to find out the rest", how_to_find_out(review))


def targets_judged(review: Review) -> list[Block]:
    table = targets(review)
    return [Heading("Does it meet the targets?"), *table] if table else []


def what_is_known(review: Review) -> list[Block]:
    blocks = what_was_checked(review)
    if sought := answer_sought(review.focus):
        measures: list[Block] = [
            Heading("The five measures"),
            five_measures(sought, Voice.of(review)),
        ]
        blocks = [Columns((blocks, measures), (1, 1.25))] if sought.is_known else blocks + measures
    return [*blocks, *each_model(review)]


def what_was_checked(review: Review) -> list[Block]:
    voice = Voice.of(review)
    answers = checked_answers(review.focus)
    heading = Heading("What was checked")
    sought = answer_sought(review.focus)
    if sought and sought.is_known:
        return [heading, *_matrix(review.focus, answers, voice)]
    return [heading, *_answer_by_answer(answers, voice)]


def _matrix(model: Evaluation, answers: list[CheckedAnswer], voice: Voice) -> list[Block]:
    own, *others = answers
    checked = (
        f"Checked where it said {voice.sought_words}: {_checked_of([own])}. "
        f"Elsewhere: {_checked_of(others)}."
    )
    cells = flagged_cells(voice, model.confusion.counted.binary(own.index))
    return [cells, Paragraph(checked, quiet=True)]


def _checked_of(answers: list[CheckedAnswer]) -> str:
    checked = sum(answer.checked for answer in answers)
    if any(answer.unchecked is None for answer in answers):
        return f"{checked:,}"
    given = checked + sum(answer.unchecked or 0 for answer in answers)
    return f"{checked:,} of {given:,}" if given else "none in the file"


def _precision_text(answer: CheckedAnswer) -> str:
    if answer.is_known:
        return figure_with_range(PRECISION, answer.precision)
    return CANNOT_BE_KNOWN if answer.checked or answer.unchecked != 0 else NOT_DEFINED


def _answer_by_answer(answers: list[CheckedAnswer], voice: Voice) -> list[Block]:
    given = [answer for answer in answers if answer.checked or answer.unchecked]
    given.sort(key=lambda answer: -answer.checked)
    rows: list[TableRow] = [
        [
            voice.label(answer.index),
            Entry(_checked_of([answer]), key=Selection(answer=answer.index)),
            _precision_text(answer),
        ]
        for answer in given[:_MOST_ANSWERS]
    ]
    header = ["Model said", "Checked", "Precision (likely range)"]
    return [TableBlock.of(header, rows, "Answer by answer"), *_more(len(given) - len(rows))]


def five_measures(sought: CheckedAnswer, voice: Voice) -> Block:
    if sought.is_known:
        return precision_alone(voice, sought.precision, is_of_some=bool(sought.unchecked))
    rows: list[TableRow] = []
    for measure in FIVE:
        result = _precision_text(sought) if measure is PRECISION else CANNOT_BE_KNOWN
        rows.append([Entry(measure.name, bold=True), voice.question(measure), result])
    header = ["Measure", "The question", "Result (likely range)"]
    return TableBlock.of(header, rows, "The five measures", prose=True)


def each_model(review: Review) -> list[Block]:
    if len(review.models) < 2:
        return []
    no_winner = Paragraph(
        "A model can raise its precision by flagging less, and so missing more.",
        "Which model is better cannot be known.",
    )
    rows: list[TableRow] = []
    for model in review.models[:_MOST_MODELS]:
        if sought := answer_sought(model):
            rows.append([model_name(review, model), _checked_of([sought]), _precision_text(sought)])
    if not rows:
        return [no_winner]
    header = ["Model", "Flags checked", "Precision of those (likely range)"]
    table = TableBlock.of(header, rows, "Each model’s precision")
    return [Heading("The models"), no_winner, table, *_more(len(review.models) - len(rows))]


def _more(hidden: int) -> list[Block]:
    if not hidden:
        return []
    return [Paragraph(f"The exported figures have the other {hidden:,}.", quiet=True)]


def targets(review: Review) -> list[Block]:
    scenario = review.choices.scenario
    wanted = dict(scenario.targets)
    rows = [
        _target_row(measure_at(measure, wanted[measure.key]), outcome)
        for measure, outcome in target_outcomes(review.focus, scenario).items()
    ]
    if not rows:
        return []
    return [TableBlock.of(["Target", "Outcome", "Why"], rows, "Targets", prose=True)]


def _target_row(target: str, outcome: Outcome | None) -> TableRow:
    name = Entry(capital(target), bold=True)
    if outcome is None:
        return [name, Entry("Cannot be judged", bold=True), "It needs a random check."]
    fill = None if outcome is Outcome.UNCLEAR else shade(outcome is Outcome.MET, _TINT)
    return [name, Entry(capital(OUTCOME_NAMES[outcome]), fill=fill, bold=True), _WHY[outcome]]
