"""`/char`, `/npc`, `/weapon`, `/sheet` and `/status`, and the sheets as commands."""

from functools import partial

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import cards, fields, moves, reading, terms, words
from bots.chat.deadreign.skill import skill_buttons
from bots.chat.declaration import Command
from bots.chat.reading import names, values
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.words import Words
from bots.chat.reply import Button, Reply, Tone
from bots.chat.saying.dice import notation
from bots.chat.saying.layout import dotted, faint, rows
from bots.chat.saying.voice import N_, Term, Voice
from engine.deadreign import Sheet, State, Weapon, Why, arm, blank, disarm, draw, edit_sheet, recruit
from engine.deadreign.damage import weapon_notation
from engine.dice import parse_expression
from engine.errors import Kind, NotFoundError, RuleError
from engine.roster import RosterReason

SHEET_SKILL_BUTTONS = 6
_HERO_TEMPLATE = N_(
    "/char Name\nhp 20 sdc 15 pe 12 ps 14 pp 12\nattacks 4 hth wp 1\nstrike +1 parry +2 dodge +2 damage +0\n"
    "init +0 perception +0 horror +0\nprowl 40% first-aid 50%\n"
    "/weapon machete 2d6 blade\n/weapon pistol 3d6 gun range 40m"
)
_CAST_TEMPLATE = N_(
    "/npc Zed x3 sloucher\n/npc Raider hp 14 sdc 12 attacks 3 ar 10 armor 30\n/weapon bat 1d8 as Raider"
)

WEAPON_NAME = Option(None, names.new_name, Term("deadreign", "WEAPON"), first=True)
WEAPON_DAMAGE = Option(None, values.amount, "2d6")
_TRAITS = {"blade": words.BLADE, "gun": words.GUN, "lowcal": words.LOWCAL, "heavy": words.HEAVY}
TRAITS = {name: flag(spellings) for name, spellings in _TRAITS.items()}
RANGE = Option(words.RANGE, reading.distance, "40m")
BARE_RANGE = Option(words.RANGE, values.decimal)
OWN_WP = Option(words.WP, reading.integer, "2")
OWN_STRIKE = Option(words.STRIKE_BONUS, reading.integer, "+1")
OFF = flag(vocabulary.OFF)
NAME = Option(None, names.target, cast.SOME_NAME)


def _card(ctx: Context, sheets: list[Sheet], buttons: list[Button | None]) -> Reply:
    """A group shows its first member in full, and a row for each of the others."""
    t, sheet = ctx.t, sheets[0]
    breed = t.say(cards.BREEDS[sheet.breed]) if sheet.zombie else None
    owner = ctx.table.name_of(sheet.owner) if not sheet.free else ""
    others = sheets[1:] if len({each.now.model_dump_json() for each in sheets}) > 1 else []
    label = f"{sheet.name}…{sheets[-1].name}" if sheets[1:] and not others else sheet.name if others else ""
    return Reply(
        caption=dotted(t.say("Sheet"), breed, owner if owner != sheet.name else None),
        headline=f"{sheet.group} ×{len(sheets)}" if sheets[1:] else sheet.name,
        tone=Tone.NEUTRAL if sheet.state is State.OK or sheets[1:] else Tone.DIRE,
        body=(*cards.sheet_rows(ctx, sheet, label), *(cards.status_row(ctx, each) for each in others)),
        buttons=rows(buttons),
        result=cards.sheet_result(ctx, sheet),
    )


def _sheet_buttons(ctx: Context, sheets: list[Sheet]) -> list[Button | None]:
    t, state, sheet = ctx.t, ctx.table.deadreign, sheets[0]
    if sheet.owner is not None:
        skills = skill_buttons(ctx, sheet)[:SHEET_SKILL_BUTTONS] if sheet.standing else []
        return [moves.rescue_button(ctx, sheet), *skills]
    if not sheet.standing or not any(each.standing for each in state.heroes()):
        return []
    name = names.quoted(sheet.group if sheet.group and sheets[1:] else sheet.name)
    horror = ctx.button(t.say("Everyone saves vs H.F."), words.HORROR, vocabulary.VS, name, vocabulary.ALL)
    join = ctx.button(t.say("Join the fight"), vocabulary.JOIN, name) if not state.combatant(sheet.name) else None
    return [horror if sheet.hf else None, join if state.fight else ctx.button(t.say(terms.INITIATIVE), vocabulary.INIT)]


