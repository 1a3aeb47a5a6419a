"""The options of a trait roll, and who makes it."""

from dataclasses import replace
from typing import Any

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.reading import values
from bots.chat.reading.names import MAX_CHOICES, quoted
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.words import Words
from bots.chat.reply import Button
from bots.chat.savage import readers, words
from bots.chat.saying.voice import Term
from engine.errors import Kind, RuleError
from engine.savage import Ask, Cause, Modifier, SavageReason, Sheet, TraitDie
from engine.savage.modifiers import RECOIL, actions, situation

_COVER = Words("savage option", "cover, light cover")

DICE = Option(None, readers.handful, "d8")
TRAIT = Option(None, readers.trait, Term("placeholder in help", "TRAIT"))
UNSKILLED = flag(words.UNSKILLED)
TARGET_NUMBER = Option(Words("savage option", "tn, target, difficulty"), values.integer, "6")
EXTRA = flag(words.EXTRA)
GROUP = flag(Words("savage option", "group"))
WILD_CARD = flag(words.WILD)
WILD_DIE = Option(words.WILD, readers.sides, "d10")
SHOTS = Option(words.ROF, values.number, "3")
COVER = Option(_COVER, values.integer, "4")
ACTIONS = Option(Words("savage option", "actions"), values.number, "2")
LINK = replace(flag(Words("savage link word", "with, using")), repeats=True)
"""A little word, as in `attack with sword`, that means nothing."""

_SITUATIONS = {
    flag(Words("savage option", "short range, range short, short")): situation(Cause.RANGE, 0),
    flag(Words("savage option", "medium range, range medium, medium")): situation(Cause.RANGE, 2),
    flag(Words("savage option", "long range, range long, long")): situation(Cause.RANGE, 4),
    flag(Words("savage option", "extreme range, range extreme, extreme")): situation(Cause.RANGE, 8),
    flag(_COVER): situation(Cause.COVER, 2),
    flag(Words("savage option", "medium cover")): situation(Cause.COVER, 4),
    flag(Words("savage option", "heavy cover")): situation(Cause.COVER, 6),
    flag(Words("savage option", "near total cover")): situation(Cause.COVER, 8),
    flag(Words("savage option", "dim, dim light")): situation(Cause.LIGHT, 2),
    flag(Words("savage option", "dark, darkness")): situation(Cause.LIGHT, 4),
    flag(Words("savage option", "pitch dark, pitch darkness, pitch black")): situation(Cause.LIGHT, 6),
    flag(Words("savage option", "two actions, 2 actions")): actions(2),
    flag(Words("savage option", "three actions, 3 actions")): actions(3),
    flag(Words("savage option", "recoil")): RECOIL,
}

Options = tuple[Option[Any], ...]

SITUATION_OPTIONS: Options = (*_SITUATIONS, COVER, ACTIONS)
CHECK_OPTIONS: Options = (DICE, TRAIT, UNSKILLED, cast.MODIFIER, TARGET_NUMBER, EXTRA, GROUP, WILD_CARD, WILD_DIE)
"""Without the situations, which help lists last."""


def _modifiers(args: Args) -> tuple[Modifier, ...]:
    named = [modifier for option, modifier in _SITUATIONS.items() if option in args]
    named += [situation(Cause.COVER, each) for each in args.all(COVER)] + [actions(each) for each in args.all(ACTIONS)]
    if len({each.cause for each in named}) < len(named):
        raise Complaint(Kind.SYNTAX, "Range, cover, light and actions each count once.\nKeep the one that applies.")
    if args.get(SHOTS, 1) > 1 and RECOIL not in named:
        named.append(RECOIL)
    return (Modifier(Cause.GIVEN, cast.modifier(args)), *named)


def ask_of(args: Args) -> Ask:
    """The roll that the options describe. For `4e6` it is that of each Extra."""
    dice = args.get(DICE) or readers.Handful(1, 0)
    count = args.get(SHOTS, 1 if dice.wild_card is False else dice.count)
    wild_die = args.get(WILD_DIE) if WILD_DIE in args else dice.wild_die
    target = args.get(TARGET_NUMBER) if TARGET_NUMBER in args else dice.target
    wild = GROUP in args or WILD_CARD in args or dice.wild_card is True or wild_die is not None
    extra = EXTRA in args or dice.wild_card is False
    said_twice = (TARGET_NUMBER in args and dice.target is not None) or (WILD_DIE in args and dice.wild_die is not None)
    if said_twice or (wild and extra and GROUP not in args) or (SHOTS in args and dice.count not in (1, count)):
        raise Complaint(Kind.SYNTAX, "These options contradict each other.")
    return Ask(
        trait=args.get(TRAIT),
        die=TraitDie(dice.sides) if DICE in args else None,
        unskilled=UNSKILLED in args,
        count=count,
        wild_card=True if wild else False if extra else None,
        wild_die=wild_die,
        modifiers=_modifiers(args),
        target=target,
    )


