"""“How many can you check?”, with how sure the result will be."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from core.drawing.draw import check_size
from core.drawing.forecast import Supposed, forecast
from core.drawing.pool import Pool
from core.names import typed_numbers
from core.problems import Problem
from gui.widgets.blocks import BlockStack
from gui.widgets.controls import Slider, button, named, plain_label, pop_up
from gui.widgets.layouts import STRETCH, framed, hbox, phrase, vbox
from gui.widgets.number_field import NumberField, refusal_line
from gui.widgets.theme import px
from reporting.charts.card_bars import CardBar, card_bars
from reporting.wording import drawing as words

_USUAL_SIZE = 400
_STEP = 10
_END_OF_SLIDER = 2_000


def _supposed(text: str) -> float:
    return typed_numbers.above_zero(typed_numbers.percentage(text))


class SampleForm(QWidget):
    def __init__(self, pool: Pool, changed: Callable[[bool], object]) -> None:
        """`changed` is told whether a sample can be drawn as the form stands."""
        super().__init__()
        self.withheld = set(pool.telling)
        self._pool = pool
        self._changed = changed
        refusal = refusal_line()
        self.size_field = NumberField("Cases to check", self._size_in, refusal, self._typed)
        end = max(min(pool.most, _END_OF_SLIDER), pool.fewest)
        self._slider = Slider("Size of the sample", 1, math.ceil(end / _STEP), self._slid)
        self._recall = self._share_field("Supposed recall", Supposed().recall, refusal)
        self._precision = self._share_field("Supposed precision", Supposed().precision, refusal)
        self._split = plain_label(role="quiet")
        self._ranges = BlockStack(lambda _: None)
        self._limit = plain_label(role="quiet")
        self._question = named("What the checker decides", QLineEdit(words.usual_question(pool)))
        self._sight = plain_label(role="quiet")
        self._columns = button("Choose the columns", self._offer_columns, "link")
        self._columns.setVisible(bool(pool.others))
        self._lay_out(refusal)
        self._show_sight()
        size = min(max(_USUAL_SIZE, pool.fewest), pool.most)
        self.size_field.show_value(size, str(size))
        self._slider.show_value(round(size / _STEP))
        self._show_forecast()

    @property
    def question(self) -> str:
        return self._question.text().strip() or words.usual_question(self._pool)

    @property
    def can_draw(self) -> bool:
        is_any_in_sight = not self.withheld.issuperset(self._pool.others)
        return self.size_field.value is not None and is_any_in_sight

    def _lay_out(self, refusal: QLabel) -> None:
        size = hbox(self.size_field, plain_label("cases", wrap=False), self._slider, spacing=10)
        if self._pool.has_tags:
            supposing = phrase(
                "Supposing that it gets every tag right in", self._precision, "% of cases"
            )
        else:
            supposing = phrase(
                "Supposing that it finds",
                self._recall,
                "% of those sought, and is right in",
                self._precision,
                "% of its flags",
            )
        heading = plain_label("The likely ranges that you would get", "strong")
        sure = vbox(heading, self._ranges, hbox(supposing, STRETCH), self._limit, spacing=8)
        asked = hbox(plain_label("Ask the checker", wrap=False), self._question, spacing=10)
        sight = hbox(self._sight, self._columns)
        sight.setStretchFactor(self._sight, 1)
        panel = framed(sure, "card", margins=(16, 12))
        self.setLayout(vbox(size, refusal, self._split, panel, asked, sight, spacing=10))
        self.setFixedWidth(px(640))

    def _share_field(self, name: str, share: float, refusal: QLabel) -> NumberField[float]:
        field = NumberField(name, _supposed, refusal, lambda _: self._refresh(), width=52)
        field.show_value(share, f"{share * 100:g}")
        return field

    def _size_in(self, text: str) -> int:
        size = typed_numbers.volume(text)
        try:
            check_size(self._pool, size)
        except Problem as problem:
            raise ValueError(str(problem)) from None
        return size

    def _typed(self, size: int | None) -> None:
        if size:
            self._slider.show_value(round(min(size, self._pool.most) / _STEP))
        self._refresh()

    def _slid(self, steps: int) -> None:
        size = min(max(steps * _STEP, self._pool.fewest), self._pool.most)
        self.size_field.show_value(size, str(size))
        self._refresh()

    def _refresh(self) -> None:
        self._show_forecast()
        self._changed(self.can_draw)

    def _show_forecast(self) -> None:
        size, recall, precision = self.size_field.value, self._recall.value, self._precision.value
        self._ranges.setEnabled(bool(size and recall and precision))
        if not (size and recall and precision):
            return
        ahead = forecast(self._pool.sizes, size, Supposed(recall, precision), self._pool.has_tags)
        promises = words.promises(self._pool, ahead)
        bars = [CardBar(each.name, each.estimate, each.span) for each in promises]
        self._split.setText(words.how_it_is_split(self._pool, ahead))
        self._ranges.display([card_bars(bars)])
        self._limit.setText(words.limit_of(self._pool, ahead))
        self._limit.setVisible(bool(self._limit.text()))

    def _offer_columns(self) -> None:
        offers = {
            f"{'Show' if name in self.withheld else 'Hide'} {name}": partial(self._toggle, name)
            for name in self._pool.others
        }
        pop_up(self, self._columns.mapToGlobal(self._columns.rect().bottomLeft()), offers)

    def _toggle(self, name: str) -> None:
        self.withheld ^= {name}
        self._show_sight()
        self._refresh()

    def _show_sight(self) -> None:
        self._sight.setText(words.out_of_sight(self._pool, self.withheld))
