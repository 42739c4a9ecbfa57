"""Two columns that agree, under headers that do not name the truth."""

import numpy as np
import pandas as pd
import pytest

from core.choices.model import Choices, Source
from core.questions import ColumnQuestion
from core.review import Reviewer


def review(tmp_path, truth_header, answer_header):
    chance = np.random.default_rng(3)
    kinds = ["billing", "delivery", "login", "refund"]
    truth = chance.choice(kinds, 300)
    answers = np.where(chance.random(300) < 0.8, truth, chance.choice(kinds, 300))
    columns = {
        answer_header: answers,
        truth_header: truth,
        "confidence": chance.random(300).round(2),
        "language": chance.choice(["en", "de"], 300),
    }
    pd.DataFrame(columns).to_csv(tmp_path / "tickets.csv", index=False)
    return Reviewer().review(Choices((Source(str(tmp_path / "tickets.csv")),)))


@pytest.mark.parametrize("answer_header", ["AI queue", "model_output"])
def test_the_one_named_for_a_model_holds_the_answers(tmp_path, answer_header):
    roles = review(tmp_path, "Desk", answer_header).dataset.roles_in_use
    assert (roles.truth, roles.answers) == ("Desk", (answer_header,))


@pytest.mark.parametrize("answer_header", ["Queue", "Assigned queue"])
def test_otherwise_they_are_offered_before_a_column_of_two_labels(tmp_path, answer_header):
    with pytest.raises(ColumnQuestion) as asked:
        review(tmp_path, "Desk", answer_header)
    assert {reply.label for reply in asked.value.replies[:2]} == {"Desk", answer_header}
