"""Why the campaign refuses."""

from enum import auto

from engine.errors import Reason


class CampaignReason(Reason):
    TOO_LONG_A_TIME = auto()
    TOO_MANY_SUPPLIES = auto()
    TOO_LARGE_A_RATION = auto()

    TOO_MANY_NOTES = auto()
    CAMPAIGN_IS_FULL = auto()
    NO_SUCH_ENTRY = auto()
    NOT_THE_AUTHOR = auto()

    LIBRARY_IS_FULL = auto()
    NOT_IN_THE_LIBRARY = auto()
    ONLY_A_NAME = auto()

    TOO_LITTLE_MONEY = auto()
    TOO_MUCH_MONEY = auto()
    NOBODY_PRESENT = auto()

    TOO_MANY_MODIFIERS = auto()
    TOO_LARGE_A_NUMBER = auto()
    LASTS_NO_TIME = auto()
    NO_SUCH_LABEL = auto()
    TOO_MANY_SECRET_LABELS = auto()

    TOO_FEW_ROWS = auto()
    TOO_MANY_ROWS = auto()
    ROW_TOO_LONG = auto()
    ROW_BACKWARDS = auto()
    GAP = auto()
    OVERLAP = auto()
    ROWS_DO_NOT_FIT = auto()
    TABLES_TOO_DEEP = auto()
    TAKEN_ALREADY = auto()
