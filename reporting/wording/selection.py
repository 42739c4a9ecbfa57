"""A title for the cases behind a figure."""

from core.analysis.selection import Selection
from core.review import Review
from core.text import capital, quoted
from reporting.wording.grades import DISTANCE_TITLES
from reporting.wording.phrases import cell_word
from reporting.wording.voice import Voice
from reporting.wording.weak_spots import where


def selection_title(review: Review, selection: Selection) -> str:
    if selection.left_out:
        return "Rows that were left out"
    cases = _which_cases(Voice.of(review), selection)
    if selection.spot:
        return f"{cases}, {where(selection.spot)}"
    if selection.group is None or not review.groups:
        return cases
    group = review.groups.group_column.names[selection.group]
    return f"{cases}, in the group {quoted(group)}"


def _which_cases(voice: Voice, selection: Selection) -> str:
    if selection.distances:
        return (
            DISTANCE_TITLES[selection.distance] if selection.distance else "Two or more grades out"
        )
    if selection.unsure:
        return _left_unsure(voice, selection)
    if cell := selection.cell:
        truth = voice.sought_words if cell.is_positive else voice.rest_after_is
        answer = voice.sought_words if cell.is_flagged else voice.rest_after_says
        return f"{capital(cell_word(cell))}: actually {truth}, model said {answer}"
    if selection.truth is None and selection.answer is not None:
        return f"Model said {voice.label(selection.answer)}"
    if selection.truth is None:
        return "The model’s mistakes" if selection.mistakes else f"All {voice.noun.many}"
    if selection.answer is None:
        return f"Actually {voice.label(selection.truth)}"
    return f"Actually {voice.label(selection.truth)}, model said {voice.label(selection.answer)}"


def _left_unsure(voice: Voice, selection: Selection) -> str:
    said = f"model said {voice.unsure_words}"
    if selection.truth is not None:
        return f"Actually {voice.label(selection.truth)}, {said}"
    if selection.positives is None:
        return capital(said)
    return f"Actually {voice.sought_words if selection.positives else voice.rest_after_is}, {said}"
