"""`plainscore report`: from choices to files."""

import argparse
import json
import sys
from pathlib import Path

from core import saved
from core.choices import Choices, Source
from core.output import check_is_not_input, free_name, inputs_of, write_whole
from core.problems import Problem
from core.review import Review, Reviewer
from reporting.arguments import with_options
from reporting.exports.result import result_of
from reporting.pdf.writer import render
from reporting.report import build_document
from reporting.sections.summary import headlines
from reporting.wording.cautions import cautions, repairs


def run(given: argparse.Namespace) -> None:
    first, *others = given.files
    if not saved.is_review(first):
        choices = Choices(Source.of_paths(given.files))
    elif others:
        choices = saved.load(first).choices.on_other_data(Source.of_paths(others))
    else:
        choices = saved.with_data_found(saved.load(first), first.parent).choices
    _write(with_options(choices, given), first, given.output, given.json)


def _check_applies(review: Review) -> None:
    """Refuse an option that would otherwise have no effect."""
    scenario = review.choices.scenario
    if review.focus.sought is None and (review.choices.cutoffs or scenario.costs or scenario.prevalence):
        raise Problem("A cut-off, costs and a share in real use are about one class.", "Choose it.", "--positive LABEL")
    if review.choices.cutoffs and not any(model.cutoff for model in review.models):
        raise Problem("A cut-off needs scores for the class sought, and none were found.", "", "--score COLUMN")


def _write(choices: Choices, first: Path, pdf_path: Path | None, json_path: str | None) -> None:
    """Write the PDF, the JSON or both. `first` is the first file that was named."""
    inputs = [first, *inputs_of(choices)]
    json_file = Path(json_path) if json_path not in (None, "-") else None
    if pdf_path is None and json_path is None:
        pdf_path = free_name(first.parent, f"{first.stem} review", ".pdf")
    for path in filter(None, (pdf_path, json_file)):
        check_is_not_input(path, inputs)
    if pdf_path and json_file and pdf_path.resolve() == json_file.resolve():
        raise Problem("The PDF and the JSON cannot be the same file.", "Give them different names.")
    review = Reviewer().review(choices)
    _check_applies(review)
    if pdf_path:
        pdf = render(build_document(review))
        if pdf.warning:
            print(pdf.warning, file=sys.stderr)
        write_whole(pdf_path, pdf.content, inputs)
    if json_path is not None:
        text = json.dumps(result_of(review), indent=2, ensure_ascii=False, allow_nan=False) + "\n"
        content = text.encode(errors="backslashreplace")
        if json_file is None:
            sys.stdout.buffer.write(content)
            return
        write_whole(json_file, content, inputs)
    print(*headlines(review), *cautions(review), *repairs(review), sep="\n")
    print(*(f"Wrote {path}" for path in (pdf_path, json_file) if path), sep="\n")
