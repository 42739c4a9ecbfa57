"""From the rows that count to a dataset that knows how its cases were chosen."""

from dataclasses import replace

from core.choices.model import Design, LabelRules
from core.dataset.dataset import Dataset, DesignInUse, build_dataset
from core.design.fit import check_design_fits
from core.design.joined_grades import with_grades_joined
from core.design.kept_rows import KeptRows
from core.design.units import units_also_in_training
from core.design.worth import with_worth
from core.labels.classes import Classes


def designed_dataset(
    kept: KeptRows,
    rules: LabelRules,
    design: Design,
    ask: bool = False,
    classes: Classes | None = None,
) -> Dataset:
    dataset = build_dataset(kept.shaped, rules, classes)
    check_design_fits(dataset.tables, design)
    dataset = replace(dataset, design=DesignInUse(only=kept.only))
    dataset = with_worth(dataset, kept.shaped, design, ask)
    dataset = with_grades_joined(dataset, rules)
    if not kept.training or design.cluster == "":
        return dataset
    notes = units_also_in_training(
        dataset.case_sets[0], kept.training.first, dataset.design.cluster
    )
    return replace(dataset, notes=(*notes, *dataset.notes))
