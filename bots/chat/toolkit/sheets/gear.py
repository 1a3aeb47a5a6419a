"""`/gear`, and what is said more shortly as `/found`, `/use` and `/discard`."""

from functools import partial
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, mentions
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import new_things, new_weapons, things, trading
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.seizing import SEIZE
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.spending import AWAY, LOSER, SPENT, read_discard, read_use
from bots.chat.toolkit.sheets.spending import USE as USE
from bots.chat.toolkit.sheets.stocking import (
    FOR_PARTY,
    FROM_PARTY,
    IN_THE_BAG,
    TO_PARTY,
    Stocker,
    Stocking,
    count_of,
    gained,
    gear_of,
    order_for,
    own_or_party,
    require_plain,
    whose,
)
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS as GEAR_WORDS
from bots.chat.toolkit.sheets.things import HAD, ITEM
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C

FOUND = Words("command", "found")
DISCARD = Words("command", "discard, throw away, ditch, ~remove weapon, ~remove item")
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


def _read_gear(scene: Scene, args: Args) -> Stocking:
    if FROM_PARTY in args and ITEM in args:
        return _from_the_party(scene, args)
    if name := args.get(_WHOSE):
        return Stocking(scene.state.named(name), [])
    require_plain(scene, args)
    new_things.require_no_worth(scene, args)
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
    new_things.require_no_worth(scene, args)
    items = gained(args.all(ITEM))
    sheets = [] if args.words == PARTY_FINDS or TO_PARTY in args else own_or_party(scene, args)
    return order_for(scene, args, sheets, items, arms=_arms(args), event=Event.FOUND, find=args.reference)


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
                run=Action(read_use, stocker.play, stocker.show),
                summary=N_("Use up a thing: your own, and then the party's"),
                examples=(N_("/use bandage"), N_("/use 2 bandages")),
                options=(SPENT, ITEM, *holder),
                keywords=Words("keywords", "consume, use up, swallow, burn, light a torch"),
                concerns=_own_things,
                gives_way=True,
            ),
            *trading.commands(self._kit),
            SEIZE,
            Command(
                words=FOUND,
                also=(PARTY_FINDS,),
                run=Action(_read_found, stocker.play, stocker.show),
                summary=N_("Take a find into your gear, and write it in the journal"),
                examples=(N_("/found 3 cans, rope"), N_("/found party 50$")),
                options=(weapon, ITEM, *holder, TO_PARTY),
                keywords=Words("keywords", "loot, treasure, booty, spoils, trophy, gets, receives, finds"),
            ),
            Command(
                words=DISCARD,
                run=Action(partial(read_discard, self._kit), stocker.play, stocker.show),
                summary=N_("Get rid of things or a weapon"),
                examples=(N_("/discard rope"),),
                options=(LOSER, HAD, ITEM, AWAY, *holder),
                keywords=Words("keywords", "drop, lose, lost, leave behind, get rid of, broke, dump"),
                gives_way=True,
            ),
        )
