"""Choices in, review out. Each stage is kept until its own part of the choices changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from core import limits, progress
from core.analysis.automation.confidence import confidence_columns, without_unused
from core.analysis.automation.grounds import Grounds, grounds_of
from core.analysis.automation.outlook import Outlook, outlook_of
from core.analysis.change.change import Change, change_in
from core.analysis.class_targets import ClassTargets, check_each_class
from core.analysis.comparison import Comparison
from core.analysis.evaluation import Evaluation, Predictions, predictions_in
from core.analysis.groups import GroupAnalysis, check_reference
from core.analysis.history import EvaluatingPeriods, History
from core.analysis.reversals import EasierMix, Reversal
from core.analysis.selection import Selection, rows_behind
from core.analysis.side_by_side import Comparing
from core.analysis.slow_results import KeepingSlowResults, SlowResults
from core.analysis.spots.candidates import Candidates, columns_without_role, read_candidates
from core.analysis.spots.search import SpotSearch, find_spots
from core.analysis.targets import cutoff_that_meets_all, meets_all
from core.analysis.training import training_notes
from core.choices.edits import DescribeModel, SetGrouping
from core.choices.model import Choices, Source
from core.choices.own_words import data_mark, has_words
from core.dataset.dataset import Dataset
from core.dataset.periods import Period
from core.dataset.sought import find_sought
from core.design.checking import does_it_list_only_flags
from core.design.fit import check_choices_fit, check_roles_fit
from core.design.kept_rows import KeptRows
from core.design.spare_columns import CaseColumn
from core.design.stage import designed_dataset
from core.memo import Memo, Stage
from core.notes import Note
from core.periods.scope import Scoping
from core.problems import Problem
from core.questions import offering_to_forget
from core.reading.datafile import DataFile
from core.reading.opening import open_tables
from core.reading.table import Table
from core.reading.text_rows import TextRows
from core.shapes.cases import Shaped
from core.stats.score_measures import RANKING
from core.text import quoted, quoted_list

Output = TypeVar("Output")


@dataclass(frozen=True, eq=False)
class Review:
    """Every fact that the window, the PDF and the exports show."""

    choices: Choices
    dataset: Dataset
    models: tuple[Evaluation, ...]
    focus: Evaluation  # the model that the report describes
    comparison: Comparison | None
    groups_by_model: dict[str, GroupAnalysis]
    notes: tuple[Note, ...]
    reversal: Reversal | EasierMix | None
    history: History | None  # when the cases fall into periods
    confidences: dict[str, CaseColumn]  # by model
    slow: SlowResults
    waits: bool = True  # for a slow finding. If not, that is None until another thread has it.

    @property
    def groups(self) -> GroupAnalysis | None:
        return self.groups_by_model.get(self.focus.name)

    @property
    def knows_only_precision(self) -> bool:
        """If so, `core.analysis.known_answers` holds all that may be said of the models."""
        return not self.dataset.design.tells_the_misses

    @property
    def may_list_only_flags(self) -> bool:
        """A list of alerts cannot be told from the answers of a model that flags everything."""
        model = self.focus
        if self.choices.design.checked or model.cutoff or not model.task.seeks_class:
            return False
        if self.dataset.tagging:
            return False
        return not model.binary.unflagged and len(model.confusion.true_classes) > 1

    @property
    def volume(self) -> int | None:
        """How many a month there are of what the matrix counts."""
        cases = self.choices.scenario.volume
        return cases and cases * self.dataset.counted_for_a_case

    @property
    def whole(self) -> Dataset:
        """The cases of every period."""
        return self.history.dataset if self.history else self.dataset

    @property
    def period(self) -> Period | None:
        """The one that the review describes, if it does not describe them all."""
        return self.history.described if self.history else None

    @property
    def files(self) -> tuple[DataFile, ...]:
        """One for each source."""
        files = {table.file.source: table.file for table in self.whole.tables}
        return tuple(files[source] for source in self.choices.sources)

    @property
    def checksums(self) -> tuple[str, ...]:
        return tuple(file.checksum for file in self.files)

    @property
    def data_mark(self) -> str:
        return data_mark(self.choices, self.checksums)

    @property
    def words_need_check(self) -> bool:
        """Whether the user's words were written for other figures than these."""
        report = self.choices.report
        return has_words(report) and report.written_for not in ("", self.data_mark)

    @cached_property
    def cutoff_for_targets(self) -> float | None:
        """One at which the described model would meet the targets, if it does not as it stands."""
        scenario = self.choices.scenario
        if self.knows_only_precision or meets_all(self.focus, scenario):
            return None
        return cutoff_that_meets_all(self.focus, scenario)

    @cached_property
    def class_targets(self) -> ClassTargets | None:
        if self.knows_only_precision:
            return None
        return check_each_class(self.focus, self.choices.scenario.class_targets)

    @property
    def weak_spots(self) -> SpotSearch | None:
        model = self.focus
        if self.knows_only_precision or not columns_without_role(model.cases):
            return SpotSearch()
        return self._result_in(self.slow.weak_spots, model, lambda: self._find_spots(model))

    @property
    def has_periods(self) -> bool:
        """Whether the model can be followed from period to period."""
        return self.history is not None and self.whole.design.tells_the_misses

    @property
    def change(self) -> Change | None:
        """None without periods too."""
        history = self.history
        if history is None or not self.has_periods:
            return None
        model = history.model(self.focus.name)
        return self._result_in(
            self.slow.changes,
            model,
            lambda: change_in(history, model, lambda: self.candidates(model)),
        )

    @property
    def grounds(self) -> Grounds | None:
        """What tells how sure the model is, if anything does."""
        if self.knows_only_precision:
            return None
        column = self.confidences.get(self.focus.name)
        periods = self.history.periods if self.history and not self.period else None
        return grounds_of(self.focus, column, periods, self.choices.scenario.prevalence)

    @property
    def outlook(self) -> Outlook | None:
        """What can be left to the model. None without `grounds` too."""
        grounds = self.grounds
        if grounds is None:
            return None
        return self._result_in(self.slow.outlooks, grounds, lambda: outlook_of(grounds))

    @property
    def is_searching(self) -> bool:
        """Whether any slow finding is still to come. In a review that waits, this runs them."""
        each_model = [self.about(model) for model in self.models]
        results: list[object] = [each.outlook for each in each_model if each.grounds]
        results.append(self.weak_spots)
        if self.has_periods:
            results.append(self.change)
        return any(result is None for result in results)

    def in_full(self) -> "Review":
        """Return the review with all its findings, as exports need it. Never on the UI thread."""
        return replace(self, waits=True)

    def candidates(self, model: Evaluation) -> Candidates:
        """Return the columns that a search may use and print. This may read the files again."""
        dataset, cases = model.predictions.dataset, model.cases
        kept_out = self.choices.kept_out
        read = self.slow.spare_columns.get(cases, lambda: read_candidates(dataset, cases, kept_out))
        sure = [column.name for column in self.confidences.values()]
        return self.slow.candidates.get(model, lambda: read.without_echoes(model, sure))

    def _result_in(self, memo: Memo, key: Hashable, work: Callable[[], Output]) -> Output | None:
        return memo.get(key, work) if self.waits or key in memo else None

    def _find_spots(self, model: Evaluation) -> SpotSearch:
        try:
            return find_spots(model, self.candidates(model))
        except Problem:
            return SpotSearch(could_read=False)

    def about(self, model: Evaluation) -> "Review":
        return replace(self, focus=model)

    def rows_behind(self, selection: Selection) -> TextRows:
        """Fetch some of the described model's cases. This reads the files again."""
        return rows_behind(self.focus, self.groups.group_column if self.groups else None, selection)

    def prepare(self) -> None:
        """Work out now, off the UI thread, the figures that would wait for their first use."""
        for model in self.models:
            progress.report()
            _ = model.tags_behind
            if model.curve:
                for measure in RANKING:
                    measure.of(model.curve)
                _ = model.calibration
        _ = self.cutoff_for_targets
        _ = self.class_targets
        _ = self.words_need_check


