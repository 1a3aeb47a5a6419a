"""What the names on a sheet stand for, in every language. The engine asks this through its lexicon."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from bots.chat.games.savage import words
from bots.chat.games.savage.content_words import EDGES, POWERS
from bots.chat.games.savage.hindrance_words import ARCANE_BACKGROUND, BACKGROUNDS, HINDRANCES, MAJOR
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.words import Words, key_of, pattern_of
from bots.chat.toolkit.sheets.arming import BLADES, BOWS, CLUBS, GUNS, kind_by_name
from engine.savage import Edge, hindrances
from engine.savage.lexicon import LEXICON, Guard

_REMEMBERED = 4096
_REMARK = re.compile(r"[(\[:]| [-–—] ")
_WITH_BRACKETS = re.compile(r"[^(),]{1,40}\([^()]{1,40}\)")
_PHOBIA = Words("savage hindrance", "Phobia")
_SHIELD = Words("a thing that is a shield", "shield, buckler")
_NO_GUARD = Words(
    "things that are no body armour, whatever their bonus",
    "helm, helmet, bracers, greaves, kit, tools, toolkit, lockpicks, lockpick, potion, scroll, scope, binoculars, "
    "book, generator, arrows, bullets",
)
_WEAPONS = dict.fromkeys((BLADES, CLUBS, GUNS, BOWS), True)
_SHIELDS = {
    Words("size of a shield", "medium"): Guard(parry=2, cover=2),
    Words("size of a shield", "large, tower"): Guard(parry=2, cover=4),
}
_SMALL_SHIELD = Guard(parry=1)
_COVER = Words("a shield's cover", "cover")
_PLUS = re.compile(r"\+ ?([0-9]{1,2})(?![0-9]|[^\W\d][0-9])")
_MINUS = re.compile(r"(?<![0-9])- ?([2468])(?![0-9])")
_BONUS_ALONE = re.compile(r"(?:[(\[] ?| )\+ ?([0-9]{1,2}) ?(?:$|[,;)\]])")


def _by_key(known: Mapping[str, Words]) -> dict[str, str]:
    return {key: id for id, each in known.items() for key in each.keys}


@cache
def _keys() -> tuple[dict[str, str], dict[str, str]]:
    backgrounds = {first + key: id for first in ARCANE_BACKGROUND.keys for key, id in _by_key(BACKGROUNDS).items()}
    return _by_key({**HINDRANCES, Edge.MINOR_PHOBIA: _PHOBIA}) | backgrounds | _by_key(EDGES), _by_key(POWERS)


def _has(folded: str, word: Words) -> bool:
    return re.search(rf"(?<![{LETTER}])(?:{word.pattern.pattern})", folded) is not None


def is_known(name: str) -> bool:
    return any(edge(name) in each for each in (EDGES, HINDRANCES, BACKGROUNDS))


@lru_cache(maxsize=_REMEMBERED)
def edge(name: str) -> str:
    """`Sweep`, `Vow (Major: the weak)` or `Arcane Background (Magic)` as its id; any other name as it is."""
    known, (first, *remark) = _keys()[0], _REMARK.split(name, maxsplit=1)
    if name in EDGES or name in HINDRANCES or name in BACKGROUNDS:
        return name
    if whole := known.get(key_of(name)) or known.get(key_of(first + "".join(remark).strip(")]"))):
        return whole
    id = known.get(key_of(first), name)
    return hindrances.MAJOR.get(id, id) if remark and _has(fold(remark[0]), MAJOR) else id


@lru_cache(maxsize=_REMEMBERED)
def power(name: str) -> str:
    """`Fly` or `Fly (self only)` as its id; any other name as it is."""
    return name if name in POWERS else _keys()[1].get(key_of(_REMARK.split(name)[0]), name)


def _figure(folded: str, word: Words) -> int | None:
    """That of `armor 2`, `armor +2` or `+2 armor`."""
    said = word.pattern.pattern
    found = re.search(rf"(?:{said})[ :=]*[-+]? ?([0-9]{{1,2}})(?![0-9])|[-+] ?([0-9]{{1,2}}) [^,;]*?(?:{said})", folded)
    return found and int(found[1] or found[2])


@lru_cache(maxsize=_REMEMBERED)
def guard(thing: str) -> Guard:
    """`chain mail (+3)` is armour. `medium shield` goes by its size, unless it says more: `(+2 parry, cover -2)`."""
    folded = fold(thing)
    if _has(folded, _NO_GUARD):
        return Guard()
    if _has(folded, _SHIELD):
        usual = next((each for size, each in _SHIELDS.items() if _has(folded, size)), _SMALL_SHIELD)
        armor, plus, minus = _figure(folded, words.ARMOR), _PLUS.search(folded), _MINUS.search(folded)
        parry = _figure(folded, words.PARRY) or (int(plus[1]) if plus and not armor else usual.parry)
        return Guard(parry=parry, cover=_figure(folded, _COVER) or (int(minus[1]) if minus else usual.cover))
    if "+" not in folded and "(" not in folded:
        return Guard()
    alone = None if kind_by_name(_REMARK.split(thing)[0], _WEAPONS) else _BONUS_ALONE.search(folded)
    return Guard(armor=int(alone[1]) if alone else _figure(folded, words.ARMOR) or 0)


@lru_cache(maxsize=_REMEMBERED)
def key(name: str) -> str:
    return key_of(_REMARK.split(name)[0]) or name


def with_its_remark(scanner: Scanner) -> str | None:
    """The id of `Arcane Background (Magic)` or `Phobia (snakes)`, as a book has them."""
    found = _WITH_BRACKETS.match(scanner.typed, scanner.position)
    if found is None or (id := edge(found[0])) == found[0]:
        return None
    scanner.position = found.end()
    return id


def reader_of(known: Mapping[str, Words]) -> Reader[str]:
    """A reader for the id of the longest of many names, with one pattern for them all."""
    prepared = cache(lambda: (pattern_of(each for words in known.values() for each in words.languages), _by_key(known)))

    def read(scanner: Scanner) -> str | None:
        pattern, ids = prepared()
        found = scanner.match(pattern)
        return found and ids[key_of(found[0])]

    return read


LEXICON.edge, LEXICON.power, LEXICON.key, LEXICON.guard = edge, power, key, guard
