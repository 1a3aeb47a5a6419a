"""`/weapon`."""

from dataclasses import replace

from bots.chat.games.savage import fields, options, readers
from bots.chat.games.savage.commands import sheets
from bots.chat.games.savage.words import TRAITS
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.errors import Kind, NotationError
from engine.savage import SavageReason, Sheet, Trait, Weapon
from engine.savage.sheet import WEAPON_SKILLS

NAME = Option(None, names.new_name, Term("placeholder in help", "WEAPON"), first=True)
LATE_NAME = Option(None, names.new_name, fallback=True)
DAMAGE = Option(None, readers.damage, "2d6")
SKILLS = {flag(TRAITS[skill]): skill for skill in WEAPON_SKILLS}
REMOVE = flag(Words("savage option", "remove, off"))


def _name(args: Args) -> str:
    name, late = args.get(NAME), args.get(LATE_NAME)
    if name and late:
        text = N_('I can\'t read “{text}” here.\nA name of several words goes in quotes: `/weapon "long sword" str+d8`')
        raise Complaint(Kind.SYNTAX, text, text=late)
    if not (name := name or late):
        raise Complaint(Kind.SYNTAX, "Give the weapon a name and its damage.")
    return name


def _revised(args: Args, name: str, old: Weapon | None) -> Weapon:
    """What the options leave out stays as it was. Autofire is Shooting."""
    damage, skills = args.get(DAMAGE), [skill for option, skill in SKILLS.items() if option in args]
    if len(skills) > 1:
        raise options.contradiction()
    if (weapon := old or (Weapon(name, damage) if damage else None)) is None:
        raise NotationError(SavageReason.NEEDS_DAMAGE)
    rof = args.get(options.SHOTS, weapon.rof)
    usual = Trait.SHOOTING if args.get(options.SHOTS, 1) > 1 and not weapon.ranged else weapon.skill
    ap = args.get(options.AP, weapon.ap)
    return replace(weapon, damage=damage or weapon.damage, skill=next(iter(skills), usual), ap=ap, rof=rof)


def _only_named(args: Args) -> bool:
    return all(each.option in (NAME, LATE_NAME, cast.ACTOR) for each in args.given)


def _apply(args: Args, sheet: Sheet) -> None:
    carried = {each.name: each for each in sheet.weapons}
    name = names.existing(_name(args), carried)
    if REMOVE in args:
        sheet.disarm(name)
    elif name in carried and _only_named(args):
        sheet.wield(name)
    else:
        sheet.arm(_revised(args, name, carried.get(name)))


def _weapon(ctx: Context, args: Args) -> Reply:
    t, state, owner = ctx.t, ctx.table.savage, args.get(cast.ACTOR)
    _name(args)
    armed = cast.controlled(ctx, state.named(owner) if owner else cast.subjects(ctx, args, state))
    for sheet in armed:
        _apply(args, sheet)
    carried, name = armed[0].weapons, fold(_name(args))
    result = {"weapons": [each.name for each in carried]}
    if stated := [each for each in carried if fold(each.name) == name and not _only_named(args)]:
        lines = (plain(dotted(*fields.weapon_fields(t, stated[0]))),)
        return Reply(caption=owner or armed[0].name, headline=stated[0].name, body=lines, result=result)
    return Reply(
        caption=owner or armed[0].name,
        headline=t.say("In hand: {weapon}", weapon=carried[0].name) if carried else t.say("No weapons"),
        body=tuple(sheets.weapon_line(t, each) for each in carried),
        result=result,
    )


WEAPON = Command(
    words=vocabulary.WEAPON,
    run=_weapon,
    summary=N_("Add a weapon; its name alone takes it in hand"),
    examples=(
        N_("/weapon axe str+d8"),
        N_("/weapon carbine 2d8 shooting ap 2 rof 3"),
        N_("/weapon club str+d4 as Bandit"),
        N_("/weapon rifle"),
        N_("/weapon sword remove"),
    ),
    options=(NAME, LATE_NAME, DAMAGE, *SKILLS, options.AP, options.SHOTS, cast.ACTOR, REMOVE, options.LINK),
)
