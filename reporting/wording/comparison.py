"""Which model is ahead, in words that need no statistics."""

from typing import NamedTuple

from core.analysis.cheaper import bills_of
from core.analysis.comparison import Comparison, ModelPair, Standing
from core.analysis.contests import Contest
from core.analysis.evaluation import Evaluation
from core.analysis.reversals import EasierMix
from core.analysis.task import ErrorKind
from core.analysis.verdict import Verdict
from core.review import Review
from core.stats.level import LEVEL
from core.stats.rates import difference_range
from core.text import amount, number, quoted, the_number
from reporting.document import Headline
from reporting.wording import grade_pairs
from reporting.wording.costs import CostWords, which_is_cheaper
from reporting.wording.numbers import decimals_apart, percents_apart
from reporting.wording.periods import dated, period_name
from reporting.wording.phrases import alarms_change, false_alarms, more_or_fewer
from reporting.wording.ranking import beats_guessing
from reporting.wording.reversals import easier_mix_headline, lost_in_a_group
from reporting.wording.unsure import pair_headline
from reporting.wording.voice import Voice, model_name, noun_of

_LOWEST_P_SHOWN = 0.001
_P_THAT_ROUNDS_TO_ONE = 0.9995
_NO_SKILL = (Verdict.ONE_ANSWER, Verdict.NO_EVIDENCE, Verdict.WORSE_THAN_CHANCE)


def quoted_name(review: Review, model: Evaluation) -> str:
    return quoted(model_name(review, model))


class ComparisonWords(NamedTuple):
    whole: Headline
    short: Headline  # without the asides
    asides: str = ""  # true and useful, but the headline stands without them


def comparison_headline(review: Review, comparison: Comparison) -> Headline:
    return comparison_words(review, comparison).whole


def comparison_words(review: Review, comparison: Comparison) -> ComparisonWords:
    words = _undated_words(review, comparison)
    period = period_name(review)
    return words._replace(whole=dated(words.whole, period), short=dated(words.short, period))


def _undated_words(review: Review, comparison: Comparison) -> ComparisonWords:
    reversal = review.reversal
    if isinstance(reversal, EasierMix):
        headline = easier_mix_headline(review, reversal)
        return ComparisonWords(headline, headline)
    pair = comparison.leading_pair.gainer_first()
    if pair.has_unsure:
        headline, asides = pair_headline(review, pair), []
    else:
        headline, asides = _of_pair(review, comparison, pair), [_in_real_use(review, pair)]
    if len(comparison.models) > 2:
        asides.append(_other_models(review, comparison, pair))
    sentences = [headline.text, headline.detail, *asides]
    if reversal:
        sentences.append(lost_in_a_group(review, reversal))
    if bills := bills_of(comparison, review.choices.scenario):
        words = which_is_cheaper(review, bills, pair.first)
        if _costs_decide(pair, words):
            sentences = [words.claim, *words.caveats, *sentences]
        else:
            sentences += [words.claim, *words.caveats]
            asides += [words.claim, *words.caveats]
    if pair.standing is not Standing.UNDECIDED and not any(map(_shows_skill, comparison.models)):
        none = "Neither model" if len(comparison.models) == 2 else "None of the models"
        sentences.insert(0, f"{none} is shown to be better than guessing.")
    if not pair.same_cases:
        sentences.append(
            f"They are not known to have faced the same {noun_of(review).many}, "
            "so one may have had an easier test."
        )
    first, *details = filter(None, sentences)
    needed = [sentence for sentence in details if sentence not in asides]
    return ComparisonWords(
        whole=Headline(first, " ".join(details)),
        short=Headline(first, " ".join(needed)),
        asides=" ".join(filter(None, asides)),
    )


def _shows_skill(model: Evaluation) -> bool:
    ranks_well = model.curve is not None and beats_guessing(model.curve.auc)
    return ranks_well or model.verdict not in _NO_SKILL


def _costs_decide(pair: ModelPair, words: CostWords) -> bool:
    """Costs lead when they settle a trade-off, or go against the model that would be named."""
    if pair.standing in (Standing.TRADE_OFF, Standing.GAIN_AT_A_RISK):
        return True
    favours_another = words.cheapest not in (None, pair.first)
    return favours_another and (words.is_clear or pair.standing is Standing.FIRST_AHEAD)


