"""The choices that the command starts from: none, or a saved review's, and then its options."""

from dataclasses import dataclass, replace
from pathlib import Path

from core.choices.model import Choices, is_review
from core.choices.own_words import data_mark, has_words
from core.reading.folders import sources_at
from core.text import quoted
from reporting.cli.option_edits import edits_of
from reporting.cli.options import CommandOptions

_LEFT_OUT = "What the saved review says of its own data is left out, as these figures are others."


@dataclass(frozen=True)
class Start:
    choices: Choices
    named_after: Path  # the file that gives the PDF its name and its folder
    remark: str = ""  # on what was not taken from a saved review


def start_from(options: CommandOptions) -> Start:
    if any(map(is_review, options.files)):
        return _from_saved_review(options)
    return Start(_with_options(Choices(sources_at(options.files)), options), options.files[0])


def _from_saved_review(options: CommandOptions) -> Start:
    from core.choices import saved
    from core.choices.carrying import carried_over, with_words_set_aside

    path = saved.review_among(options.files)
    assert path
    data = [each for each in options.files if each != path]
    review = saved.load(path)
    if data:
        choices = carried_over(review.choices, review.checksums, sources_at(data))
    else:
        choices = saved.with_data_found(review, path.parent).choices
    # Words that are left belong to the saved files. An option may still choose other rows of them.
    if has_words(choices.report):
        mark = data_mark(_with_options(choices, options), review.checksums)
        if mark != choices.report.written_for:
            choices = replace(choices, report=with_words_set_aside(choices))
    is_cleared = has_words(review.choices.report) and not has_words(choices.report)
    choices = _with_options(choices, options)
    return Start(choices, data[0] if data else path, _remark(choices) if is_cleared else "")


def _with_options(choices: Choices, options: CommandOptions) -> Choices:
    for edit in edits_of(options, choices):
        choices = edit.apply(choices)
    return choices


def _remark(choices: Choices) -> str:
    report = choices.report
    if report.title or not report.earlier_title:
        return _LEFT_OUT
    return f"{_LEFT_OUT} Its title was {quoted(report.earlier_title)}: give one with --title."
