"""Findings and the quiet line on the Summary page."""

from tests.core.figures.builders import csv_text
from tests.reporting.test_one_model import scored


def test_the_summary_leads_from_misleading_probabilities_to_the_scores(user, file):
    user.drop(file(csv_text(scored(-5.5, factor=3))))
    assert "default cut-off of 0.50, which flags nothing" in user.sees
    assert "so recall could be anywhere from" in user.sees
    assert "The probabilities are too high" in user.sees
    user.follow("See the scores")
    assert "No. Added up, they promise" in user.sees