def _enlist(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.deadreign
    if not args.given:
        return Reply(
            headline=t.say("Copy this, fill it in and send it"),
            body=(faint(t.say("Leave out whatever you do not need. To change a figure later, send just that one.")),),
            copyable=t.say(_CAST_TEMPLATE if args.words is vocabulary.NPC else _HERO_TEMPLATE),
        )
    if args.words is vocabulary.CHAR and cast.UNCLAIMED not in args:
        args = fields.with_opening_switch(args)
    group = state.called(args.get(cast.NEW_NAME, "")) if cast.GROUP_SIZE in args else []
    sheets = cast.enlisted(ctx, args, state, partial(recruit, group[0]) if group else blank)
    for sheet in sheets:
        edit_sheet(state, sheet, fields.edit_for(args, sheet))
    return _card(ctx, sheets, _sheet_buttons(ctx, sheets))


def _sheet(ctx: Context, args: Args) -> Reply:
    state, name = ctx.table.deadreign, args.get(NAME) or args.get(cast.ACTOR)
    sheets = state.named(name) if name else [own] if (own := state.active_of(ctx.sender)) else []
    if not sheets:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return _card(ctx, sheets, _sheet_buttons(ctx, sheets))


def _status(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.deadreign
    sheets = [*state.heroes(), *state.cast()]
    if not sheets:
        make = ctx.button(t.say("Make a sheet"), vocabulary.CHAR)
        return Reply(headline=t.say("There are no sheets yet."), buttons=rows([make]), result={"characters": []})
    rescues = [button for each in state.heroes() if (button := moves.rescue_button(ctx, each))]
    reply = Reply(
        headline=t.say(
            "{standing} of {count} standing", standing=sum(each.standing for each in sheets), count=len(sheets)
        ),
        body=tuple(cards.status_row(ctx, each) for each in sheets),
        result={"characters": [cards.sheet_result(ctx, each) for each in sheets]},
    )
    return moves.prompted(ctx, reply, first=rescues[: moves.MAX_FOLLOW_UPS])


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


def _written_weapons(t: Voice, sheet: Sheet) -> list[list[str | Words]]:
    written: list[list[str | Words]] = []
    for weapon in sheet.weapons:
        parts: list[str | Words] = [f'"{weapon.name}"', notation(t, parse_expression(weapon.damage))]
        parts += (spellings for name, spellings in _TRAITS.items() if getattr(weapon, name))
        parts += (words.RANGE, cards.metres(t, weapon.range), words.METRES) if weapon.range else ()
        parts += () if weapon.wp is None else (words.WP, str(weapon.wp))
        parts += (words.STRIKE_BONUS, f"{weapon.strike:+}") if weapon.strike else ()
        written.append(parts)
    return written


def export(ctx: Context) -> list[str]:
    return cast.export_sheets(ctx, ctx.table.deadreign, fields.written, partial(_written_weapons, ctx.t))


CHAR = Command(
    words=vocabulary.CHAR,
    run=_enlist,
    summary=N_("Make or change your character; alone, a template"),
    examples=(
        N_("/char Ann hp 20 sdc 15 pe 12 attacks 4 hth prowl 45%"),
        N_("/char hp 12/20"),
        N_("/char defends parry"),
    ),
    options=(fields.OPENING_SKILL, cast.NEW_NAME, *fields.OPTIONS, cast.UNCLAIMED),
    menu=True,
)
NPC = Command(
    words=vocabulary.NPC,
    run=_enlist,
    summary=N_("The GM's cast: zombies and people, alone or in groups"),
    examples=(N_("/npc Zed x6 sloucher"), N_("/npc Raider hp 14 sdc 12 ar 10 armor 30 defends dodge")),
    options=(cast.NEW_NAME, cast.GROUP_SIZE, *fields.OPTIONS),
)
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
SHEET = Command(
    words=vocabulary.SHEET,
    run=_sheet,
    summary=N_("Show a sheet, with its H.P. and S.D.C."),
    examples=(N_("/sheet Ann"),),
    options=(NAME, cast.ACTOR),
    menu=True,
)
STATUS = Command(
    words=vocabulary.STATUS,
    run=_status,
    summary=N_("Everyone's H.P. and S.D.C., a row each"),
    examples=(N_("/status"),),
)
