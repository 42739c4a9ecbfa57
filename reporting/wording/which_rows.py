"""Which rows the figures rest on, as the Data page and the line under the verdict say it."""

from core.choices.model import BY_NAME, Checked
from core.dataset.dataset import DesignInUse
from core.design import row_notes
from core.design.kept_rows import condition
from core.design.worth_notes import SomeNeverChecked
from core.review import Review
from core.tags.notes import EitherTagCounts
from core.text import listed, quoted_list
from reporting.document import Paragraph
from reporting.wording.notes import worded
from reporting.wording.periods import which_period

_SAID_UNDER_THE_VERDICT = (
    row_notes.RowsChosen,
    row_notes.PartJudged,
    row_notes.LastCheckpointJudged,
    row_notes.TrainingFigures,
    EitherTagCounts,
)


def rows_that_count(design: DesignInUse) -> str:
    only = design.only
    if not only:
        return "Every row counts." if design.checked is Checked.ALL else "Every checked row counts."
    places = [f"in {quoted_list(each.values, 3)}" for each in only if each.column == BY_NAME]
    if conditions := [condition(each) for each in only if each.column != BY_NAME]:
        places.append(f"where {listed(conditions)}")
    return f"Only the rows {' '.join(places)} count."


def what_the_check_means(review: Review) -> str:
    """Say what follows from how the cases were checked, and why a choice had no effect."""
    in_use = review.dataset.design.checked
    if review.choices.design.checked is Checked.RANDOM and in_use is Checked.ALL:
        return (
            "No unchecked rows were found, so a random check changes nothing. If the flags were "
            "checked more often than the rest, add the unchecked rows with their truth left "
            "blank, or a column of weights."
        )
    if any(isinstance(note, SomeNeverChecked) for note in review.notes):
        return (
            "Some kinds of answer were never checked, so only precision can be known, "
            "even if the checks were random. The Summary says how to find out the rest."
        )
    if in_use is Checked.SELECTED:
        return "Such cases do not stand for the others, so only precision can be known."
    if in_use is Checked.RANDOM:
        return "The checked rows also stand for the unchecked, so the counts are estimates."
    return ""


def which_rows(review: Review) -> list[Paragraph]:
    """Return nothing when every row counts."""
    said = [worded(note) for note in review.notes if isinstance(note, _SAID_UNDER_THE_VERDICT)]
    said += which_period(review)
    if not said:
        return []
    links = tuple(link for paragraph in said for link in paragraph.links)
    return [Paragraph(" ".join(map(str, said)), quiet=True, links=links)]
