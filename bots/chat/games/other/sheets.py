"""This game's part in the commands for sheets, with `/hp` and `/status`."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from bots.chat.campaign import awards, clock
from bots.chat.campaign.effects import Affecting
from bots.chat.games.other import fields
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Bar, Button, Gauge, Line, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, vocabulary
from bots.chat.toolkit.action import Action, View, showing
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting, ally_command
from bots.chat.toolkit.sheets.export import exported
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.gear import Gear
from bots.chat.toolkit.sheets.giving import Giving
from bots.chat.toolkit.sheets.kit import NO_WEAPONS, SheetKit
from bots.chat.toolkit.sheets.notes import NOTE
from bots.chat.toolkit.sheets.renaming import RENAME
from bots.chat.toolkit.sheets.showing import from_the_status, nobody, sheet_command, span
from engine.belongings import restated
from engine.campaign import labels
from engine.counters import Counter
from engine.dice import Expression, Rolled, roll
from engine.errors import Kind
from engine.other.sheet import Sheet, Use, blank, recruit
from engine.projection import veiled

CHECK = Words("command", "ability, stat")
HP = Words("command", "hp")
EFFECTS = Affecting[Sheet](bare=labels.EVERY_ROLL)
_STATES = (Term("other state", "down"), Term("other state", "hurt"), Term("other state", "unhurt"))
_HP_STEPS = (-5, -1, 1, 5)
_SIGN = re.compile(r"([-+]?) ?")


def _write(scene: Scene, sheet: Sheet, changes: Changes) -> None:
    said = changes.nested()
    shifts = said.get("shifts", {})
    if said.get("anew"):
        sheet.hp, sheet.xp, sheet.numbers = None, 0, {}
    sheet.hp = restated(None, *said["hp"]) if "hp" in said else sheet.hp
    sheet.earn(said.get("xp", sheet.xp) - sheet.xp + shifts.get("xp", 0))
    if "hp" in shifts:
        sheet.change_hp(shifts["hp"])
    sheet.write({names.existing(label, sheet.numbers): each for label, each in said.get("numbers", {}).items()})


def state_text(scene: Scene, sheet: Sheet) -> str:
    """Its hit points, or only a word for them if it is veiled, and its labels."""
    t, hp = scene.t, sheet.hp
    if hp is None:
        return EFFECTS.on(t, sheet)
    health = f"{t.word(fields.HP)} {hp.left}/{hp.full}" if scene.sees(sheet) else t.say(_STATES[hp.left])
    return dotted(health, EFFECTS.on(t, sheet))


def states(scene: Scene, sheets: Sequence[Sheet]) -> list[Line | Bar]:
    """A row each, but for the members of a group who follow each other and are alike."""
    lines: list[Line | Bar] = []
    for (_, text), run in groupby(sheets, lambda each: (each.group or each.name, state_text(scene, each))):
        hp, who = (alike := list(run))[0].hp, span(alike)
        if hp and scene.sees(alike[0]):
            lines.append(Bar(who, (Gauge(hp.left / hp.full, text, Tone.BAD if 2 * hp.left <= hp.full else Tone.GOOD),)))
        else:
            lines.append(plain(dotted(who, text)))
    return lines


def keys(scene: Scene, sheet: Sheet | None, *, anyone: bool = False) -> list[Button]:
    """A button for each number that can be rolled: for the sender, or for `anyone` who may tap it."""
    who = buttons.acting_as(sheet) if anyone else buttons.as_own(scene, sheet)
    rolled = {label: each for label, each in sheet.numbers.items() if each.use is not Use.VALUE} if sheet else {}
    return [scene.button(f"{name} {fields.written(each)}", CHECK, f'"{name}"', *who) for name, each in rolled.items()]


def _hp_button(scene: Scene, sheet: Sheet) -> Button | None:
    return scene.button(f"{scene.t.word(fields.HP)} ±", HP, quoted(sheet.name)) if sheet.hp else None


def _card(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    sheet = sheets[0]
    player = "" if sheet.free else scene.table.name_of(sheet.owner)
    numbers = (
        dotted(*(f"{label} {fields.written(each)}" for label, each in sheet.numbers.items() if each.use is use))
        for use in Use
    )
    lines = (*numbers, f"{scene.t.word(fields.XP)} {sheet.xp}" if sheet.xp else "")
    vitals = states(scene, sheets) if any(state_text(scene, each) for each in sheets) else []
    return Reply(
        caption=player if player != sheet.name else "",
        body=(*vitals, *(plain(text) for text in lines if text)),
        buttons=rows([] if sheets[1:] else [_hp_button(scene, sheet), *keys(scene, sheet)]),
    )


def _result(scene: Scene, sheet: Sheet) -> dict[str, Any]:
    numbers = {label: fields.written(each) for label, each in sheet.numbers.items()}
    figures = {"hp": sheet.hp and sheet.hp.left, "max_hp": sheet.hp and sheet.hp.full, "xp": sheet.xp}
    return {
        "name": sheet.name,
        "down": not sheet.standing,
        **({**figures, "numbers": numbers} if scene.sees(sheet) else {}),
    }


def _status(view: View, args: Args) -> Reply:
    if not (sheets := [*view.state.heroes(), *view.state.cast()]):
        return nobody(view)
    return Reply(
        headline=view.t.say("At the table"),
        body=tuple(states(view, sheets)),
        buttons=rows(from_the_status(view)),
        result={"characters": [_result(view, each) for each in sheets]},
    )


class Amount(NamedTuple):
    sign: int
    """With nought, it is what is left."""
    points: Expression


class Changed(NamedTuple):
    before: Counter | None
    rolled: Rolled | None


@veiled.register
def _without_the_points_before(changed: Changed) -> Changed:
    return Changed(None, changed.rolled)


def _amount(scanner: Scanner) -> Amount | None:
    """`-7`, `+2d4+2` or `12`. The sign is that of the whole."""
    sign = (scanner.match(_SIGN) or "  ")[1]
    points = values.amount(scanner)
    return None if points is None else Amount({"-": -1, "+": 1}.get(sign, 0), points)


_WHO = Option(None, names.patient, actors.SOME_NAME)
_AMOUNT = Option(None, _amount, "-7")


def _read_hp(scene: Scene, args: Args) -> tuple[Sheet, Amount | None]:
    option = _WHO if _WHO in args else actors.ACTOR
    name, amount = args.get(option), args.get(_AMOUNT)
    sheet = actors.single(args, option, scene.state.named(name) if name else actors.subjects(scene, args, scene.state))
    if amount:
        actors.controlled(scene, [sheet])
    elif sheet.hp is None and scene.sees(sheet):
        raise Complaint(Kind.SYNTAX, "{name} has no hit points yet.\nGive them a number: `/hp 20`", name=sheet.name)
    return sheet, amount


def _change_hp(ctx: Context, order: tuple[Sheet, Amount | None]) -> tuple[Sheet, Changed]:
    """A plain number sets what is left, and the maximum too if there is none."""
    (sheet, amount), before = order, order[0].hp
    if amount is None:
        return sheet, Changed(None, None)
    rolled = roll(amount.points, ctx.dice.of(sheet.name, "hp"))
    points = max(rolled.total, 0)
    if before is None and not amount.sign:
        sheet.hp = restated(None, points, None)
    else:
        sheet.change_hp(amount.sign * points or (points - before.left if before and not amount.sign else 0))
    return sheet, Changed(before, rolled)


def _show_hp(view: View, outcome: tuple[Sheet, Changed]) -> Reply:
    t, (sheet, (before, rolled)) = view.t, outcome
    steps = (
        view.button(f"{by:+}".replace("-", "−"), HP, quoted(sheet.name), f"{by:+}", reference=view.table.next_number)
        for by in _HP_STEPS
    )
    change = f"{t.word(fields.HP)} {before.left} → {sheet.hp.left}" if before and sheet.hp else ""
    dice = (*plain(f"{notation(t, rolled.roll.expression)} "), *working(rolled)) if rolled and rolled.pools else ()
    return Reply(
        headline=dotted(sheet.name, change, "" if sheet.standing else t.say(_STATES[0])),
        caption=view.label,
        tone=Tone.NEUTRAL if sheet.standing else Tone.DIRE,
        working=(dice,) if dice else (),
        body=tuple(states(view, [sheet])),
        buttons=(*rows(steps, len(_HP_STEPS)), *rows([buttons.undo(view) if rolled else None])),
        result=_result(view, sheet),
    )


def _earn(ctx: Context, sheet: Sheet, points: int) -> None:
    sheet.earn(points)


def _earned(view: View, sheet: Sheet, points: int) -> tuple[Line, None]:
    return plain(f"{sheet.name}: {sheet.xp}"), None


KIT = SheetKit[Sheet](
    fields=fields.SHEET,
    weapons=NO_WEAPONS,
    block=fields.BLOCK,
    blank_hero=blank,
    blank_npc=blank,
    recruit=recruit,
    write=_write,
    card=_card,
    states=states,
    result=_result,
    cast_template=N_("/npc Goblin x3 hp 7 ac 13 stealth +6"),
    turn=lambda scene: scene.table.other.on_turn(),
    name_words=1,
    builds=False,
)
COMMANDS = (
    Enlisting(KIT, vocabulary.CHAR).command(
        summary=N_("Make or change your character: any numbers under any labels"),
        examples=(N_("/char Mira hp 20 ac 15 stealth +5 spot hidden 60%"), N_("/char stealth +6"), N_("/char")),
    ),
    Enlisting(KIT, vocabulary.NPC).command(
        summary=N_("Make or change one of the GM's cast, or a group"), examples=(N_("/npc Rat x3 hp 11 ac 13"),)
    ),
    ally_command(KIT, N_("/ally Hound hp 12")),
    sheet_command(KIT, summary=N_("Show a sheet"), examples=(N_("/sheet"),)),
    Command(
        words=vocabulary.STATUS,
        keywords=Words(
            "keywords", "everyone, characters, who is here, who is hurt, who is alive, roster, overview, health"
        ),
        run=showing(_status),
        summary=N_("Everyone's hit points"),
        examples=(N_("/status"),),
        menu=True,
    ),
    Command(
        words=HP,
        run=Action(_read_hp, _change_hp, _show_hp),
        summary=N_("Change hit points, up to their maximum"),
        examples=(N_("/hp -7"), N_("/hp Wolf -1d6"), N_("/hp 12")),
        options=(_WHO, _AMOUNT, actors.ACTOR),
        keywords=Words("keywords", "take damage, lose hit points, heal, hurt, wound"),
    ),
    *Gear(KIT).commands(),
    Giving(KIT).command(N_("/give Wolf rope")),
    NOTE,
    RENAME,
    EFFECTS.command(N_("/effect Mira blessed +1 3 rounds")),
    awards.xp_command(_earn, _earned),
    clock.time_command(),
)
export = partial(exported, KIT)
