"""What the reader is told about how a file was read.

Each stage defines its own notes, as records of facts. `reporting.wording.notes` gives them words.
"""

from core.records import Record


class Note(Record):
    """A repair, or a reading that the user may want to know of."""

    @property
    def in_full(self) -> tuple["Note", ...]:
        """What the Data page lists, where a report only sums it up."""
        return (self,)


class Doubt(Note):
    """A reading that may be wrong, which the report shows as a caution."""
