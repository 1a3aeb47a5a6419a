"""`/gear`, and what is said more shortly as `/use`, `/buy` and `/found`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, clip
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import BEFORE_VALUE, Args, Option, flag
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, buttons, sums, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.campaign import EACH, PARTY, record
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing, things
from bots.chat.toolkit.sheets.arming import before_off, holders
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine import belongings
from engine.campaign import dice_tables, money
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C, Character

GEAR_WORDS = Words("command", "gear, inventory, inv, items")
USE = Words("command", "use, eat, drink, spend")
FOUND = Words("command", "found")
SPENDING_BUTTONS = 6
_FOR = Words("word before a price", "for, price, cost")
_PARTY = flag(PARTY)


def _price(scanner: Scanner) -> sums.Sum | None:
    """In some languages its word is also that of `as NAME`, and the number tells them apart."""
    if not scanner.word(_FOR):
        return None
    scanner.match(BEFORE_VALUE)
    return sums.read_with_any_name(scanner)


_PRICE = Option(None, _price, Term("placeholder in help", "for 10"))
_UNIT_PRICE = Option(Words("word before the price of one", "at, @"), sums.read_with_any_name, "2")
_EACH = flag(EACH)


@dataclass(frozen=True, slots=True)
class Stocking:
    sheets: list[Character]
    """None at all for the party's own stock."""
    items: list[Item]
    cash: list[Item] = field(default_factory=list)
    """The items that are money."""
    shared: dict[str, int] = field(default_factory=dict)
    """What the party's stock makes up for a sheet that has too little."""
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


def _whose(scene: Scene, args: Args) -> list[Character]:
    if _PARTY in args and actors.ACTOR in args:
        raise Complaint(Kind.SYNTAX, "Say whose it is once: a character's, or the party's.")
    return [] if _PARTY in args else holders(scene, args.get(actors.ACTOR), args)


def _own_or_party(scene: Scene, args: Args) -> list[Character]:
    """One who has no character speaks for the party."""
    nobody = actors.ACTOR not in args and not scene.above and scene.state.active_of(scene.sender) is None
    return [] if nobody else _whose(scene, args)


def _gear_of(scene: Scene, sheets: Sequence[Character]) -> dict[str, int]:
    return sheets[0].gear if sheets else scene.state.stock


def _stocking(scene: Scene, args: Args, sheets: list[Character], items: list[Item], **more: Any) -> Stocking:
    had = list(_gear_of(scene, sheets))
    if items:
        actors.controlled(scene, sheets)
    cash = [each for each in items if things.is_money(each, had)]
    return Stocking(sheets, [_known(scene, each, had, args) for each in items if each not in cash], cash, **more)


def _known(scene: Scene, item: Item, had: list[str], args: Args) -> Item:
    """Only what is taken away is matched loosely, so `rope` never adds to a rope ladder."""
    if item == Item(item.name) and (name := before_off(item.name, had)):
        return Item(name, 0)
    takes = item.total == 0 or (item.change or 0) < 0
    return item._replace(name=things.meant(item.name, had, args) if takes else things.to_add(scene, item.name, had))


def _count(item: Item) -> int:
    return abs(item.change or item.total or 1)


def _gained(items: Iterable[Item]) -> list[Item]:
    """Each count is so many more, however it was written."""
    gained = []
    for each in items:
        if each.total == 0 or (each.change or 0) < 0 or things.hundredths(each) < 0:
            raise Complaint(Kind.SYNTAX, "This only adds things.\nTo take one away: `/gear rope -1`")
        gained.append(each._replace(total=None, change=_count(each)))
    return gained


def _read_gear(scene: Scene, args: Args) -> Stocking:
    return _stocking(scene, args, _whose(scene, args), args.all(ITEM))


def _read_found(scene: Scene, args: Args) -> Stocking:
    if ITEM not in args:
        raise Complaint(Kind.SYNTAX, "What was found?")
    items = _gained(args.all(ITEM))
    return _stocking(scene, args, _own_or_party(scene, args), items, event=Event.FOUND, find=args.reference)


