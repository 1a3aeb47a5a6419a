"""A change to what a sheet or the party carries, and its reply. `/gear`, `/use`, `/buy` and the like all end here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, cast

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given, flag
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, coinage, sums, vocabulary
from bots.chat.toolkit.action import View
from bots.chat.toolkit.campaign import PARTY, record
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.mentions import Mention
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import new_things, new_weapons, showing, things
from bots.chat.toolkit.sheets.arming import before_off, holders, require_none_lent
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.things import Item
from engine import belongings
from engine.campaign import dice_tables, money
from engine.campaign.state import Event
from engine.errors import Kind, RuleError
from engine.roster import C, Character

GEAR_WORDS = Words("command", "gear, inventory, inv, items")
SPENDING_BUTTONS = 6
FOR_PARTY = flag(PARTY)
TO_PARTY = flag(Words("sheet option", "into the pool, in the pool"))
IN_THE_BAG = flag(
    Words("word for where things are carried", "to inventory, to my inventory, from inventory, from my inventory")
)
FROM_PARTY = flag(Words("sheet option", "from party, from the party"))


@dataclass(frozen=True, slots=True)
class Stocking:
    sheets: list[Character]
    """None at all for the party's own stock."""
    items: list[Item]
    cash: list[Item] = field(default_factory=list)
    """The items that are money."""
    shared: dict[str, int] = field(default_factory=dict)
    """What the party's stock makes up for a sheet that has too little."""
    weapons: list[str] = field(default_factory=list)
    """Those that the sheet gives up."""
    arms: list[SideArm] = field(default_factory=list)
    """The weapons that it gains."""
    event: Event | None = None
    """What the journal calls it."""
    find: int | None = None
    """The roll on a dice table that it came from."""


@dataclass(frozen=True, slots=True)
class Stocked:
    order: Stocking
    had: dict[str, int]
    had_money: int
    before: Character | None
    """The first sheet, for what the gear has done to its figures."""


def require_plain(scene: Scene, args: Args) -> None:
    new_things.require_plain(scene, args, partial(_as_theirs, args), cast=args.words == GEAR_WORDS)


def whose(scene: Scene, args: Args) -> list[Character]:
    if FROM_PARTY in args and args.words != GEAR_WORDS:
        return []
    if FOR_PARTY in args and actors.ACTOR in args:
        raise Complaint(Kind.SYNTAX, "Say whose it is once: a character's, or the party's.")
    return [] if FOR_PARTY in args else holders(scene, args.get(actors.ACTOR), args)


def own_or_party(scene: Scene, args: Args) -> list[Character]:
    """One who has no character speaks for the party."""
    nobody = actors.ACTOR not in args and not scene.above and scene.state.active_of(scene.sender) is None
    if nobody and FOR_PARTY not in args:
        require_none_lent(scene)
    return [] if nobody else whose(scene, args)


def gear_of(scene: Scene, sheets: Sequence[Character]) -> dict[str, int]:
    return sheets[0].gear if sheets else scene.state.stock


def order_for(scene: Scene, args: Args, sheets: list[Character], items: list[Item], **more: Any) -> Stocking:
    had = list(gear_of(scene, sheets))
    if items or more.get("arms"):
        actors.controlled(scene, sheets)
    cash = [each for each in items if things.is_money(each, had)]
    return Stocking(sheets, [_known(scene, each, had, args) for each in items if each not in cash], cash, **more)


def _as_theirs(args: Args, given: Given, found: Mention) -> Iterator[Button]:
    if actors.ACTOR not in args and FOR_PARTY not in args:
        rest, t = coinage.without(given.value.name, found), args.scanner.scene.t
        command = new_things.with_name(args, given, rest, t.word(vocabulary.AS), quoted(found.name))
        yield Button(f"{found.name}: {rest}".strip(": "), command)


def _known(scene: Scene, item: Item, had: list[str], args: Args) -> Item:
    """Only what is taken away is matched loosely, so `rope` never adds to a rope ladder."""
    if item.is_bare and (name := before_off(item.name, had)):
        return Item(name, 0)
    return item._replace(
        name=things.meant(item.name, had, args) if item.takes_away else things.to_add(scene, item.name, had)
    )


