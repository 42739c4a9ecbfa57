"""The options of `plainscore report`. A new one is a field here and a line in `option_edits`."""

import argparse
import csv
from dataclasses import dataclass
from pathlib import Path

from core.choices.model import (
    Axis,
    Checked,
    DateOrder,
    Every,
    Pairing,
    Paper,
    RowFilter,
    TagReading,
    Target,
)
from core.names import typed_numbers
from reporting.cli.flags import add_group, filled, one_of, parsed, repeated, switch, text
from reporting.cli.wildcards import expanded

STANDARD_OUTPUT = "-"
BY_FILES = "files"


def _index(typed: str) -> int:
    """The user counts from 1."""
    return typed_numbers.whole(typed, 1) - 1


def _separator(typed: str) -> str:
    return "\t" if typed in ("tab", "\\t") else typed


def _pairing(typed: str) -> Pairing:
    # Split at an equals sign that is not part of a label such as "<=50K".
    for index in range(1, len(typed) - 1):
        if typed[index] == "=" and typed[index - 1] not in "<>":
            return Pairing(answer=typed[:index], truth=typed[index + 1 :])
    raise ValueError("Type two labels, as in Low=0.")


def _row_filter(typed: str) -> RowFilter | None:
    """None stands for every row."""
    if not typed:
        return None
    column, sign, value = typed.partition("=")
    if not sign or not column.strip():
        raise ValueError('Type a column and a value, as in split=test, or "" for every row.')
    return RowFilter(column.strip(), (value.strip(),))


def _grades(typed: str) -> tuple[str, ...]:
    if not typed:
        return ()
    grades = tuple(map(str.strip, next(csv.reader([" ".join(typed.split())]), [])))
    if len(grades) < 2 or not all(grades) or len(set(grades)) < len(grades):
        raise ValueError("Type each grade once, lowest first, as in low,medium,high.")
    return grades


def _target(typed: str) -> Target:
    return Target(*typed_numbers.target(typed))


def _class_target(typed: str) -> Target:
    target = _target(typed)
    typed_numbers.check_for_each_class(target.measure)
    return target


@dataclass(frozen=True)
class ReadingOptions:
    truth: str | None = text("--actual", "COLUMN", "the truth")
    right: str | None = text(
        "--right", "COLUMN", "marks each answer right or wrong, in place of a truth"
    )
    answers: tuple[str, ...] | None = repeated(
        "--predicted", "COLUMN", str, "a model's answers (repeatable)"
    )
    scores: tuple[str, ...] | None = repeated(
        "--score", "COLUMN", str, "a model's scores (repeatable)"
    )
    count: str | None = text("--count", "COLUMN", 'how many cases each row stands for; "" for none')
    id: str | None = text("--id", "COLUMN", 'the id that joins files; "" to go by row order')
    model_column: str | None = text("--model-column", "COLUMN", 'names stacked models; "" for none')
    truth_file: int | None = parsed("--truth-file", "NUMBER", _index, "which file holds the truth")
    matrix: int | None = parsed("--matrix", "NUMBER", _index, "which of several finished matrices")
    matrix_rows: Axis | None = one_of("--matrix-rows", Axis, "what a finished matrix's rows are")
    sheet: str | None = text("--sheet", "NAME")
    header_row: int | None = parsed(
        "--header-row", "ROW", typed_numbers.whole, "0 when there is no header"
    )
    separator: str | None = parsed("--separator", "SIGN", _separator, "a sign, or tab")
    encoding: str | None = text("--encoding", "NAME")
    skip_hidden_rows: bool | None = switch("--skip-hidden-rows", "leave out a sheet's hidden rows")


@dataclass(frozen=True)
class DesignOptions:
    only: tuple[RowFilter | None, ...] | None = repeated(
        "--only", "COLUMN=VALUE", _row_filter, 'judge these rows (repeatable); "" for every row'
    )
    weight: str | None = text("--weight", "COLUMN", 'sampling weights; "" for none')
    cluster: str | None = text(
        "--cluster", "COLUMN", 'what a row belongs to, such as a patient; "" for none'
    )
    checked: Checked | None = one_of(
        "--checked", Checked, "how the cases that have a truth were picked"
    )


@dataclass(frozen=True)
class TimingOptions:
    dated_by: str | None = text(
        "--period", "COLUMN", f'dates the cases; {BY_FILES} if each file is a period; "" for none'
    )
    every: Every | None = one_of("--every", Every, "the length of a period")
    described: str | None = text("--describe", "PERIOD", "such as 2026-03, or all")


@dataclass(frozen=True)
class ClassOptions:
    sought: str | None = text("--positive", "LABEL", "the class sought")
    same: tuple[Pairing, ...] | None = repeated(
        "--same", "PREDICTED=ACTUAL", _pairing, "these are one class (repeatable)"
    )
    keep: tuple[str, ...] | None = repeated(
        "--keep", "LABEL", str, "a class, not a missing value (repeatable)"
    )
    missing: tuple[str, ...] | None = repeated(
        "--missing", "LABEL", str, "a missing value, not a class (repeatable)"
    )
    apart: tuple[str, ...] | None = repeated(
        "--apart", "LABEL", str, "a spelling that is a class of its own (repeatable)"
    )
    unsure: tuple[str, ...] | None = repeated(
        "--unsure", "LABEL", str, 'an answer that names no class (repeatable); "" for none'
    )
    tags: TagReading | None = one_of("--tags", TagReading, "what several labels in a cell mean")
    score_for: str | None = text("--score-for", "LABEL", "the class that a high score points to")
    grades: tuple[str, ...] | None = parsed(
        "--order", "A,B,C", _grades, 'the classes are grades, lowest first; "" if they are not'
    )
    at_least: str | None = text("--at-least", "GRADE", "look for this grade and those above it")


