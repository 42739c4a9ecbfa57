"""Which data the user's own words were written for.

The words carry a mark of that data. So they are known to need a check however it came to differ:
by a corrected file, another sheet, other rows, or a file added or taken away.
"""

import hashlib
import json
from dataclasses import replace

from core.choices.carrying import lasting_details
from core.choices.model import Choices, ReportDetails


def data_mark(choices: Choices, checksums: tuple[str, ...]) -> str:
    """Return a short text that stands for the files' contents, sheets, rows and period."""
    sheets = [source.sheet.casefold() for source in choices.sources]
    files = sorted(zip(checksums, sheets, strict=True))
    filters = choices.design.only or ()
    rows = sorted((column, sorted(values)) for column, values in filters if values)
    timing = choices.timing
    # Unless one is chosen, the period described is the whole of one file, or the last of several.
    period = [timing.period or timing.every] if len(files) > 1 else [timing.period]
    taken_as = [] if timing.files is None else [timing.files]
    marked_by = [files, rows, *filter(None, period), *taken_as]
    return hashlib.sha256(json.dumps(marked_by).encode()).hexdigest()[:16]


def has_words(report: ReportDetails) -> bool:
    """Whether the user has written anything that speaks of the data."""
    return replace(report, written_for="") != lasting_details(report)


def marked(report: ReportDetails, mark: str) -> ReportDetails:
    """Say that the words, if there are any, hold for the data with this mark."""
    return replace(report, written_for=mark if has_words(report) else "")


def rewritten(before: ReportDetails, after: ReportDetails, mark: str) -> ReportDetails:
    """Mark what was just typed. A new title does not vouch for an old recommendation."""
    is_checked = _conclusion(after) != _conclusion(before)
    return marked(after, mark if is_checked else before.written_for or mark)


def _conclusion(report: ReportDetails) -> str:
    return report.recommendation or report.decision