def actors(ctx: Context, args: Args) -> list[Sheet]:
    """Who acts, by the shared rules. On a group's turn, its Wild Cards wait for their own cards."""
    state = ctx.table.savage
    turn = state.fight.turn if state.fight else None
    sheets = cast.actors(ctx, args, state, turn=turn)
    if cast.ACTOR in args or cast.EVERYONE in args:
        return sheets
    return [each for each in sheets if each in state.members(turn)] or sheets


def rollers(ctx: Context, args: Args, *, typed_die_is_theirs: bool = False) -> list[Sheet | None]:
    """Who rolls a check, each once; None is a roller with no sheet.

    A die that is typed out for Extras belongs to no sheet unless `as` names one. Nor does one typed on a group's
    turn, unless `typed_die_is_theirs`.
    """
    dice, sheets = args.get(DICE), actors(ctx, args)
    named = cast.ACTOR in args or cast.EVERYONE in args
    extras = dice.count if dice and dice.wild_card is False else 1
    if extras != 1:
        if named:
            raise Complaint(Kind.SYNTAX, "These options contradict each other.")
        if not extras:
            raise RuleError(SavageReason.NO_SHOTS)
        ctx.dice.ask(repeats=extras)
        return [None] * extras
    if GROUP in args and cast.EVERYONE not in args:
        sheets = sheets[:1]
    for_extras = EXTRA in args or GROUP in args or (dice is not None and dice.wild_card is False)
    many = len(sheets) > 1 and not typed_die_is_theirs
    if dice and not named and (many or (for_extras and any(each.wild_card for each in sheets))):
        return [None]
    return [*sheets] or [None]


def roller(ctx: Context, args: Args) -> Sheet | None:
    """The one who rolls, for a move that only one can make."""
    found = rollers(ctx, args)
    if len(found) == 1:
        return found[0]
    sheets = [each for each in found if each]
    if cast.ACTOR in args:
        raise args.which(cast.ACTOR, [each.name for each in sheets])
    if not sheets:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    raise whose(ctx, args, sheets)


def odds_roller(ctx: Context, args: Args) -> Sheet | None:
    """Whose odds are meant. Anyone may ask about anyone, and a group's are each member's."""
    if (name := args.get(cast.ACTOR)) is not None:
        sheets = ctx.table.savage.named(name)
        return next((each for each in sheets if each.standing), sheets[0])
    if cast.EVERYONE in args:
        raise Complaint(Kind.SYNTAX, "Ask for the odds of one check at a time.")
    return rollers(ctx, args)[0]


def whose(ctx: Context, args: Args, sheets: list[Sheet]) -> Complaint:
    """Asks which of several is to act, with a button for the same command as each."""
    buttons = [retyped(ctx, args, each.name, vocabulary.AS, each.name) for each in sheets[:MAX_CHOICES]]
    return Complaint(Kind.NOT_FOUND, "Who does it? Pick one.", buttons=buttons)


def retyped(ctx: Context, args: Args, label: str, word: Words, name: str) -> Button:
    """A button for the command as it was typed, with a word and a name put in."""
    typed, start = args.scanner.typed, args.scanner.start
    return Button(label, f"/{typed[:start].strip()} {ctx.t.word(word)} {quoted(name)} {typed[start:].strip()}".strip())


def fresh(ctx: Context, args: Args, sheets: list[Sheet], *, on_turn: bool = False) -> None:
    """Refuse a button that was made before these characters last moved or, `on_turn`, before this turn began."""
    state = ctx.table.savage
    since = max([state.turn_number if on_turn else 0, *(state.moved.get(each.name, 0) for each in sheets)])
    if args.reference is not None and args.reference < since:
        raise RuleError(SavageReason.STALE)
