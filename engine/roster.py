"""Who is in a game: the players' characters and the GM's cast, alone or in numbered groups."""

from collections.abc import Callable, Collection
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field

from engine.bounds import MAX_ITEMS, MAX_NAME, Money, Name, PlayerId
from engine.effects import MAX_EFFECTS, Held
from engine.errors import LimitError, NotFoundError, Reason, RuleError
from engine.filing import Filed, Folder

MAX_CHARACTERS = 200
MAX_COUNT = 999_999
MAX_THINGS = 100
MAX_NOTES = 4000
"""Characters, in all of a sheet's notes."""
LONGEST_NOTE = 1000

SheetName = Annotated[str, Field(max_length=2 * MAX_NAME)]
"""A hidden one grows when the group takes its name."""
Gear = Annotated[dict[Name, Annotated[int, Field(ge=1, le=MAX_COUNT)]], Field(max_length=MAX_THINGS)]
Note = Annotated[str, Field(max_length=LONGEST_NOTE)]


class RosterReason(Reason):
    UNKNOWN_NAME = auto()
    NO_CHARACTER = auto()
    NAME_TAKEN = auto()
    NAME_TOO_LONG = auto()
    TOO_MANY_CHARACTERS = auto()
    EMPTY_GROUP = auto()


class Veil(StrEnum):
    """How much the players know of one of the cast."""

    OPEN = auto()
    VEILED = auto()
    """They see its name and its state in words. Its sheet is the GM's."""
    HIDDEN = auto()
    """It was made behind the screen and has not come out, so they do not know that it exists."""


class Character(Filed):
    """What every game's sheet starts from."""

    BRIEF: ClassVar[frozenset[str]] = Filed.BRIEF | {"owner", "group", "free", "veil", "away", "ally", "effects"}
    """What is asked of everyone at the table, and so costs nothing. Any other field reads the whole sheet."""
    PACKED: ClassVar[frozenset[str]] = frozenset({"away", "ally", "money", "effects"})
    """The attributes that no sheet field writes, such as timed effects. An export packs them with the fight."""

    name: SheetName
    owner: PlayerId | None = None
    """The player's id, or None for the GM's cast."""
    group: SheetName | None = None
    free: bool = False
    """A player's character that was pasted in from an export, for its player to claim."""
    veil: Veil = Veil.OPEN
    away: bool = False
    """Its player is not there, so it is left out of whatever is for all the heroes."""
    ally: bool = False
    """It is on the heroes' side, and its owner commands it, but it is nobody's own character."""
    lender: PlayerId | None = None
    """The player who handed it to one who has a character of their own, and who may take it back."""
    money: Money = 0
    gear: Gear = Field(default_factory=dict)
    notes: list[Note] = Field(default_factory=list, max_length=MAX_NOTES)
    effects: tuple[Held, ...] = Field(default=(), max_length=MAX_EFFECTS)
    """Conditions, injuries, powers that were cast on it, and the table's own effects and labels."""

    @property
    def campaign(self) -> Any:
        """That of its table, for what its names mean there. None when it is at no table."""
        return self.table and self.table.campaign

    @property
    def standing(self) -> bool:
        """Still able to take part in a fight."""
        return True

    @property
    def dead(self) -> bool:
        return False

    @property
    def friendly(self) -> bool:
        """On the heroes' side. An ally's owner is whoever commands it."""
        return self.owner is not None


C = TypeVar("C", bound=Character)


