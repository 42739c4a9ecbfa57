"""What can we automate? The share that can be left to the model, and which classes."""

from core.analysis.automation.outlook import ByConfidence, Triage, Unreadable
from core.review import Review
from core.stats.ladder import AccuracyLadder, Rung
from core.stats.rates import Estimate
from core.text import number
from reporting.charts.automation import accuracy_by_share, share_by_accuracy
from reporting.deck import Slide
from reporting.document import (
    Block,
    Chart,
    Columns,
    Entry,
    Heading,
    Headline,
    Paragraph,
    Section,
    TableBlock,
    TableRow,
)
from reporting.wording import automation as words
from reporting.wording.automation import Handover, wanted_text
from reporting.wording.estimates import share_range
from reporting.wording.numbers import percent
from reporting.wording.voice import model_name

ACCURACIES = (*(each / 100 for each in range(70, 100)), 0.995, 0.999)  # the slider's stops
_OTHER_ACCURACIES = (0.8, 0.9, 0.95, 0.98, 0.99)
_MOST_CLASSES = 30


def is_reported(review: Review) -> bool:
    """Scores have other uses, so they bring the question up only once the user has asked it."""
    if review.knows_only_precision:
        return False
    grounds = review.grounds
    return review.choices.automate is not None or bool(grounds and grounds.column)


def section(review: Review) -> Section | None:
    if not is_reported(review):
        return None
    blocks: list[Block] = [headline(review).as_paragraph()]
    if handover := Handover.of(review):
        blocks += [_chart_and_table(handover), *details(review, handover)]
    return Section(words.TITLE, blocks)


def slides(review: Review) -> list[Slide]:
    handover = Handover.of(review) if is_reported(review) else None
    if handover is None:
        return []
    said = handover.headline()
    notes = [str(said), handover.small_print()]
    blocks: list[Block] = [Paragraph(said.detail), _chart_and_table(handover)]
    plainer = Slide(said.text, [Paragraph(said.detail), *chart(handover)], notes)
    if handover.classes_reached:
        blocks.append(Paragraph(handover.which_classes()))
    return [Slide(said.text, blocks, notes, if_crowded=[plainer])]


def _chart_and_table(handover: Handover) -> Columns:
    return Columns((chart(handover), [at_a_glance(handover)]), (5, 4))


def headline(review: Review) -> Headline:
    if handover := Handover.of(review):
        return handover.headline()
    if review.dataset.tagging:
        return words.NOT_WITH_TAGS
    outlook = review.outlook
    return words.unreadable(outlook) if isinstance(outlook, Unreadable) else words.NEEDS_CONFIDENCE


def chart(handover: Handover) -> list[Chart]:
    outlook, wanted = handover.outlook, handover.wanted
    cases = handover.voice.noun.many
    description = f"Accuracy against the share left to the model. {handover.headline().text}"
    if isinstance(outlook, Triage):
        points = {each: (_taken(outlook, each), each) for each in sorted({*ACCURACIES, wanted})}
        return [share_by_accuracy(list(points.values()), points[wanted], cases, description)]
    ladder = outlook.ladder
    if not ladder.rungs:
        return []
    return [accuracy_by_share(ladder, wanted, ladder.reach(wanted), cases, description)]


def _taken(triage: Triage, wanted: float) -> float:
    share = triage.share_at(wanted)
    return (share.value or 0) if share else 0


def at_a_glance(handover: Handover) -> TableBlock:
    if isinstance(handover.outlook, Triage):
        return _three_bands(handover, handover.outlook)
    return _other_accuracies(handover, handover.outlook.ladder)


def details(review: Review, handover: Handover) -> list[Block]:
    blocks: list[Block] = [Paragraph(handover.small_print(), quiet=True)]
    if isinstance(handover.outlook, ByConfidence) and handover.outlook.by_answer:
        blocks += _by_class(handover, handover.outlook)
    if len(review.models) > 1:
        blocks += _by_model(review, handover)
    return blocks


def _share(share: Estimate) -> Entry:
    return Entry(percent(share.value or 0, 0), f"{number(share.part)} of {share.whole:,}")