class Reviewer:
    """Reviews one opening of the files. With `ask`, the class sought is asked for, not assumed."""

    def __init__(self, ask: bool = False) -> None:
        self._ask = ask
        self._tables: dict[Source, list[Table]] = {}
        self._scoping = Scoping(ask)
        self._periods = EvaluatingPeriods()
        self._training = Stage[tuple[Predictions, ...]]()
        self._comparing = Comparing()
        self._confidences = Stage[dict[str, CaseColumn]]()
        self._slow = KeepingSlowResults()

    def review(self, choices: Choices) -> Review:
        scope = self._scoping.scope(self._opened(choices), choices)
        dataset = scope.dataset
        check_choices_fit(scope.whole, choices)
        sought = find_sought(scope.whole, choices.sought, self._ask)
        models, history = self._periods.evaluate(scope, sought.index, choices)
        comparison, groups, reversal = self._comparing.compare(dataset, models, choices)
        with offering_to_forget(DescribeModel(""), '--model NAME, or --model "" for the best'):
            focus = _described(models, comparison, choices.model)
        notes = [*dataset.notes, *sought.notes, *scope.notes]
        if scope.training and dataset.design.tells_the_misses:
            notes += training_notes(focus, self._learned(scope.training, choices), len(models) > 1)
        for model in models:
            notes += model.predictions.scoring.notes
        if own_groups := groups.get(focus.name):
            forget = SetGrouping(replace(choices.grouping, reference=""))
            with offering_to_forget(forget, '--reference GROUP, or --reference "" for none'):
                check_reference(own_groups, choices.grouping)
            notes += own_groups.group_column.notes
        predictions = tuple(model.predictions for model in models)
        confidences = self._confidences.get(
            (predictions, choices.confidence), lambda: confidence_columns(predictions, choices)
        )
        notes = without_unused(notes, {column.name for column in confidences.values()})
        review = Review(
            choices,
            dataset,
            models,
            focus,
            comparison,
            groups,
            tuple(dict.fromkeys(notes)),
            reversal,
            history,
            confidences,
            self._slow.results_for(dataset, models, history, choices),
        )
        is_first_look = self._ask and len(models) == 1 and not choices.sought
        if is_first_look and not review.knows_only_precision and review.may_list_only_flags:
            raise does_it_list_only_flags(focus.cases)
        return review

    def tables_of(self, source: Source) -> list[Table]:
        """Return a file's tables, if the last review got as far as opening it."""
        return self._tables.get(source, [])

    def _opened(self, choices: Choices) -> list[list[Table]]:
        limits.check_files(len(choices.sources))
        for source in choices.sources:
            if source not in self._tables:
                self._tables[source] = open_tables(source)
        self._tables = {source: self._tables[source] for source in choices.sources}
        files = list(self._tables.values())
        check_roles_fit([table for tables in files for table in tables], choices.roles)
        return files

    def _learned(self, training: Shaped, choices: Choices) -> tuple[Predictions, ...]:
        """Return the models' predictions for their training rows, if those can be judged."""

        def predictions() -> tuple[Predictions, ...]:
            try:
                dataset = designed_dataset(KeptRows(training), choices.labels, choices.design)
                return predictions_in(dataset, choices.labels.score_for)
            except Problem:
                return ()

        return self._training.get((training, choices.labels, choices.design), predictions)


def _described(
    models: tuple[Evaluation, ...], comparison: Comparison | None, name: str
) -> Evaluation:
    if not name:
        return comparison.leader if comparison else models[0]
    for model in models:
        if model.name == name:
            return model
    known = quoted_list((model.name for model in models), 10)
    raise Problem(f"There is no model {quoted(name)}.", f"The models are {known}.")
