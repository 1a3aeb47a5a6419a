"""What a paste kept only as notes: the entries that hold a figure are listed, and the prose is counted."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bots.chat.model.reply import Button, Line, clip
from bots.chat.parse.names import quoted
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, plain, strong
from bots.chat.text.translator import Term, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.paste import DIGIT
from bots.chat.toolkit.sheets.pasted_names import WORD_START
from bots.chat.toolkit.sheets.pasted_things import DIE, detail
from engine.roster import Character

ROOM = 1800
"""Characters, for the whole list."""
SHORT_ENTRY = 80
LONGEST_TITLE = 20
MOST_TITLES = 5
_FAR_FROM_A_FIGURE = re.compile(r"(?<=\D{25}) \D{30,} (?=\D{10})")


def lines(t: Translator, entries: Sequence[str]) -> Iterator[Line]:
    """A long entry loses its long stretches with no figure."""
    if entries:
        yield strong(t.say("Not applied:"))
    room = ROOM
    for place, entry in enumerate(entries):
        if room <= 0:
            yield t.line("…and {count} more", count=len(entries) - place)
            return
        text = clip(_FAR_FROM_A_FIGURE.sub(" … ", entry) if len(entry) > SHORT_ENTRY else entry, room + SHORT_ENTRY)
        room -= len(text)
        yield plain(f"✎ {text}")


def prose(t: Translator, notes: Sequence[str]) -> str:
    """Their count, and how the first few start."""
    titles = [clip(each.partition(":")[0].rstrip("."), LONGEST_TITLE) for each in notes]
    kept = t.plural("{n} line of text is kept as a note", "{n} lines of text are kept as notes", len(notes))
    return f"✎ {kept}: {dotted(*titles[:MOST_TITLES])}".removesuffix(": ") if notes else ""


def reading(
    scene: Scene, kit: SheetKit[Any], sheets: Sequence[Character], applied: Changes, entry: str
) -> Button | None:
    """The command that would apply the entry's first figure that reads: as a field, or else as a weapon's damage."""
    t, scanner, sheet = scene.t, Scanner(scene, entry[: 2 * SHORT_ENTRY]), sheets[0]
    whose = quoted(sheet.group if sheets[1:] and sheet.group else sheet.name)
    places = [found.start() for found in WORD_START.finditer(scanner.folded)]
    for scanner.position in places:
        given = kit.fields.read(scanner)
        labelled = given and (given.option.words or kit.is_labelled(scanner.folded, given.opening))
        if given and kit.fields.changes_of(given).items() <= applied.items():
            continue
        if given and labelled and DIGIT.search(text := scanner.typed[given.opening : given.end]):
            return scene.button(
                text, vocabulary.CHAR if sheet.owner and not sheet.group else vocabulary.NPC, whose, text
            )
    for scanner.position in places:
        given = detail(scanner, kit.weapons.fields)
        if given and DIE.search(scanner.latin, given.start, given.end):
            name, dice = t.say(Term("a weapon that has no name", "Attack")), scanner.typed[given.start : given.end]
            return scene.button(f"+ {name} {dice}", vocabulary.WEAPON, f'"{name}"', dice, vocabulary.AS, whose)
    return None
