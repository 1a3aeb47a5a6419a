"""Reads an attack: its options, and the attack that they declare."""

from dataclasses import replace
from typing import Any

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import words
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.context import Context
from engine.deadreign import Attack, Finisher, Part, Protection, Sheet, Shot, Why
from engine.deadreign.reasons import within
from engine.errors import NotFoundError, RuleError

_MOVING = Words("deadreign option", "moving")
_KMH = Words("deadreign unit", "km/h, kmh, kph, km/hour")


def _speed(scanner: Scanner) -> int | None:
    speed = reading.number(scanner)
    reading.unit(scanner, [_KMH])
    return speed


def _melee_only(scanner: Scanner) -> bool | None:
    if not any(scanner.word(each) for each in (words.PULL, words.KNOCKOUT, words.DEATH_BLOW)):
        return None
    scanner.position = len(scanner.typed)
    return True


def _everyone(scanner: Scanner) -> bool | None:
    return scanner.word(vocabulary.ALL) or None


def _any_zombie(scanner: Scanner) -> bool | None:
    """`vs zombie`, when that is nobody's name."""
    if (end := words.ZOMBIE.end(scanner.folded, scanner.position)) is None:
        return None
    try:
        names.anyone(scanner)
    except NotFoundError:
        scanner.position, scanner.guessed = end, False
        return True
    return None


TARGET = Option(vocabulary.VS, naming.foe, cast.SOME_NAME, repeats=True)
PLAIN_TARGET = Option(None, naming.if_known(naming.target))
BARE_TARGETS = (
    Option(vocabulary.VS, names.bare_name, cast.SOME_NAME),
    Option(None, naming.if_known(names.bare_name)),
)
"""One in the fight who has no sheet."""
EVERY_ENEMY = Option(vocabulary.VS, _everyone, Term("deadreign", "all"))
WEAPON = Option(
    None, naming.belonging(lambda sheet: [each.name for each in sheet.weapons]), Term("deadreign", "WEAPON")
)
DICE = Option(None, reading.damage_dice, "2d6")
AR = Option(words.AR, reading.number, "12")
NAR = Option(words.NAR, reading.number, "14")
ZOMBIES = (flag(words.ZOMBIE), Option(vocabulary.VS, _any_zombie, cast.SOME_NAME))
UNARMED = flag(words.UNARMED)
BLADE = flag(words.BLADE)
LOWCAL = flag(words.LOWCAL)
PULL = Option(words.PULL, reading.number, "2")
FINISHERS = {flag(words.KNOCKOUT): Finisher.KNOCKOUT, flag(words.DEATH_BLOW): Finisher.DEATH_BLOW}
SNEAK = flag(words.SNEAK)
CHOOSE = flag(words.CHOOSE)

WP = Option(words.WP, reading.integer, "2")
TRAINED = flag(words.WP)
SPEED = Option(_MOVING, _speed, "120")
MOVING = flag(_MOVING)
RANGE = Option(words.RANGE, reading.distance, "40m")
CALLED = flag(Words("deadreign option", "called, called shot"))
PARTS = {
    flag(words.HEAD): Part.HEAD,
    flag(Words("deadreign option", "neck")): Part.NECK,
    flag(Words("deadreign option", "arm, hand")): Part.ARM,
    flag(Words("deadreign option", "leg, knee")): Part.LEG,
}
SWITCHES = {
    "aimed": flag(words.AIMED),
    "small": flag(Words("deadreign option", "small")),
    "tiny": flag(Words("deadreign option", "tiny")),
    "burst": flag(words.BURST),
    "heavy": flag(words.HEAVY),
    "wild": replace(flag(words.WILD), repeats=True),
    "blind": flag(Words("deadreign option", "blind")),
    "zigzag": flag(Words("deadreign option", "zigzag")),
    "cover": flag(Words("deadreign option", "cover, behind cover")),
    "far": flag(Words("deadreign option", "far")),
    "still": flag(Words("deadreign option", "still")),
}
"""The fields of `Shot` that are simply on or off."""

