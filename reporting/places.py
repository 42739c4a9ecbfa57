"""The pages of the window, which links lead to."""

from enum import StrEnum


class Place(StrEnum):
    SUMMARY = "Summary"
    CASES = "Cases"
    CUT_OFF = "Cut-off"
    WHAT_IF = "What if"
    MODELS = "Models"
    GROUPS = "Groups"
    DATA = "Data"
    REPORT = "Report"
    LEARN = "Learn"
