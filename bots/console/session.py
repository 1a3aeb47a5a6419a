"""What both forms of the console share: one message in, its committed reply out."""

import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass

from bots.chat import notices
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.config.language import system_language
from bots.service import direct
from bots.service.odds_pool import OddsPool
from bots.store.database import Database, UnavailableError
from bots.store.sql import storable
from engine.dice.source import Source
from engine.errors import UnreadableTableError
from engine.table import Table

DEFAULT_CHAT = "table"
DEFAULT_PLAYER = "Player"
PLAYER_PREFIX = "console:"
MAX_TOPIC = 128
"""As long as Telegram lets a topic's name be."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    """Who speaks, and where. Beside each group every player has a private chat of their own with the bot."""

    chat: str = DEFAULT_CHAT
    player: str = DEFAULT_PLAYER
    private: bool = False
    topic: str = ""
    """The name of the group's forum topic, if they speak in one."""

    @property
    def group_address(self) -> str:
        return f"console:{self.chat}"

    @property
    def address(self) -> str:
        return f"console-private:{len(self.chat)}:{self.chat}:{self.player}" if self.private else self.group_address


class Session:
    """With `verbose`, a bug's traceback includes its message, which may quote a player."""

    def __init__(
        self, database: Database, odds_pool: OddsPool, *, verbose: bool = False, page: Callable[[], str] | None = None
    ) -> None:
        self._page = page
        self._database = database
        self._odds_pool = odds_pool
        self._verbose = verbose
        self._language = system_language()

    def say(
        self, seat: Seat, text: str, *, addressed: bool = False, source: Source | None = None, at: float | None = None
    ) -> Reply | None:
        """The reply, or None for silence. A bug is reported on stderr and answered with an apology."""
        incoming = Incoming(
            text=text,
            sender=storable(PLAYER_PREFIX + seat.player),
            name=seat.player,
            at=time.time() if at is None else at,
            topic="" if seat.private else storable(seat.topic),
            private=seat.private,
            chat_title="" if seat.private else seat.chat,
            addressed=addressed,
            page=self._page,
            default_language=self._language_beside(seat) if seat.private else self._language,
        )
        try:
            return direct.play(self._database, self._odds_pool, seat.address, incoming, source)
        except UnavailableError:
            raise
        except Exception as error:
            frames = [*traceback.format_tb(error.__traceback__), f"{type(error).__name__}\n"]
            sys.stderr.writelines(traceback.format_exception(error) if self._verbose else frames)
            return notices.apology(incoming, direct.document_at(self._database, seat.address, incoming.topic))

    def _language_beside(self, seat: Seat) -> str:
        """A private chat starts in the language of its group."""
        try:
            table = Table.load(direct.document_at(self._database, seat.group_address))
        except UnreadableTableError:
            return self._language
        return table.language or table.heard_language or self._language