def _in_real_use(review: Review, pair: ModelPair) -> str:
    """Restate an exchange of misses for false alarms, which another share puts at other odds."""
    scenario = review.choices.scenario
    if not scenario.prevalence or scenario.prices or not pair.first.task.seeks_class:
        return ""
    found = pair.deciding[ErrorKind.MISSES].gain * scenario.prevalence
    alarms = -pair.deciding[ErrorKind.FALSE_ALARMS].gain * (1 - scenario.prevalence)
    if found * alarms <= 0 or pair.standing in (Standing.UNDECIDED, Standing.ALIKE):
        return ""
    keener = quoted_name(review, pair.first if found > 0 else pair.second)
    if alarms / found < 1:
        price = f"find about {amount(found / alarms, 2)} more for each extra false alarm"
    else:
        price = f"pay for each extra one found with {false_alarms(round(alarms / found))} or so"
    return f"At the share in real use, {keener} would {price}."


def _of_pair(review: Review, comparison: Comparison, pair: ModelPair) -> Headline:
    if pair.standing is Standing.UNDECIDED:
        return _undecided(review, comparison, pair)
    if pair.standing is Standing.ALIKE:
        return _alike(review, pair)
    return Headline(_difference(review, pair), _chance(review, pair))


def _undecided(review: Review, comparison: Comparison, pair: ModelPair) -> Headline:
    first = quoted_name(review, pair.first)
    second = quoted_name(review, pair.second)
    detail = f"{_difference(review, pair)} Chance could explain any gap between their answers."
    if not comparison.scores_differ(pair):
        return Headline(f"This file cannot tell {first} and {second} apart.", detail)
    return Headline(
        f"This file cannot tell {first} and {second} apart by their answers, "
        "but their scores differ.",
        f"{detail} {_ranks_better(review, pair)}",
    )


def _alike(review: Review, pair: ModelPair) -> Headline:
    first = quoted_name(review, pair.first)
    second = quoted_name(review, pair.second)
    return Headline(
        f"{first} and {second} do about equally well.",
        f"{_difference(review, pair)} That is under half a point.",
    )


def _difference(review: Review, pair: ModelPair) -> str:
    if ErrorKind.FAR_OUT in pair.deciding:
        names = (quoted_name(review, pair.first), quoted_name(review, pair.second))
        return grade_pairs.difference(pair, *names)
    if pair.first.task.seeks_class and all(map(_has_cases, pair.deciding.values())):
        return _difference_on_each_side(review, pair)
    return _difference_overall(review, pair)


def _has_cases(contest: Contest) -> bool:
    return contest.first.whole > 0 and contest.second.whole > 0


def _difference_overall(review: Review, pair: ModelPair) -> str:
    voice = Voice.of(review, pair.first)
    first = quoted_name(review, pair.first)
    second = quoted_name(review, pair.second)
    right = pair.overall
    if not pair.same_cases:
        shares = percents_apart(right.first.value, right.second.value, 1)
        return (
            f"{first} is right on {shares.first} of its {voice.noun.many}, "
            f"against {shares.second} for {second}."
        )
    cases = voice.the_cases(right.first.whole)
    gain = right.first.part - right.second.part
    if not gain:
        return f"{first} and {second} are each right on {number(right.first.part)} of {cases}."
    return f"{first} is right on {more_or_fewer(gain)} of {cases} than {second}."


def _difference_on_each_side(review: Review, pair: ModelPair) -> str:
    sought = Voice.of(review, pair.first).those_sought
    first = quoted_name(review, pair.first)
    second = quoted_name(review, pair.second)
    positives = pair.deciding[ErrorKind.MISSES]
    negatives = pair.deciding[ErrorKind.FALSE_ALARMS]
    evened = "With false alarms evened out as far as can be, " if pair.levelled else ""
    if not pair.same_cases:
        found = percents_apart(positives.first.value, positives.second.value, 1)
        flagged = percents_apart(
            negatives.first.complement.value, negatives.second.complement.value, 1
        )
        return (
            f"{evened}{first} finds {found.first} of {sought.those}, "
            f"against {found.second} for {second}, "
            f"with false alarms on {flagged.first} of the rest, against {flagged.second}."
        )
    count = positives.first.whole
    cases = sought.those if count == 1 else f"{the_number(count)} {sought.many}"
    alarms = alarms_change(negatives.second.part - negatives.first.part)
    gain = positives.first.part - positives.second.part
    finds = f"{first} finds {more_or_fewer(gain)} of {cases} than {second}"
    if not gain:
        finds = f"{first} finds as many of {cases} as {second}"
    if pair.levelled and negatives.first.part == negatives.second.part:
        return f"With {false_alarms(negatives.first.complement.part)} each, {finds}."
    return f"{evened}{finds}, and raises {alarms}."


