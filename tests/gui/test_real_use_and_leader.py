"""The share in real use, and the model that is described, through the window."""

import numpy as np
from PySide6.QtWidgets import QLineEdit, QTableView

from tests.core.figures.builders import csv_text
from tests.gui.pointing import cell, open_frauds, open_scores
from tests.reporting.examples import scores


def test_a_share_typed_on_what_if_reaches_the_summary(user, file):
    open_frauds(user, file)
    user.go("What if")
    user.type("1 in how many", "50")
    user.type("Precision target", "40")
    user.go("Summary")
    assert "Where 1 in 50 is “fraud”, expect 10.9% of its flags to be right" in user.sees
    user.follow("See the targets")
    assert cell(user.named("Targets", QTableView), "Precision of 40%", "Outcome").data() == "Missed"


def test_the_lowest_cost_button_minds_the_share_in_real_use(user, file):
    open_scores(user, file)
    user.go("What if")
    user.type("Cost of a miss", "10")
    user.type("Cost of a false alarm", "1")
    user.type("1 in how many", "100")
    user.go("Cut-off")
    user.press("The lowest cost")
    assert float(user.named("Cut-off", QLineEdit).text()) > 0.6


def test_a_poor_cutoff_does_not_hand_the_page_to_another_model(user, tmp_path):
    is_fraud, score = scores()
    weaker = (0.4 * score + 0.6 * np.random.default_rng(1).random(len(score))).round(4)
    path = tmp_path / "two.csv"
    path.write_text(csv_text({"actual": is_fraud * 1, "prob_old": weaker, "prob_new": score}))
    user.drop(path)
    assert "describing “prob_new”" in user.sees
    user.go("Cut-off")
    user.type("Cut-off", "0.999")
    user.go("Summary")
    assert "describing “prob_new”" in user.sees