def none_to_part_with(scene: Scene, args: Args, name: str, option: Words | None) -> Complaint:
    """With a button for the command with that option, if the party has such a thing."""
    offers = [buttons.retyped(args, scene.t.say("The party's"), option)] if matching(name, scene.state.stock) else []
    return Complaint(Kind.RULE, "There is no “{text}” to part with.", text=name, buttons=offers)


def parting(kit: SheetKit[Any], scene: Scene, args: Args, order: Stocking, items: Iterable[Item]) -> Stocking:
    """The order, with these things or weapons given up. The last of a thing takes the weapon of its name along."""
    gear, sheets = gear_of(scene, order.sheets), actors.controlled(scene, order.sheets)
    weapons = [each.name for each in kit.weapons.carried(sheets[0])] if len(sheets) == 1 else []
    for item in items:
        if not matching(item.name, [*gear, *weapons]):
            things.ask_if_in_part(item.name, [] if matching(item.name, scene.state.stock) else [*gear, *weapons], args)
            raise none_to_part_with(scene, args, item.name, PARTY)
        name = things.meant(item.name, [*dict.fromkeys([*gear, *weapons])], args)
        if name in gear:
            order.items.append(Item(name, change=-count_of(item)))
            order.weapons.extend(each for each in weapons if each == name and gear[name] == count_of(item))
        elif count_of(item) > 1:
            raise RuleError(belongings.BelongingsReason.NOT_ENOUGH, thing=name, count=1)
        else:
            order.weapons.append(weapons.pop(weapons.index(name)))
    return order


def count_of(item: Item) -> int:
    return abs(item.change or item.total or 1)


def require_gains(items: list[Item]) -> list[Item]:
    if any(each.takes_away for each in items):
        raise Complaint(Kind.SYNTAX, "This only adds things.\nTo take one away: `/gear rope -1`")
    return items


def gained(items: list[Item]) -> list[Item]:
    """Each count is so many more, however it was written."""
    return [each._replace(total=None, change=count_of(each)) for each in require_gains(items)]


def _pay(ctx: Context, sheet: Character | None, item: Item) -> None:
    assert item.money is not None
    sums.adopt(ctx.table.campaign, item.money)
    if item.total is not None:
        money.put(sheet or ctx.state, item.money.hundredths)
    else:
        sums.require_enough(ctx, sheet, -things.hundredths(item))
        money.add(sheet or ctx.state, things.hundredths(item))


def _steps(view: View, order: Stocking, gear: dict[str, int]) -> list[Button]:
    named = dict.fromkeys(each.name for each in order.items)
    holder = (vocabulary.AS, showing.called(order.sheets)) if order.sheets else (PARTY,)
    counted = [name for name in (*named, *gear) if gear.get(name, 0) > (name not in named)]
    steps = [(name, step) for name in dict.fromkeys(counted) for step in (("-1", "+1") if name in named else ("-1",))]
    return [
        view.button(f"{step.replace('-', '−')} {name}", GEAR_WORDS, f'"{name}"', step, *holder)
        for name, step in steps[:SPENDING_BUTTONS]
    ]


def _from_the_stock(view: View, order: Stocking) -> Button | None:
    """A thing that was added may have been meant to come out of the party's."""
    for each in () if order.shared else order.items:
        if each.total is None and not each.takes_away and view.state.stock.get(each.name, 0) >= count_of(each):
            label = view.t.say("It is the party's: {thing}", thing=each.name)
            return view.button(label, GEAR_WORDS, f'"{each.name}"', -count_of(each), PARTY)
    return None


def outfitted(view: View, kit: SheetKit[C], before: Character, after: Character) -> str:
    """What armour or a shield has done to a sheet's figures."""
    return kit.fields.differences(view.t, before.model_copy(update={"money": after.money}), after)


