"""Words for how tags were read."""

from core.choices.label_edits import ReadTags
from core.choices.model import TagReading
from core.tags import notes
from core.text import counted, quoted_list
from reporting.document import Link
from reporting.wording.notes.words import NoteWords, words_for


@words_for.register
def _tags_read(note: notes.TagsRead) -> NoteWords:
    text = "Their order does not matter, and a blank answer is no tags."
    if note.blank_truths:
        rows = counted(note.blank_truths, "row", "rows")
        text += f" So is a blank truth ({rows}), since the model often gives none there either."
    link = Link("Take each cell as one class", ReadTags(TagReading.NO))
    return NoteWords(f"A case may have several tags, of {note.tags:,} in all.", text, link)


@words_for.register
def _either_tag_counts(note: notes.EitherTagCounts) -> NoteWords:
    return NoteWords(
        f"{counted(note.rows, 'row has', 'rows have')} more than one true tag.",
        "An answer counts as right if it is any of them, and else as a mistake on the first.",
        Link("Require every tag", ReadTags(TagReading.SEVERAL)),
    )


@words_for.register
def _tag_scores_unused(note: notes.TagScoresUnused) -> NoteWords:
    return NoteWords(
        f"The scores in {quoted_list(note.models, 3)} were not used.",
        "With several tags, a model is judged on the tags that it gives.",
    )


@words_for.register
def _blank_rows_skipped(note: notes.BlankRowsSkipped) -> NoteWords:
    return NoteWords(
        f"{counted(note.rows, 'row is', 'rows are')} wholly blank, and not counted.",
        "If such a row is a case without tags, add a column of ids, or write “none” in it.",
    )
