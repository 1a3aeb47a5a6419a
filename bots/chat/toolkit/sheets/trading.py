"""`/buy` and `/sell`."""

from dataclasses import replace
from functools import partial
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import BEFORE_VALUE, Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, sums
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.campaign import EACH
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import things
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    Stocker,
    Stocking,
    count_of,
    gained,
    gear_of,
    order_for,
    own_or_party,
)
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine.belongings import BelongingsReason
from engine.campaign.state import Event
from engine.errors import Kind, RuleError
from engine.roster import C

_FOR = Words("word before a price", "for, price, cost")


def _price(scanner: Scanner) -> sums.Sum | None:
    """In some languages its word is also that of `as NAME`, and the number tells them apart."""
    if not scanner.word(_FOR):
        return None
    scanner.match(BEFORE_VALUE)
    return sums.read_with_any_name(scanner)


_PRICE = Option(None, _price, Term("placeholder in help", "for 10"))
_UNIT_PRICE = Option(Words("word before the price of one", "at, @"), sums.read_with_any_name, "2")
_EACH = flag(EACH)


def _bargain(scene: Scene, args: Args) -> tuple[list[Item], sums.Sum]:
    """The things, and the price of them all. A sum among the things is the price too: `/buy rope 10$`."""
    given = args.all(ITEM)
    prices = [*args.all(_PRICE), *args.all(_UNIT_PRICE), *(each.money for each in given if each.money)]
    if not (items := gained(each for each in given if not each.money)):
        raise Complaint(Kind.SYNTAX, "Name the thing, and its price.")
    if len(prices) != 1 or prices[0].sign < 0:
        last = next(each for each in reversed(args.given) if each.option is ITEM)
        priced = scene.t.command(args.words, f'"{last.value.name}"', _FOR, last.value.total)
        guess = Button(priced, priced) if last.value.total and len(args.given) == 1 else None
        raise asking.ask(N_("Give one price for it all.\nLike this: `/buy 20 bullets for 10`"), [guess])
    price = sums.require_ours(scene, prices[0])
    times = sum(map(count_of, items)) if _EACH in args or _UNIT_PRICE in args else 1
    return items, price._replace(hundredths=price.hundredths * times)


def _read_buy(scene: Scene, args: Args) -> Stocking:
    items, price = _bargain(scene, args)
    order = order_for(scene, args, own_or_party(scene, args), items, event=Event.BOUGHT)
    return replace(order, cash=[Item("", money=price._replace(sign=-1))])


def _read_sale(kit: SheetKit[Any], scene: Scene, args: Args) -> Stocking:
    (items, price), sheets = _bargain(scene, args), actors.controlled(scene, own_or_party(scene, args))
    order = Stocking(sheets, [], [Item("", money=price._replace(sign=1))], event=Event.SOLD)
    gear = gear_of(scene, sheets)
    weapons = [each.name for each in kit.weapons.carried(sheets[0])] if len(sheets) == 1 else []
    for item in items:
        if not matching(item.name, [*gear, *weapons]):
            raise RuleError(BelongingsReason.NOT_ENOUGH, thing=item.name, count=0)
        name = things.meant(item.name, [*gear, *weapons], args)
        if name in gear:
            order.items.append(Item(name, change=-count_of(item)))
        elif count_of(item) > 1:
            raise RuleError(BelongingsReason.NOT_ENOUGH, thing=name, count=1)
        else:
            order.weapons.append(weapons.pop(weapons.index(name)))
    return order


def commands(kit: SheetKit[C]) -> tuple[Command[Context], ...]:
    stocker, options = Stocker(kit), (ITEM, _PRICE, _UNIT_PRICE, _EACH, FOR_PARTY, actors.ACTOR)
    return (
        Command(
            words=Words("command", "buy"),
            run=Action(_read_buy, stocker.play, stocker.show),
            summary=N_("Pay for things, and add them to your gear"),
            examples=(N_("/buy rope for 10"), N_("/buy 20 bullets for 10$")),
            options=options,
            keywords=Words("keywords", "purchase, shop, shopping, price, merchant"),
            gives_way=True,
        ),
        Command(
            words=Words("command", "sell"),
            run=Action(partial(_read_sale, kit), stocker.play, stocker.show),
            summary=N_("Give up things or a weapon, and take the money"),
            examples=(N_("/sell rope for 5"),),
            options=options,
            keywords=Words("keywords", "pawn, trade in, fence"),
            gives_way=True,
        ),
    )
