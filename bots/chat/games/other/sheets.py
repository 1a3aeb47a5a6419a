"""This game's part in the commands for sheets, and `/status`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from typing import Any

from bots.chat.campaign import awards, clock
from bots.chat.campaign.effects import Affecting
from bots.chat.games.other import fields, statblock, terms
from bots.chat.model.reply import Bar, Button, Gauge, Line, Reply, Tone
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term, translator
from bots.chat.text.words import Words
from bots.chat.toolkit import buttons, vocabulary
from bots.chat.toolkit.action import View, showing
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import Enlisting, ally_command
from bots.chat.toolkit.sheets.export import exported
from bots.chat.toolkit.sheets.fields import Changes, Fields
from bots.chat.toolkit.sheets.gear import Gear
from bots.chat.toolkit.sheets.giving import Giving
from bots.chat.toolkit.sheets.kit import NO_WEAPONS, SheetKit
from bots.chat.toolkit.sheets.notes import NOTE
from bots.chat.toolkit.sheets.renaming import RENAME
from bots.chat.toolkit.sheets.showing import from_the_status, nobody, sheet_command, span
from engine.belongings import restated
from engine.campaign import labels
from engine.errors import NotFoundError
from engine.other.sheet import Number, OtherReason, Sheet, Use, blank, recruit
from locales import SOURCE_LANGUAGE

CHECK = Words("command", "ability, stat")
HP = Words("command", "hp")
ADJUST = Words("command", "adjust")
EFFECTS = Affecting[Sheet](bare=labels.EVERY_ROLL)
_STATES = (Term("other state", "down"), Term("other state", "hurt"), Term("other state", "unhurt"))
DOWN = _STATES[0]


def _editing(sheet: Sheet) -> Words:
    return vocabulary.CHAR if sheet.owner and not sheet.ally else vocabulary.NPC


def _is_a_change(scene: Scene, sheet: Sheet, label: str, number: Number) -> bool:
    """`san -3` takes 3 from a number that is no bonus. For an ability score it may as well be its bonus."""
    old = sheet.numbers.get(label)
    if old is None and number.value < 0 and terms.is_one_of(label, *terms.RUNNING):
        raise NotFoundError(OtherReason.NO_SUCH_NUMBER, name=sheet.name, label=label)
    if old and old.use is not Use.DICE and number.use is Use.DICE:
        scene.require_seen(sheet)
        both, who = fields.written(scene.t, replace(old, dice=number.dice)), quoted(sheet.name)
        raised = f"+{fields.written(scene.t, number)}"
        readings = [
            scene.button(f"{label} {raised}", ADJUST, f'"{label}"', raised, vocabulary.AS, who),
            scene.button(f"{label} {both}", _editing(sheet), who, f'"{label}"', "=", both),
        ]
        raise ask(N_("{label} has a number. Do those dice raise it, or are they its damage?"), readings, label=label)
    if not (old and number.use is Use.BONUS and old.use in (Use.VALUE, Use.PERCENT)) or number.dice:
        return False
    if (rolled := terms.as_rolled(sheet, label)).use is not Use.BONUS:
        return True
    if rolled.value == number.value:
        return False
    scene.require_seen(sheet)
    head = (_editing(sheet), quoted(sheet.name), f'"{label}"')
    ways = (str(max(old.value + number.value, 0)), f"= {number.value:+}")
    offers = (scene.button(f"{label} {each}", *head, each) for each in ways)
    raise ask(
        N_("{label} is {had}. Does it change by that much, or is that its bonus?"), offers, label=label, had=old.value
    )


def _write(scene: Scene, sheet: Sheet, changes: Changes) -> None:
    said = changes.nested()
    shifts = said.get("shifts", {})
    if said.get("anew"):
        sheet.hp, sheet.xp, sheet.numbers = None, 0, {}
    sheet.hp = restated(None, *said["hp"]) if "hp" in said else sheet.hp
    sheet.earn(said.get("xp", sheet.xp) - sheet.xp + shifts.get("xp", 0))
    if "hp" in shifts:
        sheet.change_hp(shifts["hp"])
    had, as_given = list(sheet.numbers), said.get("printed") or said.get("anew")
    for typed, number in said.get("numbers", {}).items():
        label = terms.label_of(had, typed) or typed
        if number is None or as_given or typed in said.get(fields.OUTRIGHT, ()):
            sheet.write({label: number})
        elif _is_a_change(scene, sheet, label, number):
            sheet.shift(label, number.value)
        else:
            old = sheet.numbers.get(label, number)
            sheet.write({label: replace(number, dice=number.dice or old.dice)})


def state_text(scene: Scene, sheet: Sheet) -> str:
    """Its hit points and a hero's Sanity, or only a word for them if it is veiled, and its labels."""
    t, hp = scene.t, sheet.hp
    if hp is None:
        return EFFECTS.on(t, sheet)
    health = f"{t.word(fields.HP)} {hp.left}/{hp.full}" if scene.sees(sheet) else t.say(_STATES[hp.left])
    mind = terms.label_of(sheet.numbers, terms.SANITY) if sheet.friendly else None
    return dotted(health, mind and f"{mind} {sheet.numbers[mind].value}", EFFECTS.on(t, sheet))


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
    """A button for each number that can be rolled, attacks first: for the sender, or for `anyone` who may tap it."""
    who = buttons.acting_as(sheet) if anyone else buttons.as_own(scene, sheet)
    numbers = {label: terms.as_rolled(sheet, label) for label in sheet.numbers} if sheet else {}
    rolled = [
        label
        for label, each in numbers.items()
        if each.use in (Use.BONUS, Use.PERCENT) and not terms.is_one_of(label, terms.INITIATIVE, *terms.UNROLLED)
    ]
    rolled.sort(key=lambda label: (not numbers[label].dice, _is_an_ability(label)))
    return [
        scene.button(f"{label} {fields.written(scene.t, replace(numbers[label], dice=''))}", CHECK, f'"{label}"', *who)
        for label in rolled
    ]


