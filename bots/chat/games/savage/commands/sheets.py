"""`/char`, `/npc`, `/sheet`, `/status` and `/session`."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bots.chat.games.savage import actors, buttons, fields, options, words
from bots.chat.games.savage.render import conditions, rolls
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Translator
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.savage import Sheet, Weapon, fight
from engine.savage.rolls import WILD_SIDES
from engine.savage.traits import ATTRIBUTES

SHEET_KEYS = 4


def _traits_line(t: Translator, sheet: Sheet, traits: Iterable[str]) -> Line:
    rated = ((trait, sheet.die(trait)) for trait in traits)
    text = dotted(*(f"{rolls.trait_name(t, trait)} {rolls.die_text(t, die)}" for trait, die in rated if die))
    return plain(text) if text else ()


def weapon_line(t: Translator, weapon: Weapon) -> Line:
    return conditions.named(weapon.name, dotted(*fields.weapon_fields(t, weapon)))


def _defences(t: Translator, sheet: Sheet) -> Line:
    toughness = f"{sheet.toughness.total} ({sheet.armor})" if sheet.armor else sheet.toughness.total
    counted = sheet.wild_card or sheet.bennies
    return joined(
        [
            t.line("Parry *{parry}* · Toughness *{toughness}*", parry=sheet.parry, toughness=toughness),
            t.line("Bennies *{count}*", count=sheet.bennies) if counted else (),
        ]
    )


def tell_sheets(ctx: Context, sheets: Sequence[Sheet]) -> Reply:
    """One sheet in full. A group is its first member's, and a line for each whom something ails."""
    t, sheet, lone = ctx.t, sheets[0], len(sheets) == 1
    rank = t.say(rolls.WILD_CARD if sheet.wild_card else rolls.EXTRA)
    wild_die = t.say("Wild Die {die}", die=t.dice(sheet.wild_die)) if sheet.wild_die != WILD_SIDES else ""
    edges = dotted(*(t.word(words.EDGES[edge]) for edge in sheet.edges), wild_die)
    attributes = [each for each in ATTRIBUTES if sheet.wild_card or each in sheet.traits]
    ailing = [each for each in sheets if conditions.condition_text(t, each)]
    own = lone and sheet is ctx.table.savage.active_of(ctx.sender)
    player = "" if sheet.free else ctx.table.name_of(sheet.owner)
    return Reply(
        caption=rank if player in ("", sheet.name) else f"{rank} ({player})",
        headline=sheet.name if lone else f"{sheet.group} ×{len(sheets)}",
        body=rolls.body(
            *(
                strong(conditions.condition_text(t, each)) if lone else conditions.condition_line(t, each)
                for each in ailing
            ),
            _defences(t, sheet),
            _traits_line(t, sheet, attributes),
            _traits_line(t, sheet, (each for each in sheet.traits if each not in ATTRIBUTES)),
            plain(edges) if edges else (),
            *(weapon_line(t, each) for each in sheet.weapons),
        ),
        buttons=rows(
            [*(buttons.after_harm(ctx, sheets) if lone else ()), *(buttons.keys(ctx)[:SHEET_KEYS] if own else ())]
        ),
        result=conditions.sheet_result(sheet),
    )


def _template(ctx: Context, args: Args) -> Reply:
    t = ctx.t
    hero = N_(
        "/char Name\nagility d6 smarts d6 spirit d6 strength d6 vigor d6\n"
        "fighting d6 shooting d6 notice d6 athletics d4 stealth d4 persuasion d4\narmor 0\n"
        "/weapon sword str+d6\n/weapon pistol 2d6 shooting"
    )
    npc = N_(
        "/npc Bandit x3\nfighting d6 shooting d6 strength d6 spirit d6\nparry 5 toughness 5\n/weapon knife str+d4 as "
        "Bandit"
    )
    note = N_("Any skill can be added. Parry and Toughness are worked out for you.")
    if args.words is vocabulary.NPC:
        hero, note = npc, N_("Leave out `x3` for just one, and add `wildcard` for a Wild Card.")
    return Reply(headline=t.say("Copy, fill in and send"), body=(t.line(note),), copyable=t.say(hero))


