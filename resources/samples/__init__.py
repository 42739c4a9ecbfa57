"""Generated samples: no real case is in them. `python -m resources.make_samples` writes them."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sample:
    file: str
    title: str
    lesson: str
    noun: str
    sought: str = ""

    @property
    def path(self) -> Path:
        return Path(__file__).parent / self.file


FIRST_SAMPLES = (  # on the first screen
    Sample(
        "generated-invoices.csv", "A rare class", "96% accurate, and misses most fraud", "invoices"
    ),
    Sample(
        "generated-marbles.csv",
        "The marble jar",
        "95% accurate by taking nothing",
        "marbles",
        "black",
    ),
    Sample(
        "generated-reviews.csv",
        "A balanced file",
        "Where accuracy can be taken at its word",
        "reviews",
    ),
    Sample("generated-tickets.csv", "Many classes", "Twelve kinds of support ticket", "tickets"),
    Sample("generated-scans.csv", "Two models", "The more accurate one finds fewer", "scans"),
)
MORE_SAMPLES = (
    Sample(
        "generated-payments.csv",
        "Getting worse",
        "A weak spot, and a bad month on one channel",
        "payments",
    ),
    Sample(
        "generated-llm-labels.csv",
        "An LLM’s labels",
        "With “unsure” answers, and a confidence for each",
        "tickets",
    ),
    Sample("generated-eye-images.csv", "Grades", "Seldom far out, but it leans low", "images"),
    Sample(
        "generated-tags.csv",
        "Several tags",
        "96% accurate, and one tag is mostly missed",
        "tickets",
    ),
)
SAMPLES = (*FIRST_SAMPLES, *MORE_SAMPLES)
