"""The options that say whom an attack is aimed at, and the targets that they come to."""

import re
from contextlib import suppress
from typing import Any

from bots.chat.games.deadreign import options, terms, words
from bots.chat.games.deadreign.actors import unnumbered
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.parse.small_words import MEANS
from bots.chat.text.folding import THAI, fold
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME, single
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import with_each
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Sheet
from engine.errors import Kind, NotFoundError

_VEHICLE = Words("deadreign, the table's vehicle", "vehicle")
_LOOKS = Words("deadreign option, said of a target in place of its name", "most hurt, weakest, nearest, closest")
_BACK = Words("deadreign option, for an attack at whoever has just attacked", "back, in return")
_THE_ONE_THAT = Words(
    "deadreign option, which opens a target's description",
    "one that bit, one that hit, one who hit, one who shot, that bit, that hit, that attacked, who hit, who shot",
)
_CLAUSE = re.compile(rf"[{THAI}]+|(?: [^\W\d]+)+")
_AFTER_A_CLAUSE = (
    *(MEANS, vocabulary.AS, words.HEAD, words.ALL_ROUND, words.SNEAK, words.UNARMED),
    *(words.AIMED, words.BURST, words.WILD, words.MOVING, words.POINT_BLANK, words.RANGE),
)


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


def or_vehicle(read: Reader[str]) -> Reader[str]:
    """A reader of names that also takes `the vehicle` for the table's own."""

    def either(scanner: Scanner) -> str | None:
        start, things = scanner.position, [each.name for each in scanner.scene.table.deadreign.cast() if each.is_object]
        end = _VEHICLE.end(scanner.folded, start) if things else None
        with suppress(*([NotFoundError] if end else [])):
            if (name := read(scanner)) or not end:
                return name
        scanner.position, scanner.guessed = end or start, True
        if things[1:]:
            raise names.ambiguous(scanner, start, scanner.position, things)
        return things[0]

    return either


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


def _described(scanner: Scanner) -> bool | None:
    """`the nearest`, or `the one that bit Ann`, whose names are no targets."""
    if scanner.word(_LOOKS):
        return True
    if not (scanner.word(_THE_ONE_THAT) and (clause := scanner.match(_CLAUSE))):
        return None
    after = (at.start() for each in _AFTER_A_CLAUSE for at in each.within(scanner.folded))
    scanner.position = min([clause.end(), *(at for at in after if at >= clause.start())])
    return True


TARGET = Option(vocabulary.VS, or_vehicle(_foe), SOME_NAME, repeats=True, slot=Sheet)
PLAIN_TARGET = Option(None, or_vehicle(_plain_target), slot=Sheet)
BARE_TARGETS = (
    Option(vocabulary.VS, names.bare_name, SOME_NAME, slot=Sheet),
    Option(None, unnumbered(names.bare_name), slot=Sheet),
)
"""One in the fight who has no sheet."""
EVERY_ENEMY = Option(vocabulary.VS, values.one_of({vocabulary.ALL: True}), Term("deadreign", "all"), slot=Sheet)
ALL_ENEMIES = Option(None, values.one_of({vocabulary.ALL: True}), slot=Sheet)
"""With no `vs` it is a target only for a `/swarm` that names none."""
SPARED = Option(vocabulary.EXCEPT, names.target, repeats=True)
AR = Option(words.AR, options.number, "12")
NAR = Option(words.NAR, options.number, "14")
ZOMBIES = (flag(words.ZOMBIE), Option(vocabulary.VS, _any_zombie, SOME_NAME))
OPTIONS: tuple[Option[Any], ...] = (TARGET, PLAIN_TARGET, *BARE_TARGETS, EVERY_ENEMY)
BACK = said(_BACK)
DESCRIBED = (Option(None, _described, repeats=True), Option(vocabulary.VS, _described))


def bare_target(args: Args) -> str:
    options.one_of_these(args, *BARE_TARGETS)
    return next((name for option in BARE_TARGETS for name in args.all(option)), "")


def is_a_zombies_name(name: str) -> bool:
    """D36."""
    return any(key in key_of(name) for each in (words.ZOMBIE_NAMES, words.SLOUCHER_NAMES) for key in each.keys)


def is_a_fast_ones_name(name: str) -> bool:
    """The option's own word is short, and counts only at the name's end."""
    text = fold(name).rstrip("0123456789 )")
    return any(words.FAST_NAMES.within(text)) or any(each.end() == len(text) for each in words.FAST.within(text))


def at_a_zombie(scene: Scene, args: Args, bare: str) -> bool:
    """Of a target with no sheet: the command or its name says so, or it came into the fight as a Sloucher."""
    combatant = scene.table.deadreign.combatant(bare)
    return (
        any(each in args for each in (*ZOMBIES, NAR))
        or is_a_zombies_name(bare)
        or bool(combatant and combatant.sloucher)
    )


