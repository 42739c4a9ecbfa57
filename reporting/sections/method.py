"""Data and method: enough to check the report, or to repeat it."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from core import VERSION
from core.choices.role_edits import Role
from core.dataset.dataset import Dataset
from core.periods.calendar import day_name
from core.review import Review
from core.stats.matrix_measures import FURTHER
from core.stats.measures import FIVE, MEASURES, Measure
from core.stats.rates import Estimate
from core.stats.score_measures import RANKING
from core.text import capital, counted, isolated, quoted, quoted_list, row_list, tidy
from reporting.document import Block, Entry, Heading, Paragraph, Section, TableBlock, TableRow
from reporting.sections import weak_spots
from reporting.sections.model_pairs import p_values
from reporting.task_views import view_of
from reporting.wording import grades, tags
from reporting.wording.cautions import repairs
from reporting.wording.change import reasons
from reporting.wording.columns import ROLE_NAMES, score_direction
from reporting.wording.cutoff import cutoff_rule
from reporting.wording.estimates import NOT_DEFINED, RANGE_LEVEL, decimal_range, figure_with_range
from reporting.wording.numbers import decimal
from reporting.wording.sampling import sampled_methods
from reporting.wording.voice import Voice

_MOST_SHORTENED_LABELS = 20
_LONGEST_FULL_LABEL = 400
_FURTHER_DECIMALS = 3
_SHORT_CHECKSUM = 8


class _Fact(NamedTuple):
    name: str
    text: str  # a fact without any is not shown


def section(review: Review) -> Section:
    blocks: list[Block] = [_what_was_read(review)]
    if changes := left_out(review) + repairs(review):
        blocks += [Heading("How the file was read"), *changes]
    if not review.knows_only_precision:
        blocks += [Heading("Further measures"), _further_measures(review)]
    if review.comparison:
        blocks += p_values(review, review.comparison)
    blocks += weak_spots.in_the_method(review)
    blocks += [Heading("Methods"), Paragraph(" ".join(_methods(review)), quiet=True)]
    if review.focus.grading and not review.knows_only_precision:
        blocks.append(Paragraph(grades.METHOD, quiet=True))
    if review.dataset.holds_decisions:
        blocks.append(Paragraph(tags.METHOD, quiet=True))
    if review.has_periods:
        blocks.append(Paragraph(reasons.METHOD, quiet=True))
    return Section("Data and method", blocks)


def report_date(review: Review) -> str:
    """Return the date that the user typed, else today's."""
    return tidy(review.choices.report.date) or today()


def today() -> str:
    return day_name(datetime.date.today())


def rows_line(review: Review) -> str:
    dataset = review.dataset
    return f"{counted(dataset.rows_read, 'row', 'rows')} read, {dataset.rows_used:,} used"


def left_out(review: Review) -> list[Paragraph]:
    paragraphs = []
    for each in review.dataset.left_out:
        origin = each.origin
        if not len(origin.rows):
            continue
        text = f"because {each.cause.clause}: {row_list(origin.rows, 20)} of {origin.table.place}."
        done = "set aside" if each.is_on_purpose else "left out"
        paragraphs.append(Paragraph(text, f"{len(origin.rows):,} {done}"))
    return paragraphs


def _what_was_read(review: Review) -> TableBlock:
    dataset = review.dataset
    report = review.choices.report
    row_counts = (
        f"{dataset.rows_read:,} read, {dataset.rows_used:,} used, "
        f"{dataset.rows_left_out:,} left out"
    )
    facts = [
        _Fact("The cases came from", report.cases_from),
        _Fact("The true labels came from", report.truth_from),
        *_files(dataset),
        _other_files(review),
        *_columns(dataset),
        *_what_counts_as_sought(review),
        _Fact("Rows", row_counts),
        *_labels_in_the_file(Voice.of(review)),
        _Fact("Made", f"{report_date(review)}, with Plainscore {VERSION}"),
    ]
    rows: list[TableRow] = [[Entry(name, bold=True), text] for name, text in facts if text.strip()]
    return TableBlock.of(["", ""], rows, "What was read", prose=True)


def _files(dataset: Dataset) -> Iterator[_Fact]:
    for file in dict.fromkeys(table.file for table in dataset.tables):
        grids = [table.grid for table in dataset.tables if table.file is file]
        yield _Fact("File", file.name)
        yield _Fact("Sheet", quoted_list([grid.sheet for grid in grids if grid.sheet], 10))
        yield _Fact("Checksum (SHA-256)", file.checksum)


