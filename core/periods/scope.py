"""From the files to the cases of all the periods, and to those of the one that is described."""

from dataclasses import dataclass, replace

from core import limits
from core.choices.model import ALL_PERIODS, Choices, Design, LabelRules, Roles, RowFilter
from core.choices.timing_edits import DescribePeriod
from core.dataset.dataset import Dataset
from core.dataset.periods import Period, Periods
from core.dataset.sought import with_class_sought
from core.dataset.tagging import PRESENCE
from core.design.kept_rows import KeptRows, keep_rows
from core.design.stage import designed_dataset
from core.design.worth_notes import RandomCheckAssumed, WeightsAssumed
from core.memo import Stage
from core.notes import Note
from core.periods.by_column import DateReader
from core.periods.dated_cases import DatedCases, dated_cases_of_files, dated_cases_of_rows
from core.periods.file_dates import FileRun, file_run
from core.periods.file_names import dates_in_names
from core.periods.one_file import read_alone
from core.periods.own_weights import with_own_weights
from core.periods.pooling import one_after_another, pooled
from core.periods.tagged import TagStages, check_each_gives_tags
from core.problems import Problem
from core.questions import offering_to_forget
from core.reading.table import Table
from core.shapes.cases import Shaped
from core.text import quoted, quoted_list

_Alone = tuple[tuple[Table, ...], Roles, tuple[RowFilter, ...] | None]


@dataclass(frozen=True, eq=False)
class PeriodScope:
    whole: Dataset  # every period
    dataset: Dataset  # what the review describes
    periods: Periods | None
    described: Period | None  # None: the whole
    notes: tuple[Note, ...]
    training: Shaped | None


class Scoping:
    """The stages between the files and a `PeriodScope`, each kept until its own choices change."""

    def __init__(self, ask: bool) -> None:
        self._ask = ask
        self._dates = DateReader()
        self._tags = TagStages()
        self._alone: dict[_Alone, KeptRows] = {}
        self._run = Stage[FileRun | None]()
        self._together = Stage[KeptRows]()
        self._in_turn = Stage[KeptRows]()
        self._designed = Stage[Dataset]()
        self._completed = Stage[Dataset]()
        self._dated = Stage[DatedCases]()
        self._weighed = Stage[Periods | None]()
        self._period = Stage[Dataset]()

    def scope(self, files: list[list[Table]], choices: Choices) -> PeriodScope:
        run = self._file_run(files, choices)
        kept = self._kept(files, run, choices)
        rules = replace(choices.labels, score_for="")  # which plays no part until a later stage
        kept, tagging = self._tags.read(kept, rules)
        if run and tagging:
            check_each_gives_tags(run)
        classes = PRESENCE if tagging else None
        design, timing = choices.design, choices.timing
        designed = self._designed.get(
            (kept, rules, design), lambda: designed_dataset(kept, rules, design, self._ask, classes)
        )
        sought = "" if tagging else choices.sought
        dataset = self._completed.get(
            (designed, sought), lambda: with_class_sought(designed, sought)
        )

        def date_them() -> DatedCases:
            if run:
                return dated_cases_of_files(run, kept, dataset, self._dates, choices)
            return dated_cases_of_rows(kept, dataset, self._dates, choices)

        key = (dataset, run, replace(timing, period=""))
        dated = self._dated.get(key, date_them)
        period = _described(dated.periods, timing.period)
        dataset = dated.whole
        if period:
            dataset = self._period.get(
                (dated, period), lambda: _dataset_of(period, dated, rules, design)
            )
        periods = self._weighed.get(dated, lambda: _weighed(dated, rules, choices))
        whole = dated.whole
        if tagging:
            whole, dataset, periods = self._tags.judged(
                whole, dataset, periods, tagging, choices.sought
            )
        return PeriodScope(whole, dataset, periods, period, dated.notes, kept.training)

    def _file_run(self, files: list[list[Table]], choices: Choices) -> FileRun | None:
        roles, only, timing = choices.roles, choices.design.only, choices.timing
        parts = _sheets_or_files(files)
        wanted = {(tuple(tables), roles, only) for tables in parts}
        self._alone = {key: kept for key, kept in self._alone.items() if key in wanted}
        self._dates.keep_only([table for tables in files for table in tables])

        def read(tables: list[Table]) -> KeptRows:
            key = (tuple(tables), roles, only)
            if key not in self._alone:
                self._alone[key] = read_alone(tables, roles, only)
            return self._alone[key]

        run = self._run.get(
            (choices.sources, roles, only, timing.files, timing.column, timing.date_order),
            lambda: file_run(parts, read, self._dates, timing),
        )
        if run is None:
            self._alone.clear()
        return run

    def _kept(self, files: list[list[Table]], run: FileRun | None, choices: Choices) -> KeptRows:
        if run:
            in_turn = tuple(file.kept for file in run.files)
            return self._in_turn.get(in_turn, lambda: one_after_another(in_turn))
        roles, only = choices.roles, choices.design.only
        return self._together.get(
            (choices.sources, roles, only), lambda: keep_rows(files, roles, only)
        )


def _sheets_or_files(files: list[list[Table]]) -> list[list[Table]]:
    """A workbook's sheets stand for files, if all are named after dates."""
    sheets = files[0] if len(files) == 1 else []
    if 1 < len(sheets) <= limits.PERIODS and dates_in_names([table.title for table in sheets]):
        return [[table] for table in sheets]
    return files


def _described(periods: Periods | None, wanted: str) -> Period | None:
    if wanted.casefold() == ALL_PERIODS:
        return None
    if not wanted:
        return periods.usual if periods else None
    each = periods.each if periods else ()
    for period in each:
        if wanted.casefold() in (period.key.casefold(), period.name.casefold()):
            return period
    known = f"The periods are {quoted_list([period.key for period in each], 24)}."
    with offering_to_forget(DescribePeriod(""), f"--describe PERIOD, or --describe {ALL_PERIODS}"):
        raise Problem(
            f"There is no period {quoted(wanted)}.",
            known if each else "These cases do not fall into periods.",
        )


def _weighed(dated: DatedCases, rules: LabelRules, choices: Choices) -> Periods | None:
    periods = dated.periods
    if periods is None or periods.are_files:  # each file has been weighted on its own
        return periods
    return with_own_weights(
        periods, dated.whole, lambda period: _dataset_of(period, dated, rules, choices.design)
    )


def _dataset_of(period: Period, dated: DatedCases, rules: LabelRules, design: Design) -> Dataset:
    """A period has the classes of the whole, even those that it lacks."""
    whole = dated.whole
    rows = dated.rows_of(period)
    dataset = designed_dataset(rows, rules, design, classes=whole.classes)
    if dated.periods and dated.periods.are_files:
        names = [model.name for cases in dataset.case_sets for model in cases.models]
        return pooled(dataset, design.cluster).dataset if len(set(names)) < len(names) else dataset
    if dataset.design == whole.design:
        return dataset
    # A few rows may not show how a file's cases were chosen. What was found in them all holds.
    found = whole.design
    design = Design(design.only, found.weight, found.cluster, found.checked)
    dataset = designed_dataset(rows, rules, design, classes=whole.classes)
    assumed = [
        note for note in whole.notes if isinstance(note, WeightsAssumed | RandomCheckAssumed)
    ]
    return replace(dataset, notes=(*dataset.notes, *assumed))
