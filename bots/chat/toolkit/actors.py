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
from bots.chat.toolkit.context import Context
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


def actors(ctx: Context, args: Args, state: GameState[C], *, turn: str | None = None) -> list[C]:
    """Who a command acts as; nobody when the sender has no character.

    That is `as NAME` (of a group, those who stand), `all` the players' characters who are up, the one of the cast whose
    `turn` it is if the sender runs the cast, or the sender's active character.
    """
    if EVERYONE in args:
        ctx.table.require_gm(ctx.sender)
        if heroes := [hero for hero in state.heroes() if hero.standing]:
            return heroes
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if (name := args.get(ACTOR)) is not None:
        return controlled(ctx, _standing(state.named(name)))
    own = state.active_of(ctx.sender)
    on_turn = [each for each in state.called(turn) if each.owner is None] if turn else []
    runs_cast = ctx.table.gm == ctx.sender if ctx.table.gm is not None else own is None
    if on_turn and runs_cast:
        return _standing(on_turn)
    return controlled(ctx, [own]) if own else []


def _standing(members: list[C]) -> list[C]:
    """A group that has fallen whole stays whole, for the game to refuse in its own words."""
    return [each for each in members if each.standing] or members


def controlled(ctx: Context, characters: list[C]) -> list[C]:
    """The same characters, if the sender may change them all."""
    for each in characters:
        ctx.table.require_control(ctx.sender, each)
    return characters


def require_fighters(ctx: Context, called: Collection[str | None]) -> None:
    """Refuse unless the sender may move these characters or groups. A name with no sheet is anyone's."""
    wanted = set(called) - {None}
    controlled(ctx, [each for each in ctx.state.characters if each.name in wanted or each.group in wanted])


def subjects(ctx: Context, args: Args, state: GameState[C]) -> list[C]:
    """Whom `NAME` names, or else the sender's active character."""
    if (name := args.get(NAME)) is not None:
        return state.named(name)
    if (own := state.active_of(ctx.sender)) is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return [own]


def single(args: Args, option: Option[str], characters: Sequence[C]) -> C:
    """The one character that an option named. Of a group it is the last who stands, or else the sender is asked."""
    choices = _standing(list(characters))
    if len(choices) > 1:
        raise args.which(option, [each.name for each in choices])
    return choices[0]


def enlisted(ctx: Context, args: Args, state: GameState[C], blank: Callable[[str], C]) -> list[C]:
    """The sheets that `/char` or `/npc` makes or updates. With no name, `/char` updates the active one."""
    name = args.get(NEW_NAME)
    if args.words is vocabulary.NPC:
        if name is None:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        return ctx.table.enlist_cast(state, ctx.sender, name, blank, args.get(GROUP_SIZE))
    if name is None:
        if (own := state.active_of(ctx.player)) is None:
            raise Complaint(Kind.SYNTAX, "The name comes first.")
        name = own.name
    hero = ctx.table.enlist_hero(state, ctx.player, name, blank)
    hero.free = UNCLAIMED in args
    return [hero]


def export_sheets(
    ctx: Context,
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
        lines.append(ctx.t.command(words, quoted(name), *extra, *fields(model)))
        for weapon in weapons(model) if armed else ():
            lines.append(ctx.t.command(vocabulary.WEAPON, *weapon, vocabulary.AS, quoted(name)))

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
            lines += (ctx.t.command(vocabulary.REMOVE, quoted(f"{each.group}{place}")) for place in gone)
    return lines


def _place(member: Character) -> int:
    return int(member.name.removeprefix(member.group or ""))
