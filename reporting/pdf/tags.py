"""Tags: what the shapes on a page are, for a reader who cannot see them."""

from dataclasses import dataclass
from enum import Enum, StrEnum


class TagRole(StrEnum):
    """The value is the name that the PDF standard gives it."""

    DOCUMENT = "Document"
    TITLE = "H1"
    SECTION_TITLE = "H2"
    HEADING = "H3"
    PARAGRAPH = "P"
    SPAN = "Span"
    FIGURE = "Figure"
    TABLE = "Table"
    ROW = "TR"
    HEADER_CELL = "TH"
    CELL = "TD"
    FURNITURE = "Artifact"  # not read out


class Scope(Enum):
    """What a header cell heads."""

    ROW = "Row"
    COLUMN = "Column"


@dataclass(frozen=True, eq=False)
class Tag:
    """One element of the document. All that carries this very tag belongs to it, on any page."""

    role: TagRole
    description: str = ""  # of a figure or a table
    scope: Scope | None = None
    size: tuple[float, float] | None = None  # of a figure that stands whole on one page
    wording: str = ""  # to read out in place of what is printed


FURNITURE = Tag(TagRole.FURNITURE)
