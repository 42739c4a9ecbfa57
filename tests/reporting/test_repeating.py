"""A saved review on other data: what is kept, what is cleared, and the ways on when it misfits."""

import json
from dataclasses import fields, replace

import pytest

import main
from core.checksums import checksum
from core.choices import saved
from core.choices.carrying import carried_over
from core.choices.model import (
    Choices,
    Cutoff,
    Design,
    Grouping,
    LabelRules,
    ReportDetails,
    Roles,
    RowFilter,
    Source,
)
from core.questions import Question
from core.review import Reviewer
from core.setup import Draft, work_out
from reporting.talk import build_deck
from tests.reporting.reading import pages_of

WORDS = ReportDetails(
    title="Spring audit",
    author="Finance",
    date="31 March",
    cases_from="The Leeds ledger",
    truth_from="Two auditors",
    notes="A quiet month",
    recommendation="Approve for production",
    decision="Go live",
    owner="The board",
)


def write(path, repeats):
    rows = ["yes,yes,0.9", "yes,no,0.4", "no,no,0.1", "no,yes,0.6", "no,no,0.2"] * repeats
    lines = [f"{row},{region}" for row in rows for region in ("north", "south")]
    path.write_text("\n".join(["actual,predicted,score,region", *lines]))
    return path


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main.main(["report", *map(str, arguments)]), *capsys.readouterr())


@pytest.fixture
def march(tmp_path):
    return write(tmp_path / "march.csv", 10)


@pytest.fixture
def april(tmp_path):
    return write(tmp_path / "april.csv", 12)


def saved_with(data, **chosen):
    path = data.with_name("monthly.plainscore")
    choices = Choices(Source.of_paths([data]), **chosen)
    saved.save(path, saved.SavedReview(choices, (checksum(data),)))
    return path


def carry(choices, old, new):
    return carried_over(choices, (checksum(old),), Source.of_paths([new]))


def text_of(path):
    return " ".join(pages_of(path.read_bytes()))


@pytest.mark.parametrize("order", [1, -1])
def test_the_command_clears_the_words_and_names_the_pdf_after_the_data(run, march, april, order):
    status, _, errors = run(*[saved_with(march, report=WORDS), april][::order])
    assert status == 0
    assert "“Spring audit”: give one with --title" in errors
    now, _, last_time = text_of(april.with_name("april review.pdf")).partition("Last time")
    assert "Finance" in now
    for text in (
        "Spring",
        "31 March",
        "Leeds",
        "Two auditors",
        "quiet month",
        "Approve",
        "Go live",
        "The board",
    ):
        assert text not in now
    assert "Approve for production" in last_time
    assert "Decided then: Go live (The board)" in last_time


def test_the_slides_recall_the_old_recommendation_only_as_last_times(march, april):
    choices = carry(Choices(Source.of_paths([march]), report=WORDS), march, april)
    slides = build_deck(Reviewer().review(choices)).slides
    assert [each.title for each in slides if "Approve" in repr(each)] == ["Last time"]


def test_an_option_that_chooses_other_rows_clears_the_words(run, march, tmp_path):
    review = saved_with(march, report=WORDS)
    run(review, "-o", tmp_path / "same.pdf")
    run(review, "-o", tmp_path / "north.pdf", "--only", "region=north", "--title", "The north")
    assert "A quiet month" in text_of(tmp_path / "same.pdf")
    assert "A quiet month" not in text_of(tmp_path / "north.pdf")
    assert "The north" in text_of(tmp_path / "north.pdf")


def test_every_text_of_the_report_is_cleared_unless_it_is_listed(march, april):
    texts = [field.name for field in fields(ReportDetails) if field.type is str]
    report = ReportDetails(**dict.fromkeys(texts, "March"))
    carried = carry(Choices(Source.of_paths([march]), report=report), march, april).report
    kept = {name for name in texts if getattr(carried, name)}
    names = {"author", "model_name", "sought_noun", "sought_noun_for"}
    assert kept == {*names, "logo", "earlier_title"}


def test_last_time_outlasts_a_month_without_a_conclusion(march, april, tmp_path):
    in_april = carry(Choices(Source.of_paths([march]), report=WORDS), march, april)
    may = write(tmp_path / "may.csv", 7)
    assert carry(in_april, april, may).report.last_time.data == "march.csv"
    concluded = replace(in_april, report=replace(in_april.report, recommendation="Hold"))
    last = carry(concluded, april, may).report.last_time
    assert (last.data, last.recommendation) == ("april.csv", "Hold")


def test_a_cutoff_is_tuned_on_its_own_data_alone(run, march, april, tmp_path):
    def is_optimistic(*files):
        notes = json.loads(run(*files, "--json", "-")[1])["notes"]
        return any("optimistic" in note for note in notes)

    review = saved_with(march, cutoffs=(Cutoff(0.3, tuned=True),))
    assert is_optimistic(review, write(tmp_path / "copy.csv", 10))
    assert not is_optimistic(review, april)
    assert is_optimistic(review, april, march, "--period", "")
    assert is_optimistic(review, april, march, "--describe", "March")
    in_april = carry(saved.load(review).choices, march, april)
    assert is_optimistic(saved_with(april, cutoffs=in_april.cutoffs), march)


def test_places_among_the_old_data_are_asked_for_again(march, april):
    old = Choices(Source.of_paths([march]), Roles("actual", truth_file=1, matrix=2))
    assert carry(old, march, april).roles == Roles("actual")


@pytest.mark.parametrize(
    ("chosen", "option"),
    [
        ({"model": "new"}, "--model"),
        ({"sought": "fraud"}, "--positive"),
        ({"labels": LabelRules(score_for="fraud")}, "--score-for"),
        ({"roles": Roles("audit")}, "--actual"),
        ({"roles": Roles(answers=("predicted", "new"))}, "--predicted"),
        ({"roles": Roles(scores=("risk",))}, "--score"),
        ({"roles": Roles(id="invoice")}, "--id"),
        ({"grouping": Grouping("site")}, "--group"),
        ({"grouping": Grouping("region", "east")}, "--reference"),
        ({"design": Design(only=(RowFilter("region", ("east",)),))}, "--only"),
    ],
)
def test_a_choice_that_the_new_data_lacks_has_a_way_on(run, march, april, chosen, option):
    review = saved_with(march, **chosen)
    status, _, errors = run(review, april, "--json", "-")
    assert status == 2
    assert option in errors
    assert run(review, april, "--json", "-", option, "")[0] == 0
    setup = work_out(Reviewer(ask=True), Draft(carry(saved.load(review).choices, march, april)))
    assert setup.has_guesses
    assert setup.review.dataset.rows_used == 120


def test_a_cutoff_goes_with_its_column_of_scores(april):
    choices = Choices(Source.of_paths([april]), Roles(scores=("risk",)), cutoffs=(Cutoff(40),))
    with pytest.raises(Question) as asked:
        Reviewer().review(choices)
    assert asked.value.replies[0].edit.apply(choices).cutoffs == ()


def test_a_cutoff_for_a_model_that_is_gone_is_not_dropped_unasked(run, march, april):
    review = saved_with(march, cutoffs=(Cutoff(0.3, model="march"),))
    status, _, errors = run(review, april, "--json", "-")
    assert status == 2
    assert "A cut-off was set for “march”" in errors
    assert run(review, april, "--json", "-", "--cutoff", "0.3")[0] == 0
