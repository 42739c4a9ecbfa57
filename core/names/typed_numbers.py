"""Numbers that the user types, in the window or on the command line.

Each parser raises ValueError with advice.
"""

import math
import re

from core import limits

TARGET_KEYS = ("accuracy", "recall", "precision", "specificity", "f1")

_THOUSANDS_BY_COMMAS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_ONE_OR_THOUSAND = re.compile(r"\s*\d{1,3}\.000\s*")  # "5.000" is five thousand in German
_LEAST_SUPPOSED = 0.01
_SHARE_DECIMALS = 14  # drops the floating-point error of dividing by 100


def number(text: str) -> float:
    """Take a finite number, with thousands separators or a decimal comma."""
    plain = re.sub(r"[\s'’]", "", text).replace("−", "-")
    if _THOUSANDS_BY_COMMAS.fullmatch(plain):
        plain = plain.replace(",", "")
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError("Type a number.")
    return value


def cost(text: str) -> float:
    value = number(text)
    if value < 0:
        raise ValueError("A cost cannot be negative.")
    if value > limits.CASES:
        raise ValueError("That is too large. Use a bigger unit, such as millions.")
    return value


def whole(text: str, least: int = 0) -> int:
    value = number(text)
    in_range = least <= value <= limits.CASES
    if not in_range or not value.is_integer() or _ONE_OR_THOUSAND.fullmatch(text):
        raise ValueError(f"Type a whole number from {least} up, without a point.")
    return int(value)


def volume(text: str) -> int:
    return whole(text, least=1)


def share(text: str) -> float:
    """Take 0.8 or 80%."""
    if "%" in text:
        return percentage(text)
    return _within(number(text), "Type a share from 0 to 1, or a percentage.")


def percentage(text: str) -> float:
    """Take 80 or 80%, and return 0.8."""
    percent = number(text.replace("%", ""))
    return _within(round(percent / 100, _SHARE_DECIMALS), "Type a percentage from 0 to 100.")


def above_zero(value: float) -> float:
    if value < _LEAST_SUPPOSED:
        raise ValueError("Type at least 1%.")
    return value


def one_in(text: str) -> float:
    """Take the 50 of "one in 50", and return 0.02."""
    value = number(text)
    if not 1 < value <= limits.CASES:
        raise ValueError("Type a number above 1.")
    return 1 / value


def prevalence(text: str) -> float:
    value = share(text)
    if not 1 / limits.CASES <= value < 1:
        raise ValueError("Type a share above 0 and below 1.")
    return value


def accuracy_wanted(text: str) -> float:
    value = share(text)
    if not 0.5 <= value < 1:
        raise ValueError("Type at least 50% and under 100%: no test can promise 100%.")
    return value


def target(text: str) -> tuple[str, float]:
    """Take "recall=0.8", and return the measure's key and the share."""
    measure, _, value = text.partition("=")
    key = measure.strip().lower()
    if key not in TARGET_KEYS:
        raise ValueError(
            f"Type MEASURE=SHARE, such as recall=0.8. The measures are {', '.join(TARGET_KEYS)}."
        )
    return key, share(value)


def _within(value: float, advice: str) -> float:
    if not 0 <= value <= 1:
        raise ValueError(advice)
    return value


def check_for_each_class(measure: str) -> None:
    if measure == "accuracy":
        raise ValueError("a class has no accuracy: use recall, precision, specificity or f1")
