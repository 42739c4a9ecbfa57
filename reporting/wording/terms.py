"""The printed names of the kinds of error and of a target's outcomes. The JSON has its own."""

from core.analysis.targets import Outcome
from core.analysis.task import ErrorKind

ERROR_NAMES = {
    ErrorKind.MISSES: "misses",
    ErrorKind.FALSE_ALARMS: "false alarms",
    ErrorKind.MISTAKES: "mistakes",
    ErrorKind.FAR_OUT: "mistakes of two or more grades",
    ErrorKind.UNSURE: "unsure answers",
}
RATE_NAMES = {
    ErrorKind.MISSES: "miss rate",
    ErrorKind.FALSE_ALARMS: "false-alarm rate",
    ErrorKind.MISTAKES: "error rate",
    ErrorKind.FAR_OUT: "large-mistake rate",
    ErrorKind.UNSURE: "no-answer rate",
}
OUTCOME_NAMES = {
    Outcome.MET: "met",
    Outcome.MISSED: "missed",
    Outcome.UNCLEAR: "unclear",
}
