"""A game's part in the commands that every game has for its sheets."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NoReturn

from bots.chat.model.reply import Bar, Line, Reply
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME, Headings
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words, pattern_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import Changes, Fields
from bots.chat.toolkit.sheets.purse import MONEY
from bots.chat.toolkit.sheets.statblock import SHARED_HEADINGS, StatBlock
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
    take: Callable[[C, Any], None]
    """Adds a weapon just as it is."""
    line: Callable[[Translator, Any], Line]
    kind: Callable[[str, Changes], Changes | None]
    """What to add to a new weapon's changes, going by them and its name; None when nothing tells its kind."""
    readings: Callable[[Any], tuple[Term, Term, Words]]
    """What kind such a weapon was taken for, the other that it could be, and the option that makes it so."""
    refinements: Callable[[Any], Sequence[Words]] = lambda weapon: ()
    """The switches that `/weapon` offers for a new weapon."""
    usual: str
    """Weapons to offer, one a line as `/weapon` takes them, marked with `N_`."""


def _unarmed(*_: object) -> NoReturn:
    raise TypeError("With no fields, nothing reads as a weapon")


NO_WEAPONS = Armoury[Any](
    fields=Fields(),
    blank=None,
    carried=lambda sheet: [],
    usual="",
    **dict.fromkeys(("arm", "wield", "disarm", "take", "line", "kind", "readings"), _unarmed),
)
"""For a game whose sheets have none."""


@dataclass(frozen=True, kw_only=True)
class SheetKit(Generic[C]):
    fields: Fields
    weapons: Armoury[C]
    block: StatBlock
    blank_hero: Callable[[str], C]
    blank_npc: Callable[[str], C]
    recruit: Callable[[C, str], C]
    """One more member of a group, like that one but unharmed."""
    write: Callable[[Scene, C, Changes], None]
    """The path `new` is set for a sheet that was only just made, and `printed` for one that was pasted."""
    card: Callable[[Scene, Sequence[C]], Reply]
    """One sheet or a group, in full. Its buttons must be fit to show even where its figures are not."""
    states: Callable[[Scene, Sequence[C]], Sequence[Line | Bar]]
    """How each of them is, and no more than the scene may show."""
    result: Callable[[Scene, C], Mapping[str, Any]]
    weapon_template: str = ""
    """The lines under a new character's template, marked with `N_`."""
    cast_template: str
    turn: Callable[[Scene], str | None] = lambda scene: None
    """Whose sheet the GM means by `/sheet` alone."""
    name_words: int = MOST_WORDS_IN_A_NAME
    """How many words a new name can have without quotes."""

    builds: bool = True
    """The game has `/create`."""

    def __post_init__(self) -> None:
        """Every game's sheet has money."""
        object.__setattr__(self, "fields", Fields(*dict.fromkeys((*self.fields.rows, MONEY))))

    @cached_property
    def headings(self) -> Headings:
        labels = (words for words in self.fields.words if " " in "".join(words.languages))
        return Headings((*SHARED_HEADINGS, *self.block.lists), labels)

    @cached_property
    def field_start(self) -> re.Pattern[str]:
        """Matches wherever a field of a block could start, and in few other places."""
        words = (*self.fields.words, *self.block.labels)
        known = pattern_of(spelling for each in words for spelling in each.languages)
        return re.compile(f"{self.block.unlabelled}|{known.pattern}")

    @cached_property
    def field_words(self) -> frozenset[str]:
        """The keys of the words for figures. Dice after one are no weapon's."""
        return frozenset(key for row in self.fields.rows if row.words and row.form for key in row.words.keys)

    @cached_property
    def label_keys(self) -> frozenset[str]:
        """Those, and the keys of the game's own skills and the like."""
        return self.field_words.union(*(each.keys for each in self.block.labels))

    def is_labelled(self, folded: str, position: int = 0) -> bool:
        """One of the game's own skills or the like starts here."""
        return any(each.end(folded, position) for each in self.block.labels)

    @cached_property
    def pasted_fields(self) -> Fields:
        return self.fields.with_readers(self.block.readers)

    @cached_property
    def pasted_weapon_fields(self) -> Fields:
        return self.weapons.fields.with_readers(self.block.weapon_readers)
