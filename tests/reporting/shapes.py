"""Reading a report as a person would: by where things lie, and by the headings beside them."""

from pytest import approx
from scipy.stats import binomtest

from reporting.document import Chart, TableBlock
from reporting.palette import hex_of
from reporting.sketch import Box, Line, Text
from tests.reporting.reading import blocks_of, drawn, rough_width


def words_of(review):
    """Return all the sentences and headings of a report as one text."""
    blocks = [block for block in blocks_of(review) if not isinstance(block, Chart | TableBlock)]
    return " ".join(
        f"{getattr(block, 'lead', '')} {block.text} {getattr(block, 'detail', '')}".strip()
        for block in blocks
    )


def described(review, kind, start):
    blocks = [block for block in blocks_of(review) if isinstance(block, kind)]
    found = [block for block in blocks if block.description.startswith(start)]
    assert found, [block.description for block in blocks]
    return found[0]


def picture_of(review, start):
    return Picture(drawn(described(review, Chart, start), 900))


def rows_of(review, start):
    """Return a table's rows, each as its entries by column heading."""
    return _rows_in(described(review, TableBlock, start))


def _rows_in(table):
    rows = []
    for row in range(table.rows):
        rows.append({title: table.entry(row, at) for at, title in enumerate(table.header)})
    return rows


def table_of(review, start):
    return entries_of(described(review, TableBlock, start))


def entries_of(table):
    """Return a table's entries by row heading, and then by column heading."""
    return {next(iter(row.values())).text: row for row in _rows_in(table)}


def texts(row, *titles):
    return [row[title].text for title in titles]


def likely_range(part, whole):
    return tuple(binomtest(part, whole).proportion_ci(method="wilson"))


def close_to(expected):
    return approx(expected, abs=0.002)


def channels(colour):
    return tuple(bytes.fromhex(hex_of(colour)[1:]))


def hue(colour):
    red, _, blue = channels(colour)
    if red > blue:
        return "orange"
    return "blue" if blue - red > 0.5 * (255 - red) else "grey"


def darkness(colour):
    return 765 - sum(channels(colour))


def centre(shape):
    if isinstance(shape, Box):
        return shape.x + shape.width / 2, shape.y + shape.height / 2
    width = rough_width(shape.text, shape.size, shape.bold)
    return shape.x + width / 2, shape.baseline - shape.size / 3


def holds(area, point):
    x, y = point
    return area.x <= x <= area.x + area.width and area.y <= y <= area.y + area.height


class Picture:
    """A drawn chart. As on the screen, y runs downwards."""

    def __init__(self, sketch):
        self.spots = sketch.spots
        self.texts = [shape for shape in sketch.shapes if isinstance(shape, Text)]
        self.lines = [shape for shape in sketch.shapes if isinstance(shape, Line)]
        boxes = [shape for shape in sketch.shapes if isinstance(shape, Box)]
        self.dots = [box for box in boxes if box.width == box.height == 2 * box.radius]
        self.boxes = [box for box in boxes if box.fill and box not in self.dots]
        self.outlines = [box for box in boxes if not box.fill]

    def all(self, words):
        return [text for text in self.texts if text.text == words]

    def text(self, words):
        (found,) = self.all(words)
        return found

    def headings(self, name):
        """Return a class's heading above its column, and the one beside its row."""
        above, beside = sorted(self.all(name), key=lambda text: text.baseline)
        return above, beside

    def box_around(self, text):
        (found,) = (box for box in self.boxes if holds(box, centre(text)))
        return found

    def words_in(self, box):
        return [text.text for text in self.texts if holds(box, centre(text))]

    def cell(self, truth, answer):
        """Return the box beside one class's row heading and under another's column heading."""
        place = centre(self.headings(answer)[0])[0], centre(self.headings(truth)[1])[1]
        (found,) = (box for box in self.boxes if holds(box, place))
        return found

    def tip_at(self, shape):
        return next(spot.tip for spot in self.spots if holds(spot, centre(shape)))

    def row(self, name):
        """Return the area of the row of bars that has this name."""
        return next(spot for spot in self.spots if holds(spot, centre(self.text(name))))

    def bar(self, name, column=None):
        """Return the bar beside a name, and under a column's title if there are several."""
        row, left = self.row(name), self.text(column).x if column else 0
        boxes = [box for box in self.boxes if holds(row, centre(box)) and box.x > left]
        track, filled = sorted(boxes, key=lambda box: (box.x, -box.width))[:2]
        return Bar(self, track, filled)


class Bar:
    """Its length and the ends of its whisker are shares of its track."""

    def __init__(self, picture, track, filled):
        assert filled.x == track.x
        self.length, self.hue = filled.width / track.width, hue(filled.fill)
        middle = centre(track)[1]
        before = [t for t in picture.texts if abs(centre(t)[1] - middle) < 6 and t.x < track.x]
        self.figure = max(before, key=lambda text: text.x).text
        self.whisker = None
        for line in picture.lines:
            if all(holds(track, point) and point[1] == middle for point in line.points):
                self.whisker = tuple((x - track.x) / track.width for x, _ in line.points)


class Plot:
    """Turns places back into values, by the numbers printed along the axes."""

    def __init__(self, picture):
        ticks = [text for text in picture.texts if text.text.rstrip("%").replace(".", "").isdigit()]
        self._across, self._up = [], []
        for tick in ticks:
            value = float(tick.text.rstrip("%")) / (100 if "%" in tick.text else 1)
            x, y = centre(tick)
            if sum(other.baseline == tick.baseline for other in ticks) > 1:
                self._across.append((x, value))
            else:
                self._up.append((y, value))
        self._across.sort()
        self._up.sort()

    def across(self, x):
        (first, low), (second, high) = self._across[:2]
        assert low < high, "values must grow to the right"
        return low + (x - first) / (second - first) * (high - low)

    def up(self, y):
        (top, high), (bottom, low) = self._up[0], self._up[-1]
        assert low < high, "values must grow upwards"
        return low + (bottom - y) / (bottom - top) * (high - low)

    def value(self, point):
        return self.across(point[0]), self.up(point[1])

    def values(self, line):
        return [self.value(point) for point in line.points]