def named_targets(scene: Scene, args: Args, sheets: list[Sheet]) -> list[Sheet]:
    state = scene.table.deadreign
    together = args.words is words.GANG_UP or options.ALL_ROUND in args or sheets[0].name in state.hordes()
    if any(each in args for each in (TARGET, PLAIN_TARGET, *BARE_TARGETS)):
        options.one_of_these(args, SPARED, TARGET if TARGET in args else PLAIN_TARGET)
        if any(state.find(name) for option in (TARGET, PLAIN_TARGET) for name in args.all(option)):
            options.one_of_these(args, EVERY_ENEMY, TARGET if TARGET in args else PLAIN_TARGET)
    elif EVERY_ENEMY in args or ALL_ENEMIES in args or (together and sheets[1:]):
        spared = {each.name for name in args.all(SPARED) for each in state.named(name)}
        if enemies := [each for each in state.enemies_of(sheets[0]) if each.name not in spared]:
            return enemies
        raise Complaint(Kind.NOT_FOUND, "Nobody is standing on the other side.")
    combatant, found = state.combatant(sheets[0].name), list[Sheet]()
    for option in (TARGET, PLAIN_TARGET):
        for name in dict.fromkeys(args.all(option)):
            members = state.named(name)
            standing = [each for each in members if each.standing]
            last = [each for each in standing if combatant and each.name == combatant.target]
            any_will_do = standing[:1] if options.ALL_ROUND in args or members[0].name in state.hordes() else []
            found += (standing or members[:1]) if sheets[1:] else last or any_will_do or [single(args, option, members)]
    if sheets[1:] and any(each.group == sheets[0].group for each in found) and len({each.group for each in found}) > 1:
        raise ask(N_("Which one?"), _each_target(scene, args, sheets[0]))
    return [each for each in found if sheets[1:] or each is not sheets[0]] or found


def zombies_by_name(scene: Scene, args: Args) -> list[Sheet]:
    """At a table with a foe whose name starts with it, the word for a zombie is that foe."""
    if (word := next((each for each in args.given if each.option is ZOMBIES[0]), None)) is None:
        return []
    found = matching(args.scanner.typed[word.opening : word.end], names.roster_names(scene))
    sheets = [each for name in found for each in scene.table.deadreign.called(name) if each.standing]
    if (
        sheets[1:]
        and len(found) == 1
        and (options.ALL_ROUND in args or sheets[0].name in scene.table.deadreign.hordes())
    ):
        return sheets[:1]
    if sheets[1:]:
        raise names.ambiguous(args.scanner, word.opening, word.end, [each.name for each in sheets])
    return sheets


def _first_target(scene: Scene, args: Args, fighter: Sheet) -> Sheet:
    """Of a standing order that names none: the last one, or else the first of the only group."""
    state = scene.table.deadreign
    enemies = state.fronts(fighter)
    if likely := state.likely_target(fighter) or (
        len({each.group or each.name for each in enemies}) == 1 and enemies[0]
    ):
        return likely
    raise ask(N_("Whom to attack all round?"), with_each(args, vocabulary.VS, (each.name for each in enemies)))


def _each_target(scene: Scene, args: Args, fighter: Sheet) -> list[Button]:
    """The attack at each one that it may mean. Those who look the worst come first."""
    state, typed = scene.table.deadreign, args.scanner.typed
    whom = (TARGET, PLAIN_TARGET, *DESCRIBED, *ZOMBIES)
    named = [each for option in whom[:2] for name in args.all(option) for each in state.named(name) if each.standing]
    sheets = sorted(
        [each for each in named if each is not fighter] or state.enemies_of(fighter),
        key=lambda each: -each.looks(each.now) if each.has_points else 0,
    )
    kept = [typed[each.opening : each.end] for each in args.given if each.option not in whom]
    line = " ".join(filter(None, (typed[: args.scanner.start].strip(), *kept, scene.t.word(vocabulary.VS))))
    return [
        Button(dotted(each.name, terms.health_word(scene.t, each, each.now)), f"/{line} {names.quoted(each.name)}")
        for each in sheets[:MOST_READINGS]
    ]


def aim(scene: Scene, args: Args, sheets: list[Sheet]) -> tuple[list[Sheet], str]:
    """Those named, or else the last target. One with no sheet comes apart, as a name."""
    state, described = scene.table.deadreign, AR in args or NAR in args
    at_whoever_hit = BACK in args and not any(each in args for each in (*OPTIONS, *ZOMBIES, AR, NAR))
    if any(each in args for each in DESCRIBED) or (at_whoever_hit and state.enemies_of(sheets[0])[1:]):
        raise ask(N_("Which one?"), _each_target(scene, args, sheets[0]))
    named, bare = named_targets(scene, args, sheets), bare_target(args)
    if not (named or bare or described):
        named = zombies_by_name(scene, args)
    if named and described:
        raise Complaint(Kind.SYNTAX, "A named target has its A.R. on its sheet.\nLeave out the name or the A.R.")
    if (named[1:] and not sheets[1:]) or (named and bare):
        offer = [] if bare else _each_target(scene, args, sheets[0])
        raise Complaint(Kind.RULE, "One attack has one target. Which one?", buttons=offer)
    if named and not named[1:] and named[0].now.dead and (enemies := state.fronts(sheets[0])):
        places = ((each.start, each.end) for each in args.given if each.option in (TARGET, PLAIN_TARGET))
        if place := next(places, None):
            buttons = names.choices(args.scanner, *place, [each.name for each in enemies])
            raise Complaint(Kind.RULE, "{name} is down already.\nWho is next?", name=named[0].name, buttons=buttons)
    combatant = state.combatant(sheets[0].name)
    if options.ALL_ROUND in args and state.fight and not (named or bare or described):
        return [_first_target(scene, args, sheets[0])], ""
    if named or bare or args.reference or not (combatant and combatant.target):
        return named, bare
    if (last := state.find(combatant.target)) is None:
        return [], combatant.target
    if described or (at_a_zombie(scene, args, "") and not last.zombie):
        return [], ""
    if last.fallen and combatant.left and (enemies := state.fronts(sheets[0])):
        buttons = with_each(args, vocabulary.VS, (each.name for each in enemies))
        raise Complaint(Kind.NOT_FOUND, "{name} is down already.\nWho is next?", name=last.name, buttons=buttons)
    return [] if last.fallen else [last], ""
