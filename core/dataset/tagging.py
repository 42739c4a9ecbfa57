"""The tags of a review in which a case may have several."""

from dataclasses import dataclass, field

from core.labels.classes import Classes, LabelClass
from core.stats.tag_sets import TagFigures, TagSets

PRESENT = "present"
ABSENT = "absent"


def two_classes(first: LabelClass, second: str) -> Classes:
    indices = {first.label: 0, second: 1}
    return Classes((first, LabelClass(second, second, (second,))), indices, indices, ())


PRESENCE = two_classes(LabelClass(PRESENT, PRESENT, (PRESENT,)), ABSENT)


@dataclass(frozen=True, eq=False)
class Tagging:
    """A dataset that has one holds two classes: a tag is present, or absent.

    Its cases are those of the file if a tag is sought. Otherwise they are the tag decisions, one
    for each tag of each case, which form a cluster.
    """

    classes: Classes  # the tags
    sets: TagSets
    sought: int | None = None
    figures: dict[str, TagFigures] = field(default_factory=dict)  # by model

    @property
    def sizes(self) -> list[int]:
        """How many cases truly have each tag, as counted for the first model."""
        return [round(size) for size in next(iter(self.figures.values())).counted_sizes]
