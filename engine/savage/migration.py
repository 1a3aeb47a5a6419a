"""This game's steps between stored formats. Each changes the JSON data of its state in place."""

from typing import Any

from engine.savage.traits import UNTRAINED, Trait, TraitDie

_BASE_DEFENCE = 2


def from_format_1(state: dict[str, Any]) -> None:
    for sheet in state.get("characters", ()):
        _offset_defences(sheet)


def _offset_defences(sheet: dict[str, Any]) -> None:
    """Format 1 fixed a stated Parry or Toughness for good. No Edge of its time changed either."""
    dice = {trait: TraitDie(**die) for trait, die in sheet.get("traits", {}).items()}
    if parry := sheet.pop("fixed_parry", None):
        sheet["parry_offset"] = parry - _BASE_DEFENCE - (dice[Trait.FIGHTING].half if Trait.FIGHTING in dice else 0)
    if toughness := sheet.pop("fixed_toughness", None):
        sheet["toughness_offset"] = toughness - _BASE_DEFENCE - dice.get(Trait.VIGOR, UNTRAINED).half - sheet["armor"]
