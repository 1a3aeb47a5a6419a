"""A weapon among a sheet's fields, on the same line: `/npc Bandit hp 20 pistol 3d6`."""

import re
from typing import Any, NamedTuple

from bots.chat.parse import names
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_things import as_name, detail
from engine.bounds import MAX_NAME

ARMED = Words("word before a weapon's name", "weapon, armed with, wields, wielding, has, with a")
_A_RATING = re.compile(r" ?(1?)[dk](?:4|6|8|10|12)(?: ?[-+] ?[0-9])?")


_BONUS = re.compile(r"[-+][0-9]")


class SideArm(NamedTuple):
    name: str
    changes: Changes


def read(scanner: Scanner, kit: SheetKit[Any], most_words: int = MOST_WORDS_IN_A_NAME) -> SideArm | None:
    """A name, and figures with its damage among them. `swimming d8` is a skill, and `club 1d6` is not."""
    if (end := ARMED.end(scanner.folded, scanner.position)) and scanner.folded.startswith(" ", end):
        start, scanner.position = scanner.position, end + 1
        if arm := read(scanner, kit, most_words):
            return arm
        scanner.position = start
    start, skill = scanner.position, kit.fields.read_loosely(scanner)
    if (name := names.new_name(scanner)) is None or key_of(name) in kit.field_words:
        return None
    for _ in range(1 if scanner.typed[start] in QUOTES else most_words):
        end = scanner.position
        if "damage" in (changes := _figures(scanner, kit)):
            rated = _A_RATING.fullmatch(scanner.latin, end, scanner.position)
            is_a_skill = rated and (skill or not rated[1]) and not (rated[1] and kinds_of(name))
            is_a_skill = is_a_skill or (key_of(name) in kit.label_keys and not kinds_of(name))
            return None if is_a_skill or len(name) > MAX_NAME else SideArm(name, changes)
        scanner.position = end + 1
        if not scanner.lines.startswith(" ", end) or kit.fields.read(scanner):
            return None
        if not (word := scanner.run()) or _BONUS.match(fold(word)):
            return None
        name = as_name(scanner.typed[start : scanner.position])
    return None


def _figures(scanner: Scanner, kit: SheetKit[Any]) -> Changes:
    """Up to the first that reads as the sheet's own, as `parry 5` and `shooting d8` do."""
    changes, fields, end = Changes(), kit.weapons.fields, scanner.position
    while True:
        scanner.skip_space()
        given, rival = detail(scanner, fields), kit.fields.read(scanner)
        if given is None or (rival and rival.end >= given.end) or changes.keys() & fields.changes_of(given).keys():
            scanner.position = end
            return changes
        changes |= fields.changes_of(given)
        end = scanner.position = given.end
