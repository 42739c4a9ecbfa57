"""The columns by which the cases could be grouped."""

from core.shapes.cases import Cases

_MOST_VALUES_SUGGESTED = 12
_FEWEST_ROWS_FOR_EACH = 3


def columns_to_group_by(cases: Cases) -> list[str]:
    if cases.tallied:
        return []
    used: set[str | None] = set()
    for plan in cases.plans:
        used.update((plan.truth, plan.count, plan.model_column, *plan.answers))
    names = [name for origin in cases.origins for name in origin.table.names if name not in used]
    return list(dict.fromkeys(names))


def likely_groupings(cases: Cases) -> list[str]:
    """Return those with no role and a few values that recur, as a region's do, in a sample."""
    spare = set(columns_to_group_by(cases))
    for plan in cases.plans:
        spare -= {plan.id, *plan.scores, *plan.sources}
    likely = []
    for origin in cases.origins:
        for name, cells in origin.table.sample.items():
            most = min(_MOST_VALUES_SUGGESTED, len(cells) // _FEWEST_ROWS_FOR_EACH)
            if name in spare and 2 <= len(set(cells)) <= most:
                likely.append(name)
    return list(dict.fromkeys(likely))