def _read_use(scene: Scene, args: Args) -> Stocking:
    """From one's own things, and then the party's."""
    sheets = actors.controlled(scene, _own_or_party(scene, args))
    own, stock = dict(_gear_of(scene, sheets)), scene.state.stock if len(sheets) == 1 else {}
    stock = stock if sheets and sheets[0].owner is not None else {}
    order = Stocking(sheets, [])
    had = [*own, *(each for each in stock if things.same(each, own) not in own)]
    whose = (vocabulary.AS, showing.called(sheets)) if actors.ACTOR in args else (PARTY if _PARTY in args else None,)
    taps = [
        scene.button(name, USE, f'"{name}"', *whose) for name in had[:MOST_READINGS] if all(map(scene.sees, sheets))
    ]
    if ITEM not in args:
        raise Complaint(Kind.SYNTAX, "Use what?", buttons=taps)
    for item in args.all(ITEM):
        if item.money and things.is_money(item, [*own, *stock]):
            order.cash.append(Item(item.name, money=item.money._replace(sign=-1)))
            continue
        if not matching(item.name, had):
            raise Complaint(Kind.RULE, "There is no “{text}” to use.", text=item.name, buttons=taps)
        name = things.meant(item.name, had, args)
        theirs = things.same(name, stock)
        lacking = max(_count(item) - own.get(name, 0), 0)
        drawn = lacking if lacking <= stock.get(theirs, 0) - order.shared.get(theirs, 0) or name not in own else 0
        if drawn:
            order.shared[theirs] = order.shared.get(theirs, 0) + drawn
        if drawn < _count(item):
            order.items.append(Item(name, change=drawn - _count(item)))
            own[name] -= _count(item) - drawn
    return order


def _read_buy(scene: Scene, args: Args) -> Stocking:
    """A sum among the things is the price too: `/buy rope 10$`."""
    given = args.all(ITEM)
    prices = [*args.all(_PRICE), *args.all(_UNIT_PRICE), *(each.money for each in given if each.money)]
    if not (items := _gained(each for each in given if not each.money)):
        raise Complaint(Kind.SYNTAX, "Buy what, and for how much?")
    if len(prices) != 1 or prices[0].sign < 0:
        last = next(each for each in reversed(args.given) if each.option is ITEM)
        priced = scene.t.command(args.words, f'"{last.value.name}"', _FOR, last.value.total)
        guess = Button(priced, priced) if last.value.total and len(args.given) == 1 else None
        raise asking.ask(N_("Give one price for it all.\nLike this: `/buy 20 bullets for 10`"), [guess])
    price = sums.require_ours(scene, prices[0])
    times = sum(map(_count, items)) if _EACH in args or _UNIT_PRICE in args else 1
    order = _stocking(scene, args, _own_or_party(scene, args), items, event=Event.BOUGHT)
    return replace(order, cash=[Item("", money=price._replace(hundredths=price.hundredths * times, sign=-1))])


def _play(ctx: Context, order: Stocking) -> Stocked:
    state, sheets = ctx.state, order.sheets
    before = sheets[0].model_copy(deep=True) if sheets and order.items else None
    done = Stocked(order, dict(_gear_of(ctx, sheets)), (sheets[0] if sheets else state).money, before)
    if order.find is not None:
        dice_tables.claim(ctx.table.campaign, order.find)
    for sheet in sheets or [None]:
        for item in order.cash:
            _pay(ctx, sheet, item)
        for name, count, change, _ in order.items:
            if count is None:
                belongings.add(sheet.gear if sheet else state.stock, name, 1 if change is None else change)
            else:
                belongings.stock(sheet.gear if sheet else state.stock, name, count)
    for name, count in order.shared.items():
        belongings.add(state.stock, name, -count)
    if order.event:
        gained = showing.things({each.name: _count(each) for each in order.items})
        change = sum(map(things.hundredths, order.cash))
        text = dotted(gained, sums.text(ctx, change) if change > 0 else None)
        record(ctx, order.event, sheets, text, price=max(-change, 0))
    return done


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
    whose = (vocabulary.AS, showing.called(order.sheets)) if order.sheets else (PARTY,)
    counted = [name for name in (*named, *gear) if gear.get(name, 0) > (name not in named)]
    steps = [(name, step) for name in dict.fromkeys(counted) for step in (("-1", "+1") if name in named else ("-1",))]
    return [
        view.button(f"{step.replace('-', '−')} {name}", GEAR_WORDS, f'"{name}"', step, *whose)
        for name, step in steps[:SPENDING_BUTTONS]
    ]


