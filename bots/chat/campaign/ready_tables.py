"""The dice tables that come with a game, which are text in the form that a GM pastes."""

from dataclasses import dataclass
from functools import cache

from bots.chat.campaign.table_text import Rows
from bots.chat.text.folding import clean, fold
from engine.campaign.dice_tables import DiceTable
from locales import FOLDER, LANGUAGES, SOURCE_LANGUAGE


@dataclass(frozen=True, slots=True)
class Ready:
    names: tuple[str, ...]
    """The printed one first."""
    table: DiceTable
    inner: bool
    """It is there for other tables to name, and is not offered."""


@cache
def tables_of(game: str, language: str) -> tuple[Ready, ...]:
    """A file holds tables with blank lines between. Each opens with its names, in brackets for an inner one."""
    path = FOLDER / language / "ready" / f"tables-{game}.txt"
    if not path.exists():
        return () if language == SOURCE_LANGUAGE else tables_of(game, SOURCE_LANGUAGE)
    blocks = (clean(each).partition("\n") for each in path.read_text("utf-8").split("\n\n"))
    return tuple(
        Ready(tuple(names.strip("[]").split(", ")), Rows(rows).table(), names.startswith("["))
        for names, _, rows in blocks
    )


@cache
def places(game: str) -> dict[str, int]:
    """Every name in every language, folded, with its table's place in the file."""
    listed = (enumerate(tables_of(game, language)) for language in LANGUAGES)
    return {fold(name): place for tables in listed for place, each in tables for name in each.names}


def find(game: str, language: str, name: str) -> Ready | None:
    place = places(game).get(fold(name))
    return None if place is None else tables_of(game, language)[place]
