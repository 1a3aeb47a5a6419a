"""The options of an attack."""

from dataclasses import replace
from typing import Any

from bots.chat.games.deadreign import options, targets, words
from bots.chat.games.deadreign.actors import ACTORS, belonging
from bots.chat.games.deadreign.makeshifts import MAKESHIFTS
from bots.chat.games.deadreign.targets import AR, NAR, ZOMBIES
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.options import BEFORE_VALUE, Args, Option, flag, said
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.asking import ask
from engine.deadreign import Finisher, Mod, Part, Why
from engine.deadreign.guns import worth
from engine.deadreign.reasons import MAX_COMBATANTS, within
from engine.dice import Expression
from engine.errors import Kind, RuleError

_KMH_IN = {Words("deadreign unit", "km/h, kmh, kph, km/hour"): 1.0, Words("deadreign unit", "mph"): 1.609}
_RUNNING = Words("deadreign option", "running")
_BODY = Words("deadreign option", "body")
_TIMES = Words("deadreign option, after a number", "shots, shot, times, blows")
_CAN = Words("deadreign option, between a verb and how often it can be done", "up to")
_MANNER = Words("deadreign option, which only tells how an attack is made", "with all my might, once more")
_BEHIND = Words("deadreign option, which may mean a Sneak Attack", "from behind, in the back, by surprise")
_TO_THE_END = Words("deadreign option, in place of a number of attacks", "until it dies, until it drops, over and over")
_ABOARD = Words("deadreign option, before a vehicle's name", "from, from the, aboard, aboard the")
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


def _no_aiming(scanner: Scanner) -> bool | None:
    """A blow can be called at a part, but never aimed (D30)."""
    start, t = scanner.position, scanner.scene.t
    if not scanner.word(words.AIMED):
        return None
    raise Complaint(
        Kind.SYNTAX,
        "Only `/shoot` has an aiming bonus.\nA blow can be called at a part: `/strike head`",
        buttons=[Button(t.say("Without aiming"), scanner.retyped(start, scanner.position, ""))],
    )


def _melee_only(scanner: Scanner) -> bool | None:
    if not any(scanner.word(each) for each in (words.PULL, words.KNOCKOUT, words.DEATH_BLOW)):
        return None
    scanner.position = len(scanner.typed)
    return True


def _times(scanner: Scanner) -> int | None:
    """`2 shots`, or `3 times`. As many as it takes are nought."""
    if scanner.word(_TO_THE_END):
        return 0
    count = values.number(scanner)
    return count if scanner.word(_TIMES) else None


def _so_often(scanner: Scanner) -> int | None:
    """`can 4 times` tells the No. of attacks."""
    count, t = _times(scanner) if scanner.word(_CAN) and scanner.match(BEFORE_VALUE) else None, scanner.scene.t
    if count is None:
        return None
    line = t.command(vocabulary.CHAR, t.word(words.ATTACKS), str(count))
    raise ask(N_("Is that the sheet's No. of attacks?"), [Button(line, line)])


def _aboard(scanner: Scanner) -> bool | None:
    """`from the Truck`, of one of the table's objects."""
    if not scanner.word(_ABOARD):
        return None
    scanner.skip_space()
    sheet = scanner.scene.table.deadreign.find(mentions.somebody(scanner) or "")
    scanner.guessed = False
    return (sheet is not None and sheet.is_object) or None


def _dice(scanner: Scanner) -> Expression | None:
    """`2d6`, or `damage 2d6`."""
    if scanner.word(words.TO_DAMAGE):
        scanner.match(BEFORE_VALUE)
    return options.damage_dice(scanner)


def _sent(count: Reader[int]) -> Reader[int]:
    """How many of a group go, unless the number begins another option."""

    def read(scanner: Scanner) -> int | None:
        start, sent = scanner.position, count(scanner)
        return None if sent is None or scanner.reach(start) > scanner.position else within(sent, 1, MAX_COMBATANTS)

    return read


WEAPON = Option(None, belonging(lambda sheet: [each.name for each in sheet.weapons]), Term("deadreign", "WEAPON"))
DICE = Option(None, _dice, "2d6")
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
SENT = Option(None, _sent(options.number), "3", first=True)
SENT_LATER = Option(None, _sent(values.head_count))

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
MANNER = said(_MANNER)
BEHIND = Option(None, values.one_of({_BEHIND: True}))
TIMES = Option(None, _times)
ABOARD = Option(None, _aboard, slot=Mod.WILD)
SO_OFTEN = Option(None, _so_often)
THE_REST = flag(Words("deadreign option, said of a group", "the rest, the others"))
AT_THE_BODY = Option(None, values.one_of({_BODY: True}), slot=Part)
USUAL_SHOT = (Option(None, values.one_of({words.SINGLE: True}), slot=Mod.AIMED), said(words.GUN))
"""Words for what a shot is anyway, which are not in the help."""
WHO_RUNS = Option(None, _who_runs, fallback=True)
AIMED_BLOW = Option(None, _no_aiming)
MELEE_ONLY = Option(None, _melee_only)
"""A shot reads it only to answer with the rule against it."""

_COMMON: tuple[Option[Any], ...] = (
    *options.BONUSES,
    *targets.OPTIONS,
    *ACTORS,
    WEAPON,
    DICE,
    options.DAMAGE_BONUS,
    options.HIT_BONUS,
    AR,
    NAR,
    *ZOMBIES,
    SNEAK,
    options.ALL_ROUND,
    CHOOSE,
    MANNER,
    BEHIND,
    TIMES,
    SO_OFTEN,
    THE_REST,
    *targets.DESCRIBED,
    targets.BACK,
    AT_THE_BODY,
)
_SHOTS: tuple[Option[Any], ...] = (
    WP,
    TRAINED,
    *SITUATIONS,
    CALLED,
    *PARTS,
    SPEED,
    MEASURED_SPEED,
    ABOARD,
    LOWCAL,
    RANGE,
    options.DISTANCE,
)
STRIKE_OPTIONS: tuple[Option[Any], ...] = (
    *_COMMON,
    *PARTS,
    CALLED,
    AIMED_BLOW,
    *MAKESHIFTS,
    SENT_LATER,
    UNARMED,
    BLADE,
    PULL,
    *FINISHERS,
)
_ALL_SHOTS: tuple[Option[Any], ...] = (*_COMMON, *_SHOTS, options.POINT_BLANK_RANGE, *USUAL_SHOT, MELEE_ONLY, WHO_RUNS)
_LIKELIEST = (words.AIMED, words.HEAD, words.BURST, words.POINT_BLANK, words.WILD)
SHOOT_OPTIONS = tuple(sorted(_ALL_SHOTS, key=lambda each: each.words not in _LIKELIEST))
"""An error lists only the first few."""


def finisher(args: Args) -> Finisher | None:
    given = [kind for option, kind in FINISHERS.items() if option in args]
    if given[1:]:
        raise RuleError(Why.ONE_KIND_OF_BLOW)
    return given[0] if given else None
