"""Amounts are searched for weak spots however they are written."""

import numpy as np
import pandas as pd
import pytest

from core.choices.model import Choices, Source
from core.review import Reviewer
from reporting.sections.findings import findings


@pytest.mark.parametrize("form", ["{:,}", "£{:,}", "{:,.2f}"])
def test_thousands_separators_change_no_weak_spot(tmp_path, form):
    chance = np.random.default_rng(4)
    amounts = chance.integers(1, 3000, 3000)
    is_fraud = chance.random(3000) < 0.3
    is_found = chance.random(3000) < np.where(amounts >= 2400, 0.3, 0.9)

    def cards_for(cells):
        columns = {"amount": cells, "actual": 1 * is_fraud, "predicted": 1 * (is_fraud & is_found)}
        pd.DataFrame(columns).to_csv(tmp_path / "payments.csv", index=False)
        review = Reviewer().review(Choices((Source(str(tmp_path / "payments.csv")),))).in_full()
        return [(each.card.title, each.card.text) for each in findings(review)]

    plain = cards_for(amounts)
    assert "“amount” is 2400 or more" in plain[0][0]
    assert cards_for([form.format(amount) for amount in amounts]) == plain
