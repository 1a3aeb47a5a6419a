"""The people at a table: the GM's seat, what each may do, their shortcuts, the settings and the roll numbers."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field

from engine.bounds import Name, PlayerId, Serial, Word
from engine.calls import Calls
from engine.errors import ForbiddenError, LimitError, Reason, RuleError
from engine.roster import C, Character, GameState, RosterReason

MAX_SHORTCUTS = 100
MAX_PLAYERS = 300
"""Past this many, the longest-idle players with nothing saved are forgotten."""
MAX_SEATS = 10_000
"""With those who have saved something."""
LONGEST_LINE = 20_000


class SeatReason(Reason):
    GM_ONLY = auto()
    NOT_YOURS = auto()
    SEAT_TAKEN = auto()
    TOO_MANY_SHORTCUTS = auto()


class Setting(StrEnum):
    BARE = "bare"
    SKILL_TIES = "skill-ties"
    FREE_PARRY = "free-parry"
    HIDE_CAST = "hide-cast"


_ON_BY_DEFAULT = frozenset({Setting.BARE})


class Player(BaseModel):
    name: Word = ""
    shortcuts: dict[Name, Word] = Field(default_factory=dict, max_length=MAX_SHORTCUTS)
    last_roll: Annotated[str, Field(max_length=LONGEST_LINE)] | None = None
    """The command to repeat for `/again`."""
    last_message: Word | None = None
    """The id of the message that held it."""
    calls: Calls = Field(default_factory=Calls)


class Seats(BaseModel):
    """The part of a table that `/undo` never rewinds."""

    gm: PlayerId | None = None
    players: dict[PlayerId, Player] = Field(default_factory=dict, max_length=MAX_SEATS)
    """The most recently active come last."""
    settings: dict[Setting, bool] = Field(default_factory=dict, max_length=len(Setting))
    last_number: Serial = 0
    reissue: list[int] = Field(default_factory=list, exclude=True)
    """While a command is played again: the numbers that it took before, which it gets again."""
    issued: list[int] = Field(default_factory=list, exclude=True)
    """The numbers taken since the table was opened."""

    def is_on(self, setting: Setting) -> bool:
        return self.settings.get(setting, setting in _ON_BY_DEFAULT)

    @property
    def next_number(self) -> int:
        return self.reissue[0] if self.reissue else self.last_number + 1

    def take_number(self) -> int:
        """A number that this table gives to nothing else, for a roll or anything that a button continues."""
        self.issued.append(self.next_number)
        if self.reissue:
            return self.reissue.pop(0)
        self.last_number += 1
        return self.last_number

    def seat(self, player: str, name: str) -> Player:
        """The player's record, made if need be and marked as the most recently active."""
        seated = self.players.pop(player) if player in self.players else Player()
        self.players[player] = seated
        seated.name = name or seated.name
        if len(self.players) > MAX_PLAYERS:
            idle = next((key for key, each in self.players.items() if not each.shortcuts and key != self.gm), player)
            if idle == player and len(self.players) > MAX_SEATS:
                idle = next(key for key in self.players if key != self.gm)
            if idle != player:
                del self.players[idle]
        return seated

    def name_of(self, player: str | None) -> str:
        return self.players[player].name if player in self.players else ""

    def shortcuts_of(self, player: str | None) -> dict[str, str]:
        return self.players[player].shortcuts if player in self.players else {}

    def save_shortcut(self, player: str, name: str, body: str) -> None:
        shortcuts = self.seat(player, "").shortcuts
        if name not in shortcuts and len(shortcuts) >= MAX_SHORTCUTS:
            raise LimitError(SeatReason.TOO_MANY_SHORTCUTS, limit=MAX_SHORTCUTS)
        shortcuts[name] = body

    def may_lead(self, player: str | None) -> bool:
        """With no GM everyone may do everything."""
        return self.gm is None or self.gm == player

    def may_control(self, player: str | None, character: Character) -> bool:
        return self.may_lead(player) or (player is not None and character.owner == player)

    def require_gm(self, player: str | None) -> None:
        if not self.may_lead(player):
            raise ForbiddenError(SeatReason.GM_ONLY, gm=self.name_of(self.gm))

    def require_control(self, player: str | None, character: Character) -> None:
        if not self.may_control(player, character):
            raise ForbiddenError(SeatReason.NOT_YOURS, name=character.name)

    def pass_seat(self, player: str, to: str | None, *, admin: bool = False) -> None:
        """Give the GM's seat to `to`, or free it. A taken seat is the GM's to pass, or an admin's."""
        if not (self.may_lead(player) or admin):
            raise ForbiddenError(SeatReason.SEAT_TAKEN, gm=self.name_of(self.gm))
        self.gm = to

    def enlist_hero(self, game: GameState[C], player: str, name: str, blank: Callable[[str], C]) -> C:
        """The player's character of that name, made if it is new, and now their active one."""
        hero = game.find(name)
        if hero is None:
            hero = game.add(blank(name))
            hero.owner = player
        elif hero.free:
            game.active = {other: active for other, active in game.active.items() if active != name}
            hero.owner, hero.free = player, False
        self.require_control(player, hero)
        if hero.owner is None:
            raise RuleError(RosterReason.NAME_TAKEN, name=name)
        game.active[player] = name
        return hero

    def enlist_cast(
        self, game: GameState[C], player: str | None, name: str, blank: Callable[[str], C], count: int | None = None
    ) -> list[C]:
        """The cast member or the group of that name, made if it is new. `count` makes it a group of that size."""
        self.require_gm(player)
        if count is not None:
            return game.muster(name, count, blank)
        return game.called(name) or [game.add(blank(name))]
