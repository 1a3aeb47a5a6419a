"""This game's steps between stored formats. Each changes the JSON data of its state in place."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from engine.campaign import library
from engine.savage.guards import guard_of
from engine.savage.lexicon import LEXICON
from engine.savage.own_content import OWN_POWERS
from engine.savage.powers import ROUNDS, PowerId
from engine.savage.traits import UNTRAINED, Trait, TraitDie

_BASE_DEFENCE = 2
_LASTED = (PowerId.PROTECTION, PowerId.DEFLECTION, PowerId.SMITE, PowerId.BOOST)


def from_format_1(state: dict[str, Any]) -> None:
    for sheet in state.get("characters", ()):
        _offset_defences(sheet)
        _know_skills(sheet)
    if fight := state.get("fight"):
        state["deck"] = fight.pop("deck")
        _count_turns(fight)


def _count_turns(fight: dict[str, Any]) -> None:
    """Format 1 went down the order, so those above the marker have had their turn."""
    order = fight["order"]
    passed = order[: order.index(fight["turn"])] if fight["turn"] else order
    for combatant in fight["combatants"]:
        combatant["had_turn"] = combatant["name"] in passed and not combatant["holding"]


def _offset_defences(sheet: dict[str, Any]) -> None:
    """Format 1 fixed a stated Parry or Toughness for good. No Edge of its time changed either."""
    dice = {trait: TraitDie(**die) for trait, die in sheet.get("traits", {}).items()}
    if parry := sheet.pop("fixed_parry", None):
        sheet["parry_offset"] = parry - _BASE_DEFENCE - (dice[Trait.FIGHTING].half if Trait.FIGHTING in dice else 0)
    if toughness := sheet.pop("fixed_toughness", None):
        sheet["toughness_offset"] = toughness - _BASE_DEFENCE - dice.get(Trait.VIGOR, UNTRAINED).half - sheet["armor"]


@cache
def _newly_known() -> dict[str, str]:
    skills = tomllib.loads((files("engine.savage") / "format_1_skills.toml").read_text("utf-8"))
    return {name: skill for skill, names in skills.items() for name in names}


def _know_skills(sheet: dict[str, Any]) -> None:
    """Otherwise the word would now mean the known skill, and roll it unskilled."""
    traits: dict[str, Any] = {}
    for name, die in sheet.get("traits", {}).items():
        known = _newly_known().get(name.casefold(), name)
        traits[name if known in traits else known] = die
    sheet["traits"] = traits


def from_format_2(state: dict[str, Any], campaign: dict[str, Any]) -> None:
    for power in state.pop("powers", ()):
        name = power.pop("name")
        library.migrate(campaign, OWN_POWERS.id, name if "(" in name else LEXICON.power(name), power)
    for sheet in (*state.get("characters", ()), *state.get("backstage", ())):
        _count_gear_once(sheet)
    for memo in state.get("memos", ()):
        _say_what_it_leaves(memo)


def _count_gear_once(sheet: dict[str, Any]) -> None:
    """Format 2 counted no gear, so a Parry or a Toughness that was stated holds the shield and the armour already."""
    guard = guard_of(sheet.get("gear", ()))
    if sheet.get("parry_offset", 0) > 0:
        sheet["parry_offset"] -= guard.parry
    if sheet.get("toughness_offset", 0) > 0:
        sheet["toughness_offset"] -= max(guard.armor - sheet.get("armor", 0), 0)


def _say_what_it_leaves(memo: dict[str, Any]) -> None:
    """A Benny on a casting of format 2 took the duration from the table of powers."""
    spell = memo.get("sequel", {})
    if spell.get("kind") == "spell" and spell["power"] in _LASTED:
        lasting = {"until": ROUNDS.until, "count": ROUNDS.length, "source": memo["actor"]}
        spell["leaves"] = {"id": spell["power"], "subject": spell.get("trait") or "", **lasting}
