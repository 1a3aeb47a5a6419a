"""Dead Reign: checks, sheets, attacks and the fight.

>>> from engine.deadreign import skill_check
>>> from engine.dice import Dice, ScriptedSource
>>> skill_check(55, Dice(ScriptedSource(dice={100: [54]}))).success
True
"""

from engine.deadreign import soundness, unseen
from engine.deadreign.attacks import Attacked, make_attacks
from engine.deadreign.body import Finisher, Lands, Protection, where_it_lands
from engine.deadreign.care import Care, ComaRoll, adjust, bandage, bleed, heal, pass_time, roll_coma, stabilise
from engine.deadreign.checks import Peril, Rung, Side, SkillCheck, save, skill_check, spot
from engine.deadreign.d20 import D20, Bonus, Check, Mod, Modifier
from engine.deadreign.damage import Damage, Harm, roll_damage
from engine.deadreign.dealing import Changed, Dealt, Hurt, inflict
from engine.deadreign.defence import (
    Defended,
    Impact,
    defend,
    defend_always,
    legal_defences,
    open_blows,
    roll_with_impact,
)
from engine.deadreign.editing import Edit, Points, arm, disarm, draw, edit_sheet, recruit
from engine.deadreign.growth import Created, Levelled, level_up, roll_survivor
from engine.deadreign.guns import Part, Shot, shot_modifiers
from engine.deadreign.horror import Faced, face_horror
from engine.deadreign.reasons import Why
from engine.deadreign.recovery import Aided, Rested, first_aid, lend_a_hand, rest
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
from engine.deadreign.state import DeadReignState, Hit, LooseHit
from engine.deadreign.strike import Attack, Strike, plan_attack, to_strike
from engine.deadreign.weapons import Recovered, Reloaded, recover, reload

__all__ = [
    "D20",
    "Aided",
    "Attack",
    "Attacked",
    "Bonus",
    "Breed",
    "Care",
    "Changed",
    "Check",
    "ComaRoll",
    "Created",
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
    "Hurt",
    "Impact",
    "Knack",
    "Lands",
    "Levelled",
    "LooseHit",
    "Mod",
    "Modifier",
    "Part",
    "Peril",
    "Points",
    "Pool",
    "Protection",
    "Recovered",
    "Reloaded",
    "Rested",
    "Rung",
    "Sheet",
    "Shot",
    "Side",
    "SkillCheck",
    "State",
    "Strike",
    "Weapon",
    "Why",
    "adjust",
    "arm",
    "bandage",
    "blank",
    "bleed",
    "defend",
    "defend_always",
    "disarm",
    "draw",
    "edit_sheet",
    "end_fight",
    "face_horror",
    "first_aid",
    "heal",
    "inflict",
    "join",
    "leave",
    "legal_defences",
    "lend_a_hand",
    "level_up",
    "make_attacks",
    "new_scene",
    "new_session",
    "next_round",
    "open_blows",
    "pass_time",
    "plan_attack",
    "recover",
    "recruit",
    "reload",
    "rest",
    "roll_coma",
    "roll_damage",
    "roll_survivor",
    "roll_with_impact",
    "save",
    "shot_modifiers",
    "skill_check",
    "soundness",
    "spend_turn",
    "spot",
    "stabilise",
    "start_fight",
    "to_strike",
    "unseen",
    "where_it_lands",
]
