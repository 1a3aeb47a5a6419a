"""Reads `/use` and `/discard`."""

from typing import Any

from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.model.reply import Button
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, said
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import LINKS
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, free_text, mentions, sums, vocabulary
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand, showing, things
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.new_things import DICE, is_plain, with_name
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    Stocking,
    count_of,
    gear_of,
    own_or_party,
    parting,
)
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS as GEAR_WORDS
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine.errors import Kind

USE = Words("command", "use, eat, drink, spend")
_PURPOSE = Words("word that says what a thing is used for", "on, to, for, at")
_OF = Words("word before the one whose thing it is", "of, from")
AWAY = said(Words("word after a thing that is got rid of", "away"))
LOSER = Option(None, mentions.hero, actors.SOME_NAME, first=True)


def _paid(item: Item) -> Item:
    return Item(item.name, money=item.money and item.money._replace(sign=-1))


def read_discard(kit: SheetKit[Any], scene: Scene, args: Args) -> Stocking:
    if not (named := [each.value for each in things.given_in(args)]):
        raise Complaint(Kind.SYNTAX, "Throw away what?")
    sheets = scene.state.named(name) if (name := args.get(LOSER)) else own_or_party(scene, args)
    gear = gear_of(scene, actors.controlled(scene, sheets))
    for given in things.given_in(args) if all(map(scene.sees, sheets)) else ():
        if given.value.is_bare and len(found := matching(given.value.name, gear)) == 1 and gear[found[0]] > 1:
            offers = (asking.instead(args, given, f"−{n}", f'"{found[0]}" {n}') for n in (1, gear[found[0]]))
            raise asking.ask(N_("{thing}: how many go?"), offers, thing=found[0])
    cash = [each for each in named if things.is_money(each, gear)]
    items = (each for each in named if each not in cash)
    return parting(kit, scene, args, Stocking(sheets, [], [*map(_paid, cash)]), items)


def _less_its_purpose(typed: str, had: list[str]) -> str:
    """`bandage on Jack` is the bandage."""
    folded = fold(typed)
    cuts = (at for at, each in enumerate(folded) if at and _PURPOSE.end(folded, at + (each == " ")))
    plain = (at for at in cuts if not any(map(str.isdigit, folded[at:])))
    whole = (at for at in plain if folded[at] == " " or typed[:at] in had)
    return next((typed[:at] for at in (len(typed), *whole) if matching(typed[:at], had)), typed)


def _ask_if_anothers(scene: Scene, args: Args) -> None:
    """`the potion of Mali` is not one's own."""
    for given in things.given_in(args) if actors.ACTOR not in args else ():
        name = given.value.name
        found = mentions.within(scene, name)
        if found and (of := _OF.pattern.search(fold(name), 1)) and of.start() <= found.start <= of.end() + 1:
            thing, whose = name[: of.start()].strip(), (scene.t.word(vocabulary.AS), quoted(found.name))
            offer = Button(f"{found.name}: {thing}", with_name(args, given, thing, *whose))
            if not matching(name, gear_of(scene, own_or_party(scene, args))):
                raise asking.ask(N_("Whose is it? Pick one."), [offer])


def _ask_about_dice(scene: Scene, args: Args) -> None:
    """Those of `potion 2d4+2` are no count. Where there are hit points, they may heal."""
    heals = getattr(scene.state.active_of(scene.sender), "hp", None) is not None and actors.ACTOR not in args
    for given in things.given_in(args):
        name = given.value.name
        dice = DICE.search(latin(fold(name)))
        if dice and dice.start() and not any(name in each for each in at_hand.stores(args.scanner)):
            used, rolled = with_name(args, given, thing := name[: dice.start()].strip(" (")), name[dice.start() :]
            deeds = {"💚": vocabulary.HEAL, "🎲": vocabulary.ROLL} if heals else {"🎲": vocabulary.ROLL}
            offers = [
                Button(f"{thing} + {icon} {rolled}", f"{used}\n{scene.t.command(deed, rolled.rstrip(')'))}")
                for icon, deed in deeds.items()
            ]
            offers.append(Button(thing, used))
            raise asking.ask(N_("Using a thing rolls nothing. Roll those dice too?"), offers)


def _spent(scanner: Scanner) -> Item | None:
    """`30 dollars on drink`."""
    scene, given = scanner.scene, sums.read(scanner)
    rest = scanner.typed[scanner.position :]
    if not (given and sums.is_money(scene.table.campaign, given) and LINKS.end(fold(rest.lstrip()))):
        return None
    scanner.position = len(scanner.typed)
    return Item(given.typed, money=given) if free_text.is_only_a_remark(scene, rest) else None


SPENT = Option(None, _spent, first=True)


def read_use(scene: Scene, args: Args) -> Stocking:
    """From one's own things, and then the party's."""
    _ask_if_anothers(scene, args)
    _ask_about_dice(scene, args)
    sheets = actors.controlled(scene, own_or_party(scene, args))
    own, stock = dict(gear_of(scene, sheets)), scene.state.stock if len(sheets) == 1 else {}
    stock = stock if sheets and sheets[0].owner is not None else {}
    order = Stocking(sheets, [])
    had = [*own, *(each for each in stock if things.same(each, own) not in own)]
    holder = (
        (vocabulary.AS, showing.called(sheets)) if actors.ACTOR in args else (PARTY if FOR_PARTY in args else None,)
    )
    taps = [
        scene.button(name, USE, f'"{name}"', *holder) for name in had[:MOST_READINGS] if all(map(scene.sees, sheets))
    ]
    if not (items := [*args.all(SPENT), *args.all(ITEM)]):
        raise Complaint(Kind.SYNTAX, "Use what?", buttons=taps)
    for item in items:
        if things.is_money(item, [*own, *stock]):
            order.cash.append(_paid(item))
            continue
        if not matching(typed := _less_its_purpose(item.name, had), had):
            if not is_plain(typed):
                raise MisreadError(Kind.SYNTAX, N_("There is no “{text}” to use."), text=typed)
            raise Complaint(Kind.RULE, "There is no “{text}” to use.", text=typed, buttons=taps)
        name = things.meant(typed, had, args)
        theirs = things.same(name, stock)
        lacking = max(count_of(item) - own.get(name, 0), 0)
        drawn = lacking if lacking <= stock.get(theirs, 0) - order.shared.get(theirs, 0) or name not in own else 0
        if drawn:
            order.shared[theirs] = order.shared.get(theirs, 0) + drawn
        if drawn < count_of(item):
            order.items.append(Item(name, change=drawn - count_of(item)))
            own[name] -= count_of(item) - drawn
    return order
