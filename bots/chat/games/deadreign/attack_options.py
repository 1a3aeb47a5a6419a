"""Reads an attack: its options, whom it is aimed at, and the attack that they declare."""

from dataclasses import replace
from typing import Any

from bots.chat.games.deadreign import options, words
from bots.chat.games.deadreign.actors import ACTORS, belonging, unnumbered
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME, single
from bots.chat.toolkit.buttons import with_each
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Attack, Finisher, Mod, Part, Protection, Sheet, Shot, Why
from engine.deadreign.guns import worth
from engine.deadreign.reasons import within
from engine.errors import Kind, NotFoundError, RuleError

_KMH_IN = {Words("deadreign unit", "km/h, kmh, kph, km/hour"): 1.0, Words("deadreign unit", "mph"): 1.609}
_RUNNING = Words("deadreign option", "running, leaping")
_BODY = Words("deadreign option", "body")
_SITUATION_WORDS = {
    Mod.AIMED: words.AIMED,
    Mod.SMALL: Words("deadreign option", "small"),
    Mod.TINY: Words("deadreign option", "tiny"),
    Mod.BURST: words.BURST,
    Mod.HEAVY: words.HEAVY,
    Mod.WILD: words.WILD,
    Mod.BLIND: Words("deadreign option", "blind"),
    Mod.MOVING: words.MOVING,
    Mod.ZIGZAG: Words("deadreign option", "zigzag"),
    Mod.COVER: Words("deadreign option", "cover, behind cover"),
    Mod.FAR: Words("deadreign option", "far"),
    Mod.STILL: Words("deadreign option", "still"),
}
_SLOTS = {Mod.TINY: Mod.SMALL}


def _measured_speed(scanner: Scanner) -> int | None:
    """`120 km/h` or `70 mph`, in km/h."""
    speed = values.number(scanner)
    measure = None if speed is None else options.unit(scanner, _KMH_IN)
    return None if speed is None or measure is None else within(round(speed * _KMH_IN[measure]))


def _speed(scanner: Scanner) -> int | None:
    start = scanner.position
    if (speed := _measured_speed(scanner)) is not None:
        return speed
    scanner.position = start
    return options.number(scanner)


def _who_runs(scanner: Scanner) -> bool | None:
    """A shooter who runs fires Wild, and a target who does is only moving."""
    start, t = scanner.position, scanner.scene.t
    if not scanner.word(_RUNNING):
        return None
    readings = {t.say("The shooter: Wild"): words.WILD, t.say("The target: moving"): words.MOVING}
    offer = [Button(label, scanner.retyped(start, scanner.position, t.word(each))) for label, each in readings.items()]
    raise Complaint(Kind.SYNTAX, "Who is on the move, the shooter or the target?", buttons=offer)


def _melee_only(scanner: Scanner) -> bool | None:
    if not any(scanner.word(each) for each in (words.PULL, words.KNOCKOUT, words.DEATH_BLOW)):
        return None
    scanner.position = len(scanner.typed)
    return True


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


def _plain_target(scanner: Scanner) -> str | None:
    """In a fight a number alone is a member of a group."""
    return (names.target if scanner.scene.table.deadreign.fight else unnumbered(names.target))(scanner)


def _foe(scanner: Scanner) -> str | None:
    """After `vs` a number can be nothing but a member of a group."""
    start = scanner.position
    if (name := names.target(scanner)) is None:
        scanner.position = start
        if values.number(scanner) is not None:
            raise names.UnknownNameError(scanner, start, names.roster_names(scanner.scene))
    return name


TARGET = Option(vocabulary.VS, _foe, SOME_NAME, repeats=True, slot=Sheet)
PLAIN_TARGET = Option(None, _plain_target, slot=Sheet)
BARE_TARGETS = (
    Option(vocabulary.VS, names.bare_name, SOME_NAME, slot=Sheet),
    Option(None, unnumbered(names.bare_name), slot=Sheet),
)
"""One in the fight who has no sheet."""
EVERY_ENEMY = Option(vocabulary.VS, values.one_of({vocabulary.ALL: True}), Term("deadreign", "all"), slot=Sheet)
WEAPON = Option(None, belonging(lambda sheet: [each.name for each in sheet.weapons]), Term("deadreign", "WEAPON"))
DICE = Option(None, options.damage_dice, "2d6")
AR = Option(words.AR, options.number, "12")
NAR = Option(words.NAR, options.number, "14")
ZOMBIES = (flag(words.ZOMBIE), Option(vocabulary.VS, _any_zombie, SOME_NAME))
UNARMED = flag(words.UNARMED)
BLADE = flag(words.BLADE)
LOWCAL = flag(words.LOWCAL)
PULL = Option(words.PULL, options.number, "2", slot=Finisher)
FINISHERS = {
    flag(words.KNOCKOUT, slot=Finisher): Finisher.KNOCKOUT,
    flag(words.DEATH_BLOW, slot=Finisher): Finisher.DEATH_BLOW,
}
SNEAK = flag(words.SNEAK)
CHOOSE = flag(words.CHOOSE)

