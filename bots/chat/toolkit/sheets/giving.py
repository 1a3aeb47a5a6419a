"""`/give`: things, weapons and money, from one's own or, by the GM, from nowhere."""

import copy
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse import names
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import actors, asking, buttons, sums
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import EACH_ONE, PARTY, record
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.free_text import runs_on
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand, new_things, new_weapons, showing, things
from bots.chat.toolkit.sheets.arming import holders
from bots.chat.toolkit.sheets.gift_options import (
    ALSO,
    GIVE,
    TAKER,
    ask_if_experience,
    ask_if_several,
    handing_over,
    to_them,
)
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    FROM_PARTY,
    TO_PARTY,
    none_to_part_with,
    outfitted,
    require_gains,
)
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine import belongings
from engine.campaign import heroes, money
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C

STASH = Words("command", "stash, chip in")
"""It gives to the party, and a bare number is money."""
WITHDRAW = Words("command", "withdraw")
"""The same, from the party."""
MOST_LINES = 12
_SHORTEST_START = 2
_TO = Words("word before the one who is given a thing", "to")
_RUNS_ON = re.compile(f"[{THAI}]{{2}}")
_LETTER = re.compile(f"[{LETTER}]")


_THE_LOT = flag(Words("word for the whole of a thing", "all of it"))
_COUNT = Option(None, things.last_count)


def _is_from_the_party(args: Args) -> bool:
    return FROM_PARTY in args or args.words == WITHDRAW


def _is_to_the_party(args: Args) -> bool:
    return FOR_PARTY in args or TO_PARTY in args or args.words == STASH


def _is_all_of_it(args: Args) -> bool:
    """Beside somebody who gets it, `all` says how much."""
    items = [each.value for each in args.given if isinstance(each.value, Item)]
    uncounted = bool(items) and all(each.is_bare for each in items)
    return (actors.EVERYONE in args or _THE_LOT in args) and uncounted and (TAKER in args or _is_to_the_party(args))


class Token(NamedTuple):
    """Something of a game's own that is given too, such as a Benny."""

    words: Words
    command: Command[Context]
    """It is handed the whole message when one of those words is in it."""
    verb: Words
    """That command's own word for giving."""


@dataclass(frozen=True, slots=True)
class Gift(Generic[C]):
    giver: C | None
    takers: list[C]
    """None at all for the party. Each gets the whole of it."""
    from_party: bool = False
    """With no `giver` and not this, it comes from nowhere."""
    things: dict[str, int] = field(default_factory=dict)
    weapons: list[Any] = field(default_factory=list)
    copies: list[Any] = field(default_factory=list)
    """The figures of things that are also weapons, as dynamite is. The taker gets them, and the giver keeps them."""
    arms: list[SideArm] = field(default_factory=list)
    """New weapons, which come from nowhere."""
    cash: list[sums.Sum] = field(default_factory=list)

    @property
    def hundredths(self) -> int:
        return sum(each.hundredths for each in self.cash)


@dataclass(frozen=True)
class _Handing(Action[Any, Any]):
    token: Token | None = None
    mention: Option[bool] | None = None

    def __call__(self, ctx: Context, args: Args) -> Reply:
        if self.token is None or self.mention is None or self.mention not in args:
            return super().__call__(ctx, args)
        scanner = Scanner(ctx, args.scanner.lines, args.scanner.start)
        return self.token.command.run(ctx, read_options(scanner, self.token.verb, self.token.command.options))


