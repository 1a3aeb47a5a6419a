"""What both games' commands share: the options that name characters, and the rules for who acts."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.translator import N_, Term
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import who_does_it
from bots.chat.toolkit.scene import Scene
from engine.errors import NotFoundError
from engine.roster import C, GameState, RosterReason

SOME_NAME = Term("placeholder in help", "NAME")

MODIFIER = Option(None, values.signed, "+2", repeats=True)
NAME = Option(None, names.character, SOME_NAME)
"""A character or a group."""
TARGET = Option(vocabulary.VS, names.target, SOME_NAME)
ACTOR = Option(vocabulary.AS, names.target, SOME_NAME)
EVERYONE = flag(vocabulary.ALL)


def modifier(args: Args) -> int:
    return sum(args.all(MODIFIER))


def actors(scene: Scene, args: Args, state: GameState[C], *, turn: str | None = None, tapped: bool = False) -> list[C]:
    """Who a command acts as; nobody when the sender has no character.

    That is `as NAME` (of a group, those who stand), `all` the heroes who are up and not away, the one of the cast whose
    `turn` it is if the sender runs the cast, or the sender's active character. A button that was `tapped` for that
    turn acts as whoever has it, and so need not say who.
    """
    if EVERYONE in args and ACTOR not in args:
        scene.table.require_gm(scene.sender)
        if heroes := [hero for hero in state.present() if hero.standing]:
            return heroes
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if (name := args.get(ACTOR)) is not None:
        return controlled(scene, _standing(state.named(name)))
    on_turn = [each for each in state.members(turn) if tapped or (each.owner is None and scene.runs_cast)]
    own = state.active_of(scene.sender)
    return controlled(scene, _standing(on_turn) or ([own] if own else []))


def in_need(scene: Scene, args: Args, state: GameState[C], usual: list[C], needs: Callable[[C], object]) -> list[C]:
    """Who answers something, such as a blow, when nobody is named: of the `usual` actors, those who need to.

    Failing that it is the one among the sender's characters, then among the cast that they run. When nobody needs to,
    it is whoever would have acted, for the game to refuse by name.
    """
    for sheets in (usual, state.played_by(scene.sender or ""), state.cast() if scene.runs_cast else []):
        if needy := [each for each in sheets if needs(each)]:
            if needy[1:] and sheets is not usual:
                raise who_does_it(args, needy)
            return controlled(scene, needy)
    if not usual:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return usual[:1]


def _standing(members: list[C]) -> list[C]:
    """A group that has fallen whole stays whole, for the game to refuse in its own words."""
    return [each for each in members if each.standing] or members


def controlled(scene: Scene, characters: list[C]) -> list[C]:
    """The same characters, if the sender may change them all."""
    for each in characters:
        scene.table.require_control(scene.sender, each)
    return characters


def require_fighters(scene: Scene, called: Collection[str | None]) -> None:
    """Refuse unless the sender may move these characters or groups. A name with no sheet is anyone's."""
    wanted = set(called) - {None}
    controlled(scene, [each for each in scene.state.characters if each.name in wanted or each.group in wanted])


def with_oneself(args: Args) -> Args:
    """Beside `as NAME`, `myself` is that one and not the sender's own character."""
    actor = next((each for each in args.given if each.option.words is vocabulary.AS), None)
    if actor is None:
        return args
    text = args.scanner.folded
    given = (
        replace(each, value=actor.value)
        if isinstance(each.value, str) and names.ONESELF.end(text, each.start) == each.end
        else each
        for each in args.given
    )
    return replace(args, given=tuple(given))


def one_name(args: Args, *options: Option[str]) -> str | None:
    """The name that any of these options gave. Two different ones are asked about."""
    named = [each for each in args.given if each.option in options]
    if len({each.value for each in named}) < 2:
        return named[0].value if named else None
    scanner = args.scanner
    kept = [scanner.typed[each.opening : each.end] for each in args.given if each not in named]
    word, note = scanner.typed[: scanner.start].strip(), [f"#{args.label}"] if args.label else []
    alone = [
        Button(each.value, " ".join([f"/{word}", scanner.typed[each.opening : each.end], *kept, *note]))
        for each in named
    ]
    in_turn = Button(", ".join(each.label for each in alone), "\n".join(each.command for each in alone))
    raise ask(N_("Which of them?"), [*alone, in_turn])


def subjects(scene: Scene, args: Args, state: GameState[C]) -> list[C]:
    """Whom `NAME` names, or else the sender's active character."""
    if (name := args.get(NAME)) is not None:
        return state.named(name)
    if (own := state.active_of(scene.sender)) is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return [own]


def single(args: Args, option: Option[str], characters: Sequence[C]) -> C:
    """The one character that an option named. Of a group it is the last who stands, or else the sender is asked."""
    choices = _standing(list(characters))
    if len(choices) > 1:
        raise args.which(option, [each.name for each in choices]) if option in args else who_does_it(args, choices)
    return choices[0]
