"""A chart's description gives a screen reader the figures that the eye is given."""

import re
import string

import numpy as np
import pytest
from sklearn.metrics import precision_score, recall_score

from reporting.document import Chart
from reporting.sketch import Text
from tests.core.figures.builders import review_of
from tests.reporting.reading import blocks_of, drawn
from tests.reporting.samples import INVOICES, many_classes, scored
from tests.reporting.shapes import described
from tests.reporting.test_pdf import crowded

NAMES = string.ascii_lowercase + "ß"
NUMBER = re.compile(r"\d+(?:[,.]\d+)*")
REVIEWS = {
    "two classes": lambda: review_of(INVOICES),
    "five classes": lambda: review_of(many_classes(list("abcde"))),
    "27 classes": lambda: review_of(many_classes([f"class {name}" for name in NAMES])),
    "models and groups": lambda: crowded(["north", "south", "east"]),
}
# These print the ticks of an axis too, or cells that are greyed.
NOT_TABLES = ("ROC", "Precision-recall", "Calibration", "Recall, pre", "How the sc", "The cells")
RANGE_TITLE = "Likely range (95%)"


@pytest.mark.parametrize("name", REVIEWS)
def test_every_figure_in_a_chart_is_in_its_description(name):
    missing = {}
    for chart in blocks_of(REVIEWS[name]()):
        if isinstance(chart, Chart) and not chart.description.startswith(NOT_TABLES):
            words = [shape.text for shape in drawn(chart, 1200).shapes if isinstance(shape, Text)]
            printed = set(NUMBER.findall(" ".join(words).replace(RANGE_TITLE, "")))
            if unsaid := printed - set(NUMBER.findall(chart.description)):
                missing[chart.description] = unsaid
    assert missing == {}


def test_the_five_measures_come_with_counts_ranges_and_the_shortcut():
    description = described(review_of(INVOICES), Chart, "The five measures").description
    assert "40.0% (20 of 50; likely 27.6 to 53.8%). Always saying “legit”: 0%." in description


def test_curves_are_read_off_at_true_points():
    columns = scored()
    review = review_of(columns, sought="yes")
    truth, scores = np.array(columns["actual"]) == "yes", columns["score 0"]

    by_cutoff = described(review, Chart, "Recall, precision and specificity").description
    recall, precision = recall_score(truth, scores >= 0.6), precision_score(truth, scores >= 0.6)
    assert f"At 0.6: recall {recall:.1%}, precision {precision:.1%}" in by_cutoff

    middle = np.quantile(scores[truth], 0.5, method="higher")
    spread = described(review, Chart, "How the scores are spread").description
    assert f"The middle score is {middle:g} among the first" in spread

    found, wrongly = (scores[truth] >= middle).mean(), (scores[~truth] >= middle).mean()
    assert f"{found:.1%} found with {wrongly:.1%}" in described(review, Chart, "ROC").description
