"""Dead Reign: checks, sheets, attacks and the fight.

>>> from engine.deadreign import skill_check
>>> from engine.dice import Dice, ScriptedSource
>>> skill_check(55, Dice(ScriptedSource(dice={100: [54]}))).success
True
"""

from engine.deadreign.attacks import Attacked, make_attacks, pull_out
from engine.deadreign.body import Finisher, Lands, Protection, where_it_lands
from engine.deadreign.care import Care, ComaRoll, bandage, bleed, heal, pass_time, roll_coma, stabilise
from engine.deadreign.checks import Rung, SkillCheck, hide, perceive, save_vs_insanity, skill_check
from engine.deadreign.d20 import D20, Bonus, Check, Mod, Modifier
from engine.deadreign.damage import Damage, Harm, roll_damage
from engine.deadreign.dealing import Changed, Dealt, inflict
from engine.deadreign.defence import Defended, Impact, defend, open_blows, roll_with_impact
from engine.deadreign.editing import Edit, Points, arm, disarm, draw, edit_sheet, recruit
from engine.deadreign.guns import Part, Shot, shot_modifiers
from engine.deadreign.horror import Faced, face_horror
from engine.deadreign.reasons import Why
from engine.deadreign.rounds import (
    Entrant,
    end_fight,
    join,
    leave,
    new_scene,
    new_session,
    next_round,
    spend_turn,
    start_fight,
)
from engine.deadreign.sheet import Breed, Defence, Knack, Pool, Sheet, State, Weapon, blank
from engine.deadreign.state import DeadReignState, Hit
from engine.deadreign.strike import Attack, Strike, plan_attack, to_strike

__all__ = [
    "D20",
    "Attack",
    "Attacked",
    "Bonus",
    "Breed",
    "Care",
    "Changed",
    "Check",
    "ComaRoll",
    "Damage",
    "DeadReignState",
    "Dealt",
    "Defence",
    "Defended",
    "Edit",
    "Entrant",
    "Faced",
    "Finisher",
    "Harm",
    "Hit",
    "Impact",
    "Knack",
    "Lands",
    "Mod",
    "Modifier",
    "Part",
    "Points",
    "Pool",
    "Protection",
    "Rung",
    "Sheet",
    "Shot",
    "SkillCheck",
    "State",
    "Strike",
    "Weapon",
    "Why",
    "arm",
    "bandage",
    "blank",
    "bleed",
    "defend",
    "disarm",
    "draw",
    "edit_sheet",
    "end_fight",
    "face_horror",
    "heal",
    "hide",
    "inflict",
    "join",
    "leave",
    "make_attacks",
    "new_scene",
    "new_session",
    "next_round",
    "open_blows",
    "pass_time",
    "perceive",
    "plan_attack",
    "pull_out",
    "recruit",
    "roll_coma",
    "roll_damage",
    "roll_with_impact",
    "save_vs_insanity",
    "shot_modifiers",
    "skill_check",
    "spend_turn",
    "stabilise",
    "start_fight",
    "to_strike",
    "where_it_lands",
]
