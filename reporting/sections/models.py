"""Several models side by side."""

from core.analysis.comparison import Comparison, Disagreement
from core.analysis.evaluation import Evaluation
from core.choices.edits import DescribeModel
from core.review import Review
from core.stats.measures import ACCURACY, FIVE, Measure
from core.stats.rates import Estimate
from core.text import capital
from reporting.charts.bars import shortcut_figure
from reporting.charts.panels import Bar, BarRow, bar_panels
from reporting.document import Block, Chart, Entry, Heading, Paragraph, Section, TableBlock
from reporting.palette import Ink
from reporting.parts.entries import FIGURES_HEADING, ranged_entry
from reporting.parts.grades import nearer_than_the_leader
from reporting.sections.model_pairs import MOST_PRINTED_PAIRS, tested_pairs
from reporting.sections.verdict import verdict
from reporting.task_views import view_of
from reporting.wording.comparison import quoted_name
from reporting.wording.estimates import decimal_range, figure, range_of, with_scale
from reporting.wording.numbers import cutoff_text, decimal, decimals_apart, percents_apart
from reporting.wording.sampling import allowance_for_units
from reporting.wording.unsure import OVER_ALL_CASES
from reporting.wording.voice import Voice, model_name

_MOST_ON_PAGE_ONE = 3


def on_page_one(review: Review, comparison: Comparison) -> list[Block]:
    models = len(comparison.models)
    title = "The five measures, side by side"
    if models > _MOST_ON_PAGE_ONE:
        title = f"The five measures for {_MOST_ON_PAGE_ONE} of the {models:,} models"
    chart = side_by_side(review, comparison, _MOST_ON_PAGE_ONE)
    return [Heading(title), chart, *rankings_differ(review, comparison)]


def section(review: Review) -> Section | None:
    """Go on from page one, which has the comparison's headline and the leading models' bars."""
    comparison = review.comparison
    if not comparison:
        return None
    blocks: list[Block] = [verdict(review.focus, Voice.of(review)).as_paragraph()]
    if len(comparison.models) > _MOST_ON_PAGE_ONE:
        blocks += [Heading("All the models, side by side"), side_by_side(review, comparison)]
    blocks += _figures_and_tests(review, comparison, MOST_PRINTED_PAIRS)
    return Section("Comparing the models", blocks)


def details(review: Review, comparison: Comparison, most_pairs: int | None = None) -> list[Block]:
    return [
        *rankings_differ(review, comparison),
        Heading("The five measures, side by side"),
        side_by_side(review, comparison),
        *_figures_and_tests(review, comparison, most_pairs),
    ]


def _figures_and_tests(review: Review, comparison: Comparison, pairs: int | None) -> list[Block]:
    return [
        FIGURES_HEADING,
        _figures(review, comparison),
        *allowance_for_units(review),
        *tested_pairs(review, comparison, pairs),
    ]


def describing(model: Evaluation) -> DescribeModel:
    """Return the key of a row that stands for a model."""
    return DescribeModel(model.name)


def rankings_differ(review: Review, comparison: Comparison) -> list[Paragraph]:
    """Warn, where it is so, that accuracy or the bars are no guide to the best model."""
    if len({len(model.confusion.labels) for model in comparison.models}) > 1:
        text = (
            "Under a cut-off, accuracy counts only the class sought against the rest. "
            "Compare the other measures."
        )
        return [Paragraph(text, "The models’ accuracies cannot be compared.")]
    if comparison.has_unsure:
        return [Paragraph(OVER_ALL_CASES, quiet=True)]
    if comparison.leading_pair.levelled:
        text = "The bars show the models at the starting cut-off, where false alarms may differ."
        return [Paragraph(text, quiet=True)]
    if nearer := nearer_than_the_leader(review):
        return nearer
    disagreement = comparison.disagreement
    return [_disagreement(review, disagreement)] if disagreement else []