def _is_an_ability(label: str) -> bool:
    return terms.is_one_of(label, *terms.ABILITIES, *terms.CHARACTERISTICS, *terms.RUNNING) or bool(
        terms.SAVE.pattern.search(fold(label))
    )


def _hp_button(scene: Scene, sheet: Sheet) -> Button | None:
    return scene.button(f"{scene.t.word(fields.HP)} ±", HP, quoted(sheet.name)) if sheet.hp else None


def _on_the_card(scene: Scene, sheet: Sheet, label: str) -> str:
    """A score has its bonus beside it."""
    number, rolled = sheet.numbers[label], terms.as_rolled(sheet, label)
    is_a_score = number.use is Use.VALUE and rolled.use is Use.BONUS
    return f"{number.value} ({rolled.value:+})" if is_a_score else fields.written(scene.t, rolled)


def _card(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    sheet = sheets[0]
    player = "" if sheet.free else scene.table.name_of(sheet.owner)
    in_its_state = terms.label_of(sheet.numbers, terms.SANITY) if sheet.friendly and sheet.hp else None
    shown = [label for label in sheet.numbers if label != in_its_state]
    numbers = (
        dotted(
            *(
                f"{terms.before_a_figure(label)} {_on_the_card(scene, sheet, label)}"
                for label in shown
                if terms.as_rolled(sheet, label).use is use
            )
        )
        for use in Use
    )
    lines = (*numbers, f"{scene.t.word(fields.XP)} {sheet.xp}" if sheet.xp else "")
    vitals = states(scene, sheets) if any(state_text(scene, each) for each in sheets) else []
    return Reply(
        caption=player if player != sheet.name else "",
        body=(*vitals, *(plain(text) for text in lines if text)),
        buttons=rows([] if sheets[1:] else [_hp_button(scene, sheet), *keys(scene, sheet)]),
    )


def result(scene: Scene, sheet: Sheet) -> dict[str, Any]:
    numbers = {label: fields.written(translator(SOURCE_LANGUAGE), each) for label, each in sheet.numbers.items()}
    figures = {
        "hp": sheet.hp and sheet.hp.left,
        "max_hp": sheet.hp and sheet.hp.full,
        "xp": sheet.xp,
        "ac": terms.armor_class(sheet),
    }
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
        result={"characters": [result(view, each) for each in sheets]},
    )


def _earn(ctx: Context, sheet: Sheet, points: int) -> None:
    sheet.earn(points)


def _earned(view: View, sheet: Sheet, points: int) -> tuple[Line, None]:
    return plain(f"{sheet.name}: {sheet.xp}"), None


class _Kit(SheetKit[Sheet]):
    @cached_property
    def pasted_fields(self) -> Fields:
        """In a block, a word before a number is not yet a label."""
        return Fields(*(row for row in self.fields.rows if row is not fields.NUMBERS)).with_readers(self.block.readers)


KIT = _Kit(
    fields=fields.SHEET,
    weapons=NO_WEAPONS,
    block=statblock.BLOCK,
    blank_hero=blank,
    blank_npc=blank,
    recruit=recruit,
    write=_write,
    card=_card,
    states=states,
    result=result,
    cast_template=N_("/npc Goblin x3 hp 7 ac 13 stealth +6"),
    turn=lambda scene: scene.table.other.on_turn(),
    name_words=1,
    builds=False,
)
_CHAR = Enlisting(KIT, vocabulary.CHAR).command(
    summary=N_("Make or change your character: any numbers under any labels"),
    examples=(N_("/char Mira hp 20 ac 15 stealth +5 spot hidden 60%"), N_("/char stealth +6"), N_("/char")),
)
EFFECT = EFFECTS.command(N_("/effect Mira blessed +1 3 rounds"))
COMMANDS = (
    replace(_CHAR, also=(vocabulary.CREATE,)),
    Enlisting(KIT, vocabulary.NPC).command(
        summary=N_("Make or change one of the GM's cast, or a group"), examples=(N_("/npc Rat x3 hp 11 ac 13"),)
    ),
    ally_command(KIT, N_("/ally Hound hp 12")),
    sheet_command(KIT, summary=N_("Show a sheet"), examples=(N_("/sheet"),)),
    Command(
        words=vocabulary.STATUS,
        keywords=Words(
            "keywords",
            "everyone, characters, who is here, who is hurt, who is alive, roster, overview, health,"
            " how much sanity, sanity left",
        ),
        run=showing(_status),
        summary=N_("Everyone's hit points"),
        examples=(N_("/status"),),
        menu=True,
    ),
    *Gear(KIT).commands(),
    Giving(KIT).command(N_("/give Wolf rope")),
    NOTE,
    RENAME,
    EFFECT,
    awards.xp_command(_earn, _earned),
    clock.time_command(),
)
export = partial(exported, KIT)
