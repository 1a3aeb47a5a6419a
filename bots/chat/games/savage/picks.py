"""What `/create` and `/advance` choose among: Edges, Hindrances and powers, as options and as pages of buttons."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple, TypeVar

from bots.chat.games.savage import fields, meanings
from bots.chat.games.savage.content_words import EDGES, POWERS, RANKS, REPEATED, name_of
from bots.chat.games.savage.hindrance_words import ARCANE_BACKGROUND, BACKGROUNDS, HINDRANCES
from bots.chat.games.savage.power_names import read_power
from bots.chat.model.reply import Button, Line
from bots.chat.parse import names, values
from bots.chat.parse.options import BEFORE_VALUE, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND
from bots.chat.text.layout import plain
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.fields import OFF
from bots.chat.toolkit.sheets.new_names import words_until
from engine.campaign.library import Library
from engine.savage import Edge, Sheet, gains, hindrances
from engine.savage.backgrounds import gift_of
from engine.savage.edges import ABILITIES, IMPROVED
from engine.savage.own_content import OWN_EDGES, OWN_POWERS
from engine.savage.powers import WITH_EFFECTS

T = TypeVar("T")

PAGE_SIZE = 10
_COMMA = re.compile(" ?,")
GIFTS_PAGE = Words("savage step of making a hero", "arcane backgrounds")
EDGES_PAGE = Words("savage step of making a hero", "edge")
POWERS_PAGE = Words("savage step of making a hero", "powers")
SKILLS_PAGE = Words("savage step of making a hero", "skills")
ATTRIBUTES_PAGE = Words("savage step of making a hero", "attributes")
HINDRANCES_PAGE = Words("savage step of making a hero", "hindrances")
PAGE_NUMBER = Option(None, values.number)
_FIRST_EDGES = (
    *(Edge.ALERTNESS, Edge.AMBIDEXTROUS, Edge.ATTRACTIVE, Edge.BRAVE, Edge.BRAWNY),
    *(Edge.ELAN, Edge.HEALER, Edge.LUCK, Edge.NERVES_OF_STEEL, Edge.QUICK),
)
_BELOW = {better: plain for plain, better in IMPROVED.items()}
_KNOWN = EDGES | HINDRANCES | REPEATED
known_name = meanings.reader_of(_KNOWN)


class Sort(Enum):
    EDGE = auto()
    HINDRANCE = auto()
    POWER = auto()


class Pick(NamedTuple):
    """An id or a name. Unless it is `on`, it is given back."""

    sort: Sort
    id: str
    on: bool = True

    def label(self, t: Translator) -> str:
        if not self.on:
            return f"− {name_of(t, self.id)}"
        return t.word(BACKGROUNDS[self.id]).capitalize() if self.id in BACKGROUNDS else name_of(t, self.id)

    def typed(self) -> tuple[str | Words | None, ...]:
        """As `PICK` reads it."""
        off = None if self.on else OFF
        if self.id in BACKGROUNDS:
            return ARCANE_BACKGROUND, BACKGROUNDS[self.id], off
        return _WORDS[self.sort], (POWERS if self.sort is Sort.POWER else _KNOWN).get(self.id, f'"{self.id}"'), off


_WORDS = {Sort.EDGE: fields.EDGE, Sort.HINDRANCE: fields.HINDRANCE, Sort.POWER: fields.POWER}
_sort = values.one_of({word: sort for sort, word in _WORDS.items()})


def _any_name(scanner: Scanner) -> str | None:
    """The longer of a name that the game knows and the words up to the next option."""
    if remarked := meanings.with_its_remark(scanner):
        return remarked
    start, known = scanner.position, known_name(scanner)
    end, scanner.position = scanner.position, start
    name = words_until(scanner, lambda at: scanner.reach(at) > at or OFF.end(scanner.folded, at) is not None)
    if known and end >= scanner.position:
        scanner.position, scanner.coined = end, False
        return known
    if name is None:
        return None
    if (meant := meanings.edge(name)) in _KNOWN or meant in BACKGROUNDS:
        return meant
    return names.existing(name, Library(scanner.scene.table.campaign).names(OWN_EDGES))


def _pick(scanner: Scanner) -> Pick | None:
    if scanner.word(ARCANE_BACKGROUND):
        scanner.match(BEFORE_VALUE)
        sort, id = Sort.EDGE, fields.background(scanner)
    elif found := _sort(scanner):
        scanner.match(BEFORE_VALUE)
        if scanner.word(vocabulary.AS):
            return None
        sort, id = found, (read_power if found is Sort.POWER else _any_name)(scanner)
    else:
        return None
    return None if id is None else Pick(sort, id, not scanner.word(OFF))


def _picks(scanner: Scanner) -> list[Pick] | None:
    """One, and after commas more of its sort that the game knows."""
    if (first := _pick(scanner)) is None:
        return None
    found, end = [first], scanner.position
    while scanner.match(_COMMA) or scanner.word(AND):
        scanner.skip_space()
        id = (
            fields.known_power(scanner)
            if first.sort is Sort.POWER
            else meanings.with_its_remark(scanner) or known_name(scanner)
        )
        if id is None:
            break
        found.append(first._replace(id=id))
        end = scanner.position
    scanner.position = end
    return found


PICK = Option(None, _pick, Term("placeholder in help", "edge NAME"))
PICKS = Option(None, _picks, PICK.sample, repeats=True)


def _by_name(t: Translator, ids: Iterable[str]) -> list[str]:
    return sorted(ids, key=lambda id: name_of(t, id).casefold())


def edges(scene: Scene, sheet: Sheet) -> list[Pick]:
    """Those that it could take: a caster's and the table's own first, and a next level only after the one below."""
    own = [each for each in Library(scene.table.campaign).names(OWN_EDGES) if not hindrances.worth(each)]
    usual = [each for each in EDGES if each not in ABILITIES and not hindrances.worth(each)]
    better = [each for each in usual if each in _BELOW and gains.has(sheet, _BELOW[Edge(each)])]
    rest = _by_name(scene.t, (each for each in usual if each not in _BELOW))
    ids = dict.fromkeys([*(REPEATED if sheet.power_points else ()), *own, *better, *_FIRST_EDGES, *rest])
    return [Pick(Sort.EDGE, id) for id in ids if not (gains.has(sheet, id) or gains.clashes(sheet, id))]


def rank_notes(t: Translator, sheet: Sheet, before: Sheet | None = None) -> tuple[Line, ...]:
    """For each Edge above the hero's Rank, but those that it had `before`."""
    early = {id: rank for id, rank in gains.above_rank(sheet).items() if not (before and gains.has(before, id))}
    text = N_("By the book, {edge} needs the Rank of {rank}. It is the GM's call.")
    return tuple(plain(t.say(text, edge=name_of(t, id), rank=RANKS[rank])) for id, rank in early.items())


