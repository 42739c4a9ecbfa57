"""Small made-up results, which show what a page would say once it has what it needs."""

from core.stats.rates import Estimate, Rate
from reporting.charts.over_time import Moment, Track, measures_by_period
from reporting.charts.panels import Bar, BarRow, bar_panels
from reporting.document import Block, Paragraph
from reporting.palette import Ink
from reporting.wording.numbers import percent


def _share(part: int, whole: int, ink: Ink = Ink.BAR) -> Bar:
    return Bar(Rate(part, whole).estimate(), percent(part / whole, 0), ink)


def _count(count: int, ink: Ink = Ink.BAR) -> Bar:
    return Bar(Estimate(count), f"{count:,}", ink)


def _example(
    claim: str, titles: list[str], rows: dict[str, list[Bar]], tops: tuple[float, ...] = ()
) -> list[Block]:
    bar_rows = [BarRow(name, bars) for name, bars in rows.items()]
    return [
        Paragraph(claim, quiet=True),
        bar_panels(titles, bar_rows, f"An example: {claim}", tops),
    ]


def groups() -> list[Block]:
    plain = Ink.NEUTRAL
    rows = {
        "Site A": [_share(24, 120, plain), _share(36, 900, plain)],
        "Site B": [_share(27, 150, plain), _share(50, 1000, plain)],
        "Site C": [_share(55, 100, Ink.WRONG), _share(32, 800, plain)],
    }
    claim = "This made-up model misses 55% at Site C, against 19% elsewhere."
    return _example(claim, ["Miss rate", "False-alarm rate"], rows, (1, 0.1))


def over_time() -> list[Block]:
    found = {"Oct": 216, "Nov": 210, "Dec": 219, "Jan": 207, "Feb": 216, "Mar": 168}
    months = [Moment(name, name, place, 300) for place, name in enumerate(found)]
    estimates = [Rate(count, 300).estimate() for count in found.values()]
    figures = [percent(count / 300, 0) for count in found.values()]
    claim = "This made-up model found 56% in March, against 71% in the five months before."
    track = Track("Recall", estimates, figures, worse=range(5, 6))
    return [Paragraph(claim, quiet=True), measures_by_period(months, [track], "Cases sought")]


def models() -> list[Block]:
    rows = {
        "Old model": [_share(4875, 5000), _share(100, 200), _share(100, 125)],
        "New model": [_share(4875, 5000), _share(160, 200), _share(160, 245)],
    }
    claim = "They are equally accurate, but the new model finds 60 more, for 60 more false alarms."
    return _example(claim, ["Accuracy", "Recall", "Precision"], rows)


def cutoffs() -> list[Block]:
    rows = {
        "Cut-off 0.8": [_count(30), _count(5, Ink.WRONG)],
        "Cut-off 0.5": [_count(60), _count(40, Ink.WRONG)],
        "Cut-off 0.2": [_count(90), _count(190, Ink.WRONG)],
    }
    claim = "Lowering the cut-off from 0.5 to 0.2 finds 30 more, for 150 more false alarms."
    return _example(claim, ["Found, of 100", "False alarms"], rows, (100, 200))


def targets() -> list[Block]:
    rows = {"Target": [Bar(Estimate(0.8), "80%", Ink.NEUTRAL)], "Result": [_share(120, 200)]}
    return _example("The whole likely range is under the target.", ["Recall"], rows)


def costs() -> list[Block]:
    rows = {"The model": [_count(9000)], "No model": [_count(20000, Ink.NEUTRAL)]}
    return _example("This made-up model saves 11,000.", ["Total cost of mistakes"], rows, (20000,))


def real_use() -> list[Block]:
    """A model with recall and specificity of 90%."""
    rows = {
        "1 in 2": [Bar(Estimate(0.9), "90%")],
        "1 in 100": [Bar(Estimate(1 / 12), "8%", Ink.WRONG)],
    }
    return _example("Where the class is rare, most flags are false alarms.", ["Precision"], rows)


def random_check() -> list[Block]:
    rows = {
        "Found": [_count(90)],
        "False alarms": [_count(10, Ink.NEUTRAL)],
        "Missed": [_count(210, Ink.WRONG)],
    }
    claim = "Nine flags in ten are right, yet a random check of the rest shows far more misses."
    return _example(claim, ["After a random check"], rows, (250,))