class GameState(Folder, Generic[C]):
    """One game's part of a table. Names are exact here; matching what people type is the caller's job."""

    ROLLS: ClassVar[frozenset[str]] = frozenset()
    """Those of `RECENT` that hold each player's own last rolls, which an export leaves out."""

    characters: list[C] = Field(default_factory=list, max_length=MAX_ITEMS)
    """In the order they were made."""
    active: dict[PlayerId, SheetName] = Field(default_factory=dict, max_length=MAX_ITEMS)
    """Each player's active character."""
    stock: Gear = Field(default_factory=dict)
    """The gear and counters of the whole party."""
    money: Money = 0
    """The party's."""
    backstage: list[C] = Field(default_factory=list, max_length=MAX_CHARACTERS)
    """The hidden cast. No rule and no command sees them here; behind the screen they are among `characters`."""
    screened: bool = Field(default=False, exclude=True)
    """The GM is playing behind the screen. A roll remembered there is never recalled in the group, nor the reverse."""

    def find(self, name: str) -> C | None:
        return next((each for each in self.characters if each.name == name), None)

    def get(self, name: str) -> C:
        if (found := self.find(name)) is None:
            raise NotFoundError(RosterReason.UNKNOWN_NAME, name=name)
        return found

    def called(self, name: str) -> list[C]:
        """The character of that name, or the members of that group; empty when there is neither."""
        return [each for each in self.characters if name in (each.name, each.group)]

    def named(self, name: str) -> list[C]:
        """As `called`, but an unknown name is refused."""
        return self.called(name) or [self.get(name)]

    def groups(self) -> list[str]:
        return list(dict.fromkeys(each.group for each in self.characters if each.group))

    def fighters(self) -> list[str]:
        """The names in the fight, if there is one."""
        return []

    def up_next(self) -> list[str]:
        """The cast's places in the fight that a command with nobody named may act as."""
        return []

    def round_number(self) -> int | None:
        """None outside a fight."""
        return None

    def members(self, name: str | None) -> list[C]:
        """The sheets that act on one place in the fight; none for a bare name."""
        return self.called(name) if name else []

    def enemies_of(self, sheet: C) -> list[C]:
        """Those who stand on the other side: in the fight, if there is one."""
        fighting = set(self.fighters())
        others = (each for each in (self.heroes() if sheet.owner is None else self.cast()) if each.standing)
        return [each for each in others if not fighting or each.name in fighting or each.group in fighting]

    def last_target(self, sheet: C) -> str | None:
        """Whom the character last attacked, if the game keeps that."""
        return None

    def mentioned(self) -> set[str]:
        """The names that a reply in the group could come upon without their sheets. A game adds its own."""
        return set(self.fighters())

    def settle(self, name: str) -> None:
        """Make what has happened to a character final, so that no late answer reaches back to it."""

    def bare_names(self) -> list[str]:
        """Those in the fight who have no sheet."""
        known = {name for each in self.characters for name in (each.name, each.group)}
        return [name for name in self.fighters() if name not in known]

    def heroes(self) -> list[C]:
        """The players' characters."""
        return [each for each in self.characters if each.owner is not None]

    def present(self) -> list[C]:
        """The players' own characters that are not away."""
        return [each for each in self.heroes() if not (each.away or each.ally)]

    def send_away(self, names: Collection[str]) -> None:
        """A foe who leaves is in no later fight until named."""
        for sheet in (each for each in self.cast() if each.name in names):
            sheet.away = True

    def cast(self) -> list[C]:
        return [each for each in self.characters if each.owner is None]

    def active_of(self, player: str | None) -> C | None:
        return self.find(self.active.get(player or "", ""))

    def played_by(self, player: str) -> list[C]:
        """The player's own characters, and the active one if that is borrowed."""
        return [each for each in self.characters if each.owner == player or each.name == self.active.get(player)]

    def add(self, character: C) -> C:
        if len(character.name) > MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        if len(self.characters) >= MAX_CHARACTERS:
            raise LimitError(RosterReason.TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
        key = character.name.casefold()
        if any(key in (each.name.casefold(), (each.group or "").casefold()) for each in self.characters):
            raise RuleError(RosterReason.NAME_TAKEN, name=character.name)
        character.place(self.table)
        self.characters.append(character)
        return character

    def muster(self, group: str, count: int, blank: Callable[[str], C]) -> list[C]:
        """Make the group `NAME1` to `NAMEn`. Members who still stand keep their sheets; the rest start afresh."""
        if count < 1:
            raise RuleError(RosterReason.EMPTY_GROUP)
        if count > MAX_CHARACTERS:
            raise LimitError(RosterReason.TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
        if self.find(group):
            raise RuleError(RosterReason.NAME_TAKEN, name=group)
        names = [f"{group}{number}" for number in range(1, count + 1)]
        self.remove([each.name for each in self.called(group) if each.name not in names or not each.standing])
        staying = {each.name: each for each in self.called(group)}
        members = [staying.get(name) or self.add(blank(name)) for name in names]
        for member in members:
            member.group = group
        return members

    def reinforce(self, group: str, count: int, blank: Callable[[str], C]) -> list[C]:
        """Add to a group, numbering on from its last member. Gives the new ones."""
        if count < 1:
            raise RuleError(RosterReason.EMPTY_GROUP)
        if len(self.characters) + count > MAX_CHARACTERS:
            raise LimitError(RosterReason.TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
        if self.find(group):
            raise RuleError(RosterReason.NAME_TAKEN, name=group)
        last = max((int(each.name.removeprefix(group)) for each in self.called(group)), default=0)
        members = [self.add(blank(f"{group}{number}")) for number in range(last + 1, last + count + 1)]
        for member in members:
            member.group = group
        return members

    def remove(self, names: Collection[str]) -> None:
        """Delete characters. A game extends this to drop whatever else points at them."""
        self.characters = [each for each in self.characters if each.name not in names]
        self.active = {player: name for player, name in self.active.items() if name not in names}
        for each in reversed(self.characters):
            if each.owner is not None and not each.ally:
                self.active.setdefault(each.owner, each.name)

    def rename(self, old: str, new: str) -> None:
        """Change one character's or group's name. A game extends this to whatever else points at it."""
        for each in self.characters:
            each.name, each.group = (new if each.name == old else each.name), (new if each.group == old else each.group)
        self.active = {player: new if name == old else name for player, name in self.active.items()}
