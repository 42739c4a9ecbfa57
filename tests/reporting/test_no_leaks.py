"""No case's id or text reaches a report, whichever way it got into the review."""

import json
from dataclasses import replace

import openpyxl
import pytest

from core.choices.model import (
    Choices,
    Design,
    Grouping,
    LabelRules,
    Merge,
    Renaming,
    RowFilter,
    Source,
)
from core.review import Reviewer
from reporting.exports.figures import save_figures
from reporting.exports.result import result_of
from reporting.wording.cautions import repairs
from reporting.wording.notes import worded
from tests.core.figures.builders import csv_text
from tests.reporting.reading import pages_of, pdf_of, texts_of

SENTENCE = "Secretman seems to have a cough and a fever"
ROWS = 120


def table(**more):
    actual = ["cat", "dog", "fox"] * 40
    return {"actual": actual, "predicted": actual[:90] + ["dog", "fox", "cat"] * 10} | more


def with_cells(column, *texts):
    """The first of them stands in row 5 of the file."""
    cells = list(table()[column])
    cells[3 : 3 + len(texts)] = texts
    return table(**{column: cells})


def reviewed(*tables, **chosen):
    sources = [Source(text=csv_text(each), title=f"{n}.csv") for n, each in enumerate(tables)]
    return Reviewer().review(replace(Choices(tuple(sources)), **chosen))


def ids(numbers):
    return [f"secret{number}@example.org" for number in numbers]


PATIENTS = table(patient_id=[f"secret{row % 6}" for row in range(ROWS)])
WAYS = {
    "a repeated id": lambda: reviewed(table(id=ids([*range(ROWS - 1), 4]))),
    "unmatched ids": lambda: reviewed(
        {"id": ids(range(ROWS)), "actual": table()["actual"]},
        {"id": ids(range(3, ROWS + 3)), "predicted": table()["predicted"]},
    ),
    "rows left out": lambda: reviewed(with_cells("actual", "", "") | {"id": ids(range(ROWS))}),
    "a free-text answer": lambda: reviewed(with_cells("predicted", SENTENCE)),
    "two spellings of one": lambda: reviewed(with_cells("predicted", SENTENCE, SENTENCE.upper())),
    "an id as an answer": lambda: reviewed(with_cells("predicted", "secret-48213", *ids([1]))),
    "free text as a truth": lambda: reviewed(with_cells("actual", SENTENCE, *ids([1]))),
    "free text merged": lambda: reviewed(
        with_cells("predicted", SENTENCE), labels=LabelRules(merged=(Merge(SENTENCE, "cat"),))
    ),
    "free text renamed": lambda: reviewed(
        with_cells("predicted", SENTENCE), labels=LabelRules(names=(Renaming(SENTENCE, "odd"),))
    ),
    "groups that are people": lambda: reviewed(PATIENTS, grouping=Grouping("patient_id")),
    "a person as the reference": lambda: reviewed(
        PATIENTS, grouping=Grouping("patient_id", "secret2")
    ),
    "rows chosen by person": lambda: reviewed(
        PATIENTS, design=Design(only=(RowFilter("patient_id", ("secret1", "secret2")),))
    ),
    "remarks as groups": lambda: reviewed(
        table(remark=[f"Secret {row}" if row % 6 == 0 else "none" for row in range(ROWS)]),
        grouping=Grouping("remark"),
    ),
    "free text among groups": lambda: reviewed(
        table(site=[SENTENCE, "north", *["north", "south"] * 59]), grouping=Grouping("site")
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_no_report_names_a_case(way, tmp_path):
    review = WAYS[way]()
    save_figures(tmp_path / "figures.xlsx", review)
    cells = [list(sheet.values) for sheet in openpyxl.load_workbook(tmp_path / "figures.xlsx")]
    outputs = [pages_of(pdf_of(review).content), list(texts_of(review)), result_of(review), cells]
    assert "secret" not in json.dumps(outputs).lower()


def test_free_text_counts_as_wrong_and_is_found_by_its_row():
    result = result_of(WAYS["a free-text answer"]())
    assert result["models"][0]["matrix"]["cat"]["free text 1"] == 1
    assert any("own text or id (row 5)" in note for note in result["notes"])


def test_rare_labels_that_look_like_the_others_keep_their_names():
    review = reviewed(with_cells("predicted", "sea lion", "Error"))
    assert {"sea lion", "Error"} < set(review.dataset.classes.names)
    review = reviewed(with_cells("actual", "some other kind of small animal"))
    assert "some other kind of small animal" in review.dataset.classes.names


@pytest.mark.parametrize(
    ("column", "values"),
    [("customer", ["new", "B2B"]), ("store_id", ["S01", "S02"]), ("patient_type", ["A1", "A2"])],
)
def test_kinds_of_people_and_places_keep_their_names(column, values):
    review = reviewed(table(**{column: values * 60}), grouping=Grouping(column))
    assert list(result_of(review)["models"][0]["groups"]) == values


def test_many_spellings_take_one_short_note_and_are_listed_in_full_elsewhere():
    labels = [f"kind {letter}" for letter in "abcdefghijklmnopqrst"]
    review = reviewed({"actual": labels * 5, "predicted": [each.upper() for each in labels] * 5})
    (note,) = map(str, repairs(review))
    assert note.startswith("20 labels were read as") and len(note) < 160
    parts = [worded(part) for note in review.notes for part in note.in_full]
    assert [len(part.links) for part in parts] == [1] * 20
