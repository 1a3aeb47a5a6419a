"""`/char`, `/npc`, `/sheet` and `/status`, and the sheets as commands."""

from functools import partial

from bots.chat.games.deadreign import cards, fields, moves, terms, weapons, words
from bots.chat.games.deadreign.skill import skill_buttons
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Sheet, State, blank, edit_sheet, recruit
from engine.errors import NotFoundError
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

NAME = Option(None, names.target, cast.SOME_NAME)


def _card(ctx: Context, sheets: list[Sheet], buttons: list[Button | None]) -> Reply:
    """A group shows its first member in full, and a row for each of the others."""
    t, sheet = ctx.t, sheets[0]
    breed = t.say(cards.BREEDS[sheet.breed]) if sheet.zombie else None
    owner = ctx.table.name_of(sheet.owner) if not sheet.free else ""
    others = sheets[1:] if any(each.now != sheet.now for each in sheets) else []
    label = f"{sheet.name}…{sheets[-1].name}" if sheets[1:] and not others else sheet.name if others else ""
    return Reply(
        caption=dotted(t.say("Sheet"), breed, owner if owner != sheet.name else None),
        headline=f"{sheet.group} ×{len(sheets)}" if sheets[1:] else sheet.name,
        tone=Tone.NEUTRAL if sheet.state is State.OK or sheets[1:] else Tone.DIRE,
        body=(*cards.sheet_rows(ctx, sheet, label), *cards.status_rows(ctx, others)),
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
    reply = Reply(
        headline=t.say(
            "{standing} of {count} standing", standing=sum(each.standing for each in sheets), count=len(sheets)
        ),
        body=tuple(cards.status_rows(ctx, sheets)),
        result={"characters": [cards.sheet_result(ctx, each) for each in sheets]},
    )
    return moves.prompted(ctx, reply, first=moves.rescue_buttons(ctx))


def export(ctx: Context) -> list[str]:
    return cast.export_sheets(ctx, ctx.table.deadreign, fields.written, partial(weapons.written, ctx.t))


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
