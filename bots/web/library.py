"""The library as the GM's screen lists it. Each kind of entry is written and deleted by its own command."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from bots.chat.campaign.draws import row_numbers
from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import Button
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.campaign import PARTY, library_of
from bots.chat.toolkit.scene import Scene
from bots.web.asked import one_line
from engine.campaign.library import KINDS


@dataclass(frozen=True, slots=True)
class Sort:
    title: Term
    command: str
    """The English word of the command that keeps it."""
    sample: Term | None = None
    """What follows a new entry's name. With None, entries are added in another way."""
    lead: Words | None = None
    deletes: str = ""
    """The command that deletes one, if that is not the same with `off`."""
    contents: Callable[[Any], list[str]] = lambda entry: []


_SORTS = {
    "table": Sort(
        Term("page", "Dice tables"),
        "table",
        Term("page", "1-3 nothing, 4-5 1d6 cans, 6 rope"),
        contents=lambda table: [f"{row_numbers(row)} {row.text}" for row in table.rows],
    ),
    "roll": Sort(Term("page", "Shared rolls"), "save", Term("page", "1d12+2"), PARTY, "unsave", lambda roll: [roll]),
    "edge": Sort(Term("page", "Edges"), "edge", Term("page", "+2 survival")),
    "power": Sort(Term("page", "Powers"), "power", Term("page", "cost 2 damage 2d6")),
    "foe": Sort(Term("page", "Bestiary"), "bestiary"),
}
"""By the last part of a kind's id."""


class Item(NamedTuple):
    name: str
    contents: list[str]
    reveal: Button | None
    """Only while it is secret."""
    delete: Button


class Shelf(NamedTuple):
    id: str
    sort: Sort
    items: list[Item]


def _words(english: str) -> Words:
    request = REGISTRY.by_word(english)
    assert request, english
    return request.words


def sort_of(id: str) -> Sort:
    return _SORTS[id.rpartition(".")[2]]


def _sorts(scene: Scene) -> dict[str, Sort]:
    """Of every game, and of this one."""
    return {id: sort_of(id) for id in KINDS if id.rpartition(".")[0] in ("", scene.game_id)}


def shelves(scene: Scene) -> list[Shelf]:
    library, t = library_of(scene), scene.t

    def item(id: str, sort: Sort, name: str) -> Item:
        quoted, secret = f'"{name}"', library.is_secret(KINDS[id], name)
        reveal = scene.button(t.say(Term("page", "Reveal")), vocabulary.REVEAL, quoted) if secret else None
        words, off = _words(sort.deletes or sort.command), None if sort.deletes else vocabulary.OFF
        delete = scene.button(t.say(Term("page", "Remove")), words, sort.lead, quoted, off)
        return Item(name, sort.contents(library.find(KINDS[id], name)), reveal, delete)

    return [
        Shelf(id, sort, [item(id, sort, name) for name in library.names(KINDS[id])])
        for id, sort in _sorts(scene).items()
    ]


def adding(scene: Scene, id: str, name: str, body: str) -> str:
    """The command that adds an entry. Empty when there is nothing to add."""
    sort, name = _sorts(scene).get(id), name.strip('"')
    if sort is None or sort.sample is None or not (name and body.strip()):
        return ""
    words = _words(sort.command)
    if REGISTRY.pick(words, REGISTRY.games[scene.game_id])[0].takes_block:
        return f'{scene.t.command(words, sort.lead)} "{name}"\n{body.strip()}'
    return scene.t.command(words, sort.lead, f'"{name}"' if " " in name else name, one_line(body))
