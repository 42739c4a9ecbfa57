"""How a sentence says that a model makes each kind of error."""

from core.analysis.task import ErrorKind
from reporting.wording.voice import Voice


def goes_wrong(kind: ErrorKind, voice: Voice, rate: str) -> str:
    """Write "misses 20% of the frauds"."""
    if kind is ErrorKind.MISSES:
        return f"misses {rate} of {voice.those_sought.those}"
    if kind is ErrorKind.FALSE_ALARMS:
        rest = voice.rest_after_is
        return f"wrongly says {voice.sought_words} for {rate} of those that are {rest}"
    if kind is ErrorKind.FAR_OUT:
        return f"is two or more grades out {rate} of the time"
    if kind is ErrorKind.UNSURE:
        return f"gives no answer for {rate} of the {voice.noun.many}"
    return f"is wrong {rate} of the time"
