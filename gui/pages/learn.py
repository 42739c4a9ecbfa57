"""The Learn page: the marble jar, why F1 is a harmonic mean, and a glossary. It needs no file."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from core.review import Review
from gui.pages.page import Desk, Page
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import Slider, button, plain_label
from gui.widgets.flow import Flow
from gui.widgets.layouts import STRETCH, framed, grid_layout, hbox, vbox
from gui.widgets.theme import px
from reporting.charts.bars import five_measures
from reporting.charts.jar import jar_and_hand
from reporting.charts.matrix import worded_matrix
from reporting.document import Columns
from reporting.sections import marbles
from reporting.sections.marbles import MARBLES, Pick

_MOST_OF_A_COLOUR = MARBLES - 1


class _LessonSlider(Slider):
    """A slider with its value in words, to stand beside it."""

    def __init__(self, name: str, low: int, high: int, moved: Callable[[], None]) -> None:
        super().__init__(name, low, high, lambda _: moved())
        self.readout = plain_label(wrap=False)
        self.readout.setMinimumWidth(px(76))

    def show_count(self, count: int, out_of: int) -> None:
        self.show_value(count, min(out_of, _MOST_OF_A_COLOUR))
        self.readout.setText(f"{count} of {out_of}")


def _slider_rows(*sliders: _LessonSlider) -> QGridLayout:
    grid = grid_layout(spacing=12)
    for row, slider in enumerate(sliders):
        grid.addWidget(plain_label(slider.accessibleName(), wrap=False), row, 0)
        grid.addWidget(slider, row, 1)
        grid.addWidget(slider.readout, row, 2)
    return grid


def _without_links() -> BlockStack:
    """The lessons' figures have no cases behind them."""
    return BlockStack(lambda key: None)


class LearnPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._moral = _without_links()
        self._moral.setMinimumHeight(px(88))
        self._jar = _without_links()
        self._figures = _without_links()
        self._harmonic = _without_links()
        self._glossary = _without_links()
        self._black = _LessonSlider("Black in the jar", 1, _MOST_OF_A_COLOUR, self._slid)
        self._black_taken = _LessonSlider("Black that you take", 0, _MOST_OF_A_COLOUR, self._slid)
        self._white_taken = _LessonSlider("White that you take", 0, _MOST_OF_A_COLOUR, self._slid)
        self._precision = _LessonSlider("Precision", 0, 100, self._show_mean)
        self._recall = _LessonSlider("Recall", 0, 100, self._show_mean)
        self._like_file = button("Fill the jar like my file", self._fill_like_file)
        self._like_file.hide()

        glossary = vbox(plain_label("Glossary", "headline"), self._glossary)
        self.fill(self._build_jar(), self._build_mean(), glossary, STRETCH, spacing=28)
        self._show_pick(Pick(black=5, black_taken=3, white_taken=2))
        self._precision.setValue(50)
        self._recall.setValue(1)
        self.later(self._show_glossary)

    def _build_jar(self) -> QLayout:
        lessons = [
            button(name, partial(self._show_pick, pick)) for name, pick in marbles.LESSONS.items()
        ]
        controls = vbox(
            plain_label(marbles.STORY),
            _slider_rows(self._black, self._black_taken, self._white_taken),
            Flow(*lessons, self._like_file, gap=6),
            STRETCH,
            spacing=12,
        )
        panel = framed(controls, "panel", (18, 14))
        scene = hbox(self._jar, panel, spacing=24)
        scene.setStretchFactor(self._jar, 4)
        scene.setStretchFactor(panel, 5)
        return vbox(self._moral, scene, self._figures, spacing=12)

    def _build_mean(self) -> QLayout:
        return vbox(
            plain_label("Why F1 is a harmonic mean", "headline"),
            plain_label("Drag either one down, and watch F1 stay near the weaker."),
            _slider_rows(self._precision, self._recall),
            self._harmonic,
        )

    def display(self, review: Review) -> None:
        has_four_cells = review.focus.task.seeks_class
        self._like_file.setVisible(has_four_cells and not review.knows_only_precision)

    def _fill_like_file(self) -> None:
        if review := self.session.review:
            self._show_pick(Pick.like(review.focus.binary))

    def _slid(self) -> None:
        black = self._black.value()
        black_taken = min(self._black_taken.value(), black)
        white_taken = min(self._white_taken.value(), MARBLES - black)
        self._show_pick(Pick(black, black_taken, white_taken))

    def _show_pick(self, pick: Pick) -> None:
        self._black.show_count(pick.black, out_of=MARBLES)
        self._black_taken.show_count(pick.black_taken, out_of=pick.black)
        self._white_taken.show_count(pick.white_taken, out_of=MARBLES - pick.black)
        self._moral.display([marbles.moral(pick)])
        self._jar.display([jar_and_hand(pick.binary)])
        matrix = worded_matrix(pick.voice)
        measures = five_measures(pick.voice, compact=True)
        self._figures.display([Columns(([matrix], [measures]), shares=(4, 5))])

    def _show_mean(self) -> None:
        for slider in (self._precision, self._recall):
            slider.readout.setText(f"{slider.value()}%")
        precision = self._precision.value() / 100
        recall = self._recall.value() / 100
        self._harmonic.display(marbles.harmonic_lesson(precision, recall))

    def _show_glossary(self) -> None:
        entries = marbles.glossary()
        half = len(entries) // 2
        self._glossary.display([Columns((entries[:half], entries[half:]))])
