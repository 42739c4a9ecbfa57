"""A checked claim as blocks, for the window and for its one-page PDF."""

from core.analysis.claims.figures import ACCURACY, F1, PRECISION, PREVALENCE, RECALL, SPECIFICITY
from core.analysis.scorecard import Scorecard
from core.choices.role_edits import Role
from core.stats.binary import Binary
from core.stats.confusion import Confusion
from reporting.charts.jar import jar_and_hand
from reporting.charts.limits import LimitRow, limit_bars
from reporting.charts.matrix import worded_matrix
from reporting.document import Block, Chart, Columns, Document, Heading, PageOne, Paragraph
from reporting.sections.marbles import MARBLES, Pick
from reporting.sections.method import today
from reporting.sketch import Sketch
from reporting.wording.claim import LIMITS_NOTE, ClaimTeller, span
from reporting.wording.nouns import Noun
from reporting.wording.setup import REQUESTS
from reporting.wording.voice import Voice

_SHOWN = (ACCURACY, RECALL, PRECISION, SPECIFICITY, F1, PREVALENCE)
EXAMPLE_SHARE = 0.01
FILE_TO_ASK_FOR = (Heading("The file to ask for"), Paragraph(f"“{REQUESTS[Role.TRUTH]}”"))


def what_follows(teller: ClaimTeller) -> list[Block]:
    checked = teller.checked
    if checked.clash:
        return [teller.headline()]
    rows = [
        LimitRow(
            teller.question(ratio),
            ratio.name,
            teller.standing(ratio),
            span(checked.limits.get(ratio), ratio),
            checked.limits.get(ratio),
            checked.leaves_open(ratio),
        )
        for ratio in _SHOWN
    ]
    return [teller.headline(), limit_bars(rows), Paragraph(LIMITS_NOTE, quiet=True)]


def worst_model(teller: ClaimTeller, with_marbles: bool = True) -> list[Block]:
    worst = teller.checked.worst
    if worst is None:
        return []
    heading = Heading(teller.worst_title(worst))
    if not with_marbles:
        return [heading, _matrix(worst, teller.label)]
    caption = f"Black marbles are {teller.those}. The hand holds what is flagged."
    marbles = worst
    if worst.total > MARBLES:
        marbles = Pick.like(worst).binary
        caption += f" Rounded to {MARBLES} marbles."
        if 2 * MARBLES * min(worst.positives, worst.negatives) < worst.total:
            caption += " The rarer colour is really far less than one marble."
    matrix: list[Block] = [heading, _matrix(worst, teller.label), Paragraph(caption, quiet=True)]
    return [Columns((matrix, [jar_and_hand(marbles)]), (1.15, 1))]


def _matrix(worst: Binary, label: str) -> Chart:
    sides = (label, f"not {label}") if label else ("positive", "negative")
    card = Scorecard.of(Confusion.of_binary(*sides, worst), sought=0)
    chart = worded_matrix(Voice(card, Noun("case", "cases")), low=True)

    def draw(sketch: Sketch) -> None:
        chart.draw(sketch)
        sketch.spots.clear()  # there are no cases to click through to

    return Chart(draw, chart.description)


def questions(teller: ClaimTeller) -> list[Block]:
    numbered = enumerate(teller.questions(), start=1)
    return [
        Heading("Questions for the vendor"),
        *(Paragraph(question, f"{number}.") for number, question in numbered),
    ]


def _in_your_use(teller: ClaimTeller, share: float | None) -> list[Block]:
    """Without the user's own share, a usual one stands as an example."""
    words = teller.in_your_use(share or EXAMPLE_SHARE)
    return [Heading("In your own use"), words] if words else []


def claim_document(teller: ClaimTeller, own_share: float | None, letter: bool) -> Document:
    opening = [*what_follows(teller), *_in_your_use(teller, own_share)]
    side_by_side = Columns((questions(teller), FILE_TO_ASK_FOR), (1.7, 1))
    versions = [
        PageOne([*opening, *worst_model(teller), *questions(teller), *FILE_TO_ASK_FOR]),
        PageOne([*opening, *worst_model(teller), side_by_side]),
        PageOne([*opening, *worst_model(teller, with_marbles=False), side_by_side]),
        PageOne([*opening, side_by_side]),
    ]
    return Document(
        title="Check of a claim",
        byline=today(),
        subject=f"As given: {teller.as_given}",
        footer="Worked out from the figures as given. No cases were seen.",
        author="",
        first_page=versions,
        sections=(),
        letter=letter,
    )
