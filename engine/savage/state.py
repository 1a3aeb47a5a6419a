"""What a table remembers of Savage Worlds."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from engine.bounds import ByName, Name, Serial, Several
from engine.effects import Held, Moment, elapse
from engine.roster import GameState, Veil
from engine.savage.cards import JOKER_CARD, Deck
from engine.savage.encounters import Encounter
from engine.savage.ledger import MAX_ENTRIES, Entry, Ledger, Step
from engine.savage.modifiers import Cause
from engine.savage.reasons import MAX_BENNIES, Modest
from engine.savage.recent_rolls import Challenge, Help, Memo, Soaking
from engine.savage.rounds import Actions, Fight
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet

MAX_MEMOS = 30
_NAME_FIELDS = frozenset(
    {"name", "turn", "order", "actor", "attacker", "defender", "ally", "patient", "target", "source"}
)
"""Wherever the fight, the ledger and the memos hold a character's name."""


class SavageState(GameState[Sheet]):
    """The sheets and the fight."""

    RECENT: ClassVar[frozenset[str]] = frozenset(
        {"memos", "ledger", "targets", "moved", "turn_number", "dread", "actions"}
    )
    ROLLS: ClassVar[frozenset[str]] = frozenset({"memos"})

    fight: Fight | None = None
    setting_rules: tuple[SettingRule, ...] = Field(default=(), max_length=len(SettingRule))
    """Those that are on."""
    deck: Deck = Field(default_factory=Deck)
    encounter: Encounter | None = None
    gm_bennies_gained: Modest = 0
    """Beyond the one for each player; below zero when they have been spent."""
    bare_bennies: ByName[Annotated[int, Field(ge=0, le=MAX_BENNIES)]] = Field(default_factory=dict)
    """The Bennies of names that have no sheet, counted by hand for one session."""
    memos: list[Memo] = Field(default_factory=list, max_length=2 * MAX_MEMOS)
    """From both sides of the screen. A command may reach only those that are `recalled`."""
    ledger: Ledger = Field(default_factory=Ledger)
    targets: ByName[Name] = Field(default_factory=dict)
    """Whom each character last went for, in this fight if there is one. The latest comes last."""
    moved: ByName[Serial] = Field(default_factory=dict)
    """The number of each character's last attack or try at recovery. Older buttons for those are stale."""
    dread: ByName[Several[Held]] = Field(default_factory=dict)
    """What each character's last Fear roll adds on the Fear table."""
    actions: ByName[Actions] = Field(default_factory=dict)
    """Of each character who has made some in a turn that is not over."""
    turn_number: Serial = 0
    """Taken when the turn, or who is next, last changed. Older buttons for a turn are stale."""
    lapsed: list[tuple[str, Held]] = Field(default_factory=list, exclude=True)
    """The effects that time has ended since the table was loaded, and whose they were, if they are in sight."""

    def plays_by(self, rule: SettingRule) -> bool:
        return rule in self.setting_rules

    @property
    def players(self) -> int:
        return len({(hero.owner, hero.name if hero.free else "") for hero in self.present()})

    @property
    def gm_bennies(self) -> int:
        """S11: the GM has one for each player, for anyone in the cast."""
        return min(max(self.players + self.gm_bennies_gained, 0), MAX_BENNIES)

    @property
    def sheets(self) -> list[Sheet]:
        """With the hidden cast, for whom time passes too."""
        return [*self.characters, *self.backstage]

    def anyone(self, name: str | None) -> Sheet | None:
        """As `find`, for a name that was stored and may be a hidden one's."""
        return next((each for each in self.sheets if each.name == name), None)

    @property
    def recalled(self) -> list[Memo]:
        """The rolls that were made on this side of the screen."""
        return [memo for memo in self.memos if memo.screened == self.screened]

    def fighters(self) -> list[str]:
        return list(self.fight.order) if self.fight else []

    def up_next(self) -> list[str]:
        places = (self.fight.turn, self.after(self.fight.turn)) if self.fight else ()
        return [name for name in places if name and not any(each.friendly for each in self.members(name))]

    def round_number(self) -> int | None:
        return self.fight.round if self.fight else None

    def members(self, name: str | None) -> list[Sheet]:
        """The sheets that act on a combatant's card; none for a bare name."""
        fight = self.fight
        called = self.called(name) if name else []
        return [each for each in called if each.name == name or not (fight and fight.find(each.name))]

    def last_target(self, sheet: Sheet) -> str | None:
        return self.targets.get(sheet.name)

    def mentioned(self) -> set[str]:
        blows = (blow for blow in self.ledger.blows() if not blow.screened)
        casters = (held.source for each in self.characters if each.veil is not Veil.HIDDEN for held in each.effects)
        swayed = self.encounter and self.encounter.defender
        return super().mentioned() | {name for name in (*(blow.attacker for blow in blows), *casters, swayed) if name}

    def takes_turns(self, name: str) -> bool:
        return any(each.takes_turns for each in self.members(name)) or not self.called(name)

    def lineup(self) -> dict[str, list[Sheet]]:
        """The `members` of every combatant who `takes_turns`, in the order of acting, from one pass over the sheets."""
        places: dict[str, list[Sheet]] = {name: [] for name in self.fighters()}
        called = set[str | None]()
        for each in self.characters:
            name, group = each.name, each.group
            called.update((name, group))
            if name in places:
                places[name].append(each)
            elif group and group in places:
                places[group].append(each)
        return {
            name: sheets
            for name, sheets in places.items()
            if name not in called or any(it.takes_turns for it in sheets)
        }

    def has_joker(self, sheet: Sheet) -> bool:
        place = self.fight and self.fight.place_of(sheet)
        return bool(place and place.card == JOKER_CARD)

    def held_by(self, sheet: Sheet | None) -> list[Held]:
        """The sheet's effects, and this round's Joker."""
        held = sheet.held if sheet else []
        lucky = sheet and self.has_joker(sheet) and all(each.id != Cause.JOKER for each in held)
        return [Held(Cause.JOKER), *held] if lucky else held

    def after(self, name: str | None) -> str | None:
        """S23: the first in order, but for that combatant, who has had no turn this round."""
        fight = self.fight or Fight()
        ready = {each.name for each in fight.combatants if each.card and not (each.holding or each.had_turn)}
        return next((each for each in fight.order if each != name and each in ready and self.takes_turns(each)), None)

    def in_the_fight(self) -> list[Sheet]:
        names = set(self.fighters())
        return [each for each in self.characters if each.name in names or each.group in names]

    def pass_time(self, moment: Moment, whose: Collection[Sheet] = ()) -> None:
        """End the effects that last until now."""
        names = {each.name for each in whose}
        for sheet in self.sheets:
            if before := sheet.effects:
                sheet.effects = elapse(before, sheet.name, moment, names)
                left = {each.key for each in sheet.effects}
                for held in (each for each in before if each.key not in left):
                    self.lapsed += [(sheet.name, held)] if self.find(sheet.name) else []
                    self.outlive(sheet.name, held)

    def outlive(self, name: str, held: Held) -> None:
        """Play has moved on from that effect, so the roll that brought it is past a Benny."""
        for memo in self.memos:
            memo.closed |= memo.brought(name, held)

    def move_marker(self, name: str | None) -> None:
        """S23: a turn that was had ends as the marker leaves, and one that was not begins as it comes."""
        if fight := self.fight:
            if (leaving := fight.find(fight.turn)) and leaving.had_turn:
                self.pass_time(Moment.TURN_ENDS, done := self.members(leaving.name))
                for each in done:
                    if not self.actions.get(each.name, Actions(made=1)).left:
                        self.actions.pop(each.name, None)
            fight.turn = name
            if (coming := fight.find(name)) and not coming.had_turn:
                self.pass_time(Moment.TURN_BEGINS, self.members(name))

    def leave_fight(self, name: str) -> None:
        if self.fight and (combatant := self.fight.find(name)):
            if self.fight.turn == name:
                self.move_marker(self.after(name))
            self.fight.combatants.remove(combatant)
            self.fight.order.remove(name)

    def end_powers_of(self, casters: Collection[str]) -> None:
        for sheet in self.sheets:
            sheet.effects = tuple(each for each in sheet.effects if each.source not in casters)

    def remember(self, memo: Memo) -> None:
        """Keep a roll in place of the last one by the same character or, with no sheet, the same player.

        An opposed roll outlives its maker's other rolls until it is answered. Each side of the screen has its own.
        """

        def outdated(old: Memo) -> bool:
            same_roller = old.actor == memo.actor and (old.actor is not None or old.player == memo.player)
            still_needed = old.awaits_defender and not isinstance(memo.sequel, Challenge)
            return same_roller and old.batch != memo.batch and not still_needed

        memo.screened = self.screened
        kept = [*(old for old in self.recalled if not outdated(old)), memo][-MAX_MEMOS:]
        self.memos = [*(old for old in self.memos if old.screened != self.screened), *kept]

    def record(self, entry: Entry) -> Step | None:
        return self.ledger.add(entry, self.anyone(entry.target))

    def tidy(self) -> None:
        """Before a new move: drop blows on no sheet that nothing remembers, and settle what the ledger can't hold."""
        remembered = {memo.origin for memo in self.memos}
        self.ledger.entries = [each for each in self.ledger.entries if each.target or each.origin in remembered]
        waiting = {each.name for each in self.yet_to_soak()} if len(self.ledger.entries) > MAX_ENTRIES else ()
        while len(self.ledger.entries) > MAX_ENTRIES:
            oldest = min(self.ledger.entries, key=lambda each: each.target in waiting)
            self.ledger.fold(oldest, self.anyone(oldest.target))
            for memo in self.memos:
                reaches_back = memo.sequel.origin if isinstance(memo.sequel, Soaking) else memo.origin
                memo.closed |= reaches_back <= oldest.origin and not memo.harmless

    def settle(self, name: str) -> None:
        """Make one character's condition final: no Soak or Benny reaches back past this."""
        self.ledger.close(name)
        for memo in self.memos:
            memo.closed |= memo.touches(name)

    def yet_to_soak(self) -> list[Sheet]:
        """The players' characters who have a blow to Soak."""
        struck = filter(None, map(self.find, self.ledger.opening))
        return [each for each in struck if each.friendly and self.ledger.open_blows(each)]

    def settle_all(self) -> None:
        """No Benny reaches back past this. S16: a hero's Soak still does."""
        self.ledger = self.ledger.carried_over({each.name for each in self.yet_to_soak()})
        for memo in self.memos:
            memo.closed |= not memo.harmless

    def remove(self, names: Collection[str]) -> None:
        groups = self.groups()
        super().remove(names)
        gone = {*names, *(set(groups) - set(self.groups()))}
        for name in sorted(gone):
            self.settle(name)
            self.leave_fight(name)
            self.bare_bennies.pop(name, None)
            self.dread.pop(name, None)
            self.actions.pop(name, None)
        self.end_powers_of(gone)
        self.encounter = self.encounter and self.encounter.without(gone)
        for blow in self.ledger.blows():
            if blow.attacker in gone:
                blow.attacker, blow.ticket = None, 0
        self.memos = [memo for memo in self.memos if memo.actor not in gone]
        for memo in self.memos:
            memo.closed |= isinstance(memo.sequel, Help) and memo.sequel.ally in gone
            memo.closed |= isinstance(memo.sequel, Challenge) and memo.sequel.defender in gone
        self.targets = {who: whom for who, whom in self.targets.items() if gone.isdisjoint((who, whom))}
        self.moved = {who: number for who, number in self.moved.items() if who not in gone}

    def rename(self, old: str, new: str) -> None:
        def renamed(data: Any, field: str = "") -> Any:
            if isinstance(data, dict):
                return {key: renamed(value, key) for key, value in data.items()}
            if isinstance(data, list | tuple):
                return [renamed(each, field) for each in data]
            return new if data == old and field in _NAME_FIELDS else data

        super().rename(old, new)
        self.fight = self.fight and Fight.model_validate(renamed(self.fight.model_dump()))
        self.encounter = self.encounter and Encounter.model_validate(renamed(self.encounter.model_dump()))
        self.ledger = Ledger.model_validate(renamed(self.ledger.model_dump()))
        self.memos = [Memo.model_validate(renamed(memo.model_dump())) for memo in self.memos]
        self.targets = {who: renamed(whom, "target") for who, whom in self.targets.items()}
        by_name: list[dict[str, Any]] = [self.ledger.opening, self.targets, self.moved, self.dread, self.actions]
        for each in (*by_name, self.fight.doubled if self.fight else {}):
            if old in each:
                each[new] = each.pop(old)
        for sheet in self.sheets:
            sheet.effects = tuple(replace(each, source=renamed(each.source, "source")) for each in sheet.effects)
