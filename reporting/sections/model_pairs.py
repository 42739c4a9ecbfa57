"""Whether the difference between each two models could be chance."""

from itertools import combinations

from core.analysis.comparison import Comparison, ModelPair, Standing
from core.analysis.evaluation import Evaluation
from core.analysis.task import ErrorKind
from core.review import Review
from core.stats.level import LEVEL
from core.text import quoted_list
from reporting.document import Block, Entry, Heading, Paragraph, TableBlock
from reporting.task_views import view_of
from reporting.wording.comparison import contest_counts, p_value
from reporting.wording.voice import Voice, model_name, noun_of

MOST_PRINTED_PAIRS = 10


def tested_pairs(review: Review, comparison: Comparison, most: int | None) -> list[Block]:
    pairs = _pairs_shown(review, comparison, most)
    notes = _how_to_read(pairs, noun_of(review).many)
    if len(pairs) < len(comparison.pairs):
        names = (model_name(review, model) for model in _featured(review, comparison))
        notes.insert(
            0,
            f"Of the {len(comparison.pairs)} pairs tested, "
            f"these are the {len(pairs)} with {quoted_list(names, last='or')}.",
        )
    return [
        Heading("Could the differences be chance?"),
        Paragraph(" ".join(notes), quiet=True),
        _table(review, pairs),
    ]


def p_values(review: Review, comparison: Comparison) -> list[Block]:
    """Give the tests' own figures, for the page on data and method."""
    pairs = _pairs_shown(review, comparison, MOST_PRINTED_PAIRS)
    contests = view_of(Voice.of(review)).contest_titles()
    shows_auc = any(pair.auc_p is not None for pair in pairs)
    header = ["Pair", *contests.values()]
    if shows_auc:
        header.append("AUC (unadjusted)")
    rows = []
    for pair in pairs:
        row = [_pair_name(review, pair)]
        row += [p_value(pair.deciding[kind].adjusted_p) for kind in contests]
        if shows_auc:
            row.append("not tested" if pair.auc_p is None else p_value(pair.auc_p))
        rows.append(row)
    key = (
        f"A p under {LEVEL}, adjusted for the number of tests, "
        "means that chance is an unlikely explanation."
    )
    return [
        Heading("The tests between models"),
        TableBlock.of(header, rows, "The p-values for each pair of models"),
        Paragraph(key, quiet=True),
    ]


def _featured(review: Review, comparison: Comparison) -> list[Evaluation]:
    ranked = comparison.ranked(comparison.ranking_measure)
    return [each for each in ranked if each in (comparison.leading_pair.first, review.focus)]


def _pairs_shown(review: Review, comparison: Comparison, most: int | None) -> list[ModelPair]:
    """Beyond `most` pairs, show only those with the leader or the model in focus."""
    ranked = comparison.ranked(comparison.ranking_measure)
    pairs = [comparison.between(first, second) for first, second in combinations(ranked, 2)]
    if not most or len(pairs) <= most:
        return pairs
    featured = _featured(review, comparison)
    return [pair for pair in pairs if pair.first in featured or pair.second in featured]


def _pair_name(review: Review, pair: ModelPair) -> str:
    return f"{model_name(review, pair.first)} against {model_name(review, pair.second)}"


def _chance(is_clear: bool) -> str:
    return "beyond chance" if is_clear else "could be chance"


def _how_to_read(pairs: list[ModelPair], cases: str) -> list[str]:
    notes = []
    if any(pair.same_cases for pair in pairs):
        notes.append(
            f"The counts are the {cases} that only the first model got right, "
            "against those that only the second did."
        )
    if not all(pair.same_cases for pair in pairs):
        notes.append(
            f"Where the {cases} may differ, the figure is the likely range "
            "of the first model’s lead in the share right."
        )
    if any(pair.levelled for pair in pairs):
        notes.append("A model that gives only scores is compared at equal false alarms.")
    return notes


def _table(review: Review, pairs: list[ModelPair]) -> TableBlock:
    shows_auc = any(pair.auc_p is not None for pair in pairs)
    contests = view_of(Voice.of(review)).contest_titles()
    header = ["Pair", *contests.values(), "Conclusion"]
    if shows_auc:
        header.append("Gap in AUC, taken alone")
    rows = [_row(review, pair, list(contests), shows_auc) for pair in pairs]
    after_contests = range(1 + len(contests), len(header))
    return TableBlock.of(header, rows, "Each pair of models", word_columns=after_contests)


def _row(review: Review, pair: ModelPair, kinds: list[ErrorKind], shows_auc: bool) -> list[Entry]:
    first = model_name(review, pair.first)
    second = model_name(review, pair.second)
    conclusions = {
        Standing.FIRST_AHEAD: f"{first} is ahead",
        Standing.SECOND_AHEAD: f"{second} is ahead",
        Standing.TRADE_OFF: "A trade-off",
        Standing.GAIN_AT_A_RISK: "A gain, but maybe a loss",
        Standing.ALIKE: "Too close to matter",
        Standing.UNDECIDED: "Could be chance",
    }
    row = [Entry(_pair_name(review, pair), bold=True)]
    for kind in kinds:
        contest = pair.deciding[kind]
        is_clear = contest.clear_lead != 0
        row.append(Entry(contest_counts(contest), _chance(is_clear), bold=is_clear))
    row.append(Entry(conclusions[pair.standing]))
    if shows_auc:
        row.append(Entry("not tested" if pair.auc_p is None else _chance(pair.auc_p < LEVEL)))
    return row
