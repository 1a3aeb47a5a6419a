"""`/reload`, `/pull` and `/pickup`."""

from bots.chat.games.deadreign import buttons, fields, words
from bots.chat.games.deadreign.actors import attackers
from bots.chat.games.deadreign.ammunition import rounds_for
from bots.chat.games.deadreign.attack_options import WEAPON
from bots.chat.games.deadreign.commands.orders import playing_on
from bots.chat.games.deadreign.refusals import with_a_way_on
from bots.chat.games.deadreign.render import bodies
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, said
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import ACTOR
from bots.chat.toolkit.buttons import acting_as
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.arming import ROUNDS
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS
from engine.deadreign import Recovered, Reloaded, Sheet, Weapon, recover, reload
from engine.deadreign.weapons import can_reload
from engine.errors import NotFoundError
from engine.roster import RosterReason

_SPARE = next(row.words for row in fields.AMMO.rows if row.path == "ammo.spare")
Whose = tuple[Sheet, str | None]
"""A sheet, and the weapon if one was named."""


def _has_room(sheet: Sheet) -> bool:
    return any(can_reload(sheet, each, rounds_for) for each in sheet.weapons)


def _read(scene: Scene, args: Args) -> Whose:
    """Of a group it is the first who has the need."""
    sheets = attackers(scene, args)
    if args.words is vocabulary.RELOAD and scene.state.find(sheets[0].name) is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    needy = filter(_has_room if args.words is vocabulary.RELOAD else Sheet.out_of_hand, sheets)
    return next(needy, sheets[0]), args.get(WEAPON)


def _show_recovered(view: View, freed: Recovered) -> Reply:
    t, sheet = view.t, freed.sheet
    weapon = freed.weapon if sheet.find_weapon(freed.weapon) else None
    reply = Reply(
        headline=dotted(sheet.name, t.say("The blade is free") if freed.was_stuck else t.say("Picked up")),
        caption=dotted(weapon, bodies.left_text(view, sheet), view.label),
        result=bodies.sheet_result(view, sheet),
    )
    return buttons.prompted(view, reply)


def _reload(ctx: Context, whose: Whose) -> Reloaded:
    sheet, weapon = whose
    with with_a_way_on(ctx):
        return reload(ctx.table, sheet, rounds_for, weapon)


def _stock_buttons(view: View, sheet: Sheet, gun: Weapon) -> list[Button]:
    """Gear that is named by a calibre alone, which no gun's name claims, may be made this one's spare shots."""
    t, claimed, whose = view.t, {rounds_for(sheet, each) for each in sheet.weapons}, acting_as(sheet)
    return [
        Button(
            t.say("{thing} fits it", thing=thing),
            t.command(vocabulary.WEAPON, quoted(gun.name), _SPARE, count, *whose)
            + "\n"
            + t.command(GEAR_WORDS, quoted(thing), f"-{count}", *whose),
        )
        for thing, count in sheet.gear.items()
        if thing not in claimed
        and any(ROUNDS.within(fold(thing)))
        and any(map(str.isdigit, thing))
        and not kinds_of(thing)
    ][: buttons.MAX_FOLLOW_UPS]


def _show_reloaded(view: View, reloaded: Reloaded) -> Reply:
    t, sheet, gun, before = view.t, reloaded.sheet, reloaded.gun, reloaded.before
    headline = dotted(f"🔄 {sheet.name}", t.say("Reloaded"))
    if not view.sees(sheet):
        return buttons.prompted(view, Reply(headline=headline, caption=view.label, result={"ammo": None}))
    count, spare = (f" {before.left} → {gun.ammo.left}", gun.ammo.spare) if before and gun.ammo else ("", None)
    hint = t.line("To have its shots counted: `/weapon {weapon} shots 15`", weapon=quoted(gun.name))
    if reloaded.thing:
        spare = sheet.gear.get(reloaded.thing, 0)
    if gun.ammo:
        hint = t.line(
            "Spare shots are not counted. To count them: `/weapon {weapon} spare 30`", weapon=quoted(gun.name)
        )
    reply = Reply(
        headline=headline,
        caption=dotted(
            gun.name + count,
            None if spare is None else t.say("{n} spare", n=spare) + f" ({reloaded.thing})" * bool(reloaded.thing),
            bodies.left_text(view, sheet),
            view.label,
        ),
        body=(hint,) if spare is None else (),
        result={"ammo": gun.ammo.left if gun.ammo else None, "spare": spare, "cost": reloaded.cost},
    )
    return buttons.prompted(view, reply, last=_stock_buttons(view, sheet, gun) if gun.ammo and spare is None else [])


PULL = Command(
    words=words.UNSTICK,
    keywords=Words("keywords", "stuck, yank, retrieve"),
    also=(words.PICK_UP,),
    run=playing_on(Action(_read, lambda ctx, whose: recover(ctx.table, *whose), _show_recovered)),
    summary=N_("Pull a stuck blade out or pick a thrown weapon up, for 1 attack"),
    examples=(N_("/pull"),),
    options=(WEAPON, ACTOR, said(Words("deadreign option, said of a stuck blade", "out, free, out of the zombie"))),
)
RELOAD = Command(
    words=vocabulary.RELOAD,
    run=playing_on(Action(_read, _reload, _show_reloaded)),
    keywords=Words("keywords", "ammo, magazine, bullets, out of ammo, load"),
    summary=N_("Reload a gun: 1 attack with Modern W.P., else 2"),
    examples=(N_("/reload"), N_("/reload pistol")),
    options=(WEAPON, ACTOR, said(Words("deadreign option, said of a reload", "again, a fresh magazine"))),
)
