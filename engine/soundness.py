"""What must hold between a game's fields. Play keeps it true, so it is checked only of what comes from outside.

A model's own fields state their bounds. A game adds its references with `verify.register`.
"""

from collections.abc import Collection, Hashable
from functools import singledispatch
from typing import Any

from engine.roster import MAX_CHARACTERS, GameState, Veil


def require(*facts: object) -> None:
    if not all(facts):
        raise ValueError("No play could have made this")


def distinct(items: Collection[Hashable]) -> bool:
    return len(set(items)) == len(items)


def is_name(text: str) -> bool:
    """One that a command can spell and a reply can print."""
    return text == " ".join(text.split()) != "" and text.isprintable() and '"' not in text


@singledispatch
def verify(state: GameState[Any]) -> None:
    """Raises `ValueError`. Behind the screen the hidden cast is among `characters`, and elsewhere it is not."""
    require(len(state.characters) <= 2 * MAX_CHARACTERS, distinct([each.name.casefold() for each in state.characters]))
    require(all(state.find(name) for name in state.active.values()))
    for each in (*state.characters, *state.backstage):
        number = each.name.removeprefix(each.group or "")
        require(is_name(each.name), each.owner is None or each.veil is Veil.OPEN, each.owner or not each.ally)
        require(not each.group or (number != each.name and number.isascii() and number.isdigit()))
        require(not each.group or int(number) > 0, state.find(each.group or "") is None)
    require(all(map(is_name, state.fighters())), distinct(state.fighters()))
