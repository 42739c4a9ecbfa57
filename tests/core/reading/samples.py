"""One known set of 60 cases, written out in any layout, and short ways to read a review."""

import csv
import io
import random

import openpyxl
import pytest

from core.choices.model import Choices, LabelRules, Roles, Source
from core.notes import Doubt
from core.problems import Problem
from core.review import Reviewer
from reporting.wording.notes import worded

YES_NO = ("yes", "no")
ONE_ZERO = ("1", "0")


def _cases():
    pairs = [(0, 0)] * 12 + [(0, 1)] * 5 + [(1, 0)] * 8 + [(1, 1)] * 35
    # The second model mends three misses and adds one false alarm.
    second = [0] * 15 + [1] * 2 + [0] * 9 + [1] * 34
    rows = [(*pair, other) for pair, other in zip(pairs, second, strict=True)]
    random.Random(4).shuffle(rows)
    return rows


def lines(template, labels=YES_NO):
    """Fill a template once for each case.

    {t} truth, {p} answer, {p2} a second model's answer, {s} and {s2} their scores for the first
    label, {q} 1 - {s}, {c} confidence in the answer, {tn} and {pn} truth and answer as 1 or 0,
    {ok} whether they agree, {i} a count from 0, {id} an id, {x} a feature between 0 and 1,
    {b} a 0/1 feature, {n} a whole number.
    """
    chance = random.Random(7)
    filled = []
    for i, (truth, answer, second) in enumerate(_cases()):
        s, s2 = (
            round(chance.uniform(0.02, 0.48) + 0.5 * (said == 0), 4) for said in (answer, second)
        )
        fields = {
            "t": labels[truth],
            "p": labels[answer],
            "p2": labels[second],
            "tn": 1 - truth,
            "pn": 1 - answer,
        }
        fields |= {
            "s": s,
            "s2": s2,
            "q": round(1 - s, 4),
            "c": round(max(s, 1 - s), 4),
            "ok": truth == answer,
        }
        fields |= {
            "i": i,
            "id": 1000 + 7 * i,
            "x": round(chance.random(), 3),
            "b": chance.randrange(2),
        }
        filled.append(template.format(n=chance.randrange(18, 90), **fields))
    return filled


def table(header, template, labels=YES_NO):
    return "\n".join([*filter(None, [header]), *lines(template, labels)]) + "\n"


def cells(text):
    return list(csv.reader(io.StringIO(text)))


def expected(labels=YES_NO, counts=(12, 5, 8, 35)):
    first, second = labels
    keys = [(first, first), (first, second), (second, first), (second, second)]
    return {key: count for key, count in zip(keys, counts, strict=True) if count}


def expected_second(labels=YES_NO):
    return expected(labels, (15, 2, 9, 34))


def pasted(text, title="pasted", **settings):
    return Source(text=text, title=title, **settings)


def saved(path, content, **settings):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Source(str(path), **settings)


def workbook(sheets, hidden=()):
    """Return an xlsx file's bytes. Each sheet is CSV text, whose numbers are stored as numbers."""

    def typed(cell):
        try:
            return float(cell)
        except ValueError:
            return cell or None

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in cells(text):
            sheet.append([typed(cell) for cell in row])
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def review(*sources, labels=LabelRules(), sought="", **roles):  # noqa: B008
    """Review sources, or texts as if pasted."""
    sources = tuple(pasted(source) if isinstance(source, str) else source for source in sources)
    return Reviewer().review(Choices(sources, Roles(**roles), labels, sought))


def refusal(*sources, **choices):
    with pytest.raises(Problem) as caught:
        review(*sources, **choices)
    return caught.value


def matrix(result, model=0):
    confusion = result.models[model].confusion.whole
    filled = zip(
        confusion.truths.tolist(),
        confusion.answers.tolist(),
        confusion.counts.tolist(),
        strict=True,
    )
    return {
        (confusion.labels[truth], confusion.labels[answer]): count
        for truth, answer, count in filled
        if count
    }


def notes(result):
    return " ".join(str(worded(note)) for note in result.notes)


def doubts(result):
    return " ".join(str(worded(note)) for note in result.notes if isinstance(note, Doubt))


def sought(result):
    index = result.focus.sought_class
    return None if index is None else result.dataset.classes.names[index]


def rows_left_out(result):
    return sorted(row for rows in result.dataset.left_out for row in rows.origin.rows.tolist())
