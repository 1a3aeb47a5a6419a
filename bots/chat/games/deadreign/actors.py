"""The names that Dead Reign's commands read, and whom a command acts as."""

import re
from collections.abc import Callable, Collection

from bots.chat.games.deadreign import options as reading
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import Sheet, blank
from engine.deadreign.fight import Combatant
from engine.errors import NotFoundError
from engine.roster import MAX_NAME, RosterReason

_THAI_THEN_DIGIT = re.compile(rf"[{THAI}][0-9]")
_LOOSE_NUMBER = re.compile(rf"(?<![{LETTER}0-9])[dk]?[0-9]")
_MEMBER_MARK = Words("deadreign option", "number")
_NO_NAME_STARTS_SO = "0123456789+-"
_DIGITS = re.compile(" ?([0-9]+)")


def _glued_to_a_number(scanner: Scanner) -> str | None:
    """A name that runs straight into dice, a distance or an amount, as Thai is typed. A member's number is its own."""
    if not _THAI_THEN_DIGIT.search(scanner.folded, scanner.position, scanner.position + MAX_NAME + 1):
        return None
    start, known, groups = scanner.position, names.roster_names(scanner.scene), scanner.scene.table.deadreign.groups()
    for name in sorted(known, key=len, reverse=True):
        end = start + len(name)
        if not (scanner.folded.startswith(fold(name), start) and _THAI_THEN_DIGIT.match(scanner.folded, end - 1)):
            continue
        for read in (reading.distance, values.unspaced_dice, values.number):
            scanner.position = end
            if read(scanner) is not None:
                break
        numbered = scanner.folded[start : scanner.position]
        is_member = read is values.number and (name in groups or any(fold(each) == numbered for each in known))
        scanner.position = end
        return None if is_member else name
    return None


def _member_unless(kept: Callable[[Scanner, int], bool]) -> Reader[str]:
    """As `names.target`, but the number after a group's name is left alone when `kept` says that it is needed."""

    def read(scanner: Scanner) -> str | None:
        start = scanner.position
        if name := _glued_to_a_number(scanner):
            return name
        scanner.position = start
        name = names.character(scanner)
        end = scanner.position if name else start
        scanner.position = end
        if name and scanner.word(_MEMBER_MARK) and (number := scanner.match(_DIGITS)):
            return scanner.scene.table.deadreign.get(name + number[1]).name
        scanner.position = end
        if (name and scanner.scene.table.deadreign.find(name)) or kept(scanner, start):
            scanner.position = end
            return name
        scanner.position = start
        return names.target(scanner)

    return read


def _starts_a_distance(scanner: Scanner, start: int) -> bool:
    scanner.match(reading.SPACE)
    return reading.distance(scanner) is not None


def _is_the_only_number(scanner: Scanner, start: int) -> bool:
    scanner.match(reading.SPACE)
    if values.number(scanner) is None:
        return False
    others = f"{scanner.latin[scanner.start : start]} {scanner.latin[scanner.position :]}"
    return not _LOOSE_NUMBER.search(re.split("[#^]", others)[0])


target = _member_unless(_starts_a_distance)
"""In `vs Zed 3 m` the 3 is a distance."""
patient = _member_unless(_is_the_only_number)
"""In `Zed 2` the 2 is an amount, unless the command has another."""


def foe(scanner: Scanner) -> str | None:
    """As `target`, where a number can be nothing but a member of a group."""
    start = scanner.position
    if (name := target(scanner)) is None:
        scanner.position = start
        if number := scanner.match(_DIGITS):
            raise NotFoundError(RosterReason.UNKNOWN_NAME, name=number[1])
    return name


def unnumbered(scanner: Scanner) -> str | None:
    """As `target`, where a number is a value and never a member of a group."""
    return None if scanner.folded[scanner.position :][:1].isdigit() else target(scanner)


def if_known(read: Reader[str]) -> Reader[str]:
    """For a name with no word before it, where a word that is no name is more likely a slip than a stranger."""

    def read_known(scanner: Scanner) -> str | None:
        if scanner.folded[scanner.position] in _NO_NAME_STARTS_SO:
            return None
        try:
            return read(scanner)
        except NotFoundError:
            return None

    return read_known


def belonging(things: Callable[[Sheet], Collection[str]]) -> Reader[str]:
    """A reader for a skill or a weapon: the sender's own, or anyone's when the command may act as another."""

    def read(scanner: Scanner) -> str | None:
        state = scanner.scene.table.deadreign
        own = state.active_of(scanner.scene.sender)
        others = (vocabulary.AS, vocabulary.ALL)
        alone = scanner.scene.table.gm != scanner.scene.sender and not any(
            each.pattern.search(scanner.folded, scanner.start) for each in others
        )
        sheets = [own] if own and alone else [*filter(None, [own]), *state.characters]
        known = {fold(name): name for sheet in reversed(sheets) for name in things(sheet)}
        return if_known(names.known(lambda ctx: list(known.values())))(scanner)

    return read


BARE_ACTOR = Option(vocabulary.AS, names.bare_name, cast.SOME_NAME)
ACTORS = (cast.ACTOR, BARE_ACTOR)
"""`as NAME`, for one with a sheet and for one without."""


def stand_in(ctx: Context) -> Sheet:
    """For a sender with no sheet: the bare name in the fight that is theirs, or else nobody's."""
    return blank(next((name for name in ctx.table.deadreign.bare_names() if fold(name) == fold(ctx.name)), ""))


def actors(ctx: Context, args: Args, turn: Combatant | None = None) -> list[Sheet]:
    """As `cast.actors`. A bare name in the fight is anyone's to play."""
    reading.one_of_these(args, *ACTORS)
    if name := args.get(BARE_ACTOR):
        return [blank(name)]
    return cast.actors(ctx, args, ctx.table.deadreign, turn=turn.name if turn else None)


def rollers(ctx: Context, args: Args, *, on_turn: bool = False) -> list[Sheet]:
    """Who makes a check or a save. With `on_turn`, the seated GM rolls for the one of the cast whose turn it is."""
    turn = ctx.table.deadreign.on_turn() if on_turn and ctx.table.gm is not None else None
    return actors(ctx, args, turn) or [stand_in(ctx)]


def is_gm(ctx: Context) -> bool:
    return ctx.table.gm is not None and ctx.table.gm == ctx.sender


def acting_as(sheet: Sheet) -> tuple[Words | str, ...]:
    """For a button that acts as this character whoever taps it."""
    return (vocabulary.AS, names.quoted(sheet.name)) if sheet.name else ()


def as_own(ctx: Context, sheet: Sheet | None) -> tuple[Words | str, ...]:
    """For a button of the sender's. Their active character goes unsaid, but for the GM, who also plays the cast."""
    is_meant = sheet is ctx.table.deadreign.active_of(ctx.sender) and not is_gm(ctx)
    return () if sheet is None or is_meant else acting_as(sheet)


def who_as_typed(args: Args) -> list[str | Words]:
    """For a button that must act as the same characters."""
    if cast.EVERYONE in args:
        return [vocabulary.ALL]
    name = args.get(cast.ACTOR) or args.get(BARE_ACTOR)
    return [vocabulary.AS, names.quoted(name)] if name else []