WP = Option(words.WP, options.integer, "2", slot=Mod.WP)
TRAINED = flag(words.WP, slot=Mod.WP)
SITUATIONS = {
    replace(flag(each, slot=_SLOTS.get(kind, kind), worth=worth(kind)), repeats=kind is Mod.WILD): kind
    for kind, each in _SITUATION_WORDS.items()
}
SPEED = Option(_SITUATION_WORDS[Mod.MOVING], _speed, "120", slot=Mod.MOVING)
MEASURED_SPEED = Option(None, _measured_speed, slot=_measured_speed)
RANGE = Option(words.RANGE, options.distance, "40m")
CALLED = flag(Words("deadreign option", "called, called shot"))
PARTS = {
    flag(words.HEAD, slot=Part): Part.HEAD,
    flag(Words("deadreign option", "neck"), slot=Part): Part.NECK,
    flag(Words("deadreign option", "arm, hand"), slot=Part): Part.ARM,
    flag(Words("deadreign option", "leg, knee"), slot=Part): Part.LEG,
}
USUAL_SHOT = (
    Option(None, values.one_of({words.SINGLE: True}), slot=Mod.AIMED),
    Option(None, values.one_of({_BODY: True}), slot=Part),
    options.said(words.GUN),
)
"""Words for what a shot is anyway, which are not in the help."""
WHO_RUNS = Option(None, _who_runs, fallback=True)
AIMED_BLOW = Option(None, values.one_of({words.AIMED: True}))
"""A blow that is aimed at a part is a Called Shot, with no bonus for it (D30)."""
MELEE_ONLY = Option(None, _melee_only)
"""A shot reads it only to answer with the rule against it."""

_TARGETS: tuple[Option[Any], ...] = (TARGET, PLAIN_TARGET, *BARE_TARGETS, EVERY_ENEMY)
_COMMON: tuple[Option[Any], ...] = (
    *options.BONUSES,
    *_TARGETS,
    *ACTORS,
    WEAPON,
    DICE,
    AR,
    NAR,
    *ZOMBIES,
    SNEAK,
    CHOOSE,
)
_SHOTS: tuple[Option[Any], ...] = (
    WP,
    TRAINED,
    *SITUATIONS,
    CALLED,
    *PARTS,
    SPEED,
    MEASURED_SPEED,
    LOWCAL,
    RANGE,
    options.DISTANCE,
)
STRIKE_OPTIONS: tuple[Option[Any], ...] = (*_COMMON, *PARTS, CALLED, AIMED_BLOW, UNARMED, BLADE, PULL, *FINISHERS)
SHOOT_OPTIONS: tuple[Option[Any], ...] = (
    *_COMMON,
    *_SHOTS,
    options.POINT_BLANK_RANGE,
    *USUAL_SHOT,
    MELEE_ONLY,
    WHO_RUNS,
)


def finisher(args: Args) -> Finisher | None:
    given = [kind for option, kind in FINISHERS.items() if option in args]
    if given[1:]:
        raise RuleError(Why.ONE_KIND_OF_BLOW)
    return given[0] if given else None


def bare_target(args: Args) -> str:
    options.one_of_these(args, *BARE_TARGETS)
    return next((name for option in BARE_TARGETS for name in args.all(option)), "")


def at_a_zombie(scene: Scene, args: Args, bare: str) -> bool:
    """Of a target with no sheet: the command says so, or it came into the fight as a Sloucher."""
    combatant = scene.table.deadreign.combatant(bare)
    return any(each in args for each in (*ZOMBIES, NAR)) or bool(combatant and combatant.sloucher)


def _shot(args: Args) -> Shot:
    if MELEE_ONLY in args:
        raise RuleError(Why.MELEE_ONLY)
    distance, reach = options.range_of(args), args.get(RANGE)
    if distance is None:
        distance, reach = reach, None  # `at range 10m` by itself tells how far the target is.
    given = {kind: option in args for option, kind in SITUATIONS.items()}
    given[Mod.AIMED] |= args.words is words.AIMED_SHOT
    options.one_of_these(args, SPEED, MEASURED_SPEED)
    given[Mod.MOVING] |= SPEED in args or MEASURED_SPEED in args
    return Shot(
        wp=within(args.get(WP, 0)) if WP in args or TRAINED in args else None,
        situations=frozenset(kind for kind, present in given.items() if present),
        part=_part(args),
        speed=args.get(SPEED) or args.get(MEASURED_SPEED, 0),
        distance=distance,
        range=reach,
    )


