"""Generated inputs: an id, a group of five, a 3% rare truth, a prediction and a six-digit score."""

import compileall
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

FOLDER = Path(tempfile.gettempdir()) / "plainscore-benchmarks"
LABELS = pa.array(["legit", "fraud"])
TAGS = np.array(["topic" + "".join(end) for end in product("abcdefghij", repeat=3)])
BATCH = 1_000_000


def compile_sources():
    """Write the bytecode, as installing does, so that no run pays for compiling."""
    for package in ("core", "gui", "reporting", "resources"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)


def scored(rng, start, rows):
    rare = rng.random(rows) < 0.03
    score = np.round(1 / (1 + np.exp(-rng.normal(np.where(rare, 0.5, -2.5), 1.2))), 6)
    return {
        "id": np.arange(start, start + rows),
        "group": pa.array(["north", "south", "east", "west", "centre"]).take(
            rng.integers(0, 5, rows)
        ),
        "actual": LABELS.take(rare.view(np.int8)),
        "predicted": LABELS.take((score >= 0.5).view(np.int8)),
        "score": score,
    }


def dated(rng, start, rows):
    """Every default has work to do: ids, a year of dates and three spare columns."""
    return scored(rng, start, rows) | {
        "date": np.datetime64("2025-01-01") + rng.integers(0, 365, rows),
        "age": rng.integers(18, 90, rows),
        "amount": rng.lognormal(3, 1, rows).round(2),
    }


def wide(rng, start, rows):
    return scored(rng, start, rows) | {f"f{at}": rng.integers(0, 9, rows) for at in range(2000)}


def labels_only(rng, start, rows):
    return {name: column for name, column in scored(rng, start, rows).items() if name != "score"}


def thousand_classes(rng, _, rows):
    truth = rng.integers(0, 1000, rows)
    return {
        "actual": truth,
        "predicted": np.where(rng.random(rows) < 0.8, truth, rng.integers(0, 1000, rows)),
    }


def _ticks(rng, rows):
    """For the truth and the answers, which of the tags each row has: about three, some rare."""
    chances = 1 / np.arange(5, len(TAGS) + 5)
    drawn = rng.choice(len(TAGS), (5, rows), p=chances / chances.sum())
    is_true = rng.random(drawn.shape) < np.array([[1], [0.7], [0.7], [0.7], [0]])
    is_given = is_true & (rng.random(drawn.shape) < 0.85)
    is_given[-1] = rng.random(rows) < 0.3
    ticks = np.zeros((2, rows, len(TAGS)), np.int8)
    for side, has in zip(ticks, (is_true, is_given), strict=True):
        side[np.nonzero(has)[1], drawn[has]] = 1
    return ticks


def tags_in_a_cell(rng, start, rows):
    truth, said = ([";".join(TAGS[row == 1]) for row in side] for side in _ticks(rng, rows))
    return {
        "id": np.arange(start, start + rows),
        "region": rng.choice(["north", "south", "east", "west"], rows),
        "tags": truth,
        "predicted": said,
    }


def tags_as_columns(rng, _, rows):
    columns = {}
    for role, side in zip(("true", "pred"), _ticks(rng, rows), strict=True):
        columns |= {f"{role}_{tag}": own for tag, own in zip(TAGS, side.T.copy(), strict=True)}
    return columns


def ten_models(rng, _, rows):
    rare = rng.random(rows) < 0.1
    columns = {
        "site": pa.array([f"Site {number}" for number in range(1, 51)]).take(
            rng.integers(0, 50, rows)
        )
    }
    columns["actual"] = LABELS.take(rare.view(np.int8))
    for number, name in enumerate("abcdefghij"):
        columns[f"pred_{name}"] = LABELS.take(
            (rare ^ (rng.random(rows) < 0.04 + 0.003 * number)).view(np.int8)
        )
    return columns


def sampled_patients(rng, _, rows):
    """Training and test rows, sampling weights, and about 17 rows for each patient."""
    patient = rng.integers(0, rows // 17, rows)
    rare = patient % 19 == 0
    score = np.clip(rng.normal(0.25 + 0.4 * rare, 0.17), 0, 1).round(5)
    return {
        "patient_id": patient,
        "split": pa.array(["test", "train"]).take((patient % 5 == 0).view(np.int8)),
        "sample_weight": np.where(score > 0.5, 1, 8),
        "actual": LABELS.take(rare.view(np.int8)),
        "predicted": LABELS.take((score > 0.5).view(np.int8)),
        "score": score,
    }


def generated(kind, rows, suffix=".csv"):
    """Return the path of an input, writing it if it is not there yet."""
    path = FOLDER / f"{kind.__name__}-{rows}{suffix}"
    if path.exists():
        return path
    FOLDER.mkdir(exist_ok=True)
    rng, draft = np.random.default_rng(rows), path.with_stem("draft")
    if suffix == ".xlsx":
        pa.table(kind(rng, 0, rows)).to_pandas().to_excel(draft, index=False)
    else:
        with draft.open("wb") as stream:
            for start in range(0, rows, BATCH):
                table = pa.table(kind(rng, start, min(BATCH, rows - start)))
                stream.write(b"" if start else ",".join(table.column_names).encode() + b"\n")
                arrow_csv.write_csv(
                    table,
                    stream,
                    arrow_csv.WriteOptions(include_header=False, quoting_style="none"),
                )
    return draft.rename(path)
