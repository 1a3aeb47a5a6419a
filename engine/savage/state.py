"""What a table remembers of Savage Worlds."""

from collections.abc import Collection
from typing import ClassVar

from pydantic import BaseModel, Field

from engine.roster import GameState
from engine.savage.cards import JOKER_CARD, Deck
from engine.savage.ledger import Entry, Ledger, Step
from engine.savage.memos import Challenge, Help, Memo, Plain, Resistance, Soaking
from engine.savage.powers import OwnPower
from engine.savage.reasons import MAX_BENNIES
from engine.savage.sheet import Sheet

MAX_MEMOS = 30
MAX_ENTRIES = 60
_HARMLESS = (Plain, Help, Challenge, Resistance)
"""Rolls whose outcome is not in the ledger."""


class Combatant(BaseModel):
    """A character, a group of Extras or a bare name. `edges` are for this fight, on top of the sheet's."""

    name: str
    edges: list[str] = Field(default_factory=list)
    card: str | None = None
    holding: bool = False


class Fight(BaseModel):
    round: int = 1
    combatants: list[Combatant] = Field(default_factory=list)
    """In the order that they joined, which is the order of dealing."""
    order: list[str] = Field(default_factory=list)
    """Their names in the order of acting."""
    turn: str | None = None
    """None when nobody is left to act this round."""
    deck: Deck = Field(default_factory=Deck)

    def find(self, name: str | None) -> Combatant | None:
        return next((each for each in self.combatants if each.name == name), None)

    def place_of(self, sheet: Sheet) -> Combatant | None:
        return self.find(sheet.name) or self.find(sheet.group)


class SavageState(GameState[Sheet]):
    """The sheets and the fight."""

    RECENT: ClassVar[frozenset[str]] = frozenset({"memos", "ledger", "targets", "moved", "turn_number"})

    fight: Fight | None = None
    powers: list[OwnPower] = Field(default_factory=list)
    gm_bennies_gained: int = 0
    """Beyond the one for each player; below zero when they have been spent."""
    bare_bennies: dict[str, int] = Field(default_factory=dict)
    """The Bennies of names that have no sheet, counted by hand for one session."""
    memos: list[Memo] = Field(default_factory=list)
    ledger: Ledger = Field(default_factory=Ledger)
    targets: dict[str, str] = Field(default_factory=dict)
    """Whom each character last attacked in this fight."""
    moved: dict[str, int] = Field(default_factory=dict)
    """The number of each character's last attack or try at recovery. Older buttons for those are stale."""
    turn_number: int = 0
    """Taken when the turn last changed hands. Older buttons for a turn are stale."""

    @property
    def players(self) -> int:
        return len({(hero.owner, hero.name if hero.free else "") for hero in self.heroes()})

    @property
    def gm_bennies(self) -> int:
        """S11: the GM has one for each player, for anyone in the cast."""
        return min(max(self.players + self.gm_bennies_gained, 0), MAX_BENNIES)

    def members(self, name: str | None) -> list[Sheet]:
        """The sheets that act on a combatant's card; none for a bare name."""
        fight = self.fight
        called = self.called(name) if name else []
        return [each for each in called if each.name == name or not (fight and fight.find(each.name))]

    def takes_turns(self, name: str) -> bool:
        return not self.called(name) or any(each.takes_turns for each in self.members(name))

    def has_joker(self, sheet: Sheet) -> bool:
        place = self.fight and self.fight.place_of(sheet)
        return bool(place and place.card == JOKER_CARD)

    def after(self, name: str | None) -> str | None:
        """Who acts after that combatant this round, or first of all."""
        fight = self.fight or Fight()
        ready = {each.name for each in fight.combatants if each.card and not each.holding}
        later = fight.order[fight.order.index(name) + 1 :] if name else fight.order
        return next((each for each in later if each in ready and self.takes_turns(each)), None)

    def leave_fight(self, name: str) -> None:
        if self.fight and (combatant := self.fight.find(name)):
            if self.fight.turn == name:
                self.fight.turn = self.after(name)
            self.fight.combatants.remove(combatant)
            self.fight.order.remove(name)

    def remember(self, memo: Memo) -> None:
        """Keep a roll in place of the last one by the same character or, with no sheet, the same player.

        An opposed roll outlives its maker's other rolls until it is answered.
        """

        def outdated(old: Memo) -> bool:
            same_roller = old.actor == memo.actor and (old.actor is not None or old.player == memo.player)
            still_needed = old.awaits_defender and not isinstance(memo.sequel, Challenge)
            return same_roller and old.batch != memo.batch and not still_needed

        self.memos = [*(old for old in self.memos if not outdated(old)), memo][-MAX_MEMOS:]

    def record(self, entry: Entry) -> Step | None:
        return self.ledger.add(entry, self.find(entry.target) if entry.target else None)

    def tidy(self) -> None:
        """Before a new move: drop blows on no sheet that nothing remembers, and settle what the ledger can't hold."""
        remembered = {memo.origin for memo in self.memos}
        self.ledger.entries = [each for each in self.ledger.entries if each.target or each.origin in remembered]
        while len(self.ledger.entries) > MAX_ENTRIES:
            oldest = self.ledger.entries[0]
            self.ledger.fold_oldest(self.find(oldest.target or ""))
            for memo in self.memos:
                reaches_back = memo.sequel.origin if isinstance(memo.sequel, Soaking) else memo.origin
                memo.closed |= reaches_back <= oldest.origin and not isinstance(memo.sequel, _HARMLESS)

    def settle(self, name: str) -> None:
        """Make one character's condition final: no Soak or Benny reaches back past this."""
        self.ledger.close(name)
        for memo in self.memos:
            memo.closed |= memo.touches(name)

    def settle_all(self) -> None:
        self.ledger = Ledger()
        for memo in self.memos:
            memo.closed |= memo.roll is None or not isinstance(memo.sequel, _HARMLESS)

    def fighters(self) -> list[str]:
        return list(self.fight.order) if self.fight else []

    def remove(self, names: Collection[str]) -> None:
        groups = self.groups()
        super().remove(names)
        gone = {*names, *(set(groups) - set(self.groups()))}
        for name in sorted(gone):
            self.settle(name)
            self.leave_fight(name)
            self.bare_bennies.pop(name, None)
        for blow in self.ledger.blows():
            if blow.attacker in gone:
                blow.attacker, blow.ticket = None, 0
        self.memos = [memo for memo in self.memos if memo.actor not in gone]
        for memo in self.memos:
            memo.closed |= isinstance(memo.sequel, Help) and memo.sequel.ally in gone
            memo.closed |= isinstance(memo.sequel, Challenge) and memo.sequel.defender in gone
        self.targets = {who: whom for who, whom in self.targets.items() if gone.isdisjoint((who, whom))}
        self.moved = {who: number for who, number in self.moved.items() if who not in gone}
