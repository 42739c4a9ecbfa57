"""What the rows of a sample that Plainscore drew are worth. Nothing about it has to be guessed."""

from collections.abc import Iterator

from core.design import sample_notes as notes
from core.notes import Note
from core.reading.returned.record import Returned
from core.shapes.cases import WEIGHT, Cases

_NOTICEABLE_GAPS = 0.05  # of the cases that the checker got to


def returned_as(cases: Cases) -> Returned | None:
    return cases.origins[0].table.grid.returned


def standing_for_file(cases: Cases, returned: Returned) -> Cases:
    weights = returned.weights[cases.origins[0].rows]
    return cases.with_column(WEIGHT, weights if cases.weights is None else weights * cases.weights)


def notes_on(returned: Returned) -> Iterator[Note]:
    record = returned.record
    checked = sum(returned.checked)
    yield notes.SampleCameBack(record.file, record.total, len(record.cases), checked, record.seed)
    if returned.unseen:
        yield notes.AnswersStillUnchecked(sum(stratum.size for stratum in returned.unseen))
    reached = checked + returned.skipped
    if returned.skipped > _NOTICEABLE_GAPS * reached:
        yield notes.SampleHasGaps(returned.skipped, reached)
    if returned.doubled:
        yield notes.SampleRowsDoubled(returned.doubled)
    if returned.strangers:
        yield notes.RowsNotDrawn(returned.strangers)
    if returned.unlisted:
        yield notes.TruthsNotOnList(returned.unlisted)
