"""Plainscore's entry point: arguments and dispatch. Each command imports only what it needs."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path

_REFUSED = 2  # the status that argparse gives too
_INTERRUPTED = 130


def _report(arguments: list[str]) -> None:
    from reporting import typeface
    from reporting.cli.options import parse_options

    options = parse_options(arguments)
    if options.wants_pdf:
        typeface.unpacking()  # goes on in the background during the slow imports
    from reporting.cli.command import run

    run(options)


def _claim(arguments: list[str]) -> None:
    from reporting.cli.claim import run

    run(arguments)


def _sample(arguments: list[str]) -> None:
    from reporting.cli.sample import run

    run(arguments)


_VERBS = {"report": _report, "claim": _claim, "sample": _sample}


def _command(verb: Callable[[list[str]], None], arguments: list[str]) -> int:
    from core.problems import Problem

    try:
        verb(arguments)
    except Problem as problem:
        print(problem, file=sys.stderr)
        if problem.option:
            print(f"Use {problem.option}.", file=sys.stderr)
        return _REFUSED
    except MemoryError:
        print(
            "This computer has too little memory for the file. Use a random sample of its rows.",
            file=sys.stderr,
        )
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _window(arguments: list[str]) -> int:
    """Start unpacking the typeface, and check the system, before Qt is imported."""
    from reporting import typeface

    typeface.unpacking()
    files = []
    if arguments:
        from reporting.cli.arguments import parse_files

        files = parse_files(arguments)
    from gui.shell.preflight import obstacle

    if message := obstacle():
        print(message, file=sys.stderr)
        print("Without a window, `plainscore report FILE` writes the same PDF.", file=sys.stderr)
        return 2
    from gui.shell.application import run

    return run(files)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Installed, the packages live under `plainscore`, so as not to collide with another project's.
    root = str(Path(__file__).resolve().parent)
    if root not in sys.path:
        sys.path.insert(0, root)
    from reporting.cli.streams import prepare_streams

    prepare_streams()
    if arguments and arguments[0] in _VERBS:
        return _command(_VERBS[arguments[0]], arguments[1:])
    return _window(arguments)


def tune_process() -> None:
    """Spare the libraries work and memory that Plainscore has no use for."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The system's allocator holds on to a tenth less memory at the peak.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    gc.set_threshold(200_000, 20, 100)


def launch() -> None:
    """Run as a process of its own, skipping the slow tear-down: every output is on disk by then."""
    tune_process()
    status = main()
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(status)


if __name__ == "__main__":
    launch()
