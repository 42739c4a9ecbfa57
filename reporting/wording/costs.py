"""What the user's costs decide: which model is cheaper, and whether one pays at all."""

from typing import NamedTuple

from core.analysis.cheaper import Bill, Bills, bill_for
from core.analysis.evaluation import Evaluation
from core.analysis.what_if import costs_of, prices_in_use
from core.review import Review
from reporting.document import Paragraph
from reporting.wording.money import rough_money
from reporting.wording.voice import Voice

_NEARLY = 0.95


class CostWords(NamedTuple):
    cheapest: Evaluation | None  # None when the two that are named cost the same
    claim: str
    caveats: list[str]
    is_clear: bool = False


def which_is_cheaper(review: Review, bills: Bills, featured: Evaluation) -> CostWords:
    """Set the cheapest model against the `featured` one or, being that, against the next."""
    cheap, dear, *_ = bills.cheapest_first
    if cheap.model is not featured:
        dear = bills.by_model[featured]
    first, second = (Voice.of(review, bill.model).model for bill in (cheap, dear))
    cases = review.volume or max(each.confusion.total for each in review.models)
    low, high = (rough_money(review, cases * bill.cost) for bill in (cheap, dear))
    caveats = _at_which_cutoffs(review, cheap, dear)
    without = min(bills.flag_nothing, bills.flag_everything)
    rival = "nothing" if bills.flag_nothing < bills.flag_everything else "everything"
    sum_without = rough_money(review, cases * without)
    if without < _NEARLY * cheap.cost:
        caveats.append(f"Flagging {rival} would cost less than either: {sum_without}.")
    elif _NEARLY * without < cheap.cost:
        caveats.append(f"Flagging {rival} would cost about as much as {first}: {sum_without}.")
    is_clear = bills.is_clear(cheap, dear)
    if low == high or (not is_clear and cheap.cost >= _NEARLY * dear.cost):
        return CostWords(None, f"At your costs, {first} and {second} cost about the same.", caveats)
    sums = f"{low} against {high} for {second}, {_basis(review, cases)}"
    if is_clear:
        return CostWords(cheap.model, f"At your costs, {first} is cheaper: {sums}.", caveats, True)
    caveats.insert(0, "The gap in cost is not certain.")
    return CostWords(cheap.model, f"At your costs, {first} looks cheaper: {sums}.", caveats)


def _basis(review: Review, cases: int) -> str:
    scenario = review.choices.scenario
    per = "each month" if scenario.volume else f"per {Voice.of(review).cases(cases)}"
    return f"{per} in real use" if scenario.prevalence else per


def _at_which_cutoffs(review: Review, *bills: Bill) -> list[str]:
    tuned = [Voice.of(review, bill.model).model for bill in bills if bill.is_tuned]
    if len(tuned) == len(bills):
        return ["Each is priced at its cheapest cut-off."]
    return [f"{name} is priced at its cheapest cut-off, which favours it." for name in tuned]


class Loss(NamedTuple):
    """The cost of a model's mistakes, and the lower cost of flagging nothing or everything."""

    own: float
    without: float
    rival: str  # "nothing" or "everything"
    words: Paragraph


def does_not_pay(review: Review, voice: Voice) -> Loss | None:
    """Say so when the model's mistakes clearly cost more than doing without it."""
    model = review.focus
    scenario = review.choices.scenario
    bill = bill_for(model, scenario)
    if not bill or not (prices := prices_in_use(model.by_flags.binary, scenario)):
        return None
    totals = costs_of(model.by_flags.binary, prices)
    without = min(totals.flag_nothing, totals.flag_everything) / model.confusion.whole.total
    if bill.cost - bill.below <= without * (1 + 1e-9):
        return None
    rival = "nothing" if totals.flag_nothing < totals.flag_everything else "everything"
    cases = review.volume or model.confusion.whole.total
    own, other = (rough_money(review, cases * cost) for cost in (bill.cost, without))
    text = f"The model’s mistakes cost {own} against {other}, {_basis(review, cases)}."
    tuned = bill_for(model, scenario, is_tuned=True)
    if tuned and tuned.cost < without * (1 - 1e-9):
        text += f" Another cut-off could bring that to {rough_money(review, cases * tuned.cost)}."
    terms = "your costs and this cut-off" if model.cutoff else "your costs"
    words = Paragraph(text, f"At {terms}, flagging {rival} is cheaper than {voice.model}.")
    return Loss(cases * bill.cost, cases * without, rival, words)
