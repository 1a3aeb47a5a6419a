"""Who acts: the sheets behind a command, and the questions and refusals when that is not clear."""

from bots.chat.games.savage import options
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.options import Args
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.errors import Kind, RuleError
from engine.savage import SavageReason, Sheet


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
    dice, sheets = args.get(options.DICE), actors(ctx, args)
    named = cast.ACTOR in args or cast.EVERYONE in args
    extras = dice.count if dice and dice.wild_card is False else 1
    if extras != 1:
        if named:
            raise options.contradiction()
        if not extras:
            raise RuleError(SavageReason.NO_SHOTS)
        ctx.dice.ask(repeats=extras)
        return [None] * extras
    if options.GROUP in args and cast.EVERYONE not in args:
        sheets = sheets[:1]
    for_extras = options.EXTRA in args or options.GROUP in args or (dice is not None and dice.wild_card is False)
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
    buttons = [retyped(args, each.name, ctx.t.word(vocabulary.AS), quoted(each.name)) for each in sheets[:MAX_CHOICES]]
    return Complaint(Kind.NOT_FOUND, "Who does it? Pick one.", buttons=buttons)


def retyped(args: Args, label: str, *words: str) -> Button:
    """A button for the command as it was typed, with these words put in."""
    typed, start = args.scanner.typed, args.scanner.start
    return Button(label, "/" + " ".join([typed[:start].strip(), *words, typed[start:].strip()]).strip())


def fresh(ctx: Context, args: Args, sheets: list[Sheet], *, on_turn: bool = False) -> None:
    """Refuse a button that was made before these characters last moved or, `on_turn`, before this turn began."""
    state = ctx.table.savage
    since = max([state.turn_number if on_turn else 0, *(state.moved.get(each.name, 0) for each in sheets)])
    if args.reference is not None and args.reference < since:
        raise RuleError(SavageReason.STALE)
