"""Sound files with dates, spare columns, unsure answers, confidence, grades or tags, made odd."""

from datetime import date, timedelta

from tests.core.reading.writers import delimited

_CLASSES = [
    ["0", "1"],
    ["fraud", "legit"],
    ["billing", "login", "other"],
    ["low", "medium", "high"],
    ["1", "2", "3", "4", "5"],
    ["none", "mild", "moderate", "severe"],
    ["a;b", "a", "b", "b;c", "c", ""],
    ['["x", "y"]', '["x"]', '["y"]', "[]", '["y", "z"]'],
    ["<b>&", "猫", "a very long name " * 5, "=1+1"],
    [f"class {number}" for number in range(25)],
]
_SIZES = [1, 2, 5, 20, 60, 150, 400, 900]
_DATE_FORMS = ["%Y-%m-%d", "%Y-%m-%d", "%d/%m/%Y", "%Y-%m", "%Y-%m-%dT%H:%M:%S+09:00", "%b %Y"]
_ODD_CELLS = [
    "",
    "NA",
    "unsure",
    "0",
    "-1",
    "1e308",
    "inf",
    "9999-12-31",
    "0001-01-01",
    ";",
    "\x0b",
]
_FILE_NAMES = [
    ["2026-01", "2026-02", "2026-03", "2026-05"],
    ["november", "december", "january", "february"],
    ["Q1 2026", "Q2 2026", "Q3 2026", "Q4 2026"],
    ["old", "new", "newer", "newest"],
]
_SPARE = {
    "region": ["north", "south", "east"],
    "amount": [str(7 * number**2) for number in range(60)],
    "is_new": ["TRUE", "FALSE"],
    "weight": ["1", "1", "20"],
    "patient_id": [f"P{number}" for number in range(25)],
    "split": ["test", "test", "train"],
    "count": ["0", "1", "40"],
}
_EXTRAS = ["id", "score", "confidence", "predicted_b", *_SPARE]
_OPTIONS = [
    ["--brief"],
    ["--every", "week"],
    ["--every", "year"],
    ["--period", "files"],
    ["--describe", "all"],
    ["--date-order", "day-first"],
    ["--unsure", ""],
    ["--tags", "no"],
    ["--checked", "random"],
    ["--checked", "selected"],
    ["--target", "accuracy=0.8"],
    ["--class-target", "recall=0.7"],
]
_OPTIONS_BY_COLUMN = {
    "region": ["--group", "region"],
    "amount": ["--group", "amount"],
    "date": ["--period", "date"],
    "weight": ["--weight", "weight"],
    "patient_id": ["--cluster", "patient_id"],
    "confidence": ["--confidence", "confidence", "--automate", "0.9"],
    "score": ["--cutoff", "0.4"],
}


class OddFiles:
    """One or more files that share their columns and classes, and options that suit them."""

    def __init__(self, chance):
        self._chance = chance
        self._classes = chance.choice(_CLASSES)
        self._columns = ["actual", "predicted", *["date"] * (chance.random() < 0.6)]
        self._columns += [name for name in _EXTRAS if chance.random() < 0.3]
        self._date_form = chance.choice(_DATE_FORMS)
        self._confidence_in_words = chance.random() < 0.3
        self._share_unsure = chance.choice([0, 0, 0.1, 0.6])

    def write(self, folder):
        count = self._chance.choice([1, 1, 1, 2, 3, 4])
        days = self._chance.choice([1, 28, 28, 400] if count > 1 else [1, 28, 120, 400, 4000])
        paths = []
        for number, name in enumerate(self._chance.choice(_FILE_NAMES)[:count]):
            rows = self._rows(number, days)
            for _ in range(self._chance.choice([0, 0, 1, 2, 3])):
                self._spoil(rows)
            paths.append(folder / f"{name}.csv")
            paths[-1].write_bytes(delimited([self._columns, *rows]).encode())
        return paths

    def options(self):
        label = self._chance.choice(self._classes).split(";")[0]
        sought = ["--positive", label]
        suited = [
            *_OPTIONS,
            *(option for name, option in _OPTIONS_BY_COLUMN.items() if name in self._columns),
            sought,
            [*sought, "--cost-miss", "50", "--cost-false-alarm", "2"],
            [*sought, "--prevalence", "0.01", "--volume", "5000"],
            ["--at-least", label],
            ["--unsure", label],
        ]
        chosen = self._chance.sample(suited, self._chance.choice([0, 0, 1, 2, 3]))
        return [word for option in chosen for word in option]

    def _rows(self, file_number, days):
        size = self._chance.choice(_SIZES)
        early, late = self._chance.choices([0, 0.5, 0.7, 0.9, 0.9, 1], k=2)
        rows = []
        for number in range(size):
            cells = self._case(early if number < 0.7 * size else late)
            day = date(2026, 1 + file_number, 1) + timedelta(number * days // size)
            cells |= {"date": day.strftime(self._date_form), "id": f"C{file_number}-{number}"}
            rows.append([cells[name] for name in self._columns])
        return rows

    def _case(self, skill):
        chance = self._chance
        cells = {name: chance.choice(values) for name, values in _SPARE.items()}
        truth = chance.choice(self._classes)
        is_right = chance.random() < (skill**3 if cells["region"] == "east" else skill)
        answer = truth if is_right else chance.choice(self._classes)
        sure = chance.uniform(0.7 if is_right else 0.5, 1)
        in_words = "high" if sure > 0.85 else "medium" if sure > 0.7 else "low"
        return cells | {
            "actual": truth,
            "predicted": "unsure" if chance.random() < self._share_unsure else answer,
            "predicted_b": chance.choice([truth, answer, chance.choice(self._classes)]),
            "score": f"{sure if answer == self._classes[0] else 1 - sure:.3f}",
            "confidence": in_words if self._confidence_in_words else f"{sure:.2f}",
        }

    def _spoil(self, rows):
        """Give one value to some of a column: a cell, a stretch, all, or one value's rows."""
        chance = self._chance
        column, other = chance.choices(range(len(self._columns)), k=2)
        like = chance.choice(rows)
        cut = chance.randrange(len(rows))
        alike = [row for row in rows if row[other] == like[other]]
        value = chance.choice([chance.choice(_ODD_CELLS), like[column], "", "unsure"])
        for row in chance.choice([[like], rows[:cut], rows[cut:], rows, alike, alike]):
            row[column] = value