def outfitted(view: View, kit: SheetKit[C], before: Character, after: Character) -> str:
    """What armour or a shield has done to a sheet's figures."""
    return kit.fields.differences(view.t, before.model_copy(update={"money": after.money}), after)


class Gear(Generic[C]):
    def __init__(self, kit: SheetKit[C]) -> None:
        self._kit = kit

    def commands(self) -> tuple[Command[Context], ...]:
        whose = (_PARTY, actors.ACTOR)
        return (
            Command(
                words=GEAR_WORDS,
                run=Action(_read_gear, _play, self._show),
                summary=N_("What a character or the party carries"),
                examples=(N_("/gear rope, bandage 3"), N_("/gear"), N_("/gear party coins +20")),
                options=(ITEM, *whose),
                keywords=Words(
                    "keywords", "equipment, backpack, bag, loot, pick up, found, carrying, belongings, drop item"
                ),
            ),
            Command(
                words=USE,
                run=Action(_read_use, _play, self._show),
                summary=N_("Use up a thing: your own, and then the party's"),
                examples=(N_("/use bandage"), N_("/use 2 bandages")),
                options=(ITEM, *whose),
                keywords=Words("keywords", "consume, use up, swallow, burn, light a torch"),
                gives_way=True,
            ),
            Command(
                words=Words("command", "buy"),
                run=Action(_read_buy, _play, self._show),
                summary=N_("Pay for things, and add them to your gear"),
                examples=(N_("/buy rope for 10"), N_("/buy 20 bullets for 10$")),
                options=(ITEM, _PRICE, _UNIT_PRICE, _EACH, *whose),
                keywords=Words("keywords", "purchase, shop, shopping, price, merchant"),
                gives_way=True,
            ),
            Command(
                words=FOUND,
                run=Action(_read_found, _play, self._show),
                summary=N_("Take a find into your gear, and write it in the journal"),
                examples=(N_("/found 3 cans, rope"), N_("/found party 50$")),
                options=(ITEM, *whose),
                keywords=Words("keywords", "loot, treasure, booty, spoils, trophy"),
            ),
        )

    def _show(self, view: View, done: Stocked) -> Reply:
        t, order, sheets, stock = view.t, done.order, done.order.sheets, view.state.stock
        if not all(map(view.sees, sheets)):
            return showing.unseen(view, sheets)
        gear, purse = _gear_of(view, sheets), (sheets[0] if sheets else view.state).money
        named = dict.fromkeys(each.name for each in order.items)
        shared = [f"{name} {stock.get(name, 0) + count} → {stock.get(name, 0)}" for name, count in order.shared.items()]
        changed = dotted(
            *(f"{name} {done.had.get(name, 0)} → {gear.get(name, 0)}" for name in named),
            t.say("from the party's: {things}", things=dotted(*shared)) if shared else None,
            f"{sums.ICON} {sums.changed(view, done.had_money, purse)}" if order.cash else None,
        )
        is_a_list = view.args.words == GEAR_WORDS
        lines = [*self._figures(view, done), *_carried(view, gear, 0 if order.cash else purse, whole=is_a_list)]
        look = view.button(
            t.say("Gear"), GEAR_WORDS, *((vocabulary.AS, showing.called(sheets)) if sheets else (PARTY,))
        )
        return Reply(
            headline=changed or t.say("Gear"),
            caption=dotted(showing.title(sheets) if sheets else t.say("The party's"), view.label),
            body=tuple(lines),
            buttons=rows(_steps(view, order, gear) if is_a_list else [look, buttons.undo(view)]),
            result={"gear": gear, "money": sums.number(purse)},
        )

    def _figures(self, view: View, done: Stocked) -> list[Line]:
        changed = done.before and outfitted(view, self._kit, done.before, done.order.sheets[0])
        return [strong(changed)] if changed else []


def _carried(view: View, gear: dict[str, int], purse: int, *, whole: bool) -> list[Line]:
    if not whole:
        return [faint(clip(f"🎒 {showing.things(gear)}", showing.LONGEST_LINE))] if gear else []
    cash = [plain(f"{sums.ICON} {sums.text(view, purse)}")] if purse else []
    return [plain(showing.things(gear)) if gear else view.t.line("Nothing yet. Add something: `/gear rope`"), *cash]