class Stocker(Generic[C]):
    def __init__(self, kit: SheetKit[C]) -> None:
        self._kit = kit

    def play(self, ctx: Context, order: Stocking) -> Stocked:
        state, sheets = ctx.state, order.sheets
        before = sheets[0].model_copy(deep=True) if sheets and (order.items or order.weapons or order.arms) else None
        done = Stocked(order, dict(gear_of(ctx, sheets)), (sheets[0] if sheets else state).money, before)
        if order.find is not None:
            dice_tables.claim(ctx.table.campaign, order.find)
        holders: Sequence[Character | None] = sheets or [None]
        for sheet in holders:
            for item in order.cash:
                _pay(ctx, sheet, item)
            for name, count, change, _ in order.items:
                if count is None:
                    belongings.add(sheet.gear if sheet else state.stock, name, 1 if change is None else change)
                else:
                    belongings.stock(sheet.gear if sheet else state.stock, name, count)
            for weapon in order.arms:
                new_weapons.arm(self._kit, cast("C | None", sheet), weapon)
        for name in order.weapons:
            self._kit.weapons.disarm(cast("C", sheets[0]), name)
        for name, count in order.shared.items():
            belongings.add(state.stock, name, -count)
        if order.event:
            arms = (*order.weapons, *(each.name for each in order.arms))
            text = dotted(showing.things({each.name: count_of(each) for each in order.items}), *arms)
            change = sum(map(things.hundredths, order.cash))
            if order.event is Event.FOUND:
                text, change = dotted(text, sums.text(ctx, change) if change else None), 0
            record(ctx, order.event, sheets, text, price=abs(change))
        return done

    def show(self, view: View, done: Stocked) -> Reply:
        t, order, sheets, stock = view.t, done.order, done.order.sheets, view.state.stock
        if not all(map(view.sees, sheets)):
            return showing.unseen(view, sheets)
        gear, purse = gear_of(view, sheets), (sheets[0] if sheets else view.state).money
        named = dict.fromkeys(each.name for each in order.items)
        shared = [f"{name} {stock.get(name, 0) + count} → {stock.get(name, 0)}" for name, count in order.shared.items()]
        changed = dotted(
            *(f"{name} {done.had.get(name, 0)} → {gear.get(name, 0)}" for name in named),
            *(f"− {name}" for name in order.weapons),
            *(f"+ {each.name}" for each in order.arms),
            t.say("from the party's: {things}", things=dotted(*shared)) if shared else None,
            f"{sums.ICON} {sums.changed(view, done.had_money, purse)}" if order.cash else None,
        )
        is_a_list = view.args.words == GEAR_WORDS
        lines = [*self._figures(view, done), *_carried(view, gear, 0 if order.cash else purse, whole=is_a_list)]
        look = view.button(
            t.say("Gear"), GEAR_WORDS, *((vocabulary.AS, showing.called(sheets)) if sheets else (PARTY,))
        )
        drawn = _from_the_stock(view, order) if is_a_list and sheets else None
        lines += [faint(t.say("Nothing was taken from the party's things."))] if drawn else []
        return Reply(
            headline=changed or t.say("Gear"),
            caption=dotted(showing.title(sheets) if sheets else t.say("The party's"), view.label),
            body=tuple(lines),
            buttons=rows([drawn, *_steps(view, order, gear)] if is_a_list else [look, buttons.undo(view)]),
            result={"gear": gear, "money": sums.number(purse)},
        )

    def _figures(self, view: View, done: Stocked) -> list[Line]:
        changed = done.before and outfitted(view, self._kit, done.before, done.order.sheets[0])
        weapons, gained = self._kit.weapons, {each.name.casefold() for each in done.order.arms}
        carried = weapons.carried(cast("C", done.order.sheets[0])) if gained else []
        arms = [weapons.line(view.t, each) for each in carried if each.name.casefold() in gained]
        return [*arms, strong(changed)] if changed else arms


def _carried(view: View, gear: dict[str, int], purse: int, *, whole: bool) -> list[Line]:
    if not whole:
        return [faint(clip(f"🎒 {showing.things(gear)}", showing.LONGEST_LINE))] if gear else []
    cash = [plain(f"{sums.ICON} {sums.text(view, purse)}")] if purse else []
    return [plain(showing.things(gear)) if gear else view.t.line("Nothing yet. Add something: `/gear rope`"), *cash]
