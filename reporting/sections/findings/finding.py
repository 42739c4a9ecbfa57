"""One finding, in each of the forms that it is shown in."""

from typing import NamedTuple

from reporting.document import Card, Paragraph
from reporting.places import Place


class Finding(NamedTuple):
    kind: str  # as the command's JSON names it
    card: Card
    place: Place  # the page of the window that has more
    short: str  # for the side bar
    words: Paragraph  # the whole statement, for a reader who has no chart
