"""`/gear`, and what is said more shortly as `/use` and `/found`."""

from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import showing, things, trading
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
    whose,
)
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS as GEAR_WORDS
from bots.chat.toolkit.sheets.things import ITEM, Item
from engine.campaign.state import Event
from engine.errors import Kind
from engine.roster import C

USE = Words("command", "use, eat, drink, spend")
FOUND = Words("command", "found")


def _read_gear(scene: Scene, args: Args) -> Stocking:
    return order_for(scene, args, whose(scene, args), args.all(ITEM))


def _read_found(scene: Scene, args: Args) -> Stocking:
    if ITEM not in args:
        raise Complaint(Kind.SYNTAX, "What was found?")
    items = gained(args.all(ITEM))
    return order_for(scene, args, own_or_party(scene, args), items, event=Event.FOUND, find=args.reference)


def _read_use(scene: Scene, args: Args) -> Stocking:
    """From one's own things, and then the party's."""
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
        lacking = max(count_of(item) - own.get(name, 0), 0)
        drawn = lacking if lacking <= stock.get(theirs, 0) - order.shared.get(theirs, 0) or name not in own else 0
        if drawn:
            order.shared[theirs] = order.shared.get(theirs, 0) + drawn
        if drawn < count_of(item):
            order.items.append(Item(name, change=drawn - count_of(item)))
            own[name] -= count_of(item) - drawn
    return order


class Gear(Generic[C]):
    def __init__(self, kit: SheetKit[C]) -> None:
        self._kit = kit

    def commands(self) -> tuple[Command[Context], ...]:
        stocker, holder = Stocker(self._kit), (FOR_PARTY, actors.ACTOR)
        return (
            Command(
                words=GEAR_WORDS,
                run=Action(_read_gear, stocker.play, stocker.show),
                summary=N_("What a character or the party carries"),
                examples=(N_("/gear rope, bandage 3"), N_("/gear"), N_("/gear party coins +20")),
                options=(ITEM, *holder),
                keywords=Words(
                    "keywords", "equipment, backpack, bag, loot, pick up, found, carrying, belongings, drop item"
                ),
            ),
            Command(
                words=USE,
                run=Action(_read_use, stocker.play, stocker.show),
                summary=N_("Use up a thing: your own, and then the party's"),
                examples=(N_("/use bandage"), N_("/use 2 bandages")),
                options=(ITEM, *holder),
                keywords=Words("keywords", "consume, use up, swallow, burn, light a torch"),
                gives_way=True,
            ),
            *trading.commands(self._kit),
            Command(
                words=FOUND,
                run=Action(_read_found, stocker.play, stocker.show),
                summary=N_("Take a find into your gear, and write it in the journal"),
                examples=(N_("/found 3 cans, rope"), N_("/found party 50$")),
                options=(ITEM, *holder),
                keywords=Words("keywords", "loot, treasure, booty, spoils, trophy"),
            ),
        )
