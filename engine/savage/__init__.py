"""Savage Worlds: trait rolls, attacks, wounds, conditions, powers, Bennies and action cards.

>>> from engine.dice import Dice, ScriptedSource
>>> from engine.savage import Check, roll_trait
>>> roll_trait(Check(8), Dice(ScriptedSource(dice={8: [8, 3], 6: [2]}))).best
Result(total=11, success=True, raises=1, critical_failure=False)
"""

from engine.effects import Modifier
from engine.savage import bennies, casting, conditions, fight, power_points, sides, soundness, surprise, tasks, unseen
from engine.savage.aiming import Attack, plan_harm
from engine.savage.ask import Ask
from engine.savage.attacks import Attacked, Shot, attack, plan_attacks, reload
from engine.savage.blows import Hit, hurt
from engine.savage.breaking_free import Struggled, plan_struggle, struggle
from engine.savage.casting import Cast, Casting, Touched, cast, plan_cast
from engine.savage.checks import Attempt, Supported, check, mark_of, plan, support
from engine.savage.damage import Damage, DamageRoll, Toughness, roll_damage
from engine.savage.edges import Edge
from engine.savage.frights import Feared, Fright, Frightened, fear, fright, plan_fear
from engine.savage.harm import Condition, Impact, Injury, Life, Maim
from engine.savage.healing import Injured, Treated, aid, injure, mend, plan_aid, plan_mend
from engine.savage.ledger import Mark
from engine.savage.modifiers import Cause, Situation, declare
from engine.savage.odds import Grade, check_odds
from engine.savage.opposed import Contest, Side, Victory, awaiting, oppose, plan_contest, plan_resist, resist, swap_test
from engine.savage.power_points import benny_for_points, maintain
from engine.savage.powers import Choice, Power, PowerId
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
from engine.savage.resting import Rested, rest
from engine.savage.revision import Revision, blank_hero, blank_npc, revise
from engine.savage.rolls import BonusDie, Check, Result, TraitRoll, roll_trait
from engine.savage.rounds import TaskState
from engine.savage.rulebook import Status
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Rank, Sheet
from engine.savage.state import SavageState
from engine.savage.stats import Stat
from engine.savage.tasks import TaskProgress
from engine.savage.traits import Trait, TraitDie
from engine.savage.weapons import DamageDice, Weapon

__all__ = [
    "Ask",
    "Attack",
    "Attacked",
    "Attempt",
    "BonusDie",
    "Cast",
    "Casting",
    "Cause",
    "Check",
    "Choice",
    "Condition",
    "Contest",
    "Damage",
    "DamageDice",
    "DamageRoll",
    "Edge",
    "Feared",
    "Fright",
    "Frightened",
    "Grade",
    "Hit",
    "Impact",
    "Injured",
    "Injury",
    "Life",
    "Maim",
    "Mark",
    "Modifier",
    "Power",
    "PowerId",
    "Rallied",
    "Rank",
    "Rerolled",
    "RerolledDamage",
    "Rested",
    "Result",
    "Revision",
    "SavageReason",
    "SavageState",
    "SettingRule",
    "Sheet",
    "Shot",
    "Side",
    "Situation",
    "Soaked",
    "Stat",
    "Status",
    "Struggled",
    "Supported",
    "Survived",
    "TaskProgress",
    "TaskState",
    "Touched",
    "Toughness",
    "Trait",
    "TraitDie",
    "TraitRoll",
    "Treated",
    "Victory",
    "Weapon",
    "aid",
    "attack",
    "awaiting",
    "bennies",
    "benny_for_points",
    "blank_hero",
    "blank_npc",
    "blows_of",
    "cast",
    "casting",
    "check",
    "check_odds",
    "conditions",
    "declare",
    "fear",
    "fight",
    "fright",
    "heal",
    "hurt",
    "injure",
    "last_rolls",
    "maintain",
    "mark_of",
    "mend",
    "oppose",
    "plan",
    "plan_aid",
    "plan_attacks",
    "plan_cast",
    "plan_contest",
    "plan_fear",
    "plan_harm",
    "plan_mend",
    "plan_resist",
    "plan_struggle",
    "power_points",
    "reload",
    "reroll",
    "reroll_damage",
    "resist",
    "rest",
    "revise",
    "roll_damage",
    "roll_trait",
    "sides",
    "soak",
    "soundness",
    "struggle",
    "support",
    "surprise",
    "survive",
    "swap_test",
    "tasks",
    "tire",
    "unseen",
    "unshake",
    "unshake_with_benny",
    "wound",
]
