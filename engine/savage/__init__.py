"""Savage Worlds: trait rolls, attacks, wounds, Bennies and action cards.

>>> from engine.dice import Dice, ScriptedSource
>>> from engine.savage import Check, roll_trait
>>> roll_trait(Check(8), Dice(ScriptedSource(dice={8: [8, 3], 6: [2]}))).best
Result(total=11, success=True, raises=1, critical_failure=False)
"""

from engine.effects import Modifier
from engine.savage import bennies, fight
from engine.savage.ask import Ask
from engine.savage.attacks import Attack, Attacked, Shot, attack
from engine.savage.blows import Hit, hurt, mark_of, plan_damage
from engine.savage.checks import Attempt, Supported, check, plan, support
from engine.savage.damage import Damage, DamageRoll, Toughness, roll_damage
from engine.savage.edges import Edge
from engine.savage.harm import Condition, Impact, Injury, Life, Maim
from engine.savage.ledger import Mark
from engine.savage.modifiers import Cause, Situation
from engine.savage.odds import Grade, check_odds
from engine.savage.opposed import Contest, Side, Verdict, awaiting, oppose, resist
from engine.savage.powers import PowerId
from engine.savage.reasons import SavageReason
from engine.savage.recovery import (
    Rallied,
    Soaked,
    Survived,
    heal,
    soak,
    survive,
    tire,
    unshake,
    unshake_with_benny,
    wound,
)
from engine.savage.rerolls import Rerolled, RerolledDamage, blows_of, last_rolls, reroll, reroll_damage
from engine.savage.revision import Revision, blank_hero, blank_npc, revise
from engine.savage.rolls import Check, Result, TraitRoll, roll_trait
from engine.savage.rulebook import Status
from engine.savage.sheet import Rank, Sheet
from engine.savage.state import SavageState
from engine.savage.traits import Trait, TraitDie
from engine.savage.weapons import DamageDice, Weapon

__all__ = [
    "Ask",
    "Attack",
    "Attacked",
    "Attempt",
    "Cause",
    "Check",
    "Condition",
    "Contest",
    "Damage",
    "DamageDice",
    "DamageRoll",
    "Edge",
    "Grade",
    "Hit",
    "Impact",
    "Injury",
    "Life",
    "Maim",
    "Mark",
    "Modifier",
    "PowerId",
    "Rallied",
    "Rank",
    "Rerolled",
    "RerolledDamage",
    "Result",
    "Revision",
    "SavageReason",
    "SavageState",
    "Sheet",
    "Shot",
    "Side",
    "Situation",
    "Soaked",
    "Status",
    "Supported",
    "Survived",
    "Toughness",
    "Trait",
    "TraitDie",
    "TraitRoll",
    "Verdict",
    "Weapon",
    "attack",
    "awaiting",
    "bennies",
    "blank_hero",
    "blank_npc",
    "blows_of",
    "check",
    "check_odds",
    "fight",
    "heal",
    "hurt",
    "last_rolls",
    "mark_of",
    "oppose",
    "plan",
    "plan_damage",
    "reroll",
    "reroll_damage",
    "resist",
    "revise",
    "roll_damage",
    "roll_trait",
    "soak",
    "support",
    "survive",
    "tire",
    "unshake",
    "unshake_with_benny",
    "wound",
]
