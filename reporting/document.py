"""The blocks that sections are made of.

They hold finished, plain text: no renderer writes or formats anything.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass

from reporting.palette import Tint
from reporting.sketch import Sketch


@dataclass(frozen=True)
class Link:
    """Shown in the window only. The key is a `Place`, an `Edit` or a `Selection` of cases."""

    label: str
    key: Hashable


@dataclass(frozen=True)
class Headline:
    """A finding in large type, with its detail beneath."""

    text: str
    detail: str = ""
    minor: bool = False

    def __str__(self) -> str:
        return f"{self.text} {self.detail}".strip()

    def as_paragraph(self) -> "Paragraph":
        """Return the same words in ordinary type, as a section opens with them."""
        return Paragraph(self.detail, lead=self.text)


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""  # in bold, before the text
    quiet: bool = False
    links: tuple[Link, ...] = ()

    def __str__(self) -> str:
        return f"{self.lead} {self.text}".strip()


@dataclass(frozen=True)
class Caution(Paragraph):
    """A paragraph that stands out as a warning."""


@dataclass(frozen=True)
class Chart:
    """A picture that draws itself to the width of the sketch that it is given."""

    draw: Callable[[Sketch], None]
    description: str  # for screen readers
    roomy_width: float = 0  # a renderer that enlarges charts leaves it at least this wide


@dataclass(frozen=True)
class Entry:
    """One cell of a table."""

    text: str
    under: str = ""  # a quieter second line
    fill: Tint | None = None
    bold: bool = False
    key: Hashable = None


TableRow = Sequence[Entry | str]  # a string stands for a plain entry


@dataclass(frozen=True)
class TableBlock:
    """A table whose first column holds the rows' headings.

    Entries are made on demand, so it may be huge.
    """

    header: Sequence[str]
    rows: int
    entry: Callable[[int, int], Entry]  # by row and column
    description: str
    prose: bool = False  # every column holds words, which may run to several lines
    word_columns: Collection[int] = ()  # in a table of figures, those that hold words

    def holds_words(self, column: int) -> bool:
        return self.prose or column == 0 or column in self.word_columns

    @staticmethod
    def of(
        header: Sequence[str],
        rows: Sequence[TableRow],
        description: str,
        prose: bool = False,
        word_columns: Collection[int] = (),
    ) -> "TableBlock":
        """Make a table from finished rows."""

        def entry(row: int, column: int) -> Entry:
            found = rows[row][column]
            return Entry(found) if isinstance(found, str) else found

        return TableBlock(header, len(rows), entry, description, prose, word_columns)


@dataclass(frozen=True)
class Columns:
    """Blocks side by side. The width is divided in proportion to `shares`."""

    columns: tuple[Sequence["Block"], ...]
    shares: tuple[float, ...] = (1, 1)


@dataclass(frozen=True)
class Panel:
    """Blocks set apart as one unit. The first of them is its heading."""

    blocks: Sequence["Block"]
    stressed: bool = False  # it asks the reader for something, as a recommendation does


@dataclass(frozen=True)
class Card:
    """A finding at a glance: a claim, a sentence and a small chart."""

    title: str
    text: str
    chart: Chart | None = None
    link: Link | None = None
    section: str = ""  # the key of the section that has more, whose page is printed on paper

    def __str__(self) -> str:
        return f"{self.title}. {self.text}"


@dataclass(frozen=True)
class Cards:
    """Cards side by side, all of one size."""

    cards: Sequence[Card]


Block = Headline | Heading | Paragraph | Chart | TableBlock | Columns | Panel | Cards


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    own_page: bool = False  # an appendix, after all the other sections
    key: str = ""  # by which a card refers to it


@dataclass(frozen=True)
class PageOne:
    """One version of the first page."""

    blocks: Sequence[Block]
    foot: Sequence[Block] = ()
    overleaf: Sequence[Section] = ()  # what gave way, to come before the document's sections


@dataclass(frozen=True)
class Document:
    """The whole report, ready for a renderer."""

    title: str
    byline: str
    subject: str  # beside the title
    footer: str
    author: str
    first_page: Sequence[PageOne]  # the same page, from roomiest to tightest
    sections: Sequence[Section]
    logo: str = ""  # the path of a picture
    letter: bool = False  # US Letter paper rather than A4
    findings: Sequence[Card] = ()  # all of them, weightiest first
