"""Slides from the window."""

import pptx

from tests.core.figures.builders import csv_text
from tests.reporting.samples import INVOICES


def test_the_file_menu_exports_slides_of_the_open_review(user, tmp_path):
    (data := tmp_path / "invoices.csv").write_text(csv_text(INVOICES))
    user.drop(data)
    user.menu("Export Slides…")
    user.choose_file(tmp_path / "talk")
    verdict = pptx.Presentation(tmp_path / "talk.pptx").slides[1].shapes.title.text
    assert "misses 30" in verdict and verdict in user.sees
    assert "talk.pptx" in user.sees
