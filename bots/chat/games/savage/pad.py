"""Buttons that pick a trait or a die: the pad's keys, and the question when a roll names neither."""

from collections.abc import Sequence

from bots.chat.games.savage import acting, asking, moves, telling, words
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.options import Args
from bots.chat.text.translator import Term, Translator, signed
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.errors import Kind
from engine.savage import Sheet, Trait
from engine.savage.modifiers import USUAL_STEPS
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES

SKILLS_IN_FRONT = 6
OFFERED_KEYS = 8


def _choices(t: Translator, sheet: Sheet | None) -> list[tuple[str, str]]:
    """A label and the words to type, for the sheet's traits with the best skills first, or else for each die."""
    unskilled = t.say(Term("savage button", "Unskilled")), t.word(words.UNSKILLED)
    if sheet is None:
        return [*((t.say("Check {die}", die=die), die) for die in map(t.dice, TRAIT_SIDES)), unskilled]
    skills = [each for each in sheet.traits if each not in ATTRIBUTES]
    skills.sort(key=lambda each: -sheet.traits[each].sides)
    traits = dict.fromkeys([*skills[:SKILLS_IN_FRONT], Trait.NOTICE, *ATTRIBUTES, *skills, *CORE_SKILLS])
    rated = [
        (f"{telling.trait_name(t, trait)} {telling.die_text(t, die)}", moves.trait_word(t, trait))
        for trait in traits
        if (die := sheet.die(trait))
    ]
    return [*rated, unskilled]


def keys(ctx: Context) -> list[Button]:
    choices = _choices(ctx.t, ctx.table.savage.active_of(ctx.sender))
    return [ctx.button(label, words.CHECK, text) for label, text in choices]


def require_die(ctx: Context, args: Args, sheets: Sequence[Sheet | None]) -> None:
    """Ask for what to roll if neither the options nor the sheet say. Each button keeps all that was typed.

    S4: a check with no options at all also offers the usual steps.
    """
    sheet = sheets[0] if sheets else None
    if asking.DICE in args or asking.UNSKILLED in args or (sheet and asking.TRAIT in args):
        return
    buttons = [acting.retyped(args, label, text) for label, text in _choices(ctx.t, sheet)[:OFFERED_KEYS]]
    if args.words is words.CHECK and not args.given:
        buttons += (ctx.button(signed(step), vocabulary.PAD, f"{step:+}") for step in USUAL_STEPS)
    if sheet is None and args.given:
        raise Complaint(Kind.SYNTAX, "Which die?\nWith a sheet I would know: `/char`", buttons=buttons)
    raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=buttons)
