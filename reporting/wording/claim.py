"""The sentences about a claim that came without a file."""

import math
from dataclasses import dataclass
from decimal import Decimal

from core.analysis.claims.check import CheckedClaim, ClaimClash
from core.analysis.claims.figures import (
    ACCURACY,
    AUC,
    CASES,
    F1,
    FALSE_POSITIVE_RATE,
    FOUR_COUNTS,
    PRECISION,
    PREVALENCE,
    RECALL,
    SOUGHT,
    SPECIFICITY,
    Quoted,
    QuotedCount,
    QuotedRatio,
    QuotedShare,
)
from core.analysis.claims.region import Extremes
from core.analysis.claims.worst import JUDGED_BY
from core.names.printed_shares import PrintedShare
from core.stats.binary import Binary
from core.text import counted, listed, quoted
from reporting.document import Headline, Paragraph
from reporting.wording.estimates import NOT_DEFINED
from reporting.wording.numbers import percent, rounded_percent

INVITATION = (
    Headline(
        "Type the figures that you were given.",
        "One is enough to start. You will see what follows from them, what is still unknown, "
        "and what to ask.",
    ),
    Paragraph(
        "Type each just as it was printed, such as 96%, 0.96 or over 99%. "
        "The digits matter: 96% stands for anything from 95.5 to 96.5%.",
        quiet=True,
    ),
    Paragraph("AUC, balanced accuracy, F1 and others are under “More”.", quiet=True),
)
LIMITS_NOTE = (
    "These are limits, not likely ranges. Each figure is taken as true, rounded as printed, and "
    "from one test of a yes-or-no answer. On other cases the model may do better or worse."
)
_ABOUT_AUC = (
    "An AUC says how well the model ranks the cases, not which it flags: that depends on the "
    "cut-off. "
)
NO_PERCENTAGES = (F1, AUC)  # they count no cases, and are printed from 0 to 1
_FEW_SOUGHT = 30
_FLOAT_NOISE = 9  # decimals
_MOST_DECIMALS = 4
_COUNT_WORDS = {
    CASES: ("case", "cases"),
    SOUGHT: ("sought", "sought"),
    FOUR_COUNTS[2]: ("false alarm", "false alarms"),
}


def span(limits: Extremes | None, ratio: QuotedRatio | None = None) -> str:
    """Write "52.8 to 59.8%". Limits are rounded outwards, so that they stay true."""
    if limits is None:
        return NOT_DEFINED
    is_exact = math.isclose(limits.low, limits.high, rel_tol=1e-12)
    if ratio in NO_PERCENTAGES:
        return f"{limits.low:.2f}" if is_exact else _in_steps(limits, 3, 0)
    if is_exact:
        return plain_percent(limits.low)
    decimals = 1
    while decimals < _MOST_DECIMALS and min(limits.high, 1 - limits.low) < 10 ** -(decimals + 1):
        decimals += 1
    return f"{_in_steps(limits, decimals + 2, 2)}%"


def _in_steps(limits: Extremes, decimals: int, shift: int) -> str:
    """Round outwards, and then move the decimal point `shift` places to the right."""
    steps = 10**decimals
    low = math.floor(round(limits.low * steps, _FLOAT_NOISE))
    high = math.ceil(round(limits.high * steps, _FLOAT_NOISE))
    first, second = (Decimal(end).scaleb(shift - decimals).normalize() for end in (low, high))
    return f"{first:f} to {second:f}"


def plain_percent(share: float) -> str:
    return f"{rounded_percent(share, 2 if share < 0.01 else 1).normalize():f}%"


def as_printed(figure: QuotedShare, share: PrintedShare) -> str:
    return share.plain_text if figure in NO_PERCENTAGES else share.text


def _noun(figure: QuotedShare) -> str:
    return figure.name if figure.name.isupper() else figure.name.lower()


