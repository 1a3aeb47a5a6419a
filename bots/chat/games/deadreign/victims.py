"""Whom `/damage` falls on: names, part of a group, oneself or everyone (D36)."""

import re
from contextlib import suppress
from typing import Any

from bots.chat.games.deadreign import words
from bots.chat.games.deadreign.actors import all_of, unnumbered
from bots.chat.games.deadreign.targets import (
    BARE_TARGETS,
    EVERY_ENEMY,
    ZOMBIES,
    bare_target,
    or_vehicle,
    zombies_by_name,
)
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.asking import ask, instead
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Sheet
from engine.errors import Kind, NotFoundError, Refusal
from engine.roster import RosterReason

_FIRST = Words("deadreign option, after so many of a group", "in front, nearest")
_group = names.known(lambda scene: scene.state.groups())
_THROUGH = Words("deadreign option, between two members' numbers", "to, through")
_NUMBERS = re.compile(rf" ?([0-9]{{1,3}})(?:[-–]| ?(?:{_THROUGH.pattern.pattern}) ?)([0-9]{{1,3}})(?![0-9dk])")


def _part_of_a_group(scanner: Scanner) -> list[str] | None:
    """`Zed 1-3`, or `Zed x3` for the first three who stand."""
    state, group = scanner.scene.table.deadreign, None
    with suppress(Complaint, Refusal):
        group = _group(scanner)
    if not (members := state.called(group) if group else []):
        return None
    scanner.guessed = False
    if found := scanner.match(_NUMBERS):
        wanted = {f"{group}{number}" for number in range(int(found[1]), int(found[2]) + 1)}
        return [each.name for each in members if each.name in wanted] or None
    scanner.skip_space()
    count = values.head_count(scanner)
    scanner.word(_FIRST)
    return [each.name for each in members if each.standing][: count or 0] or None


def _several(scanner: Scanner) -> list[str] | None:
    """Or `the zombies all`, whatever their groups are called. The verb may be what says `all`."""
    start, said = scanner.position, any(words.EVERY.within(scanner.folded[: scanner.start]))
    if some := _part_of_a_group(scanner):
        return some
    scanner.position, scanner.guessed = start, said
    if not (scanner.word(words.ZOMBIE) and (scanner.word(words.EVERY) or said)):
        return None
    return [each.name for each in scanner.scene.table.deadreign.cast() if each.zombie and each.standing] or None


SEVERAL = Option(None, _several, slot=Sheet)
SOME = (Option(vocabulary.VS, _several, slot=Sheet), SEVERAL)
BLEEDING = Option(None, values.one_of({words.BLEED: True}))
TARGET = Option(vocabulary.VS, or_vehicle(all_of(names.patient)), actors.SOME_NAME, repeats=True, slot=Sheet)
PLAIN_TARGET = Option(None, or_vehicle(unnumbered(all_of(names.patient))), repeats=True, slot=Sheet)
ON_ONESELF = (
    Option(vocabulary.VS, values.one_of({words.ME: True}), Term("deadreign", "me"), slot=Sheet),
    flag(words.ME, slot=Sheet),
)
ON_EVERYONE = (EVERY_ENEMY, flag(vocabulary.ALL, slot=Sheet))
"""Here that is the players' characters."""
WHOM: tuple[Option[Any], ...] = (TARGET, PLAIN_TARGET, *SOME, *BARE_TARGETS, *ON_ONESELF, *ON_EVERYONE)
SUFFERED = (words.OUCH, words.BITTEN)


def on_oneself(args: Args) -> bool:
    return args.words in SUFFERED or any(each in args for each in ON_ONESELF)


def _everyone(scene: Scene, args: Args) -> list[Sheet]:
    """The players' characters, or in `all zombies` the zombies. A word that is as much said of foes is asked about."""
    state, given = scene.table.deadreign, next(each for each in args.given if each.option in ON_EVERYONE)
    foes = [each for each in state.cast() if each.standing]
    if any(each in args for each in ZOMBIES):
        if zombies := [each for each in foes if each.zombie]:
            return zombies
        raise Complaint(Kind.NOT_FOUND, "Nobody is standing on the other side.")
    if foes and (word := words.EVERY.pattern.search(args.scanner.folded, given.opening, given.end)):
        raise names.ambiguous(args.scanner, *word.span(), [*state.foes(), scene.t.word(vocabulary.ALL)])
    return state.present()


def ask_about_other_zombies(scene: Scene, args: Args, option: Option[str]) -> None:
    """`all the zombies` may find one group by its name, while zombies of other names stand too."""
    scanner, state = args.scanner, scene.table.deadreign
    zombies = [each for each in state.cast() if each.zombie and each.standing]
    for given in (each for each in args.given if each.option is option and any(words.EVERY.within(scanner.folded))):
        typed = words.EVERY.pattern.sub("", scanner.folded[given.start : given.end]).strip()
        units = list(dict.fromkeys(each.group or each.name for each in zombies))
        if words.ZOMBIE.pattern.fullmatch(typed) and given.value in units and units[1:]:
            readings = {", ".join(units): units, given.value: [given.value]}
            lines = {label: " ".join(f'"{name}"' for name in meant) for label, meant in readings.items()}
            raise ask(N_("Which zombies?"), (instead(args, given, label, text) for label, text in lines.items()))


def victims(scene: Scene, args: Args) -> list[Sheet]:
    """Of a group or of `all`, those who can still be hurt."""
    state = scene.table.deadreign
    ask_about_other_zombies(scene, args, PLAIN_TARGET)
    listed = [state.named(name) for option in (TARGET, PLAIN_TARGET) for name in args.all(option)]
    listed += ([state.get(name) for name in some] for option in SOME for some in args.all(option))
    if any(each in args for each in ON_EVERYONE):
        listed.append(_everyone(scene, args))
    if on_oneself(args) and not (listed and args.words in SUFFERED):
        listed.append([*filter(None, [state.active_of(scene.sender)])])
    if not (listed or args.reference or bare_target(args)):
        return zombies_by_name(scene, args)
    if not all(listed):
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if listed and bare_target(args):
        raise Complaint(Kind.SYNTAX, "Two of these options contradict each other.\nLeave one of them out.")
    alive = ([each for each in sheets if each.has_points and not each.now.dead] or sheets[:1] for sheets in listed)
    return list({each.name: each for sheets in alive for each in sheets}.values())


def ask_about_bleeding(scene: Scene, args: Args, sheets: list[Sheet]) -> None:
    """A wound that also bleeds is two commands, which one button sends."""
    if given := next((each for each in args.given if each.option is BLEEDING), None):
        wound = args.scanner.retyped(given.opening, given.end, "")
        both = [wound, *(scene.t.command(words.BLEED, names.quoted(each.name)) for each in sheets[:MOST_READINGS])]
        raise ask(N_("The wound, and then the bleeding?"), [Button(scene.t.say("Yes, both"), "\n".join(both))])
