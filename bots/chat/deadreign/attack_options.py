"""Reads an attack: its options, who makes it and at whom."""

from dataclasses import replace
from typing import Any

from bots.chat import cast, vocabulary
from bots.chat.cast import ACTOR
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import moves, reading, words
from bots.chat.reading import names, values
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.scanner import Scanner
from bots.chat.reading.words import Words
from bots.chat.reply import Button
from bots.chat.saying.voice import Term
from engine.deadreign import Attack, Finisher, Part, Protection, Sheet, Shot, Why, blank
from engine.deadreign.reasons import within
from engine.errors import Kind, RuleError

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


TARGET = Option(vocabulary.VS, reading.target, cast.SOME_NAME, repeats=True)
BARE_TARGET = Option(None, reading.if_known(reading.target))
EVERY_ENEMY = Option(vocabulary.VS, _everyone, Term("deadreign", "all"))
WEAPON = Option(
    None, reading.belonging(lambda sheet: [each.name for each in sheet.weapons]), Term("deadreign", "WEAPON")
)
DICE = Option(None, reading.damage_dice, "2d6")
AR = Option(words.AR, reading.number, "12")
NAR = Option(words.NAR, reading.number, "14")
ZOMBIE = flag(words.ZOMBIE)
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
    "wild": flag(words.WILD),
    "blind": flag(Words("deadreign option", "blind")),
    "zigzag": flag(Words("deadreign option", "zigzag")),
    "cover": flag(Words("deadreign option", "cover, behind cover")),
    "far": flag(Words("deadreign option", "far")),
    "still": flag(Words("deadreign option", "still")),
}
"""The fields of `Shot` that are simply on or off."""

_LINKING = Words("deadreign option", "with, at, the")
_BODY = Words("deadreign option", "body")
LINK = Option(None, values.one_of({_LINKING: True}), repeats=True)
USUAL_SHOT = Option(None, values.one_of(dict.fromkeys((words.SINGLE, words.GUN, _BODY), True)), repeats=True)
"""Words that change nothing, and so are not in the help."""
MELEE_ONLY = Option(None, _melee_only)
"""A shot reads it only to answer with the rule against it."""

_COMMON: tuple[Option[Any], ...] = (
    *reading.BONUSES,
    TARGET,
    BARE_TARGET,
    EVERY_ENEMY,
    ACTOR,
    WEAPON,
    DICE,
    AR,
    NAR,
    ZOMBIE,
    SNEAK,
    CHOOSE,
    LINK,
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


def _shot(args: Args) -> Shot:
    if MELEE_ONLY in args:
        raise RuleError(Why.MELEE_ONLY)
    reading.one_of_these(args, *PARTS)
    shot = Shot(
        wp=within(args.get(WP, 0)) if WP in args or TRAINED in args else None,
        part=next((part for option, part in PARTS.items() if option in args), Part.OTHER if CALLED in args else None),
        speed=args.get(SPEED, 0) if SPEED in args or MOVING in args else None,
        distance=reading.range_of(args),
        range=args.get(RANGE),
    )
    return replace(shot, **{name: option in args for name, option in SWITCHES.items()})  # type: ignore[arg-type]


def declared(args: Args) -> Attack:
    return Attack(
        shot=_shot(args) if args.words in words.SHOOTING else None,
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
        zombie=ZOMBIE in args or NAR in args,
    )


def attackers(ctx: Context, args: Args) -> list[Sheet]:
    """As `cast.actors`. A bare name in the fight is played by its namesake, the GM, or whoever takes its turn."""
    state = ctx.table.deadreign
    turn = state.on_turn()
    bare_turn = [blank(turn.name)] if turn and state.find(turn.name) is None else []
    leads = ctx.table.gm is not None and ctx.table.gm == ctx.sender
    if bare_turn and ACTOR not in args and (args.reference or leads):
        return bare_turn
    if found := cast.actors(ctx, args, state, turn=turn.name if turn else None):
        return found
    own = reading.stand_in(ctx)
    return [own] if own.name else bare_turn or [own]


def named_targets(ctx: Context, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    state, combatant = ctx.table.deadreign, ctx.table.deadreign.combatant(sheets[0].name)
    if EVERY_ENEMY in args:
        if enemies := moves.enemies_of(ctx, sheets[0]):
            return enemies
        raise Complaint(Kind.NOT_FOUND, "Nobody is standing on the other side.")
    found: list[Sheet] = []
    for option in (TARGET, BARE_TARGET):
        for name in args.all(option):
            members = state.named(name)
            standing = [each for each in members if each.standing]
            last = [each for each in standing if combatant and each.name == combatant.target]
            found += (standing or members[:1]) if sheets[1:] else last or [cast.single(args, option, members)]
    return found


def targets(ctx: Context, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    """Those named, or else the attacker's last target in this fight. None at all for a target with no sheet."""
    described = AR in args or NAR in args
    named = named_targets(ctx, args, sheets)
    if named and described:
        raise Complaint(Kind.SYNTAX, "A named target has its A.R. on its sheet.\nLeave out the name or the A.R.")
    if named[1:] and not sheets[1:]:
        raise Complaint(Kind.RULE, "One attack has one target.\nOnly a group can spread its attacks.")
    return named if named or described else _remembered(ctx, args, sheets[0])


def _remembered(ctx: Context, args: Args, sheet: Sheet) -> list[Sheet]:
    state = ctx.table.deadreign
    combatant = state.combatant(sheet.name)
    last = state.find(combatant.target) if combatant and combatant.target else None
    if last is None or (ZOMBIE in args and not last.zombie) or args.reference:
        return []
    if last.standing:
        return [last]
    if not state.attacks_left(sheet) or not (enemies := moves.enemies_of(ctx, sheet)):
        return []
    line = args.scanner.typed.partition("#")[0].strip()
    commands = {each.name: f"/{line} {ctx.t.word(vocabulary.VS)} {names.quoted(each.name)}" for each in enemies}
    buttons = [Button(name, command) for name, command in commands.items()]
    raise Complaint(Kind.NOT_FOUND, "{name} is down already.\nWho is next?", name=last.name, buttons=buttons)
