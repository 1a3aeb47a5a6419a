"""A whole campaign as one file: every game's sheets and fight, the journal and the library.

It is the stored format's JSON, with no player's id in it. One too large to upload as it is comes gzipped.
"""

import gzip
import zlib
from enum import auto
from typing import Any

from engine import formats
from engine.campaign.carrying import Carried, carried, unload
from engine.campaign.state import Campaign
from engine.errors import Reason
from engine.packing import LAST_NUMBER, anonymous, as_json, play_of, refusing
from engine.public_table import public_copy
from engine.roster import GameState, Veil
from engine.soundness import require, verify
from engine.table import GameId, Table

MAX_FILE_BYTES = 5_000_000
MAX_TEXT_BYTES = 16_000_000
MAX_VALUES = 600_000
"""The fullest table has fewer. Parsing takes memory by their number, and not by the text's length."""
_GZIP = b"\x1f\x8b"
_MARK = "taokost campaign"
_HERO = "player"
"""Stands for the owner of each player's character."""


class FileReason(Reason):
    NO_CAMPAIGN = auto()
    NEWER_FILE = auto()


def _game(state: GameState[Any]) -> dict[str, Any]:
    def sheets(some: list[Any]) -> list[dict[str, Any]]:
        return [each.model_dump(mode="json") | {"owner": each.owner and _HERO, "lender": None} for each in some]

    play: dict[str, Any] = anonymous(play_of(state))
    return play | {"characters": sheets(state.characters), "backstage": sheets(state.backstage)}


def written(table: Table, *, secrets: bool) -> bytes:
    """Without `secrets` it holds what the players may see."""
    games = table if secrets else public_copy(table)
    data = {
        "file": _MARK,
        "version": formats.FORMAT,
        "secrets": secrets,
        **table.model_dump(mode="json", include={"game", "settings", "last_number"}),
        **{game.value: _game(games.state(game)) for game in GameId},
        "carried": carried(table.campaign, secrets=secrets).model_dump(mode="json"),
    }
    content = as_json(data).encode()
    return content if len(content) <= MAX_FILE_BYTES else gzip.compress(content, 6)


def text_of(content: bytes) -> str:
    """Empty for what is no text, or more of it than any table makes."""
    try:
        if content.startswith(_GZIP):
            inflating = zlib.decompressobj(wbits=31)
            content = inflating.decompress(content, MAX_TEXT_BYTES) * inflating.eof
        return content.decode("utf-8-sig")
    except (zlib.error, UnicodeDecodeError):
        return ""


class CampaignFile:
    """A file that has been read, and found to be within the limits and to make sense."""

    def __init__(self, text: str) -> None:
        with refusing(FileReason.NO_CAMPAIGN, FileReason.NEWER_FILE):
            require(text.count(",") + text.count("[") + text.count("{") <= MAX_VALUES, _MARK in text)
            data = formats.upgraded(text)
            require(data.pop("file") == _MARK)
            self.has_secrets = bool(data.pop("secrets"))
            load = Carried.model_validate_json(as_json(data.pop("carried")), extra="forbid")
            self._table = table = Table.load(as_json(data))
            table.campaign = Campaign()
            table.campaign.place(table)
            unload(table.campaign, load)
            for state in map(table.state, GameId):
                state.active = {}
                require(all(each.veil is Veil.HIDDEN for each in state.backstage))
                require(all(each.veil is not Veil.HIDDEN for each in state.characters))
                verify(state)

    def replace(self, table: Table, uploader: str) -> None:
        """A hero stays with whoever plays one of that name here, and any other waits to be claimed.

        A table in play keeps its settings, since `/undo` would not bring them back.
        """
        if not is_in_play(table):
            table.settings = self._table.settings
        for game in GameId:
            old, new = table.state(game), self._table.state(game)
            owners = {each.name: (each.owner, each.free) for each in old.heroes()}
            for each in new.heroes():
                each.owner, each.free = owners.get(each.name, (uploader, not each.ally))
            heroes = {each.name for each in new.heroes() if not each.ally}
            new.active = {player: name for player, name in old.active.items() if name in heroes}
            setattr(table, game, new)
            new.place(table)
        table.campaign = self._table.campaign
        table.campaign.place(table)
        table.game = self._table.game or table.game
        table.last_number = max(table.last_number, min(self._table.last_number, LAST_NUMBER))


def is_in_play(table: Table) -> bool:
    states = map(table.state, GameId)
    has_sheets = any(each.characters or each.backstage or each.fighters() for each in states)
    return has_sheets or carried(table.campaign, secrets=True, latest=0) != Carried()