@dataclass(frozen=True)
class ClaimTeller:
    checked: CheckedClaim
    label: str = ""  # of the class sought

    @property
    def those(self) -> str:
        return f"the {quoted(self.label)} cases" if self.label else "the cases sought"

    @property
    def _sought(self) -> str:
        """After "are"."""
        return quoted(self.label) if self.label else "of the kind sought"

    def figure(self, figure: Quoted) -> str:
        claim = self.checked.claim
        if not isinstance(figure, QuotedCount):
            return f"{_noun(figure)} {as_printed(figure, claim.shares[figure])}"
        word = figure.name.lower()
        return counted(claim.counts[figure], *_COUNT_WORDS.get(figure, (word, word)))

    @property
    def as_given(self) -> str:
        return ", ".join(map(self.figure, self.checked.claim.figures))

    def question(self, ratio: QuotedRatio) -> str:
        return {
            ACCURACY: "How often is it right?",
            RECALL: f"Does it find {self.those}?",
            PRECISION: "When it flags a case, is it right?",
            SPECIFICITY: "Does it leave the others alone?",
            F1: "Are recall and precision both high?",
            PREVALENCE: "How many in the test were sought?",
        }[ratio]

    def standing(self, ratio: QuotedRatio) -> str:
        if share := self.checked.claim.shares.get(ratio):
            return f"given as {as_printed(ratio, share)}"
        if ratio not in self.checked.limits:
            return "no case to measure it on"
        return "still unknown" if self.checked.leaves_open(ratio) else "follows"

    def headline(self) -> Headline:
        checked = self.checked
        if checked.clash:
            return Headline("These figures cannot all be true.", self._clash(checked.clash))
        unknown = [_noun(ratio) for ratio in JUDGED_BY if checked.leaves_open(ratio)]
        if not unknown:
            return Headline(self._what_follows(), self._beside_the_shortcut())
        left_open = f"The claim does not settle {listed(unknown, last='or')}."
        if not checked.worst:
            return Headline(left_open)
        given = checked.claim.about_the_model
        fits = "These figures fit"
        if len(given) == 1 and not isinstance(only := given[0], QuotedCount):
            fits = f"{only.name} of {as_printed(only, checked.claim.shares[only])} fits"
        share = plain_percent(checked.worst.prevalence.value)
        condition = ""
        share_limits = checked.limits[PREVALENCE]
        if given == [AUC]:
            condition = _ABOUT_AUC
        elif PREVALENCE not in checked.claim.shares and share_limits.low < share_limits.high:
            condition = f"That is possible if {share} of the cases tested were {self._sought}. "
        return Headline(
            f"{fits} a model that {self._failing(checked.worst)}.",
            f"{condition}{left_open}",
        )

    def _failing(self, worst: Binary) -> str:
        """Name the weakest side of the worst model."""
        if not worst.true_positives:
            return f"finds none of {self.those}"
        missed = worst.false_negatives / worst.positives
        wrong_flags = worst.false_positives / worst.flagged
        others_flagged = worst.false_positives / worst.negatives
        if missed >= max(wrong_flags, others_flagged):
            return f"misses {percent(missed, 0)} of {self.those}"
        if wrong_flags >= others_flagged:
            return f"gets {percent(wrong_flags, 0)} of its flags wrong"
        return f"wrongly flags {percent(others_flagged, 0)} of the other cases"

    def _level(self, ratio: QuotedRatio) -> str:
        share = self.checked.claim.shares.get(ratio)
        return share.text if share else span(self.checked.limits[ratio])

    def _what_follows(self) -> str:
        limits = self.checked.limits
        if RECALL not in limits:
            return f"The test had none of {self.those}, so it cannot show that any are found."
        if not limits[RECALL].high:
            return f"If the claim is true, the model finds none of {self.those}."
        return (
            f"If the claim is true, the model finds {self._level(RECALL)} of {self.those}, "
            f"and {self._level(PRECISION)} of its flags are right."
        )

    def _beside_the_shortcut(self) -> str:
        limits = self.checked.limits
        share = limits[PREVALENCE]
        if share.low > 0.5:
            shortcut, right = "Flagging everything", share
        else:
            shortcut, right = "Never flagging anything", Extremes(1 - share.high, 1 - share.low)
        if right.low > limits[ACCURACY].high + 10**-_FLOAT_NOISE:
            return (
                f"{shortcut} would be right more often than the model: {span(right)} of the time."
            )
        return (
            f"It is right {self._level(ACCURACY)} of the time. "
            f"{shortcut} would be right {span(right)} of the time."
        )

    def _clash(self, clash: ClaimClash) -> str:
        figures = listed(map(self.figure, clash.figures), most=len(clash.figures))
        if len(clash.figures) == 1:
            return f"No test can have {figures}."
        reason = ""
        if clash.needs_whole_counts:
            reason = " No whole numbers of cases fit, if the counts are exact."
        elif set(clash.figures) in (
            {ACCURACY, RECALL, SPECIFICITY},
            {ACCURACY, RECALL, FALSE_POSITIVE_RATE},
        ):
            reason = " Accuracy always lies between recall and specificity."
        elif set(clash.figures) == {F1, RECALL, PRECISION}:
            reason = " Recall and precision settle F1."
        elif AUC in clash.figures:
            reason = " No cut-off on scores with that AUC could give the rest."
        return (
            f"No one test gives {figures} together.{reason} The figures may come from different "
            "tests or cut-offs, be averages over classes, or be mistyped."
        )

    def worst_title(self, worst: Binary) -> str:
        if self.checked.cases:
            return "The worst model that fits"
        return f"The worst model that fits, if {worst.total:,} cases were tested"

    def in_your_use(self, share: float) -> Paragraph | None:
        precision = self.checked.precision_at(share)
        if precision is None:
            return None
        if precision.low < 0.01 and precision.high > 0.99:
            return Paragraph(
                "That takes both recall and specificity, or precision and the test’s share sought.",
                "The claim does not say what precision you would get.",
            )
        return Paragraph(
            "This assumes that recall and specificity stay as they were in the test.",
            f"If {plain_percent(share)} of your cases are {self._sought}, "
            f"{span(precision)} of its flags would be right.",
        )

    def questions(self) -> list[str]:
        """The weightiest first."""
        checked = self.checked
        asked = []
        if checked.clash:
            asked.append("Do all these figures come from one test, at one cut-off?")
        if AUC in checked.claim.shares and checked.leaves_open(RECALL):
            asked.append("Which cut-off would we use, and what are recall and precision there?")
        if any(count not in checked.claim.counts for count in FOUR_COUNTS):
            asked.append(
                f"How many of {self.those} did it find, how many did it miss, "
                "and how many false alarms did it raise?"
            )
        if checked.cases is None and CASES not in checked.claim.counts:
            asked.append(f"How many cases were tested, and how many were {self._sought}?")
        elif checked.cases and checked.leaves_open(PREVALENCE):
            asked.append(f"How many of the cases tested were {self._sought}?")
        elif checked.cases and round(checked.limits[PREVALENCE].high * checked.cases) < _FEW_SOUGHT:
            asked.append(
                f"The test had fewer than {_FEW_SOUGHT} of {self.those}, so chance weighs heavily. "
                "Is there a larger test?"
            )
        return [
            *asked,
            "Were the test cases kept out of training and tuning, and are they like ours?",
            "Who decided what was true, and did they check the cases that were not flagged?",
        ]