def backgrounds(sheet: Sheet) -> list[Pick]:
    return [] if gift_of(sheet.edges) else [Pick(Sort.EDGE, id) for id in BACKGROUNDS]


def flaws(scene: Scene, sheet: Sheet, worth: int) -> list[Pick]:
    """The Hindrances of that weight that it could take."""
    ids = (id for id, each in hindrances.WORTH.items() if each == worth)
    free = (id for id in ids if not (gains.has(sheet, id) or gains.clashes(sheet, id)))
    return [Pick(Sort.HINDRANCE, id) for id in _by_name(scene.t, free)]


def powers(scene: Scene, sheet: Sheet) -> list[Pick]:
    """The table's own come first, and then those that have an effect built in."""
    had = set(sheet.known_powers)
    ids = dict.fromkeys([*Library(scene.table.campaign).names(OWN_POWERS), *WITH_EFFECTS, *_by_name(scene.t, POWERS)])
    return [Pick(Sort.POWER, id) for id in ids if id not in had]


def page_of(items: Sequence[T], number: int) -> tuple[Sequence[T], int, int]:
    """That page's items, with its number and how many there are. A number past the end starts again."""
    count = max(ceil(len(items) / PAGE_SIZE), 1)
    number = number if 1 <= number <= count else 1
    return items[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, count


def turning(scene: Scene, number: int, count: int, command: Words, *parts: str | Words | None) -> Button | None:
    """To the next page, and from the last to the first."""
    label = scene.t.say("More… {number}/{count}", number=number, count=count)
    return scene.button(label, command, *parts, number % count + 1) if count > 1 else None
