"""Edits to which files are reviewed, and how each is opened."""

from dataclasses import replace

from core.choices.edits import Edit
from core.choices.model import Choices, LabelRules, Source, Timing


class RereadSource(Edit):
    """Read a file another way. Its columns may then be others, so they are guessed afresh."""

    called = "way of reading the file"
    old: Source
    new: Source

    def apply(self, choices: Choices) -> Choices:
        return Choices(
            tuple(self.new if source == self.old else source for source in choices.sources),
            labels=LabelRules(names=choices.labels.names),
            noun=choices.noun,
            scenario=choices.scenario,
            report=choices.report,
            timing=Timing(files=choices.timing.files),
        )


class OpenAllAs(Edit):
    """Say how every file is opened, and keep the other choices. None leaves a setting alone."""

    called = "way of reading the files"
    sheet: str | None = None
    header_row: int | None = None
    separator: str | None = None
    encoding: str | None = None
    skip_hidden_rows: bool | None = None

    def apply(self, choices: Choices) -> Choices:
        return replace(choices, sources=tuple(map(self._opened, choices.sources)))

    def _opened(self, source: Source) -> Source:
        skips = self.skip_hidden_rows
        return replace(
            source,
            sheet=source.sheet if self.sheet is None else self.sheet,
            header_row=source.header_row if self.header_row is None else self.header_row,
            separator=source.separator if self.separator is None else self.separator,
            encoding=source.encoding if self.encoding is None else self.encoding,
            skip_hidden_rows=source.skip_hidden_rows if skips is None else skips,
        )


class AddSources(Edit):
    called = "adding a file"
    sources: tuple[Source, ...]
    to_compare: bool = False  # so a second file is a model, even if its name dates it

    def apply(self, choices: Choices) -> Choices:
        sources = tuple(dict.fromkeys(choices.sources + self.sources))
        timing = replace(choices.timing, period="")
        if self.to_compare and len(choices.sources) == 1:
            timing = replace(timing, files=False)
        return replace(choices, sources=sources, model="", cutoffs=(), timing=timing)


class RemoveSource(Edit):
    """Take a file out of the review, unless it is the last."""

    called = "removing a file"
    source: Source

    def apply(self, choices: Choices) -> Choices:
        others = tuple(source for source in choices.sources if source != self.source)
        return replace(
            choices,
            sources=others or choices.sources,
            roles=replace(choices.roles, truth_file=None),
            model="",
            cutoffs=(),
            timing=replace(choices.timing, period=""),
        )
