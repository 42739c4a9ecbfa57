"""How cells or columns of tags were read."""

from core.notes import Doubt, Note


class TagsRead(Note):
    tags: int
    blank_truths: int  # rows whose blank truth was taken to mean no tags


class EitherTagCounts(Note):
    rows: int  # with several true tags


class TagScoresUnused(Doubt):
    models: tuple[str, ...]  # those that give only scores


class BlankRowsSkipped(Doubt):
    """In a table of nothing but tags, they may be cases that have none."""

    rows: int
