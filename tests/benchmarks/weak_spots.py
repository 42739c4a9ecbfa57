"""The search for weak spots: its CPU time beside Error Analysis's, and how often it is right.

python -m tests.benchmarks.weak_spots speed [PYTHON_WITH_ERRORANALYSIS]
python -m tests.benchmarks.weak_spots chance [FILES]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from core.choices.model import Source
from core.review import Reviewer
from tests.core.figures import spotted

RUNS = 5
SHAPES = (
    (100_000, 12, "csv"),
    (1_000_000, 12, "csv"),
    (10_000_000, 4, "parquet"),
    (20_000, 2_000, "parquet"),
)
PEER = Path(__file__).with_name("peer_error_analysis.py")


def write(path, rows, columns):
    random = np.random.default_rng(0)
    frame = spotted.planted(random, rows)
    for number in range(columns - 4):
        is_category = number % 2 and number < 8
        values = random.choice(list("pqrstu"), rows) if is_category else random.normal(size=rows)
        frame = frame.assign(**{f"x{number}": values if is_category else values.round(3)})
        frame = frame if number % 90 else frame.copy()  # pandas warns of many small blocks
    if path.suffix == ".csv":
        frame.to_csv(path, index=False)
    else:
        frame.to_parquet(path)
    return spotted.choices_for(frame, Source(str(path)))


def our_time(choices):
    """Return the time to read, bin and screen the columns, and that to search them."""
    review = Reviewer().review(choices)
    start = time.process_time()
    review.candidates(review.focus)
    read = time.process_time()
    assert review.weak_spots.spots
    return read - start, time.process_time() - read


def speed(peer_python=None):
    for rows, columns, kind in SHAPES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / f"cases.{kind}"
            choices = write(path, rows, columns)
            times = [our_time(choices) for _ in range(RUNS)]
            reading, ours = map(statistics.median, zip(*times, strict=True))
            line = f"{rows:,} by {columns:,}, {kind}: reading {reading:.2f} s, search {ours:.3f} s"
            if peer_python and kind == "csv":
                command = [peer_python, PEER, path, str(RUNS)]
                theirs = float(subprocess.check_output(command).split()[-1])
                line += f"; Error Analysis {theirs:.2f} s; {theirs / ours:.1f} times as long"
                line += f" as the search, and {theirs / (reading + ours):.1f} with the reading"
            print(line, flush=True)


def chance(files="200"):
    randoms = [np.random.default_rng(seed) for seed in range(int(files))]
    for make in spotted.NOISE:
        found = sum(bool(spotted.reviewed(make(each, 3_000)).weak_spots.spots) for each in randoms)
        print(f"{make.__name__}: a spot in {found} of {files}", flush=True)
    for usual in (0.1, 0.05):
        found = sum(spotted.finds_the_spot(spotted.planted(each, usual=usual)) for each in randoms)
        print(f"planted, {usual:.0%} errors elsewhere: found in {found} of {files}", flush=True)


if __name__ == "__main__":
    {"speed": speed, "chance": chance}[sys.argv[1]](*sys.argv[2:])
