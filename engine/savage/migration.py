"""This game's steps between stored formats. Each changes the JSON data of its state in place."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from engine.savage.traits import UNTRAINED, Trait, TraitDie

_BASE_DEFENCE = 2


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
    """Every field that format 3 adds has a default that changes no figure."""
