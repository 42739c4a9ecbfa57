"""How many cases to draw from each stratum, and which."""

from collections.abc import Sequence

import numpy as np

from core.stats.arrays import Ints

_EVENNESS = 0.5


def allocate(sizes: Sequence[int], total: int, evenness: float = _EVENNESS) -> list[int]:
    """Share one part of the sample equally among the strata, and the rest by their size.

    With half and half, no case stands for more than about twice as many as in a plain sample.
    Each stratum gets a case first, and what a small one cannot take goes to the others.
    """
    room = np.array(sizes)
    shares = evenness / len(room) + (1 - evenness) * room / room.sum()
    counts = np.ones(len(room), int)
    while (left := min(total, room.sum()) - counts.sum()) > 0:
        open_shares = np.where(counts < room, shares, 0)
        owed = left * open_shares / open_shares.sum()
        more = np.floor(owed).astype(int)
        if not more.any():
            more[np.argsort(-owed, kind="stable")[:left]] = 1
        counts = np.minimum(counts + more, room)
    return [int(count) for count in counts]


def pick(codes: Ints, counts: Sequence[int], random: np.random.Generator) -> Ints:
    """Return the positions of so many rows of each stratum, all in random order."""
    picked = [
        random.choice(np.flatnonzero(codes == stratum), count, replace=False)
        for stratum, count in enumerate(counts)
    ]
    return random.permutation(np.concatenate(picked))
