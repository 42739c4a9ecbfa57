"""`plainscore report`: from options to files."""

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from core.choices.model import is_review
from core.columns.lookup import check_columns_exist
from core.names.headers import is_among
from core.output import check_may_write, free_name, write_whole
from core.output_kinds import OutputKind
from core.problems import Problem
from core.review import Review, Reviewer
from core.text import quoted
from reporting.cli.options import STANDARD_OUTPUT, CommandOptions, DecisionOptions
from reporting.cli.starting import start_from
from reporting.pdf.writer import render
from reporting.report import build_document
from reporting.sections.summary import in_words
from reporting.wording.cautions import repairs
from reporting.wording.periods import main_stem, period_name, with_period


@dataclass(frozen=True)
class OutputFiles:
    pdf: Path | None
    json: Path | None
    slides: Path | None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.pdf, self.slides, self.json) if path]


def run(options: CommandOptions) -> None:
    """Write any of the PDF, the slides and the JSON. Raises Problem."""
    start = start_from(options)
    choices = start.choices
    inputs = [*options.files, *choices.input_paths]  # a saved review is one too
    outputs = _output_files(options, start.named_after)
    check_outputs(outputs, inputs)

    review = Reviewer().review(choices)
    _check_applies(options.decisions, review)
    if period_name(review):
        outputs = _output_files(options, _named_for_period(start.named_after, review))
        check_outputs(outputs, inputs)
    if start.remark and (outputs.pdf or outputs.slides):
        print(start.remark, file=sys.stderr)
    if outputs.pdf:
        _write_pdf(outputs.pdf, review, inputs)
    if outputs.slides:
        _write_slides(outputs.slides, review, inputs)
    if outputs.json:
        write_whole(outputs.json, _result_json(review), inputs)
    if options.json == STANDARD_OUTPUT:
        sys.stdout.buffer.write(_result_json(review))
    else:
        _print_summary(review, outputs)


def _output_files(options: CommandOptions, named_after: Path) -> OutputFiles:
    pdf = options.output
    if pdf is None and options.wants_pdf:
        pdf = free_name(named_after.parent, f"{named_after.stem} review", ".pdf")
    if options.json is None or options.json == STANDARD_OUTPUT:
        return OutputFiles(pdf, None, options.slides)
    return OutputFiles(pdf, Path(options.json), options.slides)


def _named_for_period(path: Path, review: Review) -> Path:
    stem = path.stem if is_review(path) or path.is_dir() else main_stem(review)
    return path.absolute().with_name(f"{with_period(stem, review)}.pdf")


def check_outputs(outputs: OutputFiles, inputs: list[Path]) -> None:
    if outputs.pdf:
        check_may_write(outputs.pdf, OutputKind.PDF, inputs)
    if outputs.json:
        check_may_write(outputs.json, OutputKind.RESULT, inputs)
    if outputs.slides:
        check_may_write(outputs.slides, OutputKind.SLIDES, inputs)
    if len({path.resolve() for path in outputs.paths}) < len(outputs.paths):
        raise Problem("Two outputs cannot be the same file.", "Give them different names.")


def _check_applies(given: DecisionOptions, review: Review) -> None:
    """Refuse an option that would otherwise have no effect."""
    volume = None if review.grounds else given.volume  # it also gives a person's workload
    about_one_class = (given.cutoff, given.cost_miss, given.prevalence, volume)
    if not review.focus.task.seeks_class and any(option is not None for option in about_one_class):
        raise Problem(
            "A cut-off, costs and a share in real use are about one class.",
            "Choose it.",
            "--positive LABEL",
        )
    if given.cutoff is not None and not any(model.cutoff for model in review.models):
        raise Problem(
            "A cut-off needs scores for the class sought, and none were found.",
            "",
            "--score COLUMN",
        )
    check_columns_exist(review.dataset.tables, [name for name in given.kept_out or () if name])
    if given.group_column and is_among(given.group_column, review.choices.kept_out):
        raise Problem(
            f"The column {quoted(given.group_column)} is kept out of the report.",
            "Group by another, or let it in.",
            '--keep-out ""',
        )
    if given.reference and not review.choices.grouping.column:
        raise Problem("A reference group needs a column of groups.", "", "--group COLUMN")


def _write_pdf(path: Path, review: Review, inputs: list[Path]) -> None:
    pdf = render(build_document(review))
    if pdf.warning:
        print(pdf.warning, file=sys.stderr)
    write_whole(path, pdf.content, inputs)


def _write_slides(path: Path, review: Review, inputs: list[Path]) -> None:
    from reporting.slides.writer import render_slides  # python-pptx is slow to import
    from reporting.talk import build_deck

    write_whole(path, render_slides(build_deck(review)), inputs)


def _result_json(review: Review) -> bytes:
    from reporting.exports.result import result_of

    return json_bytes(result_of(review))


def json_bytes(result: Mapping[str, object]) -> bytes:
    text = json.dumps(result, indent=2, ensure_ascii=False, allow_nan=False)
    return f"{text}\n".encode(errors="backslashreplace")


def _print_summary(review: Review, outputs: OutputFiles) -> None:
    print(*in_words(review), *repairs(review), sep="\n")
    for path in outputs.paths:
        print(f"Wrote {path}")
