"""`plainscore sample`: from a file of answers to a workbook for someone to fill in."""

import argparse
from dataclasses import dataclass
from pathlib import Path

from core.choices.model import Roles, Source
from core.names import typed_numbers
from core.problems import Problem
from reporting.cli.flags import add_group, filled, parsed, repeated, text
from reporting.cli.wildcards import expanded


def _supposed(typed: str) -> float:
    return typed_numbers.above_zero(typed_numbers.share(typed))


@dataclass(frozen=True)
class SampleOptions:
    size: int | None = parsed("--size", "N", typed_numbers.volume, "how many can be checked")
    seed: int | None = parsed("--seed", "N", typed_numbers.whole, "to draw the same sample again")
    question: str | None = text("--question", "TEXT", "what the checker is to decide")
    answers: tuple[str, ...] | None = repeated(
        "--predicted", "COLUMN", str, "a model's answers (repeatable)"
    )
    scores: tuple[str, ...] | None = repeated(
        "--score", "COLUMN", str, "a model's scores (repeatable)"
    )
    sheet: str | None = text("--sheet", "NAME", "the sheet of a workbook")
    hidden: tuple[str, ...] | None = repeated(
        "--hide", "COLUMN", str, "keep a column from the checker (repeatable)"
    )
    shown: tuple[str, ...] | None = repeated(
        "--show", "COLUMN", str, "show a column that seemed to give the answer away (repeatable)"
    )
    recall: float | None = parsed("--recall", "SHARE", _supposed, "supposed, for the ranges (0.8)")
    precision: float | None = parsed("--precision", "SHARE", _supposed, "likewise (0.8)")


def run(arguments: list[str]) -> None:
    """Raises Problem, or exits with a message when the arguments are not valid."""
    parser = argparse.ArgumentParser(
        "plainscore sample",
        description="Draw a sample of a model's answers, as a workbook for a person to check.",
        epilog="Once it is filled in: plainscore report OUT.xlsx",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the model's answers or scores")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT.xlsx", help="default: beside the input"
    )
    add_group(parser, "the sample", SampleOptions)
    found = parser.parse_args(arguments)
    options = filled(SampleOptions, vars(found))
    if options.size is None:
        parser.error("say how many cases can be checked, with --size N")
    file, *others = expanded([found.file])
    if others:
        parser.error(f"a sample is drawn from one file, and {found.file} matches several")
    _write(file, found.output, options.size, options)


def _write(file: Path, output: Path | None, size: int, options: SampleOptions) -> None:
    from core.columns.lookup import check_columns_exist, find_column
    from core.drawing.draw import draw, new_seed
    from core.drawing.forecast import Supposed, forecast
    from core.drawing.pool import pool_in
    from core.output import free_name
    from core.reading.opening import open_tables
    from reporting.exports.sample_workbook import save_sample
    from reporting.wording.drawing import in_lines, usual_question

    path = output or free_name(file.parent, f"{file.stem} to check", ".xlsx")
    if path.suffix.lower() != ".xlsx":
        raise Problem(
            "A sample is a workbook, as no other file can hide the answers.", "", "-o OUT.xlsx"
        )
    tables = open_tables(Source(str(file.absolute()), sheet=options.sheet or ""))
    pool = pool_in(tables, Roles(answers=options.answers or (), scores=options.scores or ()))
    check_columns_exist([pool.table], [*(options.hidden or ()), *(options.shown or ())])
    hidden = {find_column(pool.table, name) for name in (*pool.telling, *(options.hidden or ()))}
    hidden -= {find_column(pool.table, name) for name in options.shown or ()}
    withheld = [name for name in pool.others if name in hidden]
    seed = new_seed() if options.seed is None else options.seed
    drawn = draw(pool, size, seed, withheld)
    save_sample(path, drawn, options.question or usual_question(pool), [file])
    usual = Supposed()
    supposed = Supposed(options.recall or usual.recall, options.precision or usual.precision)
    print(*in_lines(pool, forecast(pool.sizes, size, supposed, pool.has_tags), withheld), sep="\n")
    print(f"Wrote {path} (seed {seed}). Once it is filled in, give it to plainscore report.")