def _chance(review: Review, pair: ModelPair) -> str:
    if pair.standing is Standing.TRADE_OFF:
        advice = "" if review.choices.scenario.prices else ": choose by which mistake costs more"
        return f"Neither difference is likely to be chance. It is a trade-off{advice}."
    if ErrorKind.FAR_OUT in pair.deciding:
        return grade_pairs.chance(pair, quoted_name(review, pair.first))
    if not pair.first.task.seeks_class:
        return "The gain is unlikely to be chance."
    return _chance_on_each_side(review, pair)


def _chance_on_each_side(review: Review, pair: ModelPair) -> str:
    positives = pair.deciding[ErrorKind.MISSES]
    negatives = pair.deciding[ErrorKind.FALSE_ALARMS]
    if pair.standing is Standing.GAIN_AT_A_RISK:
        return _gain_at_a_risk(quoted_name(review, pair.first), finds_more=positives.real_lead > 0)
    if positives.clear_lead > 0 and negatives.clear_lead > 0:
        return "Both gains are unlikely to be chance."
    if positives.real_lead > 0:
        sentences = ["The gain in what it finds is unlikely to be chance."]
        if negatives.clear_lead:
            sentences.append("The difference in false alarms is too small to matter.")
        elif negatives.lead:
            sentences.append("The difference in false alarms could be chance.")
    else:
        sentences = ["The drop in false alarms is unlikely to be chance."]
        if positives.clear_lead:
            sentences.append("The difference in what they find is too small to matter.")
        elif positives.lead:
            sentences.append("The difference in what they find could be chance.")
    return " ".join(sentences)


def _gain_at_a_risk(name: str, finds_more: bool) -> str:
    if finds_more:
        return f"Neither is ahead: {name} clearly finds more, but may raise more false alarms."
    return f"Neither is ahead: {name} clearly raises fewer false alarms, but may miss more."


def _ranks_better(review: Review, pair: ModelPair) -> str:
    """Quote the AUCs that were tested, which are not the models' own if cases were skipped."""
    test = pair.auc_test
    assert test
    better = quoted_name(review, pair.first if test.first > test.second else pair.second)
    high, low = decimals_apart(max(test.first, test.second), min(test.first, test.second))
    cases = noun_of(review).many
    if test.skips_cases:
        cases = f"{cases} that both have scored"
    return (
        f"The scores of {better} put the {cases} "
        f"in a better order (AUC {high} against {low}), and that is unlikely to be chance."
    )


def _other_models(review: Review, comparison: Comparison, leaders: ModelPair) -> str:
    models = len(comparison.models)
    measure = comparison.ranking_measure.noun
    if not comparison.winner:
        first_two = comparison.ranked(comparison.ranking_measure)[:2]
        if {leaders.first, leaders.second} != set(first_two):
            return f"Of the {models} models, none is clearly ahead of all others."
        return (
            f"These two lead the {models} models on {measure}, "
            "and no model is clearly ahead of all others."
        )
    others = "both" if models == 3 else f"all {models - 1}"
    return (
        f"{quoted_name(review, leaders.first)} is clearly ahead of {others} other models, "
        f"among which none has a higher {measure} than {quoted_name(review, leaders.second)}."
    )


def contest_counts(contest: Contest) -> str:
    """Write what each of two models alone got right, or else the range of their difference."""
    if contest.only_first is not None:
        return f"{number(contest.only_first)} against {contest.only_second:,}"
    if not _has_cases(contest):
        return "nothing to compare"
    lead = difference_range(contest.first, contest.second)
    return f"{_signed_points(lead.low)} to {_signed_points(lead.high)} points"


def _signed_points(share: float) -> str:
    points = amount(100 * share, 2)
    return f"+{points}" if share > 0 else points.replace("-", "−")


def p_value(probability: float) -> str:
    if probability < _LOWEST_P_SHOWN:
        return f"p < {_LOWEST_P_SHOWN}"
    if probability < _P_THAT_ROUNDS_TO_ONE:
        return f"p = {decimals_apart(probability, LEVEL, 3).first}"
    return "p = 1"
