"""Whom a command acts as, and the options that name characters and their things."""

from collections.abc import Callable, Collection
from contextlib import suppress

from bots.chat.games.deadreign import words
from bots.chat.games.deadreign.options import one_of_these
from bots.chat.model.complaint import Complaint
from bots.chat.parse import names
from bots.chat.parse.names import UnknownNameError
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.parse.small_words import LINKS
from bots.chat.text.folding import fold
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.buttons import with_each
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Hit, LooseHit, Sheet, blank
from engine.errors import Kind

BARE_ACTOR = Option(vocabulary.AS, names.bare_name, actors.SOME_NAME, slot=actors.ACTOR.slot or actors.ACTOR)
ACTORS = (actors.ACTOR, BARE_ACTOR)
"""`as NAME`, for one with a sheet and for one without."""


def unnumbered(read: Reader[str]) -> Reader[str]:
    """For a name where a number is a value, and never a member of a group."""
    return lambda scanner: None if scanner.folded[scanner.position :][:1] in "0123456789+-" else read(scanner)


def all_of(read: Reader[str]) -> Reader[str]:
    """`all the thugs` or `thugs all`: beside a foe's name, `all` means those foes, and not the players' characters."""

    def says_all(scanner: Scanner) -> bool:
        return any(scanner.word(each) for each in (vocabulary.ALL, words.EVERY))

    def is_a_party(scanner: Scanner, name: str | None) -> bool:
        sheet = scanner.scene.state.find(name or "")
        return name is not None and (sheet is None or (sheet.owner is None and sheet.group is None))

    def read_whole(scanner: Scanner) -> str | None:
        start = scanner.position
        if says_all(scanner):
            scanner.skip_space()
            while scanner.word(LINKS):
                scanner.skip_space()
            with suppress(UnknownNameError):
                if is_a_party(scanner, name := read(scanner)):
                    return name
            scanner.position = start
        name, end = read(scanner), scanner.position
        scanner.skip_space()
        if not (is_a_party(scanner, name) and says_all(scanner)):
            scanner.position = end
        return name

    return read_whole


def belonging(things: Callable[[Sheet], Collection[str]]) -> Reader[str]:
    """A reader for a skill or a weapon: the sender's own, or anyone's when the command may act as another."""

    def read(scanner: Scanner) -> str | None:
        scene = scanner.scene
        own = scene.state.active_of(scene.sender)
        alone = scene.table.gm != scene.sender and not any(
            each.pattern.search(scanner.folded, scanner.start) for each in (vocabulary.AS, vocabulary.ALL)
        )
        had = [*(things(own) if own else ()), *(() if own and alone else names.belongings(scanner, things))]
        known = {fold(name): name for name in reversed(had)}
        try:
            return names.known(lambda scene: list(known.values()))(scanner)
        except UnknownNameError as error:
            if error.near():
                raise
            return None

    return read


def stand_in(scene: Scene) -> Sheet:
    """For a sender with no sheet: the bare name in the fight that is theirs, or else nobody's."""
    return blank(next((name for name in scene.state.bare_names() if fold(name) == fold(scene.name)), ""))


def _actors(scene: Scene, args: Args, *, on_turn: bool) -> list[Sheet]:
    """A bare name in the fight is anyone's to play."""
    one_of_these(args, *ACTORS)
    if name := args.get(BARE_ACTOR):
        return [blank(name)]
    turn = scene.table.deadreign.on_turn() if on_turn else None
    return actors.actors(scene, args, scene.table.deadreign, turn=turn.name if turn else None)


def rollers(scene: Scene, args: Args, *, on_turn: bool = False) -> list[Sheet]:
    """Who makes a check or a save. With `on_turn`, the seated GM rolls for the one of the cast whose turn it is."""
    return _actors(scene, args, on_turn=on_turn and scene.is_gm) or [stand_in(scene)]


