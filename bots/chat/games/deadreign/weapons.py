"""`/weapon`, and a sheet's weapons as commands."""

from bots.chat.games.deadreign import cards, reading, words
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.dice import notation
from bots.chat.text.layout import dotted, faint
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Sheet, Weapon, Why, arm, disarm, draw
from engine.deadreign.damage import weapon_notation
from engine.dice import parse_expression
from engine.errors import Kind, NotFoundError, RuleError
from engine.roster import RosterReason

WEAPON_NAME = Option(None, names.new_name, Term("deadreign", "WEAPON"), first=True)
WEAPON_DAMAGE = Option(None, values.amount, "2d6")
_TRAITS = {"blade": words.BLADE, "gun": words.GUN, "lowcal": words.LOWCAL, "heavy": words.HEAVY}
TRAITS = {name: flag(spellings) for name, spellings in _TRAITS.items()}
RANGE = Option(words.RANGE, reading.distance, "40m")
BARE_RANGE = Option(words.RANGE, values.decimal)
OWN_WP = Option(words.WP, reading.integer, "2")
OWN_STRIKE = Option(words.STRIKE_BONUS, reading.integer, "+1")
OFF = flag(vocabulary.OFF)


def _described(args: Args, sheet: Sheet, name: str) -> Weapon:
    """With dice it is a new weapon; without, the old one with what was given."""
    if (damage := args.get(WEAPON_DAMAGE)) is not None:
        weapon = Weapon(name=name, damage=weapon_notation(damage))
    elif known := sheet.find_weapon(name):
        weapon = known.model_copy()
    else:
        raise Complaint(Kind.SYNTAX, "A new weapon needs its damage.\nLike this: `/weapon machete 2d6 blade`")
    for trait, option in TRAITS.items():
        setattr(weapon, trait, getattr(weapon, trait) or option in args)
    weapon.range = args.get(RANGE) or args.get(BARE_RANGE) or weapon.range
    weapon.wp, weapon.strike = args.get(OWN_WP) if OWN_WP in args else weapon.wp, args.get(OWN_STRIKE, weapon.strike)
    weapon.gun |= weapon.lowcal or weapon.heavy or weapon.range is not None
    if weapon.gun and weapon.blade:
        raise RuleError(Why.ONE_KIND_OF_WEAPON)
    return weapon


def _weapon(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.deadreign
    if (typed := args.get(WEAPON_NAME)) is None:
        raise Complaint(Kind.SYNTAX, "A weapon needs a name and its damage.\nLike this: `/weapon machete 2d6 blade`")
    owner = args.get(cast.ACTOR)
    if not (sheets := cast.controlled(ctx, state.named(owner)) if owner else cast.actors(ctx, args, state)):
        raise NotFoundError(RosterReason.NO_CHARACTER)
    drawing = all(each.option in (WEAPON_NAME, cast.ACTOR) for each in args.given)
    for sheet in sheets:
        name = names.existing(typed, [each.name for each in sheet.weapons])
        if OFF in args:
            disarm(sheet, name)
        else:
            arm(sheet, _described(args, sheet, name))
        if drawing:
            draw(sheet, name)
    shown = [each for each in sheets[0].weapons if drawing or OFF in args or each.name == name]
    hint = [faint(t.say("Attacks use the first that fits. To put another first, send just its name."))]
    return Reply(
        caption=dotted(owner or sheets[0].name, t.say("Weapons")),
        headline=t.say("{weapon} is gone", weapon=name) if OFF in args else name,
        body=(*(cards.weapon_line(t, each) for each in shown), *(hint if sheets[0].weapons[2:] else ())),
        result={"weapons": [each.name for each in sheets[0].weapons]},
    )


def written(t: Translator, sheet: Sheet) -> list[list[str | Words]]:
    written: list[list[str | Words]] = []
    for weapon in sheet.weapons:
        parts: list[str | Words] = [f'"{weapon.name}"', notation(t, parse_expression(weapon.damage))]
        parts += (spellings for name, spellings in _TRAITS.items() if getattr(weapon, name))
        parts += (words.RANGE, cards.metres(t, weapon.range), words.METRES) if weapon.range else ()
        parts += () if weapon.wp is None else (words.WP, str(weapon.wp))
        parts += (words.STRIKE_BONUS, f"{weapon.strike:+}") if weapon.strike else ()
        written.append(parts)
    return written


WEAPON = Command(
    words=vocabulary.WEAPON,
    run=_weapon,
    summary=N_("Add a weapon to a sheet, put it first, or take it off"),
    examples=(N_("/weapon machete 2d6 blade"), N_("/weapon rifle 5d6 gun range 300m wp 2"), N_("/weapon pistol off")),
    options=(
        WEAPON_NAME,
        WEAPON_DAMAGE,
        *TRAITS.values(),
        RANGE,
        BARE_RANGE,
        OWN_WP,
        OWN_STRIKE,
        OFF,
        cast.ACTOR,
    ),
)
