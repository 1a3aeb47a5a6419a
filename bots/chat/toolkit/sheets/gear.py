"""`/gear`, and what is said more shortly as `/use` and `/found`."""

from functools import partial
from typing import Any, Generic

from bots.chat.model.complaint import Complaint, MisreadError
from bots.chat.model.reply import Button
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Given, Option
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import LINKS, small_word_end
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, asking, free_text, mentions, sums, vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import at_hand, new_weapons, showing, things, trading
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.new_things import DICE, is_plain, with_name
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    FROM_PARTY,
    IN_THE_BAG,
    Stocker,
    Stocking,
    count_of,
    gained,
    gear_of,
    order_for,
    own_or_party,
    parting,
    require_plain,
    whose,
)
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS as GEAR_WORDS
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C, Character

USE = Words("command", "use, eat, drink, spend")
_OF = Words("word before the one whose thing it is", "of, from")
FOUND = Words("command", "found")
PARTY_FINDS = Words("command", "party finds, party found")


def _arms(args: Args) -> list[SideArm]:
    return [each.value for each in args.given if isinstance(each.value, SideArm)]


def _only_a_name(scanner: Scanner) -> str | None:
    """`/gear Jack` shows what Jack has."""
    scanner.position = small_word_end(scanner.folded, scanner.position) or scanner.position
    scanner.skip_space()
    name = mentions.spelt_out(scanner)
    return None if without_tail(scanner.typed[scanner.position :]).strip(" ?") else name


_WHOSE = Option(None, _only_a_name, actors.SOME_NAME, first=True)
_LOSER = Option(None, mentions.hero, actors.SOME_NAME, first=True)


def _read_gear(scene: Scene, args: Args) -> Stocking:
    if FROM_PARTY in args and ITEM in args:
        return _from_the_party(scene, args)
    if name := args.get(_WHOSE):
        return Stocking(scene.state.named(name), [])
    require_plain(scene, args)
    return order_for(scene, args, [] if FROM_PARTY in args else whose(scene, args), args.all(ITEM), arms=_arms(args))


def _from_the_party(scene: Scene, args: Args) -> Stocking:
    order = Stocking(actors.controlled(scene, whose(scene, args)[:1]), [])
    for item in gained(args.all(ITEM)):
        name = things.meant(item.name, list(scene.state.stock), args)
        order.shared[name] = order.shared.get(name, 0) + count_of(item)
        order.items.append(item._replace(name=things.to_add(scene, name, gear_of(scene, order.sheets))))
    return order


def _read_found(scene: Scene, args: Args) -> Stocking:
    if not (ITEM in args or _arms(args)):
        raise Complaint(Kind.SYNTAX, "What was found?")
    require_plain(scene, args)
    items, sheets = gained(args.all(ITEM)), [] if args.words == PARTY_FINDS else own_or_party(scene, args)
    return order_for(scene, args, sheets, items, arms=_arms(args), event=Event.FOUND, find=args.reference)


def _ask_how_many(scene: Scene, args: Args, given: Given, sheets: list[Character], name: str) -> None:
    count = gear_of(scene, sheets).get(name, 1)
    if given.value == Item(given.value.name) and count > 1 and all(map(scene.sees, sheets)):
        offers = (Button(f"−{n}", args.scanner.retyped(given.opening, given.end, f'"{name}" {n}')) for n in (1, count))
        raise asking.ask(N_("{thing}: how many go?"), offers, thing=name)


def _read_discard(kit: SheetKit[Any], scene: Scene, args: Args) -> Stocking:
    if ITEM not in args:
        raise Complaint(Kind.SYNTAX, "Throw away what?")
    sheets = scene.state.named(name) if (name := args.get(_LOSER)) else own_or_party(scene, args)
    had = [*gear_of(scene, sheets), *(each.name for sheet in sheets for each in kit.weapons.carried(sheet))]
    order, items = Stocking(actors.controlled(scene, sheets), []), list[Item]()
    for given in (each for each in args.given if each.option is ITEM):
        if (each := given.value).money and things.is_money(each, had):
            order.cash.append(Item(each.name, money=each.money._replace(sign=-1)))
        elif matching(each.name, had):
            _ask_how_many(scene, args, given, sheets, things.meant(each.name, had, args))
            items.append(each)
        else:
            raise Complaint(Kind.RULE, "There is no “{text}” to throw away.", text=each.name)
    return parting(kit, scene, args, order, items)


def _less_its_purpose(typed: str, had: list[str]) -> str:
    """`bandage on Jack` is the bandage."""
    folded = fold(typed)
    cuts = (at for at, each in enumerate(folded) if at and LINKS.end(folded, at + (each == " ")))
    plain = (at for at in cuts if not any(map(str.isdigit, folded[at:])))
    whole = (at for at in plain if folded[at] == " " or typed[:at] in had)
    return next((typed[:at] for at in (len(typed), *whole) if matching(typed[:at], had)), typed)


