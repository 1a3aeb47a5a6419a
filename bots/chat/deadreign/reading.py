"""The values and options that several of Dead Reign's commands read."""

import re
from collections.abc import Callable, Collection

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import words
from bots.chat.reading import names, values
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.politeness import filler_end
from bots.chat.reading.scanner import Reader, Scanner
from bots.chat.reading.text import LETTER, THAI, fold
from bots.chat.reading.words import Words
from engine.deadreign import Bonus, Sheet, blank
from engine.deadreign.d20 import SIDES
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.reasons import MAX_NUMBER, within
from engine.dice import Expression
from engine.dice.tree import pools
from engine.errors import Kind, NotFoundError

_FEET = Words("deadreign unit", "ft, foot, feet")
_METRES_IN = {
    words.METRES: 1.0,
    Words("deadreign unit", "cm"): 0.01,
    Words("deadreign unit", "in, inch, inches"): 0.0254,
    _FEET: 0.3048,
}
_DOT = re.compile(r"\.?")
_SPACE = re.compile(" ?")
_AFTER_AN_ABBREVIATION = re.compile(r"(?:\. ?[=:]? ?)?")
_PERCENT_SIGN = re.compile(" ?%")
_D20 = re.compile(rf"1?[dk]{SIDES}(?![0-9!]|[dk][hl]?[0-9])")
_THAI_THEN_DIGIT = re.compile(rf"[{THAI}][0-9]")
_THAI_LETTERS = re.compile(rf"[{THAI}]{{2}}")
_LOOSE_NUMBER = re.compile(rf"(?<![{LETTER}0-9])[dk]?[0-9]")


def unit(scanner: Scanner, units: Collection[Words]) -> Words | None:
    """The unit that follows a number, perhaps after a space."""
    start = scanner.position
    scanner.match(_SPACE)
    first = scanner.position
    found = values.one_of({each: each for each in units})(scanner)
    begins_a_word = scanner.position == first + 1 and _THAI_LETTERS.match(scanner.folded, first)
    if found is None or begins_a_word:
        scanner.position = start
        return None
    scanner.match(_DOT)
    return found


def distance(scanner: Scanner) -> float | None:
    """`3m`, `4,6 m` or `24in`, in metres. Feet round to the tenths that the rules' own metres have."""
    size = values.decimal(scanner)
    measure = None if size is None else unit(scanner, _METRES_IN)
    if size is None or measure is None:
        return None
    metres = round(size * _METRES_IN[measure], 1 if measure is _FEET else 4)
    within(int(metres))
    return metres


def _unitless(read: Reader[int]) -> Reader[int]:
    def read_unitless(scanner: Scanner) -> int | None:
        scanner.match(_AFTER_AN_ABBREVIATION)
        value = read(scanner)
        end = scanner.position
        if value is None or scanner.match(_PERCENT_SIGN) or unit(scanner, _METRES_IN):
            return None
        scanner.position = end
        return within(value, -MAX_NUMBER)

    return read_unitless


number = _unitless(values.number)
"""A number that is neither a percentage nor a distance."""
integer = _unitless(values.integer)


def bare_number(scanner: Scanner) -> int | None:
    """A number with no word before it. No target is ever 555, so that is a laugh."""
    return None if filler_end(scanner.folded, scanner.position) else number(scanner)


def percentage(scanner: Scanner) -> int | None:
    """`55` or `55%`."""
    value = None if filler_end(scanner.folded, scanner.position) else values.number(scanner)
    scanner.match(_PERCENT_SIGN)
    return None if value is None else within(value)


def _own_die(scanner: Scanner) -> tuple[int, ...] | None:
    """`1d20+5`, as the bonuses that it states."""
    if not scanner.match(_D20, dice=True):
        return None
    stated: list[int] = []
    while True:
        end = scanner.position
        scanner.match(_SPACE)
        if (value := values.signed(scanner)) is None:
            scanner.position = end
            return tuple(stated)
        stated.append(value)


def damage_dice(scanner: Scanner) -> Expression | None:
    """Dice among an attack's options. A D20 there is the To Strike's own die, and never damage."""
    expression = values.unspaced_dice(scanner)
    if expression is None or any(each.sides == SIDES for each in pools(expression)):
        return None
    return expression


OWN_DIE = Option(None, _own_die)
BONUSES = (cast.MODIFIER, OWN_DIE)
DISTANCE = Option(None, distance, "10m")
POINT_BLANK_RANGE = flag(words.POINT_BLANK)


def range_of(args: Args) -> float | None:
    """How far the shot flies, in metres."""
    one_of_these(args, DISTANCE, POINT_BLANK_RANGE)
    return POINT_BLANK if POINT_BLANK_RANGE in args else args.get(DISTANCE)


