"""What a table remembers of Dead Reign."""

from collections import Counter
from collections.abc import Collection, Container, Sequence
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field

from engine.bounds import Amount, ByName, Figure, Name, PlayerId, Serial
from engine.deadreign.body import Blow, BodyChange, Landed, Lands, suffer
from engine.deadreign.damage import Harm
from engine.deadreign.fight import Combatant, Cost, Fight
from engine.deadreign.ledger import Ledger, Step
from engine.deadreign.reasons import MAX_WAITING_HITS, Metres, Why
from engine.deadreign.sheet import Body, Sheet, blank
from engine.errors import RuleError
from engine.roster import GameState

MAX_LOOSE_HITS = 10
LARGEST_PACK = 8
"""A larger group is a horde."""


class Hit(BaseModel):
    """A To Strike that connected."""

    number: Serial = 0
    attacker: Name = ""
    target: Name = ""
    total: Figure
    harm: Harm = Field(default_factory=Harm)
    lands: Lands | None = None
    """Set when no sheet's A.R. has a say."""
    head: bool = False
    sneak: bool = False
    distance: Metres | None = None


class LooseHit(Hit):
    """A hit on no sheet, which anyone may answer and whose maker may follow with damage."""

    by: PlayerId | None = None
    screened: bool = False
    """It was made behind the GM's screen, and is recalled only there."""
    at: Name = ""
    """The bare name in the fight that it fell on."""
    answered: bool = False
    damage: Amount | None = None
    rolled_with: bool = False