class Giving(Generic[C]):
    def __init__(self, kit: SheetKit[C], token: Token | None = None) -> None:
        self._kit, self._weapons, self._token = kit, kit.weapons, token
        self._held = Option(None, self._read_held)
        self._arm = new_weapons.option(kit)
        self._mention = Option(None, self._read_token, first=True)

    def command(self, example: str) -> Command[Context]:
        whom = (TAKER, ALSO, FOR_PARTY, TO_PARTY, actors.EVERYONE, EACH_ONE, _THE_LOT)
        return Command(
            words=GIVE,
            also=(STASH, WITHDRAW),
            run=_Handing(self._read, self._play, self._show, token=self._token, mention=self._mention),
            summary=N_("Hand over a thing, a weapon or money. The GM gives from nowhere"),
            examples=(example, N_("/give all 100$")),
            options=(self._mention, *whom, self._held, _COUNT, self._arm, ITEM, actors.ACTOR, FROM_PARTY),
            keywords=Words("keywords", "pass to, lend, hand to, share, gift, pay each"),
        )

    def _read_token(self, scanner: Scanner) -> bool | None:
        text, start = scanner.folded.partition('"')[0].partition("#")[0], scanner.position
        places = (each.start() for each in self._token.words.pattern.finditer(text, start)) if self._token else ()
        if not any(place == start or not _LETTER.match(text, place - 1) for place in places):
            return None
        scanner.position = len(scanner.typed)
        return True

    def _belongings(self, sheet: C) -> list[str]:
        return [*sheet.gear, *(each.name for each in self._weapons.carried(sheet))]

    def _read_held(self, scanner: Scanner) -> Item | None:
        """Thai runs a thing's name on into its taker's, and puts the count after both."""
        start, scene = scanner.position, scanner.scene
        if not _RUNS_ON.search(scanner.folded, start):
            return None
        had = (*scene.state.stock, *(name for sheet in at_hand.sheets(scanner) for name in self._belongings(sheet)))
        name = max((each for each in had if scanner.folded.startswith(fold(each), start)), key=len, default="")
        if not name and (to := _TO.pattern.search(scanner.folded, start + _SHORTEST_START)):
            begun = scanner.typed[start : to.start()]
            name = begun if any(each.startswith(begun) for each in had) else ""
        is_money = not name and (end := sums.ANY_MONEY.end(scanner.folded, start)) is not None
        scanner.position = end if is_money and end else start + len(name)
        if name and start > scanner.start and runs_on(scanner.folded, start):
            return things.with_its_count(scanner, name)
        if scanner.position == start or not runs_on(scanner.folded, scanner.position):
            return None
        scanner.word(_TO)
        scanner.skip_space()
        if scanner.reach(scanner.position) <= scanner.position:
            return None
        return Item(name) if name else Item(scanner.scene.t.word(sums.ANY_MONEY), money=sums.Sum(0))

    def _items(self, args: Args) -> list[Item]:
        items = [*args.all(self._held), *args.all(ITEM)]
        if (late := args.get(_COUNT)) is not None:
            if not items and args.words in (STASH, WITHDRAW):
                return [Item("", late, money=sums.Sum(late * money.CENTS))]
            if len(items) != 1 or items[0].total is not None or items[0].change is not None:
                return []
            items = [Item(items[0].name, late, money=items[0].money and sums.Sum(late * money.CENTS))]
        return [each for each in items if each.money != sums.Sum(0)]

    def _giver(self, scene: Scene, args: Args, items: Sequence[Item]) -> C | None:
        """The GM gives from nowhere, but for what their own character carries."""
        if _is_from_the_party(args):
            return None
        if actors.ACTOR not in args and scene.runs_cast:
            own = scene.state.active_of(scene.sender)
            has = own and items and all(matching(each.name, self._belongings(own)) for each in items)
            return own if has else None
        giver: C = actors.single(args, actors.ACTOR, holders(scene, args.get(actors.ACTOR)))
        return actors.controlled(scene, [giver])[0]

    def _takers(self, scene: Scene, args: Args, giver: C | None, items: Sequence[object]) -> list[C]:
        called, state = [*args.all(TAKER), *args.all(ALSO)], scene.state
        to_party = _is_to_the_party(args)
        to_all = (
            not _is_all_of_it(args)
            and args.words != STASH
            and (actors.EVERYONE in args or (EACH_ONE in args and not called))
        )
        if _is_from_the_party(args) and not (called or to_party or to_all) and (own := state.active_of(scene.sender)):
            called = [own.name]
        ways = sum(map(bool, (called, to_party and not (to_all and EACH_ONE in args), to_all)))
        if ways == 1 and not items and _COUNT in args:
            end = next(each.end for each in args.given if each.option is _COUNT)
            as_money = args.scanner.retyped(end, end, scene.t.word(sums.ANY_MONEY))
            label = f"{sums.ICON} {sums.text(scene, args.get(_COUNT, 0) * money.CENTS)}"
            raise asking.ask(
                N_("Say who gets it, and what.\nLike this: `/give Wolf bandage 2`"), [Button(label, as_money)]
            )
        if ways != 1 or not items or (to_party and _is_from_the_party(args)):
            others = [each.name for each in state.heroes() if each is not giver and items and not ways]
            offered = [buttons.retyped(args, name, quoted(name)) for name in others[: names.MAX_CHOICES]]
            offered += [buttons.retyped(args, scene.t.say("The party"), PARTY)] if others else []
            offered += handing_over(scene, *called) if len(called) == 2 and not items else ()
            raise Complaint(
                Kind.SYNTAX, "Say who gets it, and what.\nLike this: `/give Wolf bandage 2`", buttons=offered
            )
        if to_all:
            takers = [each for each in heroes.somebody(state) if each is not giver] or [giver]
        else:
            takers = [actors.single(args, TAKER, state.named(name)) for name in dict.fromkeys(called)]
        if giver and any(each is giver for each in takers):
            raise Complaint(Kind.RULE, "{name} has it already.", name=giver.name)
        return takers

    def _read(self, scene: Scene, args: Args) -> Gift[C]:
        items, arms = self._items(args), args.all(self._arm)
        ask_if_several(args)
        ask_if_experience(scene, args, items)
        giver = self._giver(scene, args, items)
        if giver:
            items, arms = [*items, *(Item(each.name) for each in arms)], []
        new_things.require_plain(scene, args, partial(to_them, scene, args), cast=False, verbs=True)
        new_things.require_no_worth(scene, args)
        gift = Gift(giver, self._takers(scene, args, giver, [*items, *arms]), _is_from_the_party(args), arms=arms)
        stock = giver.gear if giver else scene.state.stock if gift.from_party else None
        weapons = {each.name: each for each in self._weapons.carried(giver)} if giver and len(gift.takers) == 1 else {}
        for item in require_gains(items):
            if giver and _is_all_of_it(args) and key_of(item.name) in sums.ANY_MONEY.keys:
                gift.cash.append(sums.Sum(giver.money))
                continue
            had = stock if stock is not None else [name for each in gift.takers for name in each.gear]
            if item.money and things.is_money(item, had):
                gift.cash.append(item.money)
                continue
            if giver and not matching(item.name, self._belongings(giver)) and matching(item.name, scene.state.stock):
                raise none_to_part_with(scene, args, item.name, FROM_PARTY.words)
            name = item.name if stock is None else things.meant(item.name, [*{**stock, **weapons}], args)
            count = (stock or {}).get(name) if _is_all_of_it(args) else item.change or item.total
            if name in weapons and name not in (stock or ()):
                gift.weapons.append(weapons.pop(name))
            else:
                gift.copies.extend([weapons[name]] if name in weapons else [])
                gift.things[name] = gift.things.get(name, 0) + belongings.counted(1 if count is None else count)
        return gift

    def _play(self, ctx: Context, gift: Gift[C]) -> tuple[Gift[C], list[C]]:
        """Also gives the giver and the takers as they were."""
        state, giver = ctx.state, gift.giver
        takers: list[C | None] = [*gift.takers] or [None]
        before = [each.model_copy(deep=True) for each in (*([giver] if giver else []), *gift.takers[:MOST_LINES])]
        source, stock = (giver, giver.gear) if giver else (state, state.stock) if gift.from_party else (None, None)
        for each in gift.cash:
            sums.adopt(ctx.table.campaign, each)
        if source is not None and stock is not None:
            sums.require_enough(ctx, giver, gift.hundredths * len(takers))
            money.add(source, -gift.hundredths * len(takers))
            for name, count in gift.things.items():
                belongings.add(stock, name, -count * len(takers))
        else:
            record(ctx, Event.GIVEN, gift.takers, self._what(ctx, gift))
        for taker in takers:
            money.add(taker or state, gift.hundredths)
            gear = taker.gear if taker else state.stock
            for name, count in gift.things.items():
                belongings.add(gear, things.to_add(ctx, name, gear), count)
            for each_arm in gift.arms:
                new_weapons.arm(self._kit, taker, each_arm)
        for weapon in gift.copies:
            if all(each.name.casefold() != weapon.name.casefold() for each in self._weapons.carried(gift.takers[0])):
                self._weapons.take(gift.takers[0], copy.deepcopy(weapon))
        for weapon in gift.weapons:
            assert giver is not None
            if any(each.name.casefold() == weapon.name.casefold() for each in self._weapons.carried(gift.takers[0])):
                raise Complaint(Kind.RULE, "{name} has it already.", name=gift.takers[0].name)
            self._weapons.disarm(giver, weapon.name)
            self._weapons.take(gift.takers[0], weapon)
        return gift, before

    @staticmethod
    def _what(scene: Scene, gift: Gift[C]) -> str:
        cash = sums.text(scene, gift.hundredths) if gift.cash else None
        return dotted(showing.things(gift.things), *(each.name for each in (*gift.weapons, *gift.arms)), cash)

    def _show(self, view: View, outcome: tuple[Gift[C], list[C]]) -> Reply:
        t, (gift, before), state = view.t, outcome, view.state
        giver, party = gift.giver, t.say("The party's")
        to = clip(", ".join(each.name for each in gift.takers), showing.SHORT_NOTE) or party
        source = f"{giver.name} → " if giver else f"{party} → " if gift.from_party else "🎁 "
        lines = [self._change(view, each, state.get(each.name)) for each in before if view.sees(each)]
        if gift.cash and (gift.from_party or not gift.takers):
            lines.append(plain(f"{t.say('The party')}: {sums.ICON} {sums.text(view, state.money)}"))
        too = None
        if view.args.words == STASH and giver and gift.cash and not gift.things and state.heroes()[1:]:
            too = view.button(t.say("The same from me"), STASH, sums.written(gift.hundredths))
            lines.append(faint(t.say("That is one share. Each of the others pays their own with the button.")))
        return Reply(
            headline=f"{source}{to}: {self._what(view, gift)}",
            caption=view.label,
            body=tuple(filter(None, lines)),
            buttons=rows([too, buttons.undo(view)]),
            result=self._result(view, giver or (gift.takers[0] if len(gift.takers) == 1 else None)),
        )

    def _change(self, view: View, was: C, now: C) -> Line:
        names = dict.fromkeys([*was.gear, *now.gear])
        counts = ((name, was.gear.get(name, 0), now.gear.get(name, 0)) for name in names)
        changes = dotted(
            *(f"{name} {old} → {new}" for name, old, new in counts if old != new),
            f"{sums.ICON} {sums.changed(view, was.money, now.money)}" if was.money != now.money else None,
            outfitted(view, self._kit, was, now),
        )
        return plain(f"{now.name}: {changes}") if changes else ()

    def _result(self, view: View, sheet: C | None) -> dict[str, Any]:
        """The giver's or, with none, the one taker's."""
        if sheet is None or not view.sees(sheet):
            return {"name": sheet.name} if sheet else {}
        carried = [each.name for each in self._weapons.carried(sheet)]
        return {"gear": sheet.gear, "weapons": carried, "money": sums.number(sheet.money)}
