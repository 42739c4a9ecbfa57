"""A share as someone printed it, which stands for every value that rounds to it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

_MOST_DECIMALS = 6  # of the share, so four of a percentage
_PRINTED = re.compile(
    r"(?:(?P<above>>=?|≥|over|above|more than|at least)"
    r"|(?P<below><=?|≤|under|below|less than|at most|up to))?"
    r"\s*(?P<digits>[0-9]{1,9}[.,]?|[0-9]{0,9}[.,][0-9]{1,20})"
    r"\s*(?P<percent>%|per ?cent)?\s*(?P<plus>\+)?"
)
_ADVICE = "Type a share such as 96%, 96.5 or 0.96."


@dataclass(frozen=True)
class PrintedShare:
    text: str  # as a percentage, such as "96%" or "at least 99%"
    plain_text: str  # as "0.96"
    value: Fraction
    low: Fraction
    high: Fraction


def printed_share(typed: str) -> PrintedShare:
    """Take 96%, 96, 0.96, 96,5 or >99%. Raises ValueError with advice."""
    found = _PRINTED.fullmatch(typed.strip().lower())
    if not found:
        raise ValueError(_ADVICE)
    number = Decimal(found["digits"].replace(",", "."))
    decimals = -int(number.as_tuple().exponent)
    if not found["percent"] and number == 1 and not decimals:
        raise ValueError("Type 1% or 100%.")
    if found["percent"] or number > 1 or not (number or decimals):
        number = number.scaleb(-2)
        decimals += 2
    if number > 1:
        raise ValueError("A share cannot be above 100%.")
    if decimals > _MOST_DECIMALS:
        decimals = _MOST_DECIMALS
        number = round(number, decimals)
    value = Fraction(number)
    half_step = Fraction(1, 2 * 10**decimals)
    low = max(value - half_step, Fraction(0))
    high = min(value + half_step, Fraction(1))
    bound = ""
    if found["below"]:
        bound, low = "at most ", Fraction(0)
    elif found["above"] or found["plus"]:
        bound, high = "at least ", Fraction(1)
    return PrintedShare(f"{bound}{number.scaleb(2):f}%", f"{bound}{number:f}", value, low, high)
