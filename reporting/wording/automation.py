"""What can be left to the model, in words."""

import math
from dataclasses import dataclass

from core.analysis.automation.outlook import (
    USUAL_ACCURACY,
    ByConfidence,
    Triage,
    Unreadable,
)
from core.analysis.evaluation import Evaluation
from core.design.unchecked import WITHOUT_TRUTH
from core.review import Review
from core.stats.ladder import AccuracyLadder, Rung, Telling
from core.stats.rates import Estimate
from core.text import Estimated, agree, amount, counted, listed, number, quoted
from reporting.document import Headline
from reporting.wording.class_words import Members
from reporting.wording.estimates import share_range
from reporting.wording.numbers import cutoff_text, exact, percent
from reporting.wording.real_use import how_common
from reporting.wording.short_names import short_names
from reporting.wording.voice import Voice

TITLE = "What can we automate?"
NEEDS_CONFIDENCE = Headline(
    "No column is known to say how sure the model is.",
    "To tell what can be left to it, choose the column with its confidence in each answer on "
    "Plainscore’s Data page, or ask for one.",
)
NOT_WITH_TAGS = Headline(
    "With several tags, Plainscore does not work out what can be left to the model.",
    "One confidence cannot speak for all of a case’s tags. To ask it of one tag, review a file "
    "with that tag’s own truth and score.",
)
_MOST_CLASSES_NAMED = 4
_MANY_UNJUDGED = 0.1
_OF_CONFIDENCE = {
    Telling.NO_SIGN: "There is no sign that it is right more often when it is more confident.",
    Telling.WORSE: "It is right less often when it is more confident: check what the column means.",
    Telling.ALL_ALIKE: "Its confidence never varies, so it says nothing about being right.",
}
_OF_SCORES = {
    Telling.NO_SIGN: "There is no sign that its scores tell the two classes apart.",
    Telling.WORSE: "Its scores seem to point the wrong way.",
    Telling.ALL_ALIKE: "Its score never varies, so it says nothing about being right.",
}


def unreadable(outlook: Unreadable) -> Headline:
    return Headline("The model’s confidence could not be read.", outlook.problem)


def wanted_text(wanted: float) -> str:
    return f"{amount(100 * wanted, 8)}%"