_BODY = Words("deadreign option", "body")
USUAL_SHOT = Option(None, values.one_of(dict.fromkeys((words.SINGLE, words.GUN, _BODY), True)), repeats=True)
"""Words that change nothing, and so are not in the help."""
MELEE_ONLY = Option(None, _melee_only)
"""A shot reads it only to answer with the rule against it."""

_COMMON: tuple[Option[Any], ...] = (
    *reading.BONUSES,
    TARGET,
    PLAIN_TARGET,
    *BARE_TARGETS,
    EVERY_ENEMY,
    *naming.ACTORS,
    WEAPON,
    DICE,
    AR,
    NAR,
    *ZOMBIES,
    SNEAK,
    CHOOSE,
    reading.LINK,
)
_SHOTS: tuple[Option[Any], ...] = (WP, TRAINED, *SWITCHES.values(), CALLED, *PARTS, MOVING, SPEED, LOWCAL, RANGE)
_RANGES: tuple[Option[Any], ...] = (reading.DISTANCE, reading.POINT_BLANK_RANGE)
STRIKE_OPTIONS: tuple[Option[Any], ...] = (*_COMMON, UNARMED, BLADE, PULL, *FINISHERS)
SHOOT_OPTIONS: tuple[Option[Any], ...] = (*_COMMON, *_SHOTS, *_RANGES, USUAL_SHOT, MELEE_ONLY)


def finisher(args: Args) -> Finisher | None:
    given = [kind for option, kind in FINISHERS.items() if option in args]
    if given[1:]:
        raise RuleError(Why.ONE_KIND_OF_BLOW)
    return given[0] if given else None


def bare_target(args: Args) -> str:
    reading.one_of_these(args, *BARE_TARGETS)
    return next((name for option in BARE_TARGETS for name in args.all(option)), "")


def at_a_zombie(ctx: Context, args: Args, bare: str) -> bool:
    """Of a target with no sheet: the command says so, or it came into the fight as a Sloucher."""
    combatant = ctx.table.deadreign.combatant(bare)
    return any(each in args for each in (*ZOMBIES, NAR)) or bool(combatant and combatant.sloucher)


def _shot(args: Args) -> Shot:
    if MELEE_ONLY in args:
        raise RuleError(Why.MELEE_ONLY)
    reading.one_of_these(args, *PARTS)
    distance, reach = reading.range_of(args), args.get(RANGE)
    if distance is None:
        distance, reach = reach, None  # `at range 10m` by itself tells how far the target is.
    shot = Shot(
        wp=within(args.get(WP, 0)) if WP in args or TRAINED in args else None,
        part=next((part for option, part in PARTS.items() if option in args), Part.OTHER if CALLED in args else None),
        speed=args.get(SPEED, 0) if SPEED in args or MOVING in args else None,
        distance=distance,
        range=reach,
    )
    switches: dict[str, Any] = {name: option in args for name, option in SWITCHES.items()}
    switches["aimed"] |= args.words is words.AIMED_SHOT
    return replace(shot, **switches)


def _shoots(args: Args, attacker: Sheet) -> bool:
    """The everyday word for an attack takes a gun too."""
    weapon = attacker.find_weapon(args.get(WEAPON, "")) if args.words is vocabulary.ATTACK else None
    return args.words in words.SHOOTING or (weapon is not None and weapon.gun)


def declared(ctx: Context, args: Args, attacker: Sheet, bare: str) -> Attack:
    return Attack(
        shot=_shot(args) if _shoots(args, attacker) else None,
        bonus=reading.bonus(args),
        weapon=args.get(WEAPON),
        damage=args.get(DICE),
        unarmed=UNARMED in args or (args.words is words.PUNCH and WEAPON not in args),
        blade=BLADE in args,
        lowcal=LOWCAL in args,
        pull=args.get(PULL),
        finisher=finisher(args),
        sneak=SNEAK in args,
        protection=Protection(args.get(AR, 0), args.get(NAR, 0)),
        zombie=at_a_zombie(ctx, args, bare),
        at=bare,
    )
