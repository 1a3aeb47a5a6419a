"""A new name, which needs no quotes: it is the words before the first thing that reads as something else."""

import re
from collections.abc import Callable
from functools import cache

from bots.chat.model.reply import Line
from bots.chat.parse import names
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.parse.small_words import LINKS, small_word_end
from bots.chat.text.folding import THAI, clean
from bots.chat.text.layout import faint
from bots.chat.text.politeness import PARTICLES, filler_end
from bots.chat.text.words import Words, pattern_of
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.free_text import runs_on
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import Fields
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.bounds import MAX_NAME
from engine.errors import LimitError
from engine.roster import RosterReason

MAKING = Words("word that asks for a character, and names none", "new, another, random, make, create, for me, my")
NOUNS = Words("word for a player's character, which names none", "character, char, hero, survivor, sheet, pc")
PLACEHOLDER = Words("the name in a template", "Name")
IS = Words("word that says what somebody is, and so ends a name", "is a, is an")
_CALLED = Words("word before a character's name", "named, called")
_LATER_WORD = re.compile(rf" (?=[^\W\d_]|[{THAI}])")
_AFTER_A_COMMA = re.compile(r", (?=[^\W\d_])")
_A_LABEL = re.compile(r"[^ :]+: ")
_WORD_ENDS = re.compile(r"[,:]* ?")
_MOST_FIELDS_RUN_TOGETHER = 4


def own_name(scene: Scene) -> str:
    """The sender's own, for a character who was given none."""
    return as_name(clean(scene.name))[:MAX_NAME].strip() or scene.t.say("Someone")


def how_to_rename(scene: Scene) -> Line:
    return faint(scene.t.say("The character has your name. To change it: /rename and the new one."))


def inside_thai(scanner: Scanner, position: int) -> bool:
    return runs_on(scanner.folded, position)


@cache
def _idle(*, hero: bool) -> re.Pattern[str]:
    words = (MAKING, PARTICLES, LINKS, *((NOUNS, PLACEHOLDER) if hero else ()))
    return pattern_of(spelling for each in words for spelling in each.languages)


def skip_idle_words(scanner: Scanner, *, hero: bool = True) -> None:
    """Step over `a new character named`. A Thai word must be made of nothing else, and `An` may be a name."""
    text, start = scanner.folded, scanner.position
    while found := _idle(hero=hero).match(text, scanner.position):
        if LINKS.end(text, found.start()) == found.end() and scanner.typed[found.start()].isupper():
            break
        scanner.position = found.end()
        later = found.start() > scanner.start + 1 or inside_thai(scanner, found.start())
        introduces = later and PLACEHOLDER.end(text, found.start())  # Thai runs the name on.
        if introduces or not inside_thai(scanner, found.end()):
            if text[found.end() :][:1] not in " ,:" and not introduces:
                break
            scanner.match(_WORD_ENDS)
            start = scanner.position
    scanner.position = start
    if hero and (end := _CALLED.end(text, start)) and text[end:].strip():
        scanner.position = end
        scanner.skip_space()


def words_until(scanner: Scanner, stops: Callable[[int], bool], *, most: int = MOST_WORDS_IN_A_NAME) -> str | None:
    """A quoted phrase, or the words before the first position at which it `stops`, less any small ones at the end."""
    start, name = scanner.position, names.new_name(scanner)
    end = scanner.position
    if name is None or name != scanner.typed[start:end]:
        return name
    for _ in range(most - 1):
        if not _LATER_WORD.match(scanner.lines, scanner.position) or stops(at := scanner.position + 1):
            break
        if IS.end(scanner.folded, at):
            break
        scanner.position = at
        if (word := names.new_name(scanner)) is None:
            break
        if scanner.position not in (small_word_end(scanner.folded, at), _polite_end(scanner, at)):
            end, name = scanner.position, scanner.typed[start:at] + word
        if word != scanner.typed[at : scanner.position]:
            break
    scanner.position = end
    return _short(name)


def _polite_end(scanner: Scanner, position: int) -> int:
    while end := filler_end(scanner.folded, position) or LINKS.end(scanner.folded, position):
        position = end
    return position


def with_its_kind(scanner: Scanner, name: str, stops: Callable[[int], bool]) -> str:
    """One word after a comma is part of a foe's name: `Orc, Chieftain`."""
    end = scanner.position
    if scanner.typed[end - 1] not in QUOTES and _AFTER_A_COMMA.match(scanner.lines, end) and not stops(end + 2):
        scanner.position = end + 2
        if (kind := words_until(scanner, stops)) and " " not in kind:
            return _short(f"{name}, {kind}")
    scanner.position = end
    return name


def _short(name: str) -> str:
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    return name


def field_at(scanner: Scanner, fields: Fields, position: int) -> bool:
    """A field reads here, or its word stands here whole. One that only starts a Thai word is none, unless more do."""
    probe, starts = Scanner(scanner.scene, scanner.typed, position), {position}
    probe.probes = True
    for _ in range(_MOST_FIELDS_RUN_TOGETHER):
        starts = {end for start in starts for end in _field_ends(probe, fields, start)}
        if any(not inside_thai(probe, end) or _polite_end(probe, end) > end for end in starts):
            return True
    return bool(starts)


def _field_ends(probe: Scanner, fields: Fields, start: int) -> list[int]:
    probe.position = start
    given = fields.read(probe)
    return [given.end] if given else [end for words in fields.words if (end := words.end(probe.folded, start))]


def phrase(scanner: Scanner, fields: Fields) -> str | None:
    """The name of something on a sheet, up to the next field or label."""
    return words_until(
        scanner, lambda at: scanner.probes or field_at(scanner, fields, at) or bool(_A_LABEL.match(scanner.typed, at))
    )


def _hero_name(scanner: Scanner) -> str | None:
    start, scene = scanner.position, scanner.scene
    after_an_edit = scanner.typed[scanner.start : start].strip() and scene.state.active_of(scene.sender)
    if after_an_edit or scanner.typed[start] == "(":
        return None
    skip_idle_words(scanner)
    if scanner.position == len(scanner.typed) or scanner.reach(scanner.position) > scanner.position > start:
        return ""
    name = words_until(scanner, lambda position: scanner.reach(position) == len(scanner.typed))
    return name and names.existing(name, names.roster_names(scanner.scene))


HERO_NAME = Option(None, _hero_name, SOME_NAME, fallback=True)
"""For `/create`. Words that name nobody, such as `a new character`, give the empty name."""
