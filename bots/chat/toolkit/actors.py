"""What both games' commands share: the options that name characters, and the rules for who acts."""

import re
from collections.abc import Callable, Collection, Sequence

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names, values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.buttons import who_does_it
from bots.chat.toolkit.scene import Scene
from engine.dice.limits import whole_number
from engine.errors import Kind, NotFoundError
from engine.roster import C, Character, GameState, RosterReason

SOME_NAME = Term("placeholder in help", "NAME")
_TIMES = re.compile(r"[x*] ?([0-9]+)(?![0-9]|[dk][0-9])")


def _times(scanner: Scanner) -> int | None:
    found = scanner.match(_TIMES, dice=True)
    return found and whole_number(found[1])


MODIFIER = Option(None, values.signed, "+2", repeats=True)
NAME = Option(None, names.character, SOME_NAME)
"""A character or a group."""
TARGET = Option(vocabulary.VS, names.target, SOME_NAME)
ACTOR = Option(vocabulary.AS, names.target, SOME_NAME)
EVERYONE = flag(vocabulary.ALL)
NEW_NAME = Option(None, names.new_character, SOME_NAME, first=True)
GROUP_SIZE = Option(None, _times, "x3")
UNCLAIMED = flag(vocabulary.FREE)


def modifier(args: Args) -> int:
    return sum(args.all(MODIFIER))


def actors(scene: Scene, args: Args, state: GameState[C], *, turn: str | None = None, tapped: bool = False) -> list[C]:
    """Who a command acts as; nobody when the sender has no character.

    That is `as NAME` (of a group, those who stand), `all` the players' characters who are up, the one of the cast whose
    `turn` it is if the sender runs the cast, or the sender's active character. A button that was `tapped` for that
    turn acts as whoever has it, and so need not say who.
    """
    if EVERYONE in args:
        scene.table.require_gm(scene.sender)
        if heroes := [hero for hero in state.heroes() if hero.standing]:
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


def enlisted(scene: Scene, args: Args, state: GameState[C], blank: Callable[[str], C]) -> list[C]:
    """The sheets that `/char` or `/npc` makes or updates. With no name, `/char` updates the active one."""
    name = args.get(NEW_NAME)
    if args.words is vocabulary.NPC:
        if name is None:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        return scene.table.enlist_cast(state, scene.sender, name, blank, args.get(GROUP_SIZE))
    if name is None:
        if (own := state.active_of(scene.player)) is None:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        name = own.name
    hero = scene.table.enlist_hero(state, scene.player, name, blank)
    hero.free = UNCLAIMED in args
    return [hero]


def export_sheets(
    scene: Scene,
    state: GameState[C],
    fields: Callable[[C], Sequence[str | Words]],
    weapons: Callable[[C], Sequence[Sequence[str | Words]]],
) -> list[str]:
    """Commands that rebuild a roster. `fields` gives a sheet's options, `weapons` the parts of each `/weapon`.

    A group is written once from its first member, with a further line for each member whose fields differ. So
    `fields` must state everything in which two members can differ.
    """
    lines: list[str] = []

    def write(words: Words, name: str, model: C, *extra: str | Words, armed: bool = True) -> None:
        lines.append(scene.t.command(words, quoted(name), *extra, *fields(model)))
        for weapon in weapons(model) if armed else ():
            lines.append(scene.t.command(vocabulary.WEAPON, *weapon, vocabulary.AS, quoted(name)))

    for each in state.characters:
        members = state.called(each.group) if each.group else []
        if each.owner is not None:
            write(vocabulary.CHAR, each.name, each, vocabulary.FREE)
        elif not each.group:
            write(vocabulary.NPC, each.name, each)
        elif each is members[0]:
            size = max(_place(member) for member in members)
            alike = all(weapons(member) == weapons(each) for member in members)
            write(vocabulary.NPC, each.group, each, f"x{size}", armed=alike)
            for member in members:
                if not alike or fields(member) != fields(each):
                    write(vocabulary.NPC, member.name, member, armed=not alike)
            gone = sorted(set(range(1, size)) - set(map(_place, members)))
            lines += (scene.t.command(vocabulary.REMOVE, quoted(f"{each.group}{place}")) for place in gone)
    return lines


def _place(member: Character) -> int:
    return int(member.name.removeprefix(member.group or ""))
