"""A game's part in the commands that every game has for its sheets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bots.chat.model.reply import Bar, Line, Reply
from bots.chat.text.translator import Translator
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import Changes, Fields
from engine.roster import C


@dataclass(frozen=True, kw_only=True)
class Armoury(Generic[C]):
    fields: Fields
    blank: object
    """A weapon of which nothing is said."""
    carried: Callable[[C], list[Any]]
    arm: Callable[[C, str, Changes], None]
    """Changes the weapon of that name, or adds it."""
    wield: Callable[[C, str], None]
    disarm: Callable[[C, str], None]
    line: Callable[[Translator, Any], Line]


@dataclass(frozen=True, kw_only=True)
class SheetKit(Generic[C]):
    fields: Fields
    weapons: Armoury[C]
    blank_hero: Callable[[str], C]
    blank_npc: Callable[[str], C]
    recruit: Callable[[C, str], C]
    """One more member of a group, like that one but unharmed."""
    write: Callable[[Scene, C, Changes], None]
    """The path `new` is set for a sheet that was only just made."""
    card: Callable[[Scene, Sequence[C]], Reply]
    """One sheet or a group, in full."""
    states: Callable[[Scene, Sequence[C]], Sequence[Line | Bar]]
    """How each of them is, and no more than the scene may show."""
    result: Callable[[Scene, C], Mapping[str, Any]]
    weapon_template: str
    """The lines under a new character's template, marked with `N_`."""
    cast_template: str
    turn: Callable[[Scene], str | None] = lambda scene: None
    """Whose sheet the GM means by `/sheet` alone."""