def _part(args: Args) -> Part | None:
    return options.chosen(args, PARTS) or (Part.OTHER if CALLED in args else None)


def _shoots(args: Args, attacker: Sheet) -> bool:
    """The words that name no kind of attack take a gun too."""
    weapon = attacker.find_weapon(args.get(WEAPON, "")) if args.words in (vocabulary.ATTACK, words.GANG_UP) else None
    if args.words is words.GANG_UP and WEAPON not in args:
        weapon = attacker.in_hand()
    return args.words in words.SHOOTING or (weapon is not None and weapon.gun)


def named_targets(scene: Scene, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    state = scene.table.deadreign
    if EVERY_ENEMY in args or (
        args.words is words.GANG_UP and sheets[1:] and not any(each in args for each in _TARGETS)
    ):
        if enemies := state.enemies_of(sheets[0]):
            return enemies
        raise Complaint(Kind.NOT_FOUND, "Nobody is standing on the other side.")
    combatant, found = state.combatant(sheets[0].name), list[Sheet]()
    for option in (TARGET, PLAIN_TARGET):
        for name in dict.fromkeys(args.all(option)):
            members = state.named(name)
            standing = [each for each in members if each.standing]
            last = [each for each in standing if combatant and each.name == combatant.target]
            found += (standing or members[:1]) if sheets[1:] else last or [single(args, option, members)]
    return found


def zombies_by_name(scene: Scene, args: Args) -> list[Sheet]:
    """At a table with a foe whose name starts with it, the word for a zombie is that foe."""
    if (word := next((each for each in args.given if each.option is ZOMBIES[0]), None)) is None:
        return []
    found = matching(args.scanner.typed[word.opening : word.end], names.roster_names(scene))
    sheets = [each for name in found for each in scene.table.deadreign.called(name) if each.standing]
    if sheets[1:]:
        raise names.ambiguous(args.scanner, word.opening, word.end, [each.name for each in sheets])
    return sheets


def _aim(scene: Scene, args: Args, sheets: list[Sheet]) -> tuple[list[Sheet], str]:
    """Those named, or else the last target. One with no sheet comes apart, as a name."""
    state, described = scene.table.deadreign, AR in args or NAR in args
    named, bare = named_targets(scene, args, sheets), bare_target(args)
    if not (named or bare or described):
        named = zombies_by_name(scene, args)
    if named and described:
        raise Complaint(Kind.SYNTAX, "A named target has its A.R. on its sheet.\nLeave out the name or the A.R.")
    if (named[1:] and not sheets[1:]) or (named and bare):
        raise Complaint(Kind.RULE, "One attack has one target.\nOnly a group can spread its attacks.")
    combatant = state.combatant(sheets[0].name)
    if named or bare or args.reference or not (combatant and combatant.target):
        return named, bare
    if (last := state.find(combatant.target)) is None:
        return [], combatant.target
    if described or (at_a_zombie(scene, args, "") and not last.zombie):
        return [], ""
    if not last.standing and combatant.left and (enemies := state.enemies_of(sheets[0])):
        buttons = with_each(args, vocabulary.VS, (each.name for each in enemies))
        raise Complaint(Kind.NOT_FOUND, "{name} is down already.\nWho is next?", name=last.name, buttons=buttons)
    return [last] if last.standing else [], ""


def declared(scene: Scene, args: Args, sheets: list[Sheet]) -> tuple[list[Sheet], Attack]:
    """The targets and the attack."""
    targets, bare = _aim(scene, args, sheets)
    shoots = _shoots(args, sheets[0])
    if AIMED_BLOW in args and (shoots or _part(args) is None):
        raise Complaint(Kind.RULE, "Only `/shoot` has an aiming bonus.\nA blow can be called at a part: `/strike head`")
    return targets, Attack(
        shot=_shot(args) if shoots else None,
        bonus=options.bonus(args),
        weapon=args.get(WEAPON),
        damage=args.get(DICE),
        part=_part(args),
        thrown=args.words is words.THROW,
        unarmed=UNARMED in args or (args.words is words.PUNCH and WEAPON not in args),
        blade=BLADE in args,
        lowcal=LOWCAL in args,
        pull=args.get(PULL),
        finisher=finisher(args),
        sneak=SNEAK in args,
        protection=Protection(args.get(AR, 0), args.get(NAR, 0)),
        zombie=at_a_zombie(scene, args, bare),
        at=bare,
    )
