"""Words for a review that has gone to other data, and for data that has changed under it."""

from typing import NamedTuple

from core.choices.model import LastTime, ReportDetails
from core.text import isolated, quoted, tidy

LAST_TIME = "Last time"


def where_from(last: LastTime) -> str:
    data = isolated(tidy(last.data))
    if date := isolated(tidy(last.date)):
        return f"From the review of {data}, dated {date}."
    return f"From the earlier review of {data}."


class Concluded(NamedTuple):
    lead: str
    text: str


def conclusions(last: LastTime) -> list[Concluded]:
    """Each is in the past tense, so that it cannot be taken for today's."""
    lines = filter(None, map(tidy, last.recommendation.splitlines()))
    said = [
        Concluded("" if place else "Recommended then:", line) for place, line in enumerate(lines)
    ]
    if decision := tidy(last.decision):
        by = ", ".join(filter(None, map(tidy, (last.owner, last.decision_date))))
        said.append(Concluded("Decided then:", f"{isolated(decision)} ({by})" if by else decision))
    return said


def what_was_left_out(data: str) -> str:
    return f"The set-up is that of {quoted(data)}. What was written about that data is left out."


def words_to_check(report: ReportDetails) -> str:
    if report.recommendation.strip():
        return "Your recommendation was written for the earlier figures."
    if report.decision.strip():
        return "The decision was taken on the earlier figures."
    return "What you typed into the report was written for the earlier figures."
