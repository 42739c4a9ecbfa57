"""What the rows of a sample that Plainscore drew are worth. Nothing about it has to be guessed."""

from collections.abc import Iterator

from core.design import sample_notes as notes
from core.design.passed_over import PassedOver
from core.notes import Note
from core.reading.returned.record import Returned
from core.shapes.cases import WEIGHT, Cases


def returned_as(cases: Cases) -> Returned | None:
    return cases.origins[0].table.grid.returned


def standing_for_file(cases: Cases, returned: Returned) -> Cases:
    weights = returned.weights[cases.origins[0].rows]
    return cases.with_column(WEIGHT, weights if cases.weights is None else weights * cases.weights)


def notes_on(returned: Returned, gaps: PassedOver | None) -> Iterator[Note]:
    record = returned.record
    checked = sum(returned.checked)
    yield notes.SampleCameBack(record.file, record.total, len(record.cases), checked, record.seed)
    if returned.unseen:
        yield notes.AnswersStillUnchecked(sum(stratum.size for stratum in returned.unseen))
    if gaps and gaps.by_column:
        yield notes.SampleWasPickedFrom(gaps.by_column)
    elif gaps:
        yield notes.SampleHasGaps(gaps.skipped, gaps.reached)
    odd = returned.odd
    if odd.doubled:
        yield notes.SampleRowsDoubled(tuple(sorted(odd.doubled)))
    if odd.strangers:
        yield notes.RowsNotDrawn(tuple(odd.strangers))
    if odd.unlisted:
        yield notes.TruthsNotOnList(tuple(sorted(odd.unlisted)))
    if odd.remarks:
        yield notes.RemarksLeftOut(tuple(sorted(odd.remarks)))
    if odd.respelt:
        yield notes.TruthsRespelt(tuple(odd.respelt.items()))
