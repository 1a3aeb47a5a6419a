"""This game's part in `/char`, `/npc` and `/sheet`, and `/status`."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from bots.chat.games.deadreign import buttons, fields, sheet_card, statblock, words
from bots.chat.games.deadreign.commands.fight import INIT
from bots.chat.games.deadreign.commands.objects import object_command
from bots.chat.games.deadreign.commands.weapons import ARMOURY, WEAPON
from bots.chat.games.deadreign.commands.wearing import wear_command
from bots.chat.games.deadreign.render import bodies
from bots.chat.games.deadreign.skills import same_skill
from bots.chat.games.deadreign.targets import is_a_fast_ones_name
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import View, showing
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting, ally_command
from bots.chat.toolkit.sheets.export import exported
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.gear import Gear
from bots.chat.toolkit.sheets.giving import Giving
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.notes import NOTE
from bots.chat.toolkit.sheets.ready import Shelves
from bots.chat.toolkit.sheets.renaming import RENAME
from bots.chat.toolkit.sheets.showing import from_the_status, nobody, sheet_command
from engine.deadreign import Breed, Edit, Sheet, blank, edit_sheet, recruit
from engine.deadreign.editing import DEFAULTS
from engine.deadreign.sheet import ATTRIBUTES
from engine.table import GameId


def _spelt(said: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    return {same_skill(name, known) or name: value for name, value in said.items()}


def _breed_by_name(name: str) -> Breed | None:
    """D36."""
    kinds = {Breed.SLOUCHER: words.SLOUCHER_NAMES, Breed.ZOMBIE: words.ZOMBIE_NAMES}
    return next((breed for breed, each in kinds.items() if any(key in key_of(name) for key in each.keys)), None)


def _write(scene: Scene, sheet: Sheet, changes: Changes) -> None:
    said: dict[str, Any] = {"fields": {}, "skills": {}, "steps": {}, "stuck": {}} | changes.nested()
    if said.pop("fast", False) and said.get("breed") is not Breed.SLOUCHER:
        said["breed"] = Breed.ZOMBIE
    if "breed" in said:
        said["fields"].setdefault("ordinary", False)
    is_new, is_worn = said.pop("new"), said.pop("worn", False) or "armor" in said.get("pools", ())
    if is_new and sheet.owner is None and not sheet.is_object and not {"breed", "fresh"} & said.keys():
        said["breed"] = _breed_by_name(name := sheet.group or sheet.name)
        said["fields"].setdefault("ordinary", said["breed"] is Breed.ZOMBIE and not is_a_fast_ones_name(name))
    if is_new and said.get("breed") in DEFAULTS and not is_worn and said["fields"].keys() & {"ar", "nar"} == {"ar"}:
        said["fields"]["nar"] = said["fields"].pop("ar")  # A zombie's only A.R. is its hide (D28).
    if said.pop("trained", False):
        said["fields"].setdefault("wp", sheet.wp or 0)
    said["skills"], said["steps"] = _spelt(said["skills"], sheet.skills), _spelt(said["steps"], sheet.skills)
    said["stuck"] = _spelt(said["stuck"], [each.name for each in sheet.weapons])
    edit_sheet(scene.table.deadreign, sheet, Edit(**said))


def _result(scene: Scene, sheet: Sheet) -> dict[str, Any]:
    attributes = {name: value for name in ATTRIBUTES if (value := getattr(sheet, name))}
    more = {"attributes": attributes, "level": sheet.level, "xp": sheet.xp, "skills": sheet.skills}
    return {**bodies.sheet_result(scene, sheet), **(more if scene.sees(sheet) else {})}


def _status(view: View, args: Args) -> Reply:
    t, state = view.t, view.table.deadreign
    sheets = [*state.heroes(), *state.cast()]
    if not sheets:
        return nobody(view)
    standing, count = sum(each.standing for each in sheets), sum(not each.is_object for each in sheets)
    reply = Reply(
        headline=t.say("{standing} of {count} standing", standing=standing, count=count),
        body=tuple(KIT.states(view, sheets)),
        result={"characters": [KIT.result(view, each) for each in sheets]},
    )
    reply = buttons.prompted(view, reply, first=buttons.rescue_buttons(view))
    return reply if state.fight else replace(reply, buttons=(*reply.buttons, *rows(from_the_status(view))))


def _start(ctx: Context, hero: Sheet | None) -> Reply:
    """Slouchers come after every human, so the hero needs no help."""
    return INIT.run(ctx, Args(INIT.words, Scanner(ctx, "")))


KIT = SheetKit[Sheet](
    fields=fields.SHEET,
    weapons=ARMOURY,
    block=statblock.BLOCK,
    blank_hero=blank,
    blank_npc=blank,
    recruit=recruit,
    write=_write,
    card=sheet_card.card,
    states=bodies.status_rows,
    result=_result,
    weapon_template=N_("/weapon machete 2d6 blade\n/weapon pistol 3d6 gun range 40m"),
    cast_template=N_(
        "/npc Zed x3 sloucher\n/npc Raider hp 14 sdc 12 attacks 3 ar 10 armor 30\n/weapon bat 1d8 as Raider"
    ),
)
CHAR = Enlisting(KIT, vocabulary.CHAR).command(
    summary=N_("Make or change your character; alone, a template"),
    examples=(
        N_("/char Ann hp 20 sdc 15 pe 12 attacks 4 hth prowl 45%"),
        N_("/char hp 12/20"),
        N_("/char defends parry"),
    ),
)
NPC = Enlisting(KIT, vocabulary.NPC).command(
    summary=N_("The GM's cast: zombies and people, alone or in groups"),
    examples=(N_("/npc Zed x6 sloucher"), N_("/npc Raider hp 14 sdc 12 ar 10 armor 30 defends dodge")),
)
ALLY = ally_command(KIT, N_("/ally Hound hp 12"))
SHEET = sheet_command(KIT, summary=N_("Show a sheet, with its H.P. and S.D.C."), examples=(N_("/sheet Ann"),))
STATUS = Command(
    words=vocabulary.STATUS,
    run=showing(_status),
    keywords=Words(
        "keywords", "everyone, characters, who is here, who is hurt, who is alive, roster, overview, health"
    ),
    summary=N_("Everyone's H.P. and S.D.C., a row each"),
    examples=(N_("/status"),),
)
GIVE = Giving(KIT).command(N_("/give Wolf pistol"))
READY = Shelves(KIT, GameId.DEADREIGN, _start).commands(hero=N_("/heroes Dana"), foes=N_("/bestiary Sloucher x3"))
OBJECT = object_command(KIT)
WEAR = wear_command(CHAR)
COMMANDS = (CHAR, NPC, ALLY, OBJECT, WEAPON, WEAR, SHEET, STATUS, *Gear(KIT).commands(), GIVE, NOTE, RENAME, *READY)
export = partial(exported, KIT)
