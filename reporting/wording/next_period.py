"""Why a review cannot take some files as its next periods."""

import os

from core.choices.model import Source
from core.problems import Problem
from core.review import Review
from core.text import quoted


def why_no_next_period(review: Review, added: tuple[Source, ...]) -> Problem | None:
    are_periods = review.history and review.history.periods.are_files
    if len(review.choices.sources) > 1 and not are_periods:
        return Problem(
            "The files of this review are not periods, so none can follow them.",
            "Each period needs one file, with its truths and every model’s answers. "
            "To repeat this review on later files, choose File, Use with Another File.",
        )
    own = {os.path.realpath(source.path) for source in review.choices.sources if source.path}
    for source in added:
        if os.path.realpath(source.path) in own:
            return Problem(
                f"{quoted(source.name)} is already in this review.",
                "Choose the file of the next period. If rows were added to this one, "
                "choose File, Reload.",
            )
    return None
