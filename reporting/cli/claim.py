"""`plainscore claim`: from quoted figures to what follows from them."""

import argparse
import sys
from pathlib import Path

from core.analysis.claims.check import check_claim
from core.analysis.claims.figures import CASES, COUNTS, RATIOS, SHARES, QuotedClaim, QuotedShare
from core.choices.model import Paper
from core.names import typed_numbers
from core.names.printed_shares import printed_share
from core.output import write_whole
from core.text import tidy
from reporting.cli.command import OutputFiles, check_outputs, json_bytes
from reporting.cli.flags import advising
from reporting.cli.options import STANDARD_OUTPUT
from reporting.exports.claim import claim_result
from reporting.pdf.writer import render
from reporting.sections.claim import claim_document
from reporting.wording.claim import ClaimTeller, span


class _Once(argparse.Action):
    """A figure given twice, perhaps under two names, must not silently lose one value."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        if getattr(namespace, self.dest) not in (None, values):
            parser.error(f"{option_string} gives a second value for {self.option_strings[0]}")
        setattr(namespace, self.dest, values)


def _flags(ratio: QuotedShare) -> list[str]:
    names = (ratio.key, ratio.name, *ratio.other_names)
    flags = (f"--{name.lower().replace('_', '-').replace(' ', '-')}" for name in names)
    return list(dict.fromkeys(flags))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "plainscore claim",
        usage="%(prog)s FIGURE... [-o OUT.pdf] [--json OUT.json]",
        description="Say what follows from quoted figures, such as: --accuracy 96% --cases 2000",
    )
    add = parser.add_argument
    add("-o", "--output", type=Path, metavar="OUT.pdf", help="write the one-page PDF")
    add("--json", metavar="OUT.json", help="write the limits as JSON; - for standard output")
    add("--positive", default="", metavar="LABEL", help="what the model looks for, such as fraud")
    own_share = advising(typed_numbers.prevalence)
    add("--own-share", type=own_share, metavar="SHARE", help="the share sought in your own use")
    add("--paper", type=str.lower, choices=[paper.value for paper in Paper])
    add = parser.add_argument_group("shares, as printed: 96%, 96, 0.96 or '>99%'").add_argument
    for ratio in SHARES:
        share = advising(printed_share)
        add(*_flags(ratio), dest=ratio.key, type=share, action=_Once, metavar="SHARE")
    add = parser.add_argument_group("counts").add_argument
    for count in COUNTS:
        whole = advising(typed_numbers.volume if count is CASES else typed_numbers.whole)
        add(f"--{count.key}", type=whole, action=_Once, metavar="N", help=count.name.lower())
    return parser


def run(arguments: list[str]) -> None:
    """Raises Problem, or exits with a message when the arguments are not valid."""
    parser = _parser()
    options = parser.parse_args(arguments)
    typed = {key: value for key, value in vars(options).items() if value is not None}
    claim = QuotedClaim(
        {ratio: typed[ratio.key] for ratio in SHARES if ratio.key in typed},
        {count: typed[count.key] for count in COUNTS if count.key in typed},
    )
    if not claim.about_the_model:
        parser.error("give at least one figure about the model, such as --accuracy 96%")
    json_path = None if options.json in (None, STANDARD_OUTPUT) else Path(options.json)
    outputs = OutputFiles(options.output, json_path, slides=None)
    check_outputs(outputs, inputs=[])

    teller = ClaimTeller(check_claim(claim), tidy(options.positive))
    result = json_bytes(claim_result(teller, options.own_share))
    if outputs.pdf:
        pdf = render(claim_document(teller, options.own_share, options.paper == Paper.LETTER))
        if pdf.warning:
            print(pdf.warning, file=sys.stderr)
        write_whole(outputs.pdf, pdf.content, inputs=[])
    if outputs.json:
        write_whole(outputs.json, result, inputs=[])
    if options.json == STANDARD_OUTPUT:
        sys.stdout.buffer.write(result)
        return
    _print_summary(teller, options.own_share)
    for path in outputs.paths:
        print(f"Wrote {path}")


def _print_summary(teller: ClaimTeller, own_share: float | None) -> None:
    print(f"As given: {teller.as_given}.", teller.headline(), sep="\n")
    if not teller.checked.clash:
        print("Limits, not likely ranges:")
        for ratio in RATIOS:
            print(f"  {ratio.name}: {span(teller.checked.limits.get(ratio), ratio)}")
    if own_share and (words := teller.in_your_use(own_share)):
        print(words)
    print("Ask:", *teller.questions(), sep="\n  ")
