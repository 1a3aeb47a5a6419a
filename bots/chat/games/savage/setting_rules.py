"""The Setting Rules (S42) as switches of `/set`."""

from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit.command import Switch
from engine.savage import SettingRule
from engine.table import Table


def _switch(rule: SettingRule, words: Words, meaning: str) -> Switch:
    def put(table: Table, on: bool) -> None:
        state = table.savage
        state.setting_rules = tuple(each for each in SettingRule if (on if each is rule else state.plays_by(each)))

    return Switch(words, meaning, lambda table: table.savage.plays_by(rule), put)


SWITCHES = (
    _switch(SettingRule.WOUND_CAP, Words("setting", "wound-cap"), N_("One blow does at most 4 wounds.")),
    _switch(
        SettingRule.GRITTY,
        Words("setting", "gritty, gritty damage"),
        N_("A blow that wounds a Wild Card brings an injury."),
    ),
    _switch(
        SettingRule.NO_POWER_POINTS,
        Words("setting", "no-power-points, no pp"),
        N_("Powers cost no points, and are cast at a penalty."),
    ),
    _switch(
        SettingRule.UNARMORED_HERO,
        Words("setting", "unarmored-hero, unarmoured-hero"),
        N_("A Soak with no armour is +2."),
    ),
    _switch(SettingRule.DUMB_LUCK, Words("setting", "dumb-luck"), N_("A Benny may redo a critical failure.")),
    _switch(SettingRule.FAST_HEALING, Words("setting", "fast-healing"), N_("Natural healing is rolled each day.")),
    _switch(
        SettingRule.MORE_SKILLS,
        Words("setting", "more-skills, more skill points"),
        N_("A new hero has 15 skill points."),
    ),
)
