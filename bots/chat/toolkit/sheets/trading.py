"""`/buy` and `/sell`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.options import BEFORE_VALUE, Args, Given, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import THAI, fold
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, sums
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.campaign import CURRENCY, EACH, MONEY
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import new_weapons, things
from bots.chat.toolkit.sheets.giving import STASH
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_things import MEASURES, PIECES
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    FROM_PARTY,
    TO_PARTY,
    Stocker,
    Stocking,
    count_of,
    gained,
    gear_of,
    order_for,
    own_or_party,
    parting,
    require_plain,
)
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine.campaign.money import CENTS
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C

PARTY_BUYS = Words("command", "party buys")
_FOR = Words("word before a price", "for, price, cost")


def _price(scanner: Scanner) -> sums.Sum | None:
    """In some languages its word is also that of `as NAME`, and the number tells them apart."""
    if not scanner.word(_FOR):
        return None
    scanner.match(BEFORE_VALUE)
    return sums.read_with_any_name(scanner)


_PRICE = Option(None, _price, Term("placeholder in help", "for 10"), repeats=True)
_UNIT_PRICE = Option(Words("word before the price of one", "at, @"), sums.read_with_any_name, "2", repeats=True)
_OF_SEVERAL = Words("endings of a word for several things", "s")
_PER = Words("word before the unit that a price is for", "per, a")


def _each(scanner: Scanner) -> bool | None:
    """`each` or `per litre`."""
    if scanner.word(_PER):
        return scanner.word(MEASURES) or scanner.word(PIECES) or None
    return scanner.word(EACH) or None


def _after_its_unit(scanner: Scanner) -> sums.Sum | None:
    """Thai has the unit, whichever it is, then its word for `each`, and then the price."""
    found = _A_UNIT.match(scanner.folded, scanner.position)
    each = found and EACH.pattern.search(scanner.folded, found.start(), found.end())
    if not (found and each and scanner.folded[each.end() : found.end()].strip() == ""):
        return None
    scanner.position = found.end()
    return sums.read_with_any_name(scanner)


_A_UNIT = re.compile(f"[{THAI}]{{1,12}}+(?: [{THAI}]{{1,4}}+)? ?(?=[0-9])")
_PRICE_OF_A_UNIT = Option(None, _after_its_unit, repeats=True)
_EACH = Option(None, _each, repeats=True)


@dataclass(slots=True)
class _Lot:
    """Things, and the price that follows them."""

    items: list[Item] = field(default_factory=list)
    arms: list[SideArm] = field(default_factory=list)
    price: sums.Sum | None = None
    apiece: bool = False


def _as_a_price(args: Args, given: Given) -> sums.Sum | None:
    """The last of the things may be one in a currency that is not the table's."""
    is_last = given is args.given[-1] and given is not args.given[0] and not (_PRICE in args or _UNIT_PRICE in args)
    if given.value.money or not is_last:
        return cast("sums.Sum | None", given.value.money)
    scanner = Scanner(args.scanner.scene, args.scanner.typed[given.opening : given.end])
    found = sums.read(scanner)
    return found if found and found.typed and scanner.position == len(scanner.typed) else None


def _lots(args: Args) -> list[_Lot]:
    """A sum among the things is a price too: `/buy rope 10$`."""
    lots = [_Lot()]
    for given in args.given:
        value, lot = given.value, lots[-1]
        price = _as_a_price(args, given) if isinstance(value, Item) else value if isinstance(value, sums.Sum) else None
        is_a_ware = price is None and isinstance(value, Item | SideArm)
        if lot.price and (price or (is_a_ware and (lot.items or lot.arms))):
            lots.append(lot := _Lot())
        lot.items += gained([value]) if is_a_ware and isinstance(value, Item) else []
        lot.arms += [value] if isinstance(value, SideArm) else []
        lot.price, lot.apiece = price or lot.price, lot.apiece or given.option in (_EACH, _UNIT_PRICE, _PRICE_OF_A_UNIT)
    return lots


def _no_price(args: Args) -> Complaint:
    """A number after the last thing may be it."""
    last = next(reversed(things.given_in(args)), None)
    if last is None or not last.value.total or any(each.price for each in _lots(args)):
        return asking.ask(N_("Give one price for it all.\nLike this: `/buy 20 bullets for 10`"), [])
    t, (name, total, *_) = args.scanner.scene.t, last.value
    priced = args.scanner.retyped(last.opening, last.end, f'"{name}" {t.word(_FOR)} {total}')
    text = N_("Is {number} the price? If it is a count, add the price after it.")
    return asking.ask(text, [Button(priced, priced)], number=total)


