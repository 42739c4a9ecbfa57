"""Many classes on slides: the matrix, the weakest classes and the commonest mix-ups."""

from core.stats.rates import Rate
from core.text import capital
from reporting.deck import Slide, beside
from reporting.document import Block, Entry, TableBlock, TableRow
from reporting.parts import classes
from reporting.wording import meeting
from reporting.wording.phrases import counts_of
from reporting.wording.slide_words import weakest_class_title
from reporting.wording.voice import Voice

_PICTURE_SIDE = 250
_MOST_ROWS_NAMED = 17  # past this the picture needs no room for names beside it
_ROWS = 7
_FEWEST_MIX_UPS = 4  # to be worth a slide
_ABOUT_MIX_UPS = "A mix-up is one class taken for another. The reverse mistake is counted apart."


def matrix(voice: Voice, words: list[Block]) -> list[Block]:
    if len(voice.labels) <= classes.FEW_CLASSES:
        return beside(words, classes.numbered(voice))
    picture = classes.picture(voice, _PICTURE_SIDE)
    share = 1.1 if len(voice.labels) <= _MOST_ROWS_NAMED else 0.85
    return beside(words, [classes.matrix_heading(voice), picture], share)


def closer_look(voice: Voice) -> list[Slide]:
    if not voice.card.confusion.wrong:
        return []
    trust = " ".join(meeting.which_to_trust(voice))
    weakest = Slide(
        weakest_class_title(voice), classes.weakest(voice, classes.FEW_CLASSES), [trust]
    )
    return [weakest, *_mix_ups(voice)]


def _mix_ups(voice: Voice) -> list[Slide]:
    confusion = voice.card.confusion
    rows: list[TableRow] = []
    for truth, answer, cases in confusion.mix_ups(_ROWS):
        share = counts_of(Rate(cases, confusion.actual[truth]))
        rows.append([Entry(voice.labels[truth], bold=True), voice.labels[answer], share])
    if len(rows) < _FEWEST_MIX_UPS:
        return []
    header = ["Actually", "Model said", voice.titled(capital(voice.noun.many))]
    table = TableBlock.of(header, rows, "The commonest mix-ups", word_columns=(1,))
    where = meeting.where_wrong(voice)
    return [Slide(where.answer, [table], [" ".join(where), _ABOUT_MIX_UPS])]
