"""What the model's mistakes cost, beside doing without it."""

import math
from typing import NamedTuple

from core.analysis.what_if import Costs, break_even, cheapest_cutoff, costs_of, prices_in_use
from core.review import Review
from core.stats.binary import Binary
from core.stats.rates import Estimate
from core.text import amount
from reporting.charts.panels import Bar, BarRow, bar_panels
from reporting.document import Block, Paragraph
from reporting.palette import Ink
from reporting.wording.money import money, rough_money
from reporting.wording.numbers import cutoff_text, percent
from reporting.wording.unsure import how_priced
from reporting.wording.voice import Voice

NEEDS_CLASS = Paragraph(
    "Choose a class to look for: a miss and a false alarm are about one class.", quiet=True
)


class _Option(NamedTuple):
    """One way of deciding, as a bar of the chart."""

    name: str
    cost: float
    ink: Ink
    bold: bool = False


def costs(review: Review) -> list[Block]:
    model = review.focus
    scenario = review.choices.scenario
    if not model.task.seeks_class:
        return [NEEDS_CLASS]
    prices = prices_in_use(model.by_flags.binary, scenario)
    pays = _break_even(model.by_flags.binary, scenario.prevalence)
    if not prices or not scenario.prices:
        return [Paragraph(pays, "At the share in real use:" if _is_forecast(review) else "")]
    totals = costs_of(model.by_flags.binary, prices)
    options = [
        _Option(Voice.of(review).subject, totals.model, Ink.BAR, bold=True),
        _Option("Flagging nothing", totals.flag_nothing, Ink.NEUTRAL),
        _Option("Flagging everything", totals.flag_everything, Ink.NEUTRAL),
    ]
    sentences = [
        f"A miss costs {money(review, scenario.prices.miss)} "
        f"and a false alarm {money(review, scenario.prices.false_alarm)}.",
        *how_priced(Voice.of(review)),
        pays,
    ]
    cheapest = cheapest_cutoff(model.curve, prices) if model.curve else None
    if cheapest and cheapest.cost < totals.model:
        name = f"At a cut-off of {cutoff_text(cheapest.cutoff)}"
        options.append(_Option(name, cheapest.cost, Ink.BAR))
        sentences.append(
            "The last bar is the cheapest cut-off; "
            "as it was picked on this same file, its saving is optimistic."
        )
    lead = _against_doing_without(review, totals)
    return [Paragraph(" ".join(sentences), lead), _chart(review, options, lead)]


def _is_forecast(review: Review) -> bool:
    binary = review.focus.by_flags.binary
    return bool(review.choices.scenario.prevalence and binary.positives and binary.negatives)


def _sum(review: Review, value: float) -> str:
    is_rough = _is_forecast(review) or review.focus.confusion.is_estimated
    return rough_money(review, value) if is_rough else money(review, value)


def _chart(review: Review, options: list[_Option], description: str) -> Block:
    rows = []
    for option in options:
        bar = Bar(Estimate(option.cost), _sum(review, option.cost), option.ink, option.bold)
        rows.append(BarRow(option.name, [bar]))
    top = max(option.cost for option in options) or 1
    return bar_panels(["Total cost of mistakes"], rows, description, [top])


def _against_doing_without(review: Review, totals: Costs) -> str:
    """Compare the model with the cheaper of flagging nothing and flagging everything."""
    nothing_is_cheaper = totals.flag_nothing < totals.flag_everything
    rival = "flagging nothing" if nothing_is_cheaper else "flagging everything"
    saving = min(totals.flag_nothing, totals.flag_everything) - totals.model
    voice = Voice.of(review)
    cases = voice.the_cases(review.focus.confusion.whole.total)
    if _is_forecast(review):
        cases = f"{voice.cases(review.focus.confusion.whole.total)} at the share in real use"
    spent = _sum(review, totals.model)
    gap = _sum(review, abs(saving))
    if saving > 0:
        return f"On {cases}, the model’s mistakes cost {spent}, which is {gap} less than {rival}."
    if saving < 0:
        return f"On {cases}, the model’s mistakes cost {spent}, which is {gap} more than {rival}."
    return f"On {cases}, the model’s mistakes cost {spent}, which is the same as {rival}."


def _break_even(binary: Binary, prevalence: float | None) -> str:
    if not binary.positives or not binary.negatives:
        return (
            "With only one side in the file, "
            "there is no point at which the model can be shown to pay."
        )
    ratios = break_even(binary, prevalence)
    if not ratios:
        return (
            "Whatever the costs, the model does no better here "
            "than the cheaper of flagging nothing and everything."
        )
    if ratios.low:
        low = _in_false_alarms(ratios.low)
        pays = f"The model beats flagging nothing once a miss costs more than {low}."
    else:
        pays = (
            "With no false alarms, the model beats flagging nothing whenever a miss costs anything."
        )
    if ratios.high == math.inf:
        return pays
    high = _in_false_alarms(ratios.high)
    return f"{pays} Flagging everything is cheaper once a miss costs more than {high}."


def _in_false_alarms(ratio: float) -> str:
    if ratio < 1:
        return f"{percent(ratio, 0)} of a false alarm"
    return "a false alarm" if ratio == 1 else f"{amount(ratio)} times a false alarm"