def _ask_if_anothers(scene: Scene, args: Args) -> None:
    """`the potion of Mali` is not one's own."""
    for given in (each for each in args.given if each.option is ITEM and actors.ACTOR not in args):
        name = given.value.name
        found = mentions.within(scene, name)
        if found and (of := _OF.pattern.search(fold(name), 1)) and of.start() <= found.start <= of.end() + 1:
            thing, whose = name[: of.start()].strip(), (scene.t.word(vocabulary.AS), quoted(found.name))
            offer = Button(f"{found.name}: {thing}", with_name(args, given, thing, *whose))
            if not matching(name, gear_of(scene, own_or_party(scene, args))):
                raise asking.ask(N_("Whose is it? Pick one."), [offer])


def _ask_about_dice(scene: Scene, args: Args) -> None:
    """Those of `potion 2d4+2` are no count."""
    for given in (each for each in args.given if each.option is ITEM):
        name = given.value.name
        dice = DICE.search(latin(fold(name)))
        if dice and dice.start() and not any(name in each for each in at_hand.stores(args.scanner)):
            used, rolled = with_name(args, given, thing := name[: dice.start()].strip(" (")), name[dice.start() :]
            both = f"{used}\n{scene.t.command(vocabulary.ROLL, rolled.rstrip(')'))}"
            offers = [Button(f"{thing} + 🎲 {rolled}", both), Button(thing, used)]
            raise asking.ask(N_("Using a thing rolls nothing. Roll those dice too?"), offers)


def _spent(scanner: Scanner) -> Item | None:
    """`30 dollars on drink`."""
    scene, given = scanner.scene, sums.read(scanner)
    assert isinstance(scene, Scene)
    rest = scanner.typed[scanner.position :]
    if not (given and sums.is_money(scene.table.campaign, given) and LINKS.end(fold(rest.lstrip()))):
        return None
    scanner.position = len(scanner.typed)
    return Item(given.typed, money=given) if free_text.is_only_a_remark(scene, rest) else None


_SPENT = Option(None, _spent, first=True)


def _read_use(scene: Scene, args: Args) -> Stocking:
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
    if not (items := [*args.all(_SPENT), *args.all(ITEM)]):
        raise Complaint(Kind.SYNTAX, "Use what?", buttons=taps)
    for item in items:
        if item.money and things.is_money(item, [*own, *stock]):
            order.cash.append(Item(item.name, money=item.money._replace(sign=-1)))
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


def _own_things(scene: Scene) -> dict[str, str]:
    own = scene.state.active_of(scene.sender)
    return {name: f'"{name}"' for name in (own.gear if own and scene.sees(own) else ())}


def _party_things(scene: Scene) -> dict[str, str]:
    return {name: f'"{name}" {scene.t.option(FROM_PARTY.words, "")}' for name in scene.state.stock}


class Gear(Generic[C]):
    def __init__(self, kit: SheetKit[C]) -> None:
        self._kit = kit

    def commands(self) -> tuple[Command[Context], ...]:
        stocker, holder = Stocker(self._kit), (FOR_PARTY, actors.ACTOR, IN_THE_BAG)
        weapon = new_weapons.option(self._kit)
        return (
            Command(
                words=GEAR_WORDS,
                run=Action(_read_gear, stocker.play, stocker.show),
                summary=N_("What a character or the party carries"),
                examples=(N_("/gear rope, bandage 3"), N_("/gear"), N_("/gear party coins +20")),
                options=(_WHOSE, weapon, ITEM, *holder, FROM_PARTY),
                keywords=Words("keywords", "equipment, backpack, bag, loot, pick up, take, carrying, belongings"),
                concerns=_party_things,
            ),
            Command(
                words=USE,
                run=Action(_read_use, stocker.play, stocker.show),
                summary=N_("Use up a thing: your own, and then the party's"),
                examples=(N_("/use bandage"), N_("/use 2 bandages")),
                options=(_SPENT, ITEM, *holder),
                keywords=Words("keywords", "consume, use up, swallow, burn, light a torch"),
                concerns=_own_things,
                gives_way=True,
            ),
            *trading.commands(self._kit),
            Command(
                words=FOUND,
                also=(PARTY_FINDS,),
                run=Action(_read_found, stocker.play, stocker.show),
                summary=N_("Take a find into your gear, and write it in the journal"),
                examples=(N_("/found 3 cans, rope"), N_("/found party 50$")),
                options=(weapon, ITEM, *holder),
                keywords=Words("keywords", "loot, treasure, booty, spoils, trophy"),
            ),
            Command(
                words=Words("command", "discard, throw away, ditch, ~remove weapon, ~remove item"),
                run=Action(partial(_read_discard, self._kit), stocker.play, stocker.show),
                summary=N_("Get rid of things or a weapon"),
                examples=(N_("/discard rope"),),
                options=(_LOSER, ITEM, *holder),
                keywords=Words("keywords", "drop, lose, lost, leave behind, get rid of, broke, dump"),
                gives_way=True,
            ),
        )
