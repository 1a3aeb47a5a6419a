"""`/weapon`."""

from dataclasses import dataclass
from typing import Generic

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_, Term
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import OFF, Changes
from bots.chat.toolkit.sheets.kit import Armoury
from bots.chat.toolkit.sheets.showing import title, unseen
from engine.errors import Kind, NotFoundError
from engine.roster import C, RosterReason

_NAME = Option(None, names.new_name, Term("placeholder in help", "WEAPON"), first=True)
_LATE_NAME = Option(None, names.new_name, fallback=True)
_OFF = flag(OFF)
_IN_QUOTES = N_('I can\'t read “{text}” here.\nA name of several words goes in quotes: `/weapon "long sword" 2d6`')


@dataclass(frozen=True, slots=True)
class Order(Generic[C]):
    """With no changes and no `off`, the weapon is taken in hand."""

    sheets: list[C]
    name: str
    changes: Changes
    off: bool


class Arming(Generic[C]):
    def __init__(self, weapons: Armoury[C]) -> None:
        self._weapons = weapons

    def command(self, *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
        options = (_NAME, _LATE_NAME, *self._weapons.fields.options, actors.ACTOR, _OFF)
        run = Action(self._read, self._play, self._show)
        return Command(words=vocabulary.WEAPON, run=run, summary=summary, examples=examples, options=options)

    def _read(self, scene: Scene, args: Args) -> Order[C]:
        name, late, owner = args.get(_NAME), args.get(_LATE_NAME), args.get(actors.ACTOR)
        if name and late:
            raise Complaint(Kind.SYNTAX, _IN_QUOTES, text=late)
        if not (name := name or late):
            raise Complaint(Kind.SYNTAX, "Give the weapon a name and its damage.")
        sheets = scene.state.named(owner) if owner else actors.actors(scene, args, scene.state)
        if not actors.controlled(scene, sheets):
            raise NotFoundError(RosterReason.NO_CHARACTER)
        name = names.existing(name, [each.name for sheet in sheets for each in self._weapons.carried(sheet)])
        return Order(sheets, name, self._weapons.fields.changes(args.given), _OFF in args)

    def _play(self, ctx: Context, order: Order[C]) -> Order[C]:
        weapons, name = self._weapons, order.name
        for sheet in order.sheets:
            if order.off:
                weapons.disarm(sheet, name)
            elif "damage" not in order.changes and all(each.name != name for each in weapons.carried(sheet)):
                raise Complaint(Kind.SYNTAX, "A new weapon needs its damage.")
            elif order.changes:
                weapons.arm(sheet, name, order.changes)
            else:
                weapons.wield(sheet, name)
        return order

    def _show(self, view: View, order: Order[C]) -> Reply:
        t, carried, name = view.t, self._weapons.carried(order.sheets[0]), order.name
        if not all(map(view.sees, order.sheets)):
            return unseen(view, order.sheets)
        headline = N_("{weapon} is gone") if order.off else "" if order.changes else N_("In hand: {weapon}")
        return Reply(
            caption=title(order.sheets),
            headline=t.say(headline, weapon=name) if headline else name,
            body=tuple(self._weapons.line(t, each) for each in carried if headline or each.name == name),
            result={"weapons": [each.name for each in carried]},
        )