def _other_files(review: Review) -> _Fact:
    own = {table.file for table in review.dataset.tables}
    others = dict.fromkeys(table.file for table in review.whole.tables if table.file not in own)
    named = (f"{isolated(file.name)} ({file.checksum[:_SHORT_CHECKSUM]}…)" for file in others)
    return _Fact("Other periods’ files", ", ".join(named))


def _columns(dataset: Dataset) -> Iterator[_Fact]:
    by_role: dict[Role, list[str]] = defaultdict(list)
    for cases in dataset.case_sets:
        for plan in cases.plans:
            for column, role in plan.roles.items():
                if role is not Role.SCORE or not dataset.tagging:
                    by_role[role].append(column)
    for role, columns in reversed(by_role.items()):
        yield _Fact(f"{capital(ROLE_NAMES[role])} column", quoted_list(dict.fromkeys(columns), 12))


def _what_counts_as_sought(review: Review) -> Iterator[_Fact]:
    model = review.focus
    voice = Voice.of(review)
    yield _Fact("Class sought", view_of(voice).class_sought())
    if model.score:
        high = review.dataset.classes.names[model.score.points_to]
        yield _Fact("A high score points to", score_direction(model.score, high))
    if model.cutoff:
        yield _Fact("The answer counts as", cutoff_rule(model, voice))


def _labels_in_the_file(voice: Voice) -> list[_Fact]:
    facts = [
        _Fact("Label in the file", f"{quoted(short)} is {full[:_LONGEST_FULL_LABEL]}")
        for short, full in zip(voice.labels, voice.card.confusion.labels, strict=True)
        if short != full
    ]
    return facts[:_MOST_SHORTENED_LABELS]


def _further_measures(review: Review) -> TableBlock:
    model = review.focus
    voice = Voice.of(review)
    rows = [_measure_row(voice, each) for each in MEASURES.values() if each not in FIVE]
    rows += [_decimal_row(each.name, each.meaning, each.of(model.confusion)) for each in FURTHER]
    if model.curve:
        rows += [_decimal_row(each.name, each.meaning, each.of(model.curve)) for each in RANKING]
    header = ["Measure", "Value (likely range)", "What it says"]
    return TableBlock.of(header, rows, "Further measures", prose=True)


def _measure_row(voice: Voice, measure: Measure) -> TableRow:
    estimate = voice.card.estimate(measure)
    title = Entry(view_of(voice).measure_title(measure), bold=True)
    return [title, figure_with_range(measure, estimate), _what_it_says(measure.meaning, estimate)]


def _decimal_row(name: str, meaning: str, estimate: Estimate) -> TableRow:
    shown = NOT_DEFINED if estimate.value is None else decimal(estimate.value, _FURTHER_DECIMALS)
    if likely := decimal_range(estimate, _FURTHER_DECIMALS):
        shown = f"{shown} ({likely})"
    return [Entry(name, bold=True), shown, _what_it_says(meaning, estimate)]


def _what_it_says(meaning: str, estimate: Estimate) -> str:
    return f"{capital(estimate.reason)}." if estimate.value is None else meaning


def _methods(review: Review) -> Iterator[str]:
    if review.focus.cases.sampling:
        yield from sampled_methods(review)
        return
    yield (
        "Likely ranges allow for the luck of the sample only. They assume independent cases that "
        "resemble future ones, correct true labels, and a model that was not trained on these "
        f"cases. They are {RANGE_LEVEL} Wilson score intervals."
    )
    if review.knows_only_precision:
        return
    yield "F1’s is the Wilson interval of found ÷ (found + missed + false alarms), mapped to F1."
    yield (
        "The test against guessing compares the number right "
        "with what the same answers would score in a random order."
    )
    if review.focus.curve:
        yield "The range of the AUC is DeLong’s, on the logit scale."
    if review.comparison:
        yield (
            "Models on the same cases are compared by the exact McNemar test, "
            "and their AUCs by DeLong’s paired test; "
            "on different cases, by Fisher’s exact test with Newcombe’s range. "
            "Holm’s method adjusts the tests that decide."
        )
    if review.groups:
        yield (
            "Groups are compared by Fisher’s exact test with Holm’s adjustment, "
            "and gaps are ranked by their width."
        )
