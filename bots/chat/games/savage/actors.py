"""Who rolls, where this game adds to the shared rules: Extras with no sheet, groups, and buttons that go stale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bots.chat.games.savage import buttons, options, words
from bots.chat.model.complaint import Complaint
from bots.chat.parse.options import Args
from bots.chat.text.translator import signed
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.scene import Scene
from engine.dice.limits import MAX_REPEATS, DiceReason
from engine.errors import Kind, LimitError, RuleError
from engine.savage import Ask, SavageReason, Sheet
from engine.savage.modifiers import USUAL_STEPS

OFFERED_KEYS = 8


@dataclass(frozen=True, slots=True)
class Rolling:
    """The intent of a trait roll that each of `sheets` makes. None is a roller with no sheet."""

    sheets: Sequence[Sheet | None]
    ask: Ask


def actors(scene: Scene, args: Args) -> list[Sheet]:
    state = scene.table.savage
    return cast.actors(scene, args, state, turn=state.fight.turn if state.fight else None)


def rollers(scene: Scene, args: Args, *, typed_die_is_theirs: bool = False) -> list[Sheet | None]:
    """Who rolls a check, each once.

    A die that is typed out for Extras belongs to no sheet unless `as` names one. Nor does one typed on a group's
    turn, unless `typed_die_is_theirs`.
    """
    dice, sheets = args.get(options.DICE), actors(scene, args)
    named = cast.ACTOR in args or cast.EVERYONE in args
    extras = dice.count if dice and dice.wild_card is False else 1
    if extras != 1:
        if named:
            raise options.contradiction()
        if not 0 < extras <= MAX_REPEATS:
            raise (
                LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
                if extras
                else RuleError(SavageReason.NO_SHOTS)
            )
        return [None] * extras
    if options.GROUP in args and cast.EVERYONE not in args:
        sheets = sheets[:1]
    for_extras = options.EXTRA in args or options.GROUP in args or (dice is not None and dice.wild_card is False)
    many = len(sheets) > 1 and not typed_die_is_theirs
    if dice and not named and (many or (for_extras and any(each.wild_card for each in sheets))):
        return [None]
    return [*sheets] or [None]


def roller(scene: Scene, args: Args) -> Sheet | None:
    """The one who rolls, for a move that only one can make."""
    found = rollers(scene, args)
    if found[1:] and found[0] is None:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    return found[0] and cast.single(args, cast.ACTOR, [each for each in found if each])


def in_need(scene: Scene, args: Args, needs: Callable[[Sheet], object]) -> list[Sheet]:
    """Of those named, the ones who need it; with no name, by the shared rule."""
    state = scene.table.savage
    if (name := args.get(options.WHO) or args.get(cast.ACTOR)) is None:
        return cast.in_need(scene, args, state, actors(scene, args), needs)
    sheets = cast.controlled(scene, state.named(name))
    return [each for each in sheets if needs(each)] or sheets[:1]


def one_in_need(scene: Scene, args: Args, needs: Callable[[Sheet], object]) -> Sheet:
    return cast.single(args, options.WHO if options.WHO in args else cast.ACTOR, in_need(scene, args, needs))


def require_die(scene: Scene, args: Args, sheet: Sheet | None) -> None:
    """Ask for what to roll if neither the options nor the sheet say. Each button keeps all that was typed.

    S4: a check with no options at all also offers the usual steps.
    """
    if options.DICE in args or options.UNSKILLED in args or (sheet and options.TRAIT in args):
        return
    offers = [retyped(args, label, text) for label, text in buttons.choices(scene, sheet)[:OFFERED_KEYS]]
    if args.words is words.CHECK and not args.given:
        offers += (scene.button(signed(step), vocabulary.PAD, f"{step:+}") for step in USUAL_STEPS)
    if sheet is None and args.given:
        raise Complaint(Kind.SYNTAX, "Which die?\nWith a sheet I would know: `/char`", buttons=offers)
    raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=offers)


def fresh(scene: Scene, args: Args, sheets: Sequence[Sheet] = (), *, on_turn: bool = False) -> None:
    """Refuse a button that was made before these characters last moved or, `on_turn`, before this turn began."""
    state = scene.table.savage
    since = max([state.turn_number if on_turn else 0, *(state.moved.get(each.name, 0) for each in sheets)])
    if args.reference is not None and args.reference < since:
        raise RuleError(SavageReason.STALE)
