"""The verdict: a headline with this file's counts, then what accuracy is worth here."""

from collections.abc import Callable

from core.analysis.evaluation import Evaluation
from core.analysis.verdict import Verdict, barely_beats_guessing
from core.design.worth_notes import RandomCheckAssumed
from reporting.document import Headline
from reporting.sections.verdict import with_skill, without_skill
from reporting.sections.verdict.by_grades import by_distance, is_told_by_distance
from reporting.sections.verdict.by_ranking import by_ranking, cutoff_hides_ranking
from reporting.sections.verdict.words import VerdictWords
from reporting.task_views import view_of
from reporting.wording.cutoff import cutoff_sentence
from reporting.wording.numbers import cutoff_text, decimal
from reporting.wording.periods import dated
from reporting.wording.phrases import unseen_misses
from reporting.wording.ranking import beats_guessing
from reporting.wording.unsure import both_halves, weakest_answered
from reporting.wording.voice import Voice

_WORDING: dict[Verdict, Callable[[Evaluation, Voice], VerdictWords]] = {
    Verdict.ONE_CLASS: without_skill.one_class,
    Verdict.ONE_ANSWER: without_skill.one_answer,
    Verdict.WORSE_THAN_CHANCE: without_skill.worse_than_chance,
    Verdict.NO_EVIDENCE: without_skill.no_evidence,
    Verdict.PERFECT: with_skill.perfect,
    Verdict.BELOW_SHORTCUT: with_skill.below_shortcut,
    Verdict.MOSTLY_WRONG: with_skill.mostly_wrong,
    Verdict.FLATTERS: with_skill.flatters,
    Verdict.CONSISTENT: with_skill.consistent,
}
_BEATS_GUESSING = {
    Verdict.BELOW_SHORTCUT,
    Verdict.MOSTLY_WRONG,
    Verdict.FLATTERS,
    Verdict.CONSISTENT,
}
_A_CUTOFF_CAN_CAUSE = {
    Verdict.ONE_ANSWER,
    Verdict.NO_EVIDENCE,
    Verdict.BELOW_SHORTCUT,
    Verdict.FLATTERS,
}
_RANKS_WELL = 0.75


def verdict(model: Evaluation, voice: Voice) -> Headline:
    further: list[str] = []
    if own := view_of(voice).own_verdict():
        words = VerdictWords(own.text, [own.detail])
    elif cutoff_hides_ranking(model):
        words = by_ranking(model, voice)
    else:
        words = _by_the_figures(model, voice)
        further = [*view_of(voice).after_verdict(words.speaks_of), *_about_cutoff(model, voice)]
    assumed = []
    if RandomCheckAssumed in map(type, model.predictions.dataset.notes):
        assumed.append(f"This assumes that the checked {voice.case.many} were picked at random.")
    if not model.abstains:
        return dated(Headline(words.headline, words.detail(*further, *assumed)), voice.period)
    answered = _among_answered(model, voice, Headline(words.headline, words.detail(*further)))
    return dated(both_halves(voice, " ".join([answered, *assumed]).strip()), voice.period)


def _among_answered(model: Evaluation, voice: Voice, found: Headline) -> str:
    """Keep what the verdict on the cases answered adds to how right those are."""
    if model.verdict is Verdict.ONE_CLASS and len(model.confusion.whole.true_classes) > 1:
        return f"Every {voice.noun.one} that it answers is actually {voice.label(model.shortcut)}."
    doubts_misses = model.task.seeks_class and unseen_misses(model.binary, voice.those_sought)
    is_plain = not (model.cutoff or model.grading or doubts_misses)
    if is_plain and not barely_beats_guessing(model.confusion):
        if model.verdict in (Verdict.CONSISTENT, Verdict.PERFECT):
            return ""
        if model.verdict is Verdict.FLATTERS:
            return weakest_answered(voice)
    return f"Among those answered: {found}"


def _by_the_figures(model: Evaluation, voice: Voice) -> VerdictWords:
    if is_told_by_distance(model):
        return by_distance(model, voice)
    if model.verdict not in _BEATS_GUESSING:
        return _WORDING[model.verdict](model, voice)
    if barely_beats_guessing(model.confusion):
        words = with_skill.barely_better(model, voice)
    else:
        words = _WORDING[model.verdict](model, voice)
    return with_skill.allowing_for_unseen_misses(words, model, voice)


def _about_cutoff(model: Evaluation, voice: Voice) -> list[str]:
    if not model.cutoff or not model.curve:
        return []
    if not _cutoff_is_at_fault(model):
        return [cutoff_sentence(model, voice)]
    return [
        f"The scores rank well (AUC {decimal(model.curve.auc.value or 0)}), so the cut-off "
        f"of {cutoff_text(model.cutoff.value)} is at least partly at fault."
    ]


def _cutoff_is_at_fault(model: Evaluation) -> bool:
    """Whether the scores rank well, yet the cut-off gets most of one side wrong."""
    assert model.curve
    auc = model.curve.auc
    binary = model.binary
    ranks_well = (auc.value or 0) >= _RANKS_WELL and beats_guessing(auc)
    misses_most = binary.false_negatives > binary.true_positives
    flags_most_negatives = binary.false_positives > binary.true_negatives
    is_lopsided = misses_most or flags_most_negatives
    return ranks_well and is_lopsided and model.verdict in _A_CUTOFF_CAN_CAUSE
