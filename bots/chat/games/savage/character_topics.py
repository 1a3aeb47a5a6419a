"""The commands for a character's sheet, health, powers and scenes, by the topic of `/help` that lists them."""

from collections.abc import Sequence

from bots.chat.games.savage.commands import bennies, conditions, fear, healing, health, powers, sheets, tasks
from bots.chat.text.translator import Term
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context

CHECKS = (bennies.BENNIES, fear.FEAR, tasks.TASK)
WOUNDS = (health.WOUND, health.FATIGUE, health.HEAL, healing.AID, healing.REST, healing.RECOVER, healing.INJURY)
CONDITIONS_AND_POWERS = (
    conditions.CONDITION,
    conditions.DEFEND,
    conditions.EFFECT,
    powers.CAST,
    powers.MAINTAIN,
    powers.DEFINE,
)
SHEETS = sheets.COMMANDS
CARDS = (tasks.CARD,)
OTHERS: dict[Term, Sequence[Command[Context]]] = {}
"""Topics of their own."""
