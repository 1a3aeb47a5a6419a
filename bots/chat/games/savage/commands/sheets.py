"""This game's part in `/char`, `/npc` and `/sheet`, and `/status`."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from bots.chat.games.savage import fields, sheet_card
from bots.chat.games.savage.commands.weapons import ARMOURY, WEAPON
from bots.chat.games.savage.render import conditions, rolls
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting
from bots.chat.toolkit.sheets.export import exported
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.showing import sheet_command
from engine.savage import Revision, Sheet, fight, revision


def _write(scene: Scene, sheet: Sheet, changes: Changes) -> None:
    said = changes.nested()
    said["traits"] = {names.existing(name, sheet.traits): die for name, die in said.get("traits", {}).items()}
    if "worn" in said:
        said.setdefault("armor", said.pop("worn"))
    if purse := said.get("bennies"):
        said["bennies"], said["starting_bennies"] = purse[0], purse[0] if purse[1] is None else purse[1]
    revision.revise(scene.table.savage, sheet, Revision(**said))


def _result(scene: Scene, sheet: Sheet) -> dict[str, Any]:
    if not scene.sees(sheet):
        return {"name": sheet.name, "shaken": sheet.condition.shaken, "incapacitated": not sheet.standing}
    more = {
        "wildcard": sheet.wild_card,
        "armor": sheet.armor,
        "pace": sheet.pace,
        "edges": sheet.edges,
        "powers": sheet.powers,
        "power_points": sheet.power_points and sheet.power_points.left,
        "advances": sheet.advances,
        "rank": sheet.rank.value,
    }
    return more | conditions.sheet_result(sheet)


def _status_text(scene: Scene, sheet: Sheet) -> str:
    t = scene.t
    bennies = t.say("Bennies {count}", count=sheet.bennies) if sheet.wild_card and scene.sees(sheet) else ""
    return dotted(conditions.condition_text(t, sheet) or t.say(conditions.UNHURT), bennies)


def _states(scene: Scene, sheets: Sequence[Sheet]) -> list[Line]:
    """A line each, but for the members of a group who follow each other and are alike."""
    lines = []
    for (_, text), run in groupby(sheets, lambda each: (each.group or each.name, _status_text(scene, each))):
        first, *rest = (each.name for each in run)
        lines.append(conditions.named(f"{first}…{rest[-1]}" if rest else first, text))
    return lines


def status_lines(scene: Scene) -> list[Line]:
    return _states(scene, [*scene.table.savage.heroes(), *scene.table.savage.cast()])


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
        result={"characters": [_result(ctx, each) for each in state.characters]},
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


KIT = SheetKit[Sheet](
    fields=fields.SHEET,
    weapons=ARMOURY,
    blank_hero=revision.blank_hero,
    blank_npc=revision.blank_npc,
    recruit=revision.recruit,
    write=_write,
    card=sheet_card.card,
    states=_states,
    result=_result,
    weapon_template=N_("/weapon sword str+d6\n/weapon pistol 2d6 shooting"),
    cast_template=N_(
        "/npc Bandit x3\nfighting d6 shooting d6 strength d6 spirit d6\nparry 5 toughness 5\n/weapon knife str+d4 as "
        "Bandit"
    ),
    turn=lambda scene: now.turn if (now := scene.table.savage.fight) else None,
)
CHAR = Enlisting(KIT, vocabulary.CHAR).command(
    summary=N_("Make or change your character"),
    examples=(
        N_("/char Anna agility d8 vigor d8 fighting d10 armor 2"),
        N_("/char"),
        N_("/char shooting d8 quick"),
        N_("/char Boris"),
    ),
)
NPC = Enlisting(KIT, vocabulary.NPC).command(
    summary=N_("Make or change one of the GM's cast, or a group"),
    examples=(
        N_("/npc Rat x3 fighting d6 parry 5 toughness 4"),
        N_("/npc Chief wildcard fighting d10 vigor d8 armor 2"),
        N_("/npc"),
    ),
)
SHEET = sheet_command(KIT, summary=N_("Show a sheet"), examples=(N_("/sheet"), N_("/sheet Bandit1")))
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
COMMANDS = (CHAR, NPC, WEAPON, SHEET, STATUS)
export = partial(exported, KIT)
