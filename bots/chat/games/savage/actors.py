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
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.dice.limits import MAX_REPEATS, DiceReason
from engine.errors import Kind, LimitError, RuleError
from engine.savage import Ask, Life, SavageReason, SavageState, Sheet, fight
from engine.savage.ledger import Blow
from engine.savage.modifiers import USUAL_STEPS

OFFERED_KEYS = 8


@dataclass(frozen=True, slots=True)
class Rolling:
    """The intent of a trait roll that each of `sheets` makes. None is a roller with no sheet."""

    sheets: Sequence[Sheet | None]
    ask: Ask

    @property
    def one(self) -> Sheet | None:
        """Whose odds are meant. A group's are each member's."""
        if len({each.group or each.name for each in self.sheets if each}) > 1:
            raise Complaint(Kind.SYNTAX, "Ask for the odds of one check at a time.")
        return self.sheets[0]


def actors(scene: Scene, args: Args, *, acting: bool = False) -> list[Sheet]:
    """A move that is `acting` takes a turn, so a button for one is made by whoever is due to have it."""
    state, due = scene.table.savage, buttons.due(scene.table.savage)
    marked = state.fight.turn if state.fight else None
    casts = (name for name in ((due, marked) if acting else (marked, due)) if _is_cast(state, name))
    if acting and args.reference is not None:
        fresh(scene, args, on_turn=True)
        return cast.actors(scene, args, state, turn=due, tapped=True)
    return cast.actors(scene, args, state, turn=next(casts, None))


def _is_cast(state: SavageState, name: str | None) -> bool:
    return any(each.owner is None for each in state.members(name))


def rollers(scene: Scene, args: Args, *, acting: bool = False) -> list[Sheet | None]:
    """Who rolls a check, each once.

    A die that is typed out for Extras belongs to no sheet unless `as` names one. Nor does one typed on a group's
    turn, unless it is `acting`.
    """
    dice, sheets = args.get(options.DICE), actors(scene, args, acting=acting)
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
    many = len(sheets) > 1 and not acting
    if dice and not named and (many or (for_extras and any(each.wild_card for each in sheets))):
        return [None]
    return [*sheets] or [None]


def roller(scene: Scene, args: Args, *, acting: bool = False) -> Sheet | None:
    """The one who rolls, for a move that only one can make."""
    found = rollers(scene, args, acting=acting)
    if found[1:] and found[0] is None:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    return found[0] and cast.single(args, cast.ACTOR, [each for each in found if each])


def sheet_of(scene: Scene, args: Args, *, acting: bool = False) -> Sheet:
    """The one who acts, for a move that needs a sheet."""
    state = scene.table.savage
    return cast.single(args, cast.ACTOR, actors(scene, args, acting=acting) or cast.subjects(scene, args, state))


def subjects(scene: Scene, args: Args) -> list[Sheet]:
    """Whose sheets are changed by hand: those named, less the dead among many, or else the sender's own."""
    state = scene.table.savage
    name = cast.one_name(args, options.WHO, options.PATIENT, options.FROM, cast.TARGET, cast.ACTOR)
    everyone = cast.EVERYONE in args or options.FROM_ALL in args
    sheets = state.heroes() if everyone and not name else state.named(name) if name else []
    sheets = cast.controlled(scene, sheets or cast.subjects(scene, args, state))
    return [each for each in sheets if each.condition.life is not Life.DEAD] or sheets


def in_need(scene: Scene, args: Args, needs: Callable[[Sheet], object]) -> list[Sheet]:
    """Of those named, the ones who need it; with no name, by the shared rule."""
    state = scene.table.savage
    if (name := cast.one_name(args, options.WHO, options.FROM, cast.ACTOR)) is None:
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
        offers.append(scene.button(scene.t.say("Take a hero"), vocabulary.HEROES))
        raise Complaint(Kind.SYNTAX, "Which die?\nWith a sheet I would know: `/char`", buttons=offers)
    raise Complaint(Kind.SYNTAX, "Which trait or die?", buttons=offers)


def fresh(scene: Scene, args: Args, sheets: Sequence[Sheet] = (), *, on_turn: bool = False) -> None:
    """Refuse a button that was made before these characters last moved or, `on_turn`, for another turn."""
    if args.reference is None:
        return
    state = scene.table.savage
    if args.reference < max(
        [_turn_since(state) if on_turn else 0, *(state.moved.get(each.name, 0) for each in sheets)]
    ):
        raise RuleError(SavageReason.STALE)


def _turn_since(state: SavageState) -> int:
    """The number of the last thing that could have changed who is due: a move, or a blow on one who was waiting."""
    places = [place for name in state.fighters() if state.fight and (place := state.fight.find(name))]
    due = next((index for index, each in enumerate(places) if each.name == buttons.due(state)), len(places))
    waiting = {each.name for place in places[: due + 1] if not place.had_turn for each in state.members(place.name)}
    marked = {each.name for each in state.members(state.fight.turn if state.fight else None)}
    return max(
        [
            state.turn_number,
            *(state.moved.get(name, 0) for name in waiting | marked),
            *(memo.number for memo in state.memos if memo.actor in waiting and not memo.harmless),
            *(
                each.ticket if isinstance(each, Blow) else each.origin
                for each in state.ledger.entries
                if each.target in waiting
            ),
        ]
    )


def step_up(ctx: Context, name: str | None) -> None:
    """Begin the turn of that fighter or group's member if they are due, and the marker has yet to come to them."""
    state, due = ctx.table.savage, buttons.due(ctx.table.savage)
    if (
        state.fight
        and due not in (None, state.fight.turn)
        and name in (due, *(each.name for each in state.members(due)))
    ):
        fight.next_turn(ctx.table, ctx.dice)
