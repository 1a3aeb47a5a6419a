"""Puts an error into words."""

from collections.abc import Mapping

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Span, Style, Tone, clip, row_text
from bots.chat.text.layout import rows, split_lines
from bots.chat.text.translator import N_, Translator
from engine.dice.limits import DiceReason
from engine.errors import Kind, Reason, Refusal
from engine.roster import RosterReason
from engine.seats import SeatReason

MAX_QUOTED = 60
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
    RosterReason.UNKNOWN_NAME: N_("There is no “{name}” here.\nSee who is: `/status`"),
    RosterReason.NO_CHARACTER: N_("That needs a character.\nMake one: `/char`"),
    RosterReason.NAME_TAKEN: N_("The name {name} is taken.\nPick another, or free it with `/remove`."),
    RosterReason.NAME_TOO_LONG: N_("A name can be up to {limit} characters long."),
    RosterReason.TOO_MANY_CHARACTERS: N_("A game holds up to {limit} characters.\nMake room with `/remove`."),
    RosterReason.EMPTY_GROUP: N_("A group needs at least one member.\nLike this: `/npc Bandit x3`"),
    SeatReason.GM_ONLY: N_("Only the GM ({gm}) can do that.\nAsk them to send it."),
    SeatReason.NOT_YOURS: N_("{name} is not your character.\nAsk its player or the GM to send it."),
    SeatReason.SEAT_TAKEN: N_("The GM here is {gm}.\nThe GM can hand the seat on with `/gm` and a player's name."),
    SeatReason.TOO_MANY_SHORTCUTS: N_("You can save up to {limit} rolls.\nMake room with `/unsave`."),
}


def error_reply(
    t: Translator, error: Refusal | Complaint, refusals: Mapping[Reason, str], example: str | None
) -> Reply:
    """The cause, then what to do. An error that shows no command of its own gets the `example`."""
    message = error.message if isinstance(error, Complaint) else refusals[error.reason]
    facts = {name: _shortened(name, fact) for name, fact in error.facts.items()}
    cause, *advice = split_lines(t.line(message, **facts))
    buttons = error.buttons if isinstance(error, Complaint) else ()
    shows_one = buttons or any(span.style is Style.CODE for line in (cause, *advice) for span in line)
    if example and error.kind in _NEED_AN_EXAMPLE and not shows_one:
        advice.append(t.line("Like this: {example}", example=Span(t.say(example), Style.CODE)))
    return Reply(
        headline=row_text(cause),
        tone=Tone.ERROR,
        body=tuple(advice),
        buttons=rows(buttons),
        result={"error": error.kind.value},
    )


def _shortened(name: str, fact: object) -> object:
    """The field `text` quotes what the player typed, which can be of any length."""
    return clip(fact, MAX_QUOTED) if name == "text" and isinstance(fact, str) else fact
