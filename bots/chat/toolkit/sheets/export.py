"""A roster as the commands that rebuild it."""

from collections import defaultdict
from collections.abc import Iterator

from bots.chat.model.reply import units
from bots.chat.parse.names import quoted
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.campaign import PARTY
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.enlisting import ALLY
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.stocking import GEAR_WORDS
from bots.chat.toolkit.vocabulary import NOTE
from engine.packing import written_names
from engine.roster import C

LONGEST_COMMAND = 3000


def exported(kit: SheetKit[C], scene: Scene) -> list[str]:
    """A group is written once, from its first member, with further lines for each member who differs.

    The scene is at a table that holds only what may be exported.
    """
    t, lines = scene.t, list[str]()
    sheets, names = scene.state.characters, written_names(scene.state)

    blank_npc, blank_hero = (kit.fields.values_on(each("")) for each in (kit.blank_npc, kit.blank_hero))
    blank_weapon, written = kit.weapons.fields.values_on(kit.weapons.blank), dict[str, list[str]]()
    groups = defaultdict[str | None, list[C]](list)
    for each in sheets:
        groups[each.group].append(each)

    def fields(sheet: C) -> list[str]:
        if sheet.name not in written:
            written[sheet.name] = kit.fields.written_over(t, sheet, blank_npc if sheet.owner is None else blank_hero)
        return written[sheet.name]

    def stated(words: Words, name: str, sheet: C, extra: str | Words | None = None) -> Iterator[str]:
        for parts in _batches(fields(sheet)):
            yield t.command(words, quoted(name), extra, *parts)

    def carried(name: str, sheet: C) -> Iterator[str]:
        for weapon in kit.weapons.carried(sheet):
            parts = kit.weapons.fields.written_over(t, weapon, blank_weapon)
            yield t.command(vocabulary.WEAPON, f'"{weapon.name}"', *parts, vocabulary.AS, quoted(name))
        yield from _gear(t, sheet.gear, vocabulary.AS, quoted(name))
        yield from (t.command(NOTE, vocabulary.AS, f'"{name}": {note}') for note in sheet.notes)

    for each in sheets:
        members = groups[each.group] if each.group else []
        words = ALLY if each.ally else vocabulary.NPC if each.owner is None else vocabulary.CHAR
        if not members:
            extra = vocabulary.FREE if words is vocabulary.CHAR else None
            lines += (*stated(words, each.name, each, extra), *carried(each.name, each))
        elif each is members[0] and each.group:
            alike = all(_things(kit, member) == _things(kit, each) for member in members)
            lines += stated(words, each.group, each, f"x{len(members)}")
            lines += carried(each.group, each) if alike else ()
            for member in members:
                lines += stated(words, names[member.name], member) if fields(member) != fields(each) else ()
                lines += () if alike else carried(names[member.name], member)
    return [*lines, *_gear(t, scene.state.stock, PARTY)]


def _things(kit: SheetKit[C], sheet: C) -> object:
    return list(kit.weapons.carried(sheet)), list(sheet.gear.items()), sheet.notes


def _gear(t: Translator, gear: dict[str, int], *whose: str | Words) -> list[str]:
    things = [f'"{name}" {count}' for name, count in gear.items()]
    return [t.command(GEAR_WORDS, *parts, *whose) for parts in _batches(things) if parts]


def _batches(parts: list[str]) -> list[list[str]]:
    """A very full sheet takes more than one command."""
    batches, length = [list[str]()], 0
    for part in parts:
        if (length := length + units(part) + 1) > LONGEST_COMMAND:
            batches, length = [*batches, []], units(part)
        batches[-1].append(part)
    return batches
