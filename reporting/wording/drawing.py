"""Words for drawing a sample: what it will tell, and what the checker is to do."""

from collections.abc import Collection
from typing import NamedTuple

from core.drawing.forecast import Forecast
from core.drawing.pool import Pool
from core.drawing.splitting import SplitBy
from core.reading.returned.record import KEY_COLUMN, NO_TAGS, TRUTH_HEADER
from core.stats.measures import ACCURACY, PRECISION, RECALL
from core.stats.rates import Estimate
from core.text import capital, counted, listed, quoted, quoted_list
from reporting.wording.numbers import percent, percent_span

_MOST_NAMED = 3
_FEW_MISSES = 5
NEEDS_ALL_CASES = (
    "A sample has to come from all the cases that the model judged.",
    "This review has only some of them. What the model misses is among the others, so it takes a "
    "file with its answer for every case, flagged or not. That file needs no truth.",
)


class Foreseen(NamedTuple):
    name: str
    estimate: Estimate

    @property
    def span(self) -> str:
        return percent_span(self.estimate.low or 0, self.estimate.high or 0, 0)


def _cases_of(pool: Pool, stratum: int) -> str:
    name = pool.strata[stratum].name
    is_answer = pool.split.by is SplitBy.ANSWER
    return f"that the model called {quoted(name)}" if is_answer else f"with {name}"


def _class_of(pool: Pool, forecast: Forecast) -> str:
    if not pool.has_only_scores:
        return quoted(pool.strata[forecast.about].name)
    is_high = forecast.about == len(pool.strata) - 1
    return quoted(pool.split.labels[0 if is_high else 1])


def what_is_in_the_file(pool: Pool) -> str:
    model = quoted(pool.model_columns[0])
    words = (
        f"{capital(pool.table.place)} has {counted(pool.total, 'case', 'cases')} that the model "
        f"judged, in {model}. A random sample, checked by a person, can stand for them all."
    )
    if pool.unanswered:
        words += f" It leaves out {counted(pool.unanswered, 'row', 'rows')} with no answer."
    return words


def how_it_is_split(pool: Pool, forecast: Forecast) -> str:
    if sum(forecast.counts) == pool.total:
        return "That is every case in the file."
    if len(pool.strata) > _MOST_NAMED:
        return (
            f"From {min(forecast.counts):,} to {max(forecast.counts):,} cases are drawn for each "
            f"of the model’s {len(pool.strata):,} answers, and weighted back afterwards."
        )
    parts = [
        f"{count:,} of the {stratum.size:,} {_cases_of(pool, place)}"
        for place, (stratum, count) in enumerate(zip(pool.strata, forecast.counts, strict=True))
    ]
    return f"That is {listed(parts)}."


def promises(pool: Pool, forecast: Forecast) -> list[Foreseen]:
    if pool.has_tags:
        return [Foreseen("Every tag right", forecast.accuracy)]
    label = _class_of(pool, forecast)
    precision = Foreseen(f"{PRECISION.name} for {label}", forecast.precision)
    if forecast.recall is None:
        return [precision]
    recall = Foreseen(f"{RECALL.name} for {label}", forecast.recall)
    return [recall, precision, Foreseen(ACCURACY.name, forecast.accuracy)]


def limit_of(pool: Pool, forecast: Forecast) -> str:
    """Say what the sample cannot do well, if anything."""
    if pool.has_tags:
        return "Each tag’s own figures rest on fewer cases, so those of a rare tag will be rough."
    if forecast.recall is None:
        return (
            "Every case here has the same answer, so this sample cannot show what the model "
            "misses. For that, draw from a file that has the other cases too."
        )
    if 0 < forecast.misses_seen < _FEW_MISSES and sum(forecast.counts) < pool.total:
        seen = max(round(forecast.misses_seen), 1)
        return (
            f"Recall is the hard one: the sample would hold only about {seen} of the model’s "
            "misses, so its range may come out much wider or narrower."
        )
    return ""


def out_of_sight(pool: Pool, withheld: Collection[str]) -> str:
    hidden = [*pool.model_columns, *(name for name in pool.others if name in withheld)]
    words = f"The checker will not see {quoted_list(hidden, 12, 'or')}."
    if len(hidden) == len(pool.table.names):
        words += " That leaves nothing to go by: they need an id, or the case itself."
    return words


def in_lines(pool: Pool, forecast: Forecast, withheld: list[str]) -> list[str]:
    """What the command prints."""
    lines = [f"Drew {sum(forecast.counts):,} of {pool.total:,}. {how_it_is_split(pool, forecast)}"]
    for promise in promises(pool, forecast):
        value = percent(promise.estimate.value or 0, 0)
        lines.append(f"{promise.name}: if it is {value}, its likely range will be {promise.span}.")
    lines.append(limit_of(pool, forecast))
    lines.append(out_of_sight(pool, withheld))
    return list(filter(None, lines))


def usual_question(pool: Pool) -> str:
    if pool.has_tags:
        return "Which tags does this case really have?"
    if pool.subject and pool.has_only_scores:
        return f"Is this a case of {quoted(pool.subject)}?"
    if pool.subject:
        return f"What is the truth about {quoted(pool.subject)} in this case?"
    if pool.has_only_scores:
        return "Is this one of the cases that we are looking for?"
    return "What is this case really?"


def instructions(question: str, cases: int, has_tags: bool) -> list[str]:
    truth = quoted(TRUTH_HEADER)
    how = f"Pick your answer from the list in the column {truth}. If none fits, type your own."
    if has_tags:
        how = (
            f"Type every tag that fits in the column {truth}, with a semicolon between them. "
            f"If none fits, pick {quoted(NO_TAGS)}: a blank means that you have not checked."
        )
    return [
        "How to fill this in",
        f"For each of the {cases:,} rows on the first sheet, decide: {question}",
        f"1. {how}",
        "2. Judge each case yourself. Do not look up what the model said: it is hidden on purpose.",
        "3. Work from the top, and do not skip the hard ones. If time runs out, just stop: "
        "the rows are in random order, so what you have done still counts.",
        "4. Sort or filter only once you have finished, or what you did is no longer random. "
        f"Put notes in a new column on the right, and leave {quoted(KEY_COLUMN)} alone.",
        "5. Save this workbook as a workbook, not as CSV, and send it back whole.",
    ]


def next_steps(cases: int) -> str:
    return (
        f"It holds {counted(cases, 'case', 'cases')} and short instructions. Fill in its column "
        f"{quoted(TRUTH_HEADER)}, or send it to someone who can: they need only a spreadsheet "
        "program.\n\nThen drop it on this window, even partly filled, for the figures of the "
        "whole file."
    )