def _enlist(ctx: Context, args: Args) -> Reply:
    if not args.given:
        return _template(ctx, args)
    state, revision = ctx.table.savage, fields.revision_of(args)
    sheets = cast.enlisted(ctx, args, state, savage.blank_npc if args.words is vocabulary.NPC else savage.blank_hero)
    for sheet in sheets:
        savage.revise(state, sheet, revision)
    return tell_sheets(ctx, sheets)


def _sheet(ctx: Context, args: Args) -> Reply:
    state, name = ctx.table.savage, args.get(options.WHO) or args.get(cast.ACTOR)
    return tell_sheets(ctx, state.named(name) if name else actors.actors(ctx, args) or cast.subjects(ctx, args, state))


def _status_text(t: Translator, sheet: Sheet) -> str:
    bennies = t.say("Bennies {count}", count=sheet.bennies) if sheet.wild_card else ""
    return dotted(conditions.condition_text(t, sheet) or t.say(conditions.UNHURT), bennies)


def status_lines(ctx: Context) -> list[Line]:
    """A line each, but for the members of a group who follow each other and are alike."""
    t, state, lines = ctx.t, ctx.table.savage, []
    for (_, text), run in groupby(
        [*state.heroes(), *state.cast()], lambda each: (each.group or each.name, _status_text(t, each))
    ):
        sheets = list(run)
        lines.append(
            conditions.named(sheets[0].name if len(sheets) == 1 else f"{sheets[0].name}…{sheets[-1].name}", text)
        )
    return lines


def _status(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.savage
    lines = status_lines(ctx)
    if lines:
        lines.append(faint(t.say("The GM's Bennies left: {count}", count=state.gm_bennies)))
    order = ctx.button(t.say("Turn order"), vocabulary.INIT) if state.fight else None
    return Reply(
        caption=t.say("Round {number}", number=state.fight.round) if state.fight else "",
        headline=t.say("At the table"),
        body=tuple(lines) or (t.line("There are no sheets yet. Get one to fill in: `/char`"),),
        buttons=rows([order]),
        result={"characters": [conditions.sheet_result(each) for each in state.characters]},
    )


def _session(ctx: Context, args: Args) -> Reply:
    t = ctx.t
    ctx.table.require_gm(ctx.sender)
    cleared = fight.new_session(ctx.table)
    gone = faint(t.say("Cleared away: {names}", names=", ".join(cleared))) if cleared else ()
    return Reply(
        headline=t.say("A new session"),
        tone=Tone.GOOD,
        body=rolls.body(plain(t.say("Bennies are back")), *status_lines(ctx), gone),
        result={"cleared": cleared},
    )


CHAR = Command(
    words=vocabulary.CHAR,
    run=_enlist,
    summary=N_("Make or change your character"),
    examples=(
        N_("/char Anna agility d8 vigor d8 fighting d10 armor 2"),
        N_("/char"),
        N_("/char shooting d8 quick"),
        N_("/char Boris"),
    ),
    options=(fields.LEADING_RATING, cast.NEW_NAME, *fields.SHEET_OPTIONS, cast.UNCLAIMED),
    menu=True,
)
NPC = Command(
    words=vocabulary.NPC,
    run=_enlist,
    summary=N_("Make or change one of the GM's cast, or a group"),
    examples=(
        N_("/npc Rat x3 fighting d6 parry 5 toughness 4"),
        N_("/npc Chief wildcard fighting d10 vigor d8 armor 2"),
        N_("/npc"),
    ),
    options=(cast.NEW_NAME, cast.GROUP_SIZE, *fields.SHEET_OPTIONS),
)
SHEET = Command(
    words=vocabulary.SHEET,
    run=_sheet,
    summary=N_("Show a sheet"),
    examples=(N_("/sheet"), N_("/sheet Bandit1")),
    options=(options.WHO, cast.ACTOR),
    menu=True,
)
STATUS = Command(
    words=vocabulary.STATUS,
    run=_status,
    summary=N_("Everyone's wounds and Bennies"),
    examples=(N_("/status"),),
    menu=True,
)
SESSION = Command(
    words=vocabulary.SESSION,
    run=_session,
    summary=N_("A new evening: Bennies back, the fight over, fallen foes cleared"),
    examples=(N_("/session"),),
)