@dataclass(frozen=True)
class Handover:
    """One model's outlook at one accuracy, with the user's words for it."""

    voice: Voice
    outlook: ByConfidence | Triage
    wanted: float
    class_names: tuple[str, ...]

    @staticmethod
    def of(review: Review) -> "Handover | None":
        outlook = review.outlook
        if outlook is None or isinstance(outlook, Unreadable):
            return None
        wanted = review.choices.automate or USUAL_ACCURACY
        return Handover(Voice.of(review), outlook, wanted, tuple(review.dataset.classes.names))

    @property
    def share(self) -> Estimate | None:
        return self.outlook.share_at(self.wanted)

    @property
    def short(self) -> str:
        if share := self.share:
            return f"{percent(share.value or 0, 0)} could be automated"
        if reached := len(self.classes_reached):
            return f"{counted(reached, 'class', 'classes')} to automate"
        return "None can be automated"

    @property
    def classes_reached(self) -> dict[int, Rung]:
        if isinstance(self.outlook, Triage):
            return {}
        rungs = {at: ladder.reach(self.wanted) for at, ladder in self.outlook.by_answer.items()}
        reached = [(at, rung) for at, rung in rungs.items() if rung]
        return dict(sorted(reached, key=lambda each: -(each[1].share.value or 0)))

    @property
    def labels(self) -> tuple[str, ...]:
        """Of the file's classes, which a cut-off may have merged in the matrix."""
        better = {words.name: words.label for words in self.voice.class_words}
        return short_names(tuple(better.get(name, name) for name in self.class_names))

    def headline(self) -> Headline:
        if isinstance(self.outlook, Triage):
            detail = self._both_ends(self.outlook)
        else:
            detail = self._the_surest(self.outlook)
        sentences = [self._why_recent(), self._real_mix(), *detail, self._doubt(), self._unjudged()]
        return Headline(self._claim(), " ".join(filter(None, sentences)))

    @property
    def _recent(self) -> str:
        """Name the latest periods, if the others do not count."""
        periods = self.outlook.grounds.recent
        ends = dict.fromkeys(period.in_sentence for period in (*periods[:1], *periods[-1:]))
        return " to ".join(ends)

    def _why_recent(self) -> str:
        if not self._recent:
            return ""
        return "Its surer answers used to be right more often, so earlier periods are not counted."

    def _real_mix(self) -> str:
        mix = self.outlook.grounds.mix
        if mix is None:
            return ""
        return f"The counts are as if {how_common(mix.share, self.voice)}."

    def _unjudged(self) -> str:
        """Rows are often checked by their confidence, so those without a truth may be unlike."""
        cases = self.outlook.grounds.predictions.cases
        lacking = sum(
            len(rows.origin.rows) for rows in cases.left_out if rows.cause.reason in WITHOUT_TRUTH
        )
        if lacking < _MANY_UNJUDGED * len(cases.frame):
            return ""
        return (
            f"This leaves out {counted(lacking, 'row', 'rows')} with no truth, and holds only if "
            "the rows checked were not picked by how sure the model was."
        )

    def _claim(self) -> str:
        voice = self.voice
        start = f"At {wanted_text(self.wanted)} right"
        if self.outlook.grounds.mix:
            start += " in real use"
        if self._recent:
            start += f", going by {self._recent}"
        share = self.share
        if share is None:
            if self.classes_reached:
                return f"{start}, only some classes can be left to {voice.model}."
            return f"{start}, none of the {voice.noun.many} can be left to {voice.model}."
        if share.value == 1:
            return f"{start}, {voice.model} can take all the {voice.noun.many}."
        taken = f"{percent(share.value or 0, 0)} of the {voice.noun.many}"
        return f"{start}, {voice.model} can take {taken}; {self._workload(share)} to a person."

    def _workload(self, share: Estimate) -> str:
        if volume := self.voice.scenario.volume:
            monthly = round(volume * (1 - (share.value or 0)))
            if not monthly:
                return "less than one a month goes"
            return f"{monthly:,} a month {agree(monthly, 'goes', 'go')}"
        rest = self.count(share.whole - share.part)
        return f"{number(rest)} of {share.whole:,} {agree(rest, 'goes', 'go')}"

    def count(self, cases: int) -> int:
        """Mark a count that comes from weights, so that it is printed as an estimate."""
        is_estimated = self.outlook.grounds.mix or self.voice.card.confusion.is_estimated
        return Estimated(cases) if is_estimated else cases

    def _doubt(self) -> str:
        if self.share and self.share.value == 1:
            return ""
        by_score = isinstance(self.outlook, Triage) and self.outlook.score
        if isinstance(self.outlook, ByConfidence) and not self.outlook.ladder.rungs:
            return ""
        return (_OF_SCORES if by_score else _OF_CONFIDENCE).get(self.outlook.telling, "")

    def level(self, rung: Rung) -> str:
        """Write "0.85 or more"."""
        if words := self.outlook.words:
            word = quoted(words[rung.level])
            return word if rung.level == max(words) else f"{word} or above"
        is_share = 0 < rung.level < 1
        return f"{cutoff_text(rung.level) if is_share else exact(rung.level)} or more"

    def _the_surest(self, outlook: ByConfidence) -> list[str]:
        rung = outlook.ladder.reach(self.wanted)
        if rung is None:
            return [self._why_none(outlook.ladder)]
        accuracy = rung.accuracy
        sign = "confidence" if outlook.column else "score for its own answer"
        mistakes = self.count(rung.mistakes)
        remain = f"{counted(mistakes, 'mistake', 'mistakes')} would go unchecked"
        return [
            f"Accept its answer when its {sign} is {self.level(rung)}.",
            f"That is {number(self.count(accuracy.whole))} of all {rung.share.whole:,}, "
            "and it is right on "
            f"{percent(accuracy.value or 0)} of them (likely {share_range(accuracy)})"
            + (f": {remain}." if mistakes else "."),
            self._never_taken(outlook.ladder),
        ]

    def _never_taken(self, ladder: AccuracyLadder) -> str:
        most = ladder.rungs[-1].share
        left = self.count(most.whole - most.part)
        if not left:
            return ""
        return f"The rest include {number(left)} for which it gives no class or no confidence."

    def _why_none(self, ladder: AccuracyLadder) -> str:
        if not ladder.rungs:
            return "None of its answers comes with a confidence."
        best = math.floor(100 * ladder.most_promised)
        if ladder.seems_to_reach(self.wanted):
            reason = "Its surest answers reach that here, but are too few to promise it."
        else:
            reason = "Taken together, even its surest answers fall short of that."
        return (
            f"{reason} The most that can be promised overall is {best}%." if best >= 50 else reason
        )

    def which_classes(self) -> str:
        assert isinstance(self.outlook, ByConfidence)
        reached = self.classes_reached
        labels = self.labels
        whole = [quoted(labels[at]) for at, rung in reached.items() if rung.share.value == 1]
        part = [quoted(labels[at]) for at, rung in reached.items() if rung.share.value != 1]
        if not reached:
            return f"Taken one at a time, no class is sure to be {wanted_text(self.wanted)} right."
        sentences = []
        if whole:
            names = listed(whole, _MOST_CLASSES_NAMED, "or")
            sentences.append(f"It can be left alone whenever it says {names}.")
        if part:
            names = listed(part, _MOST_CLASSES_NAMED, "or")
            sentences.append(f"When it says {names}, its surer answers can be left to it.")
        return " ".join(sentences)

    def other_classes(self) -> str:
        """Tell those that need more cases from those that fall short."""
        assert isinstance(self.outlook, ByConfidence)
        reached, labels = self.classes_reached, self.labels
        unproven: list[str] = []
        short: list[str] = []
        for answer, ladder in self.outlook.by_answer.items():
            if answer not in reached:
                names = unproven if ladder.seems_to_reach(self.wanted) else short
                names.append(quoted(labels[answer]))
        sentences = []
        if unproven:
            sentences.append(
                f"For {listed(unproven, _MOST_CLASSES_NAMED)}, its surest answers are right often "
                "enough here, but are too few to promise it."
            )
        if short:
            sentences.append(f"Here it falls short for {listed(short, _MOST_CLASSES_NAMED)}.")
        return " ".join(sentences)

    def those_sought(self, triage: Triage) -> Members:
        for words in self.voice.class_words:
            if words.members and words.name == self.class_names[triage.sought]:
                return words.members
        return Members.that_are(quoted(self.labels[triage.sought]))

    def misses(self, triage: Triage) -> str:
        cleared = triage.to_clear.reach(self.wanted)
        those = self.those_sought(triage).those
        if cleared is None:
            return f"It can safely clear none, so it misses none of {those}."
        size = self.voice.cases(self.count(cleared.share.part))
        missed = number(self.count(cleared.mistakes)) if cleared.mistakes else "none"
        total = number(triage.everyone.part)
        return f"It clears {size}, and so misses {missed} of {those} ({total} in all)."

    def _both_ends(self, triage: Triage) -> list[str]:
        flagged = triage.to_flag.reach(self.wanted)
        if self.share is None:
            return ["This file does not show that it can clear or flag any of them so safely."]
        sentences = [self.misses(triage)]
        if flagged:
            size = self.voice.cases(self.count(flagged.share.part))
            alarms = counted(self.count(flagged.mistakes), "false alarm", "false alarms")
            sentences.append(
                f"It flags {size}, with {alarms if flagged.mistakes else 'no false alarm'}."
            )
        else:
            sentences.append("It is not shown to be safe to flag any without a person.")
        return sentences

    def end_rule(self, triage: Triage, rung: Rung, flags: bool) -> str:
        """Say which cases fall at one end."""
        if triage.score is None:
            return f"confidence {self.level(rung)}"
        name = "score"
        if triage.score.is_derived:
            name = f"chance of {quoted(self.labels[triage.score.points_to])}"
        if not triage.is_low_end(flags):
            return f"{name} {self.level(rung)}"
        if math.isinf(rung.level):
            return f"any {name}"
        return f"{name} under {cutoff_text(-rung.level)}"

    def small_print(self) -> str:
        wanted = wanted_text(self.wanted)
        if isinstance(self.outlook, Triage):
            slack = wanted_text(round(1 - self.wanted, 10))
            promise = (
                f"Going by the likely ranges, each end is at least {wanted} right and takes in at "
                f"most {slack} of the other class, so a rare class cannot be cleared away."
            )
        else:
            promise = (
                f"A share counts only if its whole likely range is at or above {wanted}. As many "
                "levels are tried, one of them must also pass with room to spare."
            )
        card = self.voice.card
        if isinstance(card, Evaluation) and card.merges_classes:
            promise += " The figures are for its own answers among all the classes, at no cut-off."
        period = self._recent or self.voice.period
        basis = f"those of {period}" if period else "these"
        mix = "at the share given for real use" if self.outlook.grounds.mix else "in the same mix"
        return (
            f"{promise} This holds for new {self.voice.noun.many} like {basis}, {mix}. "
            "A blank or unsure answer, or one with no confidence or score, goes to a person, "
            "whose own mistakes are not counted."
        )
