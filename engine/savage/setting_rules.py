"""The Setting Rules (S42), which a table switches on."""

from enum import StrEnum


class SettingRule(StrEnum):
    WOUND_CAP = "wound-cap"
    GRITTY = "gritty"
    NO_POWER_POINTS = "no-power-points"
    UNARMORED_HERO = "unarmored-hero"
    DUMB_LUCK = "dumb-luck"
    FAST_HEALING = "fast-healing"
    MORE_SKILLS = "more-skills"