@dataclass(frozen=True)
class DecisionOptions:
    cutoff: float | None = parsed(
        "--cutoff", "X", typed_numbers.number, "flag a score at or above this"
    )
    cost_miss: float | None = parsed("--cost-miss", "X", typed_numbers.cost, "what one miss costs")
    cost_false_alarm: float | None = parsed(
        "--cost-false-alarm", "X", typed_numbers.cost, "what one false alarm costs"
    )
    unit: str | None = text("--unit", "TEXT", "the unit of the costs, such as € or hours")
    prevalence: float | None = parsed(
        "--prevalence", "SHARE", typed_numbers.prevalence, "the share sought in real use"
    )
    volume: int | None = parsed(
        "--volume", "CASES", typed_numbers.volume, "cases a month in real use"
    )
    targets: tuple[Target, ...] | None = repeated("--target", "METRIC=SHARE", _target, "repeatable")
    class_targets: tuple[Target, ...] | None = repeated(
        "--class-target", "METRIC=SHARE", _class_target, "which every class must meet (repeatable)"
    )
    confidence: str | None = text(
        "--confidence", "COLUMN", 'how sure the model is of its own answer; "" for none'
    )
    automate: float | None = parsed(
        "--automate", "SHARE", typed_numbers.accuracy_wanted, "how right it must be to work alone"
    )
    group_column: str | None = text("--group", "COLUMN", "compare the groups in this column")
    reference: str | None = text(
        "--reference", "GROUP", "compare with this group rather than with the rest"
    )
    kept_out: tuple[str, ...] | None = repeated(
        "--keep-out", "COLUMN", str, 'never search or print this column (repeatable); "" for none'
    )
    date_order: DateOrder | None = one_of("--date-order", DateOrder)


@dataclass(frozen=True)
class ReportOptions:
    model: str | None = text("--model", "NAME", "which of several models to describe")
    noun: str | None = text("--noun", "WORD", "your word for a case, such as invoices")
    sought_noun: str | None = text(
        "--positive-noun", "WORD", "your word for those sought, such as frauds; needs --positive"
    )
    title: str | None = text("--title", "TEXT")
    paper: Paper | None = one_of("--paper", Paper, any_case=True)
    brief: bool | None = switch("--brief", "page one only")


@dataclass(frozen=True)
class CommandOptions:
    """All that was typed. None is an option that was not given."""

    files: tuple[Path, ...]
    output: Path | None
    json: str | None  # a path, or STANDARD_OUTPUT
    slides: Path | None
    reading: ReadingOptions
    design: DesignOptions
    timing: TimingOptions
    classes: ClassOptions
    decisions: DecisionOptions
    report: ReportOptions

    @property
    def wants_pdf(self) -> bool:
        return self.output is not None or (self.json is None and self.slides is None)


def _with_signed_labels_attached(arguments: list[str]) -> list[str]:
    """argparse would take the pair in `--same -1=0` for an option."""
    attached: list[str] = []
    for argument in arguments:
        if attached[-1:] == ["--same"] and "=" in argument and not argument.startswith("--"):
            attached[-1] = f"--same={argument}"
        else:
            attached.append(argument)
    return attached


def parse_options(arguments: list[str]) -> CommandOptions:
    """Exits with a message when the arguments are not valid."""
    parser = _parser()
    found = parser.parse_intermixed_args(_with_signed_labels_attached(arguments))
    decisions = filled(DecisionOptions, vars(found))
    if (decisions.cost_miss is None) != (decisions.cost_false_alarm is None):
        parser.error("give both --cost-miss and --cost-false-alarm")
    if found.only and None in found.only and any(found.only):
        parser.error('--only "" keeps every row, so it cannot stand beside another --only')
    return CommandOptions(
        files=tuple(expanded(found.files)),
        output=found.output,
        json=found.json,
        slides=found.slides,
        reading=filled(ReadingOptions, vars(found)),
        design=filled(DesignOptions, vars(found)),
        timing=filled(TimingOptions, vars(found)),
        classes=filled(ClassOptions, vars(found)),
        decisions=decisions,
        report=filled(ReportOptions, vars(found)),
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "plainscore report", description="Write the review of a file of predictions."
    )
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="predictions, or a folder of them; or a saved review, then any new data for it",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT.pdf",
        help="default: beside the input, under a name that is not taken",
    )
    parser.add_argument(
        "--json", metavar="OUT.json", help="write the figures as JSON; - for standard output"
    )
    parser.add_argument("--slides", type=Path, metavar="OUT.pptx", help="write PowerPoint slides")
    add_group(parser, "reading the file", ReadingOptions)
    add_group(parser, "how the cases were chosen", DesignOptions)
    add_group(parser, "periods", TimingOptions)
    add_group(parser, "classes", ClassOptions)
    add_group(parser, "decisions", DecisionOptions)
    add_group(parser, "the report", ReportOptions)
    return parser
