"""The characters that come with a game, which are pasted like anyone's."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Generic

from bots.chat.parse import names
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.folding import clean
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.drafts import Draft
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasting import read_blocks
from engine.roster import C
from locales import FOLDER, LANGUAGES, SOURCE_LANGUAGE

HEROES, FOES = "heroes", "foes"


@dataclass(frozen=True, slots=True)
class Ready:
    name: str
    about: str
    text: str
    pack: int
    """How many usually come together."""


@cache
def shelf(game: str, kind: str, language: str) -> tuple[Ready, ...]:
    """A file holds blocks with blank lines between. Each opens with its name, and closes with `> what it is`."""
    path = FOLDER / language / "ready" / f"{game}-{kind}.txt"
    if not path.exists():
        return () if language == SOURCE_LANGUAGE else shelf(game, kind, SOURCE_LANGUAGE)
    found = []
    for block in map(clean, path.read_text("utf-8").split("\n\n")):
        name, _, pack = block.partition("\n")[0].partition(" (")[0].partition(" ×")
        text, _, about = block.rpartition("\n> ")
        found.append(Ready(name, about, text, int(pack or 1)))
    return tuple(found)


class Shelf(Generic[C]):
    """One game's heroes, or its foes. Each has the same place in every language."""

    def __init__(self, kit: SheetKit[C], game: str, kind: str) -> None:
        self._kit, self._game, self._kind = kit, game, kind

    def of(self, scene: Surroundings) -> tuple[Ready, ...]:
        return shelf(self._game, self._kind, scene.t.language)

    @cached_property
    def _places(self) -> dict[str, int]:
        shelves = (shelf(self._game, self._kind, language) for language in LANGUAGES)
        return {each.name: place for listed in shelves for place, each in enumerate(listed)}

    def choose(self, scanner: Scanner, others: Collection[str] = ()) -> int | str | None:
        """One's place, by its name in any language; or one of the `others`, which beat a ready one of their name."""
        start, taken = scanner.position, {each.casefold() for each in others}
        every = [*others, *(name for name in self._places if name.casefold() not in taken)]
        try:
            name = names.known(lambda _: every)(scanner)
        except names.UnknownNameError:
            scanner.position, own = start, [*others, *(each.name for each in self.of(scanner.scene))]
            name = names.known(lambda _: own)(scanner)  # To offer only the names of the chat's language.
        return name if name is None or name in others else self._places[name]

    def draft(self, scene: Scene, place: int) -> Draft:
        [draft] = read_blocks(scene, self._kit, self.of(scene)[place].text, cast=self._kind == FOES)
        return replace(draft, name=names.existing(draft.name, names.roster_names(scene)), count=None)
