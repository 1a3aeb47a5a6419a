"""The commands for a character's sheet, health, powers and scenes, by the topic of `/help` that lists them."""

from collections.abc import Sequence

from bots.chat.campaign import ready_rolls
from bots.chat.games.savage.commands import (
    advance,
    bennies,
    conditions,
    create,
    encounters,
    fear,
    healing,
    health,
    own_content,
    points,
    powers,
    resting,
    sheets,
    tasks,
)
from bots.chat.text.translator import Term
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context

CHECKS = (bennies.BENNIES, fear.FEAR, ready_rolls.REACTION, tasks.TASK, encounters.QUICK, encounters.SOCIAL)
WOUNDS = (
    health.WOUND,
    health.FATIGUE,
    health.HEAL,
    health.DEATH,
    healing.AID,
    resting.REST,
    resting.TIME,
    healing.RECOVER,
    healing.INJURY,
    encounters.FALL,
)
CONDITIONS_AND_POWERS = (
    conditions.CONDITION,
    conditions.DEFEND,
    conditions.EFFECT,
    powers.CAST,
    powers.MAINTAIN,
    points.POINTS,
    own_content.POWER,
)
SHEETS = (*sheets.COMMANDS, create.CREATE, advance.ADVANCE, own_content.EDGE)
CARDS = (tasks.CARD,)
OTHERS: dict[Term, Sequence[Command[Context]]] = {}
"""Topics of their own."""