def _is_it_the_money(args: Args, word: str) -> Complaint:
    t, typed = args.scanner.scene.t, args.scanner.typed
    named = Button(t.say("The money is called so"), f"{t.command(MONEY, CURRENCY, quoted(word))}\n/{typed}")
    without = Button(t.say("Leave that out"), args.scanner.retyped(at := typed.rfind(word), at + len(word), ""))
    return asking.ask(N_("Is “{text}” what this table's money is called?"), [without, named], text=word)


def _bargain(scene: Scene, args: Args) -> _Lot:
    """All the things, and the price of them all."""
    lots, whole = _lots(args), _Lot()
    if not any(each.items or each.arms for each in lots):
        raise Complaint(Kind.SYNTAX, "Name the thing, and its price.")
    for lot in lots:
        by_the_metre = lot.apiece and any(count_of(each) == 1 and things.is_measured(each.name) for each in lot.items)
        if lot.price is None or lot.price.sign < 0 or by_the_metre or not (lot.items or lot.arms):
            raise _no_price(args)
        if sums.is_made_up(scene, lot.price):
            raise _is_it_the_money(args, lot.price.typed)
        times = sum(map(count_of, lot.items)) + len(lot.arms) if lot.apiece else 1
        so_far = whole.price or sums.require_ours(scene, lot.price)._replace(hundredths=0)
        hundredths = so_far.hundredths + sums.require_ours(scene, lot.price).hundredths * times
        whole = _Lot(whole.items + lot.items, whole.arms + lot.arms, so_far._replace(hundredths=hundredths))
    return whole


def _cash(lot: _Lot, sign: int) -> list[Item]:
    return [Item("", money=lot.price._replace(sign=sign))] if lot.price else []


def _offer_to_pay(scene: Scene, args: Args, price: int) -> None:
    """For the party, whose own purse has too little."""
    own, lacking = scene.state.active_of(scene.sender), price - scene.state.money
    if (FOR_PARTY in args or TO_PARTY in args) and own and 0 < lacking <= own.money:
        command = f"{scene.t.command(STASH, sums.written(lacking))}\n/{args.scanner.typed}"
        offer = Button(scene.t.say("Out of the purse of {name}", name=own.name), command)
        raise Complaint(
            Kind.RULE,
            "Not enough money. {name}: {had}, and that takes {sum}.",
            name=scene.t.say("The party"),
            had=sums.text(scene, scene.state.money),
            sum=sums.text(scene, price),
            buttons=[offer],
        )


def _read_buy(scene: Scene, args: Args) -> Stocking:
    lot = _bargain(scene, args)
    require_plain(scene, args)
    _offer_to_pay(scene, args, lot.price.hundredths if lot.price else 0)
    order = order_for(
        scene,
        args,
        [] if args.words == PARTY_BUYS or TO_PARTY in args else own_or_party(scene, args),
        lot.items,
        arms=lot.arms,
        event=Event.BOUGHT,
    )
    return replace(order, cash=_cash(lot, -1))


def _ask_how_many(args: Args, gear: Mapping[str, int]) -> None:
    """`/sell pelts for 10`, from one who has two."""
    for given in (each for each in things.given_in(args) if each.value.is_bare):
        name, typed = things.same(given.value.name, gear), fold(given.value.name)
        if gear.get(name, 0) > 1 and typed.endswith(tuple(_OF_SEVERAL.keys - {""})):
            counts = (asking.instead(args, given, f"{name} ×{n}", f'{n} "{name}"') for n in (gear[name], 1))
            raise asking.ask(N_("How many?"), counts)


def _read_sale(kit: SheetKit[Any], scene: Scene, args: Args) -> Stocking:
    """In `/sell torch 150` the number is the price, unless there are so many."""
    sheets, [first, *rest] = own_or_party(scene, args), args.all(ITEM) or [Item("")]
    gear = gear_of(scene, sheets)
    too_many = first.total and all(gear[each] < first.total for each in matching(first.name, gear))
    if first.total and too_many and not (rest or _lots(args)[0].price):
        lot = _Lot([Item(first.name)], price=sums.Sum(first.total * CENTS))
    else:
        lot = _bargain(scene, args)
    _ask_how_many(args, gear)
    return parting(kit, scene, args, Stocking(sheets, [], _cash(lot, 1), event=Event.SOLD), lot.items)


def commands(kit: SheetKit[C]) -> tuple[Command[Context], ...]:
    stocker, options = (
        Stocker(kit),
        (ITEM, _PRICE, _UNIT_PRICE, _PRICE_OF_A_UNIT, _EACH, FOR_PARTY, FROM_PARTY, actors.ACTOR),
    )
    return (
        Command(
            words=Words("command", "buy"),
            also=(PARTY_BUYS,),
            run=Action(_read_buy, stocker.play, stocker.show),
            summary=N_("Pay for things, and add them to your gear"),
            examples=(N_("/buy rope for 10"), N_("/buy 20 bullets for 10$")),
            options=(new_weapons.option(kit), *options, TO_PARTY),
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
