"""Where the model goes wrong more often, and what a search that found nothing could have missed."""

from collections import Counter

from core.analysis.spots.scan import MOST_PAIRED
from core.analysis.spots.screening import Unfit
from core.analysis.spots.search import Reach, SpotSearch, WeakSpot
from core.analysis.spots.traits import FEWEST_IN_A_SPOT, Condition, Relation
from core.text import amount, capital, counted, listed, quoted, quoted_list, shortened, tidy
from reporting.document import Headline
from reporting.wording.errors import goes_wrong
from reporting.wording.numbers import percent, percents_apart
from reporting.wording.phrases import counts_of
from reporting.wording.terms import ERROR_NAMES, RATE_NAMES
from reporting.wording.voice import Voice

NOT_A_CAUSE = (
    "A weak spot is a difference, not a cause: something else about those cases may be the reason."
)
_LONGEST_NAME = 40
_LEAST_WITH_COMMA = 10_000  # so that a year is written as one
_PARTS = {10: "a tenth", 3: "a third"}
_PASSED_OVER = {
    Unfit.PERSONAL: "ids, names, addresses, free text or dates",
    Unfit.ECHO: "too closely tied to the truth, an answer or a score",
    Unfit.DESIGN: "about how the test was run",
    Unfit.NO_GROUPS: f"no groups of {FEWEST_IN_A_SPOT} to compare",
    Unfit.KEPT_OUT: "kept out by choice",
    Unfit.TOO_MANY: "too many to search",
}


def _value(value: str | float) -> str:
    if isinstance(value, str):
        return quoted(shortened(tidy(value), _LONGEST_NAME))
    text = amount(value, 15)
    return text.replace(",", "") if abs(value) < _LEAST_WITH_COMMA else text


def condition_words(condition: Condition) -> str:
    column = quoted(shortened(condition.column, _LONGEST_NAME))
    value = _value(condition.value)
    clauses = {
        Relation.IS: f"{column} is {value}",
        Relation.AT_LEAST: f"{column} is {value} or more",
        Relation.UNDER: f"{column} is under {value}",
        Relation.BLANK: f"{column} is blank",
    }
    return clauses[condition.relation]


def where(spot: WeakSpot) -> str:
    """Write "where “region” is “D” and “amount” is 180 or more"."""
    return f"where {' and '.join(map(condition_words, spot.conditions))}"


def spot_title(spot: WeakSpot) -> str:
    return f"{capital(ERROR_NAMES[spot.kind])} gather {where(spot)}"


def spot_headline(spot: WeakSpot, voice: Voice) -> Headline:
    own, elsewhere = percents_apart(spot.own.value, spot.against.value)
    claim = (
        f"{capital(where(spot))}, {voice.model} {goes_wrong(spot.kind, voice, own)}, "
        f"against {elsewhere} elsewhere."
    )
    details = [
        f"That is {counts_of(spot.own)} there, and {counts_of(spot.against)} elsewhere.",
        _shares(spot, voice),
        *_same_mix(spot, elsewhere),
    ]
    if spot.own.is_estimated:
        details.insert(1, f"The estimate there rests on {voice.rows_behind(spot.own)}.")
    return Headline(claim, " ".join(details))


def card_text(spot: WeakSpot, voice: Voice) -> str:
    own, elsewhere = percents_apart(spot.own.value, spot.against.value)
    return (
        f"There it {goes_wrong(spot.kind, voice, own)} ({counts_of(spot.own)}), "
        f"against {elsewhere} elsewhere."
    )


def _shares(spot: WeakSpot, voice: Voice) -> str:
    return (
        f"The spot holds {percent(spot.share_of_cases, 0)} of the {voice.noun.many} and "
        f"{percent(spot.share_of_errors, 0)} of the {ERROR_NAMES[spot.kind]}."
    )


def _same_mix(spot: WeakSpot, elsewhere: str) -> list[str]:
    if spot.like_for_like is None or percent(spot.like_for_like, 0) == elsewhere:
        return []
    rate = percent(spot.like_for_like, 0)
    return [f"With the same mix of classes as there, the rate elsewhere would be {rate}."]


def is_too_few(search: SpotSearch) -> bool:
    """Whether the search could hardly have found a spot in any rate that has errors."""
    has_errors = any(reach.overall.part for reach in search.reaches)
    return has_errors and all(each.rate is None for each in search.reaches if each.overall.part)


def nothing_found(search: SpotSearch, voice: Voice) -> Headline:
    """For a search that gave no spot, or that could not be made."""
    if not search.could_read:
        return Headline(
            "The search for weak spots could not be made.",
            "The file could not be read again. It may have changed since it was opened.",
        )
    if not search.columns:
        return Headline("No column could be searched for weak spots.")
    if not any(reach.overall.part for reach in search.reaches):
        errors = listed((ERROR_NAMES[reach.kind] for reach in search.reaches), last="or")
        return Headline(f"There are no {errors} here, so there is no weak spot to find.")
    if is_too_few(search):
        return Headline(
            "Too few to tell whether there are weak spots.",
            f"With so few {voice.noun.many} or errors, even a large gap could be missed.",
        )
    details = [_reach_sentence(reach, voice) for reach in search.reaches if reach.overall.whole]
    details.append("A smaller spot, or a smaller gap, could have been missed.")
    return Headline("No weak spot was found.", " ".join(details))


def _reach_sentence(reach: Reach, voice: Voice) -> str:
    name = RATE_NAMES[reach.kind]
    if not reach.overall.part:
        return f"There are no {ERROR_NAMES[reach.kind]} here."
    if reach.rate is None:
        return f"For the {name}, there are too few to tell."
    rate, overall = percents_apart(reach.rate, reach.overall.value)
    return (
        f"The {name} is {overall} overall. Had it been {rate} in {_PARTS[reach.one_in]} of the "
        f"{voice.noun.many}, the search would probably have found that."
    )


def what_was_searched(search: SpotSearch) -> str:
    """Columns that were passed over are counted, and never named."""
    sentences = []
    columns = search.columns
    if len(columns) == 1:
        sentences.append(f"The search covered the column {quoted(columns[0])}.")
    elif len(columns) > MOST_PAIRED:
        sentences.append(
            f"The search covered {len(columns):,} columns alone, "
            f"and the {MOST_PAIRED} most telling of them in pairs."
        )
    elif columns:
        names = quoted_list(columns, MOST_PAIRED)
        sentences.append(f"The search covered {names}, alone and in pairs.")
    if search.rows_searched:
        sentences.append(
            f"It used {search.rows_searched:,} rows from all over the file, "
            "and anything found is counted on every row."
        )
    reasons = Counter(search.unfit.values())
    passed_over = [
        f"{counted(reasons[why], 'column', 'columns')} ({words})"
        for why, words in _PASSED_OVER.items()
        if reasons[why]
    ]
    if passed_over:
        sentences.append(f"Not searched: {'; '.join(passed_over)}.")
    return " ".join(sentences)


METHOD = (
    "Weak spots are tested like groups, and allow for the mix of classes and for repeated rows. "
    "Bonferroni’s adjustment covers every condition and pair that could have been tried. "
    "As the worst places are picked out, their gaps may be somewhat smaller on new cases."
)
