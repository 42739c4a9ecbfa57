"""The blocks that only a review of several tags has."""

from core.stats.measures import PER_CLASS, PRECISION, RECALL, Measure
from core.text import capital
from reporting.charts.class_bars import BarList, ListedRow, RowBar, bars_chart, row_in_words
from reporting.document import Block, Entry, Heading, Paragraph, TableBlock, TableRow
from reporting.wording.estimates import RANGE_LEVEL, figure, range_of, with_scale
from reporting.wording.tags import TagWords

_MEASURED_NAMES = 60
_MOST_PRINTED = 100


def tag_list(words: TagWords) -> BarList:
    figures = words.figures
    behind = {(each.class_index, each.measure) for each in words.model.tags_behind}

    def bar(tag: int, measure: Measure, lacking: str) -> RowBar:
        return RowBar(measure.of(figures.binary(tag)), (tag, measure) in behind, lacking)

    def row(tag: int) -> ListedRow:
        bars = (bar(tag, RECALL, "never true"), bar(tag, PRECISION, "never given"))
        name = words.names[tag]
        return ListedRow(name, bars, figures.sizes[tag], row_in_words(name, *bars))

    return BarList(
        [words.names[tag] for tag in figures.weakest_first[:_MEASURED_NAMES]],
        ("Found (recall)", "Right when given (precision)"),
        "Estimated" if words.model.confusion.is_estimated else capital(words.voice.case.many),
        max(figures.sizes),
        row,
        "Clearly behind" if behind else "",
    )


def weakest(words: TagWords, most: int) -> list[Block]:
    """Those that are clearly behind come first, so that rare tags do not crowd them out."""
    tags = in_order(words)
    title = "Each tag, weakest first"
    if most < len(tags):
        title = f"The weakest {most} of the {len(tags):,} tags"
    return [Heading(title), bars_chart(tag_list(words), tags[:most], "tags as bars, weakest first")]


def in_order(words: TagWords) -> list[int]:
    behind = [each.class_index for each in words.model.tags_behind]
    return list(dict.fromkeys([*behind, *words.figures.weakest_first]))


def overall(words: TagWords) -> list[Block]:
    rows: list[TableRow] = [[Entry(name, bold=True), *rest] for name, *rest in words.overall()]
    header = ["Over all tags", "Value (likely range)", "What it says"]
    return [TableBlock.of(header, rows, "The figures over all tags", prose=True)]


def overall_in_short(words: TagWords) -> Block:
    rows: list[TableRow] = [[Entry(name, bold=True), shown] for name, shown, _ in words.overall()]
    return TableBlock.of(["", "Value (likely range)"], rows, "The figures over all tags")


def trap(words: TagWords) -> list[Block]:
    title = "Why accuracy says little" if words.is_mostly_absent else "What accuracy is made of"
    return [Heading(title), Paragraph(words.trap())]


def each_tag(words: TagWords) -> list[Block]:
    tags = in_order(words)
    rows: list[TableRow] = []
    for tag in tags[:_MOST_PRINTED]:
        binary = words.figures.binary(tag)
        counts = (binary.true_positives, binary.false_negatives, binary.false_positives)
        row = [Entry(words.names[tag], bold=True), *(Entry(f"{count:,}") for count in counts)]
        for measure in PER_CLASS:
            estimate = measure.of(binary)
            row.append(Entry(figure(measure, estimate.value), range_of(measure, estimate)))
        rows.append(row)
    note = f"Under each figure is its likely range ({RANGE_LEVEL})."
    if len(rows) < len(tags):
        note += f" These are the weakest {len(rows)}; the spreadsheet of all figures has every tag."
    measures = [with_scale(measure.name, measure) for measure in PER_CLASS]
    header = ["Tag", "Found", "Missed", "False alarms", *measures]
    title = words.voice.titled("Each tag, weakest first")
    return [Heading(title), Paragraph(note, quiet=True), TableBlock.of(header, rows, title)]
