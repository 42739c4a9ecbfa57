"""File to PDF beside the peers: whole processes, run in turn, median of five. Linux or macOS.

python -m tests.benchmarks.command [--largest ROWS] [--runs N]
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.inputs import (
    FOLDER,
    compile_sources,
    dated,
    generated,
    labels_only,
    scored,
    tags_as_columns,
    tags_in_a_cell,
    ten_models,
    thousand_classes,
    wide,
)

HERE = Path(__file__).parent
PLAINSCORE = HERE.parents[1] / "main.py"
CASES = (
    ("1,000 rows, CSV", scored, 1_000, ".csv", "script"),
    ("100,000 rows, xlsx", scored, 100_000, ".xlsx", "script"),
    ("1 million rows, CSV", scored, 10**6, ".csv", "script"),
    ("10 million rows, CSV", scored, 10**7, ".csv", "script"),
    ("1 million rows with dates and spare columns", dated, 10**6, ".csv", "script"),
    ("10 million rows with dates and spare columns", dated, 10**7, ".csv", "script"),
    ("1,000 rows by 2,000 columns", wide, 1_000, ".csv", "script"),
    ("10 million rows, labels only", labels_only, 10**7, ".csv", "pycm"),
    ("100 million rows, CSV", scored, 10**8, ".csv", None),
    ("2 classes, 100,000 rows", labels_only, 100_000, ".csv", None),
    ("1,000 classes, 100,000 rows", thousand_classes, 100_000, ".csv", None),
    ("1,000 tags in a cell, 100,000 rows", tags_in_a_cell, 100_000, ".csv", None),
    ("1,000 tags as 2,000 columns, 100,000 rows", tags_as_columns, 100_000, ".csv", None),
    ("10 models, 50 groups, 1 million rows", ten_models, 10**6, ".csv", None),
)


def measured(*arguments):
    """Return seconds and peak megabytes.

    A child inherits its parent's peak, so a small process stands between.
    """
    report = "import os, subprocess as s, sys, time; t = time.perf_counter(); "
    report += "_, status, usage = os.wait4(s.Popen(sys.argv[1:], stdout=s.DEVNULL).pid, 0); "
    report += "print(time.perf_counter() - t, usage.ru_maxrss); sys.exit(bool(status))"
    seconds, peak = subprocess.check_output(
        [sys.executable, "-c", report, sys.executable, *arguments]
    ).split()
    return float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--largest", type=int, default=10**8)
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    compile_sources()
    print("| Input | Plainscore | PDF | Peer | Faster by |\n|---|---|---|---|---|")
    for title, kind, rows, suffix, peer in (case for case in CASES if case[2] <= given.largest):
        source, pdf = generated(kind, rows, suffix), FOLDER / "report.pdf"
        commands = [
            (PLAINSCORE, "report", source, "-o", pdf, *["--group", "site"] * (kind is ten_models))
        ]
        commands += [(HERE / f"peer_{peer}.py", source, FOLDER / "peer.pdf")] * bool(peer)
        runs = [[measured(*command) for command in commands] for _ in range(given.runs)]
        medians = [
            [statistics.median(figures) for figures in zip(*each, strict=True)]
            for each in zip(*runs, strict=True)
        ]
        own, *other = (f"{seconds:.2f} s, {peak:,.0f} MB" for seconds, peak in medians)
        beside = f"{peer}: {other[0]} | {medians[1][0] / medians[0][0]:.1f}×" if peer else " | "
        print(f"| {title} | {own} | {pdf.stat().st_size / 1e3:.0f} kB | {beside} |", flush=True)


if __name__ == "__main__":
    main()
