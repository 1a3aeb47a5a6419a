"""Puts an error into words."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from bots.chat.dispatch.examples import with_own_names
from bots.chat.dispatch.registry import Registry
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Line, Reply, Span, Style, Tone, clip, row_text
from bots.chat.text.layout import rows, split_lines
from bots.chat.text.translator import N_
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets import refusals
from engine.dice.limits import DiceReason
from engine.effects import EffectReason
from engine.errors import BoundsReason, Kind, Reason, Refusal
from engine.packing import PackingReason
from engine.projection import ProjectionReason
from engine.roster import RosterReason
from engine.screen import ScreenReason
from engine.seats import SeatReason

MAX_QUOTED = 60
_READY_TO_RUN = re.compile(r'/[a-z]+(?:(?: [a-z]+){0,2} "?\{\w+\}"?)+|/(?!gm$|unsave$)[a-z]+')
_NEED_AN_EXAMPLE = (Kind.SYNTAX, Kind.LIMIT, Kind.NOT_FOUND)

SHARED_REFUSALS: Mapping[Reason, str] = {
    DiceReason.UNREADABLE: N_("I can't read “{text}” in this roll."),
    DiceReason.NO_SIDES: N_("A die needs at least one side."),
    DiceReason.NO_DICE: N_("A roll needs at least one die."),
    DiceReason.BAD_SUFFIX: N_("The parts of “{text}” don't go together."),
    DiceReason.KEEPS_TOO_MANY: N_("You can keep from 1 to {count} of those dice.\nLike this: `/roll 4d6kh3`"),
    DiceReason.DIVISION_BY_ZERO: N_("That divides by zero.\nLike this: `/roll 1d6/2`"),
    DiceReason.ENDLESS: N_("That roll would never end."),
    DiceReason.TOO_MANY_ASKED: N_("One message can roll up to {limit} dice."),
    DiceReason.TOO_MANY_THROWN: N_("With its explosions and rerolls, that came to more than {limit} throws."),
    DiceReason.TOO_MANY_SIDES: N_("A die can have up to {limit} sides."),
    DiceReason.TOO_MANY_REPEATS: N_("One message can repeat rolls up to {limit} times."),
    DiceReason.TOO_DEEP: N_("Brackets can go up to {limit} deep."),
    DiceReason.TOO_MANY_DIGITS: N_("Numbers and totals can have up to {limit} digits."),
    DiceReason.TOO_LONG: N_("The rolls of one message can be up to {limit} characters long."),
    DiceReason.TOO_HARD: N_("Those odds take too long to work out exactly. Try fewer dice."),
    BoundsReason.PAST_THE_LIMITS: N_("That is more than a table can hold, so nothing was changed."),
    RosterReason.UNKNOWN_NAME: N_("There is no “{name}” here.\nSee who is: `/status`"),
    RosterReason.NO_CHARACTER: N_("That needs a character.\nTake a ready one, `/heroes`, or make your own: `/char`"),
    RosterReason.NAME_TAKEN: N_("The name {name} is taken.\nPick another, or free it with `/remove`."),
    RosterReason.NAME_TOO_LONG: N_("A name can be up to {limit} characters long."),
    RosterReason.TOO_MANY_CHARACTERS: N_("A game holds up to {limit} characters.\nMake room with `/remove`."),
    RosterReason.EMPTY_GROUP: N_("A group needs at least one member.\nLike this: `/npc Bandit x3`"),
    **refusals.REFUSALS,
    EffectReason.TOO_MANY_EFFECTS: N_("A character can be under up to {limit} effects at once."),
    ProjectionReason.VEILED: N_(
        "That does not go with the sheet of {name}.\nThe GM can see why in a private chat, behind `/screen`."
    ),
    ScreenReason.STILL_HIDDEN: N_(
        "{name} is still hidden, and that would show them to the players.\nBring them on first: `/reveal {name}`"
    ),
    ScreenReason.ONLY_IN_THE_GROUP: N_("Foes made here stay hidden, and that would show them.\nSend it in the group."),
    PackingReason.DAMAGED_PACK: N_("The export's last line is cut or changed.\nCopy each page whole: `/export`"),
    PackingReason.NEWER_PACK: N_("A newer version of me made that export.\nAsk whoever runs this bot to update it."),
    SeatReason.GM_ONLY: N_("Only the GM ({gm}) can do that.\nAsk them to send it."),
    SeatReason.NOT_YOURS: N_("{name} is not your character.\nAsk its player or the GM to send it."),
    SeatReason.SEAT_TAKEN: N_("The GM here is {gm}.\nThe GM can hand the seat on with `/gm` and a player's name."),
    SeatReason.TOO_MANY_SHORTCUTS: N_("You can save up to {limit} rolls.\nMake room with `/unsave`."),
}


def error_reply(scene: Scene, error: Refusal | Complaint, registry: Registry, command: Command[Any] | None) -> Reply:
    """The cause, then what to do. An error that shows no command of its own gets an example of the one that failed."""
    t = scene.t
    message = error.message if isinstance(error, Complaint) else _wording(error.reason, registry)
    facts = {name: _shortened(name, fact) for name, fact in error.facts.items()}
    cause, *advice = split_lines(t.line(message, **facts))
    buttons = error.buttons if isinstance(error, Complaint) else ()
    quoted = [text for line in (cause, *advice) for text in _quoted(line)]
    if command and error.kind in _NEED_AN_EXAMPLE and not (buttons or quoted):
        example = with_own_names(t.say(command.examples[0]), scene, registry)
        advice.append(t.line("Like this: {example}", example=Span(example, Style.CODE)))
    return Reply(
        headline=row_text(cause),
        tone=Tone.ERROR,
        body=tuple(advice),
        buttons=rows(buttons or _ways_on(message, quoted, registry, command)),
        result={"error": error.kind.value},
    )


def _wording(reason: Reason, registry: Registry) -> str:
    return SHARED_REFUSALS.get(reason) or registry.refusals[reason]


def _quoted(line: Line) -> list[str]:
    runs = groupby(line, lambda span: span.style is Style.CODE)
    return ["".join(span.text for span in spans) for is_code, spans in runs if is_code]


def _ways_on(message: str, quoted: list[str], registry: Registry, failed: Command[Any] | None) -> Iterator[Button]:
    """The commands that the advice names, if they need no more typing and a stray tap would do no harm."""
    for template, text in zip(message.split("`")[1::2], quoted, strict=False):
        if _READY_TO_RUN.fullmatch(template) and (request := registry.by_word(text.removeprefix("/"))):
            commands = [registry.pick(request.words, game)[0] for game in registry.games.values()]
            if not any(each.destructive or each.personal or each is failed for each in commands):
                yield Button(text, text)


def _shortened(name: str, fact: object) -> object:
    """The field `text` quotes what the player typed, which can be of any length."""
    return clip(fact, MAX_QUOTED) if name == "text" and isinstance(fact, str) else fact
