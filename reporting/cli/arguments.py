"""The window's arguments: the files to open. The report command's are in `options`."""

import argparse
from pathlib import Path

from core import VERSION
from reporting.cli.wildcards import expanded


def parse_files(arguments: list[str]) -> list[Path]:
    parser = argparse.ArgumentParser(
        "plainscore",
        description=(
            "Open the Plainscore window, which explains a classifier's results in plain language."
        ),
        epilog="Without a window: plainscore report, claim or sample, each with --help",
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="predictions, or a saved review"
    )
    parser.add_argument("--version", action="version", version=f"Plainscore {VERSION}")
    return expanded(parser.parse_args(arguments).files)
