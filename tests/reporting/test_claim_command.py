"""`plainscore claim`, its words and its page."""

import json

import pypdfium2
import pytest

from core.analysis.claims.region import Extremes
from main import main
from reporting.wording.claim import span
from tests.gui.user import pdf_text

EVERYTHING = (
    "--accuracy 96.1 --recall 92 --ppv 57 --tnr 96.3 --fpr 3.7 --f1 0.70 --npv 99.6 --fnr 8 "
    "--error-rate 3.9 --fdr 43 --alert-rate 8.1 --prevalence 5 --cases 2000 --sought 100 --tp 92"
)


def answer(capsys, options):
    assert main(["claim", *options.split(), "--json", "-"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--accuracy 96 --positive fraud", "none of the “fraud” cases. That is possible if 4% of"),
        ("--sensitivity 0.92", "wrongly flags 100% of the other cases"),
        ("--ppv 90 --cases 1000 --sought 100", "misses 91% of the cases sought"),
        ("--tp 20 --fn 30 --fp 40 --tn 910", "right more often than the model: 95% of the time"),
        ("--accuracy 96 --cases 10", "No whole numbers of cases fit"),
        ("--recall 90 --precision 70 --f1 0.82", "Recall and precision settle F1"),
        ("--accuracy 96 --cases 100 --sought 0", "had none of the cases sought"),
    ],
)
def test_the_headline_suits_the_claim(capsys, options, words):
    assert words in answer(capsys, options)["headline"]


def test_not_defined_is_not_zero(capsys):
    figures = answer(capsys, "--tp 0 --fn 4 --fp 0 --tn 96")["figures"]
    assert figures["precision"] == {"low": None, "high": None}
    assert figures["recall"] == {"low": 0, "high": 0}


def test_limits_are_printed_outwards():
    assert span(Extremes(0.52899, 0.59701)) == "52.8 to 59.8%"
    assert span(Extremes(0.955, 0.965)) == "95.5 to 96.5%"
    assert span(Extremes(0.00012, 0.00031)) == "0.012 to 0.031%"


@pytest.mark.parametrize("options", ["--cases 100", "--recall 90 --sensitivity 80", "--fpr 1"])
def test_no_figure_or_an_unclear_one_is_refused(options):
    with pytest.raises(SystemExit, match="2"):
        main(["claim", *options.split()])


@pytest.mark.parametrize("options", ["--accuracy 96", "--accuracy 96 --cases 10", EVERYTHING])
def test_the_pdf_is_one_tagged_page_and_outputs_can_be_written_again(tmp_path, options):
    pdf = tmp_path / "claim.pdf"
    outputs = ["-o", str(pdf), "--json", str(tmp_path / "claim.json"), "--paper", "letter"]
    for _ in range(2):
        assert main(["claim", *options.split(), "--positive", "<b>late payer</b>", *outputs]) == 0
    with pypdfium2.PdfDocument(pdf) as document:
        assert len(document) == 1
        assert document.is_tagged()
    text = pdf_text(pdf)
    assert text.count("Could you send me the model’s results") == 1
    assert "Questions for the vendor" in text
    assert "<b>late payer</b>" in text
