"""Write the generated samples. Seeded, so that they come out the same each time."""

import csv
import datetime
import math
import random
from collections.abc import Iterator

from resources.samples import SAMPLES

Rows = Iterator[list[object]]


def _shuffled(rng: random.Random, counts: dict[tuple[str, ...], int]) -> list[tuple[str, ...]]:
    cases = [labels for labels, count in counts.items() for _ in range(count)]
    rng.shuffle(cases)
    return cases


def _invoice_score(rng: random.Random, truth: str, answer: str) -> float:
    """Return a score on the answer's side of one half, and higher for true fraud."""
    is_fraud = truth == "fraud"
    high = rng.betavariate(1.4, 1.6 if is_fraud else 3) if answer == "fraud" else None
    low = rng.betavariate(1.8, 2) if is_fraud else rng.betavariate(0.7, 6)
    return 0.499 * low if high is None else 0.5 + 0.49 * high


def _invoices(rng: random.Random) -> Rows:
    yield ["Invoice id", "Date", "Region", "Amount", "Audit result", "Prediction", "Score"]
    cells: dict[tuple[str, ...], int] = {
        ("fraud", "fraud"): 20,
        ("fraud", "legit"): 30,
        ("legit", "fraud"): 10,
        ("legit", "legit"): 940,
    }
    for number, (truth, answer) in enumerate(_shuffled(rng, {**cells, ("legit", ""): 4}), 1):
        score = _invoice_score(rng, truth, answer)
        date = datetime.date(2026, 1, 1) + datetime.timedelta(days=number * 180 // 1004)
        weights = (1, 1, 12, 1) if (truth, answer) == ("legit", "fraud") else (3, 3, 2, 2)
        region = rng.choices(["North", "South", "East", "West"], weights)[0]
        amount = f"{rng.lognormvariate(6, 1):.2f}"
        score_text = f"{score:.3f}" if answer else ""
        yield [f"INV-{number:04}", date, region, amount, truth, answer, score_text]


def _marbles(rng: random.Random) -> Rows:
    yield ["actual", "predicted"]
    yield from map(list, _shuffled(rng, {("black", "white"): 5, ("white", "white"): 95}))


def _reviews(rng: random.Random) -> Rows:
    yield ["id", "y_true", "y_pred"]
    cases = _shuffled(rng, {("1", "1"): 273, ("1", "0"): 27, ("0", "1"): 31, ("0", "0"): 269})
    yield from ([number, *labels] for number, labels in enumerate(cases, 1))


def _tickets(rng: random.Random) -> Rows:
    kinds = [
        "billing",
        "refund",
        "login",
        "password",
        "delivery",
        "returns",
        "bug",
        "outage",
        "upgrade",
        "cancel",
        "privacy",
        "legal",
    ]
    yield ["Ticket id", "Channel", "True category", "Predicted category"]
    for number in range(1, 2401):
        index = rng.choices(range(12), [22, 12, 16, 9, 14, 7, 7, 3, 4, 3, 1.6, 1.2])[0]
        twin = index ^ 1  # the kinds are listed in pairs that are easily mixed up
        mistaken = rng.choices([twin, 0, rng.randrange(12)], [5, 2, 2])[0]
        answer = index if rng.random() > 0.05 + 0.0045 * index**2 else mistaken
        yield [f"T{number:04}", rng.choice(["email", "chat", "phone"]), kinds[index], kinds[answer]]


def _scans(rng: random.Random) -> Rows:
    yield ["Scan id", "Site", "Age", "Truth", "Old prediction", "New prediction"]
    sick = "abnormal"
    well = "normal"
    cells: dict[tuple[str, ...], int] = {
        (sick, sick, sick): 44,
        (sick, well, sick): 24,
        (sick, sick, well): 2,
        (sick, well, well): 10,
        (well, sick, sick): 12,
        (well, well, sick): 41,
        (well, sick, well): 6,
    }
    for number, labels in enumerate(_shuffled(rng, {**cells, (well, well, well): 1361}), 1):
        yield [
            f"S{number:04}",
            rng.choice(["Site A", "Site B", "Site C"]),
            rng.randint(30, 89),
            *labels,
        ]


def _payments(rng: random.Random) -> Rows:
    """Large payments abroad always draw false alarms. In March, frauds in the app get through."""
    yield ["Date", "Channel", "Card used", "Amount", "Audit result", "Prediction"]
    first_day, days, payments = datetime.date(2025, 10, 1), 182, 9600
    for number in range(payments):
        date = first_day + datetime.timedelta(days=number * days // payments)
        channel = rng.choices(["Web", "Mobile app", "Shop"], [4, 4, 2])[0]
        place = rng.choices(["At home", "Abroad"], [3, 1])[0]
        amount = round(rng.lognormvariate(4.6, 0.9)) + 1
        truth = "fraud" if rng.random() < 0.1 else "legit"
        if truth == "fraud":
            flagged = 0.25 if date.month == 3 and channel == "Mobile app" else 0.8
        else:
            flagged = 0.25 if place == "Abroad" and amount >= 200 else 0.015
        yield [date, channel, place, amount, truth, "fraud" if rng.random() < flagged else "legit"]


def _llm_labels(rng: random.Random) -> Rows:
    """Harder tickets get a lower confidence, and the hardest no label at all."""
    kinds = {  # in pairs that are easily mixed up, each with its size and how hard it is
        "Payment failed": (14, 1.5),
        "Payment reversed": (8, 2.2),
        "Lost card": (13, 0.35),
        "Card not arrived": (15, 0.5),
        "Request a refund": (14, 0.7),
        "Refund not showing": (10, 0.9),
        "Reset password": (18, 0.2),
        "Close account": (8, 0.4),
    }
    names = list(kinds)
    yield ["Ticket id", "Channel", "True category", "LLM label", "Confidence"]
    for number in range(1, 1601):
        truth = rng.choices(names, [size for size, _ in kinds.values()])[0]
        doubt = rng.betavariate(kinds[truth][1], 4.5)
        mistaken = rng.choices([names[names.index(truth) ^ 1], rng.choice(names)], [4, 1])[0]
        answer = mistaken if rng.random() < 0.9 * doubt else truth
        if doubt > 0.42:
            answer = "unsure"
        channel = rng.choice(["email", "chat", "phone"])
        yield [f"T{number:04}", channel, truth, answer, f"{0.99 - 0.9 * doubt:.2f}"]


def _eye_images(rng: random.Random) -> Rows:
    """It is seldom more than one grade out, and grades too low on the handheld camera."""
    grades = ["none", "mild", "moderate", "severe"]
    yield ["Image id", "Camera", "True grade", "Predicted grade", *(f"p_{each}" for each in grades)]
    for number in range(1, 1201):
        camera = rng.choices(["Desktop", "Handheld"], [7, 3])[0]
        truth = rng.choices(range(len(grades)), [40, 28, 20, 12])[0]
        seen = rng.gauss(truth - (0.6 if camera == "Handheld" else 0.05), 0.5)
        odds = [math.exp(-2 * (seen - step) ** 2) for step in range(len(grades))]
        shares = [f"{each / sum(odds):.3f}" for each in odds]
        yield [f"E{number:04}", camera, grades[truth], grades[odds.index(max(odds))], *shares]


def _tags(rng: random.Random) -> Rows:
    tags = {  # how common each is, and how often it is found
        "billing": (24, 0.93),
        "delivery": (20, 0.92),
        "refund": (15, 0.88),
        "login": (13, 0.95),
        "damaged": (9, 0.86),
        "cancellation": (8, 0.87),
        "urgent": (7, 0.8),
        "complaint": (6, 0.35),
        "address": (5, 0.9),
        "warranty": (4, 0.84),
    }
    sizes = [size for size, _ in tags.values()]
    yield ["Ticket id", "Channel", "True tags", "Predicted tags"]
    for number in range(1, 1201):
        truth = dict.fromkeys(rng.choices(list(tags), sizes, k=rng.choice([1, 1, 2, 2, 3])))
        given = [tag for tag in truth if rng.random() < tags[tag][1]]
        if rng.random() < 0.2:
            given += rng.choices(list(tags), sizes)
        channel = rng.choice(["email", "chat", "phone"])
        yield [f"T{number:04}", channel, "; ".join(truth), "; ".join(sorted(set(given)))]


_MAKERS = {
    "generated-eye-images.csv": _eye_images,
    "generated-tags.csv": _tags,
    "generated-invoices.csv": _invoices,
    "generated-marbles.csv": _marbles,
    "generated-reviews.csv": _reviews,
    "generated-tickets.csv": _tickets,
    "generated-scans.csv": _scans,
    "generated-payments.csv": _payments,
    "generated-llm-labels.csv": _llm_labels,
}


def main() -> None:
    for sample in SAMPLES:
        rows = _MAKERS[sample.file]
        with sample.path.open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream, lineterminator="\n").writerows(rows(random.Random(7)))


if __name__ == "__main__":
    main()