def _ganged(scene: Scene, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    """The whole group for `/swarm`, and the whole horde, unless one of it is named."""
    state = scene.table.deadreign
    whole = sheets and not who_as_typed(args) and (args.words is words.GANG_UP or sheets[0].name in state.hordes())
    return [each for each in state.called(sheets[0].group or "") if each.standing] or sheets if whole else sheets


def _mob(scene: Scene, args: Args) -> list[Sheet]:
    """Out of the cast's turn, `/swarm` is by the only group of it that can fight."""
    state = scene.table.deadreign
    turn, fighting = state.on_turn(), set(state.fighters())
    if turn and state.sheet_or_blank(turn.name).owner is None:
        return []
    members = [
        each for each in state.cast() if each.group and each.standing and (each.name in fighting or not fighting)
    ]
    if len(groups := dict.fromkeys(each.group or "" for each in members)) > 1:
        raise Complaint(Kind.NOT_FOUND, "Who does it? Pick one.", buttons=with_each(args, vocabulary.AS, groups))
    return members


def attackers(scene: Scene, args: Args) -> list[Sheet]:
    """A bare name's turn is played by the GM, or by a sender who has nobody else to play.

    A turn's button acts as the one whom it was made for, whoever has the turn by now.
    """
    state = scene.table.deadreign
    turn = state.on_turn()
    bare_turn = [blank(turn.name)] if turn and state.find(turn.name) is None else []
    if args.reference is not None and state.fight and not who_as_typed(args):
        args.expect(state.fight.number if state.fight.holder else None)
        sheets = actors.controlled(scene, state.called(state.fight.holder or ""))
        return _ganged(scene, args, sheets) or [blank(state.fight.holder or "")]
    if args.words is words.GANG_UP and scene.runs_cast and not who_as_typed(args) and (mob := _mob(scene, args)):
        return mob
    if bare_turn and scene.is_gm and not who_as_typed(args):
        return bare_turn
    if found := _actors(scene, args, on_turn=True):
        return _ganged(scene, args, found)
    own = stand_in(scene)
    return [own] if own.name else bare_turn or [own]


DEFENDER = Option(None, unnumbered(names.target))


def answerers(scene: Scene, args: Args) -> list[Sheet]:
    """Those named, or else every character that the sender plays: for the GM, the cast too."""
    state = scene.table.deadreign
    if BARE_ACTOR in args:
        return []
    if name := args.get(actors.ACTOR) or args.get(DEFENDER):
        return actors.controlled(scene, state.named(name))
    own = [each for each in state.played_by(scene.sender or "") if scene.table.may_control(scene.sender, each)]
    return own + (state.cast() if scene.runs_cast else [])


def answerer(scene: Scene, args: Args, hit: Hit | None) -> Sheet:
    """Who answers a hit on no sheet: the one named, else the bare name that it fell on, else the sender."""
    if DEFENDER in args:
        return actors.single(args, DEFENDER, answerers(scene, args))
    if isinstance(hit, LooseHit) and hit.at in scene.state.bare_names() and not who_as_typed(args):
        return blank(hit.at)
    return actors.single(args, actors.ACTOR, rollers(scene, args))


def helper_of(scene: Scene, args: Args, patients: list[Sheet]) -> Sheet | None:
    """Who gives the help and pays for it (D31). None when the sender only keeps the books of sheets that are theirs."""
    state, named = scene.table.deadreign, args.get(actors.ACTOR)
    helper = None if scene.is_gm else state.active_of(scene.sender)
    if named:
        helper = actors.single(args, actors.ACTOR, actors.controlled(scene, state.named(named)))
    actors.controlled(scene, [each for each in patients if each.owner is None or helper is None])
    if helper is None or named:
        return helper
    others = [each for each in patients if each.owner is not None and each is not helper]
    return helper if any(helper.standing or each.owner != scene.sender for each in others) else None


def who_as_typed(args: Args) -> list[str | Words]:
    """For a button that must act as the same characters."""
    if actors.EVERYONE in args:
        return [vocabulary.ALL]
    name = args.get(actors.ACTOR) or args.get(BARE_ACTOR)
    return [vocabulary.AS, names.quoted(name)] if name else []