def _accuracy(accuracy: Estimate) -> Entry:
    return Entry(percent(accuracy.value or 0), share_range(accuracy))


def _nothing(ladder: AccuracyLadder, wanted: float) -> str:
    return "not proven" if ladder.seems_to_reach(wanted) else "none"


def _other_accuracies(handover: Handover, ladder: AccuracyLadder) -> TableBlock:
    rows: list[TableRow] = []
    for wanted in sorted({*_OTHER_ACCURACIES, handover.wanted}):
        name = Entry(wanted_text(wanted), bold=wanted == handover.wanted)
        if rung := ladder.reach(wanted):
            share = percent(rung.share.value or 0, 0)
            rows.append([name, handover.level(rung), share, number(handover.count(rung.mistakes))])
        else:
            rows.append([name, "–", _nothing(ladder, wanted), "–"])
    header = ["Wanted", "Confidence", "It takes", "Mistakes"]
    return TableBlock.of(header, rows, "What it can take at other accuracies")


def _three_bands(handover: Handover, triage: Triage) -> TableBlock:
    cleared, flagged = triage.bands(handover.wanted)
    share = handover.share
    everyone = triage.everyone
    rest = share.whole - share.part if share else round(everyone.whole / triage.flagging.answered)
    sought_left = everyone.part - (cleared.mistakes if cleared else 0)
    sought_left -= flagged.accuracy.part if flagged else 0

    def end(name: str, rung: Rung | None, flags: bool) -> TableRow:
        if rung is None:
            return [name, "none", "–"]
        size = Entry(
            number(handover.count(rung.share.part)), handover.end_rule(triage, rung, flags)
        )
        kind = "false alarms" if flags else "missed"
        return [name, size, Entry(number(handover.count(rung.mistakes)), kind)]

    to_find = Entry(number(handover.count(max(sought_left, 0))), "to be found")
    middle: TableRow = ["Review", Entry(number(handover.count(rest)), "by a person"), to_find]
    rows = [end("Clear", cleared, flags=False), middle, end("Flag", flagged, flags=True)]
    return TableBlock.of(["Step", "How many", "Among them"], rows, "Clear, review and flag")


def _by_class(handover: Handover, outlook: ByConfidence) -> list[Block]:
    reached = handover.classes_reached
    labels = handover.labels
    rows: list[TableRow] = []
    for answer, rung in list(reached.items())[:_MOST_CLASSES]:
        everything = outlook.by_answer[answer].rungs[-1]
        level = "any" if rung.share.value == 1 else handover.level(rung)
        taken: list[Entry | str] = [level, _share(rung.share), _accuracy(rung.accuracy)]
        rows.append([Entry(labels[answer]), _accuracy(everything.accuracy), *taken])
    blocks: list[Block] = [
        Heading(handover.voice.titled("Which classes can be left to it?")),
        Paragraph(f"{handover.which_classes()} {handover.other_classes()}".strip()),
    ]
    if rows:
        header = ["Model said", "Right in all", "Confidence", "It takes", "Right on those"]
        blocks.append(TableBlock.of(header, rows, "What can be left to the model, class by class"))
    remark = (
        "Here each class has a level of its own and fewer cases to go on, and must pass with room "
        "to spare, so that none passes by luck. The overall promise is an average, and may not "
        "hold for each class."
    )
    if len(reached) > _MOST_CLASSES:
        remark += f" These are {_MOST_CLASSES} of {len(reached):,} classes; the workbook has all."
    return [*blocks, Paragraph(remark, quiet=True)]


def _by_model(review: Review, handover: Handover) -> list[Block]:
    rows: list[TableRow] = []
    for model in review.models:
        own = review.about(model)
        name = model_name(review, model)
        other = Handover.of(own)
        if other is None:
            is_coming = own.grounds and own.outlook is None
            rows.append([name, "working it out…" if is_coming else "no confidence or score"])
        elif share := other.share:
            rows.append([name, _share(share)])
        else:
            rows.append([name, "only some classes" if other.classes_reached else "none"])
    title = f"Each model at {wanted_text(handover.wanted)} right"
    return [Heading(title), TableBlock.of(["Model", "It takes"], rows, title)]
