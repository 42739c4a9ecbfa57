"""Drawing the sample: the rows that a checker sees, and the record that they do not."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from core.drawing.allocation import allocate, pick
from core.drawing.pool import MOST_DRAWN, Pool
from core.problems import Problem
from core.reading.loading import fetch_rows
from core.reading.returned.record import DrawnCase, DrawRecord
from core.text import quoted_list

_SEEDS = 1_000_000
_KEY_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that a key is never a word or a month
_KEY_LENGTH = 4


@dataclass(frozen=True)
class Drawn:
    record: DrawRecord
    names: tuple[str, ...]  # of the columns in sight
    rows: list[tuple[str, ...]]  # in the order of the record's cases


def new_seed() -> int:
    return secrets.randbelow(_SEEDS)


def check_size(pool: Pool, size: int) -> None:
    """A size beyond the file's own takes every case."""
    if size < pool.fewest:
        raise Problem(
            f"A sample of {size:,} is too small: each of the model’s answers needs two cases.",
            f"Draw at least {pool.fewest:,}.",
        )
    if min(size, pool.total) > MOST_DRAWN:
        raise Problem(f"A sample holds at most {MOST_DRAWN:,} cases.", "Draw fewer.")


def draw(pool: Pool, size: int, seed: int, withheld: Collection[str]) -> Drawn:
    """The same file, size and seed give the same sample. This reads the file again."""
    check_size(pool, size)
    shown = [name for name in pool.others if name not in withheld]
    if not shown:
        raise _nothing_to_go_by(pool)
    codes = pool.split.codes
    picked = pick(codes, allocate(pool.sizes, size), np.random.default_rng(seed))
    fetched = fetch_rows(pool.table, [*shown, *pool.model_columns], pool.rows[picked])
    rows = list(zip(*(column.to_pylist() for column in fetched), strict=True))
    keys = _keys(f"{pool.table.file.checksum} {size} {seed}", len(rows))
    cases = {
        key: DrawnCase(stratum, row[len(shown) :])
        for key, stratum, row in zip(keys, codes[picked].tolist(), rows, strict=True)
    }
    record = DrawRecord(
        pool.table.file.name,
        seed,
        pool.split.labels,
        pool.answers,
        pool.scores,
        pool.strata,
        cases,
        pool.has_tags,
    )
    return Drawn(record, tuple(shown), [row[: len(shown)] for row in rows])


def _keys(sample: str, count: int) -> list[str]:
    """The letters tell one sample from another. The number only counts the shuffled rows."""
    digest = hashlib.sha256(sample.encode()).digest()[:_KEY_LENGTH]
    letters = "".join(_KEY_LETTERS[byte % len(_KEY_LETTERS)] for byte in digest)
    return [f"{letters}-{number:0{len(str(count))}}" for number in range(1, count + 1)]


def _nothing_to_go_by(pool: Pool) -> Problem:
    what = "The checker would have nothing to go by."
    if pool.others:
        kept = f"Every column is kept out of sight: {quoted_list(pool.others)}."
        return Problem(what, f"{kept} Show one that says which case it is.", "--show COLUMN")
    return Problem(what, "The file holds only what the model said. Add an id, or the case’s text.")
