"""This game's part in `/char`, `/npc` and `/sheet`, and `/status`."""

from dataclasses import replace
from functools import partial
from typing import Any

from bots.chat.games.savage import fields, results, sheet_card, statblock
from bots.chat.games.savage.commands import bennies
from bots.chat.games.savage.commands.weapons import ARMOURY, WEAPON
from bots.chat.games.savage.render import turns
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args
from bots.chat.text.layout import faint, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View, showing
from bots.chat.toolkit.campaign import library_of
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting, ally_command
from bots.chat.toolkit.sheets.export import exported
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.gear import Gear
from bots.chat.toolkit.sheets.giving import Giving, Token
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.notes import NOTE
from bots.chat.toolkit.sheets.ready import Shelves
from bots.chat.toolkit.sheets.renaming import RENAME
from bots.chat.toolkit.sheets.showing import from_the_status, nobody, sheet_command
from engine.savage import Revision, Sheet, fight, revision
from engine.savage.own_content import OWN_EDGES, OWN_POWERS
from engine.table import GameId


def _write(scene: Scene, sheet: Sheet, changes: Changes) -> None:
    said = changes.nested()
    said["traits"] = {names.existing(name, sheet.traits): die for name, die in said.get("traits", {}).items()}
    said["steps"] = {names.existing(name, sheet.traits): by for name, by in said.get("steps", {}).items()}
    if "worn" in said:
        said.setdefault("armor", said.pop("worn"))
    if purse := said.get("bennies"):
        said["bennies"], said["starting_bennies"] = purse[0], purse[0] if purse[1] is None else purse[1]
    had = len(sheet.powers)
    revision.revise(scene.table.savage, sheet, Revision(**said))
    if sheet.growth.powers_due and (learnt := len(sheet.powers) - had) > 0:
        sheet.growth = replace(sheet.growth, powers_due=max(sheet.growth.powers_due - learnt, 0))
    if not scene.state.screened and sheet.owner is not None:  # To give a hero a secret one in the group is to show it.
        for name in (name for name, on in said.get("edges", {}).items() if on):
            library_of(scene).reveal(OWN_EDGES, name)
        for name in (name for name, on in said.get("powers", {}).items() if on):
            library_of(scene).reveal(OWN_POWERS, name)


def _result(scene: Scene, sheet: Sheet) -> dict[str, Any]:
    if not scene.sees(sheet):
        return dict(results.state_of(scene, sheet))
    more = {
        "wildcard": sheet.wild_card,
        "armor": sheet.armored,
        "pace": sheet.pace,
        "edges": sheet.edges,
        "powers": sheet.powers,
        "advances": sheet.advances,
        "advances_due": sheet.growth.due,
        "rank": sheet.rank.value,
    }
    return {**more, **results.state_of(scene, sheet)}


def _status(view: View, args: Args) -> Reply:
    t, state = view.t, view.table.savage
    if not state.characters:
        return nobody(view)
    bennies = faint(t.say("The GM's Bennies left: {count}", count=state.gm_bennies))
    order = view.button(t.say("Turn order"), vocabulary.INIT) if state.fight else None
    leads = view.table.may_lead(view.sender) and state.present() and not state.fight
    everyone = (f"⭐ {t.say('An Advance for each hero')}", sheet_card.ADVANCE, vocabulary.ALL)
    advance = view.button(*everyone, reference=view.table.next_number) if leads else None
    return Reply(
        caption=t.say("Round {number}", number=state.fight.round) if state.fight else "",
        headline=t.say("At the table"),
        body=(*sheet_card.status_lines(view), bennies),
        buttons=rows([order, *from_the_status(view), advance]),
        result={"characters": [_result(view, each) for each in state.characters]},
    )


def _ambush(ctx: Context, hero: Sheet | None) -> Reply:
    """S22: the hero was waiting for them on Hold, and so acts first and has no card."""
    state, name = ctx.table.savage, hero.name if hero else None
    entrants = [replace(each, holding=each.name == name) for each in fight.everyone(state)]
    dealt = None if state.fight else fight.begin(ctx.table, entrants, ctx.dice)
    if not (dealt and name):
        return turns.entered(ctx, dealt)
    fight.release(ctx.table, name)
    reply = turns.entered(ctx, dealt)
    why = ctx.t.say("An ambush: {name} acts first, with no card. From round 2 the highest card goes first.", name=name)
    return replace(reply, body=(*reply.body, faint(why)))


KIT = SheetKit[Sheet](
    fields=fields.SHEET,
    weapons=ARMOURY,
    block=statblock.BLOCK,
    blank_hero=revision.blank_hero,
    blank_npc=revision.blank_npc,
    recruit=revision.recruit,
    write=_write,
    card=sheet_card.card,
    states=sheet_card.states,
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
    keywords=Words(
        "keywords", "everyone, characters, who is here, who is hurt, who is alive, roster, overview, health"
    ),
    run=showing(_status),
    summary=N_("Everyone's wounds and Bennies"),
    examples=(N_("/status"),),
    menu=True,
)
ALLY = ally_command(KIT, N_("/ally Hound fighting d6"))
GIVE = Giving(KIT, Token(bennies.BENNY_WORDS, bennies.BENNIES, bennies.GIVE)).command(N_("/give Boris sword"))
READY = Shelves(KIT, GameId.SAVAGE, _ambush).commands(hero=N_("/heroes Bram"), foes=N_("/bestiary Goblin x3"))
COMMANDS = (CHAR, NPC, WEAPON, SHEET, STATUS, *Gear(KIT).commands(), GIVE, NOTE, RENAME, *READY, ALLY)
export = partial(exported, KIT)
