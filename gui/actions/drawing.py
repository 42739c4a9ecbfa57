"""Drawing a sample to check, from a file with no truth or from a review that lacks the misses."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from core.choices.model import Roles, Source
from core.design.returned import returned_as
from core.drawing.draw import draw, new_seed
from core.drawing.pool import Pool, pool_in
from core.output import free_name
from core.problems import Problem
from core.reading.formats import OFFERED_SUFFIXES
from core.reading.opening import open_tables
from core.reading.table import Table
from core.review import Review
from core.setup_roles import ModelRoles
from core.text import quoted
from gui.actions import folders
from gui.actions.sample_form import SampleForm
from gui.state.session import Session
from gui.widgets import dialogs
from reporting.exports.sample_workbook import save_sample
from reporting.wording import drawing as words

DRAW_A_SAMPLE = "Draw a sample to check…"
_OTHER_FILE = "Choose the file of all the cases…"


class SampleDrawer:
    """The open review and the set-up screen stay as they are."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        self._window = parent.window()
        self._session = session

    def from_tables(self, tables: Sequence[Table], roles: Roles) -> None:
        self._start(partial(pool_in, tables, roles), self._ask)

    def from_review(self, review: Review) -> None:
        model = review.focus
        if model.cases.tallied or returned_as(model.cases):
            self._ask_for_all_cases()
            return
        table = model.cases.origins[model.predictions.model.origin].table.originals[-1]
        in_use = review.dataset.roles_in_use
        own = ModelRoles.of(model)
        truth = in_use.truth if table is model.cases.table else ""
        roles = Roles(truth, own.answers, own.scores, right=in_use.right)

        def ask(pool: Pool) -> None:
            if len(pool.strata) > 1 and model.cases.unchecked:
                self._ask(pool)
            else:
                self._ask_for_all_cases()

        self._start(partial(pool_in, [table], roles), ask)

    def _start(self, find: Callable[[], Pool], found: Callable[[Pool], None]) -> None:
        self._session.lanes.export.start("Counting the model’s answers", find, found)

    def _ask_for_all_cases(self) -> None:
        def chosen(paths: list[Path]) -> None:
            source = Source(str(paths[0]))
            self._start(lambda: pool_in(open_tables(source), Roles()), self._ask)

        kinds = f"Predictions ({' '.join(f'*{suffix}' for suffix in OFFERED_SUFFIXES)})"
        folder = folders.working_folder(self._session)
        choose = partial(dialogs.choose_files, self._window, _OTHER_FILE, folder, kinds, chosen)
        dialogs.tell(self._window, *words.NEEDS_ALL_CASES, {_OTHER_FILE: choose, "Cancel": None})

    def _ask(self, pool: Pool) -> None:
        def write() -> None:
            assert form.size_field.value
            order = _Order(pool, form.size_field.value, frozenset(form.withheld), form.question)
            self._write(order, _suggested_path(pool))

        form = SampleForm(pool, lambda can_draw: dialog.buttons[0].setEnabled(can_draw))
        dialog = dialogs.MessageDialog(
            self._window,
            "How many can you check?",
            words.what_is_in_the_file(pool),
            {"Write the workbook": write, "Cancel": None},
            form,
        )
        dialog.buttons[0].setEnabled(form.can_draw)
        form.size_field.setFocus()
        form.size_field.selectAll()

    def _write(self, order: "_Order", path: Path) -> None:
        def elsewhere() -> None:
            kinds = "Excel workbook (*.xlsx)"
            write = partial(self._write, order)
            dialogs.choose_target(
                self._window, "Write the sample", path, kinds, write, order.inputs
            )

        def stopped(problem: Problem | None) -> None:
            if problem:
                dialogs.refuse(self._window, problem, {"Choose another place…": elsewhere})

        work = partial(order.save, path)
        done = partial(self._tell_next_steps, path)
        self._session.lanes.export.start(f"Writing {path.name}", work, done, stopped)

    def _tell_next_steps(self, path: Path, cases: int) -> None:
        def show(place: Path) -> None:
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(place)))

        dialogs.tell(
            self._window,
            f"{quoted(path.name)} is ready, in the folder {quoted(path.parent.name)}.",
            words.next_steps(cases),
            {
                "Open it": partial(show, path),
                "Show the folder": partial(show, path.parent),
                "Close": None,
            },
        )


class _Order(NamedTuple):
    """What the form asked for."""

    pool: Pool
    size: int
    withheld: frozenset[str]
    question: str

    @property
    def inputs(self) -> list[Path]:
        source = self.pool.table.file.source
        return [Path(source.path)] if source.path else []

    def save(self, path: Path) -> int:
        drawn = draw(self.pool, self.size, new_seed(), self.withheld)
        save_sample(path, drawn, self.question, self.inputs)
        return len(drawn.rows)


def _suggested_path(pool: Pool) -> Path:
    source = pool.table.file.source
    is_own = folders.are_own_files([source])
    folder = Path(source.path).parent if is_own else folders.documents_folder()
    return free_name(folder, f"{Path(source.name).stem} to check", ".xlsx")