class DeadReignState(GameState[Sheet]):
    RECENT: ClassVar[frozenset[str]] = frozenset({"loose"})
    ROLLS: ClassVar[frozenset[str]] = RECENT

    fight: Fight | None = None
    waiting: Annotated[list[Hit], Field(max_length=MAX_WAITING_HITS)] = Field(default_factory=list)
    """Hits that their targets have not answered, oldest first."""
    ledgers: ByName[Ledger] = Field(default_factory=dict)
    loose: Annotated[list[LooseHit], Field(max_length=MAX_LOOSE_HITS)] = Field(default_factory=list)
    """At most one for each player on each side of the screen, the latest last."""

    def remove(self, names: Collection[str]) -> None:
        gone = {*names, *(each.group for each in self.characters if each.group)}
        super().remove(names)
        gone -= set(self.groups())
        self.waiting = [hit for hit in self.waiting if hit.target not in names]
        self.ledgers = {name: ledger for name, ledger in self.ledgers.items() if name not in names}
        for each in self.characters:
            each.frozen = [name for name in each.frozen if name not in gone]
        if self.fight:
            self.fight.remove(names)
            self.fight = self.fight if self.fight.combatants else None

    def rename(self, old: str, new: str) -> None:
        def renamed(name: str) -> str:
            return new if name == old else name

        super().rename(old, new)
        self.ledgers = {renamed(name): ledger for name, ledger in self.ledgers.items()}
        for hit in (*self.waiting, *self.loose):
            hit.attacker, hit.target = renamed(hit.attacker), renamed(hit.target)
        for sheet in (*self.characters, *self.backstage):
            sheet.frozen = [*map(renamed, sheet.frozen)]
        if self.fight:
            self.fight.marker = self.fight.marker and renamed(self.fight.marker)
            self.fight.holder = self.fight.holder and renamed(self.fight.holder)
            for each in self.fight.combatants:
                each.name, each.target = renamed(each.name), each.target and renamed(each.target)
                each.parried = [*map(renamed, each.parried)]
            for order in self.fight.orders:
                order.fighters, order.targets = [*map(renamed, order.fighters)], [*map(renamed, order.targets)]

    def sheet_or_blank(self, name: str) -> Sheet:
        return self.find(name) or blank(name)

    def the_fight(self) -> Fight:
        if self.fight is None:
            raise RuleError(Why.NO_FIGHT)
        return self.fight

    def combatant(self, name: str) -> Combatant | None:
        return self.fight.find(name) if self.fight else None

    def fighters(self) -> list[str]:
        return [each.name for each in self.fight.combatants] if self.fight else []

    def round_number(self) -> int | None:
        return self.fight.round if self.fight else None

    def mentioned(self) -> set[str]:
        hits = (name for hit in self.waiting for name in (hit.attacker, hit.target))
        dreaded = (name for each in self.heroes() for name in each.frozen)
        ordered = (name for order in (self.fight.orders if self.fight else ()) for name in order.targets)
        return {*super().mentioned(), *hits, *dreaded, *ordered}

    def settle(self, name: str) -> None:
        self.ledgers.pop(name, None)

    def fallen(self) -> set[str]:
        return {each.name for each in self.characters if each.fallen}

    def hordes(self) -> dict[str, str]:
        """The horde of each one who is in one (D39). The fallen count, so that a horde stays one to the fight's end."""
        groups = {each.name: each.group for each in self.characters if each.group}
        sizes = Counter(groups.values())
        return {name: group for name, group in groups.items() if sizes[group] > LARGEST_PACK}

    def on_turn(self, *, acting: Container[str] = ()) -> Combatant | None:
        """None outside a fight, and when the round is spent. Those who are `acting` count, though they have paid."""
        if self.fight is None:
            return None
        sheets = {each.name: each for each in self.characters}
        for each in self.fight.from_marker():
            if each.name in acting or (each.left and not (each.name in sheets and sheets[each.name].fallen)):
                return each
        return None

    def attacks_left(self, sheet: Sheet) -> int:
        combatant = self.combatant(sheet.name)
        return combatant.left if combatant else sheet.attacks_a_round

    def able(self, sheets: Sequence[Sheet]) -> list[Sheet]:
        """Those of them who stand and have an attack left."""
        spent = {each.name for each in self.fight.combatants if not each.left} if self.fight else set()
        return [each for each in sheets if each.standing and each.name not in spent]

    def enemies_of(self, sheet: Sheet) -> list[Sheet]:
        enemies = (each for each in super().enemies_of(sheet) if each.hp is not None)
        return [each for each in enemies if self.fight or not each.away]

    def foes(self) -> list[str]:
        """The names of the cast who stand and have not left, a group's once."""
        return [*dict.fromkeys(each.group or each.name for each in self.cast() if each.standing and not each.away)]

    def fronts(self, sheet: Sheet) -> list[Sheet]:
        """The enemies to choose from, with one for each horde: the last target if that stands, or else its first."""
        combatant, hordes, found = self.combatant(sheet.name), self.hordes(), dict[str, Sheet]()
        for each in self.enemies_of(sheet):
            if (unit := hordes.get(each.name, each.name)) not in found or (combatant and combatant.target == each.name):
                found[unit] = each
        return list(found.values())

    def in_order(self, sheets: Sequence[Sheet]) -> list[Sheet]:
        """As their turns will come. Those who are not in the fight are the last."""
        places = {each.name: place for place, each in enumerate(self.fight.from_marker())} if self.fight else {}
        return sorted(sheets, key=lambda each: places.get(each.name, len(places)))

    def last_target(self, sheet: Sheet) -> str | None:
        combatant = self.combatant(sheet.name)
        return combatant.target if combatant else None

    def likely_target(self, sheet: Sheet) -> Sheet | None:
        """The last target if it still stands, or else the only enemy or horde."""
        combatant, enemies = self.combatant(sheet.name), self.fronts(sheet)
        last = next((each for each in enemies if combatant and each.name == combatant.target), None)
        return last or (enemies[0] if len(enemies) == 1 else None)

    def is_decided(self) -> bool:
        """One side of the fight has nobody left standing."""
        fighting = set(self.fighters())
        sheets = [each for each in self.characters if each.name in fighting]
        sides, standing = (
            {each.owner is None for each in sheets},
            {each.owner is None for each in sheets if each.standing},
        )
        return len(sheets) == len(fighting) and len(standing) < len(sides)

    def is_won(self) -> bool:
        """It is decided, and it is the players' side that stands."""
        fighting = set(self.fighters())
        return self.is_decided() and any(each.standing and each.name in fighting for each in self.heroes())

    def charge(self, name: str, cost: Cost) -> Cost:
        """What was paid. Attacks are counted only during a fight."""
        combatant = self.combatant(name)
        return combatant.pay(cost) if combatant else Cost()

    def hits_on(self, name: str) -> list[Hit]:
        return [hit for hit in self.waiting if hit.target == name]

    def loose_hits(self) -> list[LooseHit]:
        """Those made on this side of the GM's screen, the latest first."""
        return [hit for hit in reversed(self.loose) if hit.screened == self.screened]

    def forget_loose_hit(self, player: str | None) -> None:
        self.loose = [hit for hit in self.loose if (hit.by, hit.screened) != (player, self.screened)]

    def remember(self, hit: LooseHit) -> None:
        self.forget_loose_hit(hit.by)
        hit.screened = self.screened
        self.loose = [*self.loose, hit][-MAX_LOOSE_HITS:]

    def record(self, sheet: Sheet, entry: Blow | BodyChange) -> None:
        """Let something happen to a body, in its place among the blows that are still open."""
        self.ledgers.setdefault(sheet.name, Ledger(start=sheet.now.model_copy())).write(sheet, entry)
        self._tidy(sheet)

    def land(self, sheet: Sheet, blow: Blow) -> Landed:
        """Record a blow, and tell what it came to."""
        landed = suffer(sheet, self.body_before(sheet, blow.number).model_copy(), blow)
        self.record(sheet, blow)
        return landed

    def strike_out(self, sheet: Sheet, number: int) -> None:
        """Give up the place of a hit that was stopped."""
        if ledger := self.ledgers.get(sheet.name):
            ledger.strike_out(sheet, number)
            self._tidy(sheet)

    def steps(self, sheet: Sheet) -> dict[int, Step]:
        """The sheet's blows that are not closed yet, oldest first."""
        ledger = self.ledgers.get(sheet.name)
        return ledger.replay(sheet)[1] if ledger else {}

    def body_before(self, sheet: Sheet, number: int) -> Body:
        """As it was when that blow came. One that has no place yet comes now."""
        ledger = self.ledgers.get(sheet.name)
        return sheet.now if ledger is None or ledger.place(number) is None else self.steps(sheet)[number].before

    def _tidy(self, sheet: Sheet) -> None:
        self.ledgers[sheet.name].trim(sheet)
        if not self.ledgers[sheet.name].entries:
            del self.ledgers[sheet.name]