def bonus(args: Args) -> Bonus:
    stated = args.get(OWN_DIE)
    extra = within(cast.modifier(args), -MAX_NUMBER)
    return Bonus(extra, within(sum(stated), -MAX_NUMBER) if stated else None)


def bonus_as_typed(args: Args) -> list[str]:
    """For a button that must carry the command's bonus on."""
    given = bonus(args)
    stated = [] if given.stated is None else [f"1d{SIDES}{given.stated:+}"]
    return [f"{given.extra:+}", *stated] if given.extra else stated


def _glued_to_a_number(scanner: Scanner) -> str | None:
    """A name that runs straight into dice, a distance or an amount, as Thai is typed. A member's number is its own."""
    start, known, groups = scanner.position, names.roster_names(scanner.ctx), scanner.ctx.table.deadreign.groups()
    for name in sorted(known, key=len, reverse=True):
        end = start + len(name)
        if not (scanner.folded.startswith(fold(name), start) and _THAI_THEN_DIGIT.match(scanner.folded, end - 1)):
            continue
        for read in (distance, values.unspaced_dice, values.number):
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
        if kept(scanner, start):
            scanner.position = end
            return name
        scanner.position = start
        return names.target(scanner)

    return read


def _starts_a_distance(scanner: Scanner, start: int) -> bool:
    scanner.match(_SPACE)
    return distance(scanner) is not None


def _is_the_only_number(scanner: Scanner, start: int) -> bool:
    scanner.match(_SPACE)
    if values.number(scanner) is None:
        return False
    others = f"{scanner.latin[scanner.start : start]} {scanner.latin[scanner.position :]}"
    return not _LOOSE_NUMBER.search(re.split("[#^]", others)[0])


target = _member_unless(_starts_a_distance)
"""In `vs Zed 3 m` the 3 is a distance."""
patient = _member_unless(_is_the_only_number)
"""In `Zed 2` the 2 is an amount, unless the command has another."""


def if_known(read: Reader[str]) -> Reader[str]:
    """For a name with no word before it, where a word that is no name is more likely a slip than a stranger."""

    def read_known(scanner: Scanner) -> str | None:
        if scanner.folded[scanner.position].isdigit():
            return None
        try:
            return read(scanner)
        except NotFoundError:
            return None

    return read_known


def belonging(things: Callable[[Sheet], Collection[str]]) -> Reader[str]:
    """A reader for a skill or a weapon: the sender's own, or anyone's when the command may act as another."""

    def read(scanner: Scanner) -> str | None:
        state = scanner.ctx.table.deadreign
        own = state.active_of(scanner.ctx.sender)
        others = (vocabulary.AS, vocabulary.ALL)
        alone = scanner.ctx.table.gm != scanner.ctx.sender and not any(
            each.pattern.search(scanner.folded, scanner.start) for each in others
        )
        sheets = [own] if own and alone else [*filter(None, [own]), *state.characters]
        known = {fold(name): name for sheet in reversed(sheets) for name in things(sheet)}
        return if_known(names.known(lambda ctx: list(known.values())))(scanner)

    return read


def stand_in(ctx: Context) -> Sheet:
    """For a sender with no sheet: the bare name in the fight that is theirs, or else nobody's."""
    state = ctx.table.deadreign
    bare = (each.name for each in (state.fight.combatants if state.fight else ()) if state.find(each.name) is None)
    return blank(next((name for name in bare if fold(name) == fold(ctx.name)), ""))


def rollers(ctx: Context, args: Args, *, on_turn: bool = False) -> list[Sheet]:
    """Who makes a check or a save. With `on_turn`, the seated GM rolls for the one of the cast whose turn it is."""
    state = ctx.table.deadreign
    turn = state.on_turn() if on_turn and ctx.table.gm is not None else None
    return cast.actors(ctx, args, state, turn=turn.name if turn else None) or [stand_in(ctx)]


def who_as_typed(args: Args) -> list[str | Words]:
    """For a button that must act as the same characters."""
    if cast.EVERYONE in args:
        return [vocabulary.ALL]
    name = args.get(cast.ACTOR)
    return [vocabulary.AS, names.quoted(name)] if name else []


def one_of_these(args: Args, *options: Option[str] | Option[int] | Option[float] | Option[bool]) -> None:
    """Refuse two ways of saying one thing."""
    given = [each for each in args.given if each.option in options]
    if len({each.option for each in given}) > 1:
        raise Complaint(Kind.SYNTAX, "Two of these options contradict each other.\nLeave one of them out.")