def _disagreement(review: Review, disagreement: Disagreement) -> Paragraph:
    measure, accurate, favourite = disagreement
    accuracies = percents_apart(accurate.confusion.accuracy, favourite.confusion.accuracy, 1)
    high = favourite.estimate(measure).value or 0
    low = accurate.estimate(measure).value or 0
    figures = percents_apart(high, low, 1) if measure.is_percentage else decimals_apart(high, low)
    noun = view_of(Voice.of(review, accurate)).measure_noun(measure)
    return Paragraph(
        f"{quoted_name(review, accurate)} is the more accurate "
        f"({accuracies.first} against {accuracies.second}), "
        f"but {quoted_name(review, favourite)} has the higher {noun} "
        f"({figures.first} against {figures.second}).",
        f"Accuracy and {noun} rank the models differently.",
    )


def side_by_side(review: Review, comparison: Comparison, most: int | None = None) -> Chart:
    voice = Voice.of(review)
    shown = comparison.front_runners[:most]
    if review.focus not in shown:
        shown[-1] = review.focus
    rows = []
    for model in shown:
        bars = [_model_bar(model, measure) for measure in FIVE]
        rows.append(BarRow(model_name(review, model), bars, describing(model)))
    if _have_one_shortcut(review):
        everyone = voice.about(voice.card.by_flags)
        bars = [_shortcut_bar(everyone, measure) for measure in FIVE]
        rows.append(BarRow(capital(everyone.shortcut), bars))
    description = "The five measures for each model, beside the shortcut."
    return bar_panels(_measure_titles(voice), rows, description)


def _have_one_shortcut(review: Review) -> bool:
    return len(review.dataset.case_sets) == 1


def _measure_titles(voice: Voice) -> list[str]:
    view = view_of(voice)
    return [with_scale(view.measure_title(measure), measure) for measure in FIVE]


def _model_bar(model: Evaluation, measure: Measure) -> Bar:
    estimate = model.over_all.estimate(measure)
    if estimate.skips_classes:  # such a mean rewards ignoring classes
        return Bar(Estimate(None), "skips classes")
    return Bar(estimate, figure(measure, estimate.value), likely=range_of(measure, estimate))


def _shortcut_bar(voice: Voice, measure: Measure) -> Bar:
    estimate = voice.card.shortcut_card.estimate(measure)
    value = None if estimate.skips_classes else estimate.value
    return Bar(Estimate(value), shortcut_figure(voice, measure), Ink.NEUTRAL)


def _figures(review: Review, comparison: Comparison) -> TableBlock:
    voice = Voice.of(review)
    shows_shortcuts = not _have_one_shortcut(review)  # the chart can show only one
    shows_auc = any(model.curve for model in comparison.models)
    header = ["Model", voice.titled(capital(voice.noun.many)), *_measure_titles(voice)]
    if shows_shortcuts:
        header.append("Always the commonest class")
    if shows_auc:
        header.append("ROC AUC")
    rows = []
    for model in comparison.ranked(comparison.ranking_measure):
        row = [Entry(model_name(review, model), bold=True), _cases_entry(model)]
        row += [ranged_entry(model.over_all, measure) for measure in FIVE]
        if shows_shortcuts:
            row.append(Entry(figure(ACCURACY, model.by_flags.shortcut_card.confusion.accuracy)))
        if shows_auc:
            row.append(_auc_entry(model))
        rows.append(row)
    return TableBlock.of(header, rows, "Each model’s figures, with their likely ranges")


def _cases_entry(model: Evaluation) -> Entry:
    cutoff = f"cut-off {cutoff_text(model.cutoff.value)}" if model.cutoff else ""
    return Entry(f"{model.confusion.whole.total:,}", cutoff)


def _auc_entry(model: Evaluation) -> Entry:
    auc = model.curve.auc if model.curve else Estimate(None)
    if auc.value is None:
        return Entry("no scores")
    return Entry(decimal(auc.value), decimal_range(auc))
