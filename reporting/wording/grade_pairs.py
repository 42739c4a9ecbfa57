"""Two models that grade, set side by side: on the exact grade, and on being far out."""

from core.analysis.comparison import ModelPair, Standing
from core.analysis.contests import Contest
from core.analysis.task import ErrorKind
from core.stats.rates import Rate
from reporting.wording.numbers import Apart, percent, percents_apart


def difference(pair: ModelPair, first: str, second: str) -> str:
    exact, near = pair.deciding[ErrorKind.MISTAKES], pair.deciding[ErrorKind.FAR_OUT]
    right = _shown(exact.first, exact.second)
    far = _shown(near.first.complement, near.second.complement)
    link = "but" if exact.lead * near.lead < 0 else "and"
    return (
        f"{first} gives the exact grade for {right.first}, against {right.second} for {second}, "
        f"{link} is two or more grades out on {far.first}, against {far.second}."
    )


def _shown(first: Rate, second: Rate) -> Apart:
    if first.compare(second):
        return percents_apart(first.value, second.value)
    return Apart(percent(first.value, 0), percent(second.value, 0))


def chance(pair: ModelPair, first: str) -> str:
    """The first model has a clear gain, and no clear loss that matters."""
    exact, near = pair.deciding[ErrorKind.MISTAKES], pair.deciding[ErrorKind.FAR_OUT]
    if pair.standing is Standing.GAIN_AT_A_RISK:
        if exact.real_lead > 0:
            return f"Neither is ahead: {first} is exact more often, but may be further out."
        return f"Neither is ahead: {first} is far out less often, but may be less exact."
    if exact.clear_lead > 0 and near.clear_lead > 0:
        return "Both gains are unlikely to be chance."
    if exact.real_lead > 0:
        return f"The gain in exact grades is unlikely to be chance.{_the_other(near)}"
    return f"The drop in large mistakes is unlikely to be chance.{_the_other(exact)}"


def _the_other(contest: Contest) -> str:
    if contest.clear_lead:
        return " The other difference is too small to matter."
    return " The other difference could be chance." if contest.lead else ""
