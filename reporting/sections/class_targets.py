"""Which classes meet the targets that were set for every class."""

from core.analysis.class_targets import ClassResult
from core.analysis.evaluation import Evaluation
from core.analysis.targets import Outcome, TargetCheck
from core.review import Review
from core.text import capital, counted, listed, quoted
from reporting.deck import Slide
from reporting.document import Block, Entry, Paragraph, TableBlock
from reporting.palette import Tint, shade
from reporting.wording import class_targets as words
from reporting.wording.estimates import figure_with_range, measure_at
from reporting.wording.terms import OUTCOME_NAMES
from reporting.wording.voice import Voice

MOST_ON_PAPER = 100
_MOST_NAMED_ON_SLIDE = 10
_FAR_MORE = 20  # times the cases in the file
_TINT = 0.3
_UNDER_CUTOFF = "A cut-off knows only the class sought, so it cannot be judged class by class."
_ONLY_PRECISION = "These cases were not picked at random, so each class is not judged at once."


def class_targets(review: Review, most: int | None = None) -> list[Block]:
    if not review.choices.scenario.class_targets:
        return []
    targets = review.class_targets
    if targets is None:
        reason = _ONLY_PRECISION if review.knows_only_precision else _UNDER_CUTOFF
        return [Paragraph(reason, "The targets for every class are not judged.")]
    voice = Voice.of(review)
    results = targets.results[:most]
    aims = [capital(measure_at(check.measure, check.wanted)) for check in results[0].checks]
    kind = words.kind_of(targets)
    names = words.names_in(targets, voice)
    header = [capital(kind.one), "Outcome", *aims, "What would settle it"]

    def entry(row: int, column: int) -> Entry:
        return _row(results[row], names[results[row].index], voice)[column]

    title = f"Each {kind.one} against the targets, worst first"
    blocks: list[Block] = [
        words.in_full(targets, voice),
        TableBlock(header, len(results), entry, title, word_columns=(1, len(header) - 1)),
        words.about_chance(targets),
    ]
    if len(results) < len(targets.results):
        where = f"These are the worst {len(results)}; the spreadsheet of all figures has them all."
        blocks.append(Paragraph(where, quiet=True))
    return blocks


def _row(result: ClassResult, name: str, voice: Voice) -> list[Entry]:
    outcome = "clear miss" if result.is_beyond_chance else OUTCOME_NAMES[result.outcome]
    figures = [
        Entry(figure_with_range(check.measure, check.estimate), fill=_fill(check.outcome))
        for check in result.checks
    ]
    return [
        Entry(name, bold=True),
        Entry(capital(outcome), fill=_fill(result.outcome), bold=True),
        *figures,
        Entry(_what_would_settle(result.worst, voice)),
    ]


def _fill(outcome: Outcome) -> Tint | None:
    return None if outcome is Outcome.UNCLEAR else shade(outcome is Outcome.MET, _TINT)


def _what_would_settle(check: TargetCheck, voice: Voice) -> str:
    if check.outcome is not Outcome.UNCLEAR:
        return ""
    if check.hangs_on_rows_left_out:
        return "the rows left out"
    if not check.more_cases:
        return ""
    if check.more_cases > _FAR_MORE * check.cases:
        return "too close to the target to tell"
    noun = voice.case
    tags = voice.card.tag_figures if isinstance(voice.card, Evaluation) else None
    if tags.sampling if tags else voice.card.confusion.sample:
        return f"about {counted(check.more_cases, 'more row', 'more rows')} in all"
    return f"about {counted(check.more_cases, f'more {noun.one}', f'more {noun.many}')} in all"


def slides(review: Review) -> list[Slide]:
    """Name the classes under each outcome."""
    targets = review.class_targets
    if targets is None or len(targets.counts) == 1:
        return []
    voice = Voice.of(review)
    kind = words.kind_of(targets)
    labels = words.names_in(targets, voice)
    rows = []
    for outcome in (Outcome.MISSED, Outcome.UNCLEAR, Outcome.MET):
        names = [quoted(labels[each.index]) for each in targets.results if each.outcome is outcome]
        if names:
            name = Entry(capital(OUTCOME_NAMES[outcome]), fill=_fill(outcome), bold=True)
            rows.append([name, Entry(listed(names, _MOST_NAMED_ON_SLIDE))])
    title = f"Each {kind.one} against the targets"
    table = TableBlock.of(
        ["Outcome", f"{capital(kind.many)}, worst first"], rows, title, prose=True
    )
    notes = [str(words.in_full(targets, voice)), str(words.about_chance(targets))]
    return [Slide(words.tally(targets, voice), [table], notes)]
